"""The prompt loop of `scorer enter`. It talks on standard error, so the output is the sheet."""

import datetime
import sys
from collections.abc import Iterator
from contextlib import suppress

import typer

from scorer.cli.piped import piped_lines
from scorer.cli.terminal import command_line, fail, note
from scorer.games.lungarno.entry import Entry, reopen
from scorer.games.lungarno.shorthand import WrongAnswer
from scorer.model.header import Header
from scorer.output.text import wrap
from scorer.problems import Refusal
from scorer.reading.decode import decode
from scorer.storage.saving import Target
from scorer.text import fold, printable, quoted, typed

_LONGEST_ANSWER = 2000


class Interview:
    def __init__(self, target: Target, title: str | None, date: datetime.date | None) -> None:
        self.target, self.data = target, target.read()
        self.file = file = target.name
        self._lines = piped_lines(sys.stdin.buffer)
        try:
            self.saved = decode(self.data).text.replace("\r\n", "\n")
        except Refusal as refusal:
            fail(f"{file}: {refusal}")
        entry = (
            reopen(self.saved) if self.saved.strip() else Entry(Header(None, datetime.date.today()))
        )
        if entry is None:
            fail(
                f"{file} has text that `scorer enter` did not write, and would lose; "
                "change it in an editor, or choose another name"
            )
        old_title, old_date = entry.header
        header = Header(old_title if title is None else title or None, date or old_date)
        self.entry = entry._replace(header=header)
        self._advised: set[str] = set()

    def run(self) -> None:
        """Ask until the review is accepted."""
        if self.entry.answers:
            _tell(f"Going on with {self.file}. At any question, `back` returns to the last one.")
        try:
            question = self._first_open()
            while question := question or self._review():
                question = self._ask(question)
        except (KeyboardInterrupt, EOFError) as stop:
            _tell("")
            if self.entry.answers:
                _tell(f"Your answers are saved. To go on: {command_line('enter', self.file)}")
            raise typer.Exit(1 if isinstance(stop, EOFError) else 130) from None
        self._save(self.entry.finished())
        _tell(f"Saved {self.file}.\n")

    def _first_open(self) -> str | None:
        return next(iter(self.entry.open_questions()), None)

    def _ask(self, question: str) -> str | None:
        """Put one question, and return the next: None for the review."""
        if (advice := self.entry.advice(question)) not in self._advised:
            self._advised.add(advice)
            _tell(f"\n{advice}\n")
        if earlier := self.entry.answers.get(question):
            unfit = self.entry.open_questions().get(question)
            _tell(f"{question} was: {earlier}" + (f" (but {unfit})" if unfit else ""))
            _remember(earlier)
        while fold(line := _read(self._lines, f"{question}: ")) != "back":
            try:
                self.entry, warnings = self.entry.answer(question, line)
            except WrongAnswer as error:
                _tell(f"  error: {error}", "red")
                continue
            self._save(self.entry.draft())
            _tell(f"  = {self.entry.answers[question] or 'empty'}")
            for warning in warnings:
                _tell(f"  warning: {warning.message}", "yellow")
            return self._first_open()
        questions = self.entry.questions()
        return questions[max(0, questions.index(question) - 1)]

    def _review(self) -> str | None:
        """The question to answer again, or None if all are accepted."""
        questions = self.entry.questions()
        numbered = {str(number): question for number, question in enumerate(questions, 1)}
        _tell("")
        for number, question in numbered.items():
            _tell(f"{number:>2}. {question}: {self.entry.answers[question] or 'empty'}")
        _tell("")
        while line := fold(_read(self._lines, "Enter to accept, or a number to answer it again: ")):
            if question := {**numbered, "back": questions[-1]}.get(line, ""):
                return question
            _tell(f"  error: {quoted(line)} is not a number from 1 to {len(questions)}", "red")
        return None

    def _save(self, text: str) -> None:
        self.target.update(self.data, text)
        self.data = text.encode()


def _tell(text: str, colour: str | None = None) -> None:
    for paragraph in text.split("\n"):
        for line in wrap(paragraph):
            note(line, colour)


def _remember(line: str) -> None:
    """Make the Up key bring this line back."""
    with suppress(ImportError):
        import readline

        readline.add_history(printable(line))


def _read(lines: Iterator[str], prompt: str) -> str:
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):  # Windows edits lines by itself
            import readline  # noqa: F401 (gives `input` its line editing)
        line = input(
            printable(prompt)
            .encode(sys.stdout.encoding, "backslashreplace")
            .decode(sys.stdout.encoding)
        )
    else:
        print(printable(prompt), end="", file=sys.stderr, flush=True)
        if (piped := next(lines, None)) is None:
            raise EOFError
        line = piped
        if not sys.stdin.isatty():
            note(line.rstrip())
    if len(line) > _LONGEST_ANSWER:
        fail(f"an answer is past the limit of {_LONGEST_ANSWER:,} characters")
    return typed(line).strip().removeprefix("\ufeff")
