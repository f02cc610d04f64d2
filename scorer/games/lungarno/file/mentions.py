"""What a key, or a short value, speaks of: a topic, a player, a building or a place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from scorer.core.parsing.nodes import Node, walk
from scorer.core.parsing.reader import text_of
from scorer.core.text import LONGEST_NAME, clipped
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.lines.tags import BUILDING, COUNT, NUMBER, PLAYER, Tag, Word, tagged

# Of a key's words, the earliest here says what its value is: `number of candles` is candles.
TOPICS = (
    *("revenue", "candles", "graveyards", "florins", "merchants", "building", "players"),
    *("districts", "sides", "name", "id", "position", "location", "count", "empty"),
    *("notes", "luminara", "city"),
)
DATA = (COUNT, BUILDING, "merchants")  # the kinds of word that only a city has
_INITIALS = {"n": "north", "s": "south", "e": "east", "w": "west", "l": "left", "r": "right"}
_DISTRICT_INITIALS = ("d", "q", "v")  # in the three languages
_JOINTS = re.compile(r"['’]s|[-–,.:/]")
_MOST_LOOKED_AT = 40  # values


class _Meaning(NamedTuple):
    kind: str
    value: str
    word: Word


_Found = defaultdict[str, list[_Meaning]]  # by their kinds


class Mention(NamedTuple):
    """What a text speaks of.

    `side` is the same for all its spellings; `side_name` is as written.
    """

    topic: str = ""
    player: str | None = None
    building: str | None = None
    side: str | None = None
    side_name: str = ""
    position: int | None = None
    unknown: tuple[Word, ...] = ()  # with such a word, the text may be a name

    @property
    def is_place(self) -> bool:
        """Whether it is a side or a district, and nothing else."""
        is_other = self.unknown or self.player or self.building
        has_place = self.side or self.position is not None
        return bool(has_place) and not is_other and self.topic in ("", "districts", "sides", "city")


@lru_cache(maxsize=1024)
def mention_in(text: str, players: tuple[str, ...] = ()) -> Mention:
    """Return what a text speaks of. A player's name wins over the lexicon."""
    found: _Found = defaultdict(list)
    for meaning in _meanings(tagged(clipped(text), players)):
        found[meaning.kind].append(meaning)
    topic = next((topic for topic in TOPICS if found[topic]), "")
    place = _place_in(found, topic, text)
    unknown = (*(it.word for kind in _kinds_unfit_for(topic) for it in found[kind]), *place.unknown)
    is_muddled = any(len(found[kind]) > 1 for kind in (PLAYER, BUILDING, NUMBER, "letter", "side"))
    is_data = (found[BUILDING] and found[NUMBER]) or (found["candles"] and found["graveyards"])
    if is_muddled or is_data or not 0 < len(text.strip()) <= LONGEST_NAME:
        return Mention(unknown=unknown) if unknown else mere_name(text)
    player, building = _first(found, PLAYER), _first(found, BUILDING)
    return place._replace(topic=topic, player=player, building=building, unknown=unknown)


def _first(found: _Found, kind: str) -> str | None:
    return found[kind][0].value if found[kind] else None


def _kinds_unfit_for(topic: str) -> tuple[str, ...]:
    """Return the kinds of word that make a key unknown, as `remaining` does for `candles`."""
    if topic in lexicon.COUNTS:
        return "unknown", "remaining", "florins"
    return ("unknown",) if topic == "florins" else ("unknown", "remaining")


def _place_in(found: _Found, topic: str, text: str) -> Mention:
    """Return the side and the position that a text's words give."""
    side, letter, number = (_first(found, kind) for kind in ("side", "letter", NUMBER))
    position = None if number is None else int(number)
    place = Mention(
        side=side, side_name=found["side"][0].word.text if side else "", position=position
    )
    if topic == "florins":  # as in `florins left`
        return place._replace(side=None)
    if topic in ("merchants", "building", "players") and not (side or found["districts"]):
        return place._replace(position=None)  # as in `merchant 2`
    if found["sides"] and not side and (letter or number):  # `side A`, `side 1`
        return Mention(side=letter or number, side_name=text, position=position if letter else None)
    if letter and not side and (number or (letter in "ns" and not topic)):
        return _by_initial(letter, position, text)
    return place._replace(unknown=(found["letter"][0].word,) if letter else ())


def _by_initial(letter: str, position: int | None, text: str) -> Mention:
    """Return a place like `N`, `s2` or `d3`."""
    side = None if letter in _DISTRICT_INITIALS else _INITIALS.get(letter, letter)
    return Mention(side=side, side_name=text if position is None else side or "", position=position)


def mere_name(text: str) -> Mention:
    """Return the mention of a text that is only a name, whose words are not to be read."""
    return Mention(unknown=(Word(text, 0, len(text), (), frozenset(), False),))


def holds(node: Node, *kinds: str, players: tuple[str, ...] = ()) -> bool:
    """Whether a word of these kinds, not cut short, stands near the start of a node."""
    texts = (clipped(text_of(part)) for part in islice(walk(node), _MOST_LOOKED_AT))
    return any(
        word.is_whole(kind) for text in texts for word in tagged(text, players) for kind in kinds
    )


def _meanings(words: list[Word]) -> Iterator[_Meaning]:
    """Yield the meaning of each word. The longest name or phrase comes first."""
    end = 0
    for index, word in enumerate(words):
        whole = (tag for tag in word.tags if not tag.is_short)
        tag = max(whole, key=lambda tag: (tag.length, tag.kind == PLAYER), default=None)
        if index < end or (_JOINTS.fullmatch(word.text) and not word.has(PLAYER)):
            continue
        end = index + (tag.length if tag else 1)
        if not tag or tag.kind not in (PLAYER, BUILDING, NUMBER):
            yield from _other_meanings(word, tag)
        elif tag.kind != NUMBER or word.text.isdecimal() or end == len(words):  # not `two sides`
            yield _Meaning(
                tag.kind, str(int(tag.values[0]) if tag.kind == NUMBER else tag.values[0]), word
            )


def _other_meanings(word: Word, tag: Tag | None) -> list[_Meaning]:
    if len(word.text) == 1 and word.text.isalpha():
        return [_Meaning("letter", word.text.lower(), word)]
    if tag and word.text.isalpha():
        return [_in_the_lexicon(tag.values[0] if tag.kind == COUNT else tag.kind, word)]
    parts = (word._replace(text=part) for part in lexicon.split_compound(word.text))
    known = [_in_the_lexicon(lexicon.meaning_of(part.text) or "", part) for part in parts]
    return known or [_Meaning("unknown", "", word)]


def _in_the_lexicon(meaning: str, word: Word) -> _Meaning:
    if meaning in lexicon.ORDINALS:
        return _Meaning(NUMBER, str(lexicon.ORDINALS.index(meaning) + 1), word)
    if meaning in lexicon.DIRECTIONS:
        return _Meaning("side", meaning, word)
    return _Meaning(
        meaning if meaning in (*TOPICS, "the", "a", "remaining") else "unknown", "", word
    )
