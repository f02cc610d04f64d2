"""A line for each player, and the rows of a board that is to be typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.editor import Edit
from scorer.editing.questions import PlayerQuestion, Question
from scorer.games.helsinki.board import LINES, ROOF, SUPERSTRUCTURE, Counts, Player
from scorer.games.helsinki.editor import edits, shorthand
from scorer.games.helsinki.editor.draft import RowDue, board_of, has_cells, player_of
from scorer.i18n import _
from scorer.problems import InvalidInput
from scorer.text import fold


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
            return [edits.SetSquare(self.player, square)]
        if counts:
            raise _both(self.player)
        typed = (edits.SetRow(self.player, *row) for row in zip(LINES, rows, strict=False))
        return [edits.AskForRows(square), *typed]

    def adjust(self, draft: Draft, line: str) -> Sequence[Edit]:
        parts = re.split(r"([-+−])", fold(line))
        return [
            edit
            for sign, items in zip(parts[1::2], parts[2::2], strict=True)
            for edit in self._adjustments(draft, sign == "+", items)
        ]

    def _adjustments(self, draft: Draft, adds: bool, line: str) -> Iterator[Edit]:
        items = shorthand.parse_items(line, card_needs_number=adds)
        if not items or items.keys() & {"board", "empty"}:
            raise shorthand.not_understood(line)
        for item, number in items.items():
            if item == "two_points":
                yield edits.SetAction(self.player, adds)
            elif item == "dry_roads":
                yield edits.SetDryRoads(self.player, number if adds else 0)
            elif has_cells(draft, self.player):
                raise _both(self.player)
            else:
                yield edits.AddToCount(self.player, item, number if adds else -number)


@dataclass(frozen=True)
class RowQuestion(Question, PlayerPart[bool]):
    """It is asked only while its row is due."""

    row: int
    is_partial = True

    @property
    def topic(self) -> str:
        return edits.earlier_row(self.player, self.row).topic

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
        return [edits.SetRow(self.player, self.row, shorthand.parse_row(line))]


def questions(draft: Draft) -> Iterator[Question]:
    for player in draft.players:
        yield SquareQuestion(player)
        yield from (RowQuestion(player, row) for row in LINES if draft[RowDue(player, row)])


def _both(player: str) -> InvalidInput:
    return InvalidInput(_("{name} has both a board and its counts; keep one", name=player))
