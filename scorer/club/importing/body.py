"""Which rows hold results of a known game. A cell that is written once is filled in below."""

import re
from collections import Counter
from itertools import pairwise

from scorer.club.importing.cells import Row, is_error
from scorer.club.importing.dates import is_date
from scorer.club.importing.game_names import game_nearly_named, games_named, may_name_another_game
from scorer.club.importing.headers import ROLES, has_date_header, has_word, is_only
from scorer.club.importing.labels import Labels
from scorer.club.importing.options import Remarks
from scorer.club.importing.tables import Table
from scorer.club.importing.values import has_sat_out, is_number, value_of
from scorer.i18n import _
from scorer.model.header import DETAILS
from scorer.text import fold, quoted

_NO_TOTALS = ("date", "time", "table", "game", "title", "notes", "counts", "ignore", *DETAILS)
_LAST_ROWS = 5  # that may be sums with no label


class Body:
    """A table's rows, sorted by kind.

    `rows` has those with results, and other lists have the rest.
    """

    def __init__(self, table: Table, labels: Labels, remarks: Remarks) -> None:
        self.rows: list[Row] = []
        self.footers: list[Row] = []
        self.without_totals: list[Row] = []
        self.below_results: list[Row] = []
        self.other_games: Counter[str] = Counter()
        self.dated: set[int] = set()  # the rows for which a date is written, in or just above them
        self.filled = {row.number for row in table.rows}
        self._table, self._labels, self._remarks = table, labels, remarks
        self._date, self._player = labels.surest("date"), labels.surest("player")
        self._has_row_per_player = len(labels.having("player")) == 1
        dated = (row.number for row in reversed(table.rows) if is_date(row.at(self._date)))
        self._last_dated = next(dated, None)
        rows = [row for row in table.rows if row.cells != table.header.cells]  # headers may repeat
        self._sort_rows(rows)
        self._fill_in_rows(rows)
        self._check_headings()
        self._leave_out_other_games(labels.surest("game"))

    def _sort_rows(self, rows: list[Row]) -> None:
        """Put each row into its list.

        The results end at a footer or a remark below the last date.
        """
        is_past_the_end = False
        for row in rows:
            if self._is_footer(row) or self._adds_up_the_rest(row):
                self.footers.append(row)
                is_past_the_end = self._is_below_last_date(row)
            elif is_past_the_end and sum(map(bool, row.cells)) > 1:
                self.below_results.append(row)
            elif self._has_no_totals(row):
                self.without_totals.append(row)
                is_past_the_end |= self._is_below_last_date(row) and self._follows_gap(row)
            else:
                self.rows.append(row)
        for row in (row for row in self.footers if is_date(row.at(self._date))):
            message = _(
                "{found} is taken for a sum, and not for a player",
                found=quoted(row.at(self._player)),
            )
            self._remarks.warnings.append(self._table.remark(row, message))
        for row in self.below_results[:1]:
            message = _("from here on, nothing has a date, so it is left out")
            self._remarks.warnings.append(self._table.remark(row, message))

    def _is_below_last_date(self, row: Row) -> bool:
        return self._last_dated is not None and row.number > self._last_dated

    def _follows_gap(self, row: Row) -> bool:
        return row.number - 1 not in self.filled and row is not self._table.rows[0]

    def _is_footer(self, row: Row) -> bool:
        """Whether a row sums up the table.

        Someone may be called Best, so a word alone is not enough.
        """
        date, player = row.at(self._date), row.at(self._player)
        if is_only(player, "sum", "total") and has_word(player, "sum"):
            return not is_date(date) or bool(ROLES.meaning_of(player)) or fold(player) == "sum"
        first = next(position for position, cell in enumerate(row.cells) if cell)
        is_free_text = self._labels[first].role in ("title", "notes", "player", "winner", *DETAILS)
        label = date or ("" if is_free_text else row.cells[first])
        return has_word(label, "sum") and not is_date(label)

    def _adds_up_the_rest(self, row: Row) -> bool:
        if not (
            self._is_below_last_date(row)
            and self.rows[1:]
            and row in self._table.rows[-_LAST_ROWS:]
        ):
            return False
        return _is_only_numbers(row) and all(
            value_of(cell) == sum(value_of(other.at(position)) or 0 for other in self.rows)
            for position, cell in enumerate(row.cells)
            if cell
        )

    def _has_no_totals(self, row: Row) -> bool:
        """Whether a row is a heading, a remark, or an evening that was cancelled."""
        if any(is_error(cell) or re.search(r"\d", cell) for cell in self._where_totals_go(row)):
            return False
        return not row.at(self._player) or (self._follows_gap(row) and not row.at(self._date))

    def _where_totals_go(self, row: Row) -> list[str]:
        cells = ((n, cell) for n, cell in enumerate(row.cells) if not has_sat_out(cell))
        return [cell for position, cell in cells if self._labels[position].role not in _NO_TOTALS]

    def _fill_in_rows(self, rows: list[Row]) -> None:
        """Fill in blank cells from the row above, if that is a result or a date."""
        results = {row.number for row in self.rows}
        # Bare numbers at the end may be a footer, unless the sheet leaves out dates elsewhere.
        omits_dates = any(
            not (row.at(self._date) or self._is_below_last_date(row)) for row in self.rows
        )
        self.dated = {row.number for row in self.rows if row.at(self._date)}
        for above, row in pairwise(rows):
            is_under_date = above.number not in results and is_date(above.at(self._date))
            if row.number not in results or not (is_under_date or above.number in results):
                continue
            self.dated |= {row.number} if is_under_date else set()
            may_be_footer = (
                self._is_below_last_date(row) and _is_only_numbers(row) and not omits_dates
            )
            if self._has_row_per_player or not (self._follows_gap(row) or may_be_footer):
                self._fill_in(row, above)

    def _fill_in(self, row: Row, above: Row) -> None:
        labels, date = self._labels, row.at(self._date)
        if labels.having("file") or (date and date != above.at(self._date)):
            return  # scorer's own sheets have undated games
        tables = labels.having("table")
        is_same_game = self._has_row_per_player and not (date or any(map(row.at, tables)))
        roles = ("date", "table", *(("time", "title", "game") if is_same_game else ()))
        for position in labels.having(*roles):
            if not row.at(position):
                row.put(position, above.at(position))

    def _check_headings(self) -> None:
        """Report a row of words above results, as it may change what those are."""
        last = self.rows[-1].number if self.rows else 0
        for row in self.without_totals:
            if row.number > last or is_date(row.at(self._date)):
                continue
            found = quoted(text := " ".join(filter(None, row.cells)))
            if has_date_header(row.cells) or self._where_totals_go(row)[1:]:
                message = _("this looks like another header; give each table a tab of its own")
                self._remarks.errors.append(self._table.remark(row, message))
            elif games_named(text):
                message = _("{found} names a game; add a column Game, and fill it in", found=found)
                self._remarks.errors.append(self._table.remark(row, message))
            elif may_name_another_game(text):
                message = _("{found} is passed over, but may name another game", found=found)
                self._remarks.warnings.append(self._table.remark(row, message))

    def _leave_out_other_games(self, position: int | None) -> None:
        """Leave out the rows of other board games.

        `Game 2` only numbers a game. So do `A` and `Friday 1`, unless a cell names one.
        """
        cells = {row.at(position) for row in self.rows} - {""}
        unknown = {cell for cell in cells if not (games_named(cell) or game_nearly_named(cell))}
        others = {
            cell for cell in unknown if not (is_number(cell) or is_only(cell, "game", "table"))
        }
        if unknown == cells:
            others = {cell for cell in others if len(cell) > 1 and not re.search(r"\d", cell)}
        self.other_games.update(row.at(position) for row in self.rows if row.at(position) in others)
        self.rows = [row for row in self.rows if row.at(position) not in others]


def _is_only_numbers(row: Row) -> bool:
    return all(is_number(cell) or has_sat_out(cell) for cell in row.cells)
