"""Helsinki's final scoring, in the rulebook's order. Expansion 1 changes none of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.core.model.result import PlayerResult, ranked
from scorer.games.helsinki.board import EMPTY, SUPERSTRUCTURE, Board, Counts, Player

PER_LINE = 2
AT_CROSSING = 3  # a superstructure on a complete row and a complete column
ON_LINE = 1  # on just one of them
OFF_LINES = 0
FOR_ACTION = 2


class Points(NamedTuple):
    times: int
    each: int

    @property
    def total(self) -> int:
        return self.times * self.each


class Square(NamedTuple):
    """A player's whole square, scored. Of one that was given as counts, only `points` is known."""

    points: Mapping[str, Points]  # by reason
    board: Board | None = None
    complete_rows: Sequence[int] | None = None
    complete_columns: Sequence[int] | None = None

    @property
    def total(self) -> int:
        return sum(points.total for points in self.points.values())


class Score(NamedTuple):
    players: Sequence[PlayerResult]
    squares: Mapping[str, Square]
    seated: Sequence[Player]


def score(players: Sequence[Player]) -> Score:
    """Score each square, and rank the players."""
    squares = {player.name: score_square(player) for player in players}
    return Score(rank({name: square.total for name, square in squares.items()}), squares, players)


def score_square(player: Player) -> Square:
    if not isinstance(board := player.board, Board):
        return Square(_points(player, board or Counts(), off_lines=0))
    rows, columns = _complete(board.rows), _complete(board.columns)
    lines = [(row in rows) + (column in columns) for row, column in board.spaces(SUPERSTRUCTURE)]
    counts = Counts(len(rows), len(columns), at_crossings=lines.count(2), on_lines=lines.count(1))
    return Square(_points(player, counts, off_lines=lines.count(0)), board, rows, columns)


def _points(player: Player, counts: Counts, off_lines: int) -> dict[str, Points]:
    return {
        "rows": Points(counts.rows, PER_LINE),
        "columns": Points(counts.columns, PER_LINE),
        "at_crossings": Points(counts.at_crossings, AT_CROSSING),
        "on_lines": Points(counts.on_lines, ON_LINE),
        "off_lines": Points(off_lines, OFF_LINES),
        "action": Points(player.two_points, FOR_ACTION),
        "dry_roads": Points(1, player.dry_roads or 0),
    }


def _complete(lines: Sequence[str]) -> list[int]:
    return [number for number, line in enumerate(lines, 1) if EMPTY not in line]


def rank(totals: Mapping[str, int]) -> list[PlayerResult]:
    """Rank the players by points. A tie for most goes to whoever is latest in turn order."""
    most = max(totals.values())
    return ranked(totals, tie_winner=[name for name in totals if totals[name] == most][-1])
