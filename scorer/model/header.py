"""The keys that every game's file has."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from scorer.problems import Refusal
from scorer.reading.dates import parse_date
from scorer.reading.keys import Fields
from scorer.reading.nodes import List, Map, Node, Scalar, is_blank
from scorer.reading.quoting import as_scalar
from scorer.reading.reader import Reader, shown, whole_number
from scorer.reading.words import Keys, Words

VERSION = 1
UNFINISHED = "unfinished"  # the key under which `scorer enter` keeps its answers

_SHARED = ("game", "title", "date", "notes", "version", "expect")
_EARLY = Words("key", dict.fromkeys(("game", "version", "title", "notes", UNFINISHED), ()))


class Header(NamedTuple):
    title: str | None
    date: datetime.date | None


def file_keys(needed: Mapping[str, str], *optional: str) -> Keys:
    """The keys of a whole file: a game's own, then the shared ones."""
    return Keys("the file", (*needed, *optional, *_SHARED), "title: Friday", needed=needed)


def check_format(read: Reader, games: Words) -> str:
    """The file's game. Refuses a file whose other keys cannot be judged."""
    early = {_EARLY.get(key.text): (key, value) for key, value in read.root.pairs()}
    if "version" in early and not is_blank(version := early["version"][1]):
        number = whole_number(version.text) if isinstance(version, Scalar) else None
        if number and number > VERSION:
            newer = f"this file has format version {number}, and this scorer reads {VERSION}"
            raise Refusal(version, f"{newer}; upgrade scorer")
        if number != VERSION:
            read.wrong(version, f"the version must be {VERSION}, not {shown(version)}")
    if UNFINISHED in early:
        message = "this game is only half entered; run `scorer enter` on the file to finish it"
        raise Refusal(early[UNFINISHED][0], message)
    for key in ("title", "notes"):  # `title: #3` is blank to YAML
        if key in early and isinstance(text := early[key][1], Scalar) and not text.text:
            read.warn_if_cut_short(text)
    if "game" not in early or is_blank(game := early["game"][1]):
        return games.words[0]
    if isinstance(game, Scalar) and (name := games.get(game.text)):
        return name
    guess = games.nearest(game.text) if isinstance(game, Scalar) else None
    mend = f'did you mean "{guess}"?' if guess else f"write {games.choices()}, or use `title:`"
    raise Refusal(game, f"{shown(game)} is not a game that scorer knows; {mend}")


def read_header(read: Reader, fields: Fields) -> Header:
    if notes := fields.get("notes"):
        for note in notes.items if isinstance(notes, List) else [notes]:
            # `- Anna: was late` is a fair note, though YAML sees a key in it.
            keyed = note is not notes and isinstance(note, Map) and len(note.items) == 2
            if isinstance(note, Scalar):
                read.warn_if_cut_short(note)
            elif not keyed:
                read.text(note, "a note")
    title, date = fields.get("title"), fields.get("date")
    return Header(
        read.text(title, "the title") if title else None, _date(read, date) if date else None
    )


def write_header(header: Header) -> str:
    title = f"title: {as_scalar(header.title)}\n" if header.title else ""
    return title + (f"date: {header.date}\n" if header.date else "")


def _date(read: Reader, node: Node) -> datetime.date | None:
    if not isinstance(node, Scalar):
        read.wrong(node, f"a date is written like 2026-06-16, not as {shown(node)}")
        return None
    try:
        return parse_date(node.text)
    except ValueError as error:
        read.problems.warning(node, f"{error} (for now, the game has no date)")
        return None
