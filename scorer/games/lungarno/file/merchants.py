"""Read a district's merchants, in any of their three spellings."""

import re
from itertools import pairwise

from scorer.games.lungarno.city import Merchant
from scorer.games.lungarno.file.keys import BUILDING, MERCHANT
from scorer.games.lungarno.shorthand import LONGEST_MERCHANT, merchant_readings
from scorer.i18n import _
from scorer.parsing.fields import lacks_colon, read_fields, twice
from scorer.parsing.nodes import UNREAD, Map, Node, Scalar, is_blank, one_or_more
from scorer.parsing.prefixes import ambiguous, by_initials
from scorer.parsing.reader import Reader, shown, text_of
from scorer.parsing.roster import Roster
from scorer.text import LONGEST_NAME, clipped, fold

_MOST_WORDS_IN_NAME = 12


def read_merchants(reader: Reader, node: Node | None, players: Roster) -> list[Merchant]:
    merchants: list[Merchant | None] = []
    for item in one_or_more(node):
        if type(item) is Scalar:
            merchants.append(_from_text(reader, item, players))
        elif not isinstance(item, Map):
            _not_a_merchant(reader, item)
        elif _has_own_keys(item, players):
            fields = read_fields(reader, item, MERCHANT)
            player, building, revenue = [fields[key] or UNREAD for key in MERCHANT.words]
            merchants.append(_from_parts(reader, _owner(player, players), building, revenue, item))
        else:
            merchants += _by_player(reader, item, players)
    return list(filter(None, merchants))


def _owner(node: Node, players: Roster) -> str | None:
    """By a whole name, or by its first letter or two."""
    text = clipped(text_of(node))
    matches = [] if players.get(text) else by_initials(text, players.listed_names)
    if len(matches) > 1:
        players.reader.error(node, str(ambiguous(text, matches)))
        return None
    return matches[0] if matches else players.find(node)


def _not_a_merchant(reader: Reader, node: Node) -> None:
    message = _(
        "a merchant is a player, a building and a base revenue, like `Anna tower 4`, not {found}",
        found=shown(node),
    )
    reader.error(node, message)


def _has_own_keys(node: Map, players: Roster) -> bool:
    """Whether these are a merchant's keys, and not players, who may be called anything."""
    return any(MERCHANT.get(key.text) and not players.get(key.text) for key, _value in node.pairs())


def _from_parts(
    reader: Reader, player: str | None, building: Node, revenue: Node, location: Node
) -> Merchant | None:
    if fold(text_of(building)[:LONGEST_NAME]) == "place":  # no typo, so `fix` must not choose
        reader.error(building, str(ambiguous(text_of(building), ["plaza", "palace"])))
        return None
    kind, base = reader.choice(building, BUILDING), reader.number(revenue, "revenue")
    return Merchant(player, kind, base, location) if player and kind and base is not None else None


def _by_player(reader: Reader, node: Map, players: Roster) -> list[Merchant | None]:
    """`Anna: [tower 4, plaza 3]`."""
    merchants = []
    seen: dict[str, Scalar] = {}
    for key, value in node.pairs():
        if lacks_colon(reader, key, value):
            reader.error(
                key, _("a list of merchants goes in square brackets, like `[Anna tower 4]`")
            )
        elif is_blank(value):
            reader.error(
                key, _("this merchant has no building or revenue; write it like `Anna tower 4`")
            )
        else:
            player = _owner(key, players)
            if player and (first := seen.setdefault(player, key)) is not key:
                reader.error(key, twice(first, key))
            merchants += [_of_player(reader, player, item) for item in one_or_more(value)]
    return merchants


def _of_player(reader: Reader, player: str | None, node: Node) -> Merchant | None:
    """`tower 4`, after a player's colon."""
    for name, building, base, _location in merchant_readings(text_of(node)):
        if not name:
            return Merchant(player, building, base, node) if player else None
    if isinstance(node, Scalar) and _are_several(reader, node):
        return None
    if isinstance(node, Scalar) and len(_words(node)) > 1:
        return _from_parts(reader, player, reader.words(node, 0, -1), reader.words(node, -1), node)
    message = _(
        "a building and a base revenue are due, like `tower 4`, not {found}", found=shown(node)
    )
    reader.error(node, message)
    return None


def _from_text(reader: Reader, node: Scalar, players: Roster) -> Merchant | None:
    """`Anna tower 4`, or `a t 4`."""
    merchant = None
    for name, building, base, _location in merchant_readings(node.text):
        if player := players.get(name):
            if merchant:
                by_player = f"{player}: {building} {base}"
                message = _(
                    "this could be a merchant of {one} or of {other}; write it like `{example}`",
                    one=merchant.player,
                    other=player,
                    example=by_player,
                )
                reader.error(node, message)
            merchant = Merchant(player, building, base, node)
    return merchant or _word_by_word(reader, node, players)


def _words(node: Scalar) -> list[str]:
    return node.text.split() if len(node.text) <= LONGEST_MERCHANT else []


def _are_several(reader: Reader, node: Scalar) -> bool:
    """Report merchants that YAML took for one."""
    for end, (building, base) in enumerate(pairwise(_words(node)[:-2]), 2):
        if BUILDING.get(building) and re.fullmatch(r"\d+[,;.]?", base):
            message = _(
                "a dash or a comma is missing before this merchant; write several as a list"
            )
            reader.error(reader.words(node, end), message)
            return True
    return False


def _word_by_word(reader: Reader, node: Scalar, players: Roster) -> Merchant | None:
    """For a text with no whole name in it, so that an error points at the wrong word."""
    words = _words(node)
    if _are_several(reader, node):
        return None
    if readings := [reading for reading in merchant_readings(node.text) if reading.player]:
        name = reader.words(node, 0, len(readings[-1].player.split()))
        player = _owner(name, players)
        return readings[-1]._replace(player=player, location=node) if player else None
    # The name ends where a known building starts, or else where a known name ends.
    ends = [n for n in (len(words) - 3, len(words) - 2) if BUILDING.get(" ".join(words[n:-1]))]
    longest = min(len(words), _MOST_WORDS_IN_NAME)
    ends += [n for n in range(longest, 0, -1) if players.get(" ".join(words[:n]))]
    end = next(iter(ends), len(words) - 2)
    if words and BUILDING.get(words[-1]) and not any(map(str.isdigit, words[end:])):
        reader.error(node, _("{found} has no base revenue; write it last", found=shown(node)))
    elif end <= 0 or len(words) - end < 2 or words[end].isdigit():
        _not_a_merchant(reader, node)
    else:
        stop = next((n + 1 for n in range(end, len(words) - 1) if BUILDING.get(words[n])), -1)
        player = _owner(reader.words(node, 0, end), players)
        building, revenue = reader.words(node, end, stop), reader.words(node, stop)
        return _from_parts(reader, player, building, revenue, node)
    return None
