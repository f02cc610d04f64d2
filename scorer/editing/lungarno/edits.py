"""The edits that a city takes."""

from abc import abstractmethod
from dataclasses import dataclass, field

from scorer.core.i18n import _
from scorer.core.parsing.numbers import parse_number
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.editing.amounts import SetAmount
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit, apply_edits
from scorer.editing.edits import unknown_name
from scorer.editing.lungarno import parts
from scorer.editing.lungarno.draft import district_at, district_keys, with_district
from scorer.editing.lungarno.parts import DistrictKey
from scorer.editing.lungarno.questions import DistrictQuestion, FlorinsQuestion, SetDistrict
from scorer.editing.parts import ExpectedFact
from scorer.editing.requests import SENT_AS
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import SIDES, District, Merchant


class CityEdit(Edit):
    """An edit that the page may send for a game of Lungarno."""


@dataclass(frozen=True)
class DistrictEdit(CityEdit):
    """Changes what is in one district, which is then answered."""

    key: DistrictKey

    @abstractmethod
    def change(self, district: District, draft: Draft) -> District:
        """Return the changed district. Raises InvalidInput."""

    def apply(self, draft: Draft) -> Draft:
        return SetDistrict(self.key, self.change(district_at(draft, self.key), draft)).apply(draft)


@dataclass(frozen=True)
class SetCandles(DistrictEdit):
    action = "candles"
    count: int

    def change(self, district: District, draft: Draft) -> District:
        if self.count < 0:
            params = {"district": self.key.label(draft), "has": district.candles or 0}
            raise InvalidInput(_("{district} has too few candles for that: {has}", **params))
        return district._replace(candles=self.count)


@dataclass(frozen=True)
class SetGraveyards(DistrictEdit):
    action = "set graveyards"
    count: int

    def change(self, district: District, draft: Draft) -> District:
        if self.count < 0:
            params = {"district": self.key.label(draft), "has": district.graveyards}
            raise InvalidInput(_("{district} has too few Graveyards for that: {has}", **params))
        return district._replace(graveyards=self.count)


@dataclass(frozen=True)
class AddMerchant(DistrictEdit):
    """Adds a merchant. `text` is the base revenue, which may be a sum."""

    action = "add"
    player: str
    building: str
    text: str

    def change(self, district: District, draft: Draft) -> District:
        merchant = _new_merchant(draft, self.player, self.building, self.text)
        return district._replace(merchants=(*district.merchants, merchant))


@dataclass(frozen=True)
class _MerchantEdit(CityEdit):
    """Refers to a merchant by what it is, as another edit may have changed its place in a list."""

    key: DistrictKey
    owner: str
    old_building: str = field(metadata={SENT_AS: "stands_in"})
    base: int

    def replace_with(self, draft: Draft, successors: list[Merchant]) -> Draft:
        """Return the draft with these in the merchant's place. Raises InvalidInput."""
        district = district_at(draft, self.key)
        merchants = list(district.merchants)
        old = Merchant(self.owner, self.old_building, self.base)
        if old not in merchants:
            raise InvalidInput(_("{district} has no such merchant", district=self.key.label(draft)))
        index = merchants.index(old)
        merchants[index : index + 1] = successors
        return SetDistrict(self.key, district._replace(merchants=merchants)).apply(draft)


@dataclass(frozen=True)
class RemoveMerchant(_MerchantEdit):
    action = "remove"

    def apply(self, draft: Draft) -> Draft:
        return self.replace_with(draft, [])


@dataclass(frozen=True)
class ReplaceMerchant(_MerchantEdit):
    """Puts another merchant in its place. The fields are as those of `AddMerchant`."""

    action = "replace"
    player: str
    building: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        return self.replace_with(
            draft, [_new_merchant(draft, self.player, self.building, self.text)]
        )


@dataclass(frozen=True)
class MoveMerchant(_MerchantEdit):
    """Moves a merchant to the district `to`. The fields give it as it then stands."""

    action = "move"
    player: str
    building: str
    text: str
    to: DistrictKey

    def apply(self, draft: Draft) -> Draft:
        addition = AddMerchant(self.to, self.player, self.building, self.text)
        return addition.apply(self.replace_with(draft, []))


@dataclass(frozen=True)
class SwapDistricts(CityEdit):
    """Exchanges all that is in two districts. Their names stay."""

    first: DistrictKey
    second: DistrictKey

    def apply(self, draft: Draft) -> Draft:
        swapped = draft
        for key, source in (self.first, self.second), (self.second, self.first):
            swapped = with_district(swapped, key, district_at(draft, source))
            swapped = swapped.set(DistrictQuestion(key), draft[DistrictQuestion(source)])
        return swapped


@dataclass(frozen=True)
class SetFlorins(CityEdit):
    action = "florins"
    player: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        return SetAmount(FlorinsQuestion(self.player), parse_number(self.text)).apply(draft)


@dataclass(frozen=True)
class NameDistrict(CityEdit):
    """Names a district. With no text, it goes by its position."""

    action = "name district"
    key: DistrictKey
    text: str

    def apply(self, draft: Draft) -> Draft:
        if self.key not in district_keys(draft):
            raise parts.no_such_district()
        name = self.text.strip()
        is_own = name and name != self.key.position(draft)
        return _with_distinct_names(
            draft.set(parts.DistrictName(self.key), name if is_own else None)
        )


@dataclass(frozen=True)
class NameSide(CityEdit):
    """Renames the side that is called `side` so far."""

    action = "name side"
    side: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        names = [parts.side_name(draft, side) for side in range(len(SIDES))]
        if self.side not in names:
            raise unknown_name(self.side)
        side = names.index(self.side)
        name = self.text.strip() or SIDES[side]
        if fold(name) == fold(names[1 - side]):
            raise InvalidInput(_("the other side is called {name}", name=quoted(name)))
        if draft[expected := ExpectedFact("darker_side")] == self.side:
            draft = draft.set(expected, name)
        return _with_distinct_names(
            draft.set(parts.SideName(side), None if name == SIDES[side] else name)
        )


@dataclass(frozen=True)
class UseLuminara(CityEdit):
    """Switches La Luminara on or off. Without it, every candle is gone."""

    action = "luminara"
    used: bool

    def apply(self, draft: Draft) -> Draft:
        keys = district_keys(draft)
        if self.used:
            return draft.update(
                {parts.Candles(key): draft[parts.Candles(key)] or 0 for key in keys}
            )
        lit = [key for key in keys if draft[parts.Candles(key)]]
        draft = apply_edits(draft, (SetCandles(key, 0) for key in lit))  # they stay answered
        return draft.without(map(parts.Candles, keys))

    def confirmation(self, draft: Draft) -> str | None:
        count = sum(draft[part] or 0 for part in draft.all(parts.Candles))
        if self.used or not count:
            return None
        return _("Without La Luminara, all the candles go: {count} so far. Go on?", count=count)


def _with_distinct_names(draft: Draft) -> Draft:
    seen = set()
    for name in (key.name(draft) for key in district_keys(draft)):
        if fold(name) in seen:
            raise InvalidInput(_("two districts would be called {name}", name=quoted(name)))
        seen.add(fold(name))
    return draft


def _new_merchant(draft: Draft, player: str, building: str, base: str) -> Merchant:
    draft.require_player(player)
    if building not in BUILDINGS:
        raise InvalidInput(_("no building is called {name}", name=quoted(building)))
    return Merchant(player, building, parse_number(base))
