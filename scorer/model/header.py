"""The keys that every game's file has."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from scorer.i18n import _
from scorer.model.tie import TIE_WON_BY
from scorer.parsing import messages
from scorer.parsing.dates import When, impossible_time, parse_when
from scorer.parsing.fields import Fields
from scorer.parsing.nodes import List, Map, Node, Scalar, is_blank, one_or_more, walk
from scorer.parsing.numbers import in_digits
from scorer.parsing.reader import Reader, shown, text_of
from scorer.parsing.words import Keys, Words
from scorer.problems import FatalProblem
from scorer.text import clipped, natural

VERSION = 1
UNFINISHED = "unfinished"  # the key of a game that is being entered
CORRECTION = "correction"  # the key of a finished game's changes, until they are accepted

_MOST_NOTES = 50
_LONGEST_NOTE = 8000  # characters
_MONTH = datetime.timedelta(days=31)
_SHARED = ("game", "title", "date", "notes", "counts", "version", "expect", CORRECTION)
_EARLY = Words(("game", "version", UNFINISHED))


class Header(NamedTuple):
    """What any game's file says beside the game itself."""

    title: str | None
    when: When | None
    counts: bool = True  # in the standings

    @property
    def date(self) -> datetime.date | None:
        return self.when.date if self.when else None


def playing_order(header: Header, file: str) -> tuple[object, ...]:
    """A key: by date, then time, then name. What is not given comes first."""
    time = header.when.time if header.when else None
    return header.date or datetime.date.min, time or datetime.time.min, natural(file), file


class HalfEntered(FatalProblem):
    """The file holds a game that is still being entered."""


def file_keys(
    needed: Mapping[str, Callable[[], str]], *optional: str, vocabulary: Mapping[str, str] = {}
) -> Keys:
    """The keys of a whole file: a game's own, then the shared ones."""
    return Keys(
        (*needed, *optional, *_SHARED),
        "title: Friday",
        messages.belongs_at_the_left_edge,
        vocabulary=vocabulary,
        needed=needed,
        names=[TIE_WON_BY],
    )


def name_of_game(reader: Reader, games: Words) -> str:
    """Refuses a file whose other keys cannot be judged."""
    early = {_EARLY.get(key.text): (key, value) for key, value in reader.root.pairs()}
    if "version" in early and not is_blank(version := early["version"][1]):
        number, params = in_digits(text_of(version)), {"found": shown(version), "ours": VERSION}
        if number and number > VERSION:
            newer = _("this file has format version {found}, not {ours}; upgrade scorer", **params)
            raise FatalProblem(version, newer)
        if number != VERSION:
            reader.error(version, _("the version must be {ours}, not {found}", **params))
    if UNFINISHED in early:
        message = _("this game is only half entered; run `scorer enter` on the file to finish it")
        raise HalfEntered(early[UNFINISHED][0], message)
    if "game" not in early or is_blank(game := early["game"][1]) or isinstance(game, Map):
        return games.words[0]
    # The expansion may be named too.
    named = set(filter(None, map(games.get, re.findall(r"[^\W_]+", clipped(text_of(game))))))
    if len(named) == 1:
        return named.pop()
    raise FatalProblem(game, reader.unknown(game, games))


def read_header(reader: Reader, fields: Fields) -> Header:
    """A date that cannot be read is a warning, and leaves the game undated."""
    if notes := fields.get("notes"):
        for note in notes.items if isinstance(notes, List) else [notes]:
            # `- Anna: was late` is a fair note, though YAML sees a key in it.
            if note is notes or not (isinstance(note, Map) and len(note.items) == 2):
                reader.text(note)
    title, date, counts = fields.get("title"), fields.get("date"), fields.get("counts")
    return Header(
        reader.text(title) if title else None,
        _date(reader, date) if date else None,
        reader.flag(counts, "counts") if counts else True,
    )


def notes_in(fields: Fields) -> list[str]:
    """The first of a file's notes, to show. An alias may repeat a long one without end."""
    notes = one_or_more(fields.get("notes"))[:_MOST_NOTES]
    return [
        ": ".join(text_of(part) for part in walk(note) if text_of(part))[:_LONGEST_NOTE]
        for note in notes
    ]


def template_top(title: str, game: str) -> str:
    """The first lines of a file to fill in."""
    note = f"# {title}. Fill this in, then score it with: scorer score FILE"
    return f"{note}\ngame: {game}\ntitle:\ndate: {datetime.date.today()}\n"


def _date(reader: Reader, node: Node) -> When | None:
    if not isinstance(node, Scalar):
        reader.error(node, _("a date is written like 2026-06-16, not {found}", found=shown(node)))
        return None
    try:
        when = parse_when(node.text)
    except ValueError as error:
        reader.problems.warning(node, " ".join([str(error), _("(For now, the game has no date.)")]))
        return None
    if message := impossible_time(node.text):
        reader.problems.warning(node, message)
    if when.date > datetime.date.today() + _MONTH:
        reader.problems.warning(
            node, _("{date} is more than a month ahead; is it mistyped?", date=when.date)
        )
    return when
