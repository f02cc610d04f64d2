"""A workbook, which opens alike in a spreadsheet of any language."""

import datetime
import io
from collections.abc import Iterable, Iterator, Sequence

import xlsxwriter

from scorer.core.text import printable

_FIRST_DAY = datetime.date(1900, 3, 1)  # that spreadsheets agree on


def workbook(name: str, rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """Yield an xlsx file of these rows. The first is the header."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(
        data, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}
    ) as book:
        sheet = book.add_worksheet(name)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, datetime.date) and cell < _FIRST_DAY:
                    cell = cell.isoformat()
                if not isinstance(cell, str):
                    sheet.write(row, column, cell)
                elif (text := printable(cell, keep="\t\n")).startswith("<r>"):
                    # In one piece, it would be taken as XML.
                    sheet.write_rich_string(row, column, "<", "r", text[2:])
                else:
                    sheet.write_string(row, column, text)  # never a formula
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    yield data.getvalue()
