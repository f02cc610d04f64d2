"""Tells the players' own words, which are names and labels, from game data."""

import re
from collections.abc import Collection, Iterable

from scorer.core.parsing.nodes import List, Node, Scalar, is_blank
from scorer.core.parsing.prefixes import INITIALS, names_meant
from scorer.core.parsing.reader import YES_NO, text_of
from scorer.core.text import LONGEST_NAME, clipped, fold, near_matches, occurrences
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.mentions import mention_in
from scorer.games.lungarno.lines.tags import BUILDING, NUMBER, tagged

_PLAIN = re.compile(r"[^\W\d_](?:[^\W\d]|[ '’.()+-])*")
_COUNTED = (*lexicon.COUNTS, "merchants")
_LIKENESS = 0.8
_KEYS_FOR_TEXT = (*keys.FILE.words, "name", "district", "side", "player", "owner")


def is_plain(text: str) -> bool:
    """Whether it is short, with no number, no odd mark, and no word for a thing that is counted."""
    if len(text) > LONGEST_NAME or not _PLAIN.fullmatch(text):
        return False
    return not any(
        word.has("florins", "revenue")
        or (word.has(NUMBER) and not word.text.istitle())  # Otto is a name
        or _is_like(word.text, *_COUNTED)
        for word in tagged(text)
    )


def may_name_a_district(text: str, players: tuple[str, ...]) -> bool:
    """Whether it is plain, and no piece of a merchant such as `Ana tower` or `Marco`."""
    if not is_plain(text) or names_meant(text, players) or lexicon.meaning_of(text) in BUILDINGS:
        return False
    if _is_like(text, "empty"):
        return False
    building = next((word for word in tagged(text) if _is_like(word.text, *BUILDINGS)), None)
    if not building:
        return True
    return not (
        is_like_a_player(text[: building.start].strip(), players) or _holds_any(text, players)
    )


def is_like_a_player(text: str, players: tuple[str, ...]) -> bool:
    return bool(names_meant(text, players, INITIALS) or near_matches(text, players, 0.75))


def swallows_a_merchant(name: str, players: tuple[str, ...]) -> bool:
    """Whether a key is really a merchant, as `Marco towr 5` is where a colon follows it."""
    first, *others = name.split() or [""]
    return bool(others and others[-1].isdecimal() and names_meant(first, players))


def is_written_as_a_name(text: str) -> bool:
    """Whether a text looks like a name, as `Ponte di Mezzo` does. `as above` and `TODO` do not."""
    words = text.split()
    return "_" in text or not (words[0][0].islower() or words[-1][0].islower() or text.isupper())


def is_label(key: Scalar, value: Node, names: Collection[str]) -> bool:
    """Whether a pair such as `river: Arno` cannot hold any of the game. `names` are the file's."""
    items = value.items if isinstance(value, List) and value.items else [value]
    texts = [key.text, *("" if is_blank(item) else text_of(item) for item in items)]
    is_typo = mention_in(key.text).unknown and near_matches(clipped(key.text), _KEYS_FOR_TEXT)
    return not is_typo and all(
        is_plain(text) and not (_is_value(text) or _holds_any(text, names)) for text in texts
    )


def _is_value(text: str) -> bool:
    if YES_NO.meaning_of(text) or lexicon.means_nothing(text):
        return True
    return any(word.is_whole(BUILDING) or word.has(*lexicon.DIRECTIONS) for word in tagged(text))


def _holds_any(text: str, names: Iterable[str]) -> bool:
    return any(occurrences(fold(name), fold(text)) for name in names)


def _is_like(word: str, *meanings: str) -> bool:
    return bool(near_matches(word, (*lexicon.spellings_of(*meanings),), _LIKENESS))
