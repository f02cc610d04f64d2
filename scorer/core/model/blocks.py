"""A scoresheet as data. Games fill it in, and each format shows it in its own way.

Tags are the CSS classes of the HTML page; a game's style sheet gives them their look.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.result import PlayerResult, in_rank_order


class Heading(NamedTuple):
    """A title, or with `minor`, that of a section."""

    text: str
    minor: bool = False


class Sentence(NamedTuple):
    """Text that is wrapped as a paragraph."""

    text: str
    strong: bool = False  # it names the winner


class Table(NamedTuple):
    """Rows under a header. The columns numbered in `words` hold text, and the rest figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: Sequence[int] = (0,)
    total: Sequence[str] = ()
    tags: str = ""
    links: Sequence[str] = ()  # on a page, where each row's first words lead
    in_brief: "Table | None" = None  # shown on a page in its place, as a phone is narrow


class Line(NamedTuple):
    """One thing in a cell. A picture also draws `icons` of it.

    Where a picture is short of space, the `badge` of its owner and its `figure` replace the text.
    """

    text: str
    tags: str = ""
    icons: int = 0
    figure: str = ""
    badge: str = ""


class Cell(NamedTuple):
    """One field of a grid."""

    lines: Sequence[Line]
    tags: str = ""


class Band(NamedTuple):
    """A row of a grid. One with no cells is a divider: its label, amid its `fill`."""

    cells: Sequence[Cell]
    label: str = ""
    tags: str = ""
    fill: str = "-"
    label_below: bool = False


class Grid(NamedTuple):
    """A picture of the table. A compact one has a single character in each cell."""

    bands: Sequence[Band]
    tags: str
    caption: str = ""
    compact: bool = False
    legend: Sequence[Line] = ()  # explains the badges and icons, wherever they replace texts


class Chart(NamedTuple):
    """Named lines of (step, value), which all set out from `start`. Only HTML can show one."""

    caption: str
    lines: Sequence[tuple[str, Sequence[tuple[int, int]]]]
    start: int
    first: str  # the labels of the first step and the last
    last: str


Block = Heading | Sentence | Table | Grid | Chart


def sections(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """Group neighbouring blocks of one kind.

    Tables are of one kind if their columns are the same.
    """
    alike = groupby(
        blocks, lambda block: block.header[1:] if isinstance(block, Table) else type(block)
    )
    return (list(section) for _kind, section in alike)


def ranking_table(players: Iterable[PlayerResult]) -> Table:
    """Return each player's rank and total."""
    rows = [[str(player.rank), player.name, str(player.total)] for player in in_rank_order(players)]
    return Table([_("Rank"), _("Player"), _("Total")], rows, words=(1,), tags="ranking")


def colour_tag(players: Iterable[str], player: str) -> str:
    """Return the tag that gives a player's colour."""
    return f"seat{list(players).index(player) + 1}"
