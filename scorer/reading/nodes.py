"""A file's values, each with its place. A scalar stays text until its key says what it means."""

from collections.abc import Iterator
from typing import Any, Self

from scorer.problems import At

BLANKS = frozenset({"", "~", "null", "Null", "NULL"})


class Node:
    """Places are worked out on demand: most files never need one.

    A parsed node has no `__init__`, since a call for each value would show in a batch's time.
    """

    __slots__ = ("event",)
    event: Any

    @property
    def line(self) -> int:
        return int(self.event.start_mark.line) + 1

    @property
    def column(self) -> int:
        return int(self.event.start_mark.column) + 1


class Scalar(Node):
    __slots__ = ("text",)
    text: str

    @property
    def style(self) -> str:
        """The quote or the `|` that the text was written with, if any."""
        return self.event.style or ""

    @property
    def end(self) -> At:
        return At(self.event.end_mark.line + 1, self.event.end_mark.column + 1)


class Piece(Scalar):
    """Some of a text as a value of its own, so that a problem can point into it."""

    __slots__ = ("column", "line", "style")
    line: int
    column: int
    style: str

    def __init__(self, text: str, line: int, column: int, style: str) -> None:
        self.text, self.line, self.column, self.style = text, line, column, style

    @property
    def end(self) -> At:
        return At(self.line, self.column + len(self.text))


class Collection(Node):
    __slots__ = ("items",)
    items: list[Node]

    @classmethod
    def of(cls, items: list[Node], event: Any) -> Self:
        node = cls()
        node.items, node.event = items, event
        return node

    @property
    def bracketed(self) -> bool:
        return bool(self.event.flow_style)


class List(Collection):
    __slots__ = ()


class Map(Collection):
    """Its items are a key, a value, a key, a value. A repeated key is still there."""

    __slots__ = ()

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        items: Iterator[Any] = iter(self.items)
        return zip(items, items)  # noqa: B905 (always even, and `strict` is slow to pass)


# Stands for a value whose problem is already reported, so that nothing more is said of it.
UNREAD = Node()


def is_blank(node: Node) -> bool:
    return type(node) is Scalar and node.text in BLANKS and not (node.text and node.style)
