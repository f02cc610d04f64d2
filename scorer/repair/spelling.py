"""Fixes that respell a key, a building or a name."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial

from scorer.i18n import _
from scorer.parsing import messages
from scorer.parsing.lines import uncommented
from scorer.parsing.sightings import NearMiss
from scorer.repair.fix import Fix, Lines, keeps_data
from scorer.text import fold, occurrences, quoted, unaccented

_LEAST_LIKENESS = 0.75  # a letter in four. A guess in a message may be further off.


def respellings(lines: Lines, miss: NearMiss, number: int, said: str) -> Iterator[Fix]:
    """Yield fixes for a misspelt word in line `number`, of which the reader `said` something."""
    typed, meant = _differing(miss.typed.split(), miss.meant.split())
    if not (typed and meant) or _likeness(typed, meant) < _LEAST_LIKENESS:
        return
    if set(re.findall(r"[^\w ]", typed)) - set(meant):  # then the typo is in its punctuation
        return
    if not miss.is_name:  # the reader may have taken it for a key that belongs elsewhere
        said = messages.near_miss(quoted(typed), meant)
    locations, first = _locations(lines, typed), _locations(lines, meant)
    is_accent = unaccented(typed) == unaccented(meant)
    has_accent = fold(meant) != unaccented(meant)
    # A name gives way only to a commoner spelling. One that stands twice may be someone else's.
    if not miss.is_name or (is_accent and has_accent) or (len(locations) == 1 and len(first) > 1):
        here = [span for line, span in locations if line == number]
        for span in sorted(here, key=lambda span: abs(span[0] + 1 - miss.location.column))[:1]:
            yield from _respelt(lines, number, span, meant, partial(str, said))
    # Or the typo is where the name is first given, if that is these letters with one lost.
    is_commoner = len(locations) > 1 and _lacks_a_letter(fold(meant), fold(typed))
    if miss.is_name and len(first) == 1 and (is_commoner or (is_accent and not has_accent)):
        yield from _respelt(lines, *first[0], typed, partial(_spelt_otherwise, meant, typed))


def _differing(one: Sequence[str], other: Sequence[str]) -> tuple[str, str]:
    """Drop the last words that two texts share, so that `nort 1` is about `nort`."""
    while len(one) > 1 and len(other) > 1 and fold(one[-1]) == fold(other[-1]):
        one, other = one[:-1], other[:-1]
    return " ".join(one), " ".join(other)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, unaccented(one), unaccented(other)).ratio()


def _lacks_a_letter(short: str, long: str) -> bool:
    return any(long[:n] + long[n + 1 :] == short for n in range(len(long)))


def _locations(lines: Lines, words: str) -> list[tuple[int, tuple[int, int]]]:
    return [
        (n, span) for n, line in enumerate(lines) for span in occurrences(words, uncommented(line))
    ]


def _respelt(
    lines: Lines, number: int, span: tuple[int, int], words: str, message: partial[str]
) -> Iterator[Fix]:
    new = lines[number][: span[0]] + words + lines[number][span[1] :]
    if keeps_data(lines, number, new):
        yield Fix({number: new}, span[0], message, respells=True)


def _spelt_otherwise(here: str, elsewhere: str) -> str:
    params = {"here": quoted(here), "elsewhere": quoted(elsewhere)}
    return _("this is {here} here, but {elsewhere} everywhere else; is that meant?", **params)
