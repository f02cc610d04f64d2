"""Standard streams: encodings, colour and problems."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterable
from typing import NoReturn, TextIO

import typer

from scorer.core.i18n import _
from scorer.core.parsing.lines import split_lines
from scorer.core.parsing.reader import YES_NO
from scorer.core.problems import Level, Problem, problem_at, problem_line
from scorer.core.text import printable

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
_BARE = re.compile(r"[\w./\\:-]+")
_CONTEXT = 36  # characters of a long line to show before the caret


def prepare_streams() -> None:
    """Set up the standard streams so that no character, and no closed stream, ends a run."""
    for name, mode, errors in (
        ("stdin", "r", "surrogateescape"),
        ("stdout", "w", "backslashreplace"),
        ("stderr", "w", "backslashreplace"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (lasts as long as the run)
        getattr(sys, name).reconfigure(errors=errors)


def is_at_terminal() -> bool:
    """Whether a question may be asked."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def use_utf8() -> None:
    """Write standard output in UTF-8, as a file's contents, whatever the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def styled(text: str, stream: TextIO, colour: str | None = None) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty()
    return text if plain else typer.style(text, fg=colour, bold=True)


def bold(text: str) -> str:
    return styled(text, sys.stdout)


def print_out(chunks: Iterable[str]) -> None:
    try:
        if sys.stdout.isatty():  # Typer knows how to show colours on a Windows console
            for chunk in chunks:
                typer.echo(chunk, sys.stdout, nl=False)
        else:
            sys.stdout.writelines(chunks)
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            raise
        silence_output()
        raise typer.Exit(141) from None


def silence_output() -> None:
    """Drop further output after a failed write, or Python would flush it at exit and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_err(message: str, colour: str | None = None) -> None:
    text = printable(message)
    typer.echo(styled(text, sys.stderr, colour) if colour else text, sys.stderr)


def print_wrapped(text: str, colour: str | None = None) -> None:
    """Print to standard error, with long paragraphs wrapped."""
    from scorer.output.text import WIDTH, wrap

    for paragraph in text.split("\n"):
        indent = paragraph[: len(paragraph) - len(paragraph.lstrip(" "))]
        for line in wrap(paragraph.removeprefix(indent), WIDTH - len(indent)):
            print_err(indent + line, colour)


def print_warning(file: str, message: str, level: Level = "warning") -> None:
    show_problems(file, [problem_at(level, None, message)])


def confirm(question: str) -> bool:
    """Ask a question. Anything but a yes is a no."""
    from scorer.output.text import WIDTH, wrap

    lines = wrap(" ".join([question, _("[y/N]")]), WIDTH - len(" yes"))
    print("\n".join(lines), end=" ", file=sys.stderr, flush=True)
    return YES_NO.meaning_of(sys.stdin.readline().strip()) == "yes"


def command_line(*words: str, program: str = "scorer") -> str:
    """Return a command to suggest, ready to paste."""
    import shlex

    if sys.platform == "win32":  # double quotes suit both its shells, and no name can hold one
        return " ".join(w if _BARE.fullmatch(w) else f'"{w}"' for w in (program, *words))
    return shlex.join([program, *words])


def print_error(message: str) -> None:
    print_err(f"scorer: error: {message}")


def fail(message: str) -> NoReturn:
    print_error(message)
    raise typer.Exit(1)


def show_problems(file: str, problems: Iterable[Problem], source: str = "") -> None:
    sys.stdout.flush()
    lines = split_lines(source) if sys.stderr.isatty() else []
    for problem in problems:
        level = f" {problem.level}:"
        coloured = styled(level, sys.stderr, "red" if problem.level == "error" else "yellow")
        typer.echo(problem_line(file, problem).replace(level, coloured, 1), sys.stderr)
        if problem.line and problem.column and source and problem.line <= len(lines):
            print(_excerpt(lines[problem.line - 1], problem.column - 1), file=sys.stderr)


def show_example(example: str) -> None:
    """Print an example, for a file whose layout was not understood."""
    print_err(_("A whole game looks like this:"))
    for line in ["", *example.splitlines(), ""]:
        print_err(f"    {line}".rstrip())


def _excerpt(line: str, column: int) -> str:
    from wcwidth import wcswidth

    start = max(0, column - _CONTEXT) if len(line) > 2 * _CONTEXT + 4 else 0
    end = start + 2 * _CONTEXT + (4 if len(line) <= 2 * _CONTEXT + 4 else -2)
    before = ("..." if start else "") + printable(line[start:column])
    after = printable(line[column:end]) + ("..." if line[end:] else "")
    return f"  | {before}{after}\n  | {' ' * wcswidth(before)}^"
