"""Every text that a player reads passes through here, as a whole sentence with named places."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "it": "Italiano", "de": "Deutsch"}  # each has a catalogue here

# The language belongs to a run or a request, and not to the process.
_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    """Return the code of the language in use, such as `en`."""
    return _language.get()


@contextmanager
def use_language(code: str) -> Iterator[None]:
    """Word all texts in this language, within the block."""
    before = _language.get()
    _language.set(code)
    try:
        yield
    finally:
        _language.set(before)


def _(message: str, /, **params: object) -> str:
    """Return the message in the current language, with its places filled in."""
    return _catalogue(language()).gettext(message).format_map(params)


def ngettext(one: str, many: str, count: int, /, **params: object) -> str:
    """Return the form that goes with `count`, which fills the place of that name."""
    return _catalogue(language()).ngettext(one, many, count).format(count=count, **params)


def listed(words: Iterable[str]) -> str:
    """Join words like "Anna, Bruno and Chiara"."""
    *others, last = words
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def either(words: Iterable[str]) -> str:
    """Join words like "Anna, Bruno or Chiara"."""
    *others, last = words
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    from importlib.resources import files

    with (files(__package__) / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def some_of(words: Iterable[str], most: int = 20) -> str:
    """Join words as `listed` does, but no more than `most` of them."""
    words = list(words)
    return ", ".join([*words[:most], "…"]) if words[most:] else listed(words)


def cut_short(lines: Iterable[str], most: int) -> list[str]:
    """Return the first `most` lines, and then one that says how many are left out."""
    kept = list(lines)
    if more := len(kept[most:]):
        kept[most:] = [_("And {count} more.", count=more)]
    return kept
