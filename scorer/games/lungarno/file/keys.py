"""The words of a Lungarno file."""

from scorer.model.header import file_keys
from scorer.reading.words import Keys, Words

SIDES_SHAPE = "`sides: {north: [{candles: 2, merchants: [Anna tower 4]}, ...], south: [...]}`"
PLAYERS_SHAPE = "give each name with its florins in hand, like `Anna: 21`; write 0 for revenue only"

_BUILDINGS = {
    "tower": ("house tower", "torre", "casa torre"),
    "plaza": ("piazza", "square"),
    "palace": ("palazzo",),
}
BUILDING = Words("building", _BUILDINGS)
TILE = Words("tile", _BUILDINGS | dict.fromkeys(("shop", "office", "graveyard", "other"), ()))

FILE = file_keys(
    {"players": f"under `players:`, {PLAYERS_SHAPE}", "sides": f"write {SIDES_SHAPE}"},
    "rules",
    "turns",
)
PLAYER = Keys(
    "a player",
    ("name", "florins"),
    "{name: Anna, florins: 21}",
    needed={"florins": "write those in hand, or 0 for revenue only"},
    names=["name"],
)
DISTRICT = Keys(
    "a district",
    ("name", "candles", "graveyards", "merchants"),
    "{candles: 2, merchants: [Anna tower 4]}",
    also={
        "name": ["district"],
        "candles": ["candle"],
        "graveyards": ["graveyard"],
        "merchants": ["merchant"],
    },
)
MERCHANT = Keys(
    "a merchant",
    ("player", "building", "revenue"),
    "Anna tower 4",
    needed={
        "player": "say whose it is, like `player: Anna`",
        "building": f"write `building:` and {BUILDING.choices()}",
        "revenue": "write all that it earns before Graveyards and darkness, like `revenue: 4`",
    },
    names=["player"],
)
RULES = Keys(
    '"rules"', ("graveyards_stack", "candle_supply", "districts_per_side"), "{candle_supply: 20}"
)
TURN = Keys(
    "a turn",
    ("player", "tile", "district", "merchant", "buy", "candles", "takes_back"),
    "{player: Anna, tile: plaza, district: north 1, merchant: yes}",
    also={"candles": ["candle"]},
    needed={"player": "say whose it is, like `player: Anna`", "tile": f"write {TILE.choices()}"},
    names=["player"],
)
ALL = (FILE, PLAYER, DISTRICT, MERCHANT, RULES, TURN)
