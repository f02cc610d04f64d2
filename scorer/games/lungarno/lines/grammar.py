"""The one grammar of counts and merchants. It finds the ways to use every word of a clause."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from scorer.games.lungarno import lexicon
from scorer.games.lungarno.lines.tags import BUILDING, COMMA, COUNT, MARK, NUMBER, PLAYER, Tag, Word

Form = tuple[str, ...]
Given = Mapping[str, Any]  # the parts of a merchant that the keys above a line have given, by kind

MERCHANT: Form = (PLAYER, BUILDING, NUMBER)
# Words that may stand between the others. They only say what those are.
LITTLE_WORDS = ("the", "a", "players", "merchants", "building", "revenue", "florins")
SKIPPED = (*LITTLE_WORDS, "and", MARK, COMMA)
_KNOWN = (*MERCHANT, *SKIPPED, COUNT, "none", "nor", "empty", "yes", "districts")
_COUNTS: Sequence[Form] = (
    *((number, COUNT) for number in (NUMBER, "a", "none", "nor")),
    *((COUNT, MARK, number) for number in (NUMBER, "yes", "none")),
    (COUNT, NUMBER),
    (COUNT,),
    *((none, "merchants") for none in ("none", "nor", NUMBER)),
)
# These must fill a clause, or `tower 4 Anna plaza 3` could be read in many ways.
_LONE_MERCHANTS: Sequence[Form] = (
    (PLAYER, NUMBER, BUILDING),
    (BUILDING, PLAYER, NUMBER),
    (BUILDING, NUMBER, PLAYER),
    (NUMBER, BUILDING),
)
_EMPTY: Sequence[Form] = (("empty",), ("none",), ("empty", "districts"))
_MOST_KEPT, _MOST_COMPARED = 4, 8  # readings and their last phrases, so that long lines stay quick


class Part(NamedTuple):
    """The tag that a reading has chosen for some words."""

    tag: Tag
    words: Sequence[Word]


Phrase = dict[str, Part]  # by kind, in the order of the line
Reading = tuple[Phrase, ...]


class _Stage(NamedTuple):
    """The settings for one pass over a clause."""

    forms: Sequence[Form]
    skipped: Sequence[str]
    takes_short_names: bool
    is_lone: bool = False  # one phrase must fill the clause


def words_of(phrase: Phrase) -> list[Word]:
    return [word for part in phrase.values() for word in part.words]


def count_in(phrase: Phrase) -> tuple[str, int] | None:
    """Return what a phrase counts, and how many of it. With no number, it is one."""
    if COUNT not in phrase:
        return None
    number = phrase[NUMBER].tag.values[0] if NUMBER in phrase else 1
    return phrase[COUNT].tag.values[0], 0 if says_none(phrase) else number


def says_none(phrase: Phrase) -> bool:
    return "none" in phrase or "nor" in phrase


def is_understood(word: Word) -> bool:
    """Whether a line can have any use for it."""
    return word.is_inner or word.has(*_KNOWN)


def readings_of(words: Sequence[Word], given: Given, whole_first: bool) -> list[Reading]:
    """Return a line's readings: none, the one that is meant, or several that differ.

    Shorthand comes before prose, and with `whole_first`, whole names before short ones.
    """
    for stage in _stages(frozenset(given), whole_first):
        readings = _Search(words, stage).readings()
        lone: list[Reading] = [reading for reading in readings if len(reading) == 1]
        if readings := lone if stage.is_lone else lone or readings:
            return readings
    return []


@cache
def _stages(given: frozenset[str], whole_first: bool) -> list[_Stage]:
    def with_given(*forms: Form) -> list[Form]:
        shorter = (tuple(kind for kind in form if kind not in given) for form in forms)
        return list(dict.fromkeys(filter(None, (*forms, *shorter))))

    # Under `tower:`, `4 2` is no pair of merchants.
    usual = [*(form for form in with_given(MERCHANT) if len(form) > 1), *_COUNTS]
    return [
        *(
            _Stage(usual, skipped, takes_short_names)
            for skipped in ((MARK,), SKIPPED)
            for takes_short_names in ([False, True] if whole_first else [True])
        ),
        _Stage(
            [*with_given(MERCHANT, *_LONE_MERCHANTS), *_EMPTY], SKIPPED, bool(given), is_lone=True
        ),
        _Stage([*usual, (BUILDING, NUMBER)], SKIPPED, True),
    ]


class _Search:
    def __init__(self, words: Sequence[Word], stage: _Stage) -> None:
        self._words, self._stage = words, stage

    def readings(self) -> list[Reading]:
        """Return the readings of a stretch of words.

        Only a few are kept, as two already refuse a line.
        """
        reached: dict[int, list[Reading]] = {0: [()]}
        for start in filter(reached.__contains__, range(len(self._words))):
            word = self._words[start]
            is_skipped = word.has(*self._stage.skipped)
            steps: list[tuple[int, Reading]] = [(start + 1, ())] if is_skipped else []
            for form in self._stage.forms:
                if form[0] in word.kinds:
                    steps += ((stop, (phrase,)) for stop, phrase in self._match(form, start, {}))
            for stop, phrases in steps:
                known = reached.setdefault(stop, [])
                for reading in (before + phrases for before in reached[start]):
                    if not known or (
                        len(known) < _MOST_KEPT and _sense(reading) not in map(_sense, known)
                    ):
                        known.append(reading)
        return [reading for reading in reached.get(len(self._words), []) if reading]

    def _match(self, form: Form, index: int, phrase: Phrase) -> Iterator[tuple[int, Phrase]]:
        """Yield each phrase that the words from `index` on can complete, and where it ends."""
        if len(phrase) == len(form):
            yield from [(index, phrase)] if self._is_sound(phrase, index) else []
        elif index < len(self._words):
            word, kind = self._words[index], form[len(phrase)]
            for tag in word.tags:
                is_refused = kind == PLAYER and tag.is_short and not self._stage.takes_short_names
                if tag.kind == kind and not is_refused:
                    part = Part(tag, self._words[index : index + tag.length])
                    yield from self._match(form, index + tag.length, {**phrase, kind: part})
            if phrase and word.has(*self._stage.skipped) and set(form) <= set(MERCHANT):
                yield from self._match(form, index + 1, phrase)

    def _is_sound(self, phrase: Phrase, stop: int) -> bool:
        kinds, number, building = list(phrase), phrase.get(NUMBER), phrase.get(BUILDING)
        if kinds == [COUNT] and lexicon.is_plural(phrase[COUNT].words[-1].text):
            return False  # it does not say how many
        if kinds == [COUNT] or "yes" in kinds:
            return phrase[COUNT].tag.values == ("graveyards",)
        if "merchants" in kinds:
            return not number or number.tag.values == (0,)
        if building and kinds != [kind for kind in MERCHANT if kind in kinds]:
            if building.tag.is_short:  # or `s1: a` would be a merchant in a square
                return False
            if number and kinds.index(NUMBER) < kinds.index(
                BUILDING
            ):  # not `2 towers`, `one tower`
                is_several = lexicon.is_plural(" ".join(word.text for word in building.words))
                return number.words[0].text.isdecimal() and not is_several
        return not (number and building and self._counts_what_follows(number, building, stop))

    def _counts_what_follows(self, number: Part, building: Part, stop: int) -> bool:
        """Whether a number is no base revenue, as in `t 2g` or `a tower with 2 graveyards`."""
        if stop == len(self._words) or not self._words[stop].has(COUNT):
            return False
        after, before = self._words[stop], self._words[stop - number.tag.length - 1]
        is_apart = before is not building.words[-1] and after.is_whole(COUNT)
        return is_apart or number.words[-1].stop == after.start


def _sense(reading: Reading) -> list[object]:
    return [
        count_in(phrase) or {kind: part.tag.values for kind, part in phrase.items()}
        for phrase in reading[-_MOST_COMPARED:]
    ]
