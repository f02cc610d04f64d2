"""Which tabs of a workbook are read."""

from collections.abc import Iterator, Sequence

from scorer.core.i18n import _
from scorer.core.text import fold, quoted
from scorer.spreadsheets.cells import Tab
from scorer.spreadsheets.game_names import games_named, may_name_another_game
from scorer.spreadsheets.headers import given_in, meaning_of
from scorer.spreadsheets.options import Findings, Options, Origin, Remark
from scorer.spreadsheets.result import Result
from scorer.spreadsheets.roles import Roles
from scorer.spreadsheets.tables import Table, table_in


class Tabs:
    """Chooses the tabs, and asks about any that may not be meant to count."""

    def __init__(self, tabs: Sequence[Tab], options: Options, findings: Findings) -> None:
        self._options, self._findings = options, findings
        self._only = set(map(fold, options.only_tabs))
        named = (tab for tab in tabs if not self._only or fold(tab.name) in self._only)
        wanted = (tab for tab in named if given_in(tab.name)[1] != "ignore")
        self._tables = [table for tab in wanted if (table := table_in(tab))]
        self._seen: dict[object, str] = {}  # the tab that each game was first in

    def chosen(self) -> Iterator[Table]:
        roles = [Roles(table, self._options.columns) for table in self._tables]
        has_dates = [bool(one.having("date")) for one in roles]
        tables = [
            (table, is_dated)
            for table, one, is_dated in zip(self._tables, roles, has_dates, strict=True)
            if self._only or is_dated or not (roles[1:] and _is_standings(table, one))
        ]
        for table, is_dated in tables:
            doubt = self._doubt(table, is_dated or not any(has_dates), has_rivals=len(tables) > 1)
            if self._is_wanted(table, doubt):
                yield table

    def is_a_copy(self, table: Table, games: Sequence[Result]) -> bool:
        """Whether a tab is left out, or asked about, for repeating a game of an earlier one."""
        keys = [(game.header.when, game.table, frozenset(game.totals.items())) for game in games]
        seats = [(when, number, frozenset(dict(totals))) for when, number, totals in keys if when]
        same = [self._seen[key] for key in keys if key in self._seen]
        changed = [self._seen[key] for key in seats if key in self._seen]
        is_like = same or 2 * len(changed) > len(games)
        doubt = (
            _("this tab may be a copy of {name}", name=quoted((same + changed)[0]))
            if is_like
            else ""
        )
        if not self._is_wanted(table, doubt):
            return True
        self._seen |= dict.fromkeys([*keys, *seats], table.origin.tab)
        return False

    def _doubt(self, table: Table, is_dated: bool, has_rivals: bool) -> str:
        if table.tab.is_hidden:
            return _("this tab is hidden")
        if has_rivals and may_name_another_game(table.origin.tab):
            return _("this tab may be another game's")
        if not (is_dated or games_named(table.origin.tab)):
            return _("this tab has no dates, and may hold no results")
        return ""

    def _is_wanted(self, table: Table, doubt: str) -> bool:
        name, answers = table.origin.tab, self._options.tab_answers
        if name in answers or self._only or not doubt:
            return answers.get(name, True)
        choices = {
            words: self._options._replace(tab_answers={**answers, name: is_read})
            for words, is_read in ((_("Read it"), True), (_("Leave it out"), False))
        }
        self._findings.ask(
            Remark(Origin(name), 0, doubt),
            _("show it and call it by the game's name, or add `=ignore` to its name"),
            choices,
            _("--tab with the name of each tab to read"),
        )
        return False


def _is_standings(table: Table, roles: Roles) -> bool:
    """Whether a tab with no dates sums up the players, or only lists them."""
    headers = [meaning_of(cell) for cell in table.header.cells]
    has_figures = any(cell.isdecimal() for row in table.rows for cell in row.cells)
    is_named_so = meaning_of(table.origin.tab) in ("sum", "detail", "rank")
    return (
        is_named_so or not has_figures or ("sum" in headers and not roles.having("table", "game"))
    )
