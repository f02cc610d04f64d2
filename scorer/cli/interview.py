"""The prompt loop of `scorer enter`. It makes edits and shows their outcome, and knows no rule."""

from collections.abc import Sequence
from typing import Any

from scorer.cli.console import Console
from scorer.cli.terminal import tell
from scorer.drafts import edited
from scorer.i18n import _
from scorer.model import typed
from scorer.model.draft import Draft, Edit, Question
from scorer.model.sheet import Table
from scorer.output import text
from scorer.parsing.quoting import as_yaml
from scorer.parsing.words import Words
from scorer.problems import WrongAnswer, errors_in
from scorer.storage.game_file import GameFile
from scorer.text import fold, printable, quoted

REVIEW = "review"  # where there is no question

_COMMANDS = Words(("back", "undo", "show", "help"), {"help": ["?"]})


class Interview:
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
            tell(_("Going on with {file}.", file=self.file.target.name))
            if self._first_open() != REVIEW or not self.console.is_terminal:
                self._show()
        else:
            tell(_("Every answer is saved at once, in {file}.", file=self.file.target.name))
        place: str | None = self._first_open()
        while place:
            place = self._visit(place)

    def _visit(self, place: str) -> str | None:
        """Stay at a question or the review until a line leads elsewhere. None once accepted."""
        question = next((one for one in typed.questions(self.draft) if one.key == place), None)
        if not question:
            return self._review() if place == REVIEW else self._first_open()
        if question.advice not in self._advised:
            self._advised.add(question.advice)
            tell(f"\n{question.advice}\n")
        if place == typed.WHO and (members := self.console.members):
            tell(_("Tab completes the members' names: {names}", names=", ".join(members)))
        earlier = self.draft.set_aside.get(place) or question.answer
        if earlier and (place in self.draft.set_aside or not self.console.is_terminal):
            tell(_("{question} was: {answer}", question=question.label, answer=earlier))
        if place in self.draft.set_aside:
            self._explain_unfit(place)
        default = earlier or (self._offer if place == typed.WHO else "")
        while True:
            line = self._ask(f"{question.label}: ", default, place)
            try:
                return self._take(question, line)
            except WrongAnswer as error:
                self._refuse(str(error))

    def _explain_unfit(self, place: str) -> None:
        try:
            after = self.draft.after(typed.answer(self.draft, place, self.draft.set_aside[place]))
            for error in after.errors():
                self._refuse(error.message)
        except WrongAnswer as error:
            self._refuse(str(error))

    def _take(self, question: Question, line: str) -> str:
        place = question.key
        if _COMMANDS.get(line) == "back":
            return self._back(place)
        unchanged = self.console.is_terminal and line == printable(question.answer).strip()
        if not unchanged or typed.is_open(self.draft, place):
            try:  # a valid answer is that answer, whatever else it looks like
                edits = typed.answer(self.draft, place, line)
            except WrongAnswer:
                if (following := self._command(place, line)) is None:
                    raise
                return following
            self._apply(edits, question)
        self._came_from.append(place)
        return self._first_open()

    def _review(self) -> str | None:
        questions = typed.questions(self.draft)
        numbered = {str(number): one.key for number, one in enumerate(questions, 1)}
        lines = [f"{n:>2}. {_spelt(one)}" for n, one in enumerate(questions, 1)]
        tell("\n".join(["", *_settings(self.draft), *lines, ""]))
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
                    places = {"found": quoted(line), "last": len(questions)}
                    raise WrongAnswer(
                        _(
                            "{found} is not a number from 1 to {last}; ? shows what else to type",
                            **places,
                        )
                    )
                if following != REVIEW:
                    return following
            except WrongAnswer as error:
                self._refuse(str(error))

    def _command(self, place: str, line: str) -> str | None:
        """Obey a line that is no answer, and say where to go on. None if it is no command."""
        command, was_open = _COMMANDS.get(line), typed.is_open(self.draft, place)
        if command == "back":
            return self._back(place)
        if command == "undo":
            self._undo()
            return self._first_open()
        if command:
            self._show() if command == "show" else self._help()
            return place
        if (edits := typed.change(self.draft, line)) is None:
            return None
        self._apply(edits)
        moved_on = place == REVIEW or (was_open and not typed.is_open(self.draft, place))
        return self._first_open() if moved_on else place

    def _apply(self, edits: Sequence[Edit], answered: Question | None = None) -> None:
        """An answer must leave a possible game. A change may pass through an impossible one."""
        before, after = self.draft, edited(self.draft, edits)
        errors = errors_in(problems := after.settle()[1])
        if errors and answered and answered.key != typed.WHO and not before.errors():
            raise WrongAnswer(errors[0].message)
        last_whole = next(filter(_is_whole, [before, *reversed(self._earlier)]), None)
        known = last_whole.settle()[1] if last_whole else []
        self._earlier += [before] * (after != before)
        self._become(after, answered)
        for problem in problems:
            if problem.level == "error":
                self._refuse(problem.message)
            elif problem not in known and _is_whole(after):
                tell("  " + _("warning: {message}", message=problem.message), "yellow")

    def _undo(self) -> None:
        if not self._earlier:
            raise WrongAnswer(_("there is no change to take back"))
        tell("  " + _("Taken back."))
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
            tell(f"  = {line}")

    def _save(self, accept: bool = False) -> None:
        saved = self.file.saved._replace(draft=self.draft)
        if backup := self.file.save(saved.accept() if accept else saved):
            tell(_("The original is kept as {backup}.", backup=backup))

    def _first_open(self) -> str:
        keys = (question.key for question in typed.questions(self.draft))
        return next((key for key in keys if typed.is_open(self.draft, key)), REVIEW)

    def _back(self, place: str) -> str:
        keys = [*(question.key for question in typed.questions(self.draft)), REVIEW]
        while self.console.is_terminal and self._came_from:
            if (origin := self._came_from.pop()) in keys and origin != place:
                return self._first_open() if origin == REVIEW else origin
        return keys[max(0, keys.index(place) - 1)]

    def _ask(self, prompt: str, default: str, place: str) -> str:
        status = [self.draft.entry.status(self.draft, place)] if self.draft.players else []
        return self.console.ask(prompt, default, " | ".join([*status, _("? for help")]))

    def _refuse(self, message: str) -> None:
        tell("  " + _("error: {message}", message=message), "red")

    def _show(self) -> None:
        if self.draft.players:
            tell("\n" + text.page(self.draft.entry.picture(self.draft)))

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
        tell("\n" + text.page([Table([_("Type"), _("Effect")], rows, words=(0, 1))]))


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
