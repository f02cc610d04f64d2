"""The one grammar of merchants and districts in words, such as `2c, 1g, a t 5, chi pl 4`.

A file has no read-back, so it needs more of a player's name than the prompt.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, NoReturn, TypeVar

from scorer.games.lungarno import prose, words
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import District, Merchant
from scorer.games.lungarno.file.keys import BUILDING
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.i18n import _, either
from scorer.parsing.numbers import in_digits, parse_number
from scorer.parsing.prefixes import NameMatcher, ambiguous, by_start, spellings_of, starting
from scorer.parsing.reader import without_spaces_in_sums
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import LONGEST_NAME, fold, quoted

LONGEST_MERCHANT = 5 * LONGEST_NAME

_COUNT = re.compile(r"(\d+)? ?([^\W\d]+) ?(\d+)?")
_MERCHANT = re.compile(r"(.*[^\s\d.+*×-]) ?([\d.+*×-]+)")
# Not in `a t 4 + 1 g`, which is a sum and then a Graveyard.
_PLUS_BEFORE_COUNT = re.compile(r"(?<=\d) +\+(?! \d+ (?:g|f|cim)\b) *(?=\d+ ?[^\W\d])")
_COUNTED = Words(("candles", "graveyards"), vocabulary=VOCABULARY).spellings | {"c": "candles"}
_EMPTY = Words(("empty", "none"), vocabulary={"empty": "nothing, niente, nulla, nichts"})
_LONGEST_LINE = 2000
_MOST_WORDS = 8  # of one thing, where commas are left out

R = TypeVar("R", Merchant, tuple[str, str])  # a reading, which starts with a name


class Count(NamedTuple):
    of: str  # "candles" or "graveyards"
    number: int


class Contents(NamedTuple):
    counts: Mapping[str, int]  # only those that are given
    merchants: Sequence[Merchant]


class UnknownPlayer(InvalidInput):
    """`name` is as it was typed, but folded."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def parse_district(line: str, players: Sequence[str], match: NameMatcher = by_start) -> District:
    """An unnamed district with all that the line gives. Raises InvalidInput."""
    counts, merchants = parse_contents(line, players, match)
    return District("", None, counts.get("candles"), counts.get("graveyards", 0), merchants)


def parse_contents(line: str, players: Sequence[str], match: NameMatcher) -> Contents:
    """In shorthand, or else in ordinary words. Raises InvalidInput."""
    _require_short(line)
    with suppress(InvalidInput):
        return _contents(line, players, match)
    return _contents(prose.in_shorthand(line, players), players, match)


def _require_short(line: str) -> None:
    if len(line) > _LONGEST_LINE:
        message = _("an answer is past the limit of {most:,} characters", most=_LONGEST_LINE)
        raise InvalidInput(message)


def _contents(line: str, players: Sequence[str], match: NameMatcher) -> Contents:
    counts: dict[str, int] = {}
    merchants = []
    line = split_counts_from_sums(line, players, ", ", match)
    for thing in [] if _EMPTY.get(line) else parse_things(line, players, match):
        if isinstance(thing, Merchant):
            merchants.append(thing)
        elif thing.of not in counts:
            counts[thing.of] = thing.number
        elif thing.of == "candles":
            raise InvalidInput(_("candles are given twice; give the district's total once"))
        else:
            raise InvalidInput(_("Graveyards are given twice; give the district's total once"))
    return Contents(counts, tuple(merchants))


def spell_out(district: District) -> str:
    """The district in full words, which `parse_district` reads back."""
    items = [] if district.candles is None else [words.candles(district.candles)]
    items += [words.graveyards(district.graveyards)] if district.graveyards else []
    return ", ".join([*items, *map(words.merchant, district.merchants)])


def parse_things(
    line: str, players: Sequence[str], match: NameMatcher = by_start
) -> Iterator[Count | Merchant]:
    """Each count and merchant in turn. Commas may be left out where the meaning is plain."""
    _require_short(line)
    for item in filter(None, map(fold, line.split(","))):
        item = without_spaces_in_sums(item)
        if thing := _thing(item, players, match):
            yield thing
        else:
            yield from _without_commas(item.split(), players, match)


def split_counts_from_sums(
    line: str, players: Sequence[str], separator: str, match: NameMatcher = by_start
) -> str:
    """In `a t 5 +2 Graveyards`, the 2 counts the Graveyards, and is no part of a sum."""

    def split(plus: re.Match[str]) -> str:
        rest = re.split(r",|\s[-+−=]", line[plus.end() :])[0]
        with suppress(InvalidInput):
            first, *_others = parse_things(rest, players, match)
            if isinstance(first, Count):
                return separator
        return plus[0]

    return _PLUS_BEFORE_COUNT.sub(split, line)


@lru_cache(maxsize=1024)
def parse_count(item: str) -> Count | None:
    """`2c`, `c2`, `2 candles` or `g`."""
    match = _COUNT.fullmatch(item)
    if not match or (match[1] and match[3]):
        return None
    meant, digits = starting(match[2], _COUNTED), match[1] or match[3]
    number = in_digits(digits or "1")
    if number is None or len(meant) != 1 or (meant == ["candles"] and not digits):
        return None
    return Count(meant[0], number)


@lru_cache(maxsize=1024)
def merchant_readings(text: str) -> tuple[Merchant, ...]:
    """Each way to cut text into a name as typed, which may be empty, a building and a revenue."""
    if len(text) > LONGEST_MERCHANT:
        return ()
    match = _MERCHANT.fullmatch(without_spaces_in_sums(" ".join(text.split())))
    if not match or (base := in_digits(match[2])) is None:
        return ()
    return tuple(Merchant(name, building, base) for name, building in owner_readings(match[1]))


def is_ownerless_merchant(text: str) -> bool:
    """Such as `tower 4`."""
    return any(not reading.player for reading in merchant_readings(text))


@lru_cache(maxsize=1024)
def owner_readings(text: str) -> tuple[tuple[str, str], ...]:
    """Each way to cut text into a name and a building, which has one word or two."""
    *name, last = text.split()
    buildings = [whole] if (whole := BUILDING.get(last)) else starting(last, BUILDING.spellings)
    readings = [(" ".join(name), buildings[0])] if len(buildings) == 1 else []
    if name and (building := BUILDING.get(f"{name[-1]} {last}")):
        readings.append((" ".join(name[:-1]), building))
    return tuple(readings)


def parse_player(typed: str, players: Sequence[str], match: NameMatcher = by_start) -> str:
    """The one player who is meant. Raises InvalidInput."""
    if len(matches := match(typed, players)) > 1:
        raise ambiguous(typed, matches)
    if not matches:
        params = {"found": quoted(typed), "choices": either(players or [""])}
        raise UnknownPlayer(typed, _("no player starts with {found}; choose {choices}", **params))
    return matches[0]


def parse_owner(
    text: str, players: Sequence[str], match: NameMatcher = by_start
) -> tuple[str, str]:
    """A player and a building. Raises InvalidInput."""
    if reading := _likeliest(owner_readings(text), players):
        return parse_player(reading[0], players, match), reading[1]
    word = text.split()[-1]
    if len(buildings := starting(word, BUILDING.spellings)) > 1:
        raise ambiguous(word, map(words.short_building, buildings))
    params = {"found": quoted(word), "choices": either(map(words.short_building, BUILDINGS))}
    message = _("no building starts with {found}; write {choices}, like `Anna tower 5`", **params)
    raise InvalidInput(message)


def _likeliest(readings: Sequence[R], players: Sequence[str]) -> R | None:
    """In `Al house tower`, the name is `Al`, unless a player is called Al House."""
    named = [reading for reading in readings if reading[0]]
    if len(named) > 1 and named[0][0] not in spellings_of(players):
        return named[1]
    return named[0] if named else None


def _thing(item: str, players: Sequence[str], match: NameMatcher) -> Count | Merchant | None:
    if count := parse_count(item):
        return count
    merchant = _likeliest(merchant_readings(item), players)
    if merchant and len(matches := match(merchant.player, players)) == 1:
        return merchant._replace(player=matches[0])
    return None


def _without_commas(
    parts: list[str], players: Sequence[str], match: NameMatcher
) -> list[Count | Merchant]:
    """The one way to cut these words into things."""
    ways: dict[int, list[list[Count | Merchant]]] = {0: [[]]}  # to read the words up to each place
    for start in filter(ways.__contains__, range(len(parts))):
        for end in range(start + 1, min(start + _MOST_WORDS, len(parts)) + 1):
            if thing := _thing(" ".join(parts[start:end]), players, match):
                ways[end] = (ways.get(end, []) + [[*way, thing] for way in ways[start]])[:2]
    if len(parts) not in ways:  # the fault is in the first thing that could not be read
        for start in sorted(ways):  # `g t 6` is no Graveyard, if two players start with G
            for merchant in merchant_readings(" ".join(parts[start : start + 3])):
                if merchant.player and len(matches := match(merchant.player, players)) > 1:
                    raise ambiguous(merchant.player, matches)
        rest = parts[max(ways) :]
        end = next((n for n, word in enumerate(rest[2:], 3) if word[-1].isdigit()), len(rest))
        _explain(" ".join(rest[:end]), players, match)
    way, *other_ways = ways[len(parts)]
    if other_ways:
        found = quoted(" ".join(parts))
        raise InvalidInput(_("{found} can be read in two ways; put commas in it", found=found))
    return way


def _explain(item: str, players: Sequence[str], match: NameMatcher) -> NoReturn:
    """Say which part of an item is wrong."""
    if (merchant := _MERCHANT.fullmatch(item)) and " " in merchant[1]:
        parse_owner(merchant[1], players, match)
        parse_number(merchant[2])
    elif (count := _COUNT.fullmatch(item)) and (digits := count[1] or count[3]):
        parse_number(digits)
    if is_ownerless_merchant(item):
        message = _("{found} has no player; write it like `Anna tower 5`", found=quoted(item))
    elif merchant and match(merchant[1], players):
        message = _("{found} has no building; write it like `Anna tower 5`", found=quoted(item))
    elif item and any(name and match(name, players) for name, _building in owner_readings(item)):
        message = _("{found} has no base revenue; write it last", found=quoted(item))
    else:
        message = _(
            "{found} is not understood; write it like `2 candles, 1 graveyard, Anna tower 5`",
            found=quoted(item),
        )
    raise InvalidInput(message)
