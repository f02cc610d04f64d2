"""A file seen line by line, for when its structure cannot be trusted."""

import re
from collections.abc import Iterator, Sequence

_OPENS_BLOCK = re.compile(r"[:-]\s+(?:&\S{1,80}\s+)?[|>][-+\d]{0,2}\s*(?:#|$)")
_QUOTED = re.compile(r"""(?<![^\s\[{,:])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|(?<!\S)#.*""")


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def key_lines(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The lines that hold keys and values: no blank, no comment, and no text under a `|`."""
    block = None
    for number, line in enumerate(lines):
        if has_content(line) and (block is None or indent(line) <= block):
            yield number, line
            block = indent(line) if _OPENS_BLOCK.search(line) else None


def masked(line: str) -> str:
    """The line without its comment, and with quoted text blotted out letter for letter."""

    def blot(match: re.Match[str]) -> str:
        return "" if match[0][0] == "#" else f'"{"x" * (len(match[0]) - 2)}"'

    return _QUOTED.sub(blot, line).rstrip()
