"""A file seen line by line, for when its structure cannot be trusted."""

import re
from collections.abc import Iterator, Sequence

LINE_END = re.compile("(\r\n?|[\n\x85\u2028\u2029])")

_OPENS_BLOCK = re.compile(r"[:-]\s+(?:&\S{1,80}\s+)?[|>][-+\d]{0,2}\s*(?:#|$)")
_QUOTED_OR_COMMENT = re.compile(
    r"""(?<![^\s\[{,:])(?:"(?:\\.|[^"\\\n])*"|'(?:''|[^'\n])*')|(?<!\S)(#.*)"""
)


def split_lines(text: str) -> list[str]:
    """Split a text at each kind of line end that YAML knows."""
    return LINE_END.split(text)[::2]


def indent(line: str) -> int:
    """Return the number of spaces and tabs before the line's text."""
    return len(line) - len(line.lstrip())


def has_content(line: str) -> bool:
    """Whether it is neither blank nor a comment."""
    return line.lstrip()[:1] not in ("", "#")


def key_lines(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield the lines that hold keys and values: no blank, no comment, and no text under a `|`."""
    block = None
    for number, line in enumerate(lines):
        if has_content(line) and (block is None or indent(line) <= block):
            yield number, line
            block = indent(line) if _OPENS_BLOCK.search(line) else None


def uncommented(text: str) -> str:
    """Return a text without its comments, even if it is no valid YAML. A # in quotes is kept."""
    return _QUOTED_OR_COMMENT.sub(lambda match: "" if match[1] else match[0], text).rstrip()
