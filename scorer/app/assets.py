"""The page's style, script and icon."""

from importlib.resources import files
from typing import NamedTuple

from scorer.games import GAMES
from scorer.output import html


class Asset(NamedTuple):
    text: str
    media_type: str


def asset(name: str) -> Asset | None:
    """By its name under `/static/`."""
    match name:
        case "page.js":
            return Asset(_read("page.js"), "text/javascript")
        case "icon.svg":
            return Asset(_read("icon.svg"), "image/svg+xml")
        case "page.css":
            styles = [html.style(GAMES.values()), _read("page.css")]
            styles += [game.resource("editor/screen.css") for game in GAMES.values()]
            return Asset("".join(styles), "text/css")
    return None


def _read(name: str) -> str:
    return (files("scorer.app") / "static" / name).read_text(encoding="utf-8")
