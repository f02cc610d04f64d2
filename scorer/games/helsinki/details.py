"""A Helsinki result's details, for programs. They rely on these names and their order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorer.games.helsinki.rules import Score, Square


@dataclass(frozen=True)
class HelsinkiPoints:
    """A player's points by their source. They add up to the total."""

    rows: int
    columns: int
    superstructures: int
    action: int
    dry_roads: int


@dataclass(frozen=True)
class HelsinkiPlayer:
    """One player's board. Lines count from 1, and are None where a player gave only counts."""

    complete_rows: Sequence[int] | None
    complete_columns: Sequence[int] | None
    points: HelsinkiPoints


@dataclass(frozen=True)
class HelsinkiDetails:
    """Each player's points."""

    players: Mapping[str, HelsinkiPlayer]  # by name


def helsinki_details(score: Score) -> HelsinkiDetails:
    """Return the same figures as the JSON has."""
    return HelsinkiDetails({name: _player(square) for name, square in score.squares.items()})


def _player(square: Square) -> HelsinkiPlayer:
    totals = {reason: points.total for reason, points in square.points.items()}
    superstructures = totals["at_crossings"] + totals["on_lines"] + totals["off_lines"]
    points = HelsinkiPoints(
        totals["rows"], totals["columns"], superstructures, totals["action"], totals["dry_roads"]
    )
    return HelsinkiPlayer(square.complete_rows, square.complete_columns, points)
