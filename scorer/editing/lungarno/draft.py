"""Between a city's records and the parts of its draft."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from scorer.core.i18n import _
from scorer.core.model.tie import TieWinner
from scorer.core.problems import FatalProblem
from scorer.editing.draft import Draft, Part, once_per_draft
from scorer.editing.lungarno import parts
from scorer.editing.lungarno.parts import DistrictKey
from scorer.editing.parts import HouseRuleValue, TieWonBy, house_rules_of
from scorer.games.lungarno.city import SIDES, City, District, Merchant, Side, Tile
from scorer.games.lungarno.house_rules import Rules, rules_for


def parts_of(city: City, /) -> Iterator[tuple[Part, object]]:
    """Yield a city's parts. Raises FatalProblem for a city with a candle log."""
    if city.turns:
        message = _("this game has a candle log, which can only be changed in an editor")
        raise FatalProblem(city.turns[0].location, message)
    for rule, location in city.rule_locations.items():
        yield HouseRuleValue(rule), getattr(city.rules, rule) if location else None
    yield TieWonBy(), city.tie_winner.name
    for player, florins in city.florins.items():
        yield parts.Florins(player), florins or None
    for index, side in enumerate(city.sides):
        yield parts.SideName(index), None if side.name == SIDES[index] else side.name
        if len(side.districts) < (city.rules.districts_per_side or 0):
            yield parts.ShortSide(index), len(side.districts)
        for number, district in enumerate(side.districts, 1):
            key = DistrictKey(index, number)
            is_named = district.name != f"{side.name} {number}"
            yield parts.DistrictName(key), district.name if is_named else None
            yield from _contents(key, district).items()


def _contents(key: DistrictKey, district: District) -> dict[Part, object]:
    merchants: Counter[Part] = Counter(
        parts.Merchants(merchant.player, key, merchant.building, merchant.base)
        for merchant in district.merchants
    )
    return {
        parts.Candles(key): district.candles,
        parts.Tiles(key): tuple(tile.candles for tile in district.tiles) or None,
        parts.Graveyards(key): district.graveyards or None,
        **merchants,
    }


def with_district(draft: Draft, key: DistrictKey, district: District) -> Draft:
    """Return the draft with a district's contents replaced. The district keeps its name."""
    emptied = draft.without(part for part in draft.all(parts.Merchants) if part.key == key)
    return emptied.update(_contents(key, district))


def district_at(draft: Draft, key: DistrictKey) -> District:
    """Return one district. Raises InvalidInput if the city has no such district."""
    if not (district := districts_of(draft).get(key)):
        raise parts.no_such_district()
    return district


@once_per_draft
def districts_of(draft: Draft) -> Mapping[DistrictKey, District]:
    """Return the districts by their keys, along one side and then the other."""
    merchants: dict[DistrictKey, list[Merchant]] = {key: [] for key in district_keys(draft)}
    for part in draft.all(parts.Merchants):
        merchants[part.key] += [part.merchant] * (draft[part] or 0)
    districts = {}
    for key, standing in merchants.items():
        candles, tiles = draft[parts.Candles(key)], draft[parts.Tiles(key)] or ()
        districts[key] = District(
            key.name(draft),
            candles=candles,
            graveyards=draft[parts.Graveyards(key)] or 0,
            merchants=tuple(standing),
            tiles=tuple(map(Tile, tiles)) if sum(tiles) == candles else (),
        )
    return districts


@once_per_draft
def district_keys(draft: Draft) -> Sequence[DistrictKey]:
    """Return as many keys as the rules call for, and those of any filled district beyond them."""
    filled = _filled(draft)
    usual = max(rules_of(draft).districts_per_side or 0, furthest_filled(draft))
    keys = []
    for side in range(len(SIDES)):
        short = draft[parts.ShortSide(side)]
        count = (
            max([short, *(key.number for key in filled if key.side == side)]) if short else usual
        )
        keys += [DistrictKey(side, number) for number in range(1, count + 1)]
    return keys


def furthest_filled(draft: Draft) -> int:
    """Return the highest number of a district with something in it."""
    return max((key.number for key in _filled(draft)), default=0)


def is_filled(draft: Draft, key: DistrictKey) -> bool:
    """Whether it has a candle, a Graveyard or a merchant."""
    return key in _filled(draft)


@once_per_draft
def _filled(draft: Draft) -> Collection[DistrictKey]:
    kinds = parts.Candles | parts.Graveyards | parts.Merchants
    return {part.key for part, value in draft.parts.items() if value and isinstance(part, kinds)}


@once_per_draft
def rules_of(draft: Draft) -> Rules:
    return rules_for(len(draft.players), **house_rules_of(draft))


def has_luminara(draft: Draft) -> bool:
    return any(draft.all(parts.Candles))


def city_of(draft: Draft, fill: bool = True) -> City:
    """Return the draft's city.

    With `fill`, a district without candles has 0, unless none has any.
    """
    districts = districts_of(draft)
    if fill and has_luminara(draft):
        districts = {
            key: district._replace(candles=district.candles or 0)
            for key, district in districts.items()
        }
    sides = [
        Side(
            parts.side_name(draft, side), [districts[key] for key in districts if key.side == side]
        )
        for side in range(len(SIDES))
    ]
    florins = {player: draft[parts.Florins(player)] or 0 for player in draft.players}
    return City(florins, sides, rules_of(draft), tie_winner=TieWinner(draft[TieWonBy()]))
