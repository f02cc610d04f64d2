"""The parts of a city that is being entered."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.amounts import Amount
from scorer.editing.draft import Draft, PlayerPart, TypedPart
from scorer.games.lungarno import words
from scorer.games.lungarno.city import SIDES, Merchant


class DistrictKey(NamedTuple):
    """Which district is meant. Sides count from 0, and a side's districts from 1."""

    side: int
    number: int

    def __str__(self) -> str:
        """Name it as files and the page's requests do."""
        return f"district{self.side + 1}.{self.number}"

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"district([12])\.([1-9][0-9]{0,3})", text)):
            raise no_such_district()
        return cls(int(match[1]) - 1, int(match[2]))

    def position(self, draft: Draft) -> str:
        """Return its side and number, like "north 1"."""
        return f"{side_name(draft, self.side)} {self.number}"

    def name(self, draft: Draft) -> str:
        """Return its own name, or else its position."""
        return draft[DistrictName(self)] or self.position(draft)

    def label(self, draft: Draft) -> str:
        """Return its name in the player's language."""
        return words.place_name(self.name(draft))


def side_name(draft: Draft, side: int) -> str:
    return draft[SideName(side)] or SIDES[side]


def no_such_district() -> InvalidInput:
    return InvalidInput(_("the city has no such district"))


@dataclass(frozen=True)
class Florins(Amount):
    def label(self, draft: Draft) -> str:
        return _("Florins of {name}", name=self.player)


@dataclass(frozen=True)
class SideName(TypedPart[str]):
    """A side's own name. With no value, it is north or south."""

    side: int

    def label(self, draft: Draft) -> str:
        return _("Side {number}", number=self.side + 1)

    def in_words(self, value: str | None) -> str:
        return words.place_name(value or SIDES[self.side])


@dataclass(frozen=True)
class ShortSide(TypedPart[int]):
    """The number of districts, where a file gives fewer than the rules call for."""

    side: int
    is_quiet = True


@dataclass(frozen=True)
class DistrictName(TypedPart[str]):
    key: DistrictKey

    def label(self, draft: Draft) -> str:
        return _("Name of {name}", name=words.place_name(self.key.position(draft)))


@dataclass(frozen=True)
class Candles(TypedPart[int]):
    """A district's candles. If none has a value, not even 0, La Luminara is not played."""

    key: DistrictKey

    def label(self, draft: Draft) -> str:
        return _("Candles in {district}", district=self.key.label(draft))

    def describe(self, before: Draft, after: Draft) -> str | None:
        old, new = (_("yes") if any(draft.all(Candles)) else _("no") for draft in (before, after))
        if before[self] or after[self] or old == new:
            return super().describe(before, after)
        return _("{part}: {new} (was {old})", part=_("Played with La Luminara"), new=new, old=old)

    def in_words(self, value: int | None) -> str:
        return str(value or 0)


@dataclass(frozen=True)
class Tiles(TypedPart[tuple[int, ...]]):
    """The candles tile by tile, as a file may give them. They hold while their sum does."""

    key: DistrictKey
    is_quiet = True


@dataclass(frozen=True)
class Graveyards(TypedPart[int]):
    key: DistrictKey

    def label(self, draft: Draft) -> str:
        return _("Graveyards in {district}", district=self.key.label(draft))

    def in_words(self, value: int | None) -> str:
        return str(value or 0)


@dataclass(frozen=True)
class Merchants(PlayerPart[int]):
    """How many merchants of exactly this kind stand there, which is nearly always one."""

    key: DistrictKey
    building: str
    base: int

    @property
    def group(self) -> DistrictKey:
        return self.key

    @property
    def merchant(self) -> Merchant:
        return Merchant(self.player, self.building, self.base)

    def label(self, draft: Draft) -> str:
        params = {"name": words.merchant(self.merchant), "district": self.key.label(draft)}
        return _("{name} in {district}", **params)

    def is_loss(self, old: int | None, new: int | None) -> bool:
        return (new or 0) < (old or 0)

    def describe(self, before: Draft, after: Draft) -> str:
        params = {"district": self.key.label(after), "merchant": words.merchant(self.merchant)}
        if self.is_loss(before[self], after[self]):
            return _("{district} no longer has {merchant}", **params)
        return _("{district} now has {merchant}", **params)
