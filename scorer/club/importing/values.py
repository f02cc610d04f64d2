"""The dates and totals of a sheet, as people type them."""

import re
from collections.abc import Iterable
from contextlib import suppress

from scorer.i18n import _
from scorer.parsing.dates import When, not_a_time, parse_time, parse_when
from scorer.parsing.numbers import LARGEST_NUMBER, in_digits
from scorer.parsing.reader import parse_yes_or_no
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

SAT_OUT = ("", "-", "–", "—")
_MARKS = Words(("yes", "no"), vocabulary={"yes": "1, x, vero, wahr", "no": "0, falso, falsch"})
_SHORT_WEEKDAY = re.compile(r"^[A-Za-z]{2}\.?,? ")
_SHORT_YEAR = re.compile(r"^(\d\d?[/.]\d\d?[/.])(\d\d)(?!\d)")


def total_of(cell: str) -> int:
    """Like 25, 25,0 or 12+9-2. Raises InvalidInput."""
    text = re.sub(r"^=|[.,]00?$", "", fold(cell).replace("−", "-"))
    first, *taken_off = (re.sub(r"\s*([+*×])\s*", r"\1", part.strip()) for part in text.split("-"))
    terms = [in_digits(first)]
    for part in taken_off:
        less, plus, more = part.partition("+")
        number = in_digits(less)
        terms += [None if number is None else -number, in_digits(more) if plus else 0]
    # A date has the look of a sum, but no sum starts with a nought or ends far below nothing.
    if (
        None in terms
        or not 0 <= (total := sum(filter(None, terms))) <= LARGEST_NUMBER
        or re.search(r"\b0\d", text)
    ):
        message = _(
            "{found} is no total; give a whole number, or a sum like 12+9-2", found=quoted(cell)
        )
        raise InvalidInput(message)
    return total


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """As the column's first date that can be read in only one order has it."""
    for cell in dict.fromkeys(cells):
        orders = [order for order in (True, False) if _reading(cell, order)]
        if len(orders) == 1:
            return orders[0]
    return None


def is_marked(cell: str, column: str) -> bool:
    """A yes or no, also as a spreadsheet writes it. Raises InvalidInput."""
    return parse_yes_or_no(_MARKS.get(cell) or cell, column)


def when_of(date: str, time: str, day_first: bool | None) -> When:
    """Raises InvalidInput."""
    if not (when := _reading(date, day_first)):
        raise _date_error(date, day_first)
    if time and not parse_time(time):
        raise InvalidInput(not_a_time(time))
    return when._replace(time=parse_time(time)) if time else when


class AmbiguousDate(InvalidInput):
    """It is told once, since one option settles them all."""


def _date_error(cell: str, day_first: bool | None) -> InvalidInput:
    found = quoted(cell)
    if day_first is None and _reading(cell, True):
        return AmbiguousDate(
            _("the date {found} is ambiguous; add --day-first or --month-first", found=found)
        )
    if _reading(cell, not day_first):
        return InvalidInput(
            _("{found} has its day and month the other way round than the rest", found=found)
        )
    return InvalidInput(_("{found} is not a date; write it like 2026-06-16", found=found))


def _reading(cell: str, day_first: bool | None) -> When | None:
    with suppress(ValueError):
        return parse_when(_SHORT_YEAR.sub(r"\g<1>20\2", _SHORT_WEEKDAY.sub("", cell)), day_first)
    return None
