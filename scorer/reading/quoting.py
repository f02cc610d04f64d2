"""Write text into a game file so that it reads back the same."""

import re

_PLAIN = re.compile(r"[^\W\d_][\w'.-]*(?: [\w'.-]+)*")
# We read these as text, but an editor's YAML does not.
_SPECIAL = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def as_scalar(text: str) -> str:
    """The text bare if that is safe anywhere in a file, and else in quotes."""
    return text if _PLAIN.fullmatch(text) and text.lower() not in _SPECIAL else in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return f"\\{letter}"
    return letter if letter.isprintable() else ascii(letter)[1:-1]
