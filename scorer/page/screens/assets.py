"""The page's style, its script's modules and its icon."""

from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath
from typing import NamedTuple

from scorer.games import GAMES
from scorer.output import html

_STYLES = ("controls.css", "screens.css", "editing.css")  # a later one overrules an earlier
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Asset(NamedTuple):
    text: str
    media_type: str


@cache
def assets() -> dict[str, Asset]:
    """Return the files by their names under `static/`. All styles are joined into one sheet."""
    texts = {
        file.name: file.read_text("utf-8")
        for file in (files("scorer.page.screens") / "static").iterdir()
    }
    styles = [
        html.style(GAMES.values()),
        *(texts.pop(name) for name in _STYLES),
        *((files("scorer.editing") / name / "screen.css").read_text("utf-8") for name in GAMES),
    ]
    texts["page.css"] = "".join(styles)
    types = {name: _MEDIA_TYPES.get(PurePosixPath(name).suffix) for name in texts}
    return {
        name: Asset(texts[name], media_type) for name, media_type in types.items() if media_type
    }
