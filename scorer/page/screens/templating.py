"""The templates, and the functions that they may call."""

import json
import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from scorer.core.i18n import LANGUAGES, _, language, listed, ngettext
from scorer.core.model.badges import badges, short_names
from scorer.core.model.blocks import Block, Line, colour_tag
from scorer.core.model.club import Club, same_member
from scorer.core.model.header import Header
from scorer.core.problems import InvalidInput, without_advice
from scorer.core.text import printable
from scorer.games import GAMES
from scorer.output import captions, html
from scorer.page.screens.transfer import LARGEST_UPLOAD, upload_too_large
from scorer.page.screens.view import View

_LETTERS_IN_A_ROW = 40
_TEXT_BETWEEN_TAGS = re.compile(r"(?<=>)[^<]+")


def render(template: str, view: View, **context: object) -> str:
    """Render a template. Users' text in the context is escaped."""
    return TEMPLATES.get_template(template).render(view=view, **context)


def _piece(template: str, **context: Hashable) -> Markup:
    """Render part of a screen from `context` alone, so that it can be cached between taps."""
    return _kept_piece(template, language(), **context)


@lru_cache(maxsize=256)
def _kept_piece(template: str, _language: str, **context: Hashable) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(context))


def _are_names_long(players: tuple[str, ...]) -> bool:
    """Whether the players' short names overfill one row of a phone."""
    return len(players) * max(map(len, short_names(players).values())) > _LETTERS_IN_A_ROW


def _with_names(text: str, players: Sequence[str]) -> Markup:
    """Escape a text, and mark the names in it so that a browser does not translate them."""
    return Markup(_mark_names(html.escaped(text), players))


def _with_code(text: str) -> Markup:
    """Escape a message, and show what it has in backticks as code."""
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
    """Return why the standings leave a game out, or an empty text if they count it."""
    if not header.counts:
        return _("This game does not count in the standings.")
    try:
        if club:
            club.require_distinct(players)
    except InvalidInput as error:
        return _("This game does not count in the standings.") + f" {error}"
    return ""


class _Unindented(Extension):
    """Drops the templates' indentation, which a phone would only have to download and parse."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


TEMPLATES = Environment(
    loader=ChoiceLoader(
        [
            PrefixLoader({"screens": PackageLoader("scorer.page.screens")}),
            PackageLoader("scorer.editing", ""),
        ]
    ),
    extensions=[_Unindented],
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
    "with_whole_dates": lambda text: Markup(html.with_whole_dates(text)),
    "with_code": _with_code,
    "with_names": _with_names,
    "without_advice": without_advice,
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
    "badges": badges,
    "short_names": short_names,
    "are_names_long": _are_names_long,
    "name_of": captions.name,
    "result_of": captions.result,
    "why_not_counted": _why_not_counted,
    "largest_upload": LARGEST_UPLOAD,
    "upload_too_large": upload_too_large,
    "same_member": same_member,
    "tap": lambda do, **fields: _json({"do": do, **fields}),
    "fields": lambda **fields: _json(fields),
    "place": lambda **keys: urlencode(keys),
    "view_of": lambda **keys: View(keys).url,
}
