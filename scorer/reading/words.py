"""The words that a game knows, in any of their spellings."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from scorer.text import LONGEST_NAME, fold

_JOINT = re.compile(r"(?<=\w)[ _-]+(?=\w)")


@lru_cache(maxsize=1024)
def _joined(text: str) -> str:
    return _JOINT.sub("", fold(text))


class Words:
    """A choice among words, some of which `also` have other spellings."""

    def __init__(self, words: Iterable[str], also: Mapping[str, Iterable[str]] = {}) -> None:
        self.words = tuple(words)
        self.spellings = {one: word for word in self.words for one in (word, *also.get(word, ()))}
        self._joined = {_joined(other): word for other, word in self.spellings.items()}

    def get(self, text: str) -> str | None:
        """The word meant, whatever its case, and with a space, `_` or `-` between its parts."""
        return self.spellings.get(text) or self._joined.get(_joined(text[: LONGEST_NAME + 1]))


class Keys(Words):
    """The keys of one part of a file, such as a district.

    `belongs` is what to say of one that stands elsewhere, and `needed` of each that must be given.
    Under the keys in `names` a player is due, so that `null` there is a name and not a blank.
    """

    def __init__(
        self,
        words: Iterable[str],
        example: str,
        belongs: Callable[[str], str],
        also: Mapping[str, Iterable[str]] = {},
        needed: Mapping[str, Callable[[], str]] = {},
        names: Iterable[str] = (),
    ) -> None:
        super().__init__(words, also)
        self.example, self.belongs, self.needed, self.names = example, belongs, needed, set(names)
