"""A player's finished square. Rows and columns are counted from 1."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from scorer.problems import Place

PLAYERS = range(2, 5)
SIZE = 7
LINES = range(1, SIZE + 1)
STATUE = (4, 4)

Space = tuple[int, int]  # row, column


class Board(NamedTuple):
    roofs: Mapping[Space, Place]  # the statue's space is not among them
    superstructures: Set[Space]
    place: Place

    def is_built(self, space: Space) -> bool:
        return space == STATUE or space in self.roofs


class Player(NamedTuple):
    name: str
    board: Board | None  # None if it could not be read
    two_points: bool
    dry_roads: int
    dry_roads_place: Place | None
