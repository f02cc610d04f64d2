"""Helsinki's final scoring, in the rulebook's order. Expansion 1 changes none of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.games.helsinki.board import EMPTY, SUPERSTRUCTURE, Board, Player
from scorer.model.result import PlayerResult, ranked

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
    """One player's scored board."""

    board: Board
    complete_rows: Sequence[int]
    complete_columns: Sequence[int]
    points: Mapping[str, Points]  # by reason


class Score(NamedTuple):
    players: Sequence[PlayerResult]
    squares: Mapping[str, Square]


def score(players: Sequence[Player]) -> Score:
    squares = {p.name: score_square(p, p.board) for p in players if p.board}
    totals = {name: sum(p.total for p in own.points.values()) for name, own in squares.items()}
    return Score(rank(totals), squares)


def score_square(player: Player, board: Board) -> Square:
    rows, columns = _complete(board.rows), _complete(board.columns)
    lines = [(row in rows) + (column in columns) for row, column in board.spaces(SUPERSTRUCTURE)]
    points = {
        "rows": Points(len(rows), PER_LINE),
        "columns": Points(len(columns), PER_LINE),
        "at_crossings": Points(lines.count(2), AT_CROSSING),
        "on_lines": Points(lines.count(1), ON_LINE),
        "off_lines": Points(lines.count(0), OFF_LINES),
        "action": Points(player.two_points, FOR_ACTION),
        "dry_roads": Points(1, player.dry_roads or 0),
    }
    return Square(board, rows, columns, points)


def _complete(lines: Sequence[str]) -> list[int]:
    return [number for number, line in enumerate(lines, 1) if EMPTY not in line]


def rank(totals: Mapping[str, int]) -> list[PlayerResult]:
    """Most points win. A tie for most goes to whoever is latest in turn order."""
    most = max(totals.values())
    return ranked(totals, tie_winner=[name for name in totals if totals[name] == most][-1])
