"""A score sheet as data. Games fill it in, and each format shows it in its own way.

Tags are the CSS classes of the HTML page; a game's style sheet gives them their look.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Sentence(NamedTuple):
    text: str
    strong: bool = False


class Table(NamedTuple):
    """Rows under a header. The columns numbered in `words` hold text, and the rest figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: Sequence[int] = (0,)
    total: Sequence[str] = ()
    tags: str = ""


class Line(NamedTuple):
    """One thing in a cell. A picture also draws `icons` of it."""

    text: str
    tags: str = ""
    icons: int = 0


class Cell(NamedTuple):
    lines: Sequence[Line]
    tags: str = ""


class Band(NamedTuple):
    """A row of a grid. One with no cells is a divider, with its label across it."""

    cells: Sequence[Cell]
    label: str = ""
    tags: str = ""


class Grid(NamedTuple):
    """A picture of the table. A compact one has a single character in each cell."""

    bands: Sequence[Band]
    tags: str
    caption: str = ""
    compact: bool = False


Block = Heading | Sentence | Table | Grid
