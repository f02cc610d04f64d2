"""From a file's keys to the players and their boards."""

from scorer.games.helsinki.board import (
    CENTRE,
    EMPTY,
    PLAYERS,
    ROOF,
    SIZE,
    SPACES,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Player,
)
from scorer.model.header import file_keys
from scorer.problems import At, Place
from scorer.reading.keys import Fields
from scorer.reading.nodes import UNREAD, List, Map, Node, Scalar
from scorer.reading.reader import Reader
from scorer.reading.roster import read_fields_of, read_players
from scorer.reading.words import Keys
from scorer.text import counted, fold, quoted

DRY_ROADS = (3, 5, 7, 9)

_LONGEST_ROW = 200
_CELLS = "write . for empty, x for a roof, s for a superstructure, or o for the statue"
_BOARD = f"write `board: |`, and under it {SIZE} indented rows of {SIZE} cells"
_PLAYERS = f"give each name in turn order, like `Aino:`; under the name, {_BOARD}"

FILE = file_keys({"players": _PLAYERS})
PLAYER = Keys(
    "a player",
    ("name", "board", "two_points", "dry_roads"),
    "board: |",
    needed={"board": _BOARD},
    names=["name"],
)


def read_boards(read: Reader, fields: Fields) -> list[Player]:
    named = read_players(read, fields["players"], PLAYERS, _PLAYERS, PLAYER)
    return [_player(read, name, key, node) for name, key, node in named]


def _player(read: Reader, name: str, key: Scalar, node: Node) -> Player:
    if not isinstance(node, Map):
        read.wrong(node, f"{name} needs a board; under the name, {_BOARD}")
        return Player(name, None, False, 0, None)
    fields = read_fields_of(read, key, node, PLAYER)
    action, card = fields.get("two_points"), fields.get("dry_roads")
    dry_roads = read.number(card, "dry_roads") if card else None
    if card and dry_roads is not None and dry_roads not in DRY_ROADS:
        read.wrong(
            card, f"a Dry Roads card is 3, 5, 7 or 9, not {dry_roads}; with none, leave it blank"
        )
        dry_roads = None
    board = _board(read, fields["board"] or UNREAD)
    return Player(
        name, board, bool(action and read.flag(action, "two_points")), dry_roads or 0, card
    )


def _board(read: Reader, node: Node) -> Board | None:
    if not isinstance(node, Scalar | List):
        read.wrong(node, f"this is not a board; {_BOARD}")
        return None
    if read.problems.crowded:  # it would only add to a count, and a huge text takes time
        return None
    errors = read.problems.errors
    rows = node.items if isinstance(node, List) else read.rows(node)
    cells = "".join([_row(read, row) for row in rows[:20]])
    if len(rows) != SIZE:
        if read.problems.errors == errors or len(rows) < SIZE:
            read.problems.error(
                rows[SIZE] if len(rows) > SIZE else node,
                f"this board has {counted(len(rows), 'row')}, not {SIZE}; "
                "each row needs its own line",
            )
        return None
    centre = SPACES.index(CENTRE)
    board = Board(
        cells[:centre] + STATUE + cells[centre + 1 :],
        node,
        lambda space: _place(rows[space[0] - 1], space[1] - 1),
    )
    if cells[centre] == SUPERSTRUCTURE:
        message = "the centre holds the statue, and no superstructure; write o"
        read.problems.error(board.place_of(CENTRE), message)
    if board.cells.count(STATUE) > 1:
        for space in set(board.spaces(STATUE)) - {CENTRE}:
            message = "the statue stands on the centre: row 4, column 4"
            read.problems.error(board.place_of(space), message)
    return board if read.problems.errors == errors else None


def _row(read: Reader, row: Node) -> str:
    """Its cells: empty ones, if it has an error."""
    if not isinstance(row, Scalar):
        read.wrong(row, f"a row is {SIZE} cells in one piece of text, like `..xsx..`")
        return EMPTY * SIZE
    # Folding also undoes the one character that phones make of three dots.
    cells = fold(row.text[:_LONGEST_ROW]).replace(" ", "")
    if unknown := cells.lstrip(EMPTY + ROOF + SUPERSTRUCTURE + STATUE):
        if ":" in row.text:
            read.wrong(row, f"{quoted(row.text)} is inside the board; indent it as far as `board`")
        elif not read.slipped(row):
            place = _place(row, len(cells) - len(unknown))
            read.problems.error(place, f"{quoted(unknown[0])} is not a cell; {_CELLS}")
    elif len(cells) != SIZE or len(row.text) > _LONGEST_ROW:
        read.problems.error(row, f"this row has {counted(len(cells), 'cell')}, not {SIZE}")
    else:
        return cells
    return EMPTY * SIZE


def _place(row: Node, cell: int) -> Place:
    """Where a row's cell stands, counted from 0, whatever spaces come between."""
    text = row.text[:_LONGEST_ROW] if isinstance(row, Scalar) else ""
    offsets = [offset for offset, typed in enumerate(text) for _ in fold(typed)]
    return At(row.line, row.column + next(iter(offsets[cell:]), 0))
