"""A district in one short line, such as `2c, 1g, a t 5, chi pl 4`."""

import re
from collections.abc import Iterable, Mapping, Sequence

from scorer.games.lungarno import words
from scorer.games.lungarno.city import District, Merchant
from scorer.games.lungarno.file.keys import BUILDING
from scorer.language import either
from scorer.problems import At
from scorer.reading.reader import LARGEST_NUMBER, whole_number
from scorer.text import fold, quoted, unaccented

NOWHERE = At(0, 0)  # an answer has no place in a file

_COUNT = re.compile(r"(\d+)? ?([a-z]+) ?(\d+)?")
_MERCHANT = re.compile(r"(.+ .*[^\s\d.+-]) ?([\d.+-]+)")
_FORMS = "write 2c for candles, 1g for a Graveyard, or a merchant like `a t 5`"


class WrongAnswer(Exception):
    pass


def parse_number(text: str, what: str) -> int:
    number = whole_number(fold(text))
    if number is None:
        found = f", not {quoted(text)}" if text else ""
        raise WrongAnswer(f"{what} must be a whole number from 0 to {LARGEST_NUMBER:,}{found}")
    return number


def parse_district(name: str, line: str, players: Sequence[str], exact: bool = False) -> District:
    """With `exact`, players must be named in full."""
    counts: dict[str, int] = {}
    merchants = []
    for item in filter(None, map(fold, line.split(","))):
        if count := _count(item):
            if count[0] in counts:
                raise WrongAnswer(f"{count[0]} are given twice; give the district's total once")
            counts[count[0]] = count[1]
        else:
            merchants.append(_merchant(item, players, exact))
    return District(name, NOWHERE, counts.get("candles"), counts.get("graveyards", 0), merchants)


def spell_out(district: District) -> str:
    """The district in full words, which `parse_district` reads back."""
    items = [] if district.candles is None else [words.candles(district.candles)]
    items += [words.graveyards(district.graveyards)] if district.graveyards else []
    return ", ".join(items + [f"{m.player} {m.building} {m.base}" for m in district.merchants])


def _count(item: str) -> tuple[str, int] | None:
    match = _COUNT.fullmatch(item)
    if not match or (match[1] and match[3]):
        return None
    number = match[1] or match[3]
    if "graveyards".startswith(match[2]):
        return "graveyards", parse_number(number or "1", "Graveyards")
    if "candles".startswith(match[2]) and number:
        return "candles", parse_number(number, "candles")
    return None


def _merchant(item: str, players: Sequence[str], exact: bool) -> Merchant:
    match = _MERCHANT.fullmatch(item)
    if not match:
        raise WrongAnswer(f"{quoted(item)} is not understood; {_FORMS}, with commas between")
    who, what = match[1].rsplit(" ", 1)
    names = {fold(player): player for player in players}
    longer, _, first = who.rpartition(" ")
    if longer and who not in names and BUILDING.get(f"{first} {what}"):
        who, what = longer, f"{first} {what}"
    if exact and who not in names:
        raise WrongAnswer(f"no player is called {quoted(who)}")
    if " " in who and re.search(r"\d", who) and not _starting(who, names):
        raise WrongAnswer(f"{quoted(item)} is not understood; is a comma missing?")
    building = BUILDING.get(what) or _pick(what, BUILDING.spellings, "building")
    return Merchant(
        _pick(who, names, "player"), building, parse_number(match[2], "a base revenue"), NOWHERE
    )


def _starting(start: str, spellings: Mapping[str, str]) -> Iterable[str]:
    start = unaccented(start)
    return {meant: None for word, meant in spellings.items() if unaccented(word).startswith(start)}


def _pick(start: str, spellings: Mapping[str, str], kind: str) -> str:
    """What `start` is the start of. An exact word beats a longer one."""
    if start in spellings:
        return spellings[start]
    matches = list(_starting(start, spellings))
    if len(matches) > 1:
        raise WrongAnswer(f"{quoted(start)} could be {either(matches)}; type more of it")
    if not matches:
        choices = either(dict.fromkeys(spellings.values()))
        raise WrongAnswer(f"no {kind} starts with {quoted(start)}; choose {choices}")
    return matches[0]


def shortest_start(player: str, players: Sequence[str]) -> str:
    names = {fold(name): name for name in players}
    starts = (fold(player)[:length] for length in range(1, len(player)))
    return next((s for s in starts if list(_starting(s, names)) == [player]), player)
