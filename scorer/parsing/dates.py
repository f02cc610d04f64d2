"""Dates as people write them."""

import datetime
import re

from scorer.i18n import _
from scorer.i18n.vocabulary import MONTHS, WEEKDAYS
from scorer.text import LONGEST_NAME, quoted, unaccented, without_accents

_WEEKDAY = rf"(?:(?:{WEEKDAYS.replace(' ', '|')})[a-z]*\.?,? )?"
_CLOCK = r"\d\d?(?:[:.]\d\d[\d:.]*(?: ?[ap]m)?| ?[ap]m)"
_TIME = rf"(?:(?:t|,? |,? at ){_CLOCK}(?: ?[a-z]{{1,4}}| ?[-+][\d:]+)?)?"
_YEAR = r"(?P<year>[12]\d{3})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.|°)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_FORMS = (
    rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
    rf"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]{_YEAR}",
    rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/]{_YEAR}",
    rf"{_DAY}(?: of |[ /-]){_NAME},?[ /-]{_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
)
_ISO = re.compile(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])")


def parse_date(text: str) -> datetime.date:
    """Raises ValueError, with the cause, unless `text` can mean exactly one day."""
    if _ISO.fullmatch(text):  # nearly every file; compiling the other forms would slow the start
        return datetime.date.fromisoformat(text)
    matches = (
        re.fullmatch(_WEEKDAY + form + _TIME, unaccented(text[:LONGEST_NAME])) for form in _FORMS
    )
    days = sorted({day for match in matches if match and (day := _day(match))})
    if len(days) > 1:
        params = {"found": quoted(text), "one": days[0], "other": days[1]}
        raise ValueError(_("the date {found} is ambiguous; write {one} or {other}", **params))
    if not days:
        raise ValueError(_("{found} is not a date; write it like 2026-06-16", found=quoted(text)))
    return days[0]


def _day(match: re.Match[str]) -> datetime.date | None:
    month = match["month"]
    named = (
        str(number)
        for number, names in enumerate(MONTHS, 1)
        for name in " ".join(without_accents(names)).split()
        if name.startswith(month)
    )
    try:
        return datetime.date(int(match["year"]), int(next(named, month)), int(match["day"]))
    except ValueError:
        return None
