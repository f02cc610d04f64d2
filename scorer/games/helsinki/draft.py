"""A game of Helsinki that is being entered, and the edits that it takes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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
from scorer.i18n import _
from scorer.model.draft import Draft, player_key, player_of
from scorer.problems import InvalidInput


class Seat(NamedTuple):
    square: str | Counts = Counts()  # a board's cells, or its counts
    two_points: bool = False
    dry_roads: int | None = None


Seats = Mapping[str, Seat]  # by player
SeatsDraft = Draft[Seats]


def row_key(player: str, row: int) -> str:
    return f"row{row}:{player}"


def seats_of(players: Sequence[Player]) -> Seats:
    return {
        name: Seat(board.cells if isinstance(board, Board) else board or Counts(), action, card)
        for name, board, action, card, _locations in players
    }


def players_of(draft: SeatsDraft) -> list[Player]:
    seats = ((name, *draft.table[name]) for name in draft.players)
    return [
        Player(name, Board(square) if isinstance(square, str) else square, action, card)
        for name, square, action, card in seats
    ]


def seat(draft: SeatsDraft, set_aside: bool) -> SeatsDraft:
    """A player's square depends on no other, so there is nothing to set aside."""
    joined = [player_key(player) for player in draft.players if player not in draft.table]
    staying = (key for key in draft.unanswered if player_of(key) in draft.players)
    seats = {player: draft.table.get(player, Seat()) for player in draft.players}
    return draft._replace(table=seats, unanswered=frozenset([*staying, *joined]))


def seat_of(draft: SeatsDraft, player: str) -> Seat:
    draft.need_player(player)
    return draft.table[player]


def cells_in(seat: Seat) -> str:
    return seat.square if isinstance(seat.square, str) else EMPTY_BOARD


class SetSeat(NamedTuple):
    """All of a player's answer, afresh."""

    player: str
    seat: Seat

    def apply(self, draft: SeatsDraft) -> SeatsDraft:
        draft.need_player(self.player)
        unanswered = draft.unanswered.difference(row_key(self.player, row) for row in LINES)
        draft = draft._replace(table={**draft.table, self.player: self.seat}, unanswered=unanswered)
        return draft.answered(player_key(self.player))


class AskRows(NamedTuple):
    player: str

    def apply(self, draft: SeatsDraft) -> SeatsDraft:
        rows = (row_key(self.player, row) for row in LINES)
        return draft._replace(unanswered=draft.unanswered.union(rows))


class SetRow(NamedTuple):
    player: str
    row: int
    cells: str

    def apply(self, draft: SeatsDraft) -> SeatsDraft:
        start = SIZE * (self.row - 1)
        painted = draft.after(
            Paint(self.player, start + n, sign) for n, sign in enumerate(self.cells)
        )
        return painted._replace(unanswered=draft.unanswered).answered(
            row_key(self.player, self.row)
        )


class Paint(NamedTuple):
    player: str
    space: int  # its place in SPACES
    sign: str

    def apply(self, draft: SeatsDraft) -> SeatsDraft:
        seat = seat_of(draft, self.player)
        cells = cells_in(seat)
        if self.space == SPACES.index(CENTRE):
            if self.sign == SUPERSTRUCTURE:
                raise InvalidInput(_("the centre holds the statue, and no superstructure; write o"))
        elif self.sign in (EMPTY, ROOF, SUPERSTRUCTURE) and 0 <= self.space < len(SPACES):
            cells = cells[: self.space] + self.sign + cells[self.space + 1 :]
        else:
            raise InvalidInput(_("the statue stands on the centre: row 4, column 4"))
        return SetSeat(self.player, seat._replace(square=cells)).apply(draft)
