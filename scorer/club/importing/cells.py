"""The rows of a CSV, xlsx or ods file, with every cell as the text that a person would type."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from scorer.club.importing.columns import is_header
from scorer.i18n import _
from scorer.output.data import unguarded
from scorer.parsing.decode import to_text
from scorer.parsing.zips import open_zip
from scorer.problems import FatalProblem, InvalidInput, Position, reason_of

MOST_ROWS = 100_000
MOST_MIB = 20
_MOST_UNPACKED_MIB = 200
_MOST_CELLS = 100 * MOST_ROWS
_ROWS_ABOVE_HEADER = 50
_END = "\ufffe"  # which no text holds
# A program may write a formula without its value, and that would read as a player who sat out.
_NO_VALUE = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how their files start


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str]


class Tab(NamedTuple):
    """One sheet of a workbook. It has no `header` if it holds no results."""

    name: str
    header: Row | None
    rows: list[Row]  # below the header, without the empty ones
    title: str  # whatever stands above the header


def read_tabs(path: str) -> list[Tab]:
    """Raises InvalidInput, or FatalProblem where the row is known."""
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_MIB * 2**20 + 1)
    except OSError as error:
        raise InvalidInput(_("this cannot be read: {reason}", reason=reason_of(error))) from None
    if len(data) > MOST_MIB * 2**20:
        raise _too_large()
    tabs = _workbook(data) if data.startswith(_WORKBOOKS) else [_csv(to_text(data).text)]
    if sum(len(tab.rows) for tab in tabs) > MOST_ROWS:
        raise _too_large()
    return tabs


def _csv(text: str) -> Tab:
    """The delimiter is the one with which there is a header."""
    for delimiter in ",;\t":
        with suppress(FatalProblem):  # with a wrong delimiter, quotes may not pair up
            above = islice(filter(any, _csv_rows(text, delimiter)), _ROWS_ABOVE_HEADER)
            if any(is_header([cell.strip() for cell in cells]) for cells in above):
                break
    else:
        delimiter = ","
    return _tab("", _csv_rows(text, delimiter))


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # A quote that is never closed would swallow the rows below it, and this last line with them.
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    number = 0
    with suppress(csv.Error):
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            yield list(map(unguarded, cells))
    raise FatalProblem(Position(number + 1, 1), _("a quotation mark is not closed, here or above"))


def _workbook(data: bytes) -> list[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook

    unreadable = _("this is no spreadsheet that can be read; save it as xlsx, ods or CSV")
    if data.startswith(_WORKBOOKS[0]):
        with open_zip(data, unreadable) as archive:
            _check_parts(archive)
    try:
        book, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
        for name in book.sheet_names:
            if (sheet := book.get_sheet_by_name(name)).end and _area(sheet.end) > _MOST_CELLS:
                raise _too_large()
            rows = sheet.to_python(skip_empty_area=False)
            for (top, left), (bottom, _right) in sheet.merged_cell_ranges or ():
                for cells in rows[top + 1 : bottom + 1]:  # a cell merged downwards is each row's
                    cells[left : left + 1] = rows[top][left : left + 1]
            tabs.append(_tab(name, (list(map(_as_typed, cells)) for cells in rows)))
    except CalamineError:
        raise InvalidInput(unreadable) from None
    return tabs


def _check_parts(book: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in book.infolist()) > _MOST_UNPACKED_MIB * 2**20:
        raise _too_large()
    for name in book.namelist():
        if name.startswith("xl/worksheets/") and (found := _NO_VALUE.search(book.read(name))):
            message = _(
                "the formula in {cell} has no value yet; open the file in a spreadsheet,"
                " and save it",
                cell=found[1].decode(),
            )
            raise InvalidInput(message)


def _area(last_cell: tuple[int, int]) -> int:
    return (last_cell[0] + 1) * (last_cell[1] + 1)


def _as_typed(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time.min:
        return str(cell.date())
    return str(cell)


def _tab(name: str, lines: Iterable[list[str]]) -> Tab:
    numbered = (Row(n, [cell.strip() for cell in cells]) for n, cells in enumerate(lines, 1))
    rows = (row for row in numbered if any(row.cells))
    above: list[str] = []
    for row in islice(rows, _ROWS_ABOVE_HEADER):
        if is_header(row.cells):
            return Tab(name, row, list(islice(rows, MOST_ROWS + 1)), " ".join(above))
        above += row.cells
    return Tab(name, None, [], "")


def _too_large() -> InvalidInput:
    limit = _(
        "this is past the limit of {rows:,} rows or {most} MiB", rows=MOST_ROWS, most=MOST_MIB
    )
    return InvalidInput(limit)
