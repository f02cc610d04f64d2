"""The standings, for people and for programs."""

from collections.abc import Iterator, Sequence

from scorer.club.rating import START
from scorer.club.season import Played
from scorer.club.standings import Row, Standings
from scorer.games import GAMES
from scorer.i18n import _, ngettext
from scorer.model.result import Json, PlayerResult, totals_line
from scorer.model.sheet import Band, Block, Cell, Chart, Grid, Heading, Line, Sentence, Table


def brief(tables: Sequence[Standings], player: str | None) -> Iterator[Block]:
    """The tables alone or, for one player, their games and opponents."""
    if not tables:
        yield Sentence(_("There is no game to count."))
    for table in tables:
        yield Heading(GAMES[table.game].title)
        yield from _of_player(table, player) if player else [_table(table.rows)]


def pages(tables: Sequence[Standings], player: str | None) -> list[Iterator[Block]]:
    """One for each kind of game, or one that says that there is none."""
    return [_in_full(table, player) for table in tables] or [brief([], None)]


def _in_full(table: Standings, player: str | None) -> Iterator[Block]:
    """To pin up: the table and the chart come first, and fill one page."""
    first, last = (str(game.header.date or "") for game in (table.games[0], table.games[-1]))
    lines = [(row.player, table.histories[row.player]) for row in table.rows]
    lines.sort(key=lambda line: line[0] != player)
    chart = Chart(_("Ratings over the season"), lines, START, first, last)
    yield Heading(GAMES[table.game].title)
    if player:
        yield from (*_of_player(table, player), chart)
        return
    yield _table(table.rows)
    counted = ngettext("{count} game is counted.", "{count} games are counted.", len(table.games))
    yield Sentence(
        " ".join([counted, _("Par is the number of wins that chance alone would give.")])
    )
    yield chart
    yield Heading(_("Head to head"), minor=True)
    yield Sentence(_("In how many games each player finished ahead of another, level, and behind."))
    bands = [
        Band(
            [
                Cell([Line(r.opponent), Line(f"{r.ahead}–{r.level}–{r.behind}", "record")])
                for r in records
            ],
            name,
        )
        for name, records in table.head_to_head().items()
    ]
    yield Grid(bands, "duels")
    yield Heading(_("The games"), minor=True)
    rows = [
        [str(game.header.date or ""), game.header.title or "", totals_line(game.players)]
        for game in reversed(table.games)
    ]
    yield Table([_("Date"), _("Title"), _("Result")], rows, words=(0, 1, 2), tags="games")


def export(table: Standings, player: str | None) -> Iterator[Json]:
    """One player's row also has their games and their opponents."""
    for row in table.rows:
        if not player:
            yield row._asdict()
        elif row.player == player:
            results = [
                {
                    "file": game.file,
                    "date": game.header.date and game.header.date.isoformat(),
                    "title": game.header.title,
                    "players": len(game.players),
                    "rank": result.rank,
                    "total": result.total,
                }
                for game, result in _games_of(table, player)
            ]
            opponents = [record._asdict() for record in table.head_to_head()[player]]
            yield {**row._asdict(), "results": results, "opponents": opponents}


def _table(rows: Sequence[Row]) -> Table:
    header = [
        _("Rank"),
        _("Player"),
        _("Games"),
        _("Wins"),
        _("Mean"),
        _("Best"),
        _("Par"),
        _("Rating"),
    ]
    cells = [
        list(
            map(
                str,
                (
                    r.rank,
                    r.player,
                    r.games,
                    r.wins,
                    f"{r.mean:.2f}",
                    r.best,
                    f"{r.par:.2f}",
                    r.rating,
                ),
            )
        )
        for r in rows
    ]
    return Table(header, cells, words=(1,), tags="ranking standings")


def _of_player(table: Standings, player: str) -> Iterator[Block]:
    yield _table([row for row in table.rows if row.player == player])
    games = [
        [
            str(game.header.date or ""),
            game.header.title or game.file,
            f"{result.rank}/{len(game.players)}",
            str(result.total),
        ]
        for game, result in _games_of(table, player)
    ]
    yield Table([_("Date"), _("Title"), _("Rank"), _("Total")], games, words=(0, 1))
    records = [list(map(str, record)) for record in table.head_to_head()[player]]
    yield Table([_("Opponent"), _("Ahead"), _("Level"), _("Behind")], records)


def _games_of(table: Standings, player: str) -> Iterator[tuple[Played, PlayerResult]]:
    return (
        (game, result) for game in table.games for result in game.players if result.name == player
    )
