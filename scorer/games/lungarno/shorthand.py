"""A district in one short line, such as `2c, 1g, a t 5, chi pl 4`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.games.lungarno import words
from scorer.games.lungarno.city import BUILDINGS, District, Merchant
from scorer.games.lungarno.file.keys import BUILDING
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.language import _, either
from scorer.model.typed import parse_amount
from scorer.problems import WrongAnswer
from scorer.reading.prefixes import pick, spellings_of, starting
from scorer.reading.reader import closed_up
from scorer.reading.words import Words
from scorer.text import fold, only_alike, quoted

_COUNT = re.compile(r"(\d+)? ?([^\W\d]+) ?(\d+)?")
_MERCHANT = re.compile(r"(.+ .*[^\s\d.+*×-]) ?([\d.+*×-]+)")
_COUNTED = Words(("candles", "graveyards"), vocabulary=VOCABULARY).spellings | {"c": "candles"}
_EMPTY = Words(["empty"])
_LONGEST_LINE = 2000
_MOST_WORDS = 8  # of one thing, where commas are left out


class Count(NamedTuple):
    of: str  # "candles" or "graveyards"
    number: int


class UnknownPlayer(WrongAnswer):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def parse_district(line: str, players: Sequence[str], exact: bool = False) -> District:
    """With `exact`, players must be named in full."""
    counts: dict[str, int] = {}
    merchants = []
    for thing in [] if _EMPTY.get(line) else parse_things(line, players, exact):
        if isinstance(thing, Merchant):
            merchants.append(thing)
        elif thing.of not in counts:
            counts[thing.of] = thing.number
        elif thing.of == "candles":
            raise WrongAnswer(_("candles are given twice; give the district's total once"))
        else:
            raise WrongAnswer(_("Graveyards are given twice; give the district's total once"))
    return District("", None, counts.get("candles"), counts.get("graveyards", 0), tuple(merchants))


def spell_out(district: District) -> str:
    """The district in full words, which `parse_district` reads back."""
    items = [] if district.candles is None else [words.candles(district.candles)]
    items += [words.graveyards(district.graveyards)] if district.graveyards else []
    return ", ".join([*items, *map(words.merchant, district.merchants)])


def parse_things(
    line: str, players: Sequence[str], exact: bool = False
) -> Iterator[Count | Merchant]:
    if len(line) > _LONGEST_LINE:
        raise _not_understood(line)
    for item in filter(None, map(fold, line.split(","))):
        item = closed_up(item)
        try:
            yield _thing(item, players, exact)
        except WrongAnswer:
            yield from _without_commas(item.split(), players, exact)


def parse_count(item: str) -> Count | None:
    match = _COUNT.fullmatch(item)
    if not match or (match[1] and match[3]):
        return None
    number = match[1] or match[3]
    meant = starting(match[2], _COUNTED)
    if meant == ["graveyards"]:
        return Count("graveyards", parse_amount(number or "1"))
    if meant == ["candles"] and number:
        return Count("candles", parse_amount(number))
    return None


def parse_player(start: str, players: Sequence[str], exact: bool = False) -> str:
    if exact:
        player = spellings_of(players).get(start) or only_alike(start, players)
        if not player:
            raise UnknownPlayer(start, _("no player is called {name}", name=quoted(start)))
    elif not (player := pick(start, spellings_of(players))):
        places = {"found": quoted(start), "choices": either(players)}
        raise WrongAnswer(_("no player starts with {found}; choose {choices}", **places))
    return player


def parse_owner(text: str, players: Sequence[str], exact: bool = False) -> tuple[str, str]:
    """A player and a building."""
    who, what = text.rsplit(" ", 1)
    longer, _space, first = who.rpartition(" ")
    if longer and who not in spellings_of(players) and BUILDING.get(f"{first} {what}"):
        who, what = longer, f"{first} {what}"
    if not (building := BUILDING.get(what) or pick(what, BUILDING.spellings)):
        places = {"found": quoted(what), "choices": either(map(words.short_building, BUILDINGS))}
        raise WrongAnswer(_("no building starts with {found}; choose {choices}", **places))
    return parse_player(who, players, exact), building


def _thing(item: str, players: Sequence[str], exact: bool) -> Count | Merchant:
    if count := parse_count(item):
        return count
    if not (match := _MERCHANT.fullmatch(item)):
        raise _not_understood(item)
    return Merchant(*parse_owner(match[1], players, exact), parse_amount(match[2]))


def _without_commas(
    parts: list[str], players: Sequence[str], exact: bool
) -> list[Count | Merchant]:
    """The one way to cut these words into things."""
    ways: dict[int, list[list[Count | Merchant]]] = {0: [[]]}  # to read the words up to each place
    for start in range(len(parts)):
        for end in (
            range(start + 1, min(start + _MOST_WORDS, len(parts)) + 1) if start in ways else ()
        ):
            with suppress(WrongAnswer):
                thing = _thing(" ".join(parts[start:end]), players, exact)
                ways[end] = (ways.get(end, []) + [[*way, thing] for way in ways[start]])[:2]
    if len(parts) not in ways:  # the fault is in the first thing that could not be read
        rest = parts[max(ways) :]
        end = next((n for n, word in enumerate(rest[2:], 3) if word[-1].isdigit()), len(rest))
        _thing(" ".join(rest[:end]), players, exact)
    if len(ways.get(len(parts), [])) != 1:
        found = quoted(" ".join(parts))
        raise WrongAnswer(_("{found} can be read in two ways; put commas in it", found=found))
    return ways[len(parts)][0]


def _not_understood(item: str) -> WrongAnswer:
    message = _(
        "{found} is not understood; write 2c for candles, 1g for a Graveyard, "
        "or a merchant like `Anna tower 5`",
        found=quoted(item),
    )
    return WrongAnswer(message)
