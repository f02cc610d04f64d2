"""A sheet's tabs, rows and cells, with every cell as the text that a person would type."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scorer.i18n import _
from scorer.problems import InvalidInput
from scorer.text import without_direction_marks

MOST_ROWS = 100_000
MOST_MIB = 20
NO_VALUE = "#FORMULA!"  # stands for a formula that was never worked out
_MOST_CELLS = 50 * MOST_ROWS
_MOST_TEXTS = 5 * MOST_ROWS  # that differ, since each takes memory
_ERROR = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/[AD]|#NV|Err:\d+")


class Row(NamedTuple):
    """A row that is not empty."""

    number: int  # as the spreadsheet shows it
    cells: list[str]

    def at(self, position: int | None) -> str:
        return self.cells[position] if position is not None and position < len(self.cells) else ""

    def put(self, position: int, text: str) -> None:
        self.cells.extend([""] * (position + 1 - len(self.cells)))
        self.cells[position] = text


class Tab(NamedTuple):
    """One sheet of a workbook, or all of a CSV file."""

    name: str
    rows: list[Row]
    is_hidden: bool = False


class Budget:
    """Counts a file's rows and cells as they come, so that a huge one is refused early."""

    def __init__(self) -> None:
        self._rows = self._cells = 0
        self._texts: dict[str, str] = {}

    def rows(self, numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
        """Return the rows that are not empty. Raises InvalidInput."""
        rows = []
        for number, texts in numbered:
            cells = [self._texts.setdefault(text, text) for text in map(_tidy, texts)]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(Row(number, cells))
                self._rows += 1
                self._cells += len(cells)
            is_large = self._cells > _MOST_CELLS or len(self._texts) > _MOST_TEXTS
            if is_large or self._rows > MOST_ROWS + 1:  # one is the header
                raise too_large()
        return rows


def _tidy(text: str) -> str:
    return without_direction_marks(text).strip()


def fill_merged(rows: list[Row], merged: Iterable[tuple[int, int, int]]) -> None:
    """Copy each merged cell into all its rows. A merge is a column, a top row and a bottom row."""
    index_of = {row.number: index for index, row in enumerate(rows)}
    for position, top, bottom in merged:
        index = index_of.get(top, len(rows)) + 1
        while index < len(rows) and rows[index].number <= bottom and not rows[index].at(position):
            rows[index].put(position, rows[index - 1].at(position))
            index += 1


def is_error(cell: str) -> bool:
    """Whether a cell shows a spreadsheet's error, like `#REF!`."""
    return bool(_ERROR.fullmatch(cell))


def letter(position: int) -> str:
    """Return the letter of a column that is counted from 0."""
    rest, last = divmod(position, 26)
    return (letter(rest - 1) if rest else "") + chr(ord("A") + last)


def too_large() -> InvalidInput:
    """Return the error for a sheet that is past any limit."""
    return InvalidInput(
        _(
            "this is past the limit of {rows:,} rows or {most} MiB, or has too many cells or texts",
            rows=MOST_ROWS,
            most=MOST_MIB,
        )
    )
