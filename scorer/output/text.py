"""Scoresheets as plain text, 80 columns wide."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

import wcwidth
from tabulate import tabulate

from scorer.core.i18n import _
from scorer.core.model.blocks import Band, Block, Grid, Heading, Sentence, Table, sections
from scorer.core.model.report import Report, scored_games
from scorer.core.model.result import winners
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.parsing.quoting import as_scalar
from scorer.core.text import isolated, printable
from scorer.output.captions import headed_scoresheet

WIDTH = 80
_PIECE = 25 * WIDTH
_MOST_ACROSS = 5
_BOARD_WIDTH = 20


def scoresheets(reports: Iterable[Report], bold: Callable[[str], str] = str) -> Iterator[str]:
    """Yield a scoresheet for each game that has a score, with a rule between them."""
    rule = ""
    for file, scored in scored_games(reports):
        blocks = headed_scoresheet(file, scored)
        if scored.game.takes_tie_winner and (tied := winners(scored.score.players))[1:]:
            advice = _(
                "If your rulebook breaks the tie, add who won it to the file, like `{line}`.",
                line=f"{TIE_WON_BY}: {as_scalar(tied[0])}",
            )
            blocks.append(Sentence(advice))
        yield rule + page(blocks, bold)
        rule = f"\n{'=' * WIDTH}\n\n"


def page(blocks: Iterable[Block], bold: Callable[[str], str] = str) -> str:
    """Write any blocks but a chart as text. `bold` is given each line that should stand out."""
    parts = []
    for group in sections(blocks):
        lines = []
        for block in group:
            if isinstance(block, Heading | Sentence):
                strong = isinstance(block, Heading) or block.strong
                lines += [bold(line) if strong else line for line in wrap(block.text)]
        lines += _tables([block for block in group if isinstance(block, Table)])
        lines += grids([block for block in group if isinstance(block, Grid)])
        parts.append("".join(f"{line.rstrip()}\n" for line in lines))
    return "\n".join(parts)


def wrap(text: str, width: int = WIDTH) -> list[str]:
    """Wrap a text into lines that are safe to print, and to put beside others."""
    text = printable(text)
    if _width(text) <= width:
        return [isolated(text)]
    # Piece by piece, as the time to break one long word grows with its square.
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    wrapped = (wcwidth.wrap(piece, max(2, width), break_on_hyphens=False) for piece in pieces)
    return [isolated(line) for lines in wrapped for line in lines] or [""]


def _width(text: str) -> int:
    return len(text) if text.isascii() else max(0, wcwidth.wcswidth(text))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _fitted(widths: Sequence[int], room: int, flexible: Iterable[int]) -> list[int]:
    """Return the columns' widths, with the widest flexible ones narrowed until all fit."""
    fitted, flexible = list(widths), list(flexible)
    for _step in range(sum(fitted) - room):
        fitted[max(flexible, key=fitted.__getitem__)] -= 1
    return fitted


def _tables(tables: Sequence[Table]) -> list[str]:
    if not tables:
        return []
    words = tables[0].words
    rows = [row for table in tables for row in (table.header, *table.rows, table.total) if row]
    widths = [max(_width(printable(cell)) for cell in column) for column in zip(*rows, strict=True)]
    widths = _fitted(widths, WIDTH - 2 * (len(widths) - 1), words)
    # Our own rules, since tabulate's header takes two more columns than there is room for.
    rule, gap = ["-" * width for width in widths], [""] * len(widths)
    rows = []
    for table in tables:
        rows += [
            gap,
            table.header,
            rule,
            *table.rows,
            *([rule, table.total] if table.total else []),
        ]
    lines = [
        line for row in rows[1:] for line in zip_longest(*map(wrap, row, widths), fillvalue="")
    ]
    sides = ["left" if column in words else "right" for column in range(len(widths))]
    return tabulate(lines, tablefmt="plain", colalign=sides, disable_numparse=True).split("\n")


def grids(alike: Sequence[Grid]) -> list[str]:
    """Draw grids as lines of text. Compact ones stand side by side."""
    compact = [_compact(grid) for grid in alike if grid.compact]
    lines = [
        "".join(_padded(part, _BOARD_WIDTH) for part in parts)
        for parts in zip_longest(*(reversed(board) for board in compact), fillvalue="")
    ][::-1]
    return lines + [line for grid in alike if not grid.compact for line in _walled(grid)]


def _compact(grid: Grid) -> list[str]:
    rows = [" ".join(cell.lines[0].text for cell in band.cells) for band in grid.bands]
    return [*wrap(grid.caption, _BOARD_WIDTH - 2), *rows] if grid.caption else rows


def _walled(grid: Grid) -> Iterator[str]:
    across = min(_MOST_ACROSS, max(len(band.cells) for band in grid.bands))
    widths = [1] * across
    for band in grid.bands:
        for position, cell in enumerate(band.cells):
            widest = max(_width(printable(line.text)) for line in cell.lines)
            widths[position % across] = max(widths[position % across], widest)
    walls = 3 * across + 1
    widths = _fitted(widths, WIDTH - walls, range(across))
    for band in grid.bands:
        if band.cells:
            label, rows = wrap(band.label), list(_band(band, widths))
            yield from rows + label if band.label_below else label + rows
        else:
            yield f" {band.label} ".center(sum(widths) + walls, band.fill)


def _band(band: Band, widths: Sequence[int]) -> Iterator[str]:
    for start in range(0, len(band.cells), len(widths)):
        if start:
            yield "-" * (sum(widths) + 3 * len(widths) + 1)
        columns = [
            [part for line in cell.lines for part in wrap(line.text, width)]
            for cell, width in zip(band.cells[start:], widths, strict=False)
        ]
        for parts in zip_longest(*columns, fillvalue=""):
            yield f"| {' | '.join(map(_padded, parts, widths))} |"
