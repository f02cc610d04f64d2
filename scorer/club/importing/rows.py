"""From a table's rows to its games."""

import datetime
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from statistics import median_low
from typing import NamedTuple

from scorer.club.identity import FromRow
from scorer.club.importing.body import Body
from scorer.club.importing.cells import NO_VALUE, Row, is_error
from scorer.club.importing.columns import Columns
from scorer.club.importing.dates import AmbiguousDate, Dates
from scorer.club.importing.game_names import game_nearly_named, games_named
from scorer.club.importing.grouping import Grouping
from scorer.club.importing.headers import is_only, label_of
from scorer.club.importing.labels import key_of
from scorer.club.importing.options import Doubt, Options, Remarks
from scorer.club.importing.result import Result
from scorer.club.importing.tables import Table
from scorer.club.importing.values import BLANKS, has_sat_out, may_be_no_sum
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _, listed
from scorer.model.game import Game
from scorer.model.header import DETAILS, Header
from scorer.parsing import messages
from scorer.parsing.pairs import names_and_numbers
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_ENOUGH_GAMES = 4  # to tell what is usual in a sheet
_UNLIKELY_FACTOR = 5
_MOST_WORDS_IN_TOTAL = 2  # as in `twenty five`
_FURTHEST_AHEAD = datetime.timedelta(days=31)


class _Key(NamedTuple):
    """What the rows of one game share."""

    game: Game
    header: Header
    file: str
    remark: str  # behind the date
    labels: Hashable


class GamesReader:
    """Reads one table, and adds what there is to say of it to `remarks`."""

    def __init__(
        self, table: Table, body: Body, columns: Columns, options: Options, remarks: Remarks
    ) -> None:
        self._table, self._body, self._columns = table, body, columns
        self._options, self._remarks = options, remarks
        self._used = list(columns.uses())
        stated = {"winner" if role == "rank" else role for role in columns.roles}
        self._stated = frozenset(stated & {"winner", "counts"})
        titles = table.origin.tab, table.title, table.header.at(columns.roles.get("date"))
        self._dates = Dates(self._column("date"), titles, options.day_first)
        self._usual_game = _game_of(table, options.game)
        # Below the name of another game, a blank may mean "the same" or "the usual one".
        named = {name for cell in set(self._column("game")) for name in games_named(cell)}
        is_mixed = bool(named - {self._usual_game.name} or body.other_games)
        self._is_blank_game_unsure = is_mixed and not options.game
        self._told: set[str] = set()
        self._faults = 0

    def read(self) -> list[Result]:
        by_key: dict[_Key, list[Row]] = defaultdict(list)
        for row in self._body.rows:
            with self._reporting(row):
                self._refuse_error_cells(row)
                by_key[self._key_of(row)].append(row)
        games = [
            self._result(key, own) for key, rows in by_key.items() for own in self._split(key, rows)
        ]
        if not self._faults:  # a game that has lost a row to an error would only seem too small
            for game in games:
                with self._reporting(Row(game.row, [])):
                    game.complete()
            self._doubt_totals(games)
        self._doubt_guests()
        return sorted(games, key=lambda game: game.row)

    @contextmanager
    def _reporting(self, row: Row) -> Iterator[None]:
        try:
            yield
        except AmbiguousDate as error:
            orders = {"--day-first": True, "--month-first": False}
            answers = {name: self._options._replace(day_first=it) for name, it in orders.items()}
            if not any(doubt.answers.keys() == orders.keys() for doubt in self._remarks.doubts):
                self._remarks.doubts.append(
                    Doubt(self._table.remark(row, str(error)), answers, True)
                )
            self._faults += 1
        except InvalidInput as error:
            self._remarks.errors.append(self._table.remark(row, str(error)))
            self._faults += 1

    def _warn(self, row: Row, message: str, once_for: str = "") -> None:
        if once_for not in self._told:
            self._remarks.warnings.append(self._table.remark(row, message))
        self._told |= {once_for} - {""}

    def _column(self, role: str) -> list[str]:
        return [self._cell(row, role) for row in self._body.rows]

    def _cell(self, row: Row, role: str) -> str:
        return row.at(self._columns.roles.get(role))

    def _refuse_error_cells(self, row: Row) -> None:
        for position in self._used:
            if (found := row.at(position)) == NO_VALUE:
                message = _(
                    "the formula in {cell} has no value yet; open the file in a spreadsheet,"
                    " and save it",
                    cell=self._table.cell_name(row, position),
                )
                raise InvalidInput(message)
            if found and is_error(found):
                cell = self._table.cell_name(row, position)
                raise InvalidInput(
                    _("the cell {cell} shows {error}; correct it", cell=cell, error=found)
                )

    def _key_of(self, row: Row) -> _Key:
        date, file, when, remark = self._cell(row, "date"), self._cell(row, "file"), None, ""
        if date:
            when, remark = self._dates.read(date, self._cell(row, "time"))
            if when.date > datetime.date.today() + _FURTHEST_AHEAD:
                message = _("{date} is more than a month ahead; is it a typo?", date=when.date)
                self._warn(row, message, once_for=date)
        elif "date" in self._columns.roles and not file:
            raise InvalidInput(_("this row has no date; give every row its own"))
        game, label = self._game_and_label(row)
        tables = (fold(row.at(position)) for position in self._columns.tables)
        labels = row.number if self._columns.is_by_game else (label, *tables)
        return _Key(game, Header(self._cell(row, "title") or None, when), file, remark, labels)

    def _game_and_label(self, row: Row) -> tuple[Game, str]:
        """Return a row's game and label.

        The Game column names the game, or numbers an evening's games.
        """
        if len(named := games_named(cell := self._cell(row, "game"))) == 1:
            return GAMES[named[0]], "".join(re.findall(r"\d", cell))
        if near := cell and game_nearly_named(cell):
            raise InvalidInput(messages.near_miss(quoted(cell), GAMES[near].title))
        if self._is_blank_game_unsure and not cell:
            raise InvalidInput(_("this row names no game; fill it in, or add --game"))
        if re.search(r"[^\W\d]{3}", cell) and not (
            is_only(cell, "game", "table") or self._options.game
        ):
            message = _(
                "{found} is taken for a game of {game}, but may name another game",
                found=quoted(cell),
                game=self._usual_game.title,
            )
            self._warn(row, message, once_for=re.sub(r"\d", "", cell))
        return self._usual_game, fold(cell)

    def _split(self, key: _Key, rows: list[Row]) -> list[list[Row]]:
        if self._columns.is_by_game:
            return [rows]
        grouping = Grouping(self._columns, self._body.dated)
        games = grouping.games_in(rows, key.game.players)
        for game in (game for game in games if len(game) in key.game.players):
            if not grouping.ranks_agree(game):
                self._warn(game[0], _("this game's ranks do not follow its totals"))
            if not self._columns.tables:
                self._warn_of_gap([row.number for row in game])
        return games

    def _warn_of_gap(self, numbers: list[int]) -> None:
        """Warn of an empty row that may or may not end a game, unless every other row is empty."""
        could_end_a_game = numbers[1:-2]  # with two players above, and two below
        gaps = [number + 1 for number in could_end_a_game if number + 1 not in self._body.filled]
        if gaps and numbers[0] + 1 in self._body.filled:
            message = _("the rows above and below are one game; if not, add a column such as Table")
            self._warn(Row(gaps[0], []), message)

    def _result(self, key: _Key, rows: list[Row]) -> Result:
        header = key.header._replace(details=tuple(self._detail(role, rows) for role in DETAILS))
        table = (
            key.file,
            self._game_and_label(rows[0])[1],
            *(
                rows[0].at(n)
                for n, cell in enumerate(self._table.header.cells)
                if label_of(cell).role == "table"
            ),
        )
        from_row = FromRow(table if any(table) else None, self._stated)
        result = Result(self._table.origin, rows[0].number, key.game, header, key.file, from_row)
        result.add_note(key.remark)
        advice = _("if these are two games, add a column such as Table to tell them apart")
        for row in rows:
            with self._reporting(row):
                for name, total in self._totals_in(row):
                    result.add_total(name, total, "" if self._columns.is_by_game else advice)
                    if may_be_no_sum(total):
                        message = _(
                            "{found} was read as the total {total}; is it meant as a sum?",
                            found=quoted(total),
                            total=result.totals[name],
                        )
                        self._warn(row, message)
                result.add_details({r: row.at(n) for r, n in self._columns.roles.items()})
        return result

    def _detail(self, role: str, rows: list[Row]) -> str | None:
        """Return a game's value, such as its location. Rows that disagree may be two games."""
        header = self._table.header
        as_tables = (n for n in self._columns.tables if label_of(header.at(n)).role == role)
        if (position := self._columns.roles.get(role, next(as_tables, None))) is None:
            return None
        cells = {fold(cell): cell for row in rows if (cell := row.at(position)) not in BLANKS}
        if len(cells) > 1:
            message = _(
                "these rows are read as one game, though they have {values}; "
                "if they are not, add --column {option}",
                values=listed(map(quoted, cells.values())),
                option=quoted(f"{key_of(self._table, position)}=table"),
            )
            self._warn(rows[0], message)
        return ", ".join(cells.values()) or None

    def _totals_in(self, row: Row) -> Iterator[tuple[str, str]]:
        """Yield each name with its total. Raises InvalidInput."""
        columns = self._columns
        for position, name in columns.players.items():
            if (cell := row.at(position)) == "0":
                message = _(
                    "{name} has a total of 0; if that means sitting out, leave such cells empty",
                    name=name,
                )
                self._warn(row, message, once_for="0")
            if cell in ("x", "X"):  # which may also mark someone who played
                message = _(
                    "{found} is taken to mean that {name} sat out", found=quoted(cell), name=name
                )
                self._warn(row, message, once_for="x")
            elif not has_sat_out(cell):
                yield name, cell
        for cell in (row.at(n) for n in columns.results if not has_sat_out(row.at(n))):
            if not (found := names_and_numbers(cell)):
                message = _(
                    "{found} is not understood; write it like `Ada 30, Bea 28`", found=quoted(cell)
                )
                raise InvalidInput(message)
            yield from found
        for name, total in ((row.at(name), row.at(total)) for name, total in columns.pairs):
            if not _is_nobody(name):
                yield _checked(name, total)
            elif not _is_nobody(total):
                raise InvalidInput(_("the total {found} has no player", found=quoted(total)))
        if not columns.is_by_game:
            yield _checked(self._cell(row, "player"), self._cell(row, "total"))

    def _doubt_guests(self) -> None:
        """Warn where all of a guest's totals may be mistyped, so that the column has no number."""
        players = set(map(fold, self._columns.players.values()))
        for position in self._columns.possible_players():
            rows = [row for row in self._body.rows if not has_sat_out(row.at(position))]
            cells = [fold(row.at(position)) for row in rows]
            are_short = all(len(cell.split()) <= _MOST_WORDS_IN_TOTAL for cell in cells)
            is_lone_word = len(cells) == 1 and cells[0] not in players
            if rows and are_short and (is_lone_word or all(re.search(r"\d", c) for c in cells)):
                message = _(
                    "{found} under {name} is passed over; if it is a player's total, "
                    "write it in figures",
                    found=quoted(rows[0].at(position)),
                    name=self._columns.name(position),
                )
                self._warn(rows[0], message)

    def _doubt_totals(self, games: list[Result]) -> None:
        """Refuse places, and warn of totals that are far from the sheet's others."""
        if self._faults or not games:
            return
        has_enough = len(games) >= _ENOUGH_GAMES
        if has_enough and all(max(g.totals.values(), default=0) <= len(g.totals) for g in games):
            message = _("these numbers look like places, and scorer needs each player's total")
            self._remarks.errors.append(games[0].remark(message))
            return
        usual = median_low(total for game in games for total in game.totals.values())
        for game in games:
            if has_enough and _UNLIKELY_FACTOR * max(game.totals.values(), default=0) < usual:
                message = _("these totals are far below the others; is this a game?")
                self._remarks.warnings.append(game.remark(message))
            for name, total in game.totals.items():
                is_far_above = has_enough and total > _UNLIKELY_FACTOR * usual
                if usual > 0 and (is_far_above or _has_a_digit_too_many(total, usual)):
                    message = _(
                        "{name} has {total}, far more than the others; is it a typo?",
                        name=name,
                        total=total,
                    )
                    self._remarks.warnings.append(game.remark(message))


def _game_of(table: Table, given: Game | None) -> Game:
    """Return the game for rows that name none: by the tab's name, the option, or else the title."""
    by_name, by_title = games_named(table.origin.tab), games_named(table.title)
    if len(by_name) == 1:
        return GAMES[by_name[0]]
    return given or GAMES[by_title[0] if len(by_title) == 1 else USUAL_GAME]


def _has_a_digit_too_many(total: int, usual: int) -> bool:
    """Whether it looks like 119 among totals of 25, which stands out even in a single game."""
    return total >= 100 and total > 3 * usual


def _is_nobody(cell: str) -> bool:
    """Whether two cells only fill an empty seat."""
    return has_sat_out(cell) or cell == "0"


def _checked(player: str, total: str) -> tuple[str, str]:
    """Return a name and its total. Where the name has a cell of its own, either may be blank."""
    if not fold(player):
        raise InvalidInput(_("this row has no player"))
    if has_sat_out(total):
        message = _("{name} has no total; give one, or take that player out", name=quoted(player))
        raise InvalidInput(message)
    return player, total
