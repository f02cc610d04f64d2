"""Lungarno, with its expansion La Luminara."""

from collections.abc import Iterable, Mapping, Sequence

from scorer.core.i18n import _
from scorer.core.model.blocks import Block
from scorer.core.model.game import Contents, Fact, Game
from scorer.core.model.result import Json, PlayerResult, ranked
from scorer.core.model.tie import check_tie_winner
from scorer.core.parsing.outline import OutlineHeading
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.words import Words
from scorer.core.problems import Problems
from scorer.games.lungarno import close_calls, rules, words
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.candle_log import replay
from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import PLAYERS, City
from scorer.games.lungarno.export import export
from scorer.games.lungarno.file.keys import ALL_KEYS
from scorer.games.lungarno.file.read import read_city
from scorer.games.lungarno.file.write import template
from scorer.games.lungarno.house_rules import HOUSE_RULES
from scorer.games.lungarno.lexicon import COUNTED_WORDS, TILE_WORDS
from scorer.games.lungarno.rules import Score
from scorer.games.lungarno.scoresheet import darker_side, scoresheet, verdict
from scorer.games.lungarno.vocabulary import VOCABULARY


class DarkerSide(Fact):
    def of(self, score: Score) -> str | None:
        return score.darker_side

    def label(self) -> str:
        return _("Darker side")

    def in_words(self, name: str) -> str:
        return words.place_name(name)

    def mismatch(self, expected: str, actual: str) -> str:
        params = {"expected": expected, "found": actual}
        return _("expected the darker side to be {expected}, but it is {found}", **params)


class Lungarno(Game):
    name = "lungarno"
    title = "Lungarno"
    expansions = ("luminara",)
    bgg_id = 35801
    players = PLAYERS
    keys = ALL_KEYS
    unique_key = Words(["sides"], vocabulary=VOCABULARY)
    telltale_keys = "florins", "sides", "merchants"
    vocabulary = VOCABULARY
    counted, unit = COUNTED_WORDS, "florins"
    json_fields = ("districts", "luminara"), ("florins", "revenue", "merchants")
    facts: Mapping[str, Fact] = {"darker_side": DarkerSide()}
    house_rules = HOUSE_RULES
    choices: Mapping[str, Sequence[str]] = {"building": list(BUILDINGS), "tile": TILE_WORDS.words}
    csv_columns = "florins", "revenue", "darker_side"

    def read(self, reader: Reader) -> Contents:
        return read_city(reader)

    def headings_in(self, line: str) -> Sequence[OutlineHeading]:
        from scorer.games.lungarno.file.headings import headings_in

        return headings_in(line)

    def check_and_score(self, table: City, problems: Problems) -> Score | None:
        city = replay(table, problems)
        check(city, problems)
        if problems.error_count:
            return None
        score = rules.score(city)
        check_tie_winner(city.tie_winner, score.players, problems)
        return None if problems.error_count else score

    def rank(self, totals: Mapping[str, int]) -> Sequence[PlayerResult]:
        return ranked(totals)

    def scoresheet(self, score: Score) -> Iterable[Block]:
        return scoresheet(score)

    def verdict(self, players: Sequence[PlayerResult]) -> Iterable[Block]:
        return verdict(players)

    def figures(self, score: Score) -> Sequence[object]:
        totals = {player.name: player.total for player in score.players}
        return [
            (
                district.candles or 0,
                district.graveyards,
                sorted([(totals[m.player], m.building, m.base) for m in district.merchants]),
            )
            for district in score.city.districts
        ]

    def highlights(self, score: Score) -> Iterable[str]:
        return [darker_side(score.luminara)] if score.luminara else []

    def export(self, score: Score) -> tuple[Json, list[Json]]:
        return export(score)

    def template(self, players: Sequence[str]) -> str:
        return template(players)

    def list_close_calls(self, score: Score) -> Iterable[Block]:
        return close_calls.listing(score)

    def export_close_calls(self, score: Score) -> Sequence[Json]:
        return close_calls.export(score)


LUNGARNO = Lungarno()
