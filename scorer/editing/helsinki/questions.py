"""A line for each player, and the rows of a board that is to be typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.core.text import fold
from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.edit import Edit
from scorer.editing.helsinki import shorthand
from scorer.editing.helsinki.draft import (
    RowDue,
    board_of,
    has_board,
    has_cells,
    player_of,
    with_player,
)
from scorer.editing.helsinki.squares import painted, with_more
from scorer.editing.parts import SetAside
from scorer.editing.questions import PlayerQuestion, Question
from scorer.games.helsinki.board import (
    EMPTY_BOARD,
    LINES,
    ROOF,
    SIZE,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)


@dataclass(frozen=True)
class SquareQuestion(PlayerQuestion):
    def label(self, draft: Draft) -> str:
        return self.player

    def advice(self, draft: Draft) -> str:
        return _(
            "Now a line for each player. For example:\n"
            "    2r, 3c, 3x, 3l, action, dry 9\n"
            "is 2 complete rows, 3 complete columns, 3 superstructures at crossings of complete "
            "lines, 3 on one complete line, the 2-point action, and the Dry Roads card 9. Anything "
            "may be left out. To copy the board in place of counting, type `board`, or with the "
            "action and a card, `board a d7`."
        )

    def has_content(self, draft: Draft) -> bool:
        player = player_of(draft, self.player)
        has_counts = isinstance(player.board, Counts) and any(player.board)
        has_extras = player.two_points or player.dry_roads is not None
        return has_counts or has_extras or has_cells(draft, self.player)

    def doubt(self, draft: Draft) -> str | None:
        board = player_of(draft, self.player).board
        if has_cells(draft, self.player) or (isinstance(board, Counts) and any(board)):
            return None
        return _("{name} has no board and no counts, and gets 0 for them.", name=self.player)

    def answer(self, draft: Draft) -> str:
        return shorthand.spell_out(player_of(draft, self.player))

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        rows, rest = shorthand.split_rows(line)
        items = shorthand.parse_items(rest)
        counts = {field: items[field] for field in Counts._fields if field in items}
        square = Player(
            self.player, Counts(**counts), "two_points" in items, items.get("dry_roads")
        )
        if not rows and "board" not in items:
            return [SetSquare(square)]
        if counts:
            raise _both(self.player)
        typed = (SetRow(self.player, *row) for row in zip(LINES, rows, strict=False))
        return [AskForRows(square), *typed]

    def correct(self, draft: Draft, line: str) -> Sequence[Edit]:
        """A line with only the action or the card leaves the board and its counts alone."""
        rows, rest = shorthand.split_rows(line)
        items = shorthand.parse_items(rest).keys()
        is_extra = items and items <= {"two_points", "dry_roads"} and not rows
        return self.adjust(draft, f"+{line}") if is_extra else self.parse(draft, line)

    def adjust(self, draft: Draft, line: str) -> Sequence[Edit]:
        parts = re.split(r"([-+−])", fold(line))
        player = player_of(draft, self.player)
        for sign, items in zip(parts[1::2], parts[2::2], strict=True):
            player = self._adjusted(player, draft, sign == "+", items)
        return [SetSquare(player, rows_given=())]

    def _adjusted(self, player: Player, draft: Draft, adds: bool, line: str) -> Player:
        items = shorthand.parse_items(line, card_needs_number=adds)
        if not items or items.keys() & {"board", "empty"}:
            raise shorthand.not_understood(line)
        for item, number in items.items():
            if item == "two_points":
                player = player._replace(two_points=adds)
            elif item == "dry_roads":
                player = player._replace(dry_roads=(number or None) if adds else None)
            elif has_cells(draft, self.player):
                raise _both(self.player)
            else:
                player = with_more(player, item, number if adds else -number)
        return player


@dataclass(frozen=True)
class RowQuestion(Question, PlayerPart[bool]):
    """One row of a board. It is asked only while the row is due."""

    row: int
    is_partial = True

    @property
    def topic(self) -> str:
        return earlier_row(self.player, self.row).topic

    def label(self, draft: Draft) -> str:
        return _("{name}, row {row}", name=self.player, row=self.row)

    def advice(self, draft: Draft) -> str:
        return _(
            "Type the board from the top, a row of 7 cells at a time, like `..xsx..`: "
            "a dot for empty, x for a roof, s for a superstructure, and o for the statue."
        )

    def has_content(self, draft: Draft) -> bool:
        cells = board_of(draft, self.player).rows[self.row - 1]
        return ROOF in cells or SUPERSTRUCTURE in cells

    def answer(self, draft: Draft) -> str:
        return ""

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        return [SetRow(self.player, self.row, shorthand.parse_row(line))]


@dataclass(frozen=True)
class SetSquare(Edit):
    """Replaces all that a player has, who is then answered. These rows are no longer due."""

    square: Player
    rows_given: Sequence[int] = LINES

    def apply(self, draft: Draft) -> Draft:
        draft.require_player(name := self.square.name)
        draft = with_player(draft, self.square)
        for row in self.rows_given if has_board(draft, name) else LINES:
            draft = draft.without([RowDue(name, row), earlier_row(name, row)])
        return SquareQuestion(name).mark_answered(draft)


@dataclass(frozen=True)
class AskForRows(Edit):
    """Starts a board that is typed afresh. Its rows so far are set aside, to be offered again."""

    square: Player  # with the action and the card

    def apply(self, draft: Draft) -> Draft:
        name, blank = self.square.name, Board(EMPTY_BOARD)
        rows = zip(LINES, board_of(draft, name).rows, blank.rows, strict=True)
        after = SetSquare(self.square._replace(board=blank)).apply(draft)
        for number, row, empty in rows:
            aside = earlier_row(name, number)  # which has the row, if this is asked twice
            after = after.set(RowDue(name, number), True)
            after = after.set(aside, draft[aside] if row == empty else row)
        return after


@dataclass(frozen=True)
class SetRow(Edit):
    """Sets one typed row of a board."""

    player: str
    row: int
    cells: str

    def apply(self, draft: Draft) -> Draft:
        signs = enumerate(self.cells, SIZE * (self.row - 1))
        return SetSquare(painted(draft, self.player, signs), [self.row]).apply(draft)


def earlier_row(player: str, row: int) -> SetAside:
    """Return the part that holds a row as it was before it was asked for again."""
    return SetAside(player, f"row{row}")


def questions(draft: Draft) -> Iterator[Question]:
    for player in draft.players:
        yield SquareQuestion(player)
        yield from (RowQuestion(player, row) for row in LINES if draft[RowDue(player, row)])


def _both(player: str) -> InvalidInput:
    return InvalidInput(_("{name} has both a board and its counts; keep one", name=player))
