"""Sheets as one page that needs no network and no script."""

import html
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import chain, islice
from typing import Any

from scorer.language import _
from scorer.model.game import Game
from scorer.model.report import Report
from scorer.model.sheet import Band, Block, Grid, Heading, Line, Sentence, Table, sections
from scorer.output.captions import headed_sheet, heading
from scorer.text import printable

_MOST_ICONS = 12
_SECTIONS = {Heading: "headings", Sentence: "sentences", Table: "tables", Grid: "grids"}

_HEAD = """\
<!doctype html>
<html lang="en">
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


def page(reports: Iterable[Report], games: Iterable[Game[Any, Any]]) -> Iterator[str]:
    reports = iter(reports)
    first = list(islice(reports, 2))
    title = (
        heading(first[0].file, first[0].scored)
        if len(first) == 1 and first[0].scored
        else _("Scores")
    )
    styles = [(files(__package__) / "page.css").read_text(encoding="utf-8")]
    styles += [game.resource("style.css") for game in games]
    yield _HEAD.format(title=_text(title), style="".join(styles))
    yield from map(_article, chain(first, reports))
    yield "</body>\n</html>\n"


def _text(text: str) -> str:
    return html.escape(printable(text))


def _element(name: str, tags: str, content: str) -> str:
    return f'<{name} class="{tags}">{content}</{name}>' if tags else f"<{name}>{content}</{name}>"


def _article(report: Report) -> str:
    if not (scored := report.scored):
        unscored = _("{file} has an error, and was not scored.", file=report.file)
        return _element("p", "unscored", _text(unscored)) + "\n"
    parts = [_element("p", "game", _text(scored.game.title))]
    for blocks in sections(headed_sheet(report.file, scored)):
        content = "\n".join(map(_block, blocks))
        parts.append(_element("section", _SECTIONS[type(blocks[0])], content))
    return _element("article", scored.game.name, "\n".join(["", *parts, ""])) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return _element("h1", "", _text(block.text))
        case Sentence():
            return _element("p", "winner" if block.strong else "", _text(block.text))
        case Table():
            head = _element("thead", "", _row("th", block.header, block.words))
            body = _element("tbody", "", "\n".join(_row("td", r, block.words) for r in block.rows))
            foot = (
                _element("tfoot", "", _row("td", block.total, block.words)) if block.total else ""
            )
            return _element("table", block.tags, head + body + foot)
        case Grid():
            caption = _element("figcaption", "", _text(block.caption)) if block.caption else ""
            return _element("figure", block.tags, caption + "\n".join(map(_band, block.bands)))


def _row(name: str, cells: Sequence[str], words: Sequence[int]) -> str:
    parts = (_element(name, "" if n in words else "figure", _text(c)) for n, c in enumerate(cells))
    return _element("tr", "", "".join(parts))


def _band(band: Band) -> str:
    label = _element("div", "label", _text(band.label)) if band.label else ""
    cells = "".join(
        _element("div", f"cell {cell.tags}".strip(), "".join(map(_line, cell.lines)))
        for cell in band.cells
    )
    return _element("div", f"band {band.tags}".strip(), label + _element("div", "cells", cells))


def _line(line: Line) -> str:
    icons = (
        _element("span", "icons", "<i></i>" * min(line.icons, _MOST_ICONS)) if line.icons else ""
    )
    return _element("div", line.tags, icons + _element("span", "words", _text(line.text)))
