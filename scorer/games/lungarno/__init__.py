"""Lungarno, with its expansion La Luminara."""

from scorer.games.lungarno import rules, words
from scorer.games.lungarno.candle_log import replay
from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import PLAYERS, City
from scorer.games.lungarno.export import export
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.read import read_city
from scorer.games.lungarno.file.write import template
from scorer.games.lungarno.house_rules import HOUSE_RULES
from scorer.games.lungarno.sheet import sheet, verdict
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.i18n import _
from scorer.model.game import Fact, Game
from scorer.model.result import ranked
from scorer.model.tie import check_tie_winner
from scorer.parsing.nodes import Map
from scorer.parsing.reader import Reader
from scorer.parsing.words import Words
from scorer.problems import Problems


def _check_and_score(city: City, problems: Problems) -> rules.Score | None:
    city = replay(city, problems)
    check(city, problems)
    if problems.errors:
        return None
    score = rules.score(city)
    check_tie_winner(city.tie_winner, score.players, problems)
    return score


def _rearrange(reader: Reader) -> Map | None:
    from scorer.games.lungarno.file.layouts import rearrange

    return rearrange(reader)


def _another_darker_side(expected: str, found: str) -> str:
    return _(
        "expected the darker side to be {expected}, but it is {found}",
        expected=expected,
        found=found,
    )


GAME: Game[City, rules.Score] = Game(
    name="lungarno",
    folder="lungarno",
    title="Lungarno",
    bgg_id=35801,
    players=PLAYERS,
    keys=keys.ALL,
    unique_key=Words(["sides"], vocabulary=VOCABULARY),
    vocabulary=VOCABULARY,
    counted=keys.COUNTED,
    read=read_city,
    check_and_score=_check_and_score,
    sheet=sheet,
    export=export,
    rank=ranked,
    verdict=verdict,
    json_fields=(("districts", "luminara"), ("florins", "revenue", "merchants")),
    template=template,
    facts={
        "darker_side": Fact(
            lambda: _("Darker side"),
            lambda score: score.darker_side,
            words.place_name,
            _another_darker_side,
        )
    },
    csv_columns=("florins", "revenue", "darker_side"),
    house_rules=HOUSE_RULES,
    rearrange=_rearrange,
)
