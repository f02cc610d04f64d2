"""Read a board, row by row."""

from scorer.core.i18n import _, ngettext
from scorer.core.parsing.nodes import List, Node, Scalar
from scorer.core.parsing.reader import Reader, text_of
from scorer.core.problems import Location, Position
from scorer.core.text import fold, quoted
from scorer.games.helsinki.board import (
    CENTRE,
    EMPTY,
    ROOF,
    SIZE,
    SPACES,
    STATUE,
    SUPERSTRUCTURE,
    Board,
)

_LONGEST_ROW = 200
_MOST_ROWS = 20  # that are looked at, in a board with far too many


def read_board(reader: Reader, node: Node) -> Board | None:
    if not isinstance(node, Scalar | List):
        reader.error(
            node,
            _("this is not a board; write `board: |`, and under it 7 indented rows of 7 cells"),
        )
        return None
    errors = reader.problems.error_count
    rows = node.items if isinstance(node, List) else reader.rows(node)
    cells = "".join([_row(reader, row) for row in rows[:_MOST_ROWS]])
    if len(rows) != SIZE:
        if reader.problems.error_count == errors or len(rows) < SIZE:
            message = ngettext(
                "this board has {count} row, not 7; each row needs its own line",
                "this board has {count} rows, not 7; each row needs its own line",
                len(rows),
            )
            reader.error(rows[SIZE] if len(rows) > SIZE else node, message)
        return None
    centre = SPACES.index(CENTRE)
    board = Board(
        cells[:centre] + STATUE + cells[centre + 1 :],
        node,
        lambda space: _location(rows[space[0] - 1], space[1] - 1),
    )
    if cells[centre] == SUPERSTRUCTURE:
        message = _("the centre holds the statue, and no superstructure; write o")
        reader.problems.error(board.location_of(CENTRE), message)
    if board.cells.count(STATUE) > 1:
        for space in sorted(set(board.spaces(STATUE)) - {CENTRE}):
            message = _("the statue stands on the centre: row 4, column 4")
            reader.problems.error(board.location_of(space), message)
    return board if reader.problems.error_count == errors else None


def cells_of(row: str) -> str:
    """Return a row's signs.

    Folding also undoes the one character that phones make of three dots.
    """
    return fold(row[:_LONGEST_ROW]).replace(" ", "")


def _row(reader: Reader, row: Node) -> str:
    """Return a row's cells, or empty ones if it has an error."""
    cells = cells_of(text_of(row))
    unknown = cells.lstrip(EMPTY + ROOF + SUPERSTRUCTURE + STATUE)
    if not isinstance(row, Scalar):
        reader.error(row, _("a row is 7 cells in one piece of text, like `..xsx..`"))
    elif ":" in unknown:
        message = _(
            "{found} is inside the board; indent it as far as `board`", found=quoted(row.text)
        )
        reader.error(row, message)
    elif unknown:
        message = _(
            "{found} is not a cell; "
            "write . for empty, x for a roof, s for a superstructure, or o for the statue",
            found=quoted(unknown[0]),
        )
        reader.problems.error(_location(row, len(cells) - len(unknown)), message)
    elif len(cells) != SIZE or len(row.text) > _LONGEST_ROW:
        message = ngettext(
            "this row has {count} cell, not 7", "this row has {count} cells, not 7", len(cells)
        )
        reader.error(row, message)
    else:
        return cells
    return EMPTY * SIZE


def _location(row: Node, cell: int) -> Location:
    """Return where a row's cell stands in the file, whatever spaces come between."""
    text = text_of(row)[:_LONGEST_ROW]
    offsets = [offset for offset, typed in enumerate(text) for _letter in fold(typed)]
    return Position(row.line, row.column + next(iter(offsets[cell:]), 0))
