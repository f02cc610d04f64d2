"""The totals and marks of a spreadsheet, as people type them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from scorer.core.i18n import _
from scorer.core.parsing.numbers import LARGEST_NUMBER, in_digits
from scorer.core.parsing.reader import YES_NO, parse_yes_or_no
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted

BLANKS = ("", "-", "–", "—")
_ABSENT = ("n/a", "--", "dnp", "absent", "abs", "away", "ass", "assente", "abwesend", "fehlt")
_MARKS = Words(
    ("yes", "no"), vocabulary={"yes": "1, x, ✓, ✔, vero, wahr", "no": "0, falso, falsch"}
)
_NUMBER = re.compile(r"[-=]?\d[\d\s.,+*×−%-]*")


def total_of(cell: str) -> int:
    """Read a total like 25, 25,0 or 12+9-2. Raises InvalidInput."""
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


def is_marked(cell: str, column: str) -> bool:
    """Read a yes or no, also as a spreadsheet writes it. Raises InvalidInput."""
    return parse_yes_or_no(_MARKS.meaning_of(cell) or cell, column)


def has_sat_out(cell: str, also: Sequence[str] = ()) -> bool:
    """Whether it says that a player has no total, perhaps by a text that someone has given."""
    return (
        cell in BLANKS
        or cell.lower().rstrip(".") in _ABSENT
        or cell.lower() in map(str.lower, also)
    )


def is_tick(cell: str) -> bool:
    """Whether it is a yes or no, other than by a number."""
    return bool(YES_NO.meaning_of(cell) or _MARKS.meaning_of(cell)) and not cell.isdecimal()


def is_number(cell: str) -> bool:
    """Whether it is only figures and signs, though it may be no valid total."""
    return bool(_NUMBER.fullmatch(cell))


@lru_cache(maxsize=4096)
def value_of(cell: str) -> float | None:
    """Return a total, or a fraction such as an average."""
    with suppress(InvalidInput):
        return total_of(cell)
    return float(cell.replace(",", ".")) if re.fullmatch(r"-?\d{1,9}([.,]\d+)?", cell) else None


def may_be_no_sum(cell: str) -> bool:
    """Whether a cell like `49-46` may be two players' totals, and no subtraction."""
    return bool(re.fullmatch(r"\d+ ?[-−] ?\d+", cell))


def rank_of(cell: str) -> int | None:
    """Read a rank like 1, 1st, #1 or 1°."""
    return int(match[1]) if (match := re.fullmatch(r"\D*(\d\d?)\D*", cell)) else None
