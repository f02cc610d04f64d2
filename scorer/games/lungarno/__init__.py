"""Lungarno, with its expansion La Luminara."""

from collections.abc import Iterable, Mapping, Sequence

from scorer.core.i18n import _
from scorer.core.model.game import Fact, Game
from scorer.core.model.result import PlayerResult, ranked
from scorer.core.model.tie import check_tie_winner
from scorer.core.parsing.outline import OutlineHeading
from scorer.core.parsing.words import Words
from scorer.core.problems import Problems
from scorer.games.lungarno import close_calls, rules, words
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.candle_log import replay
from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import PLAYERS, City, District, Merchant, Side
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

    read = staticmethod(read_city)
    template = staticmethod(template)
    scoresheet = staticmethod(scoresheet)
    verdict = staticmethod(verdict)
    export = staticmethod(export)
    list_close_calls = staticmethod(close_calls.listing)
    export_close_calls = staticmethod(close_calls.export)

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

    def without_locations(self, score: Score) -> Score:
        sides = [Side(name, [*map(_bare, districts)]) for name, districts, _at in score.city.sides]
        return score._replace(city=score.city._replace(sides=sides))

    def highlights(self, score: Score) -> Iterable[str]:
        return [darker_side(score.luminara)] if score.luminara else []


def _bare(district: District) -> District:
    merchants = [Merchant(*merchant[:3]) for merchant in district.merchants]
    return district._replace(location=None, merchants=merchants, locations={})


LUNGARNO = Lungarno()
