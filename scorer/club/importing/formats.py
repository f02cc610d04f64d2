"""From a file's bytes to its tabs, whatever its format."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from scorer.club.importing.cells import MOST_MIB, Budget, Tab, too_large
from scorer.club.importing.headers import has_date_header
from scorer.i18n import _
from scorer.output.data import unguarded
from scorer.parsing.decode import place_of, to_text
from scorer.parsing.lines import split_lines
from scorer.problems import FatalProblem, InvalidInput, Position, reason_of
from scorer.text import LONGEST_NAME, quoted

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how their files start
_ROWS_LOOKED_AT = 50
_END = "\ufffe"  # which no text holds
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)")


def load(path: str) -> bytes:
    """Read a sheet's bytes, up to just past the limit. Raises InvalidInput."""
    try:
        with open(path, "rb") as file:
            return file.read(MOST_MIB * 2**20 + 1)
    except OSError as error:
        raise InvalidInput(_("this cannot be read: {reason}", reason=reason_of(error))) from None


def read_tabs(data: bytes, encoding: str | None) -> list[Tab]:
    """Return a file's tabs. Raises InvalidInput, or FatalProblem where the row is known."""
    if len(data) > MOST_MIB * 2**20:
        raise too_large()
    if data.startswith(_WORKBOOKS):
        try:
            from scorer.club.importing.workbooks import read_workbook
        except ImportError:  # the site leaves out their readers, to stay small
            raise InvalidInput(_("only CSV can be read here; save the sheet as that")) from None
        return read_workbook(data)
    text = f"{_text_of(data, encoding)}\n{_END}\n"
    delimiter = max(",;\t", key=partial(_fitness, text))
    return [Tab("", Budget().rows(enumerate(_csv_rows(text, delimiter), 1)))]


def _text_of(data: bytes, encoding: str | None) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff") if encoding else to_text(data)
    except UnicodeDecodeError as error:
        place = place_of(error)
        line = split_lines(
            error.object[: error.end + LONGEST_NAME].decode(error.encoding, "replace")
        )
        message = _(
            "{found} is not {encoding}; for Excel's plain CSV add --encoding cp1252, "
            "or else save the spreadsheet as xlsx or as CSV UTF-8",
            found=quoted(line[place.line - 1]),
            encoding=error.encoding.upper(),
        )
        raise FatalProblem(place, message) from None


def _fitness(text: str, delimiter: str) -> tuple[bool, int, int]:
    """Rate a delimiter. The right one gives a header, or else splits the most rows."""
    rows = []
    with suppress(FatalProblem):  # with a wrong delimiter, quotes may not pair up
        for cells in islice(filter(any, _csv_rows(text, delimiter)), _ROWS_LOOKED_AT):
            rows.append([cell.strip() for cell in cells])
    return any(map(has_date_header, rows)), sum(len(row) > 1 for row in rows), sum(map(len, rows))


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yield the rows.

    A quote that is never closed is noticed, as it swallows the `_END` below them.
    """
    lines = (f"{line[1]}\n" for line in _LINE.finditer(text))
    number = 0
    with suppress(csv.Error):
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and _END in cells[-1]:
                break
            number += 1
            yield list(map(unguarded, cells))
    raise FatalProblem(Position(number + 1, 1), _("a quotation mark is not closed, here or above"))
