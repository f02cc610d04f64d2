"""The one grammar of numbers and sums, for files and for whatever is typed."""

import re
from functools import lru_cache
from math import prod

from scorer.core.i18n import _
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import LONGEST_NAME, clipped, fold, quoted

LARGEST_NUMBER = 9999

# Not `1.000`, which is a thousand in much of Europe.
_NUMBER = re.compile(r"\s*\+?(\d+)(?:\.00?)?\s*")
# An x multiplies only between digits: `5 x2` may be two things, and `0x10` is a programmer's 16.
_SUM = re.compile(r" *\d+(?:(?: *[+*×] *|(?<!\b0)x)\d+)+ *")
_NUMBER_WORDS = Words(
    map(str, range(11)),
    vocabulary={
        "0": "zero, null",
        "1": "one, uno, eins",
        "2": "two, due, zwei",
        "3": "three, tre, drei",
        "4": "four, quattro, vier",
        "5": "five, cinque, fünf",
        "6": "six, sei, sechs",
        "7": "seven, sette, sieben",
        "8": "eight, otto, acht",
        "9": "nine, nove, neun",
        "10": "ten, dieci, zehn",
    },
)


class Sum(int):
    """A number that was written as a sum. Its `text` goes back into a file that is rewritten."""

    text: str


@lru_cache(maxsize=256)
def in_digits(text: str) -> int | None:
    """Return the value of a whole number, or of a sum such as `2*3+1`.

    None if it is past the limit.
    """
    value = _value(text) if len(text) <= LONGEST_NAME else None
    return value if value is not None and value <= LARGEST_NUMBER else None


def number_in(text: str) -> int | None:
    """Read a number as `in_digits` does, or one up to ten as a word."""
    if (
        (value := in_digits(text)) is None
        and text.isalpha()
        and (word := _NUMBER_WORDS.meaning_of(text))
    ):
        return int(word)
    return value


def is_past_the_limit(text: str) -> bool:
    """Whether this is a number or a sum, but one that is too large."""
    return (_value(clipped(text)) or 0) > LARGEST_NUMBER


def parse_number(text: str) -> int:
    """Read a number or a sum that someone typed. Raises InvalidInput."""
    if (number := number_in(fold(text))) is None:
        raise InvalidInput(not_a_number(text))
    return int(number)


def not_a_number(text: str) -> str:
    """Return the message for text that stands where a number is due."""
    return _(
        "give a whole number from 0 to {most:,}, or a sum like 10+5+2, not {found}",
        most=LARGEST_NUMBER,
        found=quoted(text),
    )


def _value(text: str) -> int | None:
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    if _SUM.fullmatch(text):
        plain = re.sub("[×x]", "*", text.replace(" ", ""))
        value = Sum(sum(prod(map(int, term.split("*"))) for term in plain.split("+")))
        value.text = plain
        return value
    return None
