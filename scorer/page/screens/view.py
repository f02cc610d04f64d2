"""What one phone is looking at. It lives in the address, so a reload or Back loses nothing."""

import json
from collections.abc import Sequence
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from scorer.core.parsing import links
from scorer.editing.requests import not_understood

_LASTING = ("file", links.KEY, "edit", "whatif")  # the keys that stay while one game is looked at

T = TypeVar("T")


class View(dict[str, str]):
    """The keys of an address. One that is not there reads as an empty text."""

    @classmethod
    def of(cls, query: str) -> "View":
        """Read a view from what follows an address's `?`."""
        pairs = parse_qsl(query, keep_blank_values=True, errors="surrogateescape")
        return cls({name: value for name, value in pairs if name not in ("key", "lang")})

    def __missing__(self, name: str) -> str:
        return ""

    @property
    def has_game(self) -> bool:
        """Whether it shows one game: a file's, or the one in a link."""
        return bool(self["file"]) or links.KEY in self

    @property
    def url(self) -> str:
        """Its address. A link's game stands after a `#`, where no server sees it."""
        if links.KEY not in self:
            return f"/?{_encoded(self)}" if self else "/"
        hidden = {links.KEY: self[links.KEY]} | self.changed(lang=None)
        return f"{View().changed(lang=self.get('lang')).url}#{_encoded(hidden)}"

    def changed(self, **keys: object) -> "View":
        """Return the view with these keys set or, for None, left out."""
        merged = {**self, **keys}
        return View({name: str(value) for name, value in merged.items() if value is not None})

    def link(self, **keys: object) -> str:
        """Return the address of another part of the same game."""
        return View({name: self[name] for name in _LASTING if name in self}).changed(**keys).url

    def list_of(self, name: str, kind: type[T]) -> list[T]:
        """Return the list that a key holds as JSON. Raises InvalidInput."""
        try:
            items = json.loads(self[name] or "[]")
        except (ValueError, RecursionError):
            raise not_understood() from None
        if not isinstance(items, list) or not all(isinstance(item, kind) for item in items):
            raise not_understood()
        return items

    def with_list(self, name: str, items: Sequence[object]) -> "View":
        return self.changed(**{name: json.dumps(items, separators=(",", ":"))})


def _encoded(keys: dict[str, str]) -> str:
    return urlencode(keys, errors="surrogateescape")
