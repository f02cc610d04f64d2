"""Scoresheets as one page that needs no network and no script."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import chain, islice, zip_longest

from scorer.core.i18n import _, language
from scorer.core.model.blocks import (
    Band,
    Block,
    Chart,
    Grid,
    Heading,
    Line,
    Sentence,
    Table,
    sections,
)
from scorer.core.model.game import Game
from scorer.core.model.report import Report
from scorer.core.text import printable
from scorer.output.captions import heading, headings
from scorer.output.chart import svg

_MOST_ICONS = 12
_SECTIONS = {
    Heading: "headings",
    Sentence: "sentences",
    Table: "tables",
    Grid: "grids",
    Chart: "charts",
}

_HEAD = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
"""


def page(reports: Iterable[Report], games: Iterable[Game]) -> Iterator[str]:
    """Yield a scoresheet for each file, in one document."""
    reports = iter(reports)
    first = list(islice(reports, 2))
    title = (
        heading(first[0].file, first[0].scored)
        if len(first) == 1 and first[0].scored
        else _("Scores")
    )
    yield _HEAD.format(language=language(), title=escaped(title), style=style(games))
    yield from map(_article, chain(first, reports))
    yield "</body>\n</html>\n"


def season(club: str, pages: Iterable[Iterable[Block]]) -> Iterator[str]:
    """Yield a club's standings, in one document."""
    yield _HEAD.format(language=language(), title=escaped(club), style=style([]))
    for page in pages:
        yield _element("article", "season", _element("p", "game", escaped(club)) + blocks(page))
    yield "\n</body>\n</html>\n"


def style(games: Iterable[Game]) -> str:
    """Return the scoresheets' own CSS, then that of these games."""
    shared = (files(__package__) / "page.css").read_text(encoding="utf-8")
    return shared + "".join(game.resource("style.css") for game in games)


def winner_first(scoresheet: Iterable[Block]) -> list[Block]:
    """Put a scoresheet's end first, since a page is read from the top."""
    parts = list(scoresheet)
    at = next(n for n, block in enumerate(parts) if isinstance(block, Sentence) and block.strong)
    *details, ranking = parts[:at]
    return [*parts[at:], ranking, *details]


def blocks(parts: Iterable[Block]) -> str:
    """Write blocks as HTML elements, with no document around them."""
    return "\n".join(
        _element("section", _SECTIONS[type(alike[0])], "\n".join(map(_block, alike)))
        for alike in sections(parts)
    )


def escaped(text: str) -> str:
    """Escape someone's text, so that none of it is taken for markup."""
    return html.escape(printable(text))


def with_whole_dates(text: str) -> str:
    """Escape a heading, and keep a browser from breaking its dates at their dashes."""
    return re.sub(r"\d{4}-\d\d-\d\d", r'<span class="date">\g<0></span>', escaped(text))


def _element(name: str, tags: str, content: str) -> str:
    classes = f' class="{escaped(tags)}"' if tags else ""
    return f"<{name}{classes}>{content}</{name}>"


def _article(report: Report) -> str:
    if not (scored := report.scored):
        unscored = _("{file} has an error, and was not scored.", file=report.file)
        return _element("p", "unscored", escaped(unscored)) + "\n"
    scoresheet = [
        *headings(report.file, scored),
        *winner_first(scored.game.scoresheet(scored.score)),
    ]
    content = _element("p", "game", escaped(scored.game.title)) + blocks(scoresheet)
    return _element("article", scored.game.name, f"\n{content}\n") + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return _element("h2" if block.minor else "h1", "", with_whole_dates(block.text))
        case Sentence():
            return _element("p", "winner" if block.strong else "", escaped(block.text))
        case Table(in_brief=Table() as in_brief):
            return _block(in_brief)
        case Table():
            head = _element("thead", "", _row("th", block.header, block.words))
            rows = zip_longest(block.rows, block.links, fillvalue="")
            lines = (_row("td", row, block.words, str(link)) for row, link in rows)
            body = _element("tbody", "", "\n".join(lines))
            foot = (
                _element("tfoot", "", _row("td", block.total, block.words)) if block.total else ""
            )
            return _element("table", block.tags, head + body + foot)
        case Chart():
            caption = _element("figcaption", "", escaped(block.caption))
            return _element("figure", "chart", caption + svg(block, escaped))
        case Grid():
            caption = _element("figcaption", "", escaped(block.caption)) if block.caption else ""
            bands = "\n".join(map(_band, block.bands))
            legend = "".join(map(cell_line, block.legend))
            return _element(
                "figure",
                block.tags,
                caption + bands + (legend and _element("div", "legend", legend)),
            )


def _row(name: str, cells: Sequence[str], words: Sequence[int], link: str = "") -> str:
    texts = list(map(escaped, cells))
    if link:
        texts[words[0]] = f'<a href="{escaped(link)}" data-view>{texts[words[0]]}</a>'
    parts = (_element(name, "" if n in words else "figure", text) for n, text in enumerate(texts))
    return _element("tr", "", "".join(parts))


def _band(band: Band) -> str:
    label = _element("div", "label", escaped(band.label)) if band.label else ""
    cells = "".join(
        _element("div", f"cell {cell.tags}".strip(), "".join(map(cell_line, cell.lines)))
        for cell in band.cells
    )
    return _element("div", f"band {band.tags}".strip(), label + _element("div", "cells", cells))


def cell_line(line: Line) -> str:
    """Return one thing in a cell, in both its forms. The style sheet shows one of them."""
    pieces = {
        "badge": escaped(line.badge),
        "icons": "<i></i>" * min(line.icons, _MOST_ICONS),
        "brief": escaped(line.figure),
        "words": escaped(line.text),
    }
    return _element(
        "div",
        line.tags,
        "".join(_element("span", tag, piece) for tag, piece in pieces.items() if piece),
    )
