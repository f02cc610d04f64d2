"""Says in a few lines how a sheet was read. Roles are called what `--column` calls them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scorer.club.importing.body import Body
from scorer.club.importing.cells import Row
from scorer.club.importing.columns import Columns
from scorer.club.importing.options import some_of
from scorer.club.importing.result import Result
from scorer.club.importing.tables import Table
from scorer.i18n import _, ngettext
from scorer.text import quoted


def of_columns(table: Table, columns: Columns) -> Iterator[str]:
    """Yield the lines that name the tab and say how each column is read."""
    by_role = defaultdict(list)
    for position, role in columns.uses().items():
        by_role[role].append(columns.name(position))
    roles = "; ".join(f"{role}: {some_of(dict.fromkeys(names))}" for role, names in by_role.items())
    if table.origin.tab:
        yield _("The tab {name}:", name=quoted(table.origin.tab))
    if table.origin.is_turned and columns.players:
        players = some_of(map(columns.name, columns.players))
        yield _("A column for each game, and a row for each player: {names}.", names=players)
    elif roles:
        yield _("Columns: {roles}.", roles=roles)
    if columns.derived:
        names = some_of(map(columns.name, columns.derived))
        yield _("Left out, as worked out from the totals: {names}.", names=names)
    if others := [*map(quoted, table.beside), *map(columns.name, columns.passed_over())]:
        yield _("Passed over, as no part of a result: {names}.", names=some_of(others))


def of_rows(table: Table, body: Body) -> Iterator[str]:
    """Yield a line for each kind of row that is left out."""

    def places(rows: Sequence[Row]) -> str:
        return table.origin.in_words([row.number for row in rows])

    if body.footers:
        yield _("Left out, as worked out from the totals: {names}.", names=places(body.footers))
    if body.without_totals:
        yield _("Left out, with no totals: {names}.", names=places(body.without_totals))
    if body.other_games:
        counts = (f"{quoted(name)} ({count})" for name, count in body.other_games.most_common())
        yield _("Left out, as rows of other games: {names}.", names=some_of(counts))


def of_first_game(games: Sequence[Result]) -> Iterator[str]:
    """Yield the first game in words, so that a person can check the reading."""
    for game in games[:1]:
        about = f"{game.game.title}, {game.header.when or _('no date')}: {game.totals_line}"
        yield ngettext(
            "{count} game: {game}.", "The first of {count} games: {game}.", len(games), game=about
        )
