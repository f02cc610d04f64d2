"""Positions that cannot be (errors), or that look miscounted (warnings).

A city that passes may still be one that no game could reach: base revenues are taken on trust.
"""

from itertools import pairwise

from scorer.games.lungarno.city import CANDLES_PER_TILE, City, District, Side
from scorer.problems import Problems
from scorer.text import counted

CANDLES_IN_BOX = 25
MERCHANTS_PER_PLAYER = 5
TILES_PER_DISTRICT = 6
CANDLES_PER_DISTRICT = CANDLES_PER_TILE * TILES_PER_DISTRICT
LIKELY_REVENUE = 30
LIKELY_GRAVEYARDS = 3


def check(city: City, problems: Problems) -> None:
    districts = city.districts
    for side in city.sides:
        _side(side, city.rules.districts_per_side, problems)
    for district in districts:
        _district(district, problems)
    _supply(city, districts, problems)
    _merchants(districts, problems)
    if not city.turns and len(city.sides) == 2:
        _forgotten_candles(*city.sides, problems=problems)


def _side(side: Side, due: int | None, problems: Problems) -> None:
    splits = [
        second
        for first, second in pairwise(side.districts)
        if first.lone_key and second.lone_key and first.lone_key != second.lone_key
    ]
    count = len(side.districts)
    if due and count > due:
        problems.error(
            (splits[0] if splits else side.districts[due]).place,
            f"{side.name} has {count} districts, but this game has {due} to a side; "
            "a dash before each key of one district causes this, so keep only the first dash "
            "(for a house rule, set districts_per_side under `rules`)",
        )
        return
    if due and 0 < count < due:
        problems.warning(
            side.place,
            f"{side.name} has {counted(count, 'district')}, but this game has {due} to a side; "
            "write an empty one as `- {}`",
        )
    for district in splits:
        problems.warning(
            district.place,
            "this dash starts a new district; if its key belongs to the district above, "
            "delete the dash, and if not, put the district in braces",
        )


def _district(district: District, problems: Problems) -> None:
    name, candles = district.name, district.candles or 0
    for tile in district.tiles:
        if tile.candles > CANDLES_PER_TILE:
            message = f"a tile holds {CANDLES_PER_TILE} candles at most, not {tile.candles}"
            problems.error(tile.place, message)
    if len(district.tiles) > TILES_PER_DISTRICT:
        problems.warning(
            district.places.get("candles"),
            f"{name} lists {len(district.tiles)} tiles, but a district has {TILES_PER_DISTRICT}",
        )
    elif candles > CANDLES_PER_DISTRICT:
        problems.warning(
            district.places.get("candles") or district.place,
            f"{name} has {candles} candles, but its tiles hold {CANDLES_PER_DISTRICT} at most",
        )
    if district.graveyards > LIKELY_GRAVEYARDS:
        problems.warning(
            district.places.get("graveyards"),
            f"{name} has {district.graveyards} Graveyards; "
            f"more than {LIKELY_GRAVEYARDS} is likely a slip of the finger",
        )


def _supply(city: City, districts: list[District], problems: Problems) -> None:
    supply = city.rules.candle_supply
    if supply is None:
        return
    if supply > CANDLES_IN_BOX:
        message = f"candle_supply is {supply}, but the box holds {CANDLES_IN_BOX} candles"
        problems.warning(city.rules.places.get("candle_supply"), message)
    so_far = 0
    for district in districts:
        so_far += district.candles or 0
        if so_far > supply:
            problems.error(
                district.places.get("candles"),
                f"the city has {sum(d.candles or 0 for d in districts)} candles, but the supply is "
                f"{supply}; count them again (for a house rule, set candle_supply under `rules`)",
            )
            return


def _merchants(districts: list[District], problems: Problems) -> None:
    merchants = [merchant for district in districts for merchant in district.merchants]
    so_far: dict[str, int] = {}
    for player, _, base, place in merchants:
        if base > LIKELY_REVENUE:
            likely = f"more than {LIKELY_REVENUE} is likely a slip of the finger"
            problems.warning(place, f"{player} has a base revenue of {base}; {likely}")
        so_far[player] = so_far.get(player, 0) + 1
        if so_far[player] == MERCHANTS_PER_PLAYER + 1:
            message = (
                f"{player} has more than the {MERCHANTS_PER_PLAYER} merchants that a player owns"
            )
            problems.warning(place, message)


def _forgotten_candles(*sides: Side, problems: Problems) -> None:
    for silent, other in (sides, sides[::-1]):
        unsaid = all(d.candles is None and d.sound for d in silent.districts)
        if unsaid and silent.districts and any(d.candles is not None for d in other.districts):
            problems.warning(
                silent.place,
                f"{other.name} gives its candles, but {silent.name} gives none; "
                "if it really has none, write `candles: 0` in one of its districts",
            )
