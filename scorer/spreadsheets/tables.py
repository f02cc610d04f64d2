"""Finds a tab's header, and turns the tab if its games run from left to right."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.pairs import names_and_numbers
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.spreadsheets.cells import MOST_CELLS, Address, Row, Tab, letter
from scorer.spreadsheets.dates import is_date
from scorer.spreadsheets.game_names import games_named, may_name_another_game
from scorer.spreadsheets.headers import (
    given_in,
    has_date_header,
    is_only,
    is_seat,
    meaning_of,
    names_a_sum,
    numbers_a_game,
)
from scorer.spreadsheets.options import Options, Origin, Remark
from scorer.spreadsheets.values import is_number

_ROWS_ABOVE_HEADER = 50
_MOST_BESIDE_GAMES = 6  # columns of a turned tab, such as Player and Total
_LONGEST_HEADING, _MOST_IN_HEADING = 80, 3  # characters, and cells


class Table(NamedTuple):
    """The part of a tab that may hold results."""

    tab: Tab
    header: Row
    rows: list[Row]
    title: str  # whatever stands above the header
    lines: Sequence[int] = ()  # if it is turned, the row that each column was
    given: Mapping[int, str] = {}  # by headers like `Fee=player`

    @property
    def origin(self) -> Origin:
        return Origin(self.tab.name, is_turned=bool(self.lines))

    def remark(self, row: Row, message: str) -> Remark:
        return Remark(self.origin, row.number, message)

    def address(self, row: Row, position: int) -> Address:
        """Return where a cell is in the tab."""
        return (self.lines[position], row.number - 1) if self.lines else (row.number, position)

    def cell_name(self, row: Row, position: int) -> str:
        number, position = self.address(row, position)
        return f"{letter(position)}{number}"

    def name_of(self, position: int) -> str:
        """Return what a message calls a column."""
        return quoted(header) if (header := self.header.at(position)) else self._letter(position)

    def key_of(self, position: int) -> str:
        """Return what an option calls a column: its header, unless that is missing or repeated."""
        header = self.header.at(position)
        return header if header and self.header.cells.count(header) == 1 else self._letter(position)

    def positions_of(self, key: str) -> list[int]:
        """Return the columns that an option is about: those with its header, or else its letter."""
        every = range(max(len(row.cells) for row in (self.header, *self.rows)))
        by_header = [n for n in every if fold(self.header.at(n)) == fold(key)]
        return by_header or [n for n in every if self._letter(n) == key]

    def has_column(self, key: str) -> bool:
        is_a_game = self.lines and any(fold(row.at(0)) == fold(key) for row in self.rows)
        return bool(is_a_game or self.positions_of(key))

    def answer(self, row: Row, options: Options) -> str | None:
        """Return what `--row` says of a row, or, in a turned table, what `--column` says."""
        if self.lines and "ignore" in (given_in(row.at(0))[1], options.columns.get(row.at(0))):
            return "ignore"
        if not options.rows:
            return None
        name, key = self.origin.name_of(row.number), self.origin.key_of(row.number)
        return options.rows.get(key) or options.rows.get(name)

    def parts_players(self, players: Sequence[int], filled: Container[int]) -> bool:
        """Whether something among the players' columns says that they sit at several tables."""
        if not self.lines:
            labels = re.findall(r"\w+ (?:\d+|[A-Z]\b)", self.title)
            return sum(meaning_of(label.split()[0]) == "table" for label in labels) > 1
        first, last = players[0], players[-1]
        headings = [position for position in range(1, last) if position not in filled]
        has_blank_row = self.lines[last] - self.lines[first] > last - first
        has_dates = any(is_date(self.rows[0].at(n)) for n in range(first, last) if n not in players)
        return has_blank_row or has_dates or bool(headings[1:] and headings[0] < first)

    def _letter(self, position: int) -> str:
        return str(self.lines[position]) if self.lines else letter(position)


def several_tables() -> InvalidInput:
    """Return the error for players of several games who stand in one game's row or column."""
    return InvalidInput(
        _(
            "the players may sit at several tables; give each game a column or a row of its own, "
            "and leave no gap or heading between the players"
        )
    )


def table_in(tab: Tab) -> Table | None:
    """Find a tab's table, and take any roles off its headers."""
    if not (table := _found_in(tab)):
        return None
    names, roles = zip(*map(given_in, table.header.cells), strict=True)
    given = {position: role for position, role in enumerate(roles) if role}
    return table._replace(header=Row(table.header.number, list(names)), given=given)


def _found_in(tab: Tab) -> Table | None:
    """Find a tab's table: by a Date column, dates across the top, numbered games, or any header."""
    rows = tab.rows[:_ROWS_ABOVE_HEADER]
    across = _first(rows, lambda row: _lists(row, is_date))
    usual = _first(
        rows, lambda row: has_date_header(row.cells) and not any(map(is_date, row.cells))
    )
    if usual is not None:
        return _table(tab, usual)
    likely = _likely_header(rows)
    if across is not None:
        return _turned(tab, across, "Date")
    numbered = _first(rows, lambda row: _lists(row, numbers_a_game))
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
        if sum(meaning_of(cell) == "total" for cell in below) > 1:
            width = max(len(below), len(header.cells))
            cells = [rows[0].at(position) or header.at(position) for position in range(width)]
            are_seats = (is_seat(header.at(n)) for n, cell in enumerate(below) if is_seat(cell))
            if any(are_seats):
                header, rows = Row(header.number, cells), rows[1:]
    return Table(tab, header, rows, _title(tab, index))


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
    """Make a column of the date that is given above a table, or by which its tab is named."""
    above = (row for row in table.tab.rows[:_ROWS_ABOVE_HEADER] if row.number < table.header.number)
    given = (row.at(1) for row in above if meaning_of(row.at(0)) == "date" and not table.lines)
    date = next(filter(is_date, given), None) or _date_in_heading(Row(0, [table.origin.tab]))
    if date and not any(is_date(cell) for row in table.rows for cell in row.cells):
        width = max(len(row.cells) for row in (table.header, *table.rows))
        header = Row(table.header.number, [*map(table.header.at, range(width)), "Date"])
        table = table._replace(header=header, lines=table.lines and [*table.lines, 0])
        for row in table.rows:
            row.put(width, "" if names_a_sum(row.at(0)) else date)
    return table


def _date_in_heading(row: Row) -> str | None:
    """Return a date that ends a cell in a short row with no totals, with the other words behind."""
    cells = [cell[:_LONGEST_HEADING] for cell in row.cells if cell]
    has_totals = any(
        (is_number(cell) and not is_date(cell)) or names_and_numbers(cell)[1:] for cell in cells
    )
    ends = (cell[word.start() :] for cell in cells for word in re.finditer(r"\S+", cell))
    if has_totals or cells[_MOST_IN_HEADING:] or not (date := next(filter(is_date, ends), None)):
        return None
    words = " ".join(cells).replace(date, "").strip(" ,:-–")
    return f"{date} ({words})" if may_name_another_game(words) or games_named(words) else date


def _turned(tab: Tab, index: int, heading: str) -> Table | None:
    """Turn a table that has games across the top, so that each player's row becomes a column."""
    lines, is_game = tab.rows[index:], is_date if heading == "Date" else numbers_a_game
    first = next(position for position, cell in enumerate(lines[0].cells) if is_game(cell))
    width = max(len(line.cells) for line in lines)
    if width * len(lines) > MOST_CELLS:
        return None
    names, beside = _left_of_the_games(lines, first)
    header = Row(names + 1, [heading, *(_label(line.at(names)) for line in lines[1:])])
    above = tab.rows[index - 1] if index else Row(0, [])
    sums = [cell if names_a_sum(cell) else "" for cell in map(above.at, range(width))]
    lines[0] = Row(lines[0].number, [lines[0].at(n) or sums[n] for n in range(width)])
    if sum(map(bool, above.cells[first:])) > 1:  # words above the dates number games, or name them
        header.cells.append("Game")
        lines.append(_spread(above, lines[0]))
    columns = (Row(n + 1, [it.at(n) for it in lines]) for n in (*beside, *range(first, width)))
    rows, numbers = [row for row in columns if any(row.cells)], [line.number for line in lines]
    return Table(tab, header, rows, f"{_title(tab, index)} {lines[0].at(names)}", numbers)


def _left_of_the_games(lines: Sequence[Row], first: int) -> tuple[int, list[int]]:
    """Return the column of names, and the others that are more than a rank or the like."""

    def names_in(position: int) -> tuple[bool, int]:
        texts = {line.at(position) for line in lines[1:] if not is_number(line.at(position))}
        return meaning_of(lines[0].at(position)) == "player", len(texts)

    names = max(range(first), key=names_in)
    is_numbered = [line.at(0) for line in lines[1:3]] == ["1", "2"]
    headed = (n for n in range(is_numbered, first) if n != names and lines[0].at(n))
    return names, [n for n in headed if meaning_of(lines[0].at(n)) not in ("rank", "detail")]


def _label(cell: str) -> str:
    """Return a row's label. Under the dates, one that starts with `Player` numbers the games."""
    return "Match" if is_only(cell, "player") and not cell[-1].isdecimal() else cell


def _spread(words: Row, games: Row) -> Row:
    """Give each game the word above it, or above the nearest game to its left."""
    cells, last = [], ""
    for position, game in enumerate(games.cells):
        last = words.at(position) or last
        cells.append(last if game and not names_a_sum(last) else "")
    return Row(words.number, cells)


def _title(tab: Tab, index: int) -> str:
    return " ".join(cell for row in tab.rows[:index] for cell in row.cells)
