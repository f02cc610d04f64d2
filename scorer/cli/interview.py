"""The prompt loop of `scorer enter`. It talks on standard error, so the output is the sheet."""

import datetime
import os
import shlex
import sys
from contextlib import suppress

import typer

from scorer.cli.terminal import fail, note, styled
from scorer.games.lungarno.entry import Entry, reopen
from scorer.games.lungarno.shorthand import WrongAnswer
from scorer.model.header import Header
from scorer.output.text import wrap
from scorer.problems import Refusal
from scorer.reading.decode import decode
from scorer.reading.load import read_file
from scorer.storage.saving import save
from scorer.text import fold, printable, quoted, typed

_LONGEST_ANSWER = 2000


class Interview:
    def __init__(self, file: str, title: str | None, date: datetime.date | None) -> None:
        self.file = file
        self.saved = self._on_disk()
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
                _tell(f"Your answers are saved. To go on: scorer enter {shlex.quote(self.file)}")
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
        while fold(line := _read(f"{question}: ")) != "back":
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
        while line := fold(_read("Enter to accept, or a number to answer it again: ")):
            if question := {**numbered, "back": questions[-1]}.get(line, ""):
                return question
            _tell(f"  error: {quoted(line)} is not a number from 1 to {len(questions)}", "red")
        return None

    def _on_disk(self) -> str:
        if not os.path.exists(self.file):
            return ""
        if not os.path.isfile(self.file):
            fail(f"{self.file} is not an ordinary file; choose another name")
        try:
            return decode(read_file(self.file)).text.replace("\r\n", "\n")
        except Refusal as refusal:
            fail(f"{self.file}: {refusal}")

    def _save(self, text: str) -> None:
        if self._on_disk() not in (self.saved, ""):
            fail(
                f"{self.file} was changed meanwhile, and is left as it is, without the last answer"
            )
        save(self.file, [text])
        self.saved = text


def _tell(text: str, colour: str | None = None) -> None:
    for paragraph in text.split("\n"):
        for line in wrap(paragraph):
            print(styled(line, sys.stderr, colour) if colour else line, file=sys.stderr)


def _remember(line: str) -> None:
    """Make the Up key bring this line back."""
    with suppress(ImportError):
        import readline

        readline.add_history(printable(line))


def _read(prompt: str) -> str:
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
        if not (line := sys.stdin.readline(_LONGEST_ANSWER + 1)):
            raise EOFError
        if not sys.stdin.isatty():
            note(line.rstrip())
    if len(line) > _LONGEST_ANSWER:
        fail(f"an answer is past the limit of {_LONGEST_ANSWER:,} characters")
    return typed(line).strip().removeprefix("\ufeff")
