"""Reads a whole sheet: chooses its tabs, reads each, and gives an account of every cell."""

from collections.abc import Callable, Sequence

from scorer.club.importing import account
from scorer.club.importing.body import Body
from scorer.club.importing.cells import Tab
from scorer.club.importing.columns import Columns
from scorer.club.importing.formats import read_tabs
from scorer.club.importing.game_names import games_named, may_name_another_game
from scorer.club.importing.headers import label_of
from scorer.club.importing.labels import given_columns, labels_of
from scorer.club.importing.options import Doubt, Options, Origin, Remark, Remarks
from scorer.club.importing.result import Result
from scorer.club.importing.rows import GamesReader
from scorer.club.importing.tables import Table, table_in
from scorer.games import GAMES
from scorer.i18n import _, either, listed
from scorer.problems import FatalProblem, InvalidInput
from scorer.text import fold, quoted


class Sheet:
    """A file's cells, which may be read again once a doubt is settled."""

    def __init__(self, load: Callable[[], bytes], encoding: str | None = None) -> None:
        self._tabs: list[Tab] = []
        self._refusal: Remark | None = None
        try:
            self._tabs = read_tabs(load(), encoding)
        except FatalProblem as error:
            self._refusal = Remark(Origin(), error.problem.line or 1, str(error))
        except InvalidInput as error:
            self._refusal = Remark(Origin(), 0, str(error))

    def read(self, options: Options) -> "Reading":
        reading = Reading(self._tabs, options)
        if self._refusal:
            reading.remarks.errors = [self._refusal]
        return reading


class Reading:
    """What a sheet holds. With errors, or a doubt that blocks, the `games` are not whole."""

    def __init__(self, tabs: Sequence[Tab], options: Options) -> None:
        self.games: list[Result] = []
        self.remarks = Remarks()
        self.account: list[str] = []
        self._options = options
        tables = self._choose_tabs(tabs)
        self._check_options(tabs, tables)
        for table in tables:
            try:
                self._read(table)
            except InvalidInput as error:
                self.remarks.errors.append(table.remark(table.header, str(error)))
        if not tables and not self.errors:
            self._refuse(_("this has no header row with results below it"))
        elif not (self.games or self.errors) and any(table.rows for table in tables):
            self._refuse(
                _("no row has a result of {games}", games=either(g.title for g in GAMES.values()))
            )
        if not self.errors:  # or the game may have lost rows to them
            self.account += account.of_first_game(self.games)

    @property
    def errors(self) -> list[Remark]:
        doubts = [doubt.with_advice() for doubt in self.remarks.doubts if doubt.blocks]
        return sorted(self.remarks.errors + doubts)

    @property
    def warnings(self) -> list[Remark]:
        doubts = [doubt.with_advice() for doubt in self.remarks.doubts if not doubt.blocks]
        return sorted(self.remarks.warnings + doubts)

    def _refuse(self, message: str) -> None:
        self.remarks.errors.append(Remark(Origin(), 0, message))

    def _check_options(self, tabs: Sequence[Tab], tables: Sequence[Table]) -> None:
        for name in self._options.only_tabs:
            if fold(name) not in (fold(tab.name) for tab in tabs):
                self._refuse(_("no tab is called {name}", name=quoted(name)))
        found = [given_columns(table, self._options.columns) for table in tables]
        for name in self._options.columns if tables else ():
            if not any(positions[name] for positions in found):
                self._refuse(_("no column is called {name}", name=quoted(name)))

    def _choose_tabs(self, tabs: Sequence[Tab]) -> list[Table]:
        only = set(map(fold, self._options.only_tabs))
        found = [(tab, table_in(tab)) for tab in tabs if not only or fold(tab.name) in only]
        tables = [(tab, table) for tab, table in found if table]
        if not only:  # beside dated results, a table with no dates is most likely their standings
            tables = [one for one in tables if labels_of(one[1], {}).having("date")] or tables
        chosen = [table for tab, table in tables if only or self._is_wanted(tab, table, tables)]
        read = {table.origin.tab for table in chosen}
        if others := [quoted(tab.name) for tab in tabs if tab.name not in read and tab.name]:
            self.account.append(_("Tabs that are passed over: {names}.", names=listed(others)))
        return chosen

    def _is_wanted(self, tab: Tab, table: Table, tables: Sequence[tuple[Tab, Table]]) -> bool:
        """Whether a tab is read.

        Until a person says, one with a Date column is, as in release 1.2.0.
        """
        has_surer = any(
            other.is_usual or (games_named(other.origin.tab) and not games_named(tab.name))
            for _tab, other in tables
        )
        is_odd_one, has_rivals = has_surer and not table.is_usual, len(tables) > 1
        blocks = not (table.is_usual or is_odd_one)
        if tab.name in (answers := self._options.tab_answers):
            return answers[tab.name]
        if is_odd_one:
            message = _("this tab may hold results too, but is passed over")
        elif blocks and (tab.is_hidden or (has_rivals and may_name_another_game(tab.name))):
            message = _("it is not clear whether this tab is to be read")
        elif tab.is_hidden:
            message = _("this tab is hidden, but is read")
        elif has_rivals and may_name_another_game(tab.name):
            message = _("this tab is read, but its name may be another game's")
        else:
            return True
        choices = {
            words: self._options._replace(tab_answers={**answers, tab.name: is_read})
            for words, is_read in ((_("Read it"), True), (_("Leave it out"), False))
        }
        advice = _("name each tab to read with --tab")
        self.remarks.doubts.append(
            Doubt(Remark(Origin(tab.name), 0, message), choices, blocks, advice)
        )
        return not is_odd_one

    def _read(self, table: Table) -> None:
        if any(label_of(header).role == "table" for header in table.beside):
            raise InvalidInput(_("with dates across the top, give each table a column of its own"))
        labels = labels_of(table, self._options.columns)
        body = Body(table, labels, self.remarks)
        if body.rows:
            columns = Columns(table, body.rows, labels, self._options)
            self.remarks.doubts += columns.doubts
            self.account += account.of_columns(table, columns)
            if not any(doubt.blocks for doubt in columns.doubts):
                self.games += GamesReader(table, body, columns, self._options, self.remarks).read()
        self.account += account.of_rows(table, body)
