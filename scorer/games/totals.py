"""Any game, where only its totals are known. Ranks and ties still follow that game's rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.blocks import Block, Sentence, ranking_table
from scorer.core.model.game import Contents, Game
from scorer.core.model.result import Json, PlayerResult, ranked
from scorer.core.model.tie import TIE_WON_BY, TieWinner, check_tie_winner, read_tie_winner
from scorer.core.model.top_keys import file_keys
from scorer.core.parsing.fields import read_fields
from scorer.core.parsing.nodes import Node, Scalar, map_of, one_or_more
from scorer.core.parsing.pairs import POINTS, pairs_in, without_unit
from scorer.core.parsing.players import Players
from scorer.core.parsing.reader import Reader, text_of
from scorer.core.parsing.words import Words
from scorer.core.problems import Problems


class Totals(NamedTuple):
    """All that is known of such a game. The players are in turn order."""

    by_player: Mapping[str, int]
    tie_winner: TieWinner = TieWinner()


class Score(NamedTuple):
    players: Sequence[PlayerResult]
    totals: Totals


class TotalsOnly(Game):
    """A game of which only the totals are known. It goes by the name and the ranking of `game`."""

    unique_key = Words(["totals"])

    def __init__(self, game: Game) -> None:
        self._game = game
        self.name, self.title, self.bgg_id = game.name, game.title, game.bgg_id
        self.players, self.first_player_starts = game.players, game.first_player_starts
        self.vocabulary, self.counted = game.vocabulary, game.counted
        self.json_fields = game.json_fields
        optional = [TIE_WON_BY] if game.takes_tie_winner else []
        self.keys = [file_keys({"totals": _shape}, *optional)]

    def read(self, reader: Reader) -> Contents:
        fields, players = read_fields(reader, reader.root, self.top_keys), Players(reader)
        node = fields["totals"]
        if node and (pairs := pairs_in(reader, one_or_more(node), self._is_unit)):
            node = map_of(pairs, node)
        named = players.read_for_game(node, self.players, _shape)
        totals = {name: self._total(reader, value) for name, _key, value in named}
        tie_winner = read_tie_winner(fields.get(TIE_WON_BY), players)
        return Contents(Totals(totals, tie_winner), fields, {"players": players})

    def _total(self, reader: Reader, node: Node) -> int:
        """Read a total, perhaps with its unit, as in `14 florins`."""
        amount = without_unit(text_of(node), self._is_unit)
        has_unit = amount != text_of(node)
        return reader.number(Scalar.like(amount, node) if has_unit else node, "totals") or 0

    def _is_unit(self, word: str) -> bool:
        return bool(POINTS.meaning_of(word)) or self.counted.meaning_of(word) == self._game.unit

    def check_and_score(self, table: Totals, problems: Problems) -> Score | None:
        if problems.error_count:
            return None
        totals, tie_winner = table
        players = ranked(totals, tie_winner.name) if tie_winner.name else self.rank(totals)
        check_tie_winner(tie_winner, players, problems)
        return None if problems.error_count else Score(players, table)

    def rank(self, totals: Mapping[str, int]) -> Sequence[PlayerResult]:
        return self._game.rank(totals)

    def scoresheet(self, score: Score) -> Iterator[Block]:
        yield ranking_table(score.players)
        yield from self.verdict(score.players)
        yield Sentence(only_totals_known())

    def verdict(self, players: Sequence[PlayerResult]) -> Iterable[Block]:
        return self._game.verdict(players)

    def export(self, score: Score) -> tuple[Json, list[Json]]:
        of_game, of_player = self.json_fields
        return dict.fromkeys(of_game), [dict.fromkeys(of_player) for _player in score.players]

    def template(self, players: Sequence[str]) -> str:
        return self._game.template(players)

    def list_close_calls(self, score: Score) -> Iterable[Block]:
        return [Sentence(only_totals_known())]


def only_totals_known() -> str:
    """Return what is said in place of any detail."""
    return _("Only the totals of this game are known.")


def _shape() -> str:
    return _("totals are written like `{example}`", example="{Anna: 29, Bruno: 28}")
