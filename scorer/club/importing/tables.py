"""Finds a tab's header, and turns the tab if its games run from left to right."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorer.club.importing.cells import Row, Tab, letter
from scorer.club.importing.dates import is_date
from scorer.club.importing.headers import has_date_header, has_word, is_only, is_seat, label_of
from scorer.club.importing.options import Origin, Remark
from scorer.club.importing.values import is_number
from scorer.parsing.pairs import names_and_numbers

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
    beside: Sequence[str] = ()  # and the headers of the other columns left of its games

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
    """Find a tab's table: by a Date column, dates across the top, numbered games, or any header."""
    rows = tab.rows[:_ROWS_ABOVE_HEADER]
    across = _first(rows, lambda row: _lists(row, is_date))
    usual = _first(rows, lambda row: has_date_header(row.cells) and not _lists(row, is_date))
    if usual is not None:
        return _table(tab, usual)
    likely = _likely_header(rows)
    if across is not None:
        return _turned(tab, across, "Date")
    numbered = _first(rows, lambda row: _lists(row, _numbers_a_game))
    if numbered is not None and (likely is None or numbered <= likely):
        return (turned := _turned(tab, numbered, "Match")) and _with_date_of_tab(turned)
    if likely is None:
        return None
    return _with_date_of_tab(_with_dates_of_headings(_table(tab, likely), tab.rows[:likely]))


def _first(rows: Sequence[Row], fits: Callable[[Row], bool]) -> int | None:
    return next((index for index, row in enumerate(rows) if fits(row)), None)


def _likely_header(rows: Sequence[Row]) -> int | None:
    """Return the first row of words above one with figures."""
    for index, (row, below) in enumerate(pairwise(rows)):
        is_wide = 2 * len(row.cells) > len(below.cells)
        if is_wide and _is_words(row) and re.search(r"\d", "".join(below.cells)):
            return index
    return None


def _is_words(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not any(is_number(c) or is_date(c) for c in row.cells)


def _numbers_a_game(cell: str) -> bool:
    return cell[-1:].isdecimal() and (is_only(cell, "game", "table") or cell[0] in "GR")


def _lists(row: Row, is_game: Callable[[str], bool]) -> bool:
    """Whether it is a header with a column for each game, right of the players' names."""
    names_a_game = list(map(is_game, row.cells))
    others = [cell for n, cell in enumerate(row.cells) if cell and not names_a_game[n]]
    has_few_others = len(others) <= _MOST_BESIDE_GAMES and not any(map(is_number, others))
    return sum(names_a_game) > 1 and not names_a_game[0] and has_few_others


def _table(tab: Tab, index: int) -> Table:
    header = tab.rows[index]
    rows = [Row(number, [*cells]) for number, cells in tab.rows[index + 1 :]]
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
    """Make a column of the dates that stand in headings like `Game 2, 6 March`."""
    rows = [row for row in table.rows if row.cells != table.header.cells]
    width = max(len(row.cells) for row in (table.header, *rows))
    dates = {row.number: _date_in_heading(row) for row in rows}
    if any(is_date(cell) for row in rows if not dates[row.number] for cell in row.cells):
        return table
    first = _date_in_heading(above[-1]) if above and any(dates.values()) else None
    if not (first or (rows and dates[rows[0].number])):
        return table

    def dated(row: Row, date: str | None) -> Row:
        return Row(row.number, [""] * width + [date]) if date else row

    rows = [dated(row, dates[row.number]) for row in rows]
    header = Row(table.header.number, [*map(table.header.at, range(width)), "Date"])
    return table._replace(header=header, rows=[dated(header, first), *rows] if first else rows)


def _with_date_of_tab(table: Table) -> Table:
    """Make a column of the date by which a tab is named."""
    date = _date_in_heading(Row(0, [table.origin.tab]))
    if date and not any(is_date(cell) for row in table.rows for cell in row.cells):
        width = max(len(row.cells) for row in (table.header, *table.rows))
        header = Row(table.header.number, [*map(table.header.at, range(width)), "Date"])
        table = table._replace(header=header, lines=table.lines and [*table.lines, 0])
        for row in table.rows:
            row.put(width, "" if any(has_word(cell, "sum") for cell in row.cells[:1]) else date)
    return table


def _date_in_heading(row: Row) -> str | None:
    """Return a date that ends a cell, in a short row that has no totals."""
    cells = [cell[:_LONGEST_HEADING] for cell in row.cells if cell]
    has_totals = any(
        (is_number(cell) and not is_date(cell)) or names_and_numbers(cell)[1:] for cell in cells
    )
    ends = (cell[word.start() :] for cell in cells for word in re.finditer(r"\S+", cell))
    return None if has_totals or cells[_MOST_IN_HEADING:] else next(filter(is_date, ends), None)


def _turned(tab: Tab, index: int, heading: str) -> Table | None:
    """Turn a table that has dates across the top, so that each player's row becomes a column."""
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
    labels = [line.at(names) for line in lines[1:]]
    # Under the dates, a row that starts with `Player` numbers the games.
    labels = [
        "Match" if is_only(label, "player") and not label[-1].isdecimal() else label
        for label in labels
    ]
    header = Row(names + 1, [heading, *labels])
    others = (n for n in range(first) if n != names and any(line.at(n) for line in lines[1:]))
    beside = [lines[0].at(position) or letter(position) for position in others]
    columns = (Row(n + 1, [line.at(n) for line in lines]) for n in range(first, width))
    rows, numbers = [row for row in columns if any(row.cells)], [line.number for line in lines]
    title = f"{_title(tab, index)} {lines[0].at(names)}"
    return Table(Origin(tab.name, is_turned=True), header, rows, title, numbers, beside)


def _title(tab: Tab, index: int) -> str:
    return " ".join(cell for row in tab.rows[:index] for cell in row.cells)
