"""Scoresheets as Markdown, for a forum or a chat."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from scorer.core.model.blocks import Block, Grid, Heading, Sentence, Table
from scorer.core.model.report import Report, scored_games
from scorer.core.text import printable
from scorer.output.captions import headed_scoresheet
from scorer.output.text import grids

_MARKUP = re.compile(r"[\\`*_\[\]|~#$]")
_ADDRESS = re.compile(r"\b((?:https?://|www\.)[^\s<>|`\\]*[^\s<>|`\\.,:;])", re.IGNORECASE)
_MARKUP_IN_ADDRESS = re.compile(r"[*\[\]$]|~[^~]*~|&#?\w+;|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def scoresheets(reports: Iterable[Report]) -> Iterator[str]:
    """Yield a scoresheet for each game that has a score."""
    gap = ""
    for file, scored in scored_games(reports):
        yield gap + page(headed_scoresheet(file, scored))
        gap = "\n"


def page(blocks: Iterable[Block]) -> str:
    """Write any blocks but a chart as Markdown."""
    return "\n".join(f"{part}\n" for block in blocks for part in _block(block))


def escape(text: str) -> str:
    """Escape someone's text, so that none of it is taken for markup."""
    parts = _ADDRESS.split(printable(text).strip())
    text = "".join(_address(part) if n % 2 else _prose(part) for n, part in enumerate(parts))
    return re.sub(r"^(\d+)([.)] )|^(?=[-+=](?!\d+$))", _no_list, text)


def _prose(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)


def _address(address: str) -> str:
    """Write a web address unescaped.

    Forums link it as it stands, so a backslash would be part of it.
    """
    if not _MARKUP_IN_ADDRESS.search(address):
        return address
    return f"<{address}>" if "://" in address else f"`{address}`"


def _no_list(start: re.Match[str]) -> str:
    return f"{start[1] or ''}\\{start[2] or ''}"


def _block(block: Block) -> Iterator[str]:
    match block:
        case Heading():
            yield f"## {escape(block.text)}"
        case Sentence():
            yield f"**{escape(block.text)}**" if block.strong else escape(block.text)
        case Table():
            rule = [":--" if n in block.words else "--:" for n in range(len(block.header))]
            total = [f"**{escape(cell)}**" if cell else "" for cell in block.total]
            yield _table(block.header, rule, block.rows) + (f"\n{_row(total)}" if total else "")
        case Grid(compact=True):
            yield f"**{escape(block.caption)}**"
            yield "\n".join(["```", *map(str.rstrip, grids([block._replace(caption="")])), "```"])
        case Grid():
            for band in block.bands:
                yield f"**{escape(band.label)}**" if band.cells else f"*{escape(band.label)}*"
                if band.cells:
                    columns = ([line.text for line in cell.lines] for cell in band.cells)
                    header, *rows = zip_longest(*columns, fillvalue="")
                    yield _table(header, [":--"] * len(header), rows)


def _table(header: Sequence[str], rule: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = (_row(map(escape, row)) for row in rows)
    return "\n".join([_row(map(escape, header)), _row(rule), *body])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
