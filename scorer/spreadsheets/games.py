"""From a table's rows to its games."""

import datetime
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.game import Game
from scorer.core.model.header import DETAILS, Header
from scorer.core.parsing.pairs import names_and_numbers
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.spreadsheets import grouping
from scorer.spreadsheets.cells import NO_VALUE, Row, is_error
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.dates import Dates, UnclearDate, is_date
from scorer.spreadsheets.options import Findings, Options, absent_answer, row_answers
from scorer.spreadsheets.result import Result
from scorer.spreadsheets.rows import Rows
from scorer.spreadsheets.tables import Table
from scorer.spreadsheets.totals import check_totals
from scorer.spreadsheets.values import BLANKS, has_sat_out, may_be_no_sum
from scorer.spreadsheets.which_game import WhichGame

_FURTHEST_AHEAD = datetime.timedelta(days=31)


class _Key(NamedTuple):
    """What the rows of one game share."""

    game: Game
    header: Header
    file: str
    remark: str  # behind the date
    table: Hashable


class GamesReader:
    """Reads one table, and adds what there is to say of it to the `findings`."""

    def __init__(
        self, table: Table, rows: Rows, columns: Columns, options: Options, findings: Findings
    ) -> None:
        self._table, self._rows, self._columns = table, rows, columns
        self._options, self._findings = options, findings
        self._starts = rows.starts | grouping.fill_in(rows, columns)
        self.which_game = WhichGame(table, rows, columns, options, findings)
        self._kept = [row for row in rows.results if not self.which_game.is_another(row)]
        date = columns.single.get("date")
        titles = table.origin.tab, table.title, table.header.at(date)
        self._dates = Dates([row.at(date) for row in self._kept], titles, options)
        self._tables = columns.having("table")
        self._keys: dict[int, _Key] = {}
        self._is_whole = True

    def read(self) -> list[Result]:
        for row in self._kept:
            with self._reporting(row):
                self._refuse_error_cells(row)
                self._keys[row.number] = self._key_of(row)
        keyed = [(self._keys[row.number], row) for row in self._kept if row.number in self._keys]
        if self._columns.has_row_per_player:
            groups = list(grouping.games_in(keyed, self._starts, self._columns))
        else:
            groups = [[row] for _key, row in keyed]
        games = [game for game in map(self._result, groups) if self._was_played(game)]
        # A game that has lost a row to an error would only seem too small.
        for game in games if self._is_whole else ():
            with self._reporting(Row(game.row, [])):
                game.complete()
                self._check_tie(game)
        self._check_ranks(groups)
        self._check_for_swapped_dates()
        check_totals(games := sorted(games, key=lambda game: game.row), self._columns)
        return games

    @contextmanager
    def _reporting(self, row: Row) -> Iterator[None]:
        try:
            yield
        except UnclearDate as error:
            self._findings.ask(self._table.remark(row, str(error)), error.change, error.answers)
            self._is_whole = False
        except InvalidInput as error:
            self._findings.errors.append(self._table.remark(row, str(error)))
            self._is_whole = False

    def _cell(self, row: Row, role: str) -> str:
        return row.at(self._columns.single.get(role))

    def _refuse_error_cells(self, row: Row) -> None:
        for position in self._columns.uses:
            if not is_error(found := row.at(position)):
                continue
            cell = self._table.cell_name(row, position)
            if found == NO_VALUE:
                message = _(
                    "the formula in {cell} has no value yet; open the file in a spreadsheet,"
                    " and save it",
                    cell=cell,
                )
            else:
                message = _("the cell {cell} shows {error}; correct it", cell=cell, error=found)
            raise InvalidInput(message)

    def _key_of(self, row: Row) -> _Key:
        date, file, when, remark = self._cell(row, "date"), self._cell(row, "file"), None, ""
        if date:
            remark = date  # which keeps an unclear date's rows together, for the other questions
            with self._reporting(row):
                when, remark = self._dates.read(date, self._cell(row, "time"))
                self.which_game.check_words(row, remark)
        elif "date" in self._columns.single and not file:
            raise InvalidInput(_("this row has no date; give every row its own"))
        game, label = self.which_game.of(row)
        cells = (self._cell(row, role) for role in DETAILS)
        details = tuple(None if cell in BLANKS else cell for cell in cells)
        header = Header(self._cell(row, "title") or None, when, details=details)
        table = file, label, *(fold(row.at(position)) for position in self._tables)
        return _Key(game, header, file, remark, table if any(table) else None)

    def _result(self, rows: Sequence[Row]) -> Result:
        key, single = self._keys[rows[0].number], self._columns.single
        stated = {"winner" if role == "rank" else role for role in single} & {"winner", "counts"}
        origin, number = self._table.origin, rows[0].number
        result = Result(
            origin, number, key.game, key.header, key.file, key.table, frozenset(stated)
        )
        result.add_note(key.remark)
        if key.header.date and key.header.date > datetime.date.today() + _FURTHEST_AHEAD:
            message = _("{date} is more than a month ahead; is it a typo?", date=key.header.date)
            self._findings.warnings.append(result.remark(message))
        advice = _("if these are two games, add a column such as Table to tell them apart")
        advice = advice if self._columns.has_row_per_player else ""
        for row in rows:
            with self._reporting(row):
                for name, position, total in self._totals_in(row):
                    if self._is_sure(row, position, total):
                        result.add_total(name, position, total, advice)
                player = self._name_in(row, self._columns.seats[0].names) if advice else ""
                result.add_details(player, {role: row.at(n) for role, n in single.items()})
                for position in self._columns.having("notes"):
                    result.add_note(row.at(position))
        return result

    def _name_in(self, row: Row, positions: Sequence[int]) -> str:
        return " ".join(cell for n in positions if not has_sat_out(cell := row.at(n)))

    def _totals_in(self, row: Row) -> Iterator[tuple[str, int, str]]:
        """Yield each name, with the position and the text of its total. Raises InvalidInput."""
        for position, header_name, names in self._columns.seats:
            name, cell = header_name or self._name_in(row, names), row.at(position)
            if names and name not in ("", "0") and cell in BLANKS:
                raise InvalidInput(
                    _("{name} has no total; give one, or take that player out", name=quoted(name))
                )
            if has_sat_out(cell, self._options.absent) or (name in ("", "0") and cell == "0"):
                continue
            if name:
                yield name, position, cell
            elif names:
                raise InvalidInput(_("the total {found} has no player", found=quoted(cell)))
            elif found := names_and_numbers(cell):
                yield from ((name, position, total) for name, total in found)
            else:
                message = _(
                    "{found} is not understood; write it like `Ada 30, Bea 28`", found=quoted(cell)
                )
                raise InvalidInput(message)

    def _is_sure(self, row: Row, position: int, total: str) -> bool:
        """Ask about a cell that may mark sitting out, or may be no sum."""
        found, column = quoted(total), self._table.name_of(position)
        if not any(map(str.isdecimal, total)):
            message = _("{found} under {name} is no total", found=found, name=column)
            change = _("write a number for each {found}, or `absent`", found=found)
            answers = absent_answer(self._options, total)
        elif may_be_no_sum(total) and position not in self._columns.given:
            message = _(
                "{found} under {name} may be a sum, or two totals", found=found, name=column
            )
            change = _("write each total as one number")
            answers = self._columns.vouching([position])
        else:
            return True
        self._findings.ask(self._table.remark(row, message), change, answers)
        self._is_whole = False
        return False

    def _was_played(self, game: Result) -> bool:
        """Whether it is more than a list of names with zeros, as a formula leaves them."""
        if not (is_played := bool(game.file or not self._is_whole or any(game.totals.values()))):
            self._rows.without_totals.append(Row(game.row, []))
        return is_played

    def _check_tie(self, game: Result) -> None:
        """Take a tie's winner from an answer, or ask where the rules need the turn order."""
        answer = self._table.answer(Row(game.row, []), self._options)
        if answer not in (None, "keep") and answer:
            game.winners = game.winners_in("", answer)
        if (tied := game.unsettled_tie()) and not game.file:
            totals = game.totals_line
            remark = game.remark(
                _("{totals} is a tie, which the turn order settles", totals=totals)
            )
            change = _("name the winner in a column Winner")
            self._findings.ask(remark, change, row_answers(self._options, remark, *tied))

    def _check_ranks(self, groups: Sequence[Sequence[Row]]) -> None:
        position = self._columns.single.get("rank")
        if position is None or position in self._columns.given or "file" in self._columns.single:
            return
        for rows in groups if self._columns.has_row_per_player else ():
            if not grouping.ranks_agree(rows, self._columns):
                params = {"name": self._columns.shown(position), "row": rows[0].number}
                message = _("the column {name} does not follow the totals from row {row}", **params)
                self._columns.ask(message, {position: "rank"}, {position: "ignore"})

    def _check_for_swapped_dates(self) -> None:
        position = self._columns.single.get("date")
        if (
            position is None
            or position in self._columns.given
            or not self._table.tab.has_real_dates
        ):
            return
        cells = [cell for row in self._kept if is_date(cell := row.at(position))]
        if pair := self._dates.half_swapped(cells):
            message = _(
                "{typed} is text and {real} is a date, whose day and month may have been swapped",
                typed=quoted(pair[0]),
                real=quoted(pair[1]),
            )
            change = _("check each date, and type it again like 2026-06-16")
            self._columns.ask(message, {position: "date"}, change=change)
