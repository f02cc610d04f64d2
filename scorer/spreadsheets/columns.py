"""Asks about each column that may be more, or less, than it seems."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from scorer.core.i18n import _, either, listed
from scorer.core.model.header import DETAILS
from scorer.core.parsing.numbers import number_in
from scorer.core.parsing.pairs import names_and_numbers
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.spreadsheets import figures
from scorer.spreadsheets.cells import Row, is_error
from scorer.spreadsheets.dates import is_date
from scorer.spreadsheets.game_names import games_named
from scorer.spreadsheets.headers import (
    is_first_place,
    is_seat,
    meaning_of,
    meanings_in,
    role_in_words,
)
from scorer.spreadsheets.layout import Layout, unknown_layout
from scorer.spreadsheets.options import Answers, Findings, Options
from scorer.spreadsheets.roles import Roles
from scorer.spreadsheets.tables import Table, several_tables
from scorer.spreadsheets.values import is_tick, value_of

_ONE_EACH = ("date", "time", "winner", "rank", "title", "counts", "game", "file", *DETAILS)
_MAY_BE_TOTALS = None, "florins", "part", "sum", "total"
_ROWS_LOOKED_AT = 500


class Columns:
    """What each column of a table is used for. Making one raises InvalidInput."""

    def __init__(
        self, table: Table, rows: Sequence[Row], roles: Roles, options: Options, findings: Findings
    ) -> None:
        self._table, self._roles, self.options, self.findings = table, roles, options, findings
        self._rows = rows = [row for row in rows if sum(map(bool, row.cells)) > 1]  # no headings
        self._layout = layout = Layout(table, rows, roles, options.absent)
        self.seats, self.has_row_per_player = layout.seats, layout.has_row_per_player
        self.given = roles.given.keys()
        self.asked: set[int] = set()
        self._players = [seat.total for seat in self.seats if seat.name]
        self._check_layout()
        self._check_players()
        self.seats = [seat for seat in self.seats if seat.total not in self.asked]
        self.uses = {seat.total: "player" if seat.name else "total" for seat in self.seats}
        self.uses |= {position: "player" for seat in self.seats for position in seat.names}
        self._check_the_rest()
        self.single = {role: n for role in _ONE_EACH if (n := self._only(role)) is not None}
        self._use_the_rest()
        self.passed_over = [position for position in self._free() if layout.cells[position]]

    def _use_the_rest(self) -> None:
        """Add to `uses` the columns that say more of a game than who had what total."""
        self.uses |= dict.fromkeys(filter(self._groups_rows, self._free("table")), "table")
        self.uses |= dict.fromkeys(self._free("notes"), "notes")
        self.uses |= {position: role for role, position in self.single.items()}
        first = next((seat.names[0] if seat.names else seat.total for seat in self.seats), 0)
        if self.seats[1:] and is_first_place(self._table.header.at(first)):
            self.single.setdefault("winner", first)
        tells_games_apart = {"date", "table", "game", "file"} & set(self.uses.values())
        if self.has_row_per_player and not (tells_games_apart or self.asked):
            raise InvalidInput(_("no column tells the games apart; add a Date or a Table"))

    def having(self, *roles: str) -> list[int]:
        """Return the columns that are used in any of these roles."""
        return [position for position, role in self.uses.items() if role in roles]

    def ask(self, message: str, *answers: Mapping[int, str], change: str = "") -> None:
        """Ask about some columns. Each answer gives them roles."""
        change = change or _("change the header to {headers}", headers=self.as_headers(*answers))
        options = {key: it for roles in answers for key, it in self._answer(roles).items()}
        self.findings.ask(self._table.remark(self._table.header, message), change, options)

    def as_headers(self, *answers: Mapping[int, str]) -> str:
        """Say how headers give the same roles as options do."""
        header = self._table.header
        return either(
            listed(
                quoted(f"{header.at(n) or self._table.key_of(n)}={role}")
                for n, role in roles.items()
            )
            for roles in answers
        )

    def vouching(self, positions: Iterable[int]) -> Answers:
        """Return the answer that some columns are what they seem."""
        return self._answer({position: self.uses[position] for position in positions})

    def _answer(self, roles: Mapping[int, str]) -> Answers:
        named = {self._table.key_of(position): role for position, role in roles.items()}
        typed = " ".join(f'--column "{key}={role}"' for key, role in named.items())
        return {typed: self.options._replace(columns={**self.options.columns, **named})}

    def shown(self, position: int) -> str:
        """Return a column's header with a cell or two, like `"Fee" (30, 28)`."""
        cells = list(dict.fromkeys(self._layout.cells[position][:_ROWS_LOOKED_AT]))[:2]
        return f"{self._table.name_of(position)} ({', '.join(map(quoted, cells))})"

    def _ask_role(self, position: int, *roles: str) -> None:
        self.asked.add(position)
        if (
            roles == ("player",)
            and "total" in meanings_in(self._table.header.at(position))
            and not self._roles[position]
        ):
            change = _(
                "give each player a column under their name, or change the header to {headers}",
                headers=self.as_headers({position: "ignore"}),
            )
            message = _("the column {name} may change the results", name=self.shown(position))
            self.ask(message, {position: "ignore"}, change=change)
            return
        if roles == ("player",) and not self.has_row_per_player:
            message = _("the column {name} may or may not be a player", name=self.shown(position))
        else:
            message = _("the column {name} may change the results", name=self.shown(position))
        self.ask(message, *({position: role} for role in (*roles, "ignore")))

    def _ask_which(self, role: str, positions: Sequence[int]) -> None:
        self.asked.update(positions)
        names = either(map(self.shown, positions))
        self.ask(
            _(
                "it is not clear which column is the {role}: {names}",
                role=role_in_words(role),
                names=names,
            ),
            *({position: role} for position in positions),
        )

    def _free(self, *roles: str | None) -> list[int]:
        """Return the columns that are neither used nor asked about, with any of these roles."""
        positions = self._roles.having(*roles) if roles else self._roles
        return [n for n in positions if n not in self.uses and n not in self.asked]

    def _groups_rows(self, position: int) -> bool:
        """Whether a column such as `No.` may number games, and does not number players' rows."""
        cells = self._layout.cells[position]
        return not self.has_row_per_player or len(set(cells)) < len(self._rows)

    def _only(self, role: str) -> int | None:
        positions = self._free(role)
        if len({re.sub(r"[\d ]", "", self._table.header.at(n)) for n in positions}) < len(
            positions
        ):
            raise unknown_layout()  # two games stand side by side
        if positions[1:]:
            self._ask_which(role, positions)
        return next(iter(positions), None)

    def _check_layout(self) -> None:
        layout, roles = self._layout, self._roles
        if self.has_row_per_player and layout.totals[1:]:
            self._ask_which("total", layout.totals)
        elif self.seats and len(self._players) != 1:
            return
        elif not (numbers := [n for n in layout.numbers if roles[n] in _MAY_BE_TOTALS]):
            raise unknown_layout()
        elif len(layout.names) == 1 or self.given & layout.names:
            self.seats, self._players = [], []
            if roles.having("part") and not roles.having(None):
                names = listed(map(self.shown, numbers))
                message = _("{names} are only parts of a total", names=names)
                self.asked.update(numbers)
                self.ask(message, *({n: "total"} for n in numbers), change=_("add a column Total"))
            else:
                self._ask_which("total", numbers)
        elif texts := [n for n in roles.having(None) if n not in layout.numbers]:
            self.seats, self._players = [], []
            self._ask_which("player", texts)
            self.asked.update(numbers)
        elif not any(map(self._may_be_a_name, layout.numbers)):
            raise unknown_layout()

    def _figures(self, positions: Sequence[int]) -> figures.Figures:
        """Return each row's figures in some columns, but for those that may mark sitting out."""
        absent = self.options.absent
        return [
            {n: it for n in positions if row.at(n) not in absent and (it := value_of(row.at(n)))}
            for row in self._rows[:_ROWS_LOOKED_AT]
        ]

    def _check_players(self) -> None:
        """With a column for each player, ask about figures that are unlike a player's."""
        players = self._players
        for name, count in Counter(fold(seat.name) for seat in self.seats if seat.name).items():
            if count > 1:
                raise InvalidInput(
                    _("two columns are called {name}; rename one", name=quoted(name))
                )
        if players and self._table.parts_players(players, self._roles.keys()):
            raise several_tables()
        for position in players if players[2:] else ():
            if position not in self.given and self._is_unlike_a_player(position):
                self._ask_role(position, "player")
        for position in self._layout.numbers if players else ():
            if position not in (*players, *self.given) and self._may_be_a_player(position):
                self._ask_role(position, "player")

    def _is_unlike_a_player(self, position: int) -> bool:
        games = self._figures(self._players)
        own = figures.column(games, position)
        # Of several players, those to its left may be all that a sum or a mean is of.
        leftwards = self._figures([other for other in self._players if other <= position])
        is_worked_out = any(figures.is_worked_out(it, position) for it in (games, leftwards))
        is_numbering = len(own) == len(set(own)) > 2 and figures.counts_up(own)
        return is_worked_out or is_numbering or not self._is_like_the_players(position)

    def _may_be_a_player(self, position: int) -> bool:
        """Whether a known header stands above figures like the players', which are no sum."""
        if not (self._may_be_a_name(position) and self._is_like_the_players(position)):
            return False
        games = self._figures([*self._players, position])
        is_called_a_sum = self._roles[position] in ("sum", "total")
        return not (is_called_a_sum and figures.is_worked_out(games, position, is_expected=True))

    def _is_like_the_players(self, position: int) -> bool:
        games = self._figures([*self._players, position])
        others = [value for game in games for n, value in game.items() if n != position]
        own = figures.column(games, position)
        return figures.are_alike(own, others) if own and others else position in self._players

    def _may_be_a_name(self, position: int) -> bool:
        """Whether a known header may be someone's name, as `Fee` may, or say more than it seems."""
        header = self._table.header.at(position)
        if figures.counts_up(figures.column(self._figures([position]), position)):
            return False
        is_one_word = header.isalpha() and meaning_of(header) not in (None, "duration")
        return is_one_word or self._roles[position] in ("total", "florins", "part")

    def _check_the_rest(self) -> None:
        """Ask about each unknown column that could change a result."""
        names = {fold(seat.name) for seat in self.seats}
        for position in (position for seat in self.seats for position in seat.names):
            names.update(map(fold, self._layout.cells[position]))
        has_pairs = bool(self.seats[1:] and self.seats[0].names)
        for total in self._free(None, "total") if has_pairs else ():
            if total in self._layout.numbers and self._roles.get(total - 1, "") is None:
                self.asked |= (pair := {total - 1: "player", total: "total"}).keys()
                message = _("the column {name} may change the results", name=self.shown(total))
                self.ask(message, pair, dict.fromkeys(pair, "ignore"))
        for position in self._free(None, "player", "seat", "first") if self.seats else ():
            if roles := self._possible_roles(position, names):
                self._ask_role(position, *roles)

    def _possible_roles(self, position: int, names: set[str]) -> Sequence[str]:
        """Return what an unknown column may be. It may be nothing, if it cannot change a result."""
        cells, header = set(self._layout.cells[position]), self._table.header.at(position)
        is_full = len(self._layout.cells[position]) == len(self._rows)
        if any(map(games_named, cells)):
            return ["game"]
        if names & set(map(fold, cells)):
            return ["winner"]
        if cells and all(map(is_tick, cells)):
            return ["counts", "winner"] if self.has_row_per_player else ["counts"]
        if any(map(_has_figures, cells)):
            if self.has_row_per_player:
                return ["total", "table"]
            return ["total"] if any(map(names_and_numbers, cells)) else ["player"]
        if self.has_row_per_player and is_full:
            return ["table", "player"]
        is_nameless_seat = is_seat(header) and not self._players and cells
        return ["player"] if is_nameless_seat or (is_full and self._may_be_parts()) else []

    def _may_be_parts(self) -> bool:
        """Whether the rows may be players', and the "players" parts of their totals."""
        dates = {row.at(self._roles.first("date")) for row in self._rows}
        is_full = all(len(self._layout.cells[n]) == len(self._rows) for n in self._players)
        return bool(self._players) and is_full and 2 * len(dates - {""}) <= len(self._rows) > 1


def _has_figures(cell: str) -> bool:
    has_number = re.search(r"\d", cell) or any(number_in(word) for word in cell.split()[-1:])
    return is_error(cell) or bool(has_number and (cell.isdecimal() or not is_date(cell)))
