"""The tabs of a workbook. xlsx and ods are read as streams, since one far cell can fill memory."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from scorer.club.importing.cells import MOST_MIB, NO_VALUE, Budget, Tab, fill_merged, too_large
from scorer.club.importing.ods import read_ods
from scorer.i18n import _
from scorer.parsing.zips import open_zip
from scorer.problems import InvalidInput

_MOST_UNPACKED_MIB = 200
_MOST_OLD_CELLS = 10_000_000


def read_workbook(data: bytes) -> list[Tab]:
    """Return a workbook's tabs. Raises InvalidInput."""
    if data.startswith(b"PK"):
        with open_zip(data, _unreadable()) as archive:
            _check_sizes(archive)
            if "content.xml" in archive.namelist():
                return list(read_ods(archive.open("content.xml")))
            if "xl/workbook.xml" in archive.namelist():
                is_stale = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
                with warnings.catch_warnings(action="ignore"):  # of styles, and of odd dates
                    return list(_xlsx(data, is_stale))
    return _binary(data)


def _unreadable() -> str:
    return _("this is no spreadsheet that can be read; save it as xlsx, ods or CSV")


def _check_sizes(archive: zipfile.ZipFile) -> None:
    """Refuse an xlsx whose texts and styles are too large, as those are loaded whole."""
    sizes = {part.filename: part.file_size / 2**20 for part in archive.infolist()}
    loaded = sum(size for name, size in sizes.items() if name.rpartition("/")[0] == "xl")
    if sum(sizes.values()) > _MOST_UNPACKED_MIB or loaded > MOST_MIB / 2:
        raise too_large()


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """The parser behind openpyxl's read-only sheets, which show neither its merges nor its
    formulas.
    """

    is_stale = False  # the program that wrote the file left 0 as each formula's value

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        has_no_value = cell["value"] is None and element.get("t") != "str"
        is_unsure = has_no_value or (self.is_stale and cell["value"] == 0)
        if is_unsure and element.find(FORMULA_TAG) is not None:
            cell["value"] = NO_VALUE
        return cell


def _xlsx(data: bytes, is_stale: bool) -> Iterator[Tab]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    formats = {"date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
    budget = Budget()
    for sheet in book.worksheets:
        with sheet._get_source() as source:
            parser = _Parser(source, sheet._shared_strings, True, book.epoch, **formats)
            parser.is_stale = is_stale
            rows = budget.rows((number, _texts(cells)) for number, cells in parser.parse())
        merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
        fill_merged(rows, ((area.min_col - 1, area.min_row, area.max_row) for area in merged))
        yield Tab(sheet.title, rows, sheet.sheet_state != "visible")


def _texts(cells: list[dict[str, Any]]) -> list[str]:
    values = {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}
    return [_as_typed(values.get(column, "")) for column in range(1, max(values, default=0) + 1)]


def _binary(data: bytes) -> list[Tab]:
    """Read an xls or xlsb file. Their reader shows an error cell as blank."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    tabs, budget = [], Budget()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_OLD_CELLS:
                raise too_large()
            lines = (map(_as_typed, cells) for cells in sheet.to_python(skip_empty_area=False))
            rows, merged = budget.rows(enumerate(lines, 1)), sheet.merged_cell_ranges or ()
            fill_merged(rows, ((left, top + 1, end[0] + 1) for (top, left), end in merged))
            tabs.append(Tab(about.name, rows, about.visible != SheetVisibleEnum.Visible))
    except (InvalidInput, KeyboardInterrupt):
        raise
    except BaseException:  # a panic of the reader is no ordinary exception
        raise InvalidInput(_unreadable()) from None
    return tabs


def _as_typed(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time.min:
        return str(cell.date())
    return str(cell)
