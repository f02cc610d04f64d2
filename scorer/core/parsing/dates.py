"""Dates as people write them."""

import datetime
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.i18n.vocabulary import MONTHS, WEEKDAYS
from scorer.core.text import LONGEST_NAME, quoted, unaccented, without_accents

_WEEKDAY = rf"(?:(?:{WEEKDAYS.replace(' ', '|')})[a-z]*\.?,? )?"
_CLOCK = r"(?P<clock>\d\d?(?:[:.]\d\d[\d:.]*(?: ?[ap]m)?| ?[ap]m))"
_TIME = rf"(?:(?:t|,? |,? at ){_CLOCK}(?: ?[a-z]{{1,4}}| ?[-+][\d:]+)?)?"
_YEAR = r"(?P<year>[12]\d{3})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.|°)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
# A year may have two digits, but not after a dash: `26-03-06` may have its year first.
_LAST_YEAR = r"(?P<year>[12]\d{3}|(?<!-)\d\d)"
_DAY_FIRST = rf"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]{_LAST_YEAR}"
_MONTH_FIRST = rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/]{_LAST_YEAR}"
_FORMS = (
    rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_LAST_YEAR}",
    _DAY_FIRST,
    _MONTH_FIRST,
    rf"{_DAY}(?: of |[ /-]){_NAME},?[ /-]{_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
)
_ISO = re.compile(r"[12][0-9]{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])")


class When(NamedTuple):
    """A day and perhaps a time. The time only puts a day's games in order, so it has no zone."""

    date: datetime.date
    time: datetime.time | None = None

    @classmethod
    def now(cls) -> "When":
        """Return the present, to the minute."""
        now = datetime.datetime.now()
        return cls(now.date(), datetime.time(now.hour, now.minute))

    def __str__(self) -> str:
        if self.time is None:
            return str(self.date)
        return f"{self.date} {self.time.isoformat('seconds' if self.time.second else 'minutes')}"


def parse_when(text: str, day_first: bool | None = None) -> When:
    """Read a date. Raises ValueError, with the cause, unless it can mean exactly one day."""
    if _ISO.fullmatch(text):  # nearly every file; compiling the other forms would slow the start
        return When(datetime.date.fromisoformat(text))
    ruled_out = {True: _MONTH_FIRST, False: _DAY_FIRST, None: None}[day_first]
    matches = _matches(text, [form for form in _FORMS if form != ruled_out])
    days = sorted({When(day, parse_time(m["clock"] or "")) for m in matches if (day := _day(m))})
    if len(days) > 1:
        params = {"found": quoted(text), "one": days[0].date, "other": days[1].date}
        raise ValueError(_("the date {found} is ambiguous; write {one} or {other}", **params))
    if not days:
        raise ValueError(_("{found} is not a date; write it like 2026-06-16", found=quoted(text)))
    return days[0]


def possible_days(text: str) -> set[datetime.date]:
    """Return each day that a text may mean, such as both for `03/04/2026`."""
    return {day for match in _matches(text, _FORMS) if (day := _day(match))}


def parse_time(text: str) -> datetime.time | None:
    """Read a time like 19:30, 19.30 or 7pm. Return None for anything else."""
    if not re.fullmatch(_CLOCK, text := text.lower()):
        return None
    hour, minute, second = map(int, [*re.findall(r"\d+", text), 0, 0][:3])
    if text.endswith("m") and hour <= 12:
        hour = hour % 12 + (12 if text.endswith("pm") else 0)
    return datetime.time(hour, minute, second) if hour < 24 and max(minute, second) < 60 else None


def impossible_time(text: str) -> str | None:
    """Return the warning for a date that ends in a time like 19:75."""
    if _ISO.fullmatch(text):
        return None
    clocks = [match["clock"] for match in _matches(text, _FORMS) if match["clock"]]
    return not_a_time(clocks[0]) if clocks and not parse_time(clocks[0]) else None


def not_a_time(text: str) -> str:
    """Return the message for text that stands where a time of day is due."""
    return _("{found} is not a time of day, like 19:30", found=quoted(text))


def _matches(text: str, forms: Iterable[str]) -> Iterator[re.Match[str]]:
    plain = unaccented(text[:LONGEST_NAME])
    return filter(None, (re.fullmatch(_WEEKDAY + form + _TIME, plain) for form in forms))


def _day(match: re.Match[str]) -> datetime.date | None:
    month = match["month"]
    named = (
        str(number)
        for number, names in enumerate(MONTHS, 1)
        for name in " ".join(without_accents(names)).split()
        if name.startswith(month)
    )
    year = int(match["year"])
    try:
        return datetime.date(
            year + (2000 if year < 100 else 0), int(next(named, month)), int(match["day"])
        )
    except ValueError:
        return None
