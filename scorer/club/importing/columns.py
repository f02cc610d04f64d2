"""The last word on each column. Its header suggests a role, and its numbers check that."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from scorer.club.importing.cells import Row, is_error, letter
from scorer.club.importing.figures import Figures
from scorer.club.importing.headers import Strength, has_word, is_only, is_seat, without_role_words
from scorer.club.importing.labels import Labels, key_of
from scorer.club.importing.options import Doubt, Options, Origin
from scorer.club.importing.pairs import Pairs, pairs_in
from scorer.club.importing.tables import Table
from scorer.club.importing.values import has_sat_out, is_number
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _
from scorer.model.header import DETAILS
from scorer.parsing.pairs import names_and_numbers
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_ONE_EACH = ("date", "time", "winner", "rank", "title", "notes", "counts", "game", "file", *DETAILS)
_MOST_LEAGUE_POINTS = 10
_LONGEST_INITIALS = 2
_ENOUGH_ROWS = 3  # to tell that a column's numbers are unlike the players'


class Columns:
    """What each column of a table holds, by its position. Making one raises InvalidInput."""

    def __init__(self, table: Table, rows: Sequence[Row], labels: Labels, options: Options) -> None:
        self.roles: dict[str, int] = {}
        self.tables: list[int] = []  # which tell games apart
        self.players: dict[int, str] = {}  # each headed by a name, with that player's totals below
        self.results: list[int] = []  # with names and totals in one cell
        self.derived: list[int] = []  # such as a sum or a running total
        self.doubts: list[Doubt] = []
        self._table, self._rows, self._options = table, rows, options
        self._labels = Labels({n: it for n, it in labels.items() if any(r.at(n) for r in rows)})
        self._numbers = [position for position in self._labels if self._has_numbers(position)]
        self._figures = Figures(rows, self._numbers)
        self.pairs: Pairs = pairs_in(table.header.cells, self._labels)
        self._find_totals()
        self._find_details()
        self._check_for_games()

    @property
    def is_by_game(self) -> bool:
        """Whether a row is a whole game. If not, it is one player's total."""
        return bool(self.players or self.pairs or self.results)

    def uses(self) -> dict[int, str]:
        """Return the role of each column that is read."""
        uses = {position: role for role, position in self.roles.items()}
        uses |= dict.fromkeys(self.tables, "table") | dict.fromkeys(self.players, "player")
        uses |= dict.fromkeys(self.results, "total")
        for name, total in self.pairs:
            uses |= {name: "player", total: "total"}
        return dict(sorted(uses.items()))

    def passed_over(self) -> list[int]:
        used = {*self.uses(), *self.derived}
        return [position for position in self._labels if position not in used]

    def possible_players(self) -> list[int]:
        """Return the columns that would be players', if only they had a number."""
        others = self.passed_over() if self.players else []
        return [n for n in others if self._labels[n].role is None and self._header(n)]

    def name(self, position: int) -> str:
        if header := self._header(position):
            return quoted(header)
        lines = self._table.lines
        return Origin(is_turned=not lines).in_words([lines[position] if lines else position + 1])

    def _find_totals(self) -> None:
        if any(is_only(self._header(n), "opponent") for n in self._labels if not self._is_given(n)):
            raise _unknown_layout()  # each game may be there twice, once from each side
        if self.pairs:
            self._check_pairs()
        elif (player := self._player_column()) is not None:
            self.roles["player"] = player
            self._find_total(player)
        else:
            self._find_players()
            if len(self.players) < 2 and (results := self._result_columns()):
                self.players, self.results, self.doubts = {}, results, []
            elif len(self.players) < 2 and not self.doubts:
                self._doubt_layout()

    def _check_pairs(self) -> None:
        paired = {position for pair in self.pairs for position in pair}
        for position in self._numbers:
            if not (self._header(position) or self._is_given(position)):
                raise _unnamed(position)
        unpaired_totals = {
            n for n in self._labels.having("total") if not self._is_given(n)
        } - paired
        for position in self._labels.keys() - paired:  # or its player would be lost
            is_numbered = re.search(r"\d", header := self._header(position)) and is_seat(header)
            is_named = self._labels[position].role is None and position + 1 in unpaired_totals
            if (is_numbered or is_named) and not (
                self._is_given(position) or position in self._numbers
            ):
                raise _unknown_layout()

    def _player_column(self) -> int | None:
        """Find the column of players.

        `Name` may also name an evening, and `Player` whoever began.
        """
        labels = Labels({n: it for n, it in self._labels.items() if n not in self._numbers})
        names = labels.having("player")
        if (player := labels.surest("player")) is None:
            return None
        if len(twins := [n for n in names if labels[n].strength == labels[player].strength]) > 1:
            if self._labels.having("total") and not self._result_columns():
                raise (
                    _unknown_layout()
                    if twins[2:] or is_seat(self._header(player))
                    else self._twice(twins)
                )
            return None
        cells = {fold(row.at(player)) for row in self._rows}
        dates = {row.at(self._labels.surest("date")) for row in self._rows}
        names_headers = cells & {fold(self._header(position)) for position in self._numbers}
        has_total = set(self._labels.having("total")) & set(self._numbers)
        is_sure = has_total or self._is_given(player)
        return player if is_sure or not (names_headers or len(dates) == len(self._rows)) else None

    def _find_total(self, player: int) -> None:
        """Find the column of totals, in a sheet with a row for each player."""
        labels, figures = self._labels, self._figures
        free = [n for n in self._numbers if labels[n].role in ("total", None)]
        running = [n for n in free if any(figures.is_running(n, m, player) for m in free)]
        self.derived = [position for position in running if not self._is_given(position)]
        free = [position for position in free if position not in self.derived]
        named = [n for n in labels.having("total") if n not in self.derived]
        sums = [position for position in free if figures.parts_of(position)]
        if given := [position for position in named if self._is_given(position)]:
            if given[1:]:
                raise self._twice(given)
            self.roles["total"] = given[0]
        elif named:
            self.roles["total"] = self._choose_total(named, sums)
        elif free:
            self._doubt_total([*sums, *free], blocks=True)
        else:
            raise _unknown_layout()

    def _choose_total(self, named: Sequence[int], sums: Sequence[int]) -> int:
        """Choose among the columns headed like a total. `sums` are those that others add up to."""

        def is_large(position: int) -> bool:
            return max(self._figures.column(position), default=0) > _MOST_LEAGUE_POINTS

        def is_whole(position: int) -> bool:
            return not has_word(self._header(position), "part")

        def sureness(n: int) -> tuple[int, ...]:
            strength = self._labels[n].strength
            return strength == Strength.OWN_WORD, n in sums, is_large(n), is_whole(n), strength

        total, *others = sorted(named, key=sureness, reverse=True)
        if level := [other for other in others if sureness(other) == sureness(total)]:
            self._doubt_total([total, *level], blocks=True)
        elif wholes := [other for other in sums if total in self._figures.parts_of(other)]:
            self._doubt_total([*wholes, total], blocks=not is_whole(total))
        elif total not in sums:
            is_plain = self._labels[total].strength == Strength.OWN_WORD
            rivals = [
                other
                for other in filter(is_large, others)
                if not is_large(total) or (has_word(self._header(other), "sum") and not is_plain)
            ]
            self._doubt_total([total, *rivals] if rivals else [], blocks=False)
        return total

    def _find_players(self) -> None:
        """Find the players, in a sheet with a column for each."""
        labels = self._labels
        names = {n: self._header(n) for n in self._numbers if self._is_headed_by_a_name(n)}
        worded = [n for n in self._numbers if labels[n] == ("total", Strength.SOME_WORDS)]
        if len(names) < 2:  # as in `Anna's score`
            names |= {position: without_role_words(self._header(position)) for position in worded}
        for position, name in names.items():
            if not name:
                raise _unnamed(position)
            if twins := [n for n, other in self.players.items() if fold(other) == fold(name)]:
                raise self._twice([*twins, position])
            self.players[position] = name
        for position in self._numbers if len(self.players) > 1 else ():
            if not self._is_given(position):
                self._check_numbers(position)
        self._check_for_names()
        self._refuse_possible_initials()

    def _check_numbers(self, position: int) -> None:
        """Check the numbers of a player's column, or of one that may be that in spite of its
        header.
        """
        figures, players, header = self._figures, list(self.players), self._header(position)
        role, strength = self._labels[position]
        is_player, is_like = position in players, figures.is_like(position, players)
        is_total = role == "total" or has_word(header, "sum")
        has_many_rows = len(figures.column(position)) >= _ENOUGH_ROWS
        if is_total and figures.is_derived(position, players, is_likely=True):
            self.derived.append(position)
            self.players.pop(position, None)
        elif is_player and players[2:] and figures.is_derived(position, players, is_likely=False):
            # Of three, each is the sum or the difference of the others.
            suspect = position if players[3:] else players[-1]
            if not self._is_given(suspect):
                self._doubt_player(suspect, blocks=has_many_rows)
        elif is_player and players[2:] and has_many_rows and not is_like:
            self._doubt_player(position, blocks=False)
        elif not is_player and is_like and (is_total or strength == Strength.SOME_WORDS):
            self._doubt_player(position, blocks=has_word(header, "part"))

    def _check_for_names(self) -> None:
        """Look for a column of names: under unknown headers, a player's row looks like a game's."""
        date = self._labels.surest("date")
        dates = Counter(row.at(date) for row in self._rows)
        is_full = all(row.at(position) for row in self._rows for position in self.players)
        for position in self._labels.having(None) if is_full and len(self.players) > 1 else ():
            cells = {(row.at(date), row.at(position)) for row in self._rows if row.at(position)}
            has_figures = any(re.search(r"\d", cell) for _date, cell in cells)
            is_text = not has_figures and (date is None or len(cells) == len(self._rows))
            if is_text and len(dates) < len(self._rows) >= 2 * len(dates):
                message = _("the column {name} may name the players", name=self.name(position))
                self._doubt_role(message, position, "player", blocks=not self._table.is_usual)

    def _check_for_games(self) -> None:
        for position in self.passed_over() if "game" not in self.roles else ():
            cells = {fold(row.at(position)) for row in self._rows} - {""}
            if cells & GAMES.keys() and cells != {USUAL_GAME} and not self._is_given(position):
                message = _("the column {name} may name the games", name=self.name(position))
                self._doubt_role(message, position, "game", blocks=not self._table.is_usual)

    def _is_headed_by_a_name(self, position: int) -> bool:
        """Whether a header is someone's name, as even `Player 1` may be."""
        role, strength = self._labels[position]
        return not role or (role == "player" and strength in (Strength.ALL_WORDS, Strength.GIVEN))

    def _result_columns(self) -> list[int]:
        def holds_results(position: int) -> bool:
            cells = (row.at(position) for row in self._rows if not has_sat_out(row.at(position)))
            counts = [len(names_and_numbers(cell)) for cell in cells]
            most = max(counts, default=0)
            return most > 1 or (most == 1 and is_seat(self._header(position)))

        others = self._labels.having("date", "notes", "title", *DETAILS)
        texts = (position for position in self._labels if position not in others)
        found = [n for n in texts if not self._is_ignored(n) and holds_results(n)]
        whole = [position for position in found if not is_seat(self._header(position))]
        if whole[1:]:
            raise self._twice(whole)
        return whole or (
            found if found[1:] or (found and self._labels[found[0]].role == "player") else []
        )

    def _find_details(self) -> None:
        taken = set(self.uses())
        labels = Labels({n: label for n, label in self._labels.items() if n not in taken})
        for role in _ONE_EACH:
            if (surest := labels.surest(role)) is not None:
                twins = [n for n in labels.having(role) if labels[n] == labels[surest]]
                if twins[1:] and labels[surest].strength >= Strength.WHOLE and role not in DETAILS:
                    raise self._twice(twins)
                self.roles[role] = surest
        seats = [name for name, _total in self.pairs] + self.results
        if seats[1:] and has_word(self._header(seats[0]), "first"):
            self.roles.setdefault("winner", seats[0])
        if not self.is_by_game:
            self.tables = labels.having("table")
            if not (self.tables or self.doubts or self.roles.keys() & {"date", "game", "file"}):
                raise InvalidInput(_("no column tells the games apart; add a Date or a Table"))

    def _refuse_possible_initials(self) -> None:
        """Refuse a header that may be an initial: beside A and M, a column N may be Nina's or a
        number.
        """
        if self.players and all(len(name) <= _LONGEST_INITIALS for name in self.players.values()):
            for position in self._labels.having("table"):
                header = self._header(position)
                if (
                    header.isalpha()
                    and len(header) <= _LONGEST_INITIALS
                    and not self._is_given(position)
                ):
                    self._doubt_player(position, blocks=True)

    def _doubt_layout(self) -> None:
        """Ask whether the sheet has a row for each player, under headers that are not known."""
        texts = [n for n in self._labels.having(None, "player") if n not in self._numbers]
        if not (texts and self._numbers) or any(map(is_seat, map(self._header, texts[1:]))):
            raise _unknown_layout()
        self.players = {}
        self._doubt(_("it is not clear which column names the players"), texts, "player", True)

    def _doubt_total(self, positions: Sequence[int], blocks: bool) -> None:
        if positions:
            self._doubt(
                _("it is not clear which column has the totals"), positions, "total", blocks
            )

    def _doubt_player(self, position: int, blocks: bool) -> None:
        name = self.name(position)
        if blocks:
            message = _("the column {name} may or may not be a player", name=name)
        elif position in self.players:
            message = _("the column {name} is taken for a player, but may be none", name=name)
        else:
            message = _("the column {name} is passed over, but may be a player", name=name)
        self._doubt_role(message, position, "player", blocks)

    def _doubt_role(self, message: str, position: int, role: str, blocks: bool) -> None:
        answers = dict([*self._answers([position], role), *self._answers([position], "ignore")])
        self.doubts.append(Doubt(self._table.remark(self._table.header, message), answers, blocks))

    def _doubt(self, message: str, positions: Sequence[int], role: str, blocks: bool) -> None:
        remark = self._table.remark(self._table.header, message)
        self.doubts.append(Doubt(remark, dict(self._answers(positions, role)), blocks))

    def _answers(self, positions: Iterable[int], role: str) -> Iterator[tuple[str, Options]]:
        for key in (key_of(self._table, position) for position in positions):
            columns = {**self._options.columns, key: role}
            yield f'--column "{key}={role}"', self._options._replace(columns=columns)

    def _header(self, position: int) -> str:
        return self._table.header.at(position)

    def _is_given(self, position: int) -> bool:
        return self._labels[position].strength == Strength.GIVEN

    def _is_ignored(self, position: int) -> bool:
        return self._labels[position] == ("ignore", Strength.GIVEN)

    def _has_numbers(self, position: int) -> bool:
        """Whether a column is one of numbers.

        A stray `007` or `12 High Street` does not make it one.
        """
        role = self._labels[position].role
        cells = [cell for row in self._rows if not has_sat_out(cell := row.at(position))]
        if role in ("date", "time"):
            return False
        if role != "player" and any(is_number(cell) or is_error(cell) for cell in cells):
            return True
        if not role and any(re.fullmatch(r"\d+ ?\S*", cell) for cell in cells):  # like `35 pts`
            return True
        return 2 * sum(cell[0].isdecimal() for cell in cells) > len(cells)

    def _twice(self, positions: Sequence[int]) -> InvalidInput:
        params = {"one": self.name(positions[0]), "other": self.name(positions[1])}
        return InvalidInput(_("the columns {one} and {other} mean the same; rename one", **params))


def _unknown_layout() -> InvalidInput:
    message = _(
        "give each player a row, with the columns Player and Total; or give each game a row, "
        "with a column for each player, or with Player 1, Total 1, Player 2 and so on"
    )
    return InvalidInput(message)


def _unnamed(position: int) -> InvalidInput:
    return InvalidInput(_("column {letter} has numbers, but no name", letter=letter(position)))
