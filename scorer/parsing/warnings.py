"""Valid YAML that may well have lost some of the game: to a comment, or into a name."""

import re
from functools import lru_cache

from scorer.i18n import _
from scorer.parsing.nodes import List, Map, Node, Scalar, walk
from scorer.parsing.reader import VALUE_AS_COMMENT, Reader
from scorer.parsing.words import Words
from scorer.problems import Position
from scorer.text import quoted

_LOST_VALUE = re.compile(rf"(?: *:)? +{VALUE_AS_COMMENT.pattern}")
_KEY_AND_VALUE = re.compile(r"[^\W\d] ?[:=：]")
_WORD_AND_NUMBER = re.compile(r"(?<=\S )(\w+) ?\d|(?<=\d) ?([^\W\d]+)\b")


def warn_of_lost_values(reader: Reader) -> None:
    """Warn of a value such as `#3`, which is blank to YAML."""
    if not reader.hides_values:
        return
    for node in walk(reader.root):
        pairs: list[tuple[Node, Node]] = []
        if isinstance(node, Map | List):
            pairs += (
                node.pairs() if isinstance(node, Map) else zip(node.items, node.items, strict=True)
            )
        for before, value in pairs:
            blank = isinstance(value, Scalar) and not (value.text or value.style)
            if blank and isinstance(before, Scalar) and (lost := reader.after(before, _LOST_VALUE)):
                reader.problems.warning(
                    Position(before.stop.line + 1, before.stop.column + lost.index("#") + 1),
                    _(
                        "from the # on, this is a comment, so the value is blank; "
                        "delete the #, or put a text in quotes"
                    ),
                )


def warn_of_swallowing_names(reader: Reader, counted: Words) -> None:
    """Warn of names that hold data. `counted` has the words that are data beside a number."""
    for name in reader.seen.names:
        if name.start.line < name.stop.line and len(reader.rows(name)) > 1:
            message = _(
                "the name {name} runs over several lines, and none of it is scored; "
                "check the indentation, and look for a missing key",
                name=quoted(name.text),
            )
        elif not name.style and _holds_data(name.text, counted):
            message = read_as_name(name)
        else:
            continue
        reader.problems.warning(name, message)


def read_as_name(name: Scalar) -> str:
    """Return what to say of a name that seems to hold some of the game."""
    return _(
        "all of {name} was read as a name, and none of it is scored; "
        "look for a missing comma or colon, or put the name in quotes",
        name=quoted(name.text),
    )


@lru_cache(maxsize=1024)
def _holds_data(name: str, counted: Words) -> bool:
    words = (before or after for before, after in _WORD_AND_NUMBER.findall(name))
    return bool(_KEY_AND_VALUE.search(name)) or any(map(counted.meaning_of, words))
