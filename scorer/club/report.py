"""The standings, for people and for programs."""

from collections.abc import Callable, Iterator, Sequence

from scorer.club.identity import GameRecord
from scorer.club.rating import START
from scorer.club.season import Note
from scorer.club.standings import SETTLED_AFTER, Row, Standings
from scorer.core.i18n import _, ngettext, some_of
from scorer.core.model.blocks import Band, Block, Cell, Chart, Grid, Heading, Line, Sentence, Table
from scorer.core.model.result import Json, PlayerResult, totals_line
from scorer.games import GAMES

_MOST_NAMED = 5  # files
Link = Callable[..., str]  # the address of a `player` or a `file`


def brief(
    tables: Sequence[Standings], player: str | None, notes: Sequence[Note]
) -> Iterator[Block]:
    """Yield the tables or, for one player, their games and opponents; and what was left out."""
    if not tables:
        yield Sentence(_("There is no game to count."))
    for table in tables:
        yield Heading(GAMES[table.game].title)
        yield from _of_player(table, player, None) if player else _table(table, table.rows, None)
    yield from _explanations(tables[0]) if tables else ()
    yield from _left_out(notes)


def pages(
    tables: Sequence[Standings],
    player: str | None,
    notes: Sequence[Note] = (),
    link: Link | None = None,
) -> list[Iterator[Block]]:
    """Return a page for each kind of game, or one that says that there is none."""
    return [_in_full(table, player, notes, link) for table in tables] or [brief([], None, notes)]


def _explanations(table: Standings) -> Iterator[Block]:
    orders = {
        "wins": _("Ranked by wins, and then by mean total."),
        "mean": _("Ranked by mean total."),
        "rating": _("Ranked by rating."),
    }
    yield Sentence(orders[table.ranked_by])
    yield Sentence(_("Par is the number of wins that chance alone would give."))
    yield Sentence(
        _("Rating starts at {start}, and rises most for beating strong players.", start=START)
    )


def _left_out(notes: Sequence[Note]) -> Iterator[Block]:
    for sentence, files in notes:
        yield Sentence(f"{sentence} ({some_of(files, _MOST_NAMED)})")


def _in_full(
    table: Standings, player: str | None, notes: Sequence[Note], link: Link | None
) -> Iterator[Block]:
    """Yield a page to pin up. The table and the chart come first, and fill one sheet of paper."""
    first, last = (str(game.header.date or "") for game in (table.games[0], table.games[-1]))
    lines = [(row.player, table.histories[row.player]) for row in table.rows]
    lines.sort(key=lambda line: line[0] != player)
    chart = Chart(_("Ratings over the season"), lines, START, first, last)
    dates = [game.header.date for game in table.games if game.header.date]
    period = f", {dates[0]} – {dates[-1]}" if len(set(dates)) > 1 else ""
    yield Heading(GAMES[table.game].title + period)
    if player:
        yield from (
            *_of_player(table, player, link),
            *_explanations(table),
            *_left_out(notes),
            chart,
        )
        return
    yield from _table(table, table.rows, link)
    yield from _explanations(table)
    yield Sentence(
        ngettext("{count} game is counted.", "{count} games are counted.", len(table.games))
    )
    yield from _left_out(notes)
    yield from [chart] if lines else []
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
        [str(game.header.when or _("no date")), game.header.title or "", totals_line(game.players)]
        for game in reversed(table.games)
    ]
    links = [link(file=game.file) for game in reversed(table.games)] if link else []
    header = [_("Date"), _("Title"), _("Result")]
    yield Table(header, rows, words=(0, 1, 2), tags="games", links=links)


def export(table: Standings, player: str | None) -> Iterator[Json]:
    """Yield the rows for programs. One player's row also has their games and their opponents."""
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
            fields = row._asdict()
            # Programs rely on the order, and these two came later than the others.
            last = {key: fields.pop(key) for key in ("provisional", "win_share")}
            yield {**fields, "results": results, "opponents": opponents, **last}


def _table(table: Standings, rows: Sequence[Row], link: Link | None) -> Iterator[Block]:
    header = [_("Rank"), _("Player"), _("Games"), _("Wins")]
    header += [_("Mean"), _("Best"), _("Par"), _("Rating"), _("Win %")]
    links = [link(player=row.player) for row in rows] if link else []
    yield Table(header, list(map(_cells, rows)), words=(1,), tags="ranking standings", links=links)
    if any(row.provisional for row in rows):
        yield Sentence(_("* Provisional: under {count} games.", count=SETTLED_AFTER))
    if count := len(table.histories) - len(table.rows):
        yield Sentence(
            ngettext(
                "{count} player has too few games to be listed.",
                "{count} players have too few games to be listed.",
                count,
            )
        )


def _cells(row: Row) -> list[str]:
    figures = row.games, row.wins, f"{row.mean:.2f}", row.best, f"{row.par:.2f}"
    rating = f"*{row.rating}" if row.provisional else row.rating
    return list(map(str, (row.rank, row.player, *figures, rating, f"{row.win_share:.0%}")))


def _of_player(table: Standings, player: str, link: Link | None) -> Iterator[Block]:
    yield from _table(table, [row for row in table.rows if row.player == player], None)
    games = [
        [
            str(game.header.when or _("no date")),
            game.header.title or game.file,
            f"{result.rank}/{len(game.players)}",
            str(result.total),
        ]
        for game, result in _games_of(table, player)
    ]
    links = [link(file=game.file) for game, _result in _games_of(table, player)] if link else []
    yield Table([_("Date"), _("Title"), _("Rank"), _("Total")], games, words=(0, 1), links=links)
    records = [list(map(str, record)) for record in table.head_to_head()[player]]
    yield Table([_("Opponent"), _("Ahead"), _("Level"), _("Behind")], records)


def _games_of(table: Standings, player: str) -> Iterator[tuple[GameRecord, PlayerResult]]:
    return (
        (game, result) for game in table.games for result in game.players if result.name == player
    )
