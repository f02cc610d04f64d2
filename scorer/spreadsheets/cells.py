"""A spreadsheet's tabs, rows and cells, with every cell as the text that a person would type."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.core.text import without_direction_marks

MOST_ROWS = 100_000
MOST_MIB = 20
MOST_CELLS = 50 * MOST_ROWS
NO_VALUE = "#FORMULA!"  # stands for a formula that was never worked out
_MOST_TEXTS = 5 * MOST_ROWS  # that differ, since each takes memory
_ERROR = re.compile(r"#[A-ZÀ-Ý¡¿][A-ZÀ-Ý/0.]+[!?]|#N/[AD]|#NV|Err:\d+")

Address = tuple[int, int]  # a row's number, and a position in it


class Row(NamedTuple):
    """A row that is not empty."""

    number: int  # as the spreadsheet shows it
    cells: list[str]

    def at(self, position: int | None) -> str:
        return self.cells[position] if position is not None and position < len(self.cells) else ""

    def put(self, position: int, text: str) -> None:
        self.cells.extend([""] * (position + 1 - len(self.cells)))
        self.cells[position] = text


@dataclass
class Tab:
    """One tab of a workbook, or all of a CSV file."""

    name: str = ""
    is_hidden: bool = False
    has_real_dates: bool = True  # that the spreadsheet has made of what was typed
    rows: list[Row] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    struck_out: set[Address] = field(default_factory=set)
    merged: dict[Address, str] = field(default_factory=dict)  # what shows over a covered cell

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        """Blank the cells that a merge covers, and note what shows over them."""
        start, end = (bisect_left(self.rows, (number,)) for number in (top, bottom + 1))
        rows = self.rows[start:end]
        shown = rows[0].at(left) if rows and rows[0].number == top else ""
        for row in rows:
            first = left + (row.number == top)
            row.cells[first : right + 1] = [""] * len(row.cells[first : right + 1])
            # Words that are merged sideways are only wide, but a number may be each cell's.
            last = right if shown.isdecimal() else left
            self.merged |= {(row.number, n): shown for n in range(first, last + 1) if shown}
            if len(self.merged) > _MOST_TEXTS:
                raise too_large()


class Budget:
    """Counts a file's rows and cells as they come, so that a huge one is refused early."""

    def __init__(self) -> None:
        self._rows = self._cells = 0
        self._texts: dict[str, str] = {}

    def add(
        self,
        tab: Tab,
        number: int,
        texts: Iterable[str],
        struck_out: Iterable[int] = (),
        is_hidden: bool = False,
    ) -> None:
        """Add a row to a tab, unless it is empty. Raises InvalidInput."""
        tidy = (without_direction_marks(text).strip() for text in texts)
        cells = [self._texts.setdefault(text, text) for text in tidy]
        self._cells += len(cells)
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows += 1
            tab.rows.append(Row(number, cells))
            tab.struck_out.update((number, position) for position in struck_out)
            tab.hidden_rows.update([number] if is_hidden else [])
        is_large = self._cells > MOST_CELLS or len(self._texts) > _MOST_TEXTS
        if is_large or self._rows > MOST_ROWS + 1:  # one is the header
            raise too_large()


def is_error(cell: str) -> bool:
    """Whether a cell shows a spreadsheet's error, like `#REF!`."""
    return bool(_ERROR.fullmatch(cell))


def as_error(shown: str) -> str:
    """Return the text for a cell that its file marks as an error, whatever its language."""
    return shown if is_error(shown) else "#ERROR!"


def letter(position: int) -> str:
    """Return the letter of a column that is counted from 0."""
    rest, last = divmod(position, 26)
    return (letter(rest - 1) if rest else "") + chr(ord("A") + last)


def too_large() -> InvalidInput:
    """Return the error for a spreadsheet that is past any limit."""
    return InvalidInput(
        _(
            "this is past the limit of {rows:,} rows or {most} MiB, or has too many cells or texts",
            rows=MOST_ROWS,
            most=MOST_MIB,
        )
    )
