"""The edits that the page sends for a game of Helsinki."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.helsinki.draft import has_cells, player_of
from scorer.editing.helsinki.questions import SetSquare
from scorer.editing.helsinki.squares import painted, with_count
from scorer.games.helsinki.board import LINES, SPACES, Counts, Player


@dataclass(frozen=True)
class SquareEdit(Edit):
    """Changes what one player has, who is then answered."""

    player: str

    @abstractmethod
    def change(self, player: Player, draft: Draft) -> Player:
        """Return the changed player. Raises InvalidInput."""

    def rows_given(self) -> Sequence[int]:
        """Return the rows of a board that are no longer due."""
        return ()

    def apply(self, draft: Draft) -> Draft:
        changed = self.change(player_of(draft, self.player), draft)
        return SetSquare(changed, self.rows_given()).apply(draft)


@dataclass(frozen=True)
class PaintCells(SquareEdit):
    """One stroke of a brush. `spaces` are indexes in SPACES. Any counts are dropped."""

    action = "stroke"
    spaces: tuple[int, ...]
    sign: str

    def change(self, player: Player, draft: Draft) -> Player:
        return painted(draft, self.player, ((space, self.sign) for space in self.spaces))

    def rows_given(self) -> Sequence[int]:
        return [SPACES[space][0] for space in self.spaces]

    def confirmation(self, draft: Draft) -> str | None:
        given = player_of(draft, self.player).board
        is_lost = isinstance(given, Counts) and any(given)
        return _("Painting drops the counts that were given. Go on?") if is_lost else None


@dataclass(frozen=True)
class FinishBoard(SquareEdit):
    """Takes the rows that are still due as empty."""

    action = "finish board"

    def change(self, player: Player, draft: Draft) -> Player:
        return player

    def rows_given(self) -> Sequence[int]:
        return LINES


@dataclass(frozen=True)
class SetCount(SquareEdit):
    """Sets one count. A painted board gives way to its counts."""

    action = "set count"
    of: str
    count: int

    def change(self, player: Player, draft: Draft) -> Player:
        return with_count(player, self.of, self.count)

    def confirmation(self, draft: Draft) -> str | None:
        is_lost = has_cells(draft, self.player)
        return _("Changing a count drops the painted board. Go on?") if is_lost else None


@dataclass(frozen=True)
class SetAction(SquareEdit):
    action = "action"
    taken: bool

    def change(self, player: Player, draft: Draft) -> Player:
        return player._replace(two_points=self.taken)


@dataclass(frozen=True)
class SetDryRoads(SquareEdit):
    """Sets the player's Dry Roads card. Zero means that they have none."""

    action = "dry roads"
    card: int

    def change(self, player: Player, draft: Draft) -> Player:
        return player._replace(dry_roads=self.card or None)
