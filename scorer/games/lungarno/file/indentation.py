"""Refuses an item of a side that may be a part of the district above it."""

import re
from itertools import pairwise

from scorer.core.i18n import _
from scorer.core.parsing.nodes import UNREAD, List, Map, Node, Scalar, is_blank
from scorer.core.parsing.reader import Reader, text_of
from scorer.games.lungarno.file import keys

_BARE_MERCHANT = re.compile(r"[^\d,][^,]*\d")


def refuse_strayed_items(reader: Reader, side: List) -> None:
    """Refuse what is a district of its own only by a stray dash, or too little indentation."""
    for above, item in pairwise([*side.items, UNREAD]):
        if type(above) is not Map or above.bracketed:
            continue
        if strayed := _district_among_merchants(above):
            message = _(
                "this stands among the merchants above it; give it no dash if it belongs to "
                "their district, and less indentation if it starts the next"
            )
            reader.problems.doubt(strayed, message)
        if (first := _only_key(above)) and _only_key(item) not in (None, first):
            message = _(
                "this dash starts a new district; if its key belongs to the district above, "
                "delete the dash, and if not, put the district in braces"
            )
            reader.problems.doubt(item, message)
        elif _ends_in_open_merchants(above) and _is_bare_merchant(item):
            message = _(
                "this merchant starts a new district; if it belongs to the one above, "
                "indent it, and if not, give this district's candles too"
            )
            reader.problems.doubt(item, message)


def _only_key(item: Node) -> str | None:
    if type(item) is Map and len(item.items) == 2 and not item.bracketed:
        return keys.DISTRICT.meaning_of(text_of(item.items[0]))
    return None


def _district_among_merchants(district: Map) -> Node | None:
    last = district.items[-1]
    items = last.items if type(last) is List and not last.bracketed else []
    return next((item for item in items if _only_key(item) in ("candles", "graveyards")), None)


def _ends_in_open_merchants(district: Map) -> bool:
    key, value = district.items[-2:]
    if type(value) is Map and value.items and not value.bracketed:  # under the district's name
        return _ends_in_open_merchants(value)
    is_open = is_blank(value) or (type(value) is List and not value.bracketed)
    return is_open and keys.DISTRICT.meaning_of(text_of(key)) == "merchants"


def _is_bare_merchant(item: Node) -> bool:
    """Whether a node is like `Anna tower 4`, `Anna: tower 4` or `[Anna, tower, 4]`."""
    parts = item.items if isinstance(item, Map | List) else [item]
    if not all(isinstance(part, Scalar) for part in parts) or (
        type(item) is Map and len(parts) > 2
    ):
        return False
    text = " ".join(map(text_of, parts))
    return (
        bool(_BARE_MERCHANT.fullmatch(text))
        and sum(map(str.isdecimal, text.split())) < 2
        and not any(map(keys.DISTRICT.meaning_of, text.split()))
    )
