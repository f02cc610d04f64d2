"""Every text that a player reads passes through here, as a whole sentence with named places."""

from collections.abc import Iterable
from contextvars import ContextVar
from gettext import NullTranslations

# The language belongs to a run or a request, and not to the process.
_catalogue = ContextVar("catalogue", default=NullTranslations())  # noqa: B039 (never changed)


def _(message: str, /, **places: object) -> str:
    return _catalogue.get().gettext(message).format_map(places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> str:
    """The form that goes with `count`, which fills the place of that name."""
    return _catalogue.get().ngettext(one, many, count).format(count=count, **places)


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def either(words: Iterable[str]) -> str:
    *others, last = words
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
