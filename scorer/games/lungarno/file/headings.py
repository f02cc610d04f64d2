"""The headings of a city that is written as plain lines, and how they rank."""

import re

from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.mentions import Mention, mention_in
from scorer.parsing.outline import Heading

_START = re.compile(r".*?(?= *[:=,(]| +[-–—] |$)")
_FILE, _SIDE, _DISTRICT, _MERCHANTS, _NOTES = range(5)


def headings_in(line: str) -> list[Heading]:
    """What the start of a line may be the heading of. Merchants may also be a section."""
    start = match[0] if (match := _START.match(line)) else ""
    mention, length, rest = mention_in(start), len(start), line[len(start) :].strip(" :=")
    if keys.HEADER.get(start):
        return [Heading(length, _FILE, None if rest else _NOTES)]
    if mention.is_place and mention.position is None:
        return [Heading(length, _SIDE, _SIDE)]
    if (mention.is_place and not start.isdecimal()) or (
        mention.topic == "districts" and mention.unknown
    ):
        return [Heading(length, _SIDE if mention.side else _DISTRICT, _DISTRICT, is_innermost=True)]
    if mention != Mention(mention.topic) or start[-1:].isdecimal():
        return []
    if mention.topic == "players" or (mention.topic == "florins" and not rest[:1].isdecimal()):
        return [Heading(length, _FILE, _SIDE)]
    if mention.topic in ("sides", "districts", "city") and not rest:
        return [Heading(length, _FILE, _FILE)]
    if mention.topic == "merchants" and not rest:
        return [Heading(length, _MERCHANTS, _MERCHANTS, True), Heading(length, _FILE, _FILE)]
    return []
