"""The fields that every game has, as one table.

Files, the schema, drafts, the prompt, the page, the search and the exports all go by `FIELDS`.
"""

import datetime
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.dates import When, impossible_time, parse_time, parse_when
from scorer.core.parsing.fields import Fields
from scorer.core.parsing.nodes import List, Map, Node, Scalar, one_or_more, walk
from scorer.core.parsing.quoting import as_plain, as_yaml
from scorer.core.parsing.reader import Reader, parse_yes_or_no, shown, text_of
from scorer.core.problems import InvalidInput
from scorer.core.text import natural

_MOST_NOTES = 50
_LONGEST_NOTE = 8000  # characters
_MONTH = datetime.timedelta(days=31)


@dataclass(frozen=True)
class Field:
    """One field of the header, which holds a text. Its subclasses hold other kinds of value."""

    control: ClassVar[str] = "line"  # on the page
    # An editor's YAML may take a text for a number, a truth value or a timestamp.
    schema: ClassVar[Mapping[str, object]] = {
        "not": {"anyOf": [{"type": "object"}, {"type": "array"}]}
    }

    label: Callable[[], str]
    description: str  # in the schema
    other_keys: str = ""  # what else people call it, with commas between
    is_detail: bool = False  # it is shown under the title, and ends each export
    is_hidden: bool = False  # it stands only in the file, and no player sees or sets it

    def read(self, reader: Reader, node: Node) -> Any:
        """Return its value in a file. Faults go to the reader."""
        return reader.text(node)

    def to_keep(self, node: Node, value: Any) -> Any:
        """Return what a draft holds of it, so that the file can be written again."""
        return value

    def parse(self, text: str) -> Any:
        """Return the value that someone typed, or None for the default. Raises InvalidInput."""
        return text.strip() or None

    def in_file(self, value: Any) -> str:
        """Write a value as YAML."""
        return as_yaml(value)

    def in_words(self, value: Any) -> str:
        """Write a value as a player reads it."""
        return _("none") if value is None else str(value)


class DateField(Field):
    """A day, perhaps with a time.

    A date that cannot be read is a warning. The game has no date then, but keeps the text.
    """

    def read(self, reader: Reader, node: Node) -> When | str | None:
        if not isinstance(node, Scalar):
            message = _("a date is written like 2026-06-16, not {found}", found=shown(node))
            reader.error(node, message)
            return None
        try:
            when = parse_when(node.text)
        except ValueError as error:
            reader.problems.warning(node, f"{error} " + _("(For now, the game has no date.)"))
            return node.text or None
        if doubt := impossible_time(node.text):
            reader.problems.warning(node, doubt)
        if when.date > datetime.date.today() + _MONTH:
            message = _("{date} is more than a month ahead; is it mistyped?", date=when.date)
            reader.problems.warning(node, message)
        return when

    def parse(self, text: str) -> When | None:
        if message := impossible_time(text):
            raise InvalidInput(message)
        try:
            return parse_when(text) if text.strip() else None
        except ValueError as error:
            raise InvalidInput(error) from None

    def in_file(self, value: When | str) -> str:
        return str(value) if isinstance(value, When) else as_yaml(value)


class LocationField(Field):
    """A text, unless its key was meant for the date, as `played at` may be."""

    def read(self, reader: Reader, node: Node) -> Any:
        with suppress(ValueError):
            if parse_time(text_of(node)) or parse_when(text_of(node)):
                message = _("this is taken for the location; a day or a time goes under `date`")
                reader.problems.warning(node, message)
        return super().read(reader, node)


class NotesField(Field):
    """A text or a list of them. Scoring does not copy them, as aliases can make them huge."""

    control = "lines"
    schema: ClassVar[Mapping[str, object]] = {"not": {"type": "object"}}

    def read(self, reader: Reader, node: Node) -> None:
        for note in node.items if isinstance(node, List) else [node]:
            # `- Anna: was late` is a fair note, though YAML sees a key in it.
            if note is node or not (isinstance(note, Map) and len(note.items) == 2):
                reader.text(note)

    def to_keep(self, node: Node, value: None) -> object:
        return as_plain(node)

    def in_words(self, value: Any) -> str:
        return super().in_words(value) if isinstance(value, str | None) else as_yaml(value)


class CountsField(Field):
    """Yes or no. With no value, it is yes."""

    control = "switch"
    schema: ClassVar[Mapping[str, object]] = {"allOf": [{"$ref": "#/definitions/flag"}]}

    def read(self, reader: Reader, node: Node) -> bool:
        return reader.flag(node, "counts")

    def parse(self, text: str) -> bool | None:
        return None if parse_yes_or_no(text, "counts") else False

    def in_words(self, value: bool | None) -> str:
        return _("no") if value is False else _("yes")


FIELDS: Mapping[str, Field] = {
    "title": Field(lambda: _("Title"), "Any text, in quotes if it holds a colon or a #."),
    "date": DateField(
        lambda: _("Date"), "The day of the game, like 2026-06-16.", "when, played on, quando, wann"
    ),
    "location": LocationField(
        lambda: _("Location"),
        "Where it was played.",
        "place, played at",
        is_detail=True,
    ),
    "notes": NotesField(lambda: _("Notes"), "Any text, or a list of texts."),
    "counts": CountsField(
        lambda: _("Counts in the standings"), "With no, the standings leave it out."
    ),
    "uid": Field(
        lambda: "uid",
        "Tells this game from all others, and stays through corrections.",
        is_hidden=True,
    ),
}
SHOWN = {key: field for key, field in FIELDS.items() if not field.is_hidden}
DETAILS = {key: field for key, field in FIELDS.items() if field.is_detail}
OTHER_KEYS = {key: field.other_keys for key, field in FIELDS.items() if field.other_keys}


class Header(NamedTuple):
    """The values of a game's fields. Those that the code itself acts on have names here."""

    title: str | None
    when: When | None
    counts: bool = True  # in the standings
    details: tuple[str | None, ...] = (None,) * len(DETAILS)
    uid: str | None = None
    unclear_date: str | None = None  # as it is written, where that gives no `when`

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Header":
        """Make one from the fields' values by their keys."""
        date, counts = values.get("date"), values.get("counts") is not False
        when, unclear = (date, None) if isinstance(date, When) else (None, date)
        details = tuple(map(values.get, DETAILS))
        return cls(values.get("title"), when, counts, details, values.get("uid"), unclear)

    @property
    def date(self) -> datetime.date | None:
        return self.when.date if self.when else None

    @property
    def details_by_key(self) -> dict[str, str | None]:
        return dict(zip(DETAILS, self.details, strict=True))

    @property
    def values(self) -> dict[str, object]:
        """The fields' values by their keys, but for the notes."""
        counts = None if self.counts else False
        values = {"title": self.title, "date": self.when, "counts": counts, "uid": self.uid}
        return {**values, **self.details_by_key}

    def details_in_words(self) -> Iterator[str]:
        """Yield a line for each detail that is given, like "Location: Pisa"."""
        details = self.details_by_key.items()
        return (f"{DETAILS[key].label()}: {value}" for key, value in details if value)


def read_values(reader: Reader, fields: Fields) -> dict[str, Any]:
    """Return the value of each field that a file gives. Faults go to the reader."""
    return {key: FIELDS[key].read(reader, node) for key in FIELDS if (node := fields.get(key))}


def notes_in(fields: Fields) -> list[str]:
    """Return the first of a file's notes, to show."""
    notes = one_or_more(fields.get("notes"))[:_MOST_NOTES]
    return [
        ": ".join(text_of(part) for part in walk(note) if text_of(part))[:_LONGEST_NOTE]
        for note in notes
    ]


def playing_order(header: Header, file: str) -> tuple[object, ...]:
    """Return a key that sorts games by date, time and name. What is not given comes first."""
    time = header.when.time if header.when else None
    return header.date or datetime.date.min, time or datetime.time.min, natural(file), file
