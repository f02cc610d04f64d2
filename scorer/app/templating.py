"""The templates, and the functions that they may call."""

import json
import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from scorer.app.view import View
from scorer.games import GAMES
from scorer.i18n import LANGUAGES, _, language, listed, ngettext
from scorer.model.club import Club, same_member
from scorer.model.header import Header
from scorer.model.sheet import Block, Line, colour_tag
from scorer.output import captions, html
from scorer.problems import InvalidInput
from scorer.text import printable

_SHORT = 7  # letters that fit a fifth of a phone's width
_TEXT_BETWEEN_TAGS = re.compile(r"(?<=>)[^<]+")


def render(template: str, view: View, **context: object) -> str:
    """Users' text in the context is escaped."""
    return TEMPLATES.get_template(template).render(view=view, **context)


def _piece(template: str, **context: Hashable) -> Markup:
    """Part of a screen that most taps leave alone. It sees only `context`, and so can be kept."""
    return _kept_piece(template, language(), **context)


@lru_cache(maxsize=256)
def _kept_piece(template: str, _language: str, **context: Hashable) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(context))


@lru_cache(maxsize=64)
def short_name(name: str, players: tuple[str, ...]) -> str:
    """A long name is cut short on the screen, so one that starts like another skips its middle."""
    shared = max((_shared_start(name, other) for other in players if other != name), default=0)
    if len(name) <= _SHORT or shared < _SHORT - 3:
        return name
    start = max(3, min(shared - 1, len(name) - 3))
    return f"{name[:3]}…{name[start:]}"


def _shared_start(name: str, other: str) -> int:
    pairs = zip(name.lower(), other.lower(), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _with_names(text: str, players: Sequence[str]) -> Markup:
    """A browser that translates the page leaves the names alone."""
    return Markup(_mark_names(html.escaped(text), players))


def _with_code(text: str) -> Markup:
    """For a message about what a file says, which marks that with backticks."""
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", html.escaped(text)))


def _blocks(blocks: Sequence[Block], players: Sequence[str] = ()) -> Markup:
    return Markup(
        _TEXT_BETWEEN_TAGS.sub(lambda text: _mark_names(text[0], players), html.blocks(blocks))
    )


def _mark_names(escaped: str, players: Sequence[str]) -> str:
    if not players:
        return escaped
    spellings = map(html.escaped, players)
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(rf"(?<![\w&#])(?:{names})(?!\w)", r'<span translate="no">\g<0></span>', escaped)


def _lines(lines: Iterable[str]) -> Markup:
    return Markup("\n").join(map(printable, lines))


def _cell_lines(lines: Iterable[Line]) -> Markup:
    return Markup("".join(map(html.cell_line, lines)))


def _why_not_counted(header: Header, players: Sequence[str], club: Club | None) -> str:
    """Nothing, for a game that the standings count."""
    if not header.counts:
        return _("This game does not count in the standings.")
    try:
        if club:
            club.require_distinct(players)
    except InvalidInput as error:
        return _("This game does not count in the standings.") + f" {error}"
    return ""


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PrefixLoader({"app": PackageLoader("scorer.app")}), PackageLoader("scorer.games", "")]
    ),
    autoescape=True,
    auto_reload=False,
    finalize=lambda value: printable(value) if type(value) is str else value,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {
    "blocks": _blocks,
    "cell_lines": _cell_lines,
    "lines": _lines,
    "with_code": _with_code,
    "with_names": _with_names,
}
TEMPLATES.globals |= {
    "_": _,
    "ngettext": ngettext,
    "listed": listed,
    "language": language,
    "languages": LANGUAGES,
    "games": GAMES,
    "colour_tag": colour_tag,
    "piece": _piece,
    "short_name": short_name,
    "name_of": captions.name,
    "result_of": captions.result,
    "why_not_counted": _why_not_counted,
    "same_member": same_member,
    "tap": lambda do, **fields: _json({"do": do, **fields}),
    "taps": lambda *taps: _json(taps),
    "fields": lambda **fields: _json(fields),
    "place": lambda **keys: urlencode(keys),
    "view_of": lambda **keys: View(keys).url,
}
