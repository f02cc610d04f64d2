"""The things of the city, as a player reads of them."""

from scorer.games.lungarno.city import Merchant
from scorer.language import _, ngettext


def candles(count: int) -> str:
    return ngettext("{count} candle", "{count} candles", count)


def graveyards(count: int) -> str:
    return ngettext("{count} Graveyard", "{count} Graveyards", count)


def building(kind: str) -> str:
    return {"tower": _("House Tower"), "plaza": _("Plaza"), "palace": _("Palace")}[kind]


def short_building(kind: str) -> str:
    return {"tower": _("tower"), "plaza": _("plaza"), "palace": _("palace")}[kind]


def merchant(one: Merchant) -> str:
    """As it is typed, so the order is the same in every language."""
    return f"{one.player} {short_building(one.building)} {one.base}"
