"""Where a table has its players and their totals. Each of the five layouts comes down to seats."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.pairs import names_and_numbers
from scorer.core.problems import InvalidInput
from scorer.spreadsheets.cells import Row, is_error
from scorer.spreadsheets.headers import is_seat, meaning_of, meanings_in, name_in
from scorer.spreadsheets.roles import Roles
from scorer.spreadsheets.tables import Table
from scorer.spreadsheets.values import has_sat_out, is_number


class Seat(NamedTuple):
    """A column of totals, and whose they are. With no name, its cells say, like `Ada 25`."""

    total: int
    name: str = ""  # if the column is one player's
    names: Sequence[int] = ()  # or else the columns that make the name


class Layout:
    """Finds a table's seats. Making one raises InvalidInput."""

    def __init__(
        self, table: Table, rows: Sequence[Row], roles: Roles, absent: Sequence[str]
    ) -> None:
        self._header, self._roles = table.header.at, roles
        self.cells = {
            n: [cell for row in rows if not has_sat_out(cell := row.at(n), absent)] for n in roles
        }
        self.numbers = [position for position in roles if self._holds_numbers(position)]
        self.names = [n for n in roles.having("player") if not self._is_a_players(n)]
        totals = roles.having("total")
        if not (totals or roles.having("part")):
            totals = roles.having("florins")
        self.totals = [n for n in totals if n in self.numbers or n in roles.given] or totals
        self.seats = self._pairs() or self._one_for_each_row() or self._columns()

    @property
    def has_row_per_player(self) -> bool:
        return len(self.seats) == 1 and bool(self.seats[0].names)

    def _holds_numbers(self, position: int) -> bool:
        cells = self.cells[position]
        return 2 * sum(is_number(cell) or is_error(cell) for cell in cells) >= len(cells) > 0

    def _is_a_players(self, position: int) -> bool:
        """Whether `--column X=player` says that X is a player, and not that it lists them."""
        roles, given = self._roles, self._roles.given
        has_figures = any(cell[0].isdecimal() for cell in self.cells[position])
        others = [n for n in self.numbers if n != position and roles[n] in (None, "player")]
        has_totals = any(given.get(n) == "total" for n in self.numbers)
        return position in given and has_figures and bool(others) and not has_totals

    def _pairs(self) -> list[Seat]:
        """Pair columns like `Player 1, Score 1` or `Winner, Score, 2nd, Score`."""
        roles = self._roles
        places = [n for n in roles if n not in roles.given and n not in self.numbers]
        before_a_total = [n for n in places if is_seat(self._header(n)) and n + 1 in self.totals]
        names = sorted({*self.names, *before_a_total, *roles.having("seat", "first")})
        if len(names) < 2 or len(self.totals) < 2:
            return []
        totals = self.totals
        if len(totals) > len(names):  # the others are asked about
            totals = [n for n in totals if n - 1 in names or re.search(r"\d", self._header(n))]
        return self._paired(names, totals)

    def _paired(self, names: Sequence[int], totals: Sequence[int]) -> list[Seat]:
        """Pair columns by the numbers in their headers or, if those repeat, in their order."""
        by_number = [{_number_in(self._header(n)): n for n in it} for it in (names, totals)]
        if len(names) != len(totals):
            raise unknown_layout()
        if len(by_number[0]) < len(names) or len(by_number[1]) < len(names):
            return [Seat(total, names=[n]) for n, total in zip(names, totals, strict=True)]
        if by_number[0].keys() != by_number[1].keys():
            raise unknown_layout()
        return [Seat(by_number[1][key], names=[n]) for key, n in sorted(by_number[0].items())]

    def _one_for_each_row(self) -> list[Seat]:
        if not (self.names and self.totals) or any(map(self._holds_results, self.totals)):
            return []
        self.totals = [n for n in self.totals if n in self._roles.given] or self.totals
        if self.names[1:] and not self._roles.given.keys() & self.names:
            raise unknown_layout()
        return [Seat(self.totals[0], names=[*self.names, *self._roles.having("surname")])]

    def _columns(self) -> list[Seat]:
        """Return a seat for each column that is one player's, or has names and totals."""
        roles, results = self._roles, self._result_columns()
        said = [n for n in roles.having("player") if n not in self.names]
        if self.names and not (results or said):
            return []
        unknown = (n for n in self.numbers if not roles[n] and self._header(n))
        players = [Seat(n, self._header(n)) for n in sorted({*said, *unknown})]
        plain = [it for it in players if it.total in said or "total" not in meanings_in(it.name)]
        if plain[1:]:  # beside two names, `Anna's score` may be a running total
            return plain + [
                Seat(n) for n in self.totals if n in roles.given and n not in self.numbers
            ]
        return list(map(Seat, results)) or [it._replace(name=name_in(it.name)) for it in players]

    def _result_columns(self) -> list[int]:
        """Return the columns whose cells are like `Ada 25, Bea 19`, or are each a seat's."""
        roles = self._roles
        texts = [n for n in roles.having("total", None) if n not in self.numbers]
        seats = [n for n in roles if is_seat(self._header(n)) and n not in roles.given]
        by_seat = [n for n in seats if self._holds_results(n, least=1)]
        return by_seat if by_seat[1:] else sorted(filter(self._holds_results, {*texts, *seats}))

    def _holds_results(self, position: int, least: int = 2) -> bool:
        is_header_unknown = meaning_of(self._header(position)) is None
        counts = [len(names_and_numbers(cell)) for cell in self.cells[position]]
        return max(counts, default=0) >= least and not (is_header_unknown and 0 in counts)


def unknown_layout() -> InvalidInput:
    """Return the error for a table in which no players and totals are found."""
    message = _(
        "give each player a row, with the columns Player and Total; or give each game a row, "
        "with a column for each player, or with Player 1, Total 1, Player 2 and so on"
    )
    return InvalidInput(message)


def _number_in(text: str) -> int:
    """Return a seat's number, which a `Winner` has none of."""
    return int("".join(re.findall("[0-9]", text))[:4] or 1)
