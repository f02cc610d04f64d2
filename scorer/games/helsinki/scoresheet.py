"""The scoresheet: each board with its complete lines and its points, then the winner."""

from collections.abc import Iterator, Mapping, Sequence

from scorer.core.i18n import _, listed, ngettext
from scorer.core.model.blocks import (
    Band,
    Block,
    Cell,
    Grid,
    Line,
    Sentence,
    Table,
    colour_tag,
    ranking_table,
)
from scorer.core.model.result import PlayerResult, in_rank_order
from scorer.games.helsinki.board import EMPTY, LINES, ROOF, STATUE, SUPERSTRUCTURE
from scorer.games.helsinki.rules import Points, Score, Square

_TAGS = {EMPTY: "empty", ROOF: "roof", SUPERSTRUCTURE: "roof superstructure", STATUE: "statue"}


def scoresheet(score: Score) -> Iterator[Block]:
    ranking = in_rank_order(score.players)
    if drawn := [player.name for player in ranking if score.squares[player.name].board]:
        yield from (draw_board(name, score.squares[name]) for name in drawn)
        yield Sentence(
            _(
                "x is a roof, s a roof with a superstructure, and o the statue. "
                "< and ^ mark the complete rows and columns."
            )
        )
    for player in ranking:
        yield Table(
            [player.name, _("Count"), _("Each"), _("Points")],
            list(_points(score.squares[player.name].points)),
            total=[_("Total"), "", "", str(player.total)],
            tags=colour_tag(score.squares, player.name),
        )
    yield ranking_table(score.players)
    yield from verdict(score.players)


def verdict(players: Sequence[PlayerResult]) -> Iterator[Block]:
    winner, *others = in_rank_order(players)
    wins = ngettext(
        "{name} wins with {count} point.",
        "{name} wins with {count} points.",
        winner.total,
        name=winner.name,
    )
    yield Sentence(wins, strong=True)
    if tied := [player.name for player in others if player.total == winner.total]:
        yield Sentence(
            _("The tie with {names} goes to the later player in turn order.", names=listed(tied))
        )
        yield Sentence(
            _(
                "The turn order was taken to be {names}.",
                names=", ".join(player.name for player in players),
            )
        )


def draw_board(name: str, square: Square) -> Grid:
    rows, columns = square.complete_rows or (), square.complete_columns or ()

    def mark(sign: str, complete: bool) -> Cell:
        return Cell([Line(sign if complete else " ")], "mark")

    def band(row: int, signs: str) -> Band:
        cells = [
            Cell(
                [Line(sign)],
                _TAGS[sign] + (" complete" if row in rows or column in columns else ""),
            )
            for column, sign in enumerate(signs, 1)
        ]
        return Band([*cells, mark("<", row in rows)])

    bands = [band(*row) for row in enumerate(square.board.rows if square.board else (), 1)]
    bands.append(Band([mark("^", column in columns) for column in LINES]))
    return Grid(bands, "board", name, compact=True)


def _points(points: Mapping[str, Points]) -> Iterator[list[str]]:
    lines = {"rows": _("Complete rows"), "columns": _("Complete columns")}
    superstructures = {
        "at_crossings": _("Superstructures on two complete lines"),
        "on_lines": _("Superstructures on one complete line"),
        "off_lines": _("Superstructures on no complete line"),
    }
    for reason, label in (lines | superstructures).items():
        if (scored := points[reason]).times or reason in lines:
            yield [label, str(scored.times), str(scored.each), str(scored.total)]
    for reason, label in {"action": _("Action"), "dry_roads": _("Dry Roads")}.items():
        if points[reason].total:
            yield [label, "", "", str(points[reason].total)]
