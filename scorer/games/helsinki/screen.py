"""A board as a form: what can be tapped, and what `screen.html` needs."""

import json
from collections.abc import Mapping

from scorer.games.helsinki import rules
from scorer.games.helsinki.board import (
    DRY_ROADS,
    EMPTY,
    ROOF,
    SIZE,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)
from scorer.games.helsinki.draft import Paint, SeatsDraft, SetSeat, cells_in, players_of, seat_of
from scorer.games.helsinki.sheet import draw_board
from scorer.i18n import _
from scorer.model.draft import Edit
from scorer.model.screen import Screen, View
from scorer.model.sheet import Cell, Grid
from scorer.problems import InvalidInput


def _paint(draft: SeatsDraft, player: str, space: int, sign: str) -> list[Edit]:
    return [Paint(player, space, sign)]


def _count(draft: SeatsDraft, player: str, of: str, more: int) -> list[Edit]:
    seat, counts = seat_of(draft, player), _counts(draft, player)
    if counts.get(of, -1) < 0 or counts[of] + more < 0:
        raise InvalidInput(_("a count is 0 or more"))
    return [SetSeat(player, seat._replace(square=Counts(**counts | {of: counts[of] + more})))]


def _action(draft: SeatsDraft, player: str, taken: bool) -> list[Edit]:
    return [SetSeat(player, seat_of(draft, player)._replace(two_points=taken))]


def _dry_roads(draft: SeatsDraft, player: str, card: int) -> list[Edit]:
    return [SetSeat(player, seat_of(draft, player)._replace(dry_roads=card or None))]


def _counts(draft: SeatsDraft, player: str) -> dict[str, int]:
    """Those of a painted board too."""
    points = rules.score_square(players_of(draft)[draft.players.index(player)]).points
    return {name: points[name].times for name in Counts._fields}


def _context(draft: SeatsDraft, view: View) -> Mapping[str, object]:
    player = view["player"] if view["player"] in draft.players else draft.players[0]
    own = draft.table[player]
    brushes = {ROOF: _("Roof"), SUPERSTRUCTURE: _("Superstructure"), EMPTY: _("Empty")}
    brush = view["brush"] if view["brush"] in brushes else ROOF
    has_counts = isinstance(own.square, Counts) and any(own.square)
    later = draft.players[draft.players.index(player) + 1 :]
    return {
        "player": player,
        "own": own,
        "totals": {one.name: rules.score_square(one).total for one in players_of(draft)},
        "by_counts": view["by"] == "counts" or (has_counts and view["by"] != "board"),
        "has_counts": has_counts,
        "counts": _counts(draft, player),
        "board": _paintable(player, cells_in(own), brush, brushes | {STATUE: _("Statue")}),
        "brush": brush,
        "brushes": brushes,
        "cards": DRY_ROADS,
        "following": later[0] if later else None,
    }


def _paintable(player: str, cells: str, brush: str, names: Mapping[str, str]) -> Grid:
    def button(cell: Cell, row: int, column: int) -> Cell:
        if SIZE in (row, column) or cells[space := row * SIZE + column] == STATUE:
            return cell
        # A second tap takes off what the first put there.
        sign = brush if cells[space] != brush else ROOF if brush == SUPERSTRUCTURE else EMPTY
        label = _("{name}, row {row}, column {column}", name=player, row=row + 1, column=column + 1)
        tap = json.dumps({"do": "paint", "player": player, "space": space, "sign": sign})
        attributes = {
            "data-tap": tap,
            "data-paint": "",
            "aria-label": f"{label}: {names[cells[space]]}",
        }
        return cell._replace(element="button", attributes=attributes)

    board = draw_board("", rules.score_square(Player(player, Board(cells))))
    bands = [
        band._replace(cells=[button(cell, row, column) for column, cell in enumerate(band.cells)])
        for row, band in enumerate(board.bands)
    ]
    return board._replace(bands=bands)


SCREEN = Screen(
    taps={"paint": _paint, "count": _count, "action": _action, "dry roads": _dry_roads},
    context=_context,
)
