"""The tabs of a workbook: xlsx and xls here, and ods beside."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser

from scorer.core.i18n import _
from scorer.core.parsing.zips import open_zip
from scorer.core.problems import InvalidInput
from scorer.spreadsheets import ods
from scorer.spreadsheets.cells import MOST_MIB, NO_VALUE, Budget, Tab, as_error, too_large
from scorer.spreadsheets.xml_stream import elements

_MOST_UNPACKED_MIB = 200
_MERGE_TAG = ROW_TAG.replace("}row", "}mergeCell")


def read_workbook(data: bytes) -> list[Tab]:
    """Return a workbook's tabs. Raises InvalidInput."""
    unreadable = _("this is no spreadsheet that can be read; save it as xlsx, ods or CSV")
    if not data.startswith(b"PK"):
        try:
            return list(_xls_tabs(data))
        except InvalidInput:
            raise
        except Exception:  # xlrd has no one error for a damaged file
            raise InvalidInput(unreadable) from None
    with open_zip(data, unreadable) as archive:
        _check_sizes(archive)
        if "content.xml" in archive.namelist():
            return list(ods.Document().tabs(archive.open("content.xml")))
        with warnings.catch_warnings(action="ignore"):  # of styles, and of odd dates
            return list(_Xlsx(data).tabs())


def _check_sizes(archive: zipfile.ZipFile) -> None:
    """Refuse an xlsx whose texts and styles are too large, as those are loaded whole."""
    sizes = {part.filename: part.file_size / 2**20 for part in archive.infolist()}
    loaded = sum(size for name, size in sizes.items() if name.rpartition("/")[0] == "xl")
    if sum(sizes.values()) > _MOST_UNPACKED_MIB or loaded > MOST_MIB / 2:
        raise too_large()


class _Xlsx:
    """Uses the parts of openpyxl, whose public loaders miss merges or hold a whole tab."""

    def __init__(self, data: bytes) -> None:
        self._reader = reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, book := reader.wb)
        formats = book._date_formats, book._timedelta_formats
        self._parser = WorkSheetParser(None, reader.shared_strings, True, book.epoch, *formats)
        struck_fonts = {number for number, font in enumerate(book._fonts) if font.strike}
        styles = enumerate(book._cell_styles)
        self._struck_styles = {number for number, style in styles if style.fontId in struck_fonts}
        # The program that wrote such a file left 0 as each formula's value.
        self._is_stale = b'fullCalcOnLoad="1"' in reader.archive.read("xl/workbook.xml")
        self._budget = Budget()

    def tabs(self) -> Iterator[Tab]:
        for sheet, relation in self._reader.parser.find_sheets():
            tab, number = Tab(sheet.name, sheet.state != "visible"), 0
            source = self._reader.archive.open(relation.target)
            for element in elements(source, (ROW_TAG, _MERGE_TAG)):
                if element.tag == ROW_TAG:
                    number = int(element.get("r", number + 1))
                    self._add_row(tab, number, element)
                else:
                    left, top, right, bottom = range_boundaries(element.get("ref"))
                    tab.merge(top, left - 1, bottom, right - 1)
            yield tab

    def _add_row(self, tab: Tab, number: int, row: Element) -> None:
        texts, struck_out = {}, []
        self._parser.col_counter = 0
        for element in row if any(map(len, row)) else ():
            cell = self._parser.parse_cell(element)
            value, position = cell["value"], cell["column"] - 1
            has_no_value = value is None and element.get("t") != "str"
            is_unsure = has_no_value or (self._is_stale and value == 0)
            if is_unsure and element.find(FORMULA_TAG) is not None:
                texts[position] = NO_VALUE
            elif value is not None:
                text = unescape(_as_typed(value))
                texts[position] = as_error(text) if cell["data_type"] == "e" else text
                struck_out += [position] if cell["style_id"] in self._struck_styles else []
        if texts:
            cells = (texts.get(position, "") for position in range(max(texts) + 1))
            self._budget.add(tab, number, cells, struck_out, row.get("hidden") in ("1", "true"))


def _xls_tabs(data: bytes) -> Iterator[Tab]:
    import xlrd

    def text_of(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return as_error(xlrd.error_text_from_code.get(cell.value, ""))
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return _as_typed(moment if cell.value >= 1 else moment.time())
        return _as_typed(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    struck_styles = {it.xf_index for it in book.xf_list if book.font_list[it.font_index].struck_out}
    budget = Budget()
    for sheet in book.sheets():
        tab = Tab(sheet.name, is_hidden=bool(sheet.visibility))
        hidden = {index for index, row in sheet.rowinfo_map.items() if row.hidden}
        for index, cells in enumerate(sheet.get_rows()):
            struck_out = [n for n, cell in enumerate(cells) if cell.xf_index in struck_styles]
            budget.add(tab, index + 1, map(text_of, cells), struck_out, index in hidden)
        for top, below, left, beyond in sheet.merged_cells:
            tab.merge(top + 1, left, below, beyond - 1)
        yield tab


def _as_typed(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time.min:
        return str(cell.date())
    return str(cell)
