"""The prompt loop of `scorer enter`. It makes edits and shows their outcome, and knows no rule."""

from collections.abc import Sequence
from typing import Any

from scorer.cli.console import Console
from scorer.cli.terminal import print_wrapped
from scorer.drafts import edited
from scorer.i18n import _
from scorer.model import typed
from scorer.model.draft import Draft, Edit, Question
from scorer.model.sheet import Table
from scorer.output import text
from scorer.parsing.quoting import as_yaml
from scorer.parsing.words import Words
from scorer.problems import InvalidInput, errors_in
from scorer.storage.game_file import GameFile
from scorer.text import fold, printable, quoted

REVIEW = "review"  # where there is no question

_COMMANDS = Words(("back", "undo", "show", "help"), {"help": ["?"]})


class Prompt:
    def __init__(
        self, file: GameFile, draft: Draft[Any], console: Console, offer: str = ""
    ) -> None:
        """`offer` is an answer to the first question, which Enter takes on a terminal."""
        self.file, self.draft, self.console, self._offer = file, draft, console, offer
        accepted = file.saved.accepted
        self._earlier = [accepted] if accepted and not file.saved.is_finished else []  # for undo
        self._came_from: list[str] = []
        answered = (one for one in typed.questions(draft) if not typed.is_open(draft, one.key))
        self._advised = {one.advice for one in answered}  # or it would push the city out of sight

    def run(self) -> None:
        """Ask until the review is accepted. Raises EOFError or KeyboardInterrupt if cut off."""
        if self.draft.players:
            print_wrapped(_("Going on with {file}.", file=self.file.target.name))
            if self._first_open() != REVIEW or not self.console.is_terminal:
                self._show()
        else:
            print_wrapped(
                _("Every answer is saved at once, in {file}.", file=self.file.target.name)
            )
        key: str | None = self._first_open()
        while key:
            key = self._visit(key)

    def _visit(self, key: str) -> str | None:
        """Stay at a question or the review until a line leads elsewhere. None once accepted."""
        question = next((one for one in typed.questions(self.draft) if one.key == key), None)
        if not question:
            return self._review() if key == REVIEW else self._first_open()
        if question.advice not in self._advised:
            self._advised.add(question.advice)
            print_wrapped(f"\n{question.advice}\n")
        if key == typed.WHO and (members := self.console.members):
            print_wrapped(_("Tab completes the members' names: {names}", names=", ".join(members)))
        earlier = self.draft.set_aside.get(key) or question.answer
        if earlier and (key in self.draft.set_aside or not self.console.is_terminal):
            print_wrapped(_("{question} was: {answer}", question=question.label, answer=earlier))
        if key in self.draft.set_aside:
            self._explain_unfit(key)
        default = earlier or (self._offer if key == typed.WHO else "")
        while True:
            line = self._ask(f"{question.label}: ", default, key)
            try:
                return self._take(question, line)
            except InvalidInput as error:
                self._refuse(str(error))

    def _explain_unfit(self, key: str) -> None:
        try:
            after = self.draft.after(typed.answer(self.draft, key, self.draft.set_aside[key]))
            for error in after.errors():
                self._refuse(error.message)
        except InvalidInput as error:
            self._refuse(str(error))

    def _take(self, question: Question, line: str) -> str:
        key = question.key
        if _COMMANDS.get(line) == "back":
            return self._back(key)
        unchanged = self.console.is_terminal and line == printable(question.answer).strip()
        if not unchanged or typed.is_open(self.draft, key):
            try:  # a valid answer is that answer, whatever else it looks like
                edits = typed.answer(self.draft, key, line)
            except InvalidInput:
                if (following := self._command(key, line)) is None:
                    raise
                return following
            self._apply(edits, question)
        self._came_from.append(key)
        return self._first_open()

    def _review(self) -> str | None:
        questions = typed.questions(self.draft)
        numbered = {str(number): one.key for number, one in enumerate(questions, 1)}
        lines = [f"{n:>2}. {_spelt(one)}" for n, one in enumerate(questions, 1)]
        print_wrapped("\n".join(["", *_settings(self.draft), *lines, ""]))
        for error in self.draft.errors():
            self._refuse(error.message)
        while True:
            line = self._ask(_("Enter to accept, or a number to answer it again: "), "", REVIEW)
            try:
                if not line:
                    self._save(accept=True)
                    return None
                if fold(line) in numbered:
                    self._came_from.append(REVIEW)
                    return numbered[fold(line)]
                if (following := self._command(REVIEW, line)) is None:
                    params = {"found": quoted(line), "last": len(questions)}
                    raise InvalidInput(
                        _(
                            "{found} is not a number from 1 to {last}; ? shows what else to type",
                            **params,
                        )
                    )
                if following != REVIEW:
                    return following
            except InvalidInput as error:
                self._refuse(str(error))

    def _command(self, key: str, line: str) -> str | None:
        """Obey a line that is no answer, and say where to go on. None if it is no command."""
        command, was_open = _COMMANDS.get(line), typed.is_open(self.draft, key)
        if command == "back":
            return self._back(key)
        if command == "undo":
            self._undo()
            return self._first_open()
        if command:
            self._show() if command == "show" else self._help()
            return key
        if (edits := typed.change(self.draft, line)) is None:
            return None
        self._apply(edits)
        moved_on = key == REVIEW or (was_open and not typed.is_open(self.draft, key))
        return self._first_open() if moved_on else key

    def _apply(self, edits: Sequence[Edit], answered: Question | None = None) -> None:
        """An answer must leave a possible game. A change may pass through an impossible one."""
        before, after = self.draft, edited(self.draft, edits)
        errors = errors_in(problems := after.check_and_score()[1])
        if errors and answered and answered.key != typed.WHO and not before.errors():
            raise InvalidInput(errors[0].message)
        last_whole = next(filter(_is_whole, [before, *reversed(self._earlier)]), None)
        known = last_whole.check_and_score()[1] if last_whole else []
        self._earlier += [before] * (after != before)
        self._become(after, answered)
        for problem in problems:
            if problem.level == "error":
                self._refuse(problem.message)
            elif problem not in known and _is_whole(after):
                print_wrapped("  " + _("warning: {message}", message=problem.message), "yellow")

    def _undo(self) -> None:
        if not self._earlier:
            raise InvalidInput(_("there is no change to take back"))
        print_wrapped("  " + _("Taken back."))
        self._become(self._earlier.pop())

    def _become(self, draft: Draft[Any], answered: Question | None = None) -> None:
        """Save the draft, and read back what is new in it."""
        before, self.draft = self.draft, draft
        self._save()
        if not answered:
            was = _read_back(before)
            news = [line for line in _read_back(draft) if line not in was]
        else:
            asked = typed.questions(draft) if _is_whole(draft) else ()
            news = [one.answer or _("empty") for one in asked if one.key == answered.key]
        for line in news:
            print_wrapped(f"  = {line}")

    def _save(self, accept: bool = False) -> None:
        saved = self.file.saved._replace(draft=self.draft)
        if backup := self.file.save(saved.accept() if accept else saved):
            print_wrapped(_("The original is kept as {backup}.", backup=backup))

    def _first_open(self) -> str:
        keys = (question.key for question in typed.questions(self.draft))
        return next((key for key in keys if typed.is_open(self.draft, key)), REVIEW)

    def _back(self, key: str) -> str:
        keys = [*(question.key for question in typed.questions(self.draft)), REVIEW]
        while self.console.is_terminal and self._came_from:
            if (origin := self._came_from.pop()) in keys and origin != key:
                return self._first_open() if origin == REVIEW else origin
        return keys[max(0, keys.index(key) - 1)]

    def _ask(self, prompt: str, default: str, key: str) -> str:
        status = [self.draft.entry.status(self.draft, key)] if self.draft.players else []
        return self.console.ask(prompt, default, " | ".join([*status, _("? for help")]))

    def _refuse(self, message: str) -> None:
        print_wrapped("  " + _("error: {message}", message=message), "red")

    def _show(self) -> None:
        if self.draft.players:
            print_wrapped("\n" + text.page(self.draft.entry.picture(self.draft)))

    def _help(self) -> None:
        name = self.draft.players[0] if self.draft.players else "Paolo"
        rows = [
            *(self.draft.entry.forms(self.draft) if self.draft.players else ()),
            (
                _("rename {name} to Paola", name=name),
                _("rename a player, who keeps all their answers"),
            ),
            (_("title: Friday"), _("set the title; date and notes go the same way")),
            (_("undo"), _("take back the last change")),
            (_("back"), _("return to the question that you came from")),
            (_("show"), _("show the game so far")),
        ]
        print_wrapped("\n" + text.page([Table([_("Type"), _("Effect")], rows, words=(0, 1))]))


def _is_whole(draft: Draft[Any]) -> bool:
    return not any(question.is_part for question in typed.questions(draft))


def _spelt(question: Question) -> str:
    return f"{question.label}: {question.answer or _('empty')}"


def _read_back(draft: Draft[Any]) -> list[str]:
    answered = (one for one in typed.questions(draft) if not typed.is_open(draft, one.key))
    return [*_settings(draft), *map(_spelt, answered)]


def _settings(draft: Draft[Any]) -> list[str]:
    notes = draft.kept.get("notes")
    lines = [_("title: {title}", title=draft.header.title)] * bool(draft.header.title)
    lines += [_("date: {date}", date=draft.header.date)] * bool(draft.header.date)
    lines += [
        _("notes: {notes}", notes=notes if isinstance(notes, str) else as_yaml(notes))
    ] * bool(notes)
    return [printable(line) for line in (*lines, *draft.entry.settings(draft))]
