"""Read a district's merchants, in any of their three spellings."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from scorer.games.lungarno.city import Merchant
from scorer.games.lungarno.file.keys import BUILDING, MERCHANT
from scorer.reading.keys import lacks_colon, read_fields, twice
from scorer.reading.nodes import UNREAD, List, Map, Node, Scalar, is_blank
from scorer.reading.reader import Reader, shown, whole_number
from scorer.text import LONGEST_NAME, quoted

_LONGEST = 5 * LONGEST_NAME
_FORM = f"a merchant is a player, a building and a base revenue, like `{MERCHANT.example}`"


def read_merchants(read: Reader, node: Node | None) -> list[Merchant]:
    merchants: list[Merchant | None] = []
    for item in _one_or_more(node):
        if type(item) is Scalar:
            merchants.append(_from_text(read, item))
        elif not isinstance(item, Map):
            read.wrong(item, f"{_FORM}, not {shown(item)}")
        elif _is_long(read, item):
            fields = read_fields(read, item, MERCHANT)
            player, building, revenue = [fields[key] or UNREAD for key in MERCHANT.words]
            merchants.append(
                _from_parts(read, read.rosters["player"].find(player), building, revenue, item)
            )
        else:
            merchants += _by_player(read, item)
    return list(filter(None, merchants))


def _one_or_more(node: Node | None) -> Iterable[Node]:
    return filterfalse(is_blank, node.items if type(node) is List else [node] if node else [])


def _is_long(read: Reader, node: Map) -> bool:
    """Whether these are a merchant's keys, and not players, who may be called anything."""
    known = [key.text for key, _ in node.pairs() if MERCHANT.get(key.text)]
    return not all(map(read.rosters["player"].get, known))


def _by_player(read: Reader, node: Map) -> list[Merchant | None]:
    merchants = []
    seen: dict[str, Scalar] = {}
    for key, value in node.pairs():
        if lacks_colon(read, key, value):
            read.wrong(key, "a list of merchants goes in square brackets, like `[Anna tower 4]`")
        elif (
            isinstance(value, Scalar)
            and value.text.isdigit()
            and _cuts(f"{key.text[:99]} {value.text[:9]}")
        ):
            read.wrong(key, f"this colon is out of place; write `{key.text} {value.text}`")
        elif is_blank(value):
            read.wrong(key, f"this merchant has no building or revenue; {_FORM}")
        else:
            player = read.rosters["player"].find(key)
            if player and (first := seen.setdefault(player, key)) is not key:
                one_list = f"give them one list, like `{player}: [tower 4, plaza 3]`"
                read.wrong(key, f"{player} is here {twice(first, key)}; {one_list}")
            merchants += [_of_player(read, player, item) for item in _one_or_more(value)]
    return merchants


def _of_player(read: Reader, player: str | None, node: Node) -> Merchant | None:
    """`tower 4`, after a player's colon."""
    words = node.text.split() if isinstance(node, Scalar) and len(node.text) <= _LONGEST else []
    if not isinstance(node, Scalar) or len(words) < 2:
        read.wrong(
            node, f"a building and a base revenue are due, like `tower 4`, not {shown(node)}"
        )
        return None
    building, base = BUILDING.get(" ".join(words[:-1])), whole_number(words[-1])
    if player and building and base is not None:
        return Merchant(player, building, base, node)
    if _run_together(read, node, words):
        return None
    return _from_parts(read, player, read.words(node, 0, -1), read.words(node, -1), node)


def _from_parts(
    read: Reader, player: str | None, building: Node, revenue: Node, place: Node
) -> Merchant | None:
    kind, base = read.choice(building, BUILDING), read.number(revenue, "a base revenue")
    return Merchant(player, kind, base, place) if player and kind and base is not None else None


def _from_text(read: Reader, node: Scalar) -> Merchant | None:
    """`Anna tower 4`."""
    found = None
    for name, building, base in _cuts(node.text) if len(node.text) <= _LONGEST else ():
        if player := read.rosters["player"].get(name):
            if found:
                either = f"this could be a merchant of {found.player} or of {player}"
                read.wrong(node, f"{either}; write it like `{player}: tower {base}`")
            found = Merchant(player, building, base, node)
    return found or _word_by_word(read, node)


@lru_cache(maxsize=1024)
def _cuts(text: str) -> tuple[tuple[str, str, int], ...]:
    """Each way to cut text into a name, a building of one or two words, and a number."""
    words = text.split()
    base = whole_number(words[-1]) if words else None
    return tuple(
        (" ".join(words[:start]), building, base)
        for start in (len(words) - 2, len(words) - 3)
        if start > 0 and base is not None and (building := BUILDING.get(" ".join(words[start:-1])))
    )


def _word_by_word(read: Reader, node: Scalar) -> Merchant | None:
    """The slow way, which finds out what is wrong with a merchant and points at it."""
    players, words = read.rosters["player"], node.text[:_LONGEST].split()
    if read.problems.crowded:
        read.wrong(node, _FORM)
        return None
    if read.slipped(node) or _run_together(read, node, words):
        return None
    if len(node.text) > _LONGEST:
        read.wrong(node, f"this is too long, with a name's limit of {LONGEST_NAME}; {_FORM}")
        return None
    # The name ends where a known building starts, or else where a known name ends.
    ends = [n for n in (len(words) - 3, len(words) - 2) if BUILDING.get(" ".join(words[n:-1]))]
    ends += [n for n in range(min(len(words), 12), 0, -1) if players.get(" ".join(words[:n]))]
    end = next(iter(ends), len(words) - 2)
    if words and BUILDING.get(words[-1]) and not any(map(str.isdigit, words[end:])):
        read.wrong(node, f"{quoted(node.text)} has no base revenue; {_FORM}")
    elif end <= 0 or len(words) - end < 2 or words[end].isdigit():
        read.wrong(node, f"{_FORM}, in that order and with only spaces between, not {shown(node)}")
    else:
        stop = next((n + 1 for n in range(end, len(words) - 1) if BUILDING.get(words[n])), -1)
        player = players.find(read.words(node, 0, end))
        return _from_parts(read, player, read.words(node, end, stop), read.words(node, stop), node)
    return None


def _run_together(read: Reader, node: Scalar, words: list[str]) -> bool:
    """Report two merchants that YAML took for one."""
    ends = [
        n + 2
        for n, word in enumerate(words[:-1])
        if BUILDING.get(word) and re.fullmatch(r"\d+[,;.]?", words[n + 1])
    ]
    if not ends or len(words) - ends[0] < 2:
        return False
    second = read.words(node, ends[0])
    first, rest = " ".join(words[: ends[0]]), " ".join(words[ends[0] :])
    if first.endswith(","):
        message = f"several merchants need square brackets; write `[{first} {rest}]`"
    elif rest.startswith("- "):
        message = "this dash is out of line with the one above; give both the same indentation"
    elif second.line > node.line:
        message = "a dash or a comma is missing before this merchant"
    else:
        message = (
            f"a comma is missing between two merchants; write `[{first.rstrip(';.')}, {rest}]`"
        )
    read.problems.error(second, message)
    return True
