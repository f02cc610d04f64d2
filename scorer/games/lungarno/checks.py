"""Positions that cannot be (errors), or that look miscounted (warnings).

A city that passes may still be one that no game could reach: base revenues are taken on trust.
"""

from scorer.core.i18n import _, ngettext
from scorer.core.problems import Problems
from scorer.games.lungarno import words
from scorer.games.lungarno.city import CANDLES_PER_TILE, City, District, Side

CANDLES_IN_BOX = 25
MERCHANTS_PER_PLAYER = 5
TILES_PER_DISTRICT = 6
CANDLES_PER_DISTRICT = CANDLES_PER_TILE * TILES_PER_DISTRICT
LIKELY_REVENUE = 30
LIKELY_GRAVEYARDS = 3


def check(city: City, problems: Problems) -> None:
    """Add to `problems` whatever is wrong or unlikely."""
    districts = city.districts
    if not problems.error_count:  # after an error, some districts may be unread or misplaced
        if not city.turns:
            _forgotten_candles(*city.sides, problems=problems)
        for side in city.sides:
            _side(side, city.rules.districts_per_side, problems)
    for district in districts:
        _district(district, problems)
    _supply(city, districts, problems)
    _merchants(districts, problems)


def too_many_on_tile(candles: int) -> str | None:
    if candles <= CANDLES_PER_TILE:
        return None
    return _(
        "a tile holds {most} candles at most, not {found}", most=CANDLES_PER_TILE, found=candles
    )


def _house_rule_advice(key: str) -> str:
    return _("for a house rule, set {key} under `rules`", key=key)


def _side(side: Side, allowed: int | None, problems: Problems) -> None:
    count = len(side.districts)
    if allowed and count > allowed:
        message = _(
            "{side} has {count} districts, but this game has {due} to a side",
            side=words.place_name(side.name),
            count=count,
            due=allowed,
        )
        problems.error(
            side.districts[allowed].location, message, _house_rule_advice("districts_per_side")
        )
    elif allowed and 0 < count < allowed:
        message = ngettext(
            "{side} has {count} district, but this game has {due} to a side",
            "{side} has {count} districts, but this game has {due} to a side",
            count,
            side=words.place_name(side.name),
            due=allowed,
        )
        problems.warning(
            side.location, message, _("write an empty one as `{empty}`", empty="- empty")
        )


def _district(district: District, problems: Problems) -> None:
    name, candles, locations = (
        words.place_name(district.name),
        district.candles or 0,
        district.locations,
    )
    for tile in district.tiles:
        if message := too_many_on_tile(tile.candles):
            problems.error(tile.location, message)
    if len(district.tiles) > TILES_PER_DISTRICT:
        message = _(
            "{district} lists {count} tiles, but a district has {most}",
            district=name,
            count=len(district.tiles),
            most=TILES_PER_DISTRICT,
        )
        problems.warning(locations.get("candles"), message)
    elif candles > CANDLES_PER_DISTRICT:
        message = _(
            "{district} has {count} candles, but its tiles hold {most} at most",
            district=name,
            count=candles,
            most=CANDLES_PER_DISTRICT,
        )
        problems.warning(locations.get("candles") or district.location, message)
    if district.graveyards > LIKELY_GRAVEYARDS:
        message = _(
            "{district} has {count} Graveyards; more than {most} is likely a typo",
            district=name,
            count=district.graveyards,
            most=LIKELY_GRAVEYARDS,
        )
        problems.warning(locations.get("graveyards"), message)


def _supply(city: City, districts: list[District], problems: Problems) -> None:
    supply = city.rules.candle_supply
    if supply is None:
        return
    if supply > CANDLES_IN_BOX:
        message = _(
            "the supply is {supply} candles, but the box holds {most}",
            supply=supply,
            most=CANDLES_IN_BOX,
        )
        problems.warning(city.rule_locations.get("candle_supply"), message)
    so_far = 0
    for district in districts:
        so_far += district.candles or 0
        if so_far > supply:
            message = ngettext(
                "the city has {count} candle, but the supply is {supply}; count them again",
                "the city has {count} candles, but the supply is {supply}; count them again",
                sum(lit.candles or 0 for lit in districts),
                supply=supply,
            )
            problems.error(
                district.locations.get("candles"), message, _house_rule_advice("candle_supply")
            )
            return


def _merchants(districts: list[District], problems: Problems) -> None:
    so_far: dict[str, int] = {}
    for player, _building, base, location in [
        merchant for d in districts for merchant in d.merchants
    ]:
        if base > LIKELY_REVENUE:
            message = _(
                "{name} has a base revenue of {base}; more than {most} is likely a typo",
                name=player,
                base=base,
                most=LIKELY_REVENUE,
            )
            problems.warning(location, message)
        so_far[player] = so_far.get(player, 0) + 1
        if so_far[player] == MERCHANTS_PER_PLAYER + 1:
            message = _(
                "{name} has more than the {most} merchants that a player owns",
                name=player,
                most=MERCHANTS_PER_PLAYER,
            )
            problems.warning(location, message)


def _forgotten_candles(*sides: Side, problems: Problems) -> None:
    giving = [side for side in sides if any(d.candles is not None for d in side.districts)]
    for silent in sides:
        if len(giving) == 1 and silent is not giving[0]:
            message = _(
                "{other} gives its candles, but {side} gives none; "
                "if it really has none, write `candles: 0` in one of its districts",
                other=giving[0].name,
                side=silent.name,
            )
            problems.warning(silent.location, message)
