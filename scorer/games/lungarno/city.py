"""A finished city, as its file describes it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.core.model.tie import TieWinner
from scorer.core.problems import Location
from scorer.games.lungarno.house_rules import Rules

PLAYERS = range(2, 6)
SIDES = ("north", "south")  # unless the players name them
CANDLES_PER_TILE = 2


class Merchant(NamedTuple):
    player: str
    building: str
    base: int  # all that it earns, before Graveyards and darkness
    location: Location | None = None


class Tile(NamedTuple):
    candles: int
    location: Location | None = None


class District(NamedTuple):
    name: str
    location: Location | None = None
    candles: int | None = None  # None if the file gives no number
    graveyards: int = 0
    merchants: Sequence[Merchant] = ()
    tiles: Sequence[Tile] = ()  # only if the candles are given tile by tile
    locations: Mapping[str, Location | None] = {}  # of the values under its keys


class Side(NamedTuple):
    name: str
    districts: Sequence[District]
    location: Location | None = None


class Turn(NamedTuple):
    player: str
    tile: str
    district: str | None
    merchant: bool
    buy: bool
    candles: int
    takes_back: int | None
    location: Location


class Purse(NamedTuple):
    """One player's candles."""

    earned: int = 0
    bought: int = 0
    placed: int = 0

    @property
    def held(self) -> int:
        return self.earned + self.bought - self.placed


class Ledger(NamedTuple):
    supply: int
    purses: Mapping[str, Purse]


class City(NamedTuple):
    florins: Mapping[str, int]  # in hand, by player
    sides: Sequence[Side]
    rules: Rules
    turns: Sequence[Turn] = ()
    ledger: Ledger | None = None
    rule_locations: Mapping[str, Location | None] = {}  # of the house rules that the file sets
    tie_winner: TieWinner = TieWinner()

    @property
    def districts(self) -> list[District]:
        return [district for side in self.sides for district in side.districts]

    @property
    def has_luminara(self) -> bool:
        return bool(self.turns) or any(d.candles is not None for d in self.districts)
