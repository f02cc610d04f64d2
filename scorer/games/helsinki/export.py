"""Helsinki's own JSON fields. Programs rely on their names and their order."""

from scorer.games.helsinki.rules import Score, Square
from scorer.model.result import Json


def export(score: Score) -> tuple[Json, list[Json]]:
    return {}, list(map(_player, score.squares.values()))


def _player(square: Square) -> Json:
    points = {reason: points.total for reason, points in square.points.items()}
    return {
        "complete_rows": square.complete_rows,
        "complete_columns": square.complete_columns,
        "points": {
            "rows": points["rows"],
            "columns": points["columns"],
            "superstructures": points["at_crossings"] + points["on_lines"] + points["off_lines"],
            "action": points["action"],
            "dry_roads": points["dry_roads"],
        },
    }
