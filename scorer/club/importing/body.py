"""Which rows hold results of a known game. A cell that is written once is filled in below."""

import re
from collections import Counter
from collections.abc import Callable
from statistics import fmean

from scorer.club.importing.cells import Row, is_error
from scorer.club.importing.dates import is_date
from scorer.club.importing.headers import has_word, is_only
from scorer.club.importing.labels import Labels
from scorer.club.importing.tables import Table
from scorer.club.importing.values import is_number, value_of
from scorer.games import GAMES
from scorer.text import clipped, fold, near_matches

_NO_TOTALS = ("date", "time", "table", "game", "title", "notes", "counts", "ignore")
_FIGURES: tuple[Callable[[list[float]], float], ...] = (sum, max, fmean, len)
_LAST_ROWS = 5  # that may be sums with no label
_LIKE_A_GAME = 0.75


class Body:
    """`rows` are those with results. Each other row is in one of the lists beside it."""

    def __init__(self, table: Table, labels: Labels) -> None:
        self.rows: list[Row] = []
        self.footers: list[int] = []
        self.without_totals: list[int] = []
        self.below_results: list[int] = []
        self.other_games: Counter[str] = Counter()
        self.dated: set[int] = set()  # the rows that start a date, as it is written there
        self.filled = {row.number for row in table.rows}
        self._table, self._labels = table, labels
        self._date, self._player = labels.surest("date"), labels.surest("player")
        self._has_row_per_player = len(labels.having("player")) == 1
        self._sort_rows()
        self._leave_out_other_games(labels.surest("game"))

    def _sort_rows(self) -> None:
        rows, above, number = self._table.rows, None, self._table.header.number
        dated = (row.number for row in reversed(rows) if is_date(row.at(self._date)))
        last_dated, is_past_the_end = next(dated, None), False
        for row in rows:
            follows_gap, number = row.number > number + 1, row.number
            is_late = last_dated is not None and row.number > last_dated
            if row.cells == self._table.header.cells:
                continue
            if self._is_footer(row) or (is_late and self._sums_up_the_rest(row)):
                self.footers.append(row.number)
                above, is_past_the_end = None, is_late
            elif is_past_the_end and sum(map(bool, row.cells)) > 1:
                self.below_results.append(row.number)
            elif self._has_no_totals(row, follows_gap):
                self.without_totals.append(row.number)
                above = row if is_date(row.at(self._date)) else None
                is_past_the_end |= is_late and follows_gap
            else:
                if row.at(self._date) or (above and above.number in self.without_totals[-1:]):
                    self.dated.add(row.number)
                if above and (self._has_row_per_player or not follows_gap):
                    self._fill_in(row, above)
                self.rows.append(above := row)

    def _is_footer(self, row: Row) -> bool:
        if is_only(player := row.at(self._player), "sum", "total") and has_word(player, "sum"):
            return True
        position = next(position for position, cell in enumerate(row.cells) if cell)
        label = row.at(self._date) or ("" if position == self._player else row.cells[position])
        is_text = self._labels[position].role in ("title", "notes") and not row.at(self._date)
        return has_word(label, "sum") and not (is_date(label) or is_text)

    def _sums_up_the_rest(self, row: Row) -> bool:
        if len(self.rows) < 2 or row not in self._table.rows[-_LAST_ROWS:]:
            return False
        figures = {n: value_of(cell) for n, cell in enumerate(row.cells) if is_number(cell)}
        above = {n: [v for r in self.rows if (v := value_of(r.at(n))) is not None] for n in figures}
        return len(figures) > 1 and any(
            all(
                own and value is not None and abs(value - figure(own)) <= 0.5
                for value, own in zip(figures.values(), above.values(), strict=True)
            )
            for figure in _FIGURES
        )

    def _has_no_totals(self, row: Row, follows_gap: bool) -> bool:
        """Such as a heading, a remark or an evening that was cancelled."""
        cells = [c for n, c in enumerate(row.cells) if c and self._labels[n].role not in _NO_TOTALS]
        if any(is_error(cell) or re.search(r"\d", cell) for cell in cells):
            return False
        return not row.at(self._player) or (follows_gap and not row.at(self._date))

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

    def _leave_out_other_games(self, position: int | None) -> None:
        """Where no cell names a known game, short labels and those with a figure number games."""
        cells = {row.at(position) for row in self.rows} - {""}
        others = {cell for cell in cells if not (games_named(cell) or game_nearly_named(cell))}
        if others == cells:
            others = {cell for cell in cells if len(cell) > 1 and not re.search(r"\d", cell)}
        self.other_games.update(row.at(position) for row in self.rows if row.at(position) in others)
        self.rows = [row for row in self.rows if row.at(position) not in others]


def games_named(text: str) -> list[str]:
    """The known games that a text names, as `Lungarno + Luminara` does."""
    return [name for name in GAMES if name in fold(text)]


def game_nearly_named(text: str) -> str | None:
    words = re.findall(r"\w+", clipped(text))
    near = (
        name
        for word in ("".join(words), *words)
        for name in near_matches(word, (*GAMES,), _LIKE_A_GAME)
    )
    return next(near, None)
