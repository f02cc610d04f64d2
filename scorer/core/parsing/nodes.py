"""A file's values, each with its place. A scalar stays text until its key says what it means."""

from collections.abc import Iterable, Iterator
from typing import Any

from scorer.core.problems import Location, Position

_BLANKS = frozenset({"", "~", "null", "Null", "NULL"})


class Node:
    """A value in a file, with its place. `start` is the parser's mark, which counts from 0."""

    __slots__ = ("start",)
    start: Location

    @property
    def line(self) -> int:
        return self.start.line + 1

    @property
    def column(self) -> int:
        return self.start.column + 1


class Scalar(Node):
    """A single value. It has no `__init__`, since a call for each would show in a batch's time."""

    __slots__ = ("stop", "style", "text")
    text: str
    style: str  # the quote or the `|` that it was written with, if any
    stop: Location

    @staticmethod
    def at(text: str, line: int, column: int, style: str = "") -> "Scalar":
        """Make a value at a position, so that a problem can point at it."""
        scalar = Scalar()
        scalar.text, scalar.style = text, style
        scalar.start, scalar.stop = (
            Position(line - 1, column - 1),
            Position(line - 1, column - 1 + len(text)),
        )
        return scalar

    @staticmethod
    def like(text: str, other: Node) -> "Scalar":
        """Make a value that the file implies, at the node that implies it."""
        return Scalar.at(text, other.line, other.column)

    def piece(self, text: str, line: int, column: int) -> "Scalar":
        """Make a value of its own from some of this one's text."""
        return Scalar.at(text, line, column, self.style)


class Collection(Node):
    """A list or a mapping. `bracketed` is true where it stands in brackets or braces."""

    __slots__ = ("bracketed", "items")

    def __init__(self, items: list[Node], bracketed: bool, start: Location) -> None:
        self.items, self.bracketed, self.start = items, bracketed, start


class List(Collection):
    """A sequence of values."""

    __slots__ = ()


class Map(Collection):
    """A mapping. Its items are a key, a value, a key, a value; a repeated key is still there."""

    __slots__ = ()

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        items: Iterator[Any] = iter(self.items)
        return zip(items, items)  # noqa: B905 (their number is always even)


Pair = tuple[Scalar, Node]

# Stands for a value whose problem is already reported, so that nothing more is said of it.
UNREAD = Node()


def is_blank(node: Node) -> bool:
    """Whether it is nothing, `~` or `null`, with no quotes."""
    return type(node) is Scalar and node.text in _BLANKS and not (node.text and node.style)


def one_or_more(node: Node | None) -> list[Node]:
    """Return a list's items, or a value alone. Blanks are left out."""
    items = node.items if type(node) is List else [node] if node else []
    return [item for item in items if not is_blank(item)]


def map_of(pairs: Iterable[Pair], location: Node) -> Map:
    """Make a mapping of some of a file's pairs."""
    return Map([node for pair in pairs for node in pair], False, location.start)


def text_length(node: Node) -> int:
    """Count the characters of all a node's keys and values, with each alias counted in full."""
    return sum(len(part.text) for part in walk(node) if type(part) is Scalar)


def walk(node: Node) -> Iterator[Node]:
    """Yield the node and all below it, keys included."""
    yield node
    for item in node.items if isinstance(node, Collection) else ():
        yield from walk(item)
