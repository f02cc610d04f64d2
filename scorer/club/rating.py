"""A rating that weighs whom a player beat, and among how many."""

from collections import defaultdict
from collections.abc import Sequence

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from scorer.club.identity import GameRecord

START = 1000
_SCALE = 10

History = list[tuple[int, int]]  # after each of a player's games: its number, and their rating


def ratings(games: Sequence[GameRecord]) -> dict[str, History]:
    """Return each player's ratings over time, from games of one kind in order."""
    model = BradleyTerryFull()  # with ranks 1, 1, 3, 4 the default one rates third like first
    skills: dict[str, BradleyTerryFullRating] = defaultdict(model.rating)
    histories: dict[str, History] = defaultdict(list)
    for number, game in enumerate(games, 1):
        teams = [[skills[player.name]] for player in game.players]
        rated = model.rate(teams, ranks=[player.rank for player in game.players])
        for player, [skill] in zip(game.players, rated, strict=True):
            skills[player.name] = skill
            histories[player.name].append((number, round(START + _SCALE * skill.ordinal())))
    return histories
