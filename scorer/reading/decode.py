"""From a file's bytes to text that both of PyYAML's parsers read alike."""

import codecs
import os
import re

from scorer.problems import At, Problems, Refusal
from scorer.reading.lines import key_lines

LARGEST_FILE = 256 * 1024

_TO_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NOT_TEXT = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a Word file, or another zipped document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF": "a PDF",
}
_SIGNATURES = (*_MARKS, *_NOT_TEXT)
_SAVE = "save the game as plain text, in UTF-8"

_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)
_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def read_file(path: str | os.PathLike[str]) -> bytes:
    """Stops once it is past the limit, so that an endless file is refused too."""
    data = b""
    try:
        descriptor = os.open(path, _TO_READ)  # quicker than a file object, which shows in a batch
        try:
            while len(data) <= LARGEST_FILE and (more := os.read(descriptor, 16 * 1024)):
                data += more
        finally:
            os.close(descriptor)
    except FileNotFoundError:
        raise Refusal(None, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise unreadable(error) from None
    return data


def unreadable(error: Exception) -> Refusal:
    return Refusal(None, f"cannot be read: {str(getattr(error, 'strerror', error)).lower()}")


def decode(data: bytes, problems: Problems) -> str:
    mark = b""
    if data.startswith(_SIGNATURES):
        mark = next(filter(data.startswith, _SIGNATURES))
        if mark in _NOT_TEXT:
            raise Refusal(At(1, 1), f"this is {_NOT_TEXT[mark]}, not plain text; {_SAVE}")
    if len(data) > LARGEST_FILE:
        limit = f"{LARGEST_FILE // 1024} KiB"
        raise Refusal(None, f"the file is larger than the limit of {limit}; a game is about 1 KiB")
    if not mark and b"\0" in data:
        raise Refusal(At(1, 1), f"this is binary data, or UTF-16 with no byte-order mark; {_SAVE}")
    data, encoding = data[len(mark) :], _MARKS.get(mark, "utf-8")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = _end_of(data[: error.start].decode(encoding))
    if not mark:
        text = data.decode("cp1252", "replace")
        if "\ufffd" not in text:
            problems.warning(place, f"this is not UTF-8, so it was read as Windows-1252; {_SAVE}")
            return text
    raise Refusal(place, f"this is binary data, or text in a damaged or unknown encoding; {_SAVE}")


def tidy(text: str) -> str:
    """Plain spaces and line ends in place of their look-alikes, with every line kept in place."""
    if text.replace("\n", " ").isprintable() and "\\" not in text and "`" not in text:
        return text
    text = _SPACE.sub(" ", _BREAK.sub("\n", text)).replace("\ufeff", "")
    if control := _CONTROL.search(text):
        raise Refusal(
            _end_of(text[: control.start()]),
            f"there is an invisible control character here (U+{ord(control[0]):04X}), "
            "as in binary data; delete it",
        )
    if fenced := _FENCED.fullmatch(text):  # copied from a chat
        text = fenced[1] + fenced[2]
    if "\t" in text and not text.lstrip().startswith("{"):  # JSON may be indented with tabs
        _refuse_tabs(text)
    # JSON writes an emoji as two escapes, which YAML does not join.
    text = _PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    return text.replace("\t", " ")


def _refuse_tabs(text: str) -> None:
    for number, line in key_lines(text.split("\n")):
        if line.lstrip(" ").startswith("\t"):
            raise Refusal(
                At(number + 1, line.index("\t") + 1),
                "this line is indented with a tab; use spaces instead, two for each step, "
                "here and on any other such line",
            )


def _end_of(text: str) -> At:
    lines = _BREAK.sub("\n", text).split("\n")
    return At(len(lines), len(lines[-1]) + 1)
