"""Lungarno, with its expansion La Luminara."""

from scorer.game import Game
from scorer.lungarno import keys
from scorer.lungarno.candle_log import replay
from scorer.lungarno.checks import check
from scorer.lungarno.city import PLAYERS
from scorer.lungarno.read import read_city
from scorer.lungarno.scoring import Settlement, settle
from scorer.lungarno.sheet import sheet
from scorer.lungarno.write import template
from scorer.reading.keys import Fields
from scorer.reading.reader import Reader


def _score(read: Reader, fields: Fields) -> Settlement | None:
    city = replay(read_city(read, fields), read.problems)
    check(city, read.problems)
    return None if read.problems.errors else settle(city)


GAME = Game(
    name="lungarno",
    title="Lungarno",
    bgg_id=35801,
    players=PLAYERS,
    keys=keys.ALL,
    telltale="sides",
    score=_score,
    sheet=sheet,
    template=template,
    facts={"darker_side": "side"},
    csv_columns=("florins", "revenue", "darker_side"),
)
