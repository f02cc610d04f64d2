"""The words that a game knows, in any of their spellings and languages."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache

from scorer.core.i18n.vocabulary import SHARED
from scorer.core.text import clipped, fold, unaccented, without_accents

_JOINT = re.compile(r"(?<=\w)[ _-]+(?=\w)")


@lru_cache(maxsize=1024)
def _joined(text: str) -> str:
    return _JOINT.sub("", fold(text))


class Words:
    """A choice among words, some of which `also` have other spellings in English files."""

    def __init__(
        self,
        words: Iterable[str],
        also: Mapping[str, Iterable[str]] = {},
        vocabulary: Mapping[str, str] = {},
    ) -> None:
        self.words, self._vocabulary = tuple(words), vocabulary
        self.english = {
            spelling: word for word in self.words for spelling in (word, *also.get(word, ()))
        }
        self._by_joined_spelling = {_joined(other): word for other, word in self.english.items()}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The word for each spelling in any language, with its accents left off or spelt out."""
        others = {
            spelling: word
            for word in self.words
            for other in f"{SHARED.get(word, '')},{self._vocabulary.get(word, '')}".split(",")
            for spelling in without_accents(other)
            if spelling
        }
        return others | self.english

    @cached_property
    def _others(self) -> dict[str, str]:
        return {_joined(other): word for other, word in self.spellings.items()}

    def meaning_of(self, text: str) -> str | None:
        """Return the word that is meant. Case, accents, spaces, `_` and `-` do not matter."""
        return self.in_english(text) or self._others.get(_plain(clipped(text)))

    def in_english(self, text: str) -> str | None:
        """Return the word meant, by its English spellings alone.

        A name may be a key in another language.
        """
        return self.english.get(text) or self._by_joined_spelling.get(_joined(clipped(text)))


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    return unaccented(_joined(text))


AND = Words(["and"])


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
        vocabulary: Mapping[str, str] = {},
        needed: Mapping[str, Callable[[], str]] = {},
        names: Iterable[str] = (),
    ) -> None:
        super().__init__(words, also, vocabulary)
        self.example, self.belongs, self.needed, self.names = example, belongs, needed, set(names)
