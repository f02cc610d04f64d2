"""The words that a game knows, in any of their spellings."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from scorer.text import LONGEST_NAME, fold, listed, nearest

_JOINT = re.compile(r"(?<=\w)[ _-]+(?=\w)")


@lru_cache(maxsize=1024)
def _joined(text: str) -> str:
    return _JOINT.sub("", fold(text))


class Words:
    """A choice among words, each with its other spellings."""

    def __init__(self, kind: str, words: Mapping[str, Iterable[str]]) -> None:
        self.kind = kind
        self.words = tuple(words)
        self.spellings = {other: word for word in words for other in (word, *words[word])}
        self._joined = {_joined(other): word for other, word in self.spellings.items()}

    def get(self, text: str) -> str | None:
        """The word meant, whatever its case, and with a space, `_` or `-` between its parts."""
        return self.spellings.get(text) or self._joined.get(_joined(text[: LONGEST_NAME + 1]))

    def nearest(self, text: str) -> str | None:
        spelling = nearest(text, self.spellings)
        return self.spellings[spelling] if spelling else None

    def choices(self) -> str:
        return listed(self.words, "or")


class Keys(Words):
    """The keys of one part of a file, such as "a district".

    `needed` says what to write for each key that must be given. Under the keys in `names`
    a player is due, so that `null` there is a name and not a blank.
    """

    def __init__(
        self,
        kind: str,
        words: Iterable[str],
        example: str,
        also: Mapping[str, Iterable[str]] | None = None,
        needed: Mapping[str, str] | None = None,
        names: Iterable[str] = (),
    ) -> None:
        super().__init__(kind, {word: (also or {}).get(word, ()) for word in words})
        self.example = example
        self.needed = needed or {}
        self.names = frozenset(names)
