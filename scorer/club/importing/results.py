"""From a sheet's rows to the results of games. Where one game ends is never guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from scorer.club.importing.cells import Row, Tab
from scorer.club.importing.columns import Columns, columns_of, is_sum
from scorer.club.importing.values import SAT_OUT, AmbiguousDate, day_comes_first, total_of, when_of
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _
from scorer.model.game import AnyGame
from scorer.model.header import Header
from scorer.parsing.players import check_players
from scorer.parsing.reader import parse_yes_or_no
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_GAME_NAMES = Words(GAMES)
_SHARED_WIN = Words(
    ["tie"], vocabulary={"tie": "draw, shared, pareggio, pari, Gleichstand, unentschieden"}
)
_MARKS = {
    "1": "yes",
    "x": "yes",
    "vero": "yes",
    "wahr": "yes",
    "0": "no",
    "falso": "no",
    "falsch": "no",
}


class Remark(NamedTuple):
    """An error or a warning."""

    tab: str
    row: int
    message: str


@dataclass
class Result:
    tab: str
    row: int  # its first
    game: AnyGame
    header: Header
    file: str  # that scorer once scored it from, if the sheet says so
    totals: dict[str, int] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)  # as far as the sheet names any
    ranked_first: list[str] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    named_winners: str = ""  # a cell that may name players whose rows are still to come
    notes: list[str] = field(default_factory=list)


class Results:
    """All that the tabs hold. With any `errors`, the `games` are not whole."""

    def __init__(self, tabs: Sequence[Tab], given: AnyGame | None, day_first: bool | None) -> None:
        self.games: list[Result] = []
        self.errors: list[Remark] = []
        self.passed_over: list[str] = []  # columns
        self.warnings: list[Remark] = []
        self._given, self._has_ambiguous_date = given, False
        self._when_of = cache(when_of)
        for tab in tabs:
            if tab.header:
                try:
                    columns = columns_of(tab.header.cells, [row.cells for row in tab.rows])
                except InvalidInput as error:
                    self.errors.append(Remark(tab.name, tab.header.number, str(error)))
                else:
                    self.passed_over += columns.passed_over
                    self._read_tab(tab, columns, day_first)

    def _read_tab(self, tab: Tab, columns: Columns, day_first: bool | None) -> None:
        if day_first is None:
            day_first = day_comes_first(_cell(row, columns.roles.get("date")) for row in tab.rows)
        games: dict[object, Result] = {}
        errors_before, usual = len(self.errors), _game_of(tab, self._given)
        for row in (row for row in tab.rows if tab.header and row.cells != tab.header.cells):
            cells = {role: _cell(row, position) for role, position in columns.roles.items()}
            if is_sum(cells.get("date", "")) or is_sum(cells.get("player", "")):
                self.warnings.append(Remark(tab.name, row.number, _("this sum is passed over")))
                continue
            try:
                header = self._header(cells, day_first)
                game = _game_in(cells.get("game", "")) or usual
                result = Result(tab.name, row.number, game, header, cells.get("file", ""))
                groups = [fold(_cell(row, position)) for position in columns.groups]
                key = result.game, result.header[:2], result.file, cells.get("game"), *groups
                result = games.setdefault(row.number if columns.players else key, result)
                _add_row(result, row, cells, columns)
            except InvalidInput as error:
                is_ambiguous = isinstance(error, AmbiguousDate)
                if not (is_ambiguous and self._has_ambiguous_date):
                    self.errors.append(Remark(tab.name, row.number, str(error)))
                self._has_ambiguous_date |= is_ambiguous
        self.games += games.values()
        # A game that has lost a row to an error would only seem too small.
        for result in games.values() if len(self.errors) == errors_before else ():
            try:
                _complete(result)
            except InvalidInput as error:
                self.errors.append(Remark(tab.name, result.row, str(error)))

        filled = {row.number for row in tab.rows}
        for result in games.values():
            # An empty row may or may not end a game.
            if gap := next((n for n in result.rows[1:-2] if n + 1 not in filled), None):
                message = _(
                    "the rows above and below are one game; if not, add a column such as Table"
                )
                if not columns.groups and result.rows[0] + 1 in filled:
                    self.warnings.append(Remark(tab.name, gap + 1, message))

    def _header(self, cells: dict[str, str], day_first: bool | None) -> Header:
        when = None
        if date := cells.get("date"):
            when = self._when_of(date, cells.get("time", ""), day_first)
        elif not cells.get("file"):
            raise InvalidInput(_("this row has no date; give every row its own"))
        counts = _is_marked(cells["counts"], "counts") if cells.get("counts") else True
        return Header(cells.get("title") or None, when, counts)


def _game_of(tab: Tab, given: AnyGame | None) -> AnyGame:
    """Where no column says: the tab's own name, or else the option, or else the title."""
    by_name, by_title = (
        [g for g in GAMES.values() if g.name in fold(text)] for text in (tab.name, tab.title)
    )
    if len(by_name) == 1:
        return by_name[0]
    return given or (by_title[0] if len(by_title) == 1 else GAMES[USUAL_GAME])


def _game_in(cell: str) -> AnyGame | None:
    """The column may also number an evening's games."""
    if name := _GAME_NAMES.get(cell):
        return GAMES[name]
    if len(cell) > 1 and not any(map(str.isdigit, cell)):
        raise InvalidInput(
            _("scorer does not know the game {name}; delete its rows", name=quoted(cell))
        )
    return None


def _cell(row: Row, position: int | None) -> str:
    return row.cells[position] if position is not None and position < len(row.cells) else ""


def _is_marked(cell: str, column: str) -> bool:
    return parse_yes_or_no(_MARKS.get(fold(cell), cell), column)


def _add_row(result: Result, row: Row, cells: dict[str, str], columns: Columns) -> None:
    player, winner = cells.get("player", ""), cells.get("winner", "")
    if columns.players:
        for position, name in columns.players.items():
            if (cell := _cell(row, position)) not in SAT_OUT:
                _add_player(result, name, cell, "")
    elif not fold(player):
        raise InvalidInput(_("this row has no player"))
    elif cells.get("total", "") in SAT_OUT:
        raise InvalidInput(
            _("{name} has no total; give one, or delete the row", name=quoted(player))
        )
    else:
        advice = _("if these are two games, add a column such as Table to tell them apart")
        _add_player(result, player, cells.get("total", ""), advice)
    result.rows.append(row.number)
    result.ranked_first += [player] if re.fullmatch(r"1\D*", cells.get("rank", "")) else []
    if winner:
        try:
            result.winners += [player] if _is_marked(winner, "winner") else []
        except InvalidInput:  # so it is a name, or several
            result.named_winners = winner
    if (note := cells.get("notes")) and note not in result.notes:
        result.notes.append(note)


def _complete(result: Result) -> None:
    if len(result.totals) < (least := result.game.players[0]):
        raise InvalidInput(_("this game has fewer than {least} players with a total", least=least))
    if (cell := result.named_winners) not in SAT_OUT and not _SHARED_WIN.get(cell):
        result.winners = [name for name in result.totals if fold(name) in _names_in(cell)]
        if not result.winners:
            raise InvalidInput(
                _("the winner {name} is none of this game's players", name=quoted(cell))
            )


def _names_in(cell: str) -> set[str]:
    parts = re.split(r"[,;/&+]| (?:and|e|und) ", cell)
    return {fold(cell), *map(fold, parts)}


def _add_player(result: Result, name: str, cell: str, advice: str) -> None:
    total, most = total_of(cell), result.game.players[-1]
    check_players([name], range(2))
    params = {"name": quoted(name), "row": result.row, "most": most}
    if fold(name) in map(fold, result.totals):
        cause = _("{name} is twice in the game that starts on row {row}", **params)
    elif len(result.totals) == most:
        cause = _("the game that starts on row {row} has more than {most} players", **params)
    else:
        result.totals[name] = total
        return
    raise InvalidInput("; ".join(filter(None, (cause, advice))))
