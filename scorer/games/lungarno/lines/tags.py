"""Cuts a text into words, and tags each with everything that it may mean.

`c` may be candles or Chiara, and `a` Anna or the article. The grammar chooses among the tags.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from scorer.core.parsing.numbers import number_in
from scorer.core.parsing.prefixes import names_meant
from scorer.core.text import fold
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.buildings import BUILDINGS

# The kinds of tag. Any other word's kind is its meaning in the lexicon.
PLAYER, BUILDING, NUMBER, COUNT = "a player", "a building", "a number", "a count"
COMMA, MARK = "a comma", "a mark"

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff])"
# A figure takes its sign and marks along, so that `-1` or `2.5` is refused as a whole.
_FIGURE = r"(?:(?<![\w)])[-−–.])?\d+(?:[-−–./:x]\d+)*"
_WORD_END = rf"(?:(?<=[a-z])(?=[A-Z][a-z])|(?!{_LETTER}))"  # also within camelCase
_JOINT = r"(?<=[^\W\d])-[^\W\d]"  # as in "house-tower", where the hyphen is like a space
_WORD = re.compile(rf"{_FIGURE}|['’]s\b|{_LETTER}+?{_WORD_END}|(?!{_JOINT})[^\s_]")
_SIGNS = dict.fromkeys(",;&.|/", COMMA) | dict.fromkeys([*"()[]{}>:=@+-–—→\"“”„'", "'s", ""], MARK)
_LONGEST_SUM = 80  # words
_SHORTEST_PHRASE = 7  # letters of two words with one meaning, so that `a t` is never "at"


class Tag(NamedTuple):
    """One meaning of `length` words. A short form may stand for several `values`."""

    kind: str
    values: tuple[Any, ...] = ()
    length: int = 1
    is_short: bool = False


class Word(NamedTuple):
    """A word, a figure or a mark: where it stands in its text, and the tags that start at it."""

    text: str
    start: int
    stop: int
    tags: tuple[Tag, ...]
    kinds: frozenset[str]
    is_inner: bool  # a tag of an earlier word may cover it

    def has(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def is_whole(self, kind: str) -> bool:
        """Whether it is of this kind, and not cut short."""
        return any(tag.kind == kind and not tag.is_short for tag in self.tags)


def tagged(text: str, players: tuple[str, ...] = (), longest_start: int = 0) -> list[Word]:
    """Return the words of a text.

    `longest_start` is the most letters to which a name may be cut.
    """
    spans = [match.span() for match in _WORD.finditer(text)]
    longest = max((2, *(len(_WORD.findall(name)) for name in players)))
    words, covered = [], 0
    for index, (start, stop) in enumerate(spans):
        is_sum = text[stop : stop + 2].strip()[:1] in ("+", "*", "×")
        ends = spans[index : index + (_LONGEST_SUM if is_sum else longest)]
        tags: tuple[Tag, ...] = ()
        for length, (_start, end) in enumerate(ends, 1):
            tags += _tags(text[start:end], players, longest_start, length)
        kinds = frozenset([tag.kind for tag in tags])
        words.append(Word(text[start:stop], start, stop, tags, kinds, index < covered))
        covered = max(covered, index + (tags[-1].length if tags else 0))
    return words


def unknown_word_in(
    text: str, players: tuple[str, ...], longest_start: int
) -> re.Match[str] | None:
    """Return the first word that means nothing and is no part of a name. This is a quick check."""
    in_names = fold(" ".join(players))
    for word in dict.fromkeys(re.findall(r"[^\W\d_]+", text)):
        if not (_tags(word, players, longest_start, 1) or fold(word) in in_names):
            return re.search(rf"(?<![^\W\d_]){word}(?![^\W\d_])", text)
    return None


def span_of(text: str, words: Sequence[Word]) -> str:
    """Return the stretch of a text that some of its words span."""
    return text[words[0].start : words[-1].stop]


@lru_cache(maxsize=4096)
def _tags(text: str, players: tuple[str, ...], longest_start: int, length: int) -> tuple[Tag, ...]:
    tags = [tag._replace(length=length) for tag in _meanings(text, is_one_word=length == 1)]
    if names := names_meant(text, players):  # a name is never passed over as a little word
        tags = [tag for tag in tags if tag.kind not in ("the", "a", "and")]
        return Tag(PLAYER, tuple(names), length), *tags
    if names := names_meant(text, players, longest_start):
        tags.append(Tag(PLAYER, tuple(names), length, is_short=True))
    return tuple(tags)


def _meanings(text: str, is_one_word: bool) -> Iterator[Tag]:
    folded = fold(text)
    meaning = lexicon.meaning_of(text) if is_one_word or len(text) >= _SHORTEST_PHRASE else None
    if (number := number_in(folded)) is not None:
        yield Tag(NUMBER, (number,))
    elif folded in _SIGNS:
        yield Tag(_SIGNS[folded])
    elif meaning in (*BUILDINGS, *lexicon.COUNTS):
        yield Tag(BUILDING if meaning in BUILDINGS else COUNT, (meaning,))
    else:
        yield from [Tag(meaning)] if meaning else []
        counts, buildings = lexicon.meanings_starting(text) if is_one_word else ((), ())
        yield from [Tag(COUNT, counts, is_short=True)] if counts else []
        yield from [Tag(BUILDING, buildings, is_short=True)] if buildings else []
