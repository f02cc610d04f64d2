"""The end of the game, in the order of La Luminara's leaflet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scorer.core.model.result import PlayerResult, ranked, winners
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import City, Side

LIT = 2  # the candles that make a district count in the tie-break
DARKNESS_COST = 1
GRAVEYARD_COST = 1
LEAST_REVENUE = 0


class Light(NamedTuple):
    """How bright one side is."""

    name: str  # of the side
    candles: int
    lit_districts: int


class Luminara(NamedTuple):
    """The outcome of comparing the two sides."""

    darker_side: str | None
    decided_by: Literal["candles", "districts", "tie"]
    sides: Sequence[Light]


@dataclass
class Pay:
    """One merchant's pay: base + graveyard + darkness + floor = revenue."""

    side: str
    district: str
    building: str
    base: int
    graveyard: int
    darkness: int
    floor: int  # what is added back, so that the revenue is not below zero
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
    """Find the darker side, pay the merchants, and rank the players."""
    luminara = find_darker_side([light(side) for side in city.sides]) if city.has_luminara else None
    pay = pay_merchants(city, luminara.darker_side if luminara else None)
    revenues = revenues_of(pay)
    return Score(city, luminara, pay, revenues, rank(city, revenues))


def find_darker_side(sides: Sequence[Light]) -> Luminara:
    """Find the side with fewer candles or, on a tie, fewer lit districts. There may be none."""
    one, other = sides
    if one.candles != other.candles:
        darker = one if one.candles < other.candles else other
        return Luminara(darker.name, "candles", sides)
    if one.lit_districts != other.lit_districts:
        darker = one if one.lit_districts < other.lit_districts else other
        return Luminara(darker.name, "districts", sides)
    return Luminara(None, "tie", sides)


def light(side: Side) -> Light:
    candles = [district.candles or 0 for district in side.districts]
    return Light(side.name, sum(candles), sum(map(is_lit, candles)))


def is_lit(candles: int) -> bool:
    """Whether a district with so many counts in the tie-break."""
    return candles >= LIT


def pay_merchants(city: City, darker_side: str | None) -> dict[str, list[Pay]]:
    """Return each player's merchants' pay.

    A Graveyard costs every merchant in its district 1 florin. Darkness costs 1 more, but only on
    the darker side, and only in a House Tower or a Plaza.
    """
    pay: dict[str, list[Pay]] = {player: [] for player in city.florins}
    for side in city.sides:
        dark = side.name == darker_side
        for district in side.districts:
            count = district.graveyards
            graveyard = -GRAVEYARD_COST * (count if city.rules.graveyards_stack else min(count, 1))
            for player, building, base, _ in district.merchants:
                darkness = -DARKNESS_COST if dark and BUILDINGS[building].loses_in_darkness else 0
                revenue = revenue_of(base, graveyard, darkness)
                floor = revenue - base - graveyard - darkness
                pay[player].append(
                    Pay(
                        side.name,
                        district.name,
                        building,
                        int(base),
                        graveyard,
                        darkness,
                        floor,
                        revenue,
                    )
                )
    return pay


def revenue_of(base: int, graveyard: int, darkness: int) -> int:
    """Return a merchant's revenue, which never drops below zero."""
    revenue = base + graveyard + darkness
    return revenue if revenue > LEAST_REVENUE else LEAST_REVENUE


def revenues_of(pay: Mapping[str, Sequence[Pay]]) -> dict[str, int]:
    return {
        player: sum([merchant.revenue for merchant in merchants])
        for player, merchants in pay.items()
    }


def rank(city: City, revenues: Mapping[str, int]) -> list[PlayerResult]:
    """Rank the players by florins in hand plus revenue. They may settle a tie for first."""
    totals = {player: city.florins[player] + revenue for player, revenue in revenues.items()}
    return ranked(totals, city.tie_winner.name)


def winners_without_darkness(actual: Score) -> list[str]:
    revenues = {
        player: sum(
            [revenue_of(merchant.base, merchant.graveyard, darkness=0) for merchant in merchants]
        )
        for player, merchants in actual.pay.items()
    }
    return winners(rank(actual.city, revenues))
