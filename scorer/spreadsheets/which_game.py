"""Which board game a table's rows are of."""

import re
from collections import Counter

from scorer.core.i18n import _
from scorer.core.model.game import Game
from scorer.core.model.header import DETAILS
from scorer.core.parsing import messages
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.games import GAMES, USUAL_GAME
from scorer.spreadsheets.cells import Row
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.game_names import game_nearly_named, games_named, may_name_another_game
from scorer.spreadsheets.options import Findings, Options, game_answers
from scorer.spreadsheets.rows import Rows
from scorer.spreadsheets.tables import Table


class WhichGame:
    """Goes by a Game column, the tab's name, `--game` or the title, and asks about other words."""

    def __init__(
        self, table: Table, rows: Rows, columns: Columns, options: Options, findings: Findings
    ) -> None:
        self.other_games: Counter[str] = Counter()  # how many rows each has
        self._table, self._options, self._findings = table, options, findings
        self._position = columns.single.get("game")
        texts = table.origin.tab, options.game.name if options.game else "", table.title, USUAL_GAME
        naming = next(filter(games_named, texts))
        self._usual = GAMES[games_named(naming)[0]]
        cells = {row.at(self._position) for row in rows.results}
        self._named = {name for cell in cells for name in games_named(cell)}
        self._others = {c for c in cells if may_name_another_game(c) and not game_nearly_named(c)}
        if self._position is not None and self._others and not self._named:
            self._check_column(columns, self._position, has_blanks="" in cells)
        if not self._named:
            self._check_titles(rows, columns)
            if games_named(naming)[1:]:
                self._ask(table.header, naming)
        # Where one heading is a game's name, the others are likely to be such names too.
        self._is_headed = any(fold(cell) in GAMES for row in rows.headings for cell in row.cells)
        self._check_headings(rows, columns)

    def _check_headings(self, rows: Rows, columns: Columns) -> None:
        for row in rows.headings:
            words = (row.at(n) for n in range(len(row.cells)) if columns.uses.get(n) != "date")
            self.check_words(row, " ".join(filter(None, words)) or row.cells[-1])

    def is_another(self, row: Row) -> bool:
        """Whether a row is of a game that scorer does not know. It is counted as that."""
        if is_another := (cell := row.at(self._position)) in self._others:
            self.other_games[cell] += 1
        return is_another

    def of(self, row: Row) -> tuple[Game, str]:
        """Return a row's game, and any label such as `Game 2`. Raises InvalidInput."""
        if len(named := games_named(cell := row.at(self._position))) == 1:
            return GAMES[named[0]], "".join(re.findall(r"\d", cell))
        if near := cell and game_nearly_named(cell):
            raise InvalidInput(messages.near_miss(quoted(cell), GAMES[near].title))
        # Below the name of another game, a blank may mean "the same" or "the usual one".
        if (self._others or self._named - {self._usual.name}) and not self._options.game:
            remark = self._table.remark(row, _("this row names no game"))
            answers = game_answers(self._options, GAMES.values())
            self._findings.ask(remark, _("name the game in every row"), answers)
        return self._usual, fold(cell)

    def check_words(self, row: Row, text: str) -> None:
        """Ask about words among the results, unless each row names its game."""
        if self._named or not text:
            return
        is_unknown = may_name_another_game(text)
        if set(games_named(text)) - {self._usual.name} or (is_unknown and self._is_headed):
            message = _(
                "{found} names a game; add a column Game, and fill it in", found=quoted(text)
            )
            self._findings.errors.append(self._table.remark(row, message))
        elif is_unknown and not self._options.game:
            self._ask(row, text)

    def _ask(self, row: Row, text: str) -> None:
        remark = self._table.remark(row, _("{found} may name another game", found=quoted(text)))
        change = _("add a column Game, and name the game in every row")
        self._findings.ask(remark, change, game_answers(self._options, [self._usual]))

    def _check_column(self, columns: Columns, position: int, has_blanks: bool) -> None:
        """Ask about a Game column that names no known game, as it may only number them."""
        if position not in columns.given and not (has_blanks and self._options.game):
            message = _("the column {name} may name other games", name=columns.shown(position))
            columns.ask(message, {position: "game"}, {position: "table"})

    def _check_titles(self, rows: Rows, columns: Columns) -> None:
        """Ask about a column of titles or remarks in which one is just a game's name."""
        for position in columns.having("title", "notes", "table", *DETAILS):
            cells = {row.at(position) for row in rows.results}
            named = {fold(cell) for cell in cells} & GAMES.keys()
            is_mixed = any(map(may_name_another_game, cells)) and not self._options.game
            if position not in columns.given and named and (is_mixed or named - {self._usual.name}):
                message = _("the column {name} may name other games", name=columns.shown(position))
                columns.ask(message, {position: "game"}, {position: columns.uses[position]})
