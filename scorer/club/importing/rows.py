"""Which of a sheet's rows belong to which game. Where one game ends is never guessed."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from scorer.club.importing.cells import Row, Tab
from scorer.club.importing.columns import Columns, columns_of, is_sum
from scorer.club.importing.result import Remark, Result
from scorer.club.importing.values import SAT_OUT, AmbiguousDate, day_comes_first, when_of
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _
from scorer.model.game import AnyGame
from scorer.model.header import Header
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_GAME_NAMES = Words(GAMES)


class Results:
    """All that the tabs hold. With any `errors`, the `games` are not whole."""

    def __init__(self, tabs: Sequence[Tab], given: AnyGame | None, day_first: bool | None) -> None:
        self.games: list[Result] = []
        self.errors: list[Remark] = []
        self.passed_over: list[str] = []  # columns
        self.warnings: list[Remark] = []
        self._given, self._day_first, self._has_ambiguous_date = given, day_first, False
        for tab in tabs:
            if tab.header:
                self._read_tab(tab, tab.header)

    def _read_tab(self, tab: Tab, header: Row) -> None:
        try:
            columns = columns_of(header.cells, [row.cells for row in tab.rows])
        except InvalidInput as error:
            self.errors.append(Remark(tab.name, header.number, str(error)))
            return
        self.passed_over += columns.passed_over
        reader, errors_before = (
            _TabReader(tab, columns, self._given, self._day_first),
            len(self.errors),
        )
        for row in tab.rows:
            if reader.is_sum(row):
                self.warnings.append(Remark(tab.name, row.number, _("this sum is passed over")))
            elif row.cells != header.cells:
                self._add_row(reader, tab.name, row)
        games = list(reader.games.values())
        self.games += games
        # A game that has lost a row to an error would only seem too small.
        if len(self.errors) == errors_before:
            self._complete(games)
        if not columns.groups:
            self._warn_of_gaps(tab, games)

    def _add_row(self, reader: "_TabReader", tab: str, row: Row) -> None:
        try:
            reader.add(row)
        except InvalidInput as error:
            is_ambiguous = isinstance(error, AmbiguousDate)
            if not (is_ambiguous and self._has_ambiguous_date):
                self.errors.append(Remark(tab, row.number, str(error)))
            self._has_ambiguous_date |= is_ambiguous

    def _complete(self, games: Iterable[Result]) -> None:
        for result in games:
            try:
                result.complete()
            except InvalidInput as error:
                self.errors.append(result.remark(str(error)))

    def _warn_of_gaps(self, tab: Tab, games: Iterable[Result]) -> None:
        """An empty row may or may not end a game, unless every other row is empty."""
        filled = {row.number for row in tab.rows}
        for result in games:
            could_end_a_game = result.rows[1:-2]  # with two players above, and two below
            gaps = [number + 1 for number in could_end_a_game if number + 1 not in filled]
            if gaps and result.row + 1 in filled:
                message = _(
                    "the rows above and below are one game; if not, add a column such as Table"
                )
                self.warnings.append(Remark(tab.name, gaps[0], message))


class _TabReader:
    """Sorts one tab's rows into games."""

    def __init__(
        self, tab: Tab, columns: Columns, given: AnyGame | None, day_first: bool | None
    ) -> None:
        self.games: dict[Hashable, Result] = {}
        self._tab, self._columns, self._when_of = tab, columns, cache(when_of)
        self._day_first = day_comes_first(self._column("date")) if day_first is None else day_first
        self._usual_game = _game_of(tab, given)
        # Below the name of another game, a blank may mean "the same" or "the usual one".
        named = set(map(_GAME_NAMES.get, set(self._column("game"))))
        self._needs_game = not given and bool(named - {None, self._usual_game.name})

    def is_sum(self, row: Row) -> bool:
        return any(is_sum(_cell(row, self._columns.roles.get(role))) for role in ("date", "player"))

    def add(self, row: Row) -> None:
        """Raises InvalidInput."""
        cells = {role: _cell(row, position) for role, position in self._columns.roles.items()}
        result = self._result_for(row, cells)
        for position, name in self._columns.players.items():
            if (cell := _cell(row, position)) not in SAT_OUT:
                result.add_total(name, cell)
        if not self._columns.players:
            _add_player(result, cells.get("player", ""), cells.get("total", ""))
        result.add_details(row.number, cells)

    def _column(self, role: str) -> list[str]:
        return [_cell(row, self._columns.roles.get(role)) for row in self._tab.rows]

    def _result_for(self, row: Row, cells: dict[str, str]) -> Result:
        date, file, when = cells.get("date"), cells.get("file", ""), None
        if date:
            when = self._when_of(date, cells.get("time", ""), self._day_first)
        elif not file:
            raise InvalidInput(_("this row has no date; give every row its own"))
        header = Header(cells.get("title") or None, when)
        game, number = self._game_and_number(cells.get("game", ""))
        groups = [fold(_cell(row, position)) for position in self._columns.groups]
        key = row.number if self._columns.players else (game, header, file, number, *groups)
        return self.games.setdefault(key, Result(self._tab.name, row.number, game, header, file))

    def _game_and_number(self, cell: str) -> tuple[AnyGame, str]:
        """The Game column names the game, or else numbers an evening's games."""
        if name := _GAME_NAMES.get(cell):
            return GAMES[name], ""
        if self._needs_game and not cell:
            raise InvalidInput(_("this row names no game; fill it in, or add --game"))
        if len(cell) > 1 and not any(map(str.isdigit, cell)):
            message = _("scorer does not know the game {name}; delete its rows", name=quoted(cell))
            raise InvalidInput(message)
        return self._usual_game, fold(cell)


def _game_of(tab: Tab, given: AnyGame | None) -> AnyGame:
    """Where no column says: the tab's own name, or else the option, or else the title."""
    by_name, by_title = (
        [game for game in GAMES.values() if game.name in fold(text)]
        for text in (tab.name, tab.title)
    )
    if len(by_name) == 1:
        return by_name[0]
    return given or (by_title[0] if len(by_title) == 1 else GAMES[USUAL_GAME])


def _cell(row: Row, position: int | None) -> str:
    return row.cells[position] if position is not None and position < len(row.cells) else ""


def _add_player(result: Result, player: str, total: str) -> None:
    if not fold(player):
        raise InvalidInput(_("this row has no player"))
    if total in SAT_OUT:
        message = _("{name} has no total; give one, or delete the row", name=quoted(player))
        raise InvalidInput(message)
    advice = _("if these are two games, add a column such as Table to tell them apart")
    result.add_total(player, total, advice)
