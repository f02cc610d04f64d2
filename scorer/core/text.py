"""People's words: when two are the same, which is nearest, and how to show them safely."""

import re
import unicodedata
from functools import lru_cache

LONGEST_NAME = 80

_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Phones curl apostrophes, and web pages leave marks that have no width.
_UNSEEN = str.maketrans("’‘", "''", f"\u00ad\u200b\u2060\ufe0f\ufeff{_DIRECTION_MARKS}")
_NO_DIRECTION_MARKS = str.maketrans("", "", _DIRECTION_MARKS)
_LEFT_TO_RIGHT = "\u200e"
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Control codes, the marks that reorder a line, and bytes that were never text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """Return what is left of a name without its letter case, Unicode form and spacing."""
    caseless = unicodedata.normalize("NFKC", name).translate(_UNSEEN).casefold()
    return " ".join(unicodedata.normalize("NFKC", caseless).split())


def without_direction_marks(text: str) -> str:
    """Take out the unseen marks that a chat puts round names and numbers."""
    return text if text.isascii() else text.translate(_NO_DIRECTION_MARKS)


def dotless(name: str) -> str:
    """Fold a name, with Turkish İ and ı as i. Use it only where `fold` finds no match."""
    return fold(name).replace("i\u0307", "i").replace("ı", "i")


@lru_cache(maxsize=1024)
def unaccented(name: str) -> str:
    """Fold a name as `dotless` does, and take off its accents."""
    letters = unicodedata.normalize("NFD", dotless(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alphabetical(name: str) -> tuple[str, str]:
    """Return a key by which Émile comes before Fabio."""
    return unaccented(name), fold(name)


def natural(path: str) -> list[str | int]:
    """Return a key by which `a.yaml` comes before `a-2.yaml`, and that before `a-10.yaml`."""
    pieces = re.split(r"([0-9]+)", re.sub(r"(?i)\.ya?ml$", "", path))
    return [int(piece) if index % 2 else unaccented(piece) for index, piece in enumerate(pieces)]


def without_accents(word: str) -> set[str]:
    """Return a word with its accents left off, and with its umlauts spelt out."""
    return {unaccented(word), unaccented(fold(word).translate(_UMLAUTS))}


def clipped(text: str) -> str:
    """Cut a text to just over the longest name, so that a huge one is quick to look up."""
    return text[: LONGEST_NAME + 1]


@lru_cache(maxsize=1024)
def near_matches(word: str, known: tuple[str, ...], cutoff: float = 0.65) -> list[str]:
    """Return the known words that `word` may be a typo for, the likeliest first."""
    from difflib import get_close_matches

    choices = {unaccented(name): name for name in known}
    matches = get_close_matches(unaccented(word[:LONGEST_NAME]), choices, n=5, cutoff=cutoff)
    return [choices[match] for match in matches]


def printable(text: str, keep: str = "") -> str:
    """Return the text on one line, with nothing in it that a terminal would obey."""

    def shown(match: re.Match[str]) -> str:
        if match[0] in keep:
            return match[0]
        return " " if match[0] in "\t\n\r" else ascii(match[0])[1:-1]

    return _UNSAFE.sub(shown, text)


def isolated(text: str) -> str:
    """Put invisible marks round right-to-left text, so that the text beside it stays in place."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
        return text
    return f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}"


def quoted(text: str) -> str:
    """Return someone's text, fit to stand in a message."""
    return f'"{printable(text[:LONGEST_NAME])}{"..." if len(text) > LONGEST_NAME else ""}"'


def typed(text: str) -> str:
    """Repair text from the terminal: bytes that the locale could not read are taken as UTF-8."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def occurrences(words: str, text: str) -> list[tuple[int, int]]:
    """Return where `words` stand whole in `text`, in any letter case."""
    pattern = rf"(?<!\w){re.escape(words)}(?!\w)"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]


def letters_of(name: str) -> str:
    """Return what two spellings of a name share, such as `Sant'Antonio` and `sant_antonio`."""
    return re.sub(r"[\W_]", "", unaccented(name[: 3 * LONGEST_NAME])) or name
