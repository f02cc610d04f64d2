"""Helsinki's final scoring. Expansion 1 changes none of it."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.games.helsinki.board import EMPTY, SUPERSTRUCTURE, Board, Player
from scorer.model.result import Json, PlayerResult, ranked

PER_LINE = 2
PER_SUPERSTRUCTURE = {2: 3, 1: 1, 0: 0}  # by the number of complete lines through it
FOR_ACTION = 2


class Points(NamedTuple):
    rows: int
    columns: int
    superstructures: int
    action: int
    dry_roads: int


class Tally(NamedTuple):
    board: Board
    complete_rows: Sequence[int]
    complete_columns: Sequence[int]
    superstructures: Sequence[int]  # the points of each
    points: Points


class FinalScore(NamedTuple):
    players: Sequence[PlayerResult]
    tallies: Sequence[Tally]

    @property
    def facts(self) -> dict[str, str | None]:
        return {}

    def game_fields(self) -> Json:
        return {}

    def player_fields(self) -> list[Json]:
        return [
            {"complete_rows": rows, "complete_columns": columns, "points": points._asdict()}
            for _, rows, columns, _, points in self.tallies
        ]


def final_score(players: Sequence[Player]) -> FinalScore:
    tallies = {player.name: tally(player, player.board) for player in players if player.board}
    totals = {name: sum(counted.points) for name, counted in tallies.items()}
    # `max` keeps the first of equals, and a tie goes to the later player.
    winner = max(reversed(totals), key=totals.__getitem__)
    return FinalScore(ranked(totals, winner), list(tallies.values()))


def tally(player: Player, board: Board) -> Tally:
    rows, columns = _complete(board.rows), _complete(board.columns)
    superstructures = [
        PER_SUPERSTRUCTURE[(row in rows) + (column in columns)]
        for row, column in board.spaces(SUPERSTRUCTURE)
    ]
    points = Points(
        rows=PER_LINE * len(rows),
        columns=PER_LINE * len(columns),
        superstructures=sum(superstructures),
        action=FOR_ACTION if player.two_points else 0,
        dry_roads=player.dry_roads,
    )
    return Tally(board, rows, columns, superstructures, points)


def _complete(lines: Sequence[str]) -> list[int]:
    return [number for number, line in enumerate(lines, 1) if EMPTY not in line]
