"""The edits that a game of Helsinki takes."""

from abc import abstractmethod
from dataclasses import dataclass

from scorer.editing.draft import Draft
from scorer.editing.editor import Edit, apply_edits
from scorer.editing.parts import SetAside
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import (
    CENTRE,
    EMPTY,
    EMPTY_BOARD,
    LINES,
    ROOF,
    SIZE,
    SPACES,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)
from scorer.games.helsinki.editor.draft import (
    RowDue,
    board_of,
    has_board,
    has_cells,
    player_of,
    with_player,
)
from scorer.i18n import _
from scorer.problems import InvalidInput


def earlier_row(player: str, row: int) -> SetAside:
    """What a row held before it was asked for again."""
    return SetAside(player, f"row{row}")


@dataclass(frozen=True)
class SquareEdit(Edit):
    """Changes what one player has, who is then answered. The page may send these for Helsinki."""

    player: str

    @abstractmethod
    def change(self, player: Player, draft: Draft) -> Player:
        """Raises InvalidInput."""

    def rows_given(self) -> range | list[int]:
        """The rows of a board that are no longer due."""
        return []

    def apply(self, draft: Draft) -> Draft:
        draft = with_player(draft, self.change(player_of(draft, self.player), draft))
        for row in self.rows_given() if has_board(draft, self.player) else LINES:
            draft = draft.without([RowDue(self.player, row), earlier_row(self.player, row)])
        return draft.editor.player_question(self.player).mark_answered(draft)


@dataclass(frozen=True)
class SetSquare(SquareEdit):
    """All of a player's answer, afresh."""

    square: Player

    def change(self, player: Player, draft: Draft) -> Player:
        return self.square

    def rows_given(self) -> range:
        return LINES


@dataclass(frozen=True)
class PaintCells(SquareEdit):
    """One stroke of a brush. `spaces` are indexes in SPACES. Any counts are dropped."""

    action = "stroke"
    spaces: tuple[int, ...]
    sign: str

    def change(self, player: Player, draft: Draft) -> Player:
        cells = list(board_of(draft, self.player).cells)
        for space in self.spaces:
            if space == SPACES.index(CENTRE):
                if self.sign == SUPERSTRUCTURE:
                    message = _("the centre holds the statue, and no superstructure; write o")
                    raise InvalidInput(message)
            elif self.sign in (EMPTY, ROOF, SUPERSTRUCTURE) and 0 <= space < len(SPACES):
                cells[space] = self.sign
            else:
                raise InvalidInput(_("the statue stands on the centre: row 4, column 4"))
        return player._replace(board=Board("".join(cells)))

    def rows_given(self) -> list[int]:
        return [SPACES[space][0] for space in self.spaces]

    def confirmation(self, draft: Draft) -> str | None:
        given = player_of(draft, self.player).board
        is_lost = isinstance(given, Counts) and any(given)
        return _("Painting drops the counts that were given. Go on?") if is_lost else None


@dataclass(frozen=True)
class PaintCell(SquareEdit):
    action = "paint"
    space: int
    sign: str

    def change(self, player: Player, draft: Draft) -> Player:
        return PaintCells(self.player, (self.space,), self.sign).change(player, draft)

    def rows_given(self) -> list[int]:
        return [SPACES[self.space][0]]


@dataclass(frozen=True)
class FinishBoard(SquareEdit):
    """The rows that are still due are empty."""

    action = "finish board"

    def change(self, player: Player, draft: Draft) -> Player:
        return player

    def rows_given(self) -> range:
        return LINES


@dataclass(frozen=True)
class SetCount(SquareEdit):
    """A board gives way to its counts."""

    action = "set count"
    of: str
    count: int

    def change(self, player: Player, draft: Draft) -> Player:
        if self.of not in Counts._fields or self.count < 0:
            raise InvalidInput(_("a count is 0 or more"))
        return player._replace(board=counts_of(player)._replace(**{self.of: self.count}))

    def confirmation(self, draft: Draft) -> str | None:
        is_lost = has_cells(draft, self.player)
        return _("Changing a count drops the painted board. Go on?") if is_lost else None


@dataclass(frozen=True)
class AddToCount(SquareEdit):
    action = "count"
    of: str
    more: int  # fewer, if negative

    def change(self, player: Player, draft: Draft) -> Player:
        count = counts_of(player)._asdict().get(self.of, 0) + self.more
        return SetCount(self.player, self.of, count).change(player, draft)


@dataclass(frozen=True)
class SetAction(SquareEdit):
    action = "action"
    taken: bool

    def change(self, player: Player, draft: Draft) -> Player:
        return player._replace(two_points=self.taken)


@dataclass(frozen=True)
class SetDryRoads(SquareEdit):
    """With 0, the player has no card."""

    action = "dry roads"
    card: int

    def change(self, player: Player, draft: Draft) -> Player:
        return player._replace(dry_roads=self.card or None)


@dataclass(frozen=True)
class AskForRows(Edit):
    """The board is typed afresh. Its rows so far are set aside, to be offered again."""

    square: Player  # with the action and the card

    def apply(self, draft: Draft) -> Draft:
        name, blank = self.square.name, Board(EMPTY_BOARD)
        rows = zip(LINES, board_of(draft, name).rows, blank.rows, strict=True)
        after = SetSquare(name, self.square._replace(board=blank)).apply(draft)
        for number, row, empty in rows:
            aside = earlier_row(name, number)  # which has the row, if this is asked twice
            after = after.set(RowDue(name, number), True)
            after = after.set(aside, draft[aside] if row == empty else row)
        return after


@dataclass(frozen=True)
class SetRow(Edit):
    player: str
    row: int
    cells: str

    def apply(self, draft: Draft) -> Draft:
        spaces = enumerate(self.cells, SIZE * (self.row - 1))
        return apply_edits(draft, (PaintCell(self.player, space, sign) for space, sign in spaces))


def counts_of(player: Player) -> Counts:
    """Those of a board too."""
    points = rules.score_square(player).points
    return Counts(*(points[field].times for field in Counts._fields))
