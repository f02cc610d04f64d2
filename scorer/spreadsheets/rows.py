"""A kind for each row: a result, a sum, a heading, or something to ask about."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorer.core.i18n import _
from scorer.core.text import fold, quoted
from scorer.spreadsheets.cells import Row, is_error
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.dates import is_date
from scorer.spreadsheets.figures import are_alike
from scorer.spreadsheets.headers import has_date_header, meaning_of, names_a_sum, numbers_a_game
from scorer.spreadsheets.options import Findings, Options, row_answers
from scorer.spreadsheets.roles import Roles
from scorer.spreadsheets.tables import Table, several_tables
from scorer.spreadsheets.values import has_sat_out, is_number, value_of

_ALSO_NAMES = "sum", "best", "media", "mean", "all", "tot"
_SAMPLE = 200  # rows


class Rows:
    """A table's rows, sorted by kind.

    Making one sets the sums aside, since they would hide what the columns hold. Once the columns
    are known, `sort` does the rest.
    """

    def __init__(self, table: Table, roles: Roles, options: Options, findings: Findings) -> None:
        self.results: list[Row] = []
        self.sums: list[Row] = []
        self.without_totals: list[Row] = []
        self.ignored: list[Row] = []
        self.headings: list[Row] = []  # words that stand above results
        self.starts: set[int] = set()  # the results below a blank row, a heading or a sum
        self._table, self._roles, self._options, self._findings = table, roles, options, findings
        self._date = roles.first("date")
        dated = (row.number for row in reversed(table.rows) if is_date(row.at(self._date)))
        self._last_dated = next(dated, None)
        self._set_aside([row for row in table.rows if row.cells != table.header.cells])

    def _answer(self, row: Row) -> str | None:
        return self._table.answer(row, self._options)

    def _ask(self, row: Row, message: str, change: str, *words: str) -> None:
        remark = self._table.remark(row, message)
        self._findings.ask(remark, change, row_answers(self._options, remark, *words))

    def _set_aside(self, rows: Sequence[Row]) -> None:
        for index, row in enumerate(rows):
            answer = self._answer(row)
            if answer == "end" or (not answer and self._starts_another_table(row)):
                self.ignored += rows[index:]
                return
            if answer == "ignore":
                self.ignored.append(row)
            elif not answer and self._is_a_sum(row):
                self.sums.append(row)
            elif answer or not self._is_no_game(row):
                self.results.append(row)

    def _follows_a_break(self, row: Row) -> bool:
        return bool(self.results) and self.results[-1].number + 1 < row.number

    def _is_below_last_date(self, row: Row) -> bool:
        return self._last_dated is not None and row.number > self._last_dated

    def _starts_another_table(self, row: Row) -> bool:
        """Ask about a second header, such as that of the standings below the results."""
        cells = [cell for cell in row.cells if cell]
        has_rows_below = row is not self._table.rows[-1]
        if not has_rows_below or len(cells) < 2 or re.search(r"\d", "".join(cells)):
            return False
        is_below = self._is_below_last_date(row) and self._follows_a_break(row)
        if not (has_date_header(cells) or (is_below and any(map(names_a_sum, cells[1:])))):
            return False
        self._ask_about_header(row)
        return True

    def _ask_about_header(self, row: Row) -> None:
        message = _("{found} looks like another header", found=_shown(row))
        self._ask(row, message, _("give each table a tab of its own"), "end")

    def _is_no_game(self, row: Row) -> bool:
        """Ask about a turned table's column that has figures, but neither a date nor a number."""
        heading = row.at(0) if self._table.lines else ""
        if meaning_of(heading) == "table" and not numbers_a_game(heading):
            raise several_tables()
        is_known = not heading or is_date(heading) or numbers_a_game(heading)
        if is_odd := not is_known and any(map(is_number, row.cells)):
            message = _("{found} has no date, and may be no game", found=_shown(row))
            change = _("change the header to {headers}", headers=quoted(f"{heading}=ignore"))
            self._ask(row, message, change, "ignore")
        return is_odd

    def _is_a_sum(self, row: Row) -> bool:
        """Whether a row sums up others: by its label or, if it has none, by all its figures."""
        first = next(position for position, cell in enumerate(row.cells) if cell)
        labels = [first] if not is_date(row.at(self._date)) else []
        for position in [*labels, *self._roles.having("player", "table", "game")]:
            if not names_a_sum(label := row.at(position)):
                continue
            is_a_players = self._roles[position] == "player" and fold(label) in _ALSO_NAMES
            if is_a_players and not self._follows_a_break(row):
                message = _("{found} may be a sum, or a player", found=_shown(row))
                self._ask(
                    row, message, _("write Total, or the player's full name"), "keep", "ignore"
                )
            return True
        return row is self._table.rows[-1] and self._adds_up_the_rest(row)

    def _adds_up_the_rest(self, row: Row) -> bool:
        return len(self.results) > 1 and all(
            value_of(cell) == sum(value_of(other.at(position)) or 0 for other in self.results)
            for position, cell in enumerate(row.cells)
            if cell
        )

    def sort(self, columns: Columns) -> None:
        """Keep in `results` only the rows that have totals."""
        rows, self.results = self.results, []
        left_out = {row.number for row in self.ignored}
        above, words = 0, list[Row]()
        for row in rows:
            self._unmerge(row, columns)
            if self._is_struck_out(row, columns):
                left_out.add(row.number)
            elif self._has_totals(row, columns):
                if not left_out.issuperset(range(above + 1, row.number)):
                    self.starts.add(row.number)
                self.results.append(row)
                self.headings, above, words = self.headings + words, row.number, []
            else:
                self.without_totals.append(row)
                if any(map(is_number, row.cells)) or self._player_of(row, columns):
                    left_out.add(row.number)
                elif not is_date(row.at(self._date)):
                    words.append(row)
        for row in self.headings:
            cells = [row.at(seat.total) for seat in columns.seats if seat.name and seat.total]
            if not all(has_sat_out(cell) or meaning_of(cell) for cell in cells):
                self._ask_about_header(row)  # the players may change from here on
        if "file" not in columns.single:  # scorer's own spreadsheets may have undated games
            self._check_undated(columns)

    def _unmerge(self, row: Row, columns: Columns) -> None:
        """Give a row what is merged over it. A date or a table holds for the rows below anyway."""
        for position, role in columns.uses.items() if self._table.tab.merged else ():
            shown = self._table.tab.merged.get(self._table.address(row, position))
            if not shown or role in ("date", "table"):
                continue
            is_total = any(seat.total == position for seat in columns.seats) and is_number(shown)
            if is_total and not self._answer(row):
                cell = self._table.cell_name(row, position)
                message = _("the total {found} is merged over {cell}", found=shown, cell=cell)
                self._ask(row, message, _("give each total a cell of its own"), "keep", "ignore")
            row.put(position, shown)

    def _is_struck_out(self, row: Row, columns: Columns) -> bool:
        if not (struck_out := self._table.tab.struck_out) or self._answer(row):
            return False
        used = (n for n, role in columns.uses.items() if role != "notes" and row.at(n))
        if is_struck := any(self._table.address(row, n) in struck_out for n in used):
            message = _("{found} is struck out", found=_shown(row))
            self._ask(row, message, _("delete it, or take the line away"), "keep", "ignore")
        return is_struck

    def _player_of(self, row: Row, columns: Columns) -> str:
        """Return the player that a row is about. Below a blank row, a word may be a heading."""
        name = row.at(columns.seats[0].names[0]) if columns.has_row_per_player else ""
        is_label = sum(map(bool, row.cells)) == 1 or name.endswith(":")
        return "" if is_label and self._follows_a_break(row) else name

    def _has_totals(self, row: Row, columns: Columns) -> bool:
        """Whether a row is part of a result, or should be, as one with a name and no total is."""
        totals = [row.at(seat.total) for seat in columns.seats]
        if self._player_of(row, columns):
            return not (totals[0].strip("-–—") and has_sat_out(totals[0], self._options.absent))
        has_figure = any(re.search("[1-9]", cell) or is_error(cell) for cell in totals)
        is_own = "file" in columns.single  # scorer's own spreadsheets have only real games
        return has_figure or (is_own and "0" in totals)

    def _check_undated(self, columns: Columns) -> None:
        """Ask about figures below the last date, unless they are plainly that day's next game."""
        dated = [row for row in self.results if not self._is_below_last_date(row)]
        undated = [row for row in dated if not row.at(self._date)]
        # What the rows above show to be usual here raises no doubt below them.
        has_breaks = any(row.number in self.starts for row in undated if row is not dated[0])
        for above, row in pairwise(self.results[max(len(dated) - 1, 0) :]):
            is_merged = self._table.address(row, self._date or 0) in self._table.tab.merged
            if is_merged or self._answer(row) or above.number < (self._last_dated or 0):
                continue
            is_apart = row.number in self.starts and not has_breaks
            if is_apart or not _is_like_a_game(row, dated, columns, may_be_bare=bool(undated)):
                message = _("{found} has no date, and may be no game", found=_shown(row))
                self._ask(row, message, _("give it a date, or delete it"), "keep", "end")
                del self.results[self.results.index(row) :]
                return


def _is_like_a_game(row: Row, others: Sequence[Row], columns: Columns, may_be_bare: bool) -> bool:
    """Whether an undated row's totals are like the others'. Figures alone may not be enough."""

    def totals_of(rows: Sequence[Row]) -> list[float]:
        values = (value_of(row.at(seat.total)) for row in rows for seat in columns.seats)
        return [value for value in values if value is not None]

    is_bare = all(is_number(cell) or has_sat_out(cell) for cell in row.cells)
    is_alike = are_alike(totals_of([row]), totals_of(others[:_SAMPLE]))
    return columns.has_row_per_player or (is_alike and (may_be_bare or not is_bare))


def _shown(row: Row) -> str:
    return quoted(", ".join(filter(None, row.cells)))
