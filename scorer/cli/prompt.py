"""The loop of `scorer enter`. It makes edits and shows their outcome, and knows no rule."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from scorer.cli import prompt_texts as texts
from scorer.cli.console import Console
from scorer.cli.open_game import OpenGame, UnreadableFile
from scorer.cli.terminal import is_at_terminal, print_wrapped
from scorer.core.i18n import _
from scorer.core.parsing.prefixes import pick, spellings_of
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput, Problem
from scorer.core.text import fold, printable, quoted
from scorer.editing.changes import Conflict, describe, describe_losses
from scorer.editing.documents import changing
from scorer.editing.documents.commands import WhoPlays, all_questions, parse_command
from scorer.editing.documents.document import GameDocument, leaders_of
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit, apply_edits
from scorer.editing.editors import editor_of, offer_for
from scorer.editing.edits import SetTieWinner, UpdateExpected
from scorer.editing.history import History
from scorer.editing.parts import TieWonBy
from scorer.editing.questions import Question
from scorer.storage.game_file import Saved, WouldDropComments
from scorer.storage.store import CannotSave

Step = Question | None  # None is the review

_COMMANDS = Words(
    ("back", "undo", "show", "help", "keep", "expect", "quit"), {"help": ["?"], "quit": ["q"]}
)
_AGREEING = Words(("yes", "ok", "accept"), {"yes": ["y"]}, {"accept": "conferma, bestätigen"})


class Quit(Exception):
    """The player leaves. Every answer is saved."""


class KeepFile(Exception):
    """The player leaves, rather than have the file rewritten."""


class Accepted(Exception):
    """The game is finished."""


class Prompt:
    def __init__(self, game: OpenGame, console: Console, last_players: str = "") -> None:
        """Set up the prompt. On a terminal, it offers `last_players` as the first answer."""
        self._game, self._console, self._last_players = game, console, last_players
        self._history = History()
        if accepted := game.document.accepted:
            self._history.record(accepted, self._draft)
        self._came_from: list[Step] = []
        # Advice that is out of date would push the game out of sight.
        answered = (asked for asked in all_questions(self._draft) if not asked.is_open(self._draft))
        self._advised = {question.advice(self._draft) for question in answered}
        self._warned = set(self._draft.check_and_score()[1])

    @property
    def _draft(self) -> Draft:
        """The game as the player last saw it."""
        return self._game.document.draft

    def run(self, first_edits: Sequence[Edit] = ()) -> None:
        """Ask until the review is accepted. Raises Quit, EOFError or KeyboardInterrupt before."""
        if self._game.document.loses_comments:
            self._ask_about_comments()
        if self._draft.players:
            print_wrapped(_("Going on with {file}.", file=self._game.name))
            if self._first_open() or not self._console.is_terminal:
                texts.show_picture(self._draft)
        else:
            print_wrapped(_("Every answer is saved at once, in {file}.", file=self._game.name))
        try:
            if first_edits and self._game.has_file:
                self._apply(first_edits)
        except InvalidInput as error:
            self._refuse(error)
        step = self._first_open()
        try:
            while True:
                step = self._ask(step) if step else self._review()
        except Accepted:
            return

    def _ask_about_comments(self) -> None:
        if not self._console.is_interactive:
            message = _(
                "{file} has comments that `scorer enter` did not write, and would lose; "
                "change it in an editor or at a terminal, or choose another name",
                file=self._game.name,
            )
            raise CannotSave(message)
        question = _(
            "A change will drop this file's comments, and keep the original as a backup. Go on?"
        )
        if not self._console.confirm(question):
            raise KeepFile
        self._game.may_rewrite = True

    def _ask(self, question: Question) -> Step:
        """Ask one question until a line leads elsewhere."""
        draft = self._draft
        if question not in all_questions(draft):
            return self._first_open()
        if (advice := question.advice(draft)) not in self._advised:
            self._advised.add(advice)
            print_wrapped(f"\n{advice}\n")
        if question == WhoPlays() and (members := self._console.members):
            print_wrapped(_("Tab completes the members' names: {names}", names=", ".join(members)))
        set_aside = draft[question.earlier_answer]
        earlier = set_aside or question.answer(draft)
        if earlier and (set_aside or not self._console.is_terminal):
            label = question.label(draft)
            print_wrapped(_("{question} was: {answer}", question=label, answer=earlier))
        if set_aside:
            self._explain_unfit(question, set_aside)
        default = earlier or (self._last_players if question == WhoPlays() else "")
        while question in all_questions(self._draft):
            line = self._read(f"{question.label(self._draft)}: ", default, question)
            try:
                return self._handle_line(question, line)
            except (Conflict, UnreadableFile) as error:
                self._refuse(error)
                default = line
            except InvalidInput as error:
                self._refuse(error)
        return self._first_open()

    def _refuse(self, error: InvalidInput) -> None:
        """Report a refused line, and drop the pasted ones after it, which are out of step."""
        texts.show_error(str(error))
        texts.show_list(_("The rest of the paste is left out:"), self._console.drop_paste())

    def _explain_unfit(self, question: Question, answer: str) -> None:
        try:
            errors = apply_edits(self._draft, question.parse(self._draft, answer)).errors()
        except InvalidInput as error:
            texts.show_error(str(error))
        else:
            for problem in errors:
                texts.show_error(problem.message)

    def _handle_line(self, question: Question, line: str) -> Step:
        draft = self._draft
        if _COMMANDS.meaning_of(line) == "back":
            return self._back(question)
        is_same = self._console.is_terminal and line == printable(question.answer(draft)).strip()
        if question.is_open(draft) or not is_same:
            try:  # a valid answer is that answer, whatever else it looks like
                edits = question.parse(draft, line)
            except InvalidInput as error:
                return self._run_command(question, line, error)
            self._apply(edits, question)
        self._came_from.append(question)
        return self._first_open()

    def _review(self) -> Step:
        self._take_in_changes()
        if step := self._first_open():
            return step
        shown = self._draft
        numbered = {str(number): asked for number, asked in enumerate(all_questions(shown), 1)}
        texts.show_review(self._game.document)
        while True:
            line = self._read(_("Enter to accept, or a number to answer it again: "), "", None)
            try:
                if not line or _AGREEING.meaning_of(line):
                    self._accept(shown)
                    return None
                if fold(line) in numbered:
                    self._came_from.append(None)
                    return numbered[fold(line)]
                message = _(
                    "{found} is not a number from 1 to {last}; ? shows what else to type",
                    found=quoted(line),
                    last=len(numbered),
                )
                if step := self._run_command(None, line, InvalidInput(message)):
                    return step
                shown = self._draft  # but the numbers stay those on the screen
            except InvalidInput as error:
                self._refuse(error)

    def _accept(self, shown: Draft) -> None:
        """Finish the game. This returns only if the game has changed since it was shown."""
        if self._take_in_changes() or self._draft != shown:
            return
        document = self._game.document
        changing.accept(document)  # so that a refusal comes before the question
        if self._ask_about_tie():
            shown = self._draft
        question = _("This changes the result that the file expects. Update `expect` too?")
        if self._game.document.outdates_expected and self._console.confirm(question):
            self._apply([UpdateExpected()])
            shown = self._draft

        def accept(now: GameDocument) -> GameDocument:
            return changing.accept(now) if now.draft == shown else now

        correction = self._game.document.describe_correction()
        if self._save(accept).after.is_finished:
            texts.show_list(_("Corrected:"), correction)
            raise Accepted

    def _ask_about_tie(self) -> bool:
        """Ask who won a new tie for first, if a person is there. Return whether someone did."""
        document = self._game.document
        tied = leaders_of(document.draft_to_accept)
        is_known = document.accepted and leaders_of(document.accepted) == tied
        is_settled = document.draft_to_accept[TieWonBy()] or not self._draft.game.takes_tie_winner
        if len(tied) < 2 or is_known or is_settled or not is_at_terminal():
            return False
        print_wrapped(_("If your rulebook breaks the tie, who won it?"))
        question = _("{names}, or Enter for a shared win: ", names=", ".join(sorted(tied)))
        while line := self._read(question, "", None):
            with suppress(InvalidInput):
                if winner := pick(line, spellings_of(tied)):
                    self._apply([SetTieWinner(winner)])
                    return True
        return False

    def _run_command(self, step: Step, line: str, not_understood: InvalidInput) -> Step:
        """Obey a line that is no answer, and return the step to go on with."""
        was_open = bool(step and step.is_open(self._draft))
        self._take_in_changes()
        match _COMMANDS.meaning_of(line):
            case "back":
                return self._back(step)
            case "undo":
                self._undo()
                return self._first_open()
            case "show":
                texts.show_picture(self._draft)
            case "help":
                texts.show_help(self._draft, self._console.is_interactive)
            case "keep":
                self._keep()
            case "expect":
                self._apply([UpdateExpected()])
            case "quit" if self._console.is_interactive:
                raise Quit
            case _:
                if (edits := parse_command(self._draft, line)) is None:
                    raise not_understood
                before = self._draft
                self._apply(edits)
                texts.show_skipped(before, self._draft, step)
                if self._console.is_terminal and (partial := texts.half_given(self._draft)):
                    return partial
        is_done = step not in all_questions(self._draft) or (
            was_open and not (step and step.is_open(self._draft))
        )
        return self._first_open() if is_done else step

    def _keep(self) -> None:
        if self._game.document.conflicts:
            self._save(changing.overrule)
            print_wrapped("  " + _("The correction's values are kept."))
        elif offer := offer_for(self._draft):
            self._apply([offer.edit])
        else:
            raise InvalidInput(_("there is nothing to keep"))

    def _apply(self, edits: Sequence[Edit], answered: Question | None = None) -> None:
        """Save edits. An answer must leave a possible game, but a command need not."""
        seen = self._draft
        meant = changing.as_read_back(apply_edits(seen, edits))
        is_checked = answered and answered != WhoPlays() and not seen.errors()
        if is_checked and (errors := meant.errors()):
            raise InvalidInput(errors[0].message)

        def change(now: GameDocument) -> GameDocument:
            if now.draft == seen:
                return changing.edit(now, edits)
            return changing.apply_changes(now, seen, meant)

        before, after, _backup = self._save(change)
        self._history.record(before.draft, after.draft)
        texts.show_answers(before.draft, after.draft, answered)
        texts.show_losses(describe_losses(before.draft, after.draft))
        texts.show_set_aside(before.draft, after.draft)
        self._show_problems(before.draft)

    def _undo(self) -> None:
        def save(source: Draft, target: Draft) -> Saved:
            return self._save(lambda now: changing.apply_changes(now, source, target))

        before, after, _backup = self._history.undo(save)
        print_wrapped("  " + _("Taken back."))
        texts.show_list("", describe(before.draft, after.draft))

    def _show_problems(self, before: Draft) -> None:
        """Show all errors, and each warning once, when the answer that brings it is whole."""
        draft = self._draft
        problems: Sequence[Problem] = draft.check_and_score()[1]
        for problem in problems:
            if problem.level == "error":
                texts.show_error(problem.message)
            elif problem not in self._warned and texts.is_whole(draft):
                texts.show_warning(problem.message)
        if texts.is_whole(draft):
            self._warned = set(problems)
        if before.players and offer_for(draft) != offer_for(before):
            texts.show_offer(draft)

    def _save(self, change: Callable[[GameDocument], GameDocument]) -> Saved:
        seen = self._draft
        try:
            saved = self._game.save(change)
        except Conflict:
            self._take_in_changes()
            raise
        except WouldDropComments:  # which were added since the start
            self._ask_about_comments()
            return self._save(change)
        texts.show_others_changes(seen, saved.before.draft)
        if saved.backup:
            print_wrapped(_("The original is kept as {backup}.", backup=saved.backup))
        return saved

    def _take_in_changes(self) -> bool:
        """Whether a phone or an editor has changed the game."""
        seen = self._draft
        self._game.reload()
        texts.show_others_changes(seen, self._draft)
        return seen != self._draft

    def _first_open(self) -> Step:
        return next(
            (asked for asked in all_questions(self._draft) if asked.is_open(self._draft)), None
        )

    def _back(self, step: Step) -> Step:
        steps = [*all_questions(self._draft), None]
        while self._console.is_terminal and self._came_from:
            if (origin := self._came_from.pop()) in steps and origin != step:
                return origin or self._first_open()
        return steps[max(0, steps.index(step) - 1)]

    def _read(self, prompt: str, default: str, step: Step) -> str:
        draft = self._draft
        status = [editor_of(draft).status(draft, step)] if draft.players else []
        return self._console.ask(prompt, default, " | ".join([*status, _("? for help")]))
