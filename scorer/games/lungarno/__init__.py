"""Lungarno, with its expansion La Luminara."""

from scorer.games.lungarno.candle_log import replay
from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import PLAYERS
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.read import read_city
from scorer.games.lungarno.file.write import template
from scorer.games.lungarno.rules import Settlement, settle
from scorer.games.lungarno.sheet import sheet
from scorer.model.game import Game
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
