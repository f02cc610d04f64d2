"""Fixes that respell a key or a building, or give a name its accent."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial

from scorer.core.parsing import messages
from scorer.core.parsing.lines import uncommented
from scorer.core.parsing.sightings import NearMiss
from scorer.core.repair.fix import Fix, Lines, keeps_data
from scorer.core.text import fold, occurrences, quoted, unaccented

_LEAST_LIKENESS = 0.75  # a letter in four. A guess in a message may be further off.


def respellings(lines: Lines, miss: NearMiss, number: int, said: str) -> Iterator[Fix]:
    """Yield fixes for a misspelt word in line `number`, of which the reader `said` something."""
    typed, meant = _differing(miss.typed.split(), miss.meant.split())
    if not (typed and meant) or _likeness(typed, meant) < _LEAST_LIKENESS:
        return
    if set(re.findall(r"[^\w ]", typed)) - set(meant):  # then the typo is in its punctuation
        return
    if len(typed.split()) > len(meant.split()):  # `counts no` would lose its no
        return
    if not miss.is_name:  # the reader may have taken it for a key that belongs elsewhere
        said = messages.near_miss(quoted(typed), meant)
    if miss.is_name and unaccented(typed) != unaccented(meant):
        return  # Mario may be a player who is missing, and no slip for Maria
    if miss.is_name and fold(meant) == unaccented(meant):
        return  # an accent is never taken off
    line = lines[number]
    spans = occurrences(typed, uncommented(line))
    for start, stop in sorted(spans, key=lambda span: abs(span[0] + 1 - miss.location.column))[:1]:
        if keeps_data(lines, number, new := line[:start] + meant + line[stop:]):
            yield Fix({number: new}, start, partial(str, said), respells=True)


def _differing(one: Sequence[str], other: Sequence[str]) -> tuple[str, str]:
    """Drop the last words that two texts share, so that `nort 1` is about `nort`."""
    while len(one) > 1 and len(other) > 1 and fold(one[-1]) == fold(other[-1]):
        one, other = one[:-1], other[:-1]
    return " ".join(one), " ".join(other)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, unaccented(one), unaccented(other)).ratio()
