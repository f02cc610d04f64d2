"""A player's finished square. Rows and columns are counted from 1."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scorer.core.problems import Location

PLAYERS = range(2, 5)
DRY_ROADS = (3, 5, 7, 9)  # the cards
SIZE = 7
LINES = range(1, SIZE + 1)
CENTRE = (4, 4)
EMPTY, ROOF, SUPERSTRUCTURE, STATUE = ".", "x", "s", "o"

EMPTY_BOARD = STATUE.center(SIZE * SIZE, EMPTY)

Space = tuple[int, int]  # row, column
SPACES = [(row, column) for row in LINES for column in LINES]


class Board(NamedTuple):
    cells: str  # one for each of SPACES
    location: Location | None = None
    location_of: Callable[[Space], Location | None] = lambda space: None

    @property
    def rows(self) -> Sequence[str]:
        return [self.cells[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]

    @property
    def columns(self) -> Sequence[str]:
        return [self.cells[start::SIZE] for start in range(SIZE)]

    def spaces(self, kinds: str) -> list[Space]:
        """Return the spaces that hold one of these kinds of cell."""
        return [space for space, cell in zip(SPACES, self.cells, strict=True) if cell in kinds]


class Counts(NamedTuple):
    """What matters of a board, which players may give in its place."""

    rows: int = 0  # that are complete
    columns: int = 0
    at_crossings: int = 0  # superstructures on a complete row and a complete column
    on_lines: int = 0  # those on just one of them


class Player(NamedTuple):
    name: str
    board: Board | Counts | None = None  # None if it could not be read
    two_points: bool = False
    dry_roads: int | None = None
    locations: Mapping[str, Location | None] = {}  # of the values under the player's keys
