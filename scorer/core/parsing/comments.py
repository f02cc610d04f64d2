"""The comments of a file, which the parser passes over."""

from scorer.core.parsing.nodes import Node, Scalar, walk
from scorer.core.parsing.parse import parse
from scorer.core.problems import Position


def located_comments(text: str, root: Node) -> list[tuple[Position, str]]:
    """Return a file's comments, with their places. Each starts at a # that is in no value."""
    lines = text.split("\n")
    blotted = [list(line) if "#" in line else [] for line in lines]
    for value in {node for node in walk(root) if isinstance(node, Scalar) and "#" in node.text}:
        start, stop = value.start, value.stop
        for number in range(
            start.line + (value.style in ("|", ">")), min(stop.line + 1, len(lines))
        ):
            first = start.column if number == start.line else 0
            last = stop.column if number == stop.line else len(lines[number])
            blotted[number][first:last] = " " * len(lines[number][first:last])
    starts = ((number, bare.index("#")) for number, bare in enumerate(blotted) if "#" in bare)
    return [(Position(n + 1, column + 1), lines[n][column:].rstrip()) for n, column in starts]


def without_comments(text: str) -> str:
    """Return a valid file's text, with its comments taken out."""
    lines = text.split("\n")
    for place, _comment in located_comments(text, parse(text)):
        lines[place.line - 1] = lines[place.line - 1][: place.column - 1].rstrip()
    return "\n".join(lines)
