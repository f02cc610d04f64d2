"""From a file's bytes to its tabs, whatever its format."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from scorer.core.i18n import _
from scorer.core.parsing.decode import to_text
from scorer.core.problems import FatalProblem, InvalidInput, Position, reason_of
from scorer.output.data import unguarded
from scorer.spreadsheets.cells import MOST_MIB, Budget, Tab, too_large
from scorer.spreadsheets.headers import has_date_header

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how their files start
_ROWS_LOOKED_AT = 50
_END = "\ufffe"  # which no text holds
_MOST_LINES = _LONGEST_LINE = 2**20 + 2  # a spreadsheet has no more rows, blank or not


def load(path: str) -> bytes:
    """Read a spreadsheet's bytes, up to just past the limit. Raises InvalidInput."""
    try:
        with open(path, "rb") as file:
            return file.read(MOST_MIB * 2**20 + 1)
    except OSError as error:
        raise InvalidInput(_("this cannot be read: {reason}", reason=reason_of(error))) from None


def read_tabs(data: bytes, encoding: str | None) -> list[Tab]:
    """Return a file's tabs. Raises InvalidInput, UnicodeDecodeError, or FatalProblem."""
    if len(data) > MOST_MIB * 2**20:
        raise too_large()
    if data.startswith(_WORKBOOKS):
        try:
            from scorer.spreadsheets.workbooks import read_workbook
        except ImportError:  # the site leaves out their readers, to stay small
            raise InvalidInput(
                _("only CSV can be read here; save the spreadsheet as that")
            ) from None
        return read_workbook(data)
    text = data.decode(encoding).removeprefix("\ufeff") if encoding else to_text(data)
    data = text.encode(errors="replace") + f"\n{_END}\n".encode()
    if max(map(text.count, "\r\n")) > _MOST_LINES or max(map(len, _lines(data))) > _LONGEST_LINE:
        raise too_large()
    tab, budget = Tab(has_real_dates=False), Budget()
    for number, cells in _csv_rows(data, max(",;\t", key=partial(_fitness, data))):
        budget.add(tab, number, map(unguarded, cells))
    return [tab]


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")


def _fitness(data: bytes, delimiter: str) -> tuple[bool, int, int]:
    """Rate a delimiter. The right one gives a header, or else splits the most rows."""
    rows = []
    with suppress(FatalProblem):  # with a wrong delimiter, quotes may not pair up
        for _number, cells in islice(_csv_rows(data, delimiter), _ROWS_LOOKED_AT):
            rows.append([cell.strip() for cell in cells])
    return any(map(has_date_header, rows)), sum(len(row) > 1 for row in rows), sum(map(len, rows))


def _csv_rows(data: bytes, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not blank, with its number.

    A quote that is never closed is noticed, as it swallows the `_END` below the rows.
    """
    rows, number = csv.reader(_lines(data), delimiter=delimiter, skipinitialspace=True), 0
    with suppress(csv.Error):
        for cells in rows:
            if any(cells):
                if cells == [_END]:
                    return
                if _END in cells[-1]:
                    break
                yield number + 1, cells
            number += 1
    raise FatalProblem(Position(number + 1, 1), _("a quotation mark is not closed, here or above"))
