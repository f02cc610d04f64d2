"""Settle the score after a game of Lungarno with La Luminara, or of Helsinki."""

from scorer.model.result import PlayerResult, Result
from scorer.pipeline import score_file, score_text
from scorer.problems import InvalidGame, Problem

__all__ = ["InvalidGame", "PlayerResult", "Problem", "Result", "score_file", "score_text"]
__version__ = "1.1.0"
