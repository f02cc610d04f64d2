"""Where `enter` gets its answers. It talks on standard error, so that its output is the sheet."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence

from scorer.cli.terminal import fail, print_err
from scorer.i18n import _
from scorer.parsing.decode import LARGEST_FILE, to_text
from scorer.parsing.lines import split_lines
from scorer.problems import FatalProblem
from scorer.text import printable, typed

_LONGEST_ANSWER = 2000


class Console:
    """Answers from a pipe."""

    is_terminal = False
    members: Sequence[str] = ()  # of the club, to complete names from

    def __init__(self) -> None:
        self._lines = _piped_lines()

    def ask(self, prompt: str, default: str = "", status: str = "") -> str:
        """Raises EOFError at the end of the input."""
        line = self._line(printable(prompt), printable(default), printable(status))
        if len(line) > _LONGEST_ANSWER:
            fail(_("an answer is past the limit of {most:,} characters", most=_LONGEST_ANSWER))
        return typed(line).strip()

    def _line(self, prompt: str, default: str, status: str) -> str:
        print(prompt, end="", file=sys.stderr, flush=True)
        if (line := next(self._lines, None)) is None:
            raise EOFError
        if not sys.stdin.isatty():
            print_err(line)
        return line


class Terminal(Console):
    """A line that can be edited, with the earlier answer in it and a status line below."""

    is_terminal = True

    def __init__(self, members: Sequence[str]) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.output import create_output

        self.members = members
        # The pattern finds the name being typed, in the line read backwards.
        names = WordCompleter(
            list(members), ignore_case=True, pattern=re.compile(r"^[^,]*[^,\s]|^")
        )
        self._session: PromptSession[str] = PromptSession(
            output=create_output(sys.stderr),
            completer=names if members else None,
            complete_while_typing=False,
        )

    def _line(self, prompt: str, default: str, status: str) -> str:
        self._session.bottom_toolbar = status or None
        return self._session.prompt([("bold fg:ansidefault", prompt)], default=default)


def open_console(members: Callable[[], Sequence[str]]) -> Console:
    return Terminal(members()) if sys.stdin.isatty() and sys.stderr.isatty() else Console()


def _piped_lines() -> Iterator[str]:
    """Decoded as a file is, but line by line, since a program may wait for each question."""
    while data := sys.stdin.buffer.readline(LARGEST_FILE):
        # In UTF-16, which PowerShell writes, a line does not end at a byte of its own.
        if not to_text(data, errors="replace").encoding.startswith("utf-8"):
            data += sys.stdin.buffer.read(LARGEST_FILE)
        try:
            lines = split_lines(to_text(data).text)
        except FatalProblem as refusal:
            fail(str(refusal))
        yield from lines if lines[-1] else lines[:-1]
