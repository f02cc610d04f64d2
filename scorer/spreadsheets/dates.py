"""The dates of a spreadsheet, as people type them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.dates import When, not_a_time, parse_time, parse_when
from scorer.core.problems import InvalidInput
from scorer.core.text import LONGEST_NAME, quoted
from scorer.spreadsheets.options import Answers, Options

_SHORT_WEEKDAY = re.compile(r"^[A-Za-z]{2}\.?,? ")
_SHORT_YEAR = re.compile(
    r"(?<![\d/.-])(\d\d?(?:[/.-]\d\d?[/.-]|\w{0,2}\.?[ /-][^\W\d]{3,9}\.?[ /-]))'?(\d\d)(?![\d:])"
)
_LAST_SHORT_YEAR = 68  # of this century, as POSIX has it
# For each way that a date with no year may end, what goes between it and a year.
_NO_YEAR = {r"\d\d?/\d\d?": "/", r"\d\d?\.\d\d?\.": "", r"\d\d\.\d\d": ".", r"[^\W\d]\.?|\d": " "}
_YEARS = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[/–-](?:20)?\d\d(?![/.–\d-]))?(?!\d)")
_YEAR_FIRST_OR_LAST = re.compile(r"\d\d-\d\d-\d\d(?!\d)")
_SERIAL = re.compile(r"[345]\d{4}(?:\.\d+)?")
_SERIAL_START = datetime.datetime(1899, 12, 30)
_OVER_NEW_YEAR = 6  # months between two dates in a row
_ANY_YEAR = 2000  # which has every day


class Dated(NamedTuple):
    """A date, and the remark that stands behind it."""

    when: When
    remark: str = ""


class UnclearDate(InvalidInput):
    """A date that has two readings. One answer settles all such dates."""

    def __init__(self, message: str, answers: Answers) -> None:
        super().__init__(message)
        self.answers, self.change = answers, _("write each date in full, like 2026-06-16")


class Dates:
    """Reads one column's dates, with the order and the year that show elsewhere."""

    def __init__(self, cells: Sequence[str], titles: Sequence[str], options: Options) -> None:
        self._options, distinct = options, list(dict.fromkeys(cells))
        order = options.date_order
        self._day_first = order != "month" if order else _day_comes_first(distinct)
        texts = options.year, *titles, " ".join(distinct)
        self._named = sorted(next(filter(None, ({*_YEARS.findall(it)} for it in texts)), ()))
        dates = (_reading(cell, self._day_first, _ANY_YEAR) for cell in distinct)
        months = [dated.when.date.month for dated in dates if dated]
        self._turns_the_year = any(abs(b - a) > _OVER_NEW_YEAR for a, b in pairwise(months))

    def read(self, date: str, time: str) -> Dated:
        """Read one cell's date. Raises InvalidInput."""
        if match := _YEAR_FIRST_OR_LAST.match(date):
            if not self._options.date_order:
                raise self._unclear_order(date, "day", "month", "year")
            date = f"20{match.string}" if self._options.date_order == "year" else date
        if not (dated := _reading(date, self._day_first, self._year_of(date))):
            raise self._error(date)
        if time and not parse_time(time):
            raise InvalidInput(not_a_time(time))
        return dated._replace(when=dated.when._replace(time=parse_time(time))) if time else dated

    def half_swapped(self, cells: Sequence[str]) -> tuple[str, str] | None:
        """Return a typed date and a real one, if a spreadsheet may have misread the real ones.

        One that expects the month first makes 3 June of 06/03, and leaves 13/03 as text.
        """
        typed = [cell for cell in cells if re.match(r"\d\d?[/.-]\d\d?\b", cell)]
        real = [match for cell in cells if (match := re.match(r"\d{4}-(\d\d)-(\d\d)", cell))]
        swappable = [match.string for match in real if match[1] != match[2]]
        if typed and swappable and all(int(match[2]) <= 12 for match in real):
            return typed[0], swappable[0]
        return None

    def _year_of(self, cell: str) -> int | None:
        """Return the year for a date that gives none, if that is sure."""
        is_given, dated = bool(self._options.year), _reading(cell, self._day_first, _ANY_YEAR)
        if len(self._named) != 1 or not dated:
            return None
        if (named := self._named[0]).isdecimal():
            return int(named) if is_given or not self._turns_the_year else None
        month = dated.when.date.month  # a season like 2025/26 starts some time in the summer
        return int(named[:4]) + (month < 8) if is_given or month not in (7, 8) else None

    def _unclear_order(self, cell: str, *orders: str) -> UnclearDate:
        answers = {f"--{it}-first": self._options._replace(date_order=it) for it in orders}
        return UnclearDate(_("the date {found} is ambiguous", found=quoted(cell)), answers)

    def _error(self, cell: str) -> InvalidInput:
        found = quoted(cell)
        if not is_date(cell):
            return InvalidInput(_("{found} is not a date; write it like 2026-06-16", found=found))
        if _reading(cell, self._day_first, _ANY_YEAR):
            year = int(self._named[0][:4]) if self._named else datetime.date.today().year
            seasons = (f"{first}/{(first + 1) % 100:02}" for first in (year - 1, year))
            years = (*map(str, range(year - 2, year + 1)), *seasons)
            answers = {f"--year {it}": self._options._replace(year=it) for it in years}
            return UnclearDate(_("it is not clear in which year {found} is", found=found), answers)
        if self._day_first is None:
            return self._unclear_order(cell, "day", "month")
        return InvalidInput(
            _("{found} has its day and month the other way round than the rest", found=found)
        )


def names_a_year(text: str) -> bool:
    """Whether it is a year like 2026, or a season like 2025/26."""
    return bool(_YEARS.fullmatch(text))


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
