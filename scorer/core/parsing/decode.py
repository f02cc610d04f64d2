"""From a file's bytes to text that both of PyYAML's parsers read alike."""

import codecs
import re
from json import detect_encoding

from scorer.core.i18n import _
from scorer.core.parsing.lines import LINE_END, split_lines
from scorer.core.problems import FatalProblem, Position
from scorer.core.text import without_direction_marks

LARGEST_FILE = 256 * 1024

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")  # how their files start

_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_TAB = re.compile(r"(^ *\t)|\t", re.MULTILINE)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)
_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


class NotUnicode(FatalProblem):
    """A file is in none of the Unicode forms."""


def decode(data: bytes) -> str:
    """Return a game file's text. Refuses what is too large, or no text at all."""
    if data.startswith(_DOCUMENTS):
        message = _("this is a Word, Excel, RTF or PDF file; save the game as plain text, in UTF-8")
        raise FatalProblem(Position(1, 1), message)
    if len(data) > LARGEST_FILE:
        raise FatalProblem(None, past_the_size_limit())
    try:
        return to_text(data)
    except UnicodeDecodeError as error:
        message = _(
            "this is binary data, or text in a damaged or unknown encoding; "
            "save the game as plain text, in UTF-8"
        )
        raise NotUnicode(place_of(error), message) from None


def past_the_size_limit() -> str:
    """Return the message for a game that is larger than `LARGEST_FILE`."""
    return _("the file is past the limit of {most} KiB", most=LARGEST_FILE // 1024)


def to_text(data: bytes, errors: str = "strict") -> str:
    """Decode any of the Unicode forms that YAML and JSON allow. Raises UnicodeDecodeError."""
    return data.decode(detect_encoding(data), errors)


def encode_like(text: str, data: bytes) -> bytes:
    """Encode a text in the same Unicode form as `data`."""
    if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):  # Python would swap these
        return f"\ufeff{text}".encode(f"{detect_encoding(data)}-be")
    return text.encode(detect_encoding(data))


def place_of(error: UnicodeDecodeError) -> Position:
    """Return the line and the column of the first byte that could not be decoded."""
    return _end_of(error.object[: error.start].decode(error.encoding, "replace"))


def tidy(text: str) -> str:
    """Replace look-alike spaces and line ends by plain ones, with every line kept in place."""
    if not text.replace("\n", " ").isprintable():
        text = _SPACE.sub(" ", LINE_END.sub("\n", text)).replace("\ufeff", "")
        text = without_direction_marks(text)
        if control := _CONTROL.search(text):
            code = f"U+{ord(control[0]):04X}"
            message = _("an invisible control character stands here ({code}); delete it", code=code)
            raise FatalProblem(_end_of(text[: control.start()]), message)
    if fenced := _FENCED.fullmatch(text):  # copied from a chat
        text = fenced[1] + fenced[2]
    # JSON writes an emoji as two escapes, which YAML does not join.
    text = _PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    # A tab before a line's text is left for `parse` to judge.
    return _TAB.sub(lambda tab: tab[1] or " ", text) if "\t" in text else text


def _end_of(text: str) -> Position:
    lines = split_lines(text)
    return Position(len(lines), len(lines[-1]) + 1)
