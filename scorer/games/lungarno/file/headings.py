"""The headings of a city that is written as plain lines, and how they rank."""

import re

from scorer.core.parsing.outline import DISTRICT, FILE, IN_DISTRICT, IN_TEXT, SIDE, OutlineHeading
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.mentions import DATA, Mention, mention_in
from scorer.games.lungarno.lines.tags import COUNT, tagged

_START = re.compile(r".*?(?= *[:=,(]| +[-–—] |$)")
_TOTAL = re.compile(r"(?i)\b(?:total|gesamt)")
_NAME_AND_AMOUNT = re.compile(r"[^\W\d]{2,} \d+")
_PLACE_AND_MORE = re.compile(r"((?:[^\W\d]{4,} ?|[nsNS])\d) (.+)")


def headings_in(line: str) -> list[OutlineHeading]:
    """Return what the start of a line may be the heading of.

    Merchants and notes stand at two ranks.
    """
    start = _start_of(line)
    mention, length, rest = mention_in(start), len(start), line[len(start) :].strip(" :=")
    if keys.HEADER.meaning_of(start):
        of_district = (
            [OutlineHeading(length, IN_TEXT, None)] if rest and mention.topic == "notes" else []
        )
        return [OutlineHeading(length, FILE, None if rest else IN_TEXT), *of_district]
    if _NAME_AND_AMOUNT.fullmatch(start) and not (mention.side or mention.topic):
        return []  # a player like `Otto 14`, whose name is also the Italian for eight
    return _of_a_place(start, mention) or _of_a_topic(start, mention, rest)


def _of_a_place(start: str, mention: Mention) -> list[OutlineHeading]:
    length = len(start)
    if mention.is_place and mention.position is None:
        return [OutlineHeading(length, SIDE, SIDE)]
    if (mention.is_place and not start.isdecimal()) or (
        mention.topic == "districts" and mention.unknown
    ):
        return [
            OutlineHeading(length, SIDE if mention.side else DISTRICT, DISTRICT, is_innermost=True)
        ]
    return []


def _of_a_topic(start: str, mention: Mention, rest: str) -> list[OutlineHeading]:
    length = len(start)
    if mention.topic in lexicon.COUNTS and rest and _TOTAL.search(start):
        return [OutlineHeading(length, DISTRICT, None)]  # of the side or the city
    if mention != Mention(mention.topic) or start[-1:].isdecimal():
        return []
    if mention.topic == "players" or (mention.topic == "florins" and not rest[:1].isdecimal()):
        return [OutlineHeading(length, FILE, SIDE)]
    if mention.topic in ("sides", "districts", "city") and not rest:
        return [OutlineHeading(length, FILE, FILE)]
    if mention.topic == "merchants" and not rest:
        return [
            OutlineHeading(length, IN_DISTRICT, IN_DISTRICT, True),
            OutlineHeading(length, FILE, FILE),
        ]
    return []


def _start_of(line: str) -> str:
    """Return a line's start: up to a mark, or the place in `North 3 Anna tower 4`."""
    start = match[0] if (match := _START.match(line)) else ""
    if (split := _PLACE_AND_MORE.fullmatch(start)) and not mention_in(start).is_place:
        place, after = mention_in(split[1]), tagged(split[2])
        has_data = any(word.is_whole(kind) for word in after for kind in (*DATA, "empty"))
        is_place = place.is_place and (place.side or place.topic)
        if is_place and has_data and not after[0].is_whole(COUNT):
            return split[1]
    return start
