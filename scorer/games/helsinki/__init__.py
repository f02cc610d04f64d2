"""Helsinki, with its Expansion 1."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple

from scorer.core.i18n import _
from scorer.core.model.blocks import Block, Sentence
from scorer.core.model.game import Game
from scorer.core.model.result import Json
from scorer.core.parsing.words import Words
from scorer.core.problems import Problems
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import PLAYERS, Player
from scorer.games.helsinki.checks import check
from scorer.games.helsinki.details import helsinki_details
from scorer.games.helsinki.file.keys import FILE, PLAYER
from scorer.games.helsinki.file.read import read_players
from scorer.games.helsinki.file.write import template
from scorer.games.helsinki.rules import Score
from scorer.games.helsinki.scoresheet import scoresheet, verdict
from scorer.games.helsinki.vocabulary import VOCABULARY


class Helsinki(Game):
    name = "helsinki"
    title = "Helsinki"
    bgg_id = 363351
    players = PLAYERS
    keys = FILE, PLAYER
    unique_key = Words(["board"], vocabulary=VOCABULARY)
    telltale_keys = ("board",)
    vocabulary = VOCABULARY
    counted = Words(["dry_roads"])
    json_fields = (), ("complete_rows", "complete_columns", "points")
    first_player_starts = True

    read = staticmethod(read_players)
    template = staticmethod(template)
    rank = staticmethod(rules.rank)
    scoresheet = staticmethod(scoresheet)
    verdict = staticmethod(verdict)

    def check_and_score(self, table: Sequence[Player], problems: Problems) -> Score | None:
        check(table, problems)
        return None if problems.error_count else rules.score(table)

    def figures(self, score: Score) -> Sequence[object]:
        players = helsinki_details(score).players.values()
        return [(one.complete_rows, one.complete_columns, astuple(one.points)) for one in players]

    def export(self, score: Score) -> tuple[Json, list[Json]]:
        players = helsinki_details(score).players.values()
        return {}, [vars(player) | {"points": vars(player.points)} for player in players]

    def list_close_calls(self, score: Score) -> Iterable[Block]:
        return [Sentence(_("Close calls are about Lungarno's candles."))]


HELSINKI = Helsinki()
