"""A city that is being entered, and the edits that it takes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scorer.games.lungarno import words
from scorer.games.lungarno.city import (
    BUILDINGS,
    SIDES,
    City,
    District,
    Merchant,
    Side,
    Tile,
)
from scorer.games.lungarno.house_rules import rules_for
from scorer.i18n import _
from scorer.model.draft import Draft, player_key, rename_key
from scorer.model.tie import TieWinner
from scorer.problems import FatalProblem, InvalidInput
from scorer.text import quoted

MOST_DISTRICTS = 20  # to a side, so that a typo opens no flood of questions


class Plan(NamedTuple):
    """A district has a name here only if it has one of its own."""

    florins: Mapping[str, int] = {}
    sides: tuple[str, ...] = SIDES
    districts: Mapping[str, District] = {}  # by `district_key`, in order along each side
    house_rules: Mapping[str, int] = {}


CityDraft = Draft[Plan]
EMPTY = District("", merchants=())


def district_key(side: int, number: int) -> str:
    """Sides count from 0, and a side's districts from 1."""
    return f"district{side + 1}.{number}"


def keys_of(plan: Plan, side: int) -> list[str]:
    return [key for key in plan.districts if key.startswith(district_key(side, 1)[:-1])]


def positions(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each district's key, with its side and number, like "north 1"."""
    for side, name in enumerate(plan.sides):
        yield from ((key, f"{name} {n}") for n, key in enumerate(keys_of(plan, side), 1))


def names(plan: Plan) -> dict[str, str]:
    return {key: plan.districts[key].name or position for key, position in positions(plan)}


def labels(plan: Plan) -> dict[str, str]:
    """The names as a player reads them."""
    return {key: words.place_name(name) for key, name in names(plan).items()}


def has_luminara(plan: Plan) -> bool:
    return any(district.candles is not None for district in plan.districts.values())


def city_of(draft: CityDraft, fill: bool = True) -> City:
    """With `fill`, a district that gave no candles has 0, unless none gave any."""
    plan, named = draft.table, names(draft.table)
    none = 0 if fill and has_luminara(plan) else None
    districts = {
        key: one._replace(name=named[key], candles=none if one.candles is None else one.candles)
        for key, one in plan.districts.items()
    }
    sides = [
        Side(name, [districts[key] for key in keys_of(plan, n)])
        for n, name in enumerate(plan.sides)
    ]
    rules = rules_for(len(draft.players), **plan.house_rules)
    florins = {player: plan.florins[player] for player in draft.players}
    return City(florins, sides, rules, tie_winner=TieWinner(draft.tie_winner))


def plan_of(city: City) -> Plan:
    if city.turns:
        message = _("this game has a candle log, which can only be changed in an editor")
        raise FatalProblem(city.turns[0].location, message)
    districts = {
        district_key(side_number, number): District(
            "" if one.name == f"{side.name} {number}" else one.name,
            candles=one.candles,
            graveyards=one.graveyards,
            merchants=tuple(merchant._replace(location=None) for merchant in one.merchants),
            tiles=tuple(Tile(tile.candles) for tile in one.tiles),
        )
        for side_number, side in enumerate(city.sides)
        for number, one in enumerate(side.districts, 1)
    }
    house_rules = {
        key: getattr(city.rules, key) for key, location in city.rule_locations.items() if location
    }
    return Plan(dict(city.florins), tuple(side.name for side in city.sides), districts, house_rules)


def reopened(plan: Plan) -> Plan:
    """A finished file gives every district's candles. Where others have some, 0 goes unsaid."""
    if not any(district.candles for district in plan.districts.values()):
        return plan
    return _each(plan, lambda one: one if one.candles or one.tiles else one._replace(candles=None))


def renamed(plan: Plan, old: str, new: str) -> Plan:
    florins = rename_key(plan.florins, old, new)
    return with_owners(plan, {player: player for player in plan.florins} | {old: new})._replace(
        florins=florins
    )


def with_owners(plan: Plan, owners: Mapping[str, str]) -> Plan:
    """Each merchant under its player's new name. Those of anyone else are gone."""

    def owned(district: District) -> District:
        kept = (
            m._replace(player=owners[m.player]) for m in district.merchants if m.player in owners
        )
        return district._replace(merchants=tuple(kept))

    return _each(plan, owned)


def due_keys(draft: CityDraft) -> list[str]:
    count = rules_for(len(draft.players), **draft.table.house_rules).districts_per_side or 0
    return [district_key(side, number) for side in range(2) for number in range(1, count + 1)]


def resized(draft: CityDraft) -> CityDraft:
    """With as many districts as the rules call for. Only empty ones may go."""
    plan, due = draft.table, due_keys(draft)
    for key in plan.districts.keys() - due:
        district = plan.districts[key]
        if district.candles or district.graveyards or district.merchants:
            message = _(
                "{district} would leave the city; empty it first", district=labels(plan)[key]
            )
            raise InvalidInput(message)
        draft = draft.answered(key)
    return draft._replace(
        table=plan._replace(districts={key: plan.districts.get(key, EMPTY) for key in due}),
        unanswered=draft.unanswered | (due - plan.districts.keys()),
    )


def _each(plan: Plan, change: Callable[[District], District]) -> Plan:
    return plan._replace(districts={key: change(one) for key, one in plan.districts.items()})


def _district(draft: CityDraft, key: str) -> District:
    if key not in draft.table.districts:
        raise InvalidInput(_("the city has no such district"))
    return draft.table.districts[key]


def _with(draft: CityDraft, key: str, district: District) -> CityDraft:
    return draft._replace(
        table=draft.table._replace(districts={**draft.table.districts, key: district})
    )


class SetDistrict(NamedTuple):
    """All that is in it, afresh. It keeps its name."""

    key: str
    candles: int | None = None
    graveyards: int = 0
    merchants: Sequence[Merchant] = ()

    def apply(self, draft: CityDraft) -> CityDraft:
        old = _district(draft, self.key)
        tiles = old.tiles if self.candles == old.candles else ()
        new = District(old.name, None, self.candles, self.graveyards, tuple(self.merchants), tiles)
        return _with(draft, self.key, new).answered(self.key)


def _changed(draft: CityDraft, key: str, district: District) -> CityDraft:
    return SetDistrict(key, district.candles, district.graveyards, district.merchants).apply(draft)


class SetCandles(NamedTuple):
    key: str
    candles: int
    more: bool = False  # than it has; fewer, if negative

    def apply(self, draft: CityDraft) -> CityDraft:
        district = _district(draft, self.key)
        if (count := self.candles + self.more * (district.candles or 0)) < 0:
            params = {"district": labels(draft.table)[self.key], "has": district.candles or 0}
            raise InvalidInput(_("{district} has too few candles for that: {has}", **params))
        return _changed(draft, self.key, district._replace(candles=count))


class AddGraveyards(NamedTuple):
    key: str
    more: int  # fewer, if negative

    def apply(self, draft: CityDraft) -> CityDraft:
        district = _district(draft, self.key)
        if (count := district.graveyards + self.more) < 0:
            params = {"district": labels(draft.table)[self.key], "has": district.graveyards}
            raise InvalidInput(_("{district} has too few Graveyards for that: {has}", **params))
        return _changed(draft, self.key, district._replace(graveyards=count))


class AddMerchant(NamedTuple):
    key: str
    player: str
    building: str
    base: int

    def apply(self, draft: CityDraft) -> CityDraft:
        district = _district(draft, self.key)
        draft.need_player(self.player)
        if self.building not in BUILDINGS:
            raise InvalidInput(_("no building is called {name}", name=quoted(self.building)))
        merchants = (*district.merchants, Merchant(self.player, self.building, self.base))
        return _changed(draft, self.key, district._replace(merchants=merchants))


class RemoveMerchant(NamedTuple):
    """It is known by what it is, and not by its turn, which another edit may have changed."""

    key: str
    player: str
    building: str
    base: int

    def apply(self, draft: CityDraft) -> CityDraft:
        district, gone = _district(draft, self.key), Merchant(self.player, self.building, self.base)
        if gone not in (merchants := list(district.merchants)):
            raise InvalidInput(
                _("{district} has no such merchant", district=labels(draft.table)[self.key])
            )
        merchants.remove(gone)
        return _changed(draft, self.key, district._replace(merchants=merchants))


class SetFlorins(NamedTuple):
    player: str
    florins: int

    def apply(self, draft: CityDraft) -> CityDraft:
        draft.need_player(self.player)
        plan = draft.table._replace(florins={**draft.table.florins, self.player: self.florins})
        return draft._replace(table=plan).answered(player_key(self.player))


class NameDistrict(NamedTuple):
    key: str
    name: str

    def apply(self, draft: CityDraft) -> CityDraft:
        district, name = _district(draft, self.key), self.name.strip()
        own = "" if name == dict(positions(draft.table))[self.key] else name
        return _with(draft, self.key, district._replace(name=own))


class NameSide(NamedTuple):
    old: str
    name: str

    def apply(self, draft: CityDraft) -> CityDraft:
        new = {self.old: self.name.strip()}
        plan = draft.table._replace(sides=tuple(new.get(side, side) for side in draft.table.sides))
        expected = draft.expected.renamed({player: player for player in draft.players}, new)
        draft = draft._replace(table=plan, expected=expected)
        return draft.after(NameDistrict(key, one.name) for key, one in plan.districts.items())


class SetHouseRule(NamedTuple):
    rule: str
    value: int | None  # None for the usual rule

    def apply(self, draft: CityDraft) -> CityDraft:
        rules = {
            rule: value for rule, value in draft.table.house_rules.items() if rule != self.rule
        }
        if self.value is not None:
            rules[self.rule] = bool(self.value) if self.rule == "graveyards_stack" else self.value
        draft = draft._replace(table=draft.table._replace(house_rules=rules))
        if self.rule != "districts_per_side":
            return draft
        if not 0 < rules.get(self.rule, 1) <= MOST_DISTRICTS:
            raise InvalidInput(_("a side has 1 to {most} districts", most=MOST_DISTRICTS))
        return resized(draft)


class UseLuminara(NamedTuple):
    """Without it, every candle is gone."""

    used: bool

    def apply(self, draft: CityDraft) -> CityDraft:
        def lit(district: District) -> District:
            if self.used:
                return district._replace(candles=district.candles or 0)
            return district._replace(candles=None, tiles=())

        return draft._replace(table=_each(draft.table, lit))
