"""Any game, where only its totals are known. Ranks and ties still follow that game's rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from scorer.i18n import _
from scorer.model.game import Game
from scorer.model.header import file_keys
from scorer.model.result import Json, PlayerResult, ranked
from scorer.model.sheet import Block, Sentence, ranking_table
from scorer.model.tie import TIE_WON_BY, TieWinner, check_tie_winner, read_tie_winner
from scorer.parsing.fields import Fields
from scorer.parsing.players import Players
from scorer.parsing.reader import Reader
from scorer.parsing.roster import Roster
from scorer.parsing.words import Words
from scorer.problems import Problems


class Totals(NamedTuple):
    by_player: Mapping[str, int]
    tie_winner: TieWinner = TieWinner()


class Score(NamedTuple):
    players: Sequence[PlayerResult]
    totals: Totals


def _shape() -> str:
    return _("totals are written like `{example}`", example="{Anna: 29, Bruno: 28}")


def totals_only(game: Game[Any, Any]) -> Game[Totals, Score]:
    def read(reader: Reader, fields: Fields) -> tuple[Totals, Mapping[str, Roster]]:
        players = Players(reader)
        named = players.read_for_game(fields["totals"], game.players, _shape)
        totals = {name: reader.amount(value, "totals") or 0 for name, _key, value in named}
        tie_winner = read_tie_winner(fields.get(TIE_WON_BY), players)
        return Totals(totals, tie_winner), {"players": players}

    def check_and_score(totals: Totals, problems: Problems) -> Score | None:
        if problems.errors:
            return None
        by_player, tie_winner = totals
        players = ranked(by_player, tie_winner.name) if tie_winner.name else game.rank(by_player)
        check_tie_winner(tie_winner, players, problems)
        return Score(players, totals)

    def sheet(score: Score) -> Iterator[Block]:
        yield ranking_table(score.players)
        yield from game.verdict(score.players)
        yield Sentence(_("Only the totals of this game are known."))

    def export(score: Score) -> tuple[Json, list[Json]]:
        own, of_player = game.json_fields
        return dict.fromkeys(own), [dict.fromkeys(of_player) for _player in score.players]

    return game._replace(
        folder="totals",
        keys=[file_keys({"totals": _shape}, *game.keys[0].english.keys() & {TIE_WON_BY})],
        unique_key=Words(["totals"]),
        read=read,
        check_and_score=check_and_score,
        sheet=sheet,
        export=export,
        facts={},
    )
