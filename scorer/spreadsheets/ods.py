"""An OpenDocument spreadsheet. The libraries for it load every cell, and hide the errors."""

import re
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element

from scorer.spreadsheets.cells import NO_VALUE, Budget, Tab, as_error, too_large
from scorer.spreadsheets.xml_stream import elements

_TABLE, _OFFICE, _STYLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("table", "office", "style", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_TAGS = f"{_STYLE}style", f"{_TABLE}table-row", f"{_TABLE}table"
_MOST_COLUMNS = 16_384


class Document:
    """Reads the tabs of an ods file. It raises InvalidInput, or the parser's errors."""

    def __init__(self) -> None:
        self._budget = Budget()
        self._hidden_styles: set[str] = set()
        self._struck_styles: set[str] = set()

    def tabs(self, content: IO[bytes]) -> Iterator[Tab]:
        tab, number = Tab(), 1
        merges: list[tuple[int, int, int, int]] = []
        for element in elements(content, _TAGS):
            if element.tag == f"{_STYLE}style":
                self._add_style(element)
            elif element.tag == f"{_TABLE}table-row":
                merges += self._add_row(tab, number, element)
                number += _count(element, "rows-repeated")
            else:
                tab.name = element.get(f"{_TABLE}name", "")
                tab.is_hidden = element.get(f"{_TABLE}style-name") in self._hidden_styles
                for merge in merges:
                    tab.merge(*merge)
                if not re.match(r"'.*'#", tab.name):  # the cache of a linked file is no tab
                    yield tab
                tab, number, merges = Tab(), 1, []

    def _add_style(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name", "")
        for part in style:
            if part.get(f"{_TABLE}display") == "false":
                self._hidden_styles.add(name)
            if part.get(f"{_STYLE}text-line-through-style", "none") != "none":
                self._struck_styles.add(name)

    def _add_row(self, tab: Tab, number: int, row: Element) -> Iterator[tuple[int, int, int, int]]:
        """Add a row as often as it is repeated, and yield its merges."""
        cells: list[str] = []
        position, struck_out = 0, []
        for cell in row:
            count = _count(cell, "columns-repeated")
            if cell.tag == f"{_TABLE}table-cell" and (text := _text(cell)):
                if position + count > _MOST_COLUMNS:
                    raise too_large()
                cells += [""] * (position - len(cells)) + [text] * count
                struck_out += [position] if self._is_struck_out(cell, row) else []
                height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if height * width > 1:
                    right = min(position + width, _MOST_COLUMNS) - 1
                    yield number, position, number + height - 1, right
            position += count
        is_hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
        for repeat in range(_count(row, "rows-repeated") if "".join(cells).strip() else 0):
            self._budget.add(tab, number + repeat, cells, struck_out, is_hidden)

    def _is_struck_out(self, cell: Element, row: Element) -> bool:
        own = cell.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
        spans = (span.get(f"{_TEXT}style-name") for span in cell.iter(f"{_TEXT}span"))
        return not self._struck_styles.isdisjoint([own, *spans])


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _text(cell: Element) -> str:
    """Return a cell's text. A number or a date is taken by its value, and not as it is shown."""
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " "
    shown = "\n".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
    if cell.get(_CALC_TYPE) == "error":
        return as_error(shown)
    if shown.startswith(("#", "Err:")):
        return shown
    if time := cell.get(f"{_OFFICE}time-value"):  # like PT19H30M00S
        return ":".join(re.findall(r"\d+", time)[:3])
    for kind in "date-value", "value", "boolean-value":
        if value := cell.get(_OFFICE + kind):
            return value.removesuffix("T00:00:00").removesuffix(".0")
    is_uncomputed = f"{_TABLE}formula" in cell.attrib and cell.find(f"{_TEXT}p") is None
    return NO_VALUE if is_uncomputed and f"{_OFFICE}value-type" not in cell.attrib else shown
