"""An OpenDocument spreadsheet. The libraries for it load every cell, and hide the errors."""

import re
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from scorer.club.importing.cells import (
    MOST_ROWS,
    NO_VALUE,
    Budget,
    Row,
    Tab,
    fill_merged,
    too_large,
)

_TABLE, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "office", "style")
)
_MOST_COLUMNS = 16_384


def read_ods(content: IO[bytes]) -> Iterator[Tab]:
    """Yield the tabs of an ods file. Raises InvalidInput, or the parser's errors."""
    budget, hidden_styles, number = Budget(), set(), 1
    rows: list[Row] = []
    merged: list[tuple[int, int, int]] = []
    for _event, element in iterparse(content):
        if element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden_styles.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table-row":
            count, cells = _count(element, "rows-repeated"), _cells(element, number, merged)
            if cells:
                rows += budget.rows((number + n, cells) for n in range(min(count, 2 * MOST_ROWS)))
            number += count
            element.clear()
        elif element.tag == f"{_TABLE}table":
            fill_merged(rows, merged)
            is_hidden = element.get(f"{_TABLE}style-name") in hidden_styles
            yield Tab(element.get(f"{_TABLE}name", ""), rows, is_hidden)
            rows, merged, number = [], [], 1
            element.clear()


def _cells(row: Element, number: int, merged: list[tuple[int, int, int]]) -> list[str]:
    cells: list[str] = []
    position = 0
    for cell in row:
        count = _count(cell, "columns-repeated")
        if text := _text(cell):
            if position + count > _MOST_COLUMNS:
                raise too_large()
            cells += [""] * (position - len(cells)) + [text] * count
            if (height := _count(cell, "rows-spanned")) > 1:
                merged.append((position, number, number + height - 1))
        position += count
    return cells


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _text(cell: Element) -> str:
    """Return a cell's text. A number or a date is taken by its value, and not as it is shown."""
    for space in cell.iterfind(".//{*}s"):
        space.text = " "
    shown = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
    if shown.startswith(("#", "Err:")):
        return shown
    if time := cell.get(f"{_OFFICE}time-value"):  # like PT19H30M00S
        return ":".join(re.findall(r"\d+", time)[:3])
    for kind in "date-value", "value", "boolean-value":
        if value := cell.get(_OFFICE + kind):
            return value.removesuffix("T00:00:00").removesuffix(".0")
    is_uncomputed = f"{_TABLE}formula" in cell.attrib and cell.find("{*}p") is None
    return NO_VALUE if is_uncomputed and f"{_OFFICE}value-type" not in cell.attrib else shown
