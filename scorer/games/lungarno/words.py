"""The things of the city, as a player reads of them."""

import re

from scorer.core.i18n import ENGLISH, _, language, ngettext
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import Merchant

_USUAL = re.compile(r"(north|south)( \d+|)", re.IGNORECASE)


def place_name(name: str) -> str:
    """Return a side's or a district's name. North and south are translated, and others are not."""
    if language() == ENGLISH or not (usual := _USUAL.fullmatch(name)):
        return name
    return (_("north") if usual[1].lower() == "north" else _("south")) + usual[2]


def candles(count: int) -> str:
    return ngettext("{count} candle", "{count} candles", count)


def graveyards(count: int) -> str:
    return ngettext("{count} Graveyard", "{count} Graveyards", count)


def building(kind: str) -> str:
    return BUILDINGS[kind].title()


def short_building(kind: str) -> str:
    return BUILDINGS[kind].short_title()


def merchant(merchant: Merchant) -> str:
    """Write a merchant as it is typed, so that the order is the same in every language."""
    return f"{merchant.player} {short_building(merchant.building)} {merchant.base}"


def without_luminara() -> str:
    """Return what is said in place of the darker side, when there are no candles."""
    return _("No candles are given, so the game was scored without La Luminara.")
