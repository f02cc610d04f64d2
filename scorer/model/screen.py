"""What a game gives to the page: its taps, and what its template needs."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from scorer.model.draft import Draft, Edit
from scorer.model.game import AnyGame

Tap = Mapping[str, Any]  # `do` names what was tapped, and the rest are its arguments
Taps = Mapping[str, Callable[..., Sequence[Edit]]]  # each is given the draft, then the arguments

_LASTING = ("file", "edit", "whatif")


class View(dict[str, str]):
    """What one phone is looking at. It lives in the address, so a reload or Back loses nothing."""

    @classmethod
    def of(cls, query: str) -> "View":
        pairs = parse_qsl(query, keep_blank_values=True, errors="surrogateescape")
        return cls({name: value for name, value in pairs if name not in ("key", "lang")})

    def __missing__(self, name: str) -> str:
        return ""

    @property
    def url(self) -> str:
        return f"/?{urlencode(self, errors='surrogateescape')}" if self else "/"

    def link(self, **parts: object) -> str:
        """To another part of the same game."""
        lasting = {name: self[name] for name in _LASTING if name in self}
        given = {name: str(part) for name, part in parts.items() if part is not None}
        return View({k: v for k, v in (lasting | given).items() if parts.get(k, v) is not None}).url


class Screen(NamedTuple):
    """A game's `screen.py` holds this as `SCREEN`, beside its `screen.html`."""

    taps: Taps
    context: Callable[[Draft[Any], View], Mapping[str, object]]
    first_view: Mapping[str, str] = {}
    first_edits: Sequence[Edit] = ()  # for a new game


def screen_of(game: AnyGame) -> Screen:
    screen: Screen = import_module(f"{type(game).__module__}.screen").SCREEN
    return screen
