"""Write values into a game file so that they read back the same."""

import re
from collections.abc import Mapping, Sequence

from scorer.core.parsing.nodes import List, Map, Node, Scalar, is_blank
from scorer.core.parsing.numbers import Sum
from scorer.core.parsing.words import Words

Plain = str | int | Sequence["Plain"] | Mapping[str, "Plain"] | None

_PLAIN = re.compile(r"[^\W\d_][\w'.-]*(?: [\w'.-]+)*")
# We read these as text, but an editor's YAML does not.
_SPECIAL = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


_DATA = re.compile(r"\d[^\W\d]| \w+ ?\d")  # such as `2c`, or `Via Torre 3`
_NO_PLAYERS = Words(["sum", "winners", "players", "table", "date"])
_MEASURES = Words(["points", "duration", "game", "number"], {"number": ["Anzahl", "numero"]})
_FIGURE_INSIDE = re.compile(r"(?<!\w)\d+(?:(?:st|nd|rd|th)\b|\W+\w)")


def needs_quotes_as_a_player(name: str) -> bool:
    """Whether a name needs quotes to be a player's, as `Total`, `1. Ada` and `Bea 20 Cy` do."""
    words = [name, *(word for word in name.split() if word.lower().startswith("total"))]
    is_measure = any(map(_MEASURES.meaning_of, name.split()))  # as in `Playing time`
    return (
        is_measure or bool(_FIGURE_INSIDE.search(name)) or any(map(_NO_PLAYERS.meaning_of, words))
    )


def as_plain(node: Node) -> Plain:
    """Return a node's texts, lists and mappings, without their locations."""
    if isinstance(node, Map):
        return {key.text: as_plain(value) for key, value in node.pairs()}
    if isinstance(node, List):
        return list(map(as_plain, node.items))
    return node.text if isinstance(node, Scalar) and not is_blank(node) else None


def as_yaml(value: Plain) -> str:
    """Write a value as YAML, on one line."""
    if isinstance(value, str):
        return as_scalar(value)
    if isinstance(value, Mapping):
        keys = (as_name(key) if isinstance(value[key], int) else as_scalar(key) for key in value)
        return "{" + ", ".join(map("{}: {}".format, keys, map(as_yaml, value.values()))) + "}"
    if isinstance(value, Sequence):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, Sum):
        return value.text
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "~" if value is None else str(value)


def as_scalar(text: str) -> str:
    """Write a text bare if that is safe anywhere in a file, and else in quotes."""
    return text if _PLAIN.fullmatch(text) and text.lower() not in _SPECIAL else in_quotes(text)


def as_name(name: str) -> str:
    """Write a name, in quotes if it could be taken for a part of the game."""
    return (
        in_quotes(name) if needs_quotes_as_a_player(name) or _DATA.search(name) else as_scalar(name)
    )


def in_quotes(text: str) -> str:
    """Write a text in double quotes, with whatever is not printable escaped."""
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return f"\\{letter}"
    return letter if letter.isprintable() else ascii(letter)[1:-1]
