"""People's words: when two are the same, which is nearest, and how to show them safely."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

LONGEST_NAME = 80

# Phones curl apostrophes, and web pages leave marks that have no width.
_UNSEEN = str.maketrans("’‘", "''", "\u00ad\u200b\u200e\u200f\u2060\ufe0f\ufeff")
# Control codes, the marks that reorder a line, and bytes that were never text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """What is left of a name without its letter case, Unicode form and spacing."""
    caseless = unicodedata.normalize("NFKC", name).translate(_UNSEEN).casefold()
    return " ".join(unicodedata.normalize("NFKC", caseless).split())


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", fold(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is likely a slip for."""
    from difflib import get_close_matches

    # No real game has more to choose from, and a huge file must not cost its square.
    choices = {unaccented(name): name for name in islice(known, 24)}
    matches = get_close_matches(unaccented(word[:LONGEST_NAME]), choices, n=1, cutoff=0.65)
    return choices[matches[0]] if matches else None


def printable(text: str, keep: str = "") -> str:
    """The text on one line, with nothing in it that a terminal would obey."""

    def shown(match: re.Match[str]) -> str:
        if match[0] in keep:
            return match[0]
        return " " if match[0] in "\t\n\r" else ascii(match[0])[1:-1]

    return _UNSAFE.sub(shown, text)


def quoted(text: str) -> str:
    """Someone's text, fit to stand in a message."""
    return f'"{printable(text[:LONGEST_NAME])}{"..." * (len(text) > LONGEST_NAME)}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def split_players(line: str, allowed: range) -> list[str]:
    """The names in a line with commas between them. Raises ValueError, with the cause."""
    names = [name.strip() for name in line.split(",") if fold(name)]
    if len(names) not in allowed:
        raise ValueError(f"give {allowed[0]} to {allowed[-1]} names, with commas between them")
    for position, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            raise ValueError(f"{quoted(name)} is past the limit of {LONGEST_NAME} characters")
        if fold(name) in map(fold, names[:position]):
            raise ValueError(f"two players are called {quoted(name)}; add an initial to one")
    return names


def typed(text: str) -> str:
    """An argument or an answer, with any bytes that the locale could not read taken as UTF-8."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
