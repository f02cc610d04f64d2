"""Settle the score after a game of Lungarno with La Luminara, or of Helsinki."""

from scorer.api import Result, score_data, score_file, score_text
from scorer.core.model.result import PlayerResult
from scorer.core.problems import InvalidGame, Problem
from scorer.games.helsinki.details import HelsinkiDetails, HelsinkiPlayer, HelsinkiPoints
from scorer.games.lungarno.details import LungarnoDetails, LungarnoPlayer
from scorer.games.lungarno.rules import Light, Pay

__all__ = [
    "HelsinkiDetails",
    "HelsinkiPlayer",
    "HelsinkiPoints",
    "InvalidGame",
    "Light",
    "LungarnoDetails",
    "LungarnoPlayer",
    "Pay",
    "PlayerResult",
    "Problem",
    "Result",
    "score_data",
    "score_file",
    "score_text",
]
__version__ = "1.4.0"
