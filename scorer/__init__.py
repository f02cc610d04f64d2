"""Settle the score after a game of Lungarno with La Luminara, or of Helsinki."""

from scorer.games import score_file, score_text
from scorer.problems import InvalidGame, Problem
from scorer.result import PlayerResult, Result

__all__ = ["InvalidGame", "PlayerResult", "Problem", "Result", "score_file", "score_text"]
__version__ = "1.0.0"
