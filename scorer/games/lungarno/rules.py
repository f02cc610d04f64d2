"""The end of the game: the darker side, each merchant's revenue, and the ranks."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from scorer.games.lungarno.city import City, Ledger, Side
from scorer.model.result import Json, PlayerResult, ranked

LIT = 2  # the candles that make a district count in the tie-break
DIMMED = ("tower", "plaza")  # the buildings that darkness costs a florin


class Light(NamedTuple):
    name: str  # of the side
    candles: int
    lit_districts: int


class Luminara(NamedTuple):
    darker_side: str | None
    decided_by: Literal["candles", "districts", "tie"]
    sides: Sequence[Light]


class Payment(TypedDict):
    """One merchant's pay: base + graveyard + darkness + floor = revenue."""

    side: str
    district: str
    building: str
    base: int
    graveyard: int
    darkness: int
    floor: int
    revenue: int


class Settlement(NamedTuple):
    city: City
    luminara: Luminara | None  # None in a base game
    payments: Mapping[str, Sequence[Payment]]
    players: Sequence[PlayerResult]
    winners_without_darkness: Sequence[str]

    @property
    def facts(self) -> dict[str, str | None]:
        return {"darker_side": self.luminara.darker_side if self.luminara else None}

    def game_fields(self) -> Json:
        districts = [
            {
                "side": side.name,
                "name": d.name,
                "candles": d.candles or 0,
                "graveyards": d.graveyards,
            }
            for side in self.city.sides
            for d in side.districts
        ]
        luminara = self.luminara and {
            **self.luminara._asdict(),
            "sides": [light._asdict() for light in self.luminara.sides],
            "winners_without_darkness": list(self.winners_without_darkness),
            "ledger": self.city.ledger and _ledger_fields(self.city.ledger),
        }
        return {"districts": districts, "luminara": luminara}

    def player_fields(self) -> list[Json]:
        return [
            {
                "florins": florins,
                "revenue": player.total - florins,
                "merchants": self.payments[name],
            }
            for (name, florins), player in zip(self.city.florins.items(), self.players, strict=True)
        ]


def settle(city: City) -> Settlement:
    luminara = find_darker_side(city) if city.has_luminara else None
    payments = pay_merchants(city, luminara.darker_side if luminara else None)
    totals, in_daylight = dict(city.florins), dict(city.florins)
    for player, own in payments.items():
        for payment in own:
            totals[player] += payment["revenue"]
            # The floor once more: paying every merchant a second time would show in a batch.
            in_daylight[player] += max(0, payment["base"] + payment["graveyard"])
    best = max(in_daylight.values())
    others = [player for player, total in in_daylight.items() if total == best]
    return Settlement(city, luminara, payments, ranked(totals), others)


def find_darker_side(city: City) -> Luminara:
    one, other = sides = [_light(side) for side in city.sides]
    if one.candles != other.candles:
        darker = one if one.candles < other.candles else other
        return Luminara(darker.name, "candles", sides)
    if one.lit_districts != other.lit_districts:
        darker = one if one.lit_districts < other.lit_districts else other
        return Luminara(darker.name, "districts", sides)
    return Luminara(None, "tie", sides)


def pay_merchants(city: City, darker_side: str | None) -> dict[str, list[Payment]]:
    payments: dict[str, list[Payment]] = {player: [] for player in city.florins}
    for side in city.sides:
        dark = side.name == darker_side
        for district in side.districts:
            count = district.graveyards
            graveyard = -count if city.rules.graveyards_stack else -min(count, 1)
            for player, building, base, _ in district.merchants:
                darkness = -1 if dark and building in DIMMED else 0
                due = base + graveyard + darkness
                floor = -due if due < 0 else 0
                payments[player].append(
                    {
                        "side": side.name,
                        "district": district.name,
                        "building": building,
                        "base": base,
                        "graveyard": graveyard,
                        "darkness": darkness,
                        "floor": floor,
                        "revenue": due + floor,
                    }
                )
    return payments


def _light(side: Side) -> Light:
    candles = [district.candles or 0 for district in side.districts]
    return Light(side.name, sum(candles), len([count for count in candles if count >= LIT]))


def _ledger_fields(ledger: Ledger) -> Json:
    players = [
        {"name": name, **purse._asdict(), "held": purse.held}
        for name, purse in ledger.purses.items()
    ]
    return {"supply": ledger.supply, "players": players}
