"""What a key, or a short value, speaks of: a topic, a player, a building or a place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from scorer.core.parsing.nodes import Node, walk
from scorer.core.parsing.reader import text_of
from scorer.core.text import LONGEST_NAME, clipped
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.lines.tags import BUILDING, COUNT, NUMBER, PLAYER, Word, tagged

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
    found: dict[str, list[tuple[Any, Word]]] = defaultdict(list)
    for kind, value, word in _meanings(tagged(clipped(text), players)):
        found[kind].append((value, word))
    topic = next((topic for topic in TOPICS if found[topic]), "")
    (player, _), (building, _), (position, _), (letter, _), (side, side_word) = (
        found[kind][0] if found[kind] else (None, None)
        for kind in (PLAYER, BUILDING, NUMBER, "letter", "side")
    )
    side_name = side_word.text if side_word else ""
    unknown = [word for _value, word in found["unknown"]]
    if topic != "florins":  # what is left over, or in hand, is not in the city
        unknown += [word for _value, word in found["remaining"]]
        unknown += [word for _value, word in found["florins"] if topic in lexicon.COUNTS]
    if topic == "florins":  # as in `florins left`
        side = None
    elif topic in ("merchants", "building", "players") and not (side or found["districts"]):
        position = None  # as in `merchant 2`
    elif found["sides"] and not side and (letter or position is not None):  # `side A`, `side 1`
        side, side_name, position = letter or str(position), text, position if letter else None
    elif letter and not side and (position is not None or (letter in "ns" and not topic)):
        side = None if letter in _DISTRICT_INITIALS else _INITIALS.get(letter, letter)
        side_name = text if position is None else side or ""
    elif letter:
        unknown.append(found["letter"][0][1])
    is_muddled = any(len(found[kind]) > 1 for kind in (PLAYER, BUILDING, NUMBER, "letter", "side"))
    is_data = (building and found[NUMBER]) or (found["candles"] and found["graveyards"])
    if is_muddled or is_data or not 0 < len(text.strip()) <= LONGEST_NAME:
        return Mention(unknown=tuple(unknown)) if unknown else mere_name(text)
    return Mention(topic, player, building, side, side_name, position, tuple(unknown))


def mere_name(text: str) -> Mention:
    """Return the mention of a text that is only a name, whose words are not to be read."""
    return Mention(unknown=(Word(text, 0, len(text), (), frozenset(), False),))


def holds(node: Node, *kinds: str, players: tuple[str, ...] = ()) -> bool:
    """Whether one of its first keys and values has a whole word of these kinds."""
    texts = (clipped(text_of(part)) for part in islice(walk(node), _MOST_LOOKED_AT))
    return any(
        word.is_whole(kind) for text in texts for word in tagged(text, players) for kind in kinds
    )


def _meanings(words: list[Word]) -> Iterator[tuple[str, Any, Word]]:
    """Yield the kind and the value of each word. The longest name or phrase comes first."""
    end = 0
    for index, word in enumerate(words):
        whole = (tag for tag in word.tags if not tag.is_short)
        tag = max(whole, key=lambda tag: (tag.length, tag.kind == PLAYER), default=None)
        if index < end or (_JOINTS.fullmatch(word.text) and not word.has(PLAYER)):
            continue
        end = index + (tag.length if tag else 1)
        if tag and tag.kind in (PLAYER, BUILDING, NUMBER):
            if tag.kind != NUMBER or word.text.isdecimal() or end == len(words):  # not `two sides`
                yield tag.kind, tag.values[0], word
        elif len(word.text) == 1 and word.text.isalpha():
            yield "letter", word.text.lower(), word
        elif tag and word.text.isalpha():
            yield from _tagged_as(tag.values[0] if tag.kind == COUNT else tag.kind, word)
        elif parts := lexicon.split_compound(word.text):
            for part in parts:
                yield from _tagged_as(lexicon.meaning_of(part) or "", word._replace(text=part))
        else:
            yield "unknown", None, word


def _tagged_as(meaning: str, word: Word) -> Iterator[tuple[str, Any, Word]]:
    if meaning in lexicon.ORDINALS:
        yield NUMBER, lexicon.ORDINALS.index(meaning) + 1, word
    elif meaning in lexicon.DIRECTIONS:
        yield "side", meaning, word
    else:
        yield meaning if meaning in (*TOPICS, "the", "a", "remaining") else "unknown", None, word
