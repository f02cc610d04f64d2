"""Valid YAML that may have lost some of the game: to a comment, or into a name."""

import re
from functools import lru_cache

from scorer.core.i18n import _
from scorer.core.parsing.comments import located_comments
from scorer.core.parsing.nodes import Collection, Map, Node, Scalar, walk
from scorer.core.parsing.reader import VALUE_AS_COMMENT, Reader
from scorer.core.parsing.words import Words
from scorer.core.problems import Position
from scorer.core.text import quoted

_LOST_VALUE = re.compile(rf"(?: *:)? +{VALUE_AS_COMMENT.pattern}")
_NUMBER_SIGN = re.compile(r"#\d++(?=[ ,:.)-])|# \d++(?=[,:])")  # as in `District #1, ...`
_KEY_AND_VALUE = re.compile(r"[^\W\d] ?[:=：]")
_WORD_AND_NUMBER = re.compile(r"(?<=\S )(\w+) ?\d|(?<=\d) ?([^\W\d]+)\b")
_TEXTS = Words(["title", "location", "notes"])  # which bear on no score


def refuse_data_in_comments(reader: Reader, counted: Words) -> None:
    """Refuse a # that blanks a value, or that stands for "number" before some of the game.

    `counted` has the words that are the game's data.
    """
    if "#" not in reader.source:
        return
    in_texts = {key.line for key, _value in reader.root.pairs() if _TEXTS.meaning_of(key.text)}
    places = _blanked_values(reader) if reader.hides_values else []
    if _NUMBER_SIGN.search(reader.source):
        for place, comment in located_comments(reader.source, reader.root):
            if sign := _NUMBER_SIGN.match(comment):
                words = re.findall(r"[^\W\d]+|\d", comment[sign.end() :])
                has_data = any(word.isdecimal() or counted.meaning_of(word) for word in words)
                places += [place] if has_data else []
    message = _(
        "a # starts a comment, so the rest of this line would not be scored; "
        "delete the #, or write a comment with ## before it"
    )
    for place in places:
        if place.line not in in_texts:
            reader.problems.doubt(place, message)


def _blanked_values(reader: Reader) -> list[Position]:
    places = []
    for node in (node for node in walk(reader.root) if isinstance(node, Collection)):
        pairs: list[tuple[Node, Node]] = [(item, item) for item in node.items]
        for before, value in node.pairs() if isinstance(node, Map) else pairs:
            blank = isinstance(value, Scalar) and not (value.text or value.style)
            if blank and isinstance(before, Scalar) and (lost := reader.after(before, _LOST_VALUE)):
                column = before.stop.column + lost.index("#") + 1
                places.append(Position(before.stop.line + 1, column))
    return places


def refuse_data_in_names(reader: Reader, counted: Words) -> None:
    """Refuse a name that holds some of the game, where a comma or a colon is missing."""
    for name in reader.seen.names:
        if name.start.line < name.stop.line and len(reader.rows(name)) > 1:
            message = _(
                "the name {name} runs over several lines, and none of it is scored; "
                "check the indentation, and look for a missing key",
                name=quoted(name.text),
            )
            reader.problems.doubt(name, message)
        elif not reader.is_quoted(name) and _holds_data(name.text, bool(name.style), counted):
            refuse_name(reader, name)


def refuse_name(reader: Reader, name: Scalar) -> None:
    """Report a name that may hold some of the game."""
    cause = _("as a name, none of {name} would be scored", name=quoted(name.text))
    reader.problems.doubt(name, f"{cause}; {reader.advice_to_quote(name)}")


@lru_cache(maxsize=1024)
def _holds_data(name: str, is_json: bool, counted: Words) -> bool:
    words = [before or after for before, after in _WORD_AND_NUMBER.findall(name)]
    words += map(str.strip, name.split(",")[1:])
    return any(map(counted.meaning_of, words)) or bool(not is_json and _KEY_AND_VALUE.search(name))
