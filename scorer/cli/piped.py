"""Answers that come from a pipe, decoded as a file would be."""

from collections.abc import Iterator
from typing import BinaryIO

from scorer.reading.decode import LARGEST_FILE, decode
from scorer.reading.lines import LINE_END

_WIDE = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")  # UTF-16 and UTF-32, as PowerShell writes


def piped_lines(stream: BinaryIO) -> Iterator[str]:
    """Line by line, since a program may wait for each question. Raises Refusal."""
    while data := stream.readline(LARGEST_FILE):
        if data.startswith(_WIDE):
            data += stream.read(LARGEST_FILE)
        lines = LINE_END.split(decode(data).text)[::2]
        yield from lines if lines[-1] else lines[:-1]
