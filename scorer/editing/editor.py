"""What a game provides so that it can be entered, at the prompt and on the page alike."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from scorer.editing.draft import AnyPart, Draft
from scorer.editing.parts import header_of
from scorer.editing.questions import PlayerQuestion, Question, saved_name
from scorer.i18n import _
from scorer.model.game import AnyGame
from scorer.model.report import ScoredGame
from scorer.model.result import Score
from scorer.model.sheet import Block
from scorer.parsing.nodes import Map
from scorer.problems import Problems

T = TypeVar("T")  # what stands on the table, as in `Game`


@dataclass(frozen=True)
class Edit(ABC):
    """One change that a player asks for.

    An edit with an `action` is also a request of the page: `do` is the action, and the other keys
    are the fields. Declaring it is enough, as `requests.py` finds it among the subclasses. Programs
    rely on those names, so an action stays even once the page no longer sends it.
    """

    action: ClassVar[str | None] = None

    @abstractmethod
    def apply(self, draft: Draft) -> Draft:
        """Raises InvalidInput. The outcome may be a game that cannot be, as its checks tell."""

    def confirmation(self, draft: Draft) -> str | None:
        """What the page asks first, if the edit would wipe out other entries of this draft."""
        return None


def apply_edits(draft: Draft, edits: Iterable[Edit]) -> Draft:
    """Each in turn. Raises InvalidInput."""
    for edit in edits:
        draft = edit.apply(draft)
    return draft


class Offer(NamedTuple):
    """A way out of an impossible game, which the player may take."""

    reason: str
    label: str  # of a button
    edit: Edit


class Editor(ABC, Generic[T]):
    """Goes between a game's own records and the parts of a draft."""

    template: ClassVar[str]  # of its screen on the page, under `games/`
    edit_class: ClassVar[type[Edit]]  # which the game's own edits derive from
    first_view: ClassVar[Mapping[str, str]] = {}  # the keys of a new game's address

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def parts_of(self, table: T) -> Iterator[tuple[AnyPart, object]]:
        """From what `Game.read` returns. Raises FatalProblem if a draft cannot hold it."""

    @abstractmethod
    def table_of(self, draft: Draft) -> T:
        """For `Game.check_and_score`."""

    @abstractmethod
    def table_from_score(self, score: Score) -> T:
        """What a score was worked out from, for a what-if."""

    @abstractmethod
    def write(self, draft: Draft, finished: bool) -> str:
        """The game's own keys in a file."""

    @abstractmethod
    def questions(self, draft: Draft) -> Sequence[Question]:
        """Those that follow the players' names, in the order in which they are asked."""

    @abstractmethod
    def player_question(self, player: str) -> PlayerQuestion:
        """The one that `Anna: ...` answers."""

    @abstractmethod
    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        """For each of the game's own commands, an example and its effect."""

    @abstractmethod
    def status(self, draft: Draft, question: Question | None) -> str:
        """The game so far in one line, at this question."""

    @abstractmethod
    def picture(self, draft: Draft) -> Iterable[Block]:
        """The game so far."""

    @abstractmethod
    def screen(self, draft: Draft) -> Mapping[str, object]:
        """What its template needs."""

    def score(self, draft: Draft, problems: Problems) -> ScoredGame | None:
        """None if the draft has an error."""
        score = self.game.check_and_score(self.table_of(draft), problems)
        return ScoredGame(self.game, header_of(draft), score) if score else None

    def players_advice(self) -> str:
        """Shown before the names are asked for."""
        return _("Type the players' names in turn order, with commas between them.")

    def mark_answers(self, draft: Draft, unanswered: Collection[str], finished: bool) -> Draft:
        """In a draft that was just read, all is answered but what its file calls `unanswered`."""
        answered: dict[AnyPart, object] = {}
        for question in self.questions(draft):
            if question.has_content(draft):
                answered[question.aside] = None
            elif saved_name(question.aside) not in unanswered:
                answered |= {question: True, question.aside: None}
        return draft.update(answered)

    def first_edits(self, last: Draft | None) -> Sequence[Edit]:
        """For a new game on the page. `last` is the game that is played again, if any."""
        return ()

    def from_first_release(self, blank: Draft, unfinished: Map) -> Draft | None:
        """A game that release 1.0.0 left half entered, if this is one."""
        return None

    def fit_to_players(self, before: Draft, after: Draft, ask_again: bool) -> Draft:
        """`after` has other players. With `ask_again`, answers that no longer fit are reopened."""
        return after

    def fit_to_rules(self, before: Draft, after: Draft) -> Draft:
        """`after` has another house rule. Raises InvalidInput if the game cannot take it."""
        return after

    def offer(self, draft: Draft) -> Offer | None:
        """A way out, if the draft is impossible and there is one."""
        return None

    def parse_change(self, draft: Draft, target: str, line: str) -> Sequence[Edit] | None:
        """What `target: line` does, if the game knows the target."""
        return None

    def parse_rename(self, draft: Draft, target: str, name: str) -> Edit | None:
        """What `rename target to name` does, if the game knows the target."""
        return None

    def parse_command(self, draft: Draft, line: str) -> Sequence[Edit] | None:
        """What a line in any other form does, if the game knows the form."""
        return None


AnyEditor = Editor[Any]
