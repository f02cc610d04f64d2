"""What a game provides so that it can be entered."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.blocks import Block
from scorer.editing.draft import Converter, Draft, Part
from scorer.editing.edit import Edit
from scorer.editing.questions import PlayerQuestion, Question, saved_name


class Offer(NamedTuple):
    """A way out of an impossible game, which the player may take."""

    reason: str
    label: str  # of a button
    edit: Edit


class Editor(Converter):
    """A game's questions, what the prompt shows and understands of it, and its screen."""

    edit_class: type[Edit]  # the base class of the edits that its screen sends
    folder: str  # beside this file, with its `screen.html`
    first_view: Mapping[str, str] = {}  # the keys of a new game's address

    @abstractmethod
    def questions(self, draft: Draft) -> Sequence[Question]:
        """Return the questions that follow the players' names, in the order they are asked."""

    @abstractmethod
    def player_question(self, player: str) -> PlayerQuestion:
        """Return the question that `Anna: ...` answers."""

    def mark_answers(self, draft: Draft, unanswered: Collection[str], finished: bool) -> Draft:
        """Mark a draft that was just read as answered, but for what its file calls `unanswered`.

        In a `finished` file, a zero may have been filled in, and not given by a player.
        """
        answered: dict[Part, object] = {}
        for question in self.questions(draft):
            if question.has_content(draft):
                answered[question.earlier_answer] = None
            elif saved_name(question.earlier_answer) not in unanswered:
                answered |= {question: True, question.earlier_answer: None}
        return draft.update(answered)

    def offer(self, draft: Draft) -> Offer | None:
        """Return a way out, if the draft is impossible and there is one."""
        return None

    @abstractmethod
    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        """Return an example and its effect for each of the game's own commands."""

    @abstractmethod
    def status(self, draft: Draft, question: Question | None) -> str:
        """Return the game so far in one line, with this question marked."""

    @abstractmethod
    def picture(self, draft: Draft) -> Iterable[Block]:
        """Draw the game so far."""

    def players_advice(self) -> str:
        """Return what is shown before the names are asked for."""
        return _("Type the players' names in turn order, with commas between them.")

    def parse_change(self, draft: Draft, target: str, line: str) -> Sequence[Edit] | None:
        """Return the edits for `target: line`, if the game knows the target."""
        return None

    def parse_rename(self, draft: Draft, target: str, name: str) -> Edit | None:
        """Return the edit for `rename target to name`, if the game knows the target."""
        return None

    def parse_command(self, draft: Draft, line: str) -> Sequence[Edit] | None:
        """Return the edits for a line in any other form, if the game knows the form."""
        return None

    @abstractmethod
    def screen(self, draft: Draft) -> Mapping[str, object]:
        """Return what its `screen.html` needs."""

    def first_edits(self, last: Draft | None) -> Sequence[Edit]:
        """Return a new game's first edits on the page. `last` is the game that is played again."""
        return ()
