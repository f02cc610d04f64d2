"""What `screen.html` needs of the players' boards."""

import json
from collections.abc import Mapping

from scorer.editing.draft import Draft
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import (
    DRY_ROADS,
    EMPTY,
    ROOF,
    SIZE,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Player,
)
from scorer.games.helsinki.editor.draft import RowDue, board_of, count_labels, has_board, player_of
from scorer.games.helsinki.editor.edits import counts_of
from scorer.games.helsinki.sheet import draw_board
from scorer.i18n import _
from scorer.model import sheet


def screen(draft: Draft) -> Mapping[str, object]:
    players = {name: player_of(draft, name) for name in draft.players}
    brushes = {ROOF: _("Roof"), SUPERSTRUCTURE: _("Superstructure"), EMPTY: _("Empty")}
    return {
        "squares": players,
        "totals": {name: rules.score_square(player).total for name, player in players.items()},
        "with_board": [name for name in players if has_board(draft, name)],
        "rows_due": {part.player for part in draft.all(RowDue)},
        "counts": {name: counts_of(player)._asdict() for name, player in players.items()},
        "count_labels": count_labels(),
        "board": lambda name, brush: _paintable(name, board_of(draft, name), brush, brushes),
        "brushes": brushes,
        "cards": DRY_ROADS,
    }


def _paintable(player: str, board: Board, brush: str, names: Mapping[str, str]) -> sheet.Grid:
    cells = board.cells

    def button(cell: sheet.Cell, row: int, column: int) -> sheet.Cell:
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

    drawn = draw_board("", rules.score_square(Player(player, board)))
    bands = [
        band._replace(cells=[button(cell, row, column) for column, cell in enumerate(band.cells)])
        for row, band in enumerate(drawn.bands)
    ]
    return drawn._replace(bands=bands)
