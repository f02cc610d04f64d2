"""The words of a Lungarno file, and what to say where one is missing."""

from scorer.core.i18n import _, either
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.model.top_keys import file_keys
from scorer.core.parsing import messages
from scorer.core.parsing.words import Keys
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.house_rules import HOUSE_RULES
from scorer.games.lungarno.lexicon import TILE_WORDS
from scorer.games.lungarno.vocabulary import VOCABULARY

_OTHER_NAMES = {"candles": ("candle",), "graveyards": ("graveyard",)}
_OPTIONAL = ("rules", "turns", TIE_WON_BY)


def sides_shape() -> str:
    return _(
        "the city is not laid out in a way that scorer knows; it needs two named sides, "
        "each with its districts. `scorer new` writes a file to fill in"
    )


FILE = file_keys(
    {
        "players": lambda: _(
            "the file has no players; under `players:`, give each name with its florins in hand, "
            "like `Anna: 21`"
        ),
        "sides": lambda: _("the file has no sides; `scorer new` writes a file to fill in"),
    },
    *_OPTIONAL,
    vocabulary=VOCABULARY,
)
HEADER = file_keys({}, *_OPTIONAL, vocabulary=VOCABULARY)  # all but the players and the city
PLAYER = Keys(
    ("name", "florins"),
    "{name: Anna, florins: 21}",
    messages.belongs_to_a_player,
    vocabulary=VOCABULARY,
    needed={
        "florins": lambda: _(
            "this player has no florins; write those in hand, or 0 for revenue only"
        )
    },
    names=["name"],
)
DISTRICT = Keys(
    ("name", "candles", "graveyards", "merchants"),
    "{candles: 2, merchants: [Anna tower 4]}",
    lambda key: _("{key} belongs in a district, so check its indentation", key=key),
    vocabulary=VOCABULARY,
    also={**_OTHER_NAMES, "name": ["district"], "merchants": ["merchant"]},
)
MERCHANT = Keys(
    ("player", "building", "revenue"),
    "Anna tower 4",
    lambda key: _("{key} belongs in a merchant, so check its indentation", key=key),
    vocabulary=VOCABULARY,
    needed={
        "player": lambda: _("this merchant has no player; say whose it is, like `player: Anna`"),
        "building": lambda: _(
            "this merchant has no building; write `building:` and {choices}",
            choices=either(BUILDINGS),
        ),
        "revenue": lambda: _(
            "this merchant has no revenue; write all that it earns before Graveyards and "
            "darkness, like `revenue: 4`"
        ),
    },
    names=["player"],
)
RULES = Keys(
    HOUSE_RULES,
    "{candle_supply: 20}",
    lambda key: _('{key} belongs under "rules", so check its indentation', key=key),
    vocabulary=VOCABULARY,
)
TURN = Keys(
    ("player", "tile", "district", "merchant", "buy", "candles", "takes_back"),
    "{player: Anna, tile: plaza, district: north 1, merchant: yes}",
    lambda key: _("{key} belongs in a turn, so check its indentation", key=key),
    vocabulary=VOCABULARY,
    also=_OTHER_NAMES,
    needed={
        "player": lambda: _("this turn has no player; say whose it is, like `player: Anna`"),
        "tile": lambda: _(
            "this turn has no tile; write {choices}", choices=either(TILE_WORDS.words)
        ),
    },
    names=["player"],
)
ALL_KEYS = (FILE, DISTRICT, PLAYER, MERCHANT, RULES, TURN)
