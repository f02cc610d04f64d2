"""Reads a workbook's XML piece by piece, so that a large one takes little memory."""

from collections.abc import Container, Iterator
from typing import IO, cast
from xml.etree.ElementTree import Element, XMLPullParser

from scorer.spreadsheets.cells import too_large

_CHUNK = 2**16
_LARGEST_ELEMENT = 2**21  # bytes; a row with every column filled in is smaller


def elements(source: IO[bytes], tags: Container[str]) -> Iterator[Element]:
    """Yield each whole element with one of the tags, and forget it. Raises InvalidInput."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    parents: list[Element] = []
    held = 0
    while chunk := source.read(_CHUNK):
        if (held := held + len(chunk)) > _LARGEST_ELEMENT:
            raise too_large()
        parser.feed(chunk)
        for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
            if event == "start":
                parents.append(element)
            elif parents.pop().tag in tags:
                yield element
                del parents[-1][:]
                held = 0
    parser.close()
