"""Standard streams: encodings, colour, problems and progress."""

import io
import os
import sys
from collections.abc import Iterable
from typing import NoReturn, TextIO

import typer

from scorer.language import _
from scorer.problems import Problem, problem_line
from scorer.reading.lines import LINE_END
from scorer.reading.reader import YES_NO
from scorer.text import printable

_BAR = 30  # its width
_CONTEXT = 36  # characters of a long line to show before the caret


def prepare_streams() -> None:
    """No character, and no closed stream, may end a run."""
    for name, mode, errors in (
        ("stdin", "r", "surrogateescape"),
        ("stdout", "w", "backslashreplace"),
        ("stderr", "w", "backslashreplace"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (lasts as long as the run)
        getattr(sys, name).reconfigure(errors=errors)


def use_utf8() -> None:
    """For output that is a file's contents, whatever the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def styled(text: str, stream: TextIO, colour: str | None = None) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty()
    return text if plain else typer.style(text, fg=colour, bold=True)


def bold(text: str) -> str:
    return styled(text, sys.stdout)


def say(chunks: Iterable[str]) -> None:
    try:
        sys.stdout.writelines(chunks)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python would flush again as it ends, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(141) from None


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def confirm(question: str) -> bool:
    """Anything but a yes is a no."""
    print(question, _("[y/N]"), end=" ", file=sys.stderr, flush=True)
    return YES_NO.get(sys.stdin.readline().strip()) == "yes"


def command_line(*words: str) -> str:
    """A command to suggest, ready to paste."""
    import shlex

    return shlex.join(["scorer", *words])


def complain(message: str) -> None:
    note(f"scorer: error: {message}")


def fail(message: str) -> NoReturn:
    complain(message)
    raise typer.Exit(1)


def show_problems(file: str, problems: Iterable[Problem], source: str = "") -> None:
    sys.stdout.flush()
    lines = LINE_END.split(source)[::2] if sys.stderr.isatty() else []
    for problem in problems:
        level = f" {problem.level}:"
        coloured = styled(level, sys.stderr, "red" if problem.level == "error" else "yellow")
        print(problem_line(file, problem).replace(level, coloured, 1), file=sys.stderr)
        if problem.line and problem.column and source and problem.line <= len(lines):
            print(_excerpt(lines[problem.line - 1], problem.column - 1), file=sys.stderr)


def _excerpt(line: str, column: int) -> str:
    from wcwidth import wcswidth

    start = max(0, column - _CONTEXT) if len(line) > 2 * _CONTEXT + 4 else 0
    end = start + 2 * _CONTEXT + (4 if len(line) <= 2 * _CONTEXT + 4 else -2)
    before = "..." * (start > 0) + printable(line[start:column])
    after = printable(line[column:end]) + "..." * (len(line) > end)
    return f"  | {before}{after}\n  | {' ' * wcswidth(before)}^"


class Progress:
    """A bar for a long batch. Typer's own cannot step aside while a line is printed."""

    LONG = 100

    def __init__(self, total: int) -> None:
        self._total = total
        self._step = total // self.LONG if sys.stderr.isatty() else 0
        self._drawn = ""

    def show(self, done: int) -> None:
        if self._step and (not self._drawn or done % self._step == 0):
            counter = _("{done}/{total} games", done=done, total=self._total)
            self._drawn = f"[{'#' * (_BAR * done // self._total):-<{_BAR}}] {counter}"
            print(self._drawn, end="\r", file=sys.stderr, flush=True)

    def hide(self) -> None:
        if self._drawn:
            print(" " * len(self._drawn), end="\r", file=sys.stderr, flush=True)
            self._drawn = ""
