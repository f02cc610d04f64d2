"""Says in a few lines how a spreadsheet was read. Roles are called what `--column` calls them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from scorer.core.i18n import _, ngettext, some_of
from scorer.core.text import quoted
from scorer.spreadsheets.cells import Row
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.headers import role_in_words
from scorer.spreadsheets.result import Result
from scorer.spreadsheets.rows import Rows
from scorer.spreadsheets.tables import Table


def of_columns(table: Table, columns: Columns) -> Iterator[str]:
    """Yield the lines that name the tab and say how each column is read."""
    by_role = defaultdict(list)
    for position, role in sorted(columns.uses.items()):
        by_role[role_in_words(role)].append(table.name_of(position))
    roles = "; ".join(f"{role}: {some_of(dict.fromkeys(names))}" for role, names in by_role.items())
    if table.origin.tab:
        yield _("The tab {name}:", name=quoted(table.origin.tab))
    if table.origin.is_turned and (players := by_role[role_in_words("player")]):
        names = some_of(players)
        yield _("A column for each game, and a row for each player: {names}.", names=names)
    else:
        yield _("Columns: {roles}.", roles=roles)
    if columns.passed_over:
        names = some_of(map(table.name_of, columns.passed_over))
        yield _("Passed over, as no part of a result: {names}.", names=names)


def of_rows(table: Table, rows: Rows, other_games: Counter[str]) -> Iterator[str]:
    """Yield a line for each kind of row that is left out, and for hidden ones that are not."""

    def places(some: Sequence[Row]) -> str:
        return table.origin.in_words(sorted(row.number for row in some))

    if rows.sums:
        yield _("Left out, as worked out from the totals: {names}.", names=places(rows.sums))
    if rows.without_totals:
        yield _("Left out, with no totals: {names}.", names=places(rows.without_totals))
    if rows.ignored:
        yield _("Passed over, as no part of a result: {names}.", names=places(rows.ignored))
    if other_games:
        counts = (f"{quoted(name)} ({count})" for name, count in other_games.most_common())
        yield _("Left out, as rows of other games: {names}.", names=some_of(counts))
    if hidden := table.tab.hidden_rows.intersection(
        table.lines or (r.number for r in rows.results)
    ):
        names = table.origin._replace(is_turned=False).in_words(sorted(hidden))
        yield _("Hidden, but counted: {names}.", names=names)


def of_first_game(games: Sequence[Result]) -> Iterator[str]:
    """Yield the first game in words, so that a person can check the reading."""
    for game in games[:1]:
        about = f"{game.game.title}, {game.header.when or _('no date')}: {game.totals_line}"
        yield ngettext(
            "{count} game: {game}.", "The first of {count} games: {game}.", len(games), game=about
        )
