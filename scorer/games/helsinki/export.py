"""Helsinki's own JSON fields. Programs rely on their names and their order."""

from scorer.games.helsinki.details import helsinki_details
from scorer.games.helsinki.rules import Score
from scorer.model.result import Json


def export(score: Score) -> tuple[Json, list[Json]]:
    players = helsinki_details(score).players.values()
    return {}, [vars(player) | {"points": vars(player.points)} for player in players]
