"""A player's finished square. Rows and columns are counted from 1."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

from scorer.problems import Place

PLAYERS = range(2, 5)
SIZE = 7
LINES = range(1, SIZE + 1)
CENTRE = (4, 4)
EMPTY, ROOF, SUPERSTRUCTURE, STATUE = ".", "x", "s", "o"

Space = tuple[int, int]  # row, column
SPACES = [(row, column) for row in LINES for column in LINES]


class Board(NamedTuple):
    cells: str  # one for each of SPACES
    place: Place
    place_of: Callable[[Space], Place]

    @property
    def rows(self) -> Sequence[str]:
        return [self.cells[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]

    @property
    def columns(self) -> Sequence[str]:
        return [self.cells[start::SIZE] for start in range(SIZE)]

    def spaces(self, kinds: str) -> list[Space]:
        """Those that hold one of these kinds of cell."""
        return list(compress(SPACES, [cell in kinds for cell in self.cells]))


class Player(NamedTuple):
    name: str
    board: Board | None  # None if it could not be read
    two_points: bool
    dry_roads: int
    dry_roads_place: Place | None
