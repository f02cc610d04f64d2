"""Which of a sheet's rows belong to which game. Where one game ends is never guessed."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from statistics import median

from scorer.club.importing.cells import Row, Tab
from scorer.club.importing.columns import Columns, columns_of, is_sum
from scorer.club.importing.result import Remark, Result
from scorer.club.importing.values import SAT_OUT, AmbiguousDate, day_comes_first, when_of
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _, either
from scorer.model.game import AnyGame
from scorer.model.header import Header
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_GAME_NAMES = Words(GAMES)
_NOBODY = (*SAT_OUT, "0", "n/a")  # what fills an empty seat's two cells
_ENOUGH_GAMES = 4  # to tell what is usual in a sheet
_UNLIKELY_FACTOR = 5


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
        reader = _TabReader(tab, columns, self._given, self._day_first)
        errors_before = len(self.errors)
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
            self._doubt_totals(games)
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

    def _doubt_totals(self, games: Sequence[Result]) -> None:
        """Refuse places, and warn of a total that is far above the sheet's others."""
        if len(games) < _ENOUGH_GAMES:
            return
        if all(max(game.totals.values(), default=0) <= len(game.totals) for game in games):
            message = _("these numbers look like places, and scorer needs each player's total")
            self.errors.append(games[0].remark(message))
            return
        usual = median(total for game in games for total in game.totals.values())
        for game in games:
            for name, total in game.totals.items():
                if usual > 0 and total > _UNLIKELY_FACTOR * usual:
                    message = _(
                        "{name} has {total}, far more than the others; is it a typo?",
                        name=name,
                        total=total,
                    )
                    self.warnings.append(game.remark(message))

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
        self._filled_groups: set[tuple[str | None, int]] = set()  # each a date and a column
        # Below the name of another game, a blank may mean "the same" or "the usual one".
        named = set(map(_GAME_NAMES.get, set(self._column("game"))))
        self._is_blank_game_ambiguous = not given and bool(named - {None, self._usual_game.name})

    def is_sum(self, row: Row) -> bool:
        return any(is_sum(_cell(row, self._columns.roles.get(role))) for role in ("date", "player"))

    def add(self, row: Row) -> None:
        """Raises InvalidInput."""
        cells = {role: _cell(row, position) for role, position in self._columns.roles.items()}
        result = self._result_for(row, cells)
        for position, name in self._columns.players.items():
            if (cell := _cell(row, position)) not in SAT_OUT:
                result.add_total(name, cell)
        for name_at, total_at in self._columns.pairs:
            name, total = _cell(row, name_at), _cell(row, total_at)
            if fold(name) not in _NOBODY:
                _add_named_total(result, name, total)
            elif fold(total) not in _NOBODY:
                raise InvalidInput(_("the total {found} has no player", found=quoted(total)))
        if not self._columns.is_by_game:
            name, total = cells.get("player", ""), cells.get("total", "")
            advice = _("if these are two games, add a column such as Table to tell them apart")
            _add_named_total(result, name, total, advice)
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
        groups = self._groups_of(row, date)
        key = row.number if self._columns.is_by_game else (game, header, file, number, *groups)
        return self.games.setdefault(key, Result(self._tab.name, row.number, game, header, file))

    def _groups_of(self, row: Row, date: str | None) -> Iterator[str]:
        for position, column in self._columns.groups.items():
            if cell := fold(_cell(row, position)):
                self._filled_groups.add((date, position))
            elif (date, position) in self._filled_groups:  # so the blank may mean "the same"
                message = _(
                    "this row has no {column}; give every row its own", column=quoted(column)
                )
                raise InvalidInput(message)
            yield cell

    def _game_and_number(self, cell: str) -> tuple[AnyGame, str]:
        """The Game column names the game, or else numbers an evening's games."""
        if name := _GAME_NAMES.get(cell):
            return GAMES[name], ""
        if self._is_blank_game_ambiguous and not cell:
            raise InvalidInput(_("this row names no game; fill it in, or add --game"))
        if len(cell) > 1 and not any(map(str.isdigit, cell)):
            message = _(
                "scorer does not know the game {name}; write {choices}, or delete its rows",
                name=quoted(cell),
                choices=either(game.title for game in GAMES.values()),
            )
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


def _add_named_total(result: Result, player: str, total: str, advice: str = "") -> None:
    """Where the name has a cell of its own, and either cell may be blank."""
    if not fold(player):
        raise InvalidInput(_("this row has no player"))
    if total in SAT_OUT:
        message = _("{name} has no total; give one, or take that player out", name=quoted(player))
        raise InvalidInput(message)
    result.add_total(player, total, advice)
