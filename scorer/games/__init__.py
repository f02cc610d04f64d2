"""The one list of games. Each has a folder here, with the same names in it."""

from typing import Any

from scorer.games import helsinki, lungarno
from scorer.games.totals import totals_only
from scorer.model.game import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (lungarno.GAME, helsinki.GAME)}
USUAL_GAME = next(iter(GAMES))  # that of a file that names none
TOTALS_ONLY = {name: totals_only(game) for name, game in GAMES.items()}
