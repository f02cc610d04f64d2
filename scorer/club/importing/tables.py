"""Finds a tab's header, and turns the tab if its games run from left to right."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorer.club.importing.cells import Row, Tab, letter
from scorer.club.importing.dates import is_date
from scorer.club.importing.headers import has_date_header, has_word, is_only, is_seat, label_of
from scorer.club.importing.options import Origin, Remark
from scorer.club.importing.values import is_number, names_and_totals

_ROWS_ABOVE_HEADER = 50
_MOST_BESIDE_GAMES = 6  # columns of a turned tab, such as Player and Total
_LONGEST_HEADING, _MOST_IN_HEADING = 80, 3  # characters, and cells
_MOST_TURNED_CELLS = 5_000_000


class Table(NamedTuple):
    """The part of a tab that may hold results."""

    origin: Origin
    header: Row
    rows: list[Row]
    title: str  # whatever stands above the header
    lines: Sequence[int] = ()  # if it is turned, the row that each column was

    @property
    def is_usual(self) -> bool:
        """Whether it has a column that is plainly called Date."""
        return not self.origin.is_turned and has_date_header(self.header.cells)

    def remark(self, row: Row, message: str) -> Remark:
        return Remark(self.origin, row.number, message)

    def cell_name(self, row: Row, position: int) -> str:
        if self.origin.is_turned:
            return f"{letter(row.number - 1)}{self.lines[position]}"
        return f"{letter(position)}{row.number}"


def table_in(tab: Tab) -> Table | None:
    """Without a word for the date, the header is the first row of words above one with figures."""
    rows, likely = tab.rows[:_ROWS_ABOVE_HEADER], None
    for index, (row, below) in enumerate(pairwise([*rows, Row(0, [])])):
        if _lists(row, [is_date(cell) for cell in row.cells]):
            return _turned(tab, index, "Date")
        if has_date_header(row.cells):
            return _table(tab, index)
        if likely is None and _is_words(row) and re.search(r"\d", "".join(below.cells)):
            likely = index if 2 * len(row.cells) > len(below.cells) else None
    for index, row in enumerate(rows[: None if likely is None else likely + 1]):
        if _lists(row, [_numbers_a_game(cell) for cell in row.cells]):
            return _turned(tab, index, "Match")
    return (
        None if likely is None else _with_dates_of_headings(_table(tab, likely), tab.rows[:likely])
    )


def _is_words(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not any(is_number(c) or is_date(c) for c in row.cells)


def _numbers_a_game(cell: str) -> bool:
    return cell[-1:].isdecimal() and (is_only(cell, "game", "table") or cell[0] in "GR")


def _lists(row: Row, names_a_game: list[bool]) -> bool:
    """Whether it is a header with a column for each game, right of the players' names."""
    others = [cell for cell, is_game in zip(row.cells, names_a_game, strict=True) if not is_game]
    others = list(filter(None, others))
    has_few_others = len(others) <= _MOST_BESIDE_GAMES and not any(map(is_number, others))
    return sum(names_a_game) > 1 and not names_a_game[0] and has_few_others


def _table(tab: Tab, index: int) -> Table:
    header, rows = (
        tab.rows[index],
        [Row(number, [*cells]) for number, cells in tab.rows[index + 1 :]],
    )
    # A header may have a second row, with `Name` and `Score` under `Player 1`.
    if rows and _is_words(rows[0]) and rows[0].cells != header.cells:
        below = rows[0].cells
        if sum(label_of(cell).role == "total" for cell in below) > 1:
            width = max(len(below), len(header.cells))
            cells = [rows[0].at(position) or header.at(position) for position in range(width)]
            are_seats = (is_seat(header.at(n)) for n, cell in enumerate(below) if is_seat(cell))
            if any(are_seats):
                header, rows = Row(header.number, cells), rows[1:]
    return Table(Origin(tab.name), header, rows, _title(tab, index))


def _with_dates_of_headings(table: Table, above: Sequence[Row]) -> Table:
    """Where each game has a heading like `Game 2, 6 March`, those dates become a column."""
    rows = [Row(number, [*cells]) for number, cells in above[-1:]] + table.rows
    is_headed = any(map(_date_in_heading, rows[:2]))
    dates = {row.number: date for row in rows if is_headed and (date := _date_in_heading(row))}
    if len(dates) < 2 or any(
        is_date(c)
        for row in rows[:_ROWS_ABOVE_HEADER]
        if row.number not in dates
        for c in row.cells
    ):
        return table
    rows = rows if rows[0].number in dates or not above else rows[1:]
    width = max(len(row.cells) for row in (table.header, *rows))
    header = Row(table.header.number, [*table.header.cells])
    header.put(width, "Date")
    rows = [row for row in rows if row.cells != table.header.cells]
    for row in (row for row in rows if row.number in dates):
        row.cells[:] = [""] * width + [dates[row.number]]
    return table._replace(header=header, rows=rows)


def _date_in_heading(row: Row) -> str | None:
    """A date that ends a cell, in a short row that has no totals."""
    cells = [cell[:_LONGEST_HEADING] for cell in row.cells if cell]
    has_totals = any(
        (is_number(cell) and not is_date(cell)) or names_and_totals(cell)[1:] for cell in cells
    )
    ends = (cell[word.start() :] for cell in cells for word in re.finditer(r"\S+", cell))
    return None if has_totals or cells[_MOST_IN_HEADING:] else next(filter(is_date, ends), None)


def _turned(tab: Tab, index: int, heading: str) -> Table | None:
    """Each player's row becomes a column, under their name."""
    lines, is_game = tab.rows[index:], is_date if heading == "Date" else _numbers_a_game
    first = next(position for position, cell in enumerate(lines[0].cells) if is_game(cell))
    width = max(len(line.cells) for line in lines)
    if width * len(lines) > _MOST_TURNED_CELLS:
        return None

    def names_in(position: int) -> tuple[bool, int]:
        texts = {line.at(position) for line in lines[1:] if not is_number(line.at(position))}
        return label_of(lines[0].at(position)).role == "player", len(texts)

    names = max(range(first), key=names_in)
    if index:  # the header of a column of sums may stand a row higher
        above = tab.rows[index - 1]
        sums = {n: cell for n, cell in enumerate(above.cells) if has_word(cell, "sum")}
        cells = [lines[0].at(n) or sums.get(n, "") for n in range(width)]
        lines = [Row(lines[0].number, cells), *lines[1:]]
    header = Row(names + 1, [heading, *(line.at(names) for line in lines[1:])])
    columns = (Row(n + 1, [line.at(n) for line in lines]) for n in range(first, width))
    rows, numbers = [row for row in columns if any(row.cells)], [line.number for line in lines]
    title = f"{_title(tab, index)} {lines[0].at(names)}"
    return Table(Origin(tab.name, is_turned=True), header, rows, title, numbers)


def _title(tab: Tab, index: int) -> str:
    return " ".join(cell for row in tab.rows[:index] for cell in row.cells)
