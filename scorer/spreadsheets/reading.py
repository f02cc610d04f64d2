"""Reads a whole spreadsheet, and gives an account of how."""

from collections.abc import Callable, Sequence
from functools import cache

from scorer.core.i18n import _, either, listed
from scorer.core.parsing.decode import place_of
from scorer.core.parsing.lines import split_lines
from scorer.core.problems import FatalProblem, InvalidInput
from scorer.core.text import LONGEST_NAME, fold, quoted
from scorer.games import GAMES
from scorer.spreadsheets import account
from scorer.spreadsheets.cells import Tab
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.formats import read_tabs
from scorer.spreadsheets.games import GamesReader
from scorer.spreadsheets.layout import unknown_layout
from scorer.spreadsheets.options import Findings, Options, Origin, Question, Remark
from scorer.spreadsheets.result import Result
from scorer.spreadsheets.roles import Roles
from scorer.spreadsheets.rows import Rows
from scorer.spreadsheets.tables import Table
from scorer.spreadsheets.tabs import Tabs

_OLD_ENCODINGS = "cp1252", "mac_roman"  # of Excel's plain CSV, on Windows and on a Mac


class Spreadsheet:
    """A file, which may be read again once a question is answered."""

    def __init__(self, load: Callable[[], bytes]) -> None:
        data = cache(load)
        self._tabs = cache(lambda encoding: read_tabs(data(), encoding))

    def read(self, options: Options) -> "Contents":
        contents = Contents(options)
        try:
            contents.read(self._tabs(options.encoding))
        except UnicodeDecodeError as error:
            _ask_for_the_encoding(error, options, contents.findings)
        except FatalProblem as error:
            contents.refuse(str(error), error.problem.line or 1)
        except InvalidInput as error:
            contents.refuse(str(error))
        return contents


class Contents:
    """What a spreadsheet holds. With any `errors`, the `games` are not whole."""

    def __init__(self, options: Options) -> None:
        self.games: list[Result] = []
        self.findings = Findings()
        self.account: list[str] = []
        self._options = options

    @property
    def questions(self) -> list[Question]:
        return list(self.findings.questions.values())

    @property
    def warnings(self) -> list[Remark]:
        return sorted(self.findings.warnings)

    def errors(self, with_options: bool = True) -> list[Remark]:
        """Return the errors, and each open question as one."""
        return sorted(self.findings.errors + [it.as_error(with_options) for it in self.questions])

    def refuse(self, message: str, row: int = 0) -> None:
        self.findings.errors.append(Remark(Origin(), row, message))

    def read(self, all_tabs: Sequence[Tab]) -> None:
        tabs = Tabs(all_tabs, self._options, self.findings)
        tables, read = list(tabs.chosen()), set()
        self._check_options(all_tabs, tables)
        for table in tables:
            try:
                games, lines = self._read(table)
            except InvalidInput as error:
                self.findings.errors.append(table.remark(table.header, str(error)))
                games, lines = [], []
            if not tabs.is_a_copy(table, games):
                self.games += games
                self.account += lines
                read.add(table.origin.tab)
        if self.errors():
            return
        if others := [quoted(tab.name) for tab in all_tabs if tab.name and tab.name not in read]:
            self.account.append(_("Tabs that are passed over: {names}.", names=listed(others)))
        self.account += account.of_first_game(self.games)
        if not tables:
            self.refuse(_("this has no header row with results below it"))
        elif not self.games and any(table.rows for table in tables):
            titles = either(game.title for game in GAMES.values())
            self.refuse(_("no row has a result of {games}", games=titles))

    def _check_options(self, tabs: Sequence[Tab], tables: Sequence[Table]) -> None:
        for name in self._options.only_tabs:
            if fold(name) not in (fold(tab.name) for tab in tabs):
                self.refuse(_("no tab is called {name}", name=quoted(name)))
        for name in self._options.columns if tables else ():
            if not any(table.has_column(name) for table in tables):
                self.refuse(_("no column is called {name}", name=quoted(name)))

    def _read(self, table: Table) -> tuple[list[Result], list[str]]:
        """Return a table's games, and its account. Raises InvalidInput."""
        options, findings = self._options, self.findings
        roles = Roles(table, options.columns)
        rows = Rows(table, roles, options, findings)
        if not rows.results:
            return [], []
        columns = Columns(table, rows.results, roles, options, findings)
        if not columns.seats:
            return [], []
        errors = len(findings.errors)
        rows.sort(columns)
        reader = GamesReader(table, rows, columns, options, findings)
        games = reader.read()
        if columns.asked:  # the answers may put them right
            del findings.errors[errors:]
        others = reader.which_game.other_games
        if not (games or others or self.errors()) and len(columns.seats) == 1:
            raise unknown_layout()
        return games, [*account.of_columns(table, columns), *account.of_rows(table, rows, others)]


def _ask_for_the_encoding(error: UnicodeDecodeError, options: Options, findings: Findings) -> None:
    number = place_of(error).line
    lines = split_lines(error.object[: error.end + LONGEST_NAME].decode(error.encoding, "replace"))
    params = {"found": quoted(lines[number - 1]), "encoding": error.encoding.upper()}
    findings.ask(
        Remark(Origin(), number, _("{found} is not {encoding}", **params)),
        _("save the spreadsheet as xlsx or as CSV UTF-8"),
        {f"--encoding {name}": options._replace(encoding=name) for name in _OLD_ENCODINGS},
    )
