"""Where `enter` gets its answers. It talks on standard error, to keep its output clean."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from string import ascii_letters, digits
from typing import TYPE_CHECKING

from scorer.cli.terminal import confirm, fail, print_err
from scorer.core.i18n import _
from scorer.core.parsing.decode import LARGEST_FILE, to_text
from scorer.core.parsing.lines import split_lines
from scorer.core.text import printable, typed, without_direction_marks

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPressEvent

_LONGEST_ANSWER = 2000


class Console:
    """Reads answers from a pipe."""

    is_terminal = False  # a line can be edited, and starts with the earlier answer in it
    members: Sequence[str] = ()  # of the club, to complete names from

    def __init__(self) -> None:
        self._lines = _piped_lines()

    @property
    def is_interactive(self) -> bool:
        """Whether a person types the answers, even if the output is redirected."""
        return sys.stdin.isatty() and sys.stderr.isatty()

    def confirm(self, question: str) -> bool:
        """Ask for a yes. A pipe is never asked, since its lines are meant for other questions."""
        return self.is_interactive and confirm(question)

    def drop_paste(self) -> list[str]:
        """Forget the pasted lines that still wait, and give them."""
        return []

    def ask(self, prompt: str, default: str = "", status: str = "") -> str:
        """Return the next answer. Raises EOFError at the end of the input."""
        line = self._line(printable(prompt), printable(default), printable(status))
        if len(line) > _LONGEST_ANSWER:
            fail(_("an answer is past the limit of {most:,} characters", most=_LONGEST_ANSWER))
        return without_direction_marks(typed(line)).strip()

    def _line(self, prompt: str, default: str, status: str) -> str:
        print(prompt, end="", file=sys.stderr, flush=True)
        if (line := next(self._lines, None)) is None:
            raise EOFError
        if not sys.stdin.isatty():
            print_err(line)
        return line


class Terminal(Console):
    """Reads answers on an editable line, with the earlier answer in it and a status line below."""

    is_terminal = True

    def __init__(self, members: Sequence[str]) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.filters import Condition
        from prompt_toolkit.key_binding import KeyBindings
        from prompt_toolkit.keys import Keys
        from prompt_toolkit.output import create_output

        self.members = members
        self._pasted: list[str] = []  # lines that wait for their questions; the last is unfinished
        # The pattern finds the name being typed, in the line read backwards.
        names = WordCompleter(
            list(members), ignore_case=True, pattern=re.compile(r"^[^,]*[^,\s]|^")
        )
        self._session: PromptSession[str] = PromptSession(
            output=create_output(sys.stderr),
            completer=names if members else None,
            complete_while_typing=False,
            key_bindings=(bindings := KeyBindings()),
        )
        bindings.add(Keys.BracketedPaste)(self._paste)
        self._offered = ""  # the earlier answer, until it is edited
        self._session.app.key_processor.after_key_press += self._note_key
        is_untouched = Condition(lambda: bool(self._offered))
        for key in f"{ascii_letters}{digits}?":
            bindings.add(key, filter=is_untouched)(self._replace_offer)

    def drop_paste(self) -> list[str]:
        lines, self._pasted = self._pasted, []
        return [line for line in lines if line]

    def _note_key(self, _processor: object) -> None:
        line = self._session.default_buffer.document
        if (line.text_before_cursor, line.text_after_cursor) != (self._offered, ""):
            self._offered = ""

    def _replace_offer(self, event: "KeyPressEvent") -> None:
        """Let a typed key replace the offered answer, so that 7 over a 9 does not give 97."""
        self._offered = event.current_buffer.text = ""
        event.current_buffer.insert_text(event.data)

    def _paste(self, event: "KeyPressEvent") -> None:
        """Take each pasted line as an answer, as if it were typed."""
        first, *self._pasted = split_lines(event.data)
        if self._offered and first[:1].isalnum():
            event.current_buffer.text = ""
        event.current_buffer.insert_text(first)
        if self._pasted:
            event.current_buffer.validate_and_handle()

    def _line(self, prompt: str, default: str, status: str) -> str:
        self._session.bottom_toolbar = status or None
        is_whole, self._offered = len(self._pasted) > 1, default
        if self._pasted and ((line := self._pasted.pop(0)) or is_whole):
            default, self._offered = printable(line), ""
        return self._session.prompt(
            [("bold fg:ansidefault", prompt)], default=default, accept_default=is_whole
        )


def open_console(members: Callable[[], Sequence[str]]) -> Console:
    """Return a Terminal unless a stream is redirected, which crashes prompt_toolkit on Windows."""
    on_terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return Terminal(members()) if on_terminal else Console()


def _piped_lines() -> Iterator[str]:
    """Yield standard input line by line, since a program may wait for each question."""
    while data := sys.stdin.buffer.readline(LARGEST_FILE):
        # In UTF-16, which PowerShell writes, a line does not end at a byte of its own.
        if b"\0" in data:
            data += sys.stdin.buffer.read(LARGEST_FILE)
        try:
            lines = split_lines(to_text(data))
        except UnicodeDecodeError:
            fail(_("these answers are not UTF-8; send them in UTF-8"))
        yield from lines if lines[-1] else lines[:-1]
