"""Says what is wrong with a line, and which of its words that is about."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from scorer.core.i18n import _, either
from scorer.core.parsing import messages
from scorer.core.parsing.numbers import not_a_number
from scorer.core.text import clipped, near_matches, quoted
from scorer.games.lungarno import lexicon
from scorer.games.lungarno import words as wording
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import SIDES
from scorer.games.lungarno.lines.grammar import (
    MERCHANT,
    SKIPPED,
    Given,
    Phrase,
    Reading,
    count_in,
    is_understood,
)
from scorer.games.lungarno.lines.tags import BUILDING, COUNT, NUMBER, PLAYER, Word, span_of

_MOST_UNKNOWN = 3  # words. With more, the text is not understood as a whole
_GUESS_LIKENESS = 0.7  # "Carla" is less like "candela"
_RIVAL_LIKENESS = 0.6  # "place" is this like "plaza"


class Remark(NamedTuple):
    """A message about `line[start:stop]`.

    For an unknown word, `due` is the kind that should be there.
    """

    start: int
    stop: int
    message: str
    due: str | None = None


def remark(words: Sequence[Word], message: str, due: str | None = None) -> Remark:
    return Remark(words[0].start, words[-1].stop, message, due)


@cache
def expected_spellings(due: str) -> dict[str, str]:
    """Return the known words that an unknown one may be a slip for, each with its meaning."""
    known = lexicon.spellings_of(
        *BUILDINGS, *([] if due == BUILDING else [*lexicon.COUNTS, "empty"])
    )
    # A merchant stands in one building.
    return {
        spelling: meaning
        for spelling, meaning in known.items()
        if not (meaning in BUILDINGS and lexicon.is_plural(spelling))
    }


def buildings_near(word: str) -> list[str]:
    """Return all the buildings that a misspelt word may stand for."""
    spellings = expected_spellings(BUILDING)
    near = map(spellings.get, near_matches(clipped(word), (*spellings,), _RIVAL_LIKENESS))
    return sorted(set(BUILDINGS).intersection(near), key=list(BUILDINGS).index)


def unknown_word(word: str, due: str, players: Sequence[str] = ()) -> str:
    """Return the message for a word where one of the kind `due` should stand."""
    found = quoted(word)
    if due == NUMBER:
        return not_a_number(word)
    if due == PLAYER:
        choices = either(players or [""])
        return _("no player starts with {found}; choose {choices}", found=found, choices=choices)
    if due == BUILDING and len(near := buildings_near(word)) != 1:
        params = {"found": found, "choices": either(map(wording.short_building, near or BUILDINGS))}
        if near:
            return _("{found} could be {choices}; write which", **params)
        return _("{found} is not known here; write {choices}", **params)
    places = (
        lexicon.spellings_of(*SIDES, "districts")
        if due == COUNT and not lexicon.meaning_of(word)
        else {}
    )
    guesses = near_matches(clipped(word), (*expected_spellings(due), *places), _GUESS_LIKENESS)
    return messages.near_miss(found, guesses[0]) if guesses else not_understood(word)


def not_understood(text: str) -> str:
    return _(
        "{found} is not understood; write it like `2 candles, 1 graveyard, Anna tower 5`",
        found=quoted(text),
    )


def contradicts_key(text: str) -> str:
    return _("{found} disagrees with a key above it or beside it; keep one", found=quoted(text))


def several_buildings(text: str) -> str:
    return _(
        "{found} may give a base revenue, or how many buildings there are; "
        "write each merchant like `Anna tower 5`",
        found=quoted(text),
    )


def no_number(text: str) -> str:
    return _("{found} does not say how many; add a number", found=quoted(text))


def two_readings(text: str, one: str, other: str) -> str:
    return _(
        "{found} may mean `{one}` or `{other}`; write the one that you mean",
        found=quoted(text),
        one=one,
        other=other,
    )


def spelt_out(reading: Reading) -> str:
    """Write a reading out so that it can mean nothing else."""

    def in_words(phrase: Phrase) -> str:
        if count := count_in(phrase):
            return (wording.candles if count[0] == "candles" else wording.graveyards)(count[1])
        values = {kind: str(part.tag.values[0]) for kind, part in phrase.items() if part.tag.values}
        return " ".join(values[kind] for kind in MERCHANT if kind in values)

    return ", ".join(map(in_words, reading))


def given_twice(counted: str) -> str:
    if counted == "candles":
        return _("candles are given twice; give the district's total once")
    return _("Graveyards are given twice; give the district's total once")


def explain(
    text: str, words: Sequence[Word], after: Sequence[Word], players: Sequence[str], given: Given
) -> list[Remark]:
    """Say why some words have no reading: each unknown one, or else the part that they lack."""
    in_clauses = groupby(words, lambda word: (is_understood(word), text.count(",", 0, word.start)))
    runs = [list(run) for (is_known, _clause), run in in_clauses if not is_known]
    if 0 < len(runs) <= _MOST_UNKNOWN:
        around = [word for word in (*words, *after[:2]) if not word.has(*SKIPPED)]
        return [_unknown(text, run, around, players, given) for run in runs]
    if len(words) == 1 and lexicon.meaning_of(words[0].text) in lexicon.COUNTS:
        return [remark(words, no_number(words[0].text))]
    lacking = None if runs else _lacking_part(quoted(span_of(text, words)), words, given)
    return [remark(words, lacking or not_understood(span_of(text, words)))]


def _lacking_part(found: str, words: Sequence[Word], given: Given) -> str | None:
    """Say which part of a merchant is missing from words that are all known."""
    kinds = {tag.kind for word in words for tag in word.tags}
    has_building = BUILDING in given or any(word.is_whole(BUILDING) for word in words)
    if has_building or (kinds >= {PLAYER, BUILDING} and not words[-1].has(NUMBER)):
        has_revenue = any(_is_revenue(word, then) for word, then in zip_longest(words, words[1:]))
        if not has_revenue or words[-1].is_whole(BUILDING):
            return _("{found} has no base revenue; write it last", found=found)
    elif words[0].has(PLAYER) or PLAYER in given:
        return _("{found} has no building; write it like `Anna tower 5`", found=found)
    return None


def _is_revenue(word: Word, after: Word | None) -> bool:
    return word.has(NUMBER) and not (after and after.has(COUNT))


def _unknown(
    text: str, run: Sequence[Word], words: list[Word], players: Sequence[str], given: Given
) -> Remark:
    """Report an unknown word. The words around it show what it should have been."""
    before, after = words[: words.index(run[0])][-1:], words[words.index(run[-1]) + 1 :][:1]
    is_after_player = (
        before[0].has(PLAYER) and not before[0].has(COUNT) if before else PLAYER in given
    )
    is_before_building = after[0].has(BUILDING) if after else False
    due = COUNT
    if run[-1].text[-1].isdecimal() or (before and before[0].is_whole(BUILDING) and not after):
        due = NUMBER
    elif not is_after_player and (is_before_building or (not before and BUILDING in given)):
        due = PLAYER
    elif is_after_player and not is_before_building:
        due = BUILDING
    return remark(run, unknown_word(span_of(text, run), due, players), due)
