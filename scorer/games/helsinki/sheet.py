"""The score sheet: each board with its complete lines and its points, then the winner."""

from collections.abc import Iterator

from scorer.games.helsinki.board import EMPTY, LINES, ROOF, STATUE, SUPERSTRUCTURE
from scorer.games.helsinki.rules import PER_LINE, FinalScore, Tally
from scorer.model.result import in_rank_order, verdict
from scorer.model.sheet import Band, Block, Cell, Grid, Line, Sentence, Table
from scorer.text import counted, listed

_LEGEND = (
    "x is a roof, s a roof with a superstructure, and o the statue. "
    "< and ^ mark the complete rows and columns."
)
_TAGS = {EMPTY: "empty", ROOF: "roof", SUPERSTRUCTURE: "roof superstructure", STATUE: "statue"}
_SUPERSTRUCTURES = {3: "on two complete lines", 1: "on one complete line", 0: "on no complete line"}


def sheet(score: FinalScore) -> Iterator[Block]:
    tallies = dict(zip(score.players, score.tallies, strict=True))
    ranking = in_rank_order(score.players)
    for player in ranking:
        yield _board(player.name, tallies[player])
    yield Sentence(_LEGEND)
    for player in ranking:
        yield Table(
            [player.name, "Count", "Each", "Points"],
            list(_points(tallies[player])),
            total=["Total", "", "", str(player.total)],
            tags=f"seat{score.players.index(player) + 1}",
        )
    rows = [[str(player.rank), player.name, str(player.total)] for player in ranking]
    yield Table(["Rank", "Player", "Total"], rows, words=(1,), tags="ranking")
    winner, *others = ranking
    yield Sentence(f"{verdict(ranking)} with {counted(winner.total, 'point')}.", strong=True)
    if tied := [player.name for player in others if player.total == winner.total]:
        yield Sentence(f"The tie with {listed(tied)} goes to the later player in turn order.")


def _board(name: str, tally: Tally) -> Grid:
    def mark(sign: str, complete: bool) -> Cell:
        return Cell([Line(sign if complete else " ")], "mark")

    bands = [
        Band(
            [
                *(_cell(tally, sign, row, column) for column, sign in enumerate(signs, 1)),
                mark("<", row in tally.complete_rows),
            ]
        )
        for row, signs in enumerate(tally.board.rows, 1)
    ]
    bands.append(Band([mark("^", column in tally.complete_columns) for column in LINES]))
    return Grid(bands, "board", name, compact=True)


def _cell(tally: Tally, sign: str, row: int, column: int) -> Cell:
    complete = row in tally.complete_rows or column in tally.complete_columns
    return Cell([Line(sign)], _TAGS[sign] + " complete" * complete)


def _points(tally: Tally) -> Iterator[list[str]]:
    def row(what: str, count: int, each: int) -> list[str]:
        return [what, str(count), str(each), str(count * each)]

    yield row("Complete rows", len(tally.complete_rows), PER_LINE)
    yield row("Complete columns", len(tally.complete_columns), PER_LINE)
    for each, where in _SUPERSTRUCTURES.items():
        if count := tally.superstructures.count(each):
            yield row(f"Superstructures {where}", count, each)
    for what, points in ("Action", tally.points.action), ("Dry Roads", tally.points.dry_roads):
        if points:
            yield [what, "", "", str(points)]
