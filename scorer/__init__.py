"""Settle the score after a game of Lungarno with La Luminara, or of Helsinki."""

from scorer.api import Result, score_data, score_file, score_text
from scorer.games.helsinki.details import HelsinkiDetails, HelsinkiPlayer, HelsinkiPoints
from scorer.games.lungarno.details import LungarnoDetails, LungarnoPlayer
from scorer.games.lungarno.rules import Light, Pay
from scorer.model.result import PlayerResult
from scorer.problems import InvalidGame, Problem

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
__version__ = "1.3.0"
