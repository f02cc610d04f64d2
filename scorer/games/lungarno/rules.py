"""The end of the game, in the order of La Luminara's leaflet."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from scorer.games.lungarno.city import City, Side
from scorer.model.result import PlayerResult, ranked, winners

LIT = 2  # the candles that make a district count in the tie-break
DIMMED = ("tower", "plaza")  # the buildings whose merchants pay for darkness
DARKNESS_COST = 1
GRAVEYARD_COST = 1
LEAST_REVENUE = 0


class Light(NamedTuple):
    name: str  # of the side
    candles: int
    lit_districts: int


class Luminara(NamedTuple):
    darker_side: str | None
    decided_by: Literal["candles", "districts", "tie"]
    sides: Sequence[Light]


class Pay(NamedTuple):
    """One merchant's pay: base + graveyard + darkness + floor = revenue."""

    side: str
    district: str
    building: str
    base: int
    graveyard: int
    darkness: int
    floor: int
    revenue: int


class Score(NamedTuple):
    city: City
    luminara: Luminara | None  # None in a base game
    pay: Mapping[str, Sequence[Pay]]
    revenues: Mapping[str, int]
    players: Sequence[PlayerResult]

    @property
    def darker_side(self) -> str | None:
        return self.luminara.darker_side if self.luminara else None


def score(city: City) -> Score:
    return _score_by(city, find_darker_side(city) if city.has_luminara else None)


def winners_without_darkness(actual: Score) -> list[str]:
    return winners((_score_by(actual.city, None) if actual.darker_side else actual).players)


def find_darker_side(city: City) -> Luminara:
    """It has fewer candles; on a tie, fewer lit districts; on a tie again, there is none."""
    one, other = sides = [_light(side) for side in city.sides]
    if one.candles != other.candles:
        darker = one if one.candles < other.candles else other
        return Luminara(darker.name, "candles", sides)
    if one.lit_districts != other.lit_districts:
        darker = one if one.lit_districts < other.lit_districts else other
        return Luminara(darker.name, "districts", sides)
    return Luminara(None, "tie", sides)


def _light(side: Side) -> Light:
    candles = [district.candles or 0 for district in side.districts]
    return Light(side.name, sum(candles), len([count for count in candles if count >= LIT]))


def pay_merchants(city: City, darker_side: str | None) -> dict[str, list[Pay]]:
    """Darkness and Graveyards cost a merchant, but never more than it earns."""
    pay: dict[str, list[Pay]] = {player: [] for player in city.florins}
    for side in city.sides:
        dark = side.name == darker_side
        for district in side.districts:
            count = district.graveyards
            graveyard = -GRAVEYARD_COST * (count if city.rules.graveyards_stack else min(count, 1))
            for player, building, base, _ in district.merchants:
                darkness = -DARKNESS_COST if dark and building in DIMMED else 0
                due = base + graveyard + darkness
                revenue = max(due, LEAST_REVENUE)
                floor = revenue - due
                pay[player].append(
                    Pay(
                        side.name,
                        district.name,
                        building,
                        base,
                        graveyard,
                        darkness,
                        floor,
                        revenue,
                    )
                )
    return pay


def _score_by(city: City, luminara: Luminara | None) -> Score:
    """Florins in hand and revenue make the total. Equal totals share their rank."""
    pay = pay_merchants(city, luminara.darker_side if luminara else None)
    revenues = {player: sum([one.revenue for one in own]) for player, own in pay.items()}
    totals = {player: city.florins[player] + revenue for player, revenue in revenues.items()}
    return Score(city, luminara, pay, revenues, ranked(totals))
