"""A role for each column: from an option, or from a header that the cells bear out."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from scorer.core.parsing.dates import parse_time
from scorer.spreadsheets.cells import is_error
from scorer.spreadsheets.dates import is_date
from scorer.spreadsheets.headers import meaning_of, names_a_sum
from scorer.spreadsheets.tables import Table
from scorer.spreadsheets.values import BLANKS, is_number, rank_of

_SAMPLE = 50  # cells
_SHARED_ROLES = "player", "total", "table", "notes", "ignore"  # which several columns may have
# For a header's meaning: what some of its cells must be, and what the column is otherwise.
_CHECKS: dict[str | None, tuple[Callable[[str], object], str | None]] = {
    "date": (is_date, "table"),  # `Day` above `Fri`, or above 1 and 2
    "time": (parse_time, "detail"),  # `Time` above minutes
    "rank": (rank_of, None),  # `Place` above a pub
    "total": (lambda cell: re.search(r"\d", cell) or is_error(cell), None),  # `Result` above `Won`
    "player": (lambda cell: not (is_number(cell) or cell in BLANKS), None),  # `Player 1` above 25
}


class Roles(dict[int, str | None]):
    """The role or other meaning of each column that has any cells, by its position."""

    def __init__(self, table: Table, options: Mapping[str, str]) -> None:
        self._table = table
        used = sorted({n for row in table.rows for n, cell in enumerate(row.cells) if cell})
        super().__init__({position: self._by_header(position) for position in used})
        said = {n: role for key, role in options.items() for n in table.positions_of(key)}
        self.given = {n: role for n, role in {**table.given, **said}.items() if n in self}
        displaced = set(self.given.values()).difference(_SHARED_ROLES)
        self.update(dict.fromkeys([*self.having(*displaced), *self._beside(used)], "ignore"))
        self.update(self.given)
        if not self.having("date"):  # only dates look like dates, whatever their header
            spare = (n for n in self.having(None, "detail", "table", "sum") if n not in self.given)
            self.update(dict.fromkeys(islice(filter(self._holds_dates, spare), 1), "date"))

    def having(self, *roles: str | None) -> list[int]:
        return [position for position, role in self.items() if role in roles]

    def first(self, role: str) -> int | None:
        return next(iter(self.having(role)), None)

    def _sample(self, position: int) -> list[str]:
        cells = (row.at(position) for row in self._table.rows)
        header = self._table.header.at(position)
        results = (cell for cell in cells if cell and cell != header and not names_a_sum(cell))
        return list(islice(results, _SAMPLE))

    def _by_header(self, position: int) -> str | None:
        header = self._table.header.at(position)
        if (meaning := meaning_of(header)) not in _CHECKS or header.lower() == "date":
            return meaning
        fits, otherwise = _CHECKS[meaning]
        cells = self._sample(position)
        return meaning if not cells or any(map(fits, cells)) else otherwise

    def _holds_dates(self, position: int) -> bool:
        cells = self._sample(position)
        return 2 * sum(is_date(cell) and not cell.isdecimal() for cell in cells) > len(cells)

    def _beside(self, used: Sequence[int]) -> Sequence[int]:
        """Return the columns of any standings beside the results, beyond an empty column."""
        for index, position in enumerate(used[2:], 2):
            if used[index - 1] == position - 1 or self._table.header.at(position - 1):
                continue
            left, right = [self[n] for n in used[:index]], [self[n] for n in used[index:]]
            has_results = sum(role in (None, "player", "total") for role in left) > 1
            if has_results and None not in right[1:] and {"sum", "total"} & set(right[1:]):
                names = [cell for row in self._table.rows if (cell := row.at(position))]
                is_a_list = right[0] == "rank" or not any(map(is_number, names))
                return used[index:] if is_a_list and len(set(names)) == len(names) else ()
        return ()
