"""The dates of a sheet, as people type them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from scorer.i18n import _
from scorer.parsing.dates import When, not_a_time, parse_time, parse_when
from scorer.problems import InvalidInput
from scorer.text import LONGEST_NAME, quoted

_SHORT_WEEKDAY = re.compile(r"^[A-Za-z]{2}\.?,? ")
_SHORT_YEAR = re.compile(
    r"(?<![\d/.-])(\d\d?(?:[/.-]\d\d?[/.-]|\w{0,2}\.?[ /-][^\W\d]{3,9}\.?[ /-]))'?(\d\d)(?![\d:])"
)
_LAST_SHORT_YEAR = 68  # of this century, as POSIX has it
# For each way that a date with no year may end, what goes between it and a year.
_NO_YEAR = {r"\d\d?/\d\d?": "/", r"\d\d?\.\d\d?\.": "", r"\d\d\.\d\d": ".", r"[^\W\d]\.?|\d": " "}
_YEARS = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[/–-](?:20)?\d\d(?![/.–\d-]))?(?!\d)")
_SERIAL = re.compile(r"[345]\d{4}(?:\.\d+)?")
_SERIAL_START = datetime.datetime(1899, 12, 30)
_OVER_NEW_YEAR = 6  # months between two dates in a row
_ANY_YEAR = 2000  # which has every day


class Dated(NamedTuple):
    """A date, and the remark that stands behind it."""

    when: When
    remark: str = ""


class AmbiguousDate(InvalidInput):
    """A date could be day first or month first. One answer settles all the sheet's dates."""


class Dates:
    """Reads one column's dates, with the order and the year that the sheet shows elsewhere."""

    def __init__(self, cells: Sequence[str], titles: Sequence[str], day_first: bool | None) -> None:
        distinct = list(dict.fromkeys(cells))
        self._day_first = _day_comes_first(distinct) if day_first is None else day_first
        named = ({*_YEARS.findall(text)} for text in (*titles, " ".join(distinct)))
        years = next(filter(None, named), set())
        self._years = min(years) if len(years) == 1 else ""
        dates = {cell: _reading(cell, self._day_first, _ANY_YEAR) for cell in distinct}
        months = {cell: dated.when.date.month for cell, dated in dates.items() if dated}
        steps = [later - earlier for earlier, later in pairwise(months.values())]
        self._turns_the_year = any(abs(step) > _OVER_NEW_YEAR for step in steps)
        # A season like 2025/26 starts after June, and its dates are mostly in order.
        turn = next((n for n, step in enumerate(steps, 1) if step < -_OVER_NEW_YEAR), None)
        self._in_second_year = {
            cell
            for n, (cell, month) in enumerate(months.items())
            if (n >= turn if turn else month < 7)
        }

    def _year_of(self, cell: str) -> int | None:
        """Return the year for a date that gives none."""
        if self._years.isdecimal():
            return None if self._turns_the_year else int(self._years)
        return int(self._years[:4]) + (cell in self._in_second_year) if self._years else None

    def read(self, date: str, time: str) -> Dated:
        """Read one cell's date. Raises InvalidInput."""
        if not (dated := _reading(date, self._day_first, self._year_of(date))):
            raise self._error(date)
        if time and not parse_time(time):
            raise InvalidInput(not_a_time(time))
        return dated._replace(when=dated.when._replace(time=parse_time(time))) if time else dated

    def _error(self, cell: str) -> InvalidInput:
        found, year = quoted(cell), self._year_of(cell)
        if self._day_first is None and _reading(cell, True, year):
            return AmbiguousDate(_("the date {found} is ambiguous", found=found))
        if _reading(cell, not self._day_first, year):
            message = _(
                "{found} has its day and month the other way round than the rest", found=found
            )
        elif is_date(cell) and not year:
            message = _("it is not clear in which year {found} is; add that", found=found)
        else:
            message = _("{found} is not a date; write it like 2026-06-16", found=found)
        return InvalidInput(message)


def is_date(cell: str) -> bool:
    """Whether a cell is a date, in either order, and with or without its year."""
    return bool(_reading(cell, True, _ANY_YEAR) or _reading(cell, False, _ANY_YEAR))


def _day_comes_first(cells: Sequence[str]) -> bool | None:
    """Return whether days come first, by the first date that can be read in only one order."""
    for cell in cells:
        orders = [order for order in (True, False) if _reading(cell, order, _ANY_YEAR)]
        if len(orders) == 1:
            return orders[0]
    return None


@lru_cache(maxsize=4096)
def _reading(cell: str, day_first: bool | None, year: int | None) -> Dated | None:
    if _SERIAL.fullmatch(cell):
        moment = _SERIAL_START + datetime.timedelta(minutes=round(float(cell) * 24 * 60))
        return Dated(When(moment.date(), moment.time() if "." in cell else None))
    if cell.isdecimal() or not re.search(r"\d", cell):
        return None
    starts_of_remarks = [gap.start() for gap in re.finditer(r"[,;]? +\D|\(", cell[:LONGEST_NAME])]
    for end in len(cell), *starts_of_remarks[::-1]:
        for text in _with_a_year(_SHORT_WEEKDAY.sub("", cell[:end]), year):
            with suppress(ValueError):
                return Dated(parse_when(text, day_first), cell[end:].lstrip(",; -–"))
    return None


def _with_a_year(text: str, year: int | None) -> Iterator[str]:
    def whole_year(match: re.Match[str]) -> str:
        return match[1] + ("20" if int(match[2]) <= _LAST_SHORT_YEAR else "19") + match[2]

    yield _SHORT_YEAR.sub(whole_year, text[:LONGEST_NAME], count=1)
    for ending, joint in _NO_YEAR.items() if year else ():
        if re.search(f"(?:{ending})$", text[:LONGEST_NAME]):
            yield f"{text}{joint}{year}"
