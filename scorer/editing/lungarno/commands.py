"""Typed changes to a city, such as `n3: +b pl 3` or `swap s1 s2`."""

import re
from collections.abc import Iterator, Sequence

from scorer.core.i18n import _
from scorer.core.parsing.prefixes import ANY_START, ambiguous, names_meant, pick, spellings_of
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.lungarno import edits
from scorer.editing.lungarno.answers import parse_line
from scorer.editing.lungarno.draft import district_at, district_keys
from scorer.editing.lungarno.parts import DistrictKey, side_name
from scorer.editing.lungarno.questions import DistrictQuestion
from scorer.games.lungarno import lexicon, words
from scorer.games.lungarno.city import SIDES, Merchant
from scorer.games.lungarno.lines import remarks
from scorer.games.lungarno.lines.read import read_line
from scorer.games.lungarno.lines.tags import NUMBER, PLAYER

_SWAP = Words(["swap"])
_POSITION = re.compile(r"(\D+?|.+(?= )) ?(\d{1,4})")
# A sign that is not at the start of the line, as in `candles +1`, `1g, +1c` or `1c+`.
_LATE_SIGN = re.compile(r"[^\W\d] ?[-+−–]\d|[,(] *[-+−–=]|[-+−–] *$")
# A plus before a bare number adds to a base revenue, and starts no new change.
_SIGN = re.compile(r"(^[-+−=]|(?<=[ ,])(?:[-−=]|\+(?! *\d++(?: *[-,+*×=]|x\d| *$))))")


def parse_change(draft: Draft, target: str, line: str) -> Sequence[Edit] | None:
    """Read `n3: ...`. With a merchant or `empty`, it answers the district afresh.

    Any other line changes only what it names.
    """
    if not (key := _district(draft, target)):
        return None
    if _SIGN.match(line := re.sub("^[–—]", "-", line)):
        return list(_adjustments(draft, key, line))
    ends = line.partition(" ")[0], line.rpartition(" ")[2]
    if _LATE_SIGN.search(line) or any(len(w) > 1 and lexicon.meaning_of(w) == "and" for w in ends):
        raise _needs_a_sign(line)
    read = parse_line(line, draft.players)
    if read.merchants or read.is_empty or not (read.counts or read.has_no_merchants):
        return DistrictQuestion(key).parse(draft, line)
    removed = district_at(draft, key).merchants if read.has_no_merchants else ()
    return [
        *(_adjustment(draft, key, "=", count) for count in read.counts.items()),
        *(_adjustment(draft, key, "-", merchant) for merchant in removed),
    ]


def parse_rename(draft: Draft, target: str, name: str) -> Edit | None:
    """Read the renaming of a side, by its whole name, or of a district."""
    sides = _sides(draft)
    side = sides.get(fold(target), _directions(draft).get(lexicon.meaning_of(target) or ""))
    if side is not None:
        return edits.NameSide(side_name(draft, side), name)
    key = _district(draft, target)
    return edits.NameDistrict(key, name) if key else None


def parse_swap(draft: Draft, line: str) -> Sequence[Edit] | None:
    """Read a line like `swap s1 s2`."""
    verb, *names = line.replace(",", " ").split() or [""]
    if not _SWAP.meaning_of(verb):
        return None
    if len(names) > 2 and lexicon.meaning_of(names[len(names) // 2]) in ("the", "and", "a"):
        del names[len(names) // 2]  # as in `n1 with n2`
    for cut in range(1, len(names)):
        first, second = (_district(draft, " ".join(part)) for part in (names[:cut], names[cut:]))
        if first and second:
            return [edits.SwapDistricts(first, second)]
    raise InvalidInput(_("write it like `swap s1 s2`"))


def _sides(draft: Draft) -> dict[str, int]:
    return {fold(side_name(draft, side)): side for side in range(len(SIDES))}


def _directions(draft: Draft) -> dict[str, int]:
    """Return which side is north and which south: as they are called, or else in their order."""
    first, second = (lexicon.meaning_of(name) for name in _sides(draft))
    is_swapped = first == "south" or second == "north"
    return dict(zip(SIDES, (1, 0) if is_swapped else (0, 1), strict=True))


def _district(draft: Draft, target: str) -> DistrictKey | None:
    """Find a district by its name, or by the start of its side and its number."""
    keys = district_keys(draft)
    named = {fold(key.position(draft)): key for key in keys}
    named |= {fold(key.name(draft)): key for key in keys}
    if fold(target) in named or not (position := _POSITION.fullmatch(fold(target))):
        return named.get(fold(target))
    sides = _sides(draft)
    if name := pick(position[1], spellings_of(sides)):
        side = sides[name]
    elif direction := pick(position[1], lexicon.spellings_of(*SIDES)):
        side = _directions(draft)[direction]  # `n3` works whatever the sides are called
    else:
        return None
    key = DistrictKey(side, int(position[2]))
    return key if key in keys else None


def _adjustments(draft: Draft, key: DistrictKey, line: str) -> Iterator[Edit]:
    _start, *parts = _SIGN.split(fold(line))
    for sign, text in zip(parts[::2], parts[1::2], strict=True):
        item, *unsigned = [item for item in map(fold, text.split(",")) if item] or [""]
        if unsigned:
            raise _needs_a_sign(unsigned[0])
        yield (edit := _edit_for(draft, key, sign, item))
        draft = edit.apply(draft)  # since the next may change the same count


def _needs_a_sign(text: str) -> InvalidInput:
    message = _(
        "{found} may add, remove or set; put +, - or = before each change, like `n3: +1c, -1g`",
        found=quoted(text),
    )
    return InvalidInput(message)


def _edit_for(draft: Draft, key: DistrictKey, sign: str, item: str) -> Edit:
    if sign in "-−" and item and not item[-1].isdigit():
        return _removal(draft, key, item)
    read = parse_line(item, draft.players)
    things: list[tuple[str, int] | Merchant] = [*read.counts.items(), *read.merchants]
    if not things:
        raise InvalidInput(remarks.not_understood(item or sign))
    if things[1:]:
        raise _needs_a_sign(item)
    return _adjustment(draft, key, sign, things[0])


def _adjustment(
    draft: Draft, key: DistrictKey, sign: str, thing: tuple[str, int] | Merchant
) -> Edit:
    if isinstance(thing, Merchant):
        if sign == "=":
            raise InvalidInput(_("= sets the candles or the Graveyards, like `s1: =6c`"))
        if sign == "+":
            return edits.AddMerchant(key, thing.player, thing.building, str(thing.base))
        return edits.RemoveMerchant(key, thing.player, thing.building, thing.base)
    counted, number = thing
    if sign != "=":
        has = getattr(district_at(draft, key), counted) or 0
        number = has + number if sign == "+" else has - number
    return (edits.SetCandles if counted == "candles" else edits.SetGraveyards)(key, number)


def _removal(draft: Draft, key: DistrictKey, item: str) -> Edit:
    """Remove the one thing here that a player, a player and a building, or a count can mean."""
    district, players = district_at(draft, key), draft.players
    read = read_line(item, tuple(players), ANY_START)
    count = None if read.errors or read.merchants else next(iter(read.counts.items()), None)
    names = names_meant(item, players, ANY_START)
    if count or names:
        if len(names) > 1 and not count:
            raise ambiguous(item, names)
        matches = [merchant for merchant in district.merchants if merchant.player in names]
    elif " " in item:
        owners = parse_line(item, players, given={NUMBER: 0}).merchants
        matches = [
            merchant
            for merchant in district.merchants
            if merchant._replace(base=0, location=None) in owners
        ]
    else:
        raise InvalidInput(remarks.unknown_word(item, PLAYER, players))
    choices = list(dict.fromkeys(map(words.merchant, matches)))
    if count and not matches:
        return _adjustment(draft, key, "-", count)
    if count and district.graveyards:
        choices.append(words.graveyards(1))
    if len(choices) > 1:
        raise ambiguous(item, choices)
    if not matches:
        raise InvalidInput(_("{district} has no such merchant", district=key.label(draft)))
    return _adjustment(draft, key, "-", matches[0])
