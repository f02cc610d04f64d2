"""From a file's bytes to text that both of PyYAML's parsers read alike."""

import codecs
import re
from typing import NamedTuple

from scorer.language import _
from scorer.problems import At, Problem, Refusal, problem_at
from scorer.reading.lines import LINE_END, split_lines

LARGEST_FILE = 256 * 1024

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")  # how their files start

_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_TAB = re.compile(r"(^ *\t)|\t", re.MULTILINE)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)
_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


class Decoded(NamedTuple):
    text: str
    mark: bytes
    encoding: str
    warnings: tuple[Problem, ...] = ()

    def encode(self, text: str) -> bytes:
        """Another text, saved in the same way as this one."""
        return self.mark + text.encode(self.encoding)


def decode(data: bytes) -> Decoded:
    if data.startswith(_DOCUMENTS):
        message = _("this is a Word, Excel, RTF or PDF file; save the game as plain text, in UTF-8")
        raise Refusal(At(1, 1), message)
    if len(data) > LARGEST_FILE:
        message = _("the file is past the limit of {most} KiB", most=LARGEST_FILE // 1024)
        raise Refusal(None, message)
    mark = next(filter(data.startswith, _BYTE_ORDER_MARKS), b"")
    data, encoding, place = data[len(mark) :], _BYTE_ORDER_MARKS.get(mark, "utf-8"), At(1, 1)
    if mark or b"\0" not in data:
        try:
            return Decoded(data.decode(encoding), mark, encoding)
        except UnicodeDecodeError as error:
            place = _end_of(data[: error.start].decode(encoding))
        if not mark and "\ufffd" not in (text := data.decode("cp1252", "replace")):
            message = _("this is not UTF-8, so it was read as Windows-1252; save it in UTF-8")
            return Decoded(text, mark, "cp1252", (problem_at("warning", place, message),))
    message = _(
        "this is binary data, UTF-16 with no byte-order mark, or text in a damaged or "
        "unknown encoding; save the game as plain text, in UTF-8"
    )
    raise Refusal(place, message)


def tidy(text: str) -> str:
    """Plain spaces and line ends in place of their look-alikes, with every line kept in place."""
    if not text.replace("\n", " ").isprintable():
        text = _SPACE.sub(" ", LINE_END.sub("\n", text)).replace("\ufeff", "")
        if control := _CONTROL.search(text):
            code = f"U+{ord(control[0]):04X}"
            message = _("an invisible control character stands here ({code}); delete it", code=code)
            raise Refusal(_end_of(text[: control.start()]), message)
    if fenced := _FENCED.fullmatch(text):  # copied from a chat
        text = fenced[1] + fenced[2]
    # JSON writes an emoji as two escapes, which YAML does not join.
    text = _PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    # A tab before a line's text is left for `parse` to judge.
    return _TAB.sub(lambda tab: tab[1] or " ", text) if "\t" in text else text


def _end_of(text: str) -> At:
    lines = split_lines(text)
    return At(len(lines), len(lines[-1]) + 1)
