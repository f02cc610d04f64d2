"""Plain lines under headings, such as `North:` or `Players`, rewritten as YAML.

A heading holds until the next one of its rank, or until the lines step back to the left.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from scorer.core.parsing.lines import indent, uncommented
from scorer.core.parsing.quoting import in_quotes
from scorer.core.parsing.words import Words

_BULLET = re.compile(r"(?:[-–—*•·] *(?=[^\W\d])|[-–—*•·] +|\d+[.)] +|#{2,} +)")
_RULE = re.compile(r"[-=_*]{4,}")
_KEY = re.compile(r"([^:=]+?) *[:=] *(.*)")
_BEFORE_CONTENT = re.compile(r"^(?:[ :=,]|[-–—](?!\d))+")  # a minus sign stays
_NOT_PLAIN = re.compile(r"^[\[\]&*!]|[{}]|[:-] +[|>][-+]?$|\[$")
_NEEDS_QUOTES = re.compile(r":(?: |$)|^[^\w\[{\"']")
_TITLE = Words(["title"])
_STEP = "  "


class OutlineHeading(NamedTuple):
    """The first `length` characters of a line, which a game knows as a heading.

    A lower rank is further out. A district's heading, for one, closes the district before it, and
    leaves its side open: it closes each heading whose `rank` is at least its `ends`.
    """

    length: int
    ends: int
    rank: int | None  # None if nothing can stand under it
    is_innermost: bool = False  # any line under it is its own, however it is indented
    is_known: bool = True


# From a line's text to each thing that it may be the heading of.
FindHeadings = Callable[[str], Sequence[OutlineHeading]]
# The ranks, from the outermost. A heading that the game does not know is a side or a district.
FILE, SIDE, DISTRICT, IN_DISTRICT, IN_TEXT = range(5)


class _Uneven(Exception):
    """A line fits no level surely. Only a search for typos can tell where it belongs."""


@dataclass
class _Row:
    number: int
    indent: int
    text: str
    comment: str
    is_after_gap: bool = False
    heading: OutlineHeading | None = None
    children: list["_Row"] = field(default_factory=list)


def outlines(lines: Sequence[str], find_headings: FindHeadings) -> Iterator[dict[int, str]]:
    """Yield each way to read the lines as an outline, as the new text of those that change."""
    # Some headings may start a section, or be part of one: the first choice, or the last.
    for unknown_rank, choice in product((DISTRICT, SIDE), (0, -1)):
        rows = list(_rows(lines, find_headings, choice, unknown_rank))
        titles = _titles(rows)
        if any(_NOT_PLAIN.search(row.text) for row in rows) or not rows[len(titles) :]:
            return
        try:
            tops = _nested(rows[len(titles) :])
        except _Uneven:
            continue
        if all(_pair(row) for row in tops):
            rules = [n for n, line in enumerate(lines) if _RULE.fullmatch(line.strip())]
            new = {number: f"# {lines[number]}" for number in (*titles, *rules)}
            if titles and not any(_TITLE.meaning_of(row.text.partition(":")[0]) for row in tops):
                new[titles[0]] = f"title: {_quoted(lines[titles[0]].strip())}"
            new |= _written(tops, "", is_innermost=False)
            yield {number: text for number, text in new.items() if text != lines[number]}


def is_title(text: str) -> bool:
    """Whether a line above the first key is prose: its only figures are a date or its number."""
    is_like_a_key = re.match(r"\w+ ?[;=]|title\b", text)
    return (
        text[:1].isalpha()
        and not is_like_a_key
        and (not re.search(r"[\d:\[\]{}]", text) or bool(re.search(r"\b(?:19|20)\d\d\b", text)))
    )


def _rows(
    lines: Sequence[str], find_headings: FindHeadings, choice: int, unknown_rank: int
) -> Iterator[_Row]:
    for number, line in enumerate(lines):
        is_marked = bool(re.match(r"#{2,} +\w", line))  # as Markdown marks a heading
        content = (line.rstrip() if is_marked else uncommented(line)).expandtabs(4)
        text = content.strip()
        if not text or text in ("---", "...") or _RULE.fullmatch(text):
            continue
        text = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text
        comment = "" if is_marked else line[len(uncommented(line)) :].rstrip()
        after_gap = number > 0 and not lines[number - 1].strip()
        row = _Row(number, indent(content), text, comment, after_gap)
        below = lines[number + 1] if number + 1 < len(lines) else ""
        stands_out = below.strip() and (after_gap or indent(below) > indent(line))
        if headings := find_headings(text):
            row.heading = headings[choice]
        elif is_marked or text.endswith(":") or (stands_out and not re.search(r"[\d:]", text)):
            row.heading = OutlineHeading(
                len(text.rstrip(": ")), unknown_rank, unknown_rank, is_known=False
            )
        yield row


def _titles(rows: Sequence[_Row]) -> list[int]:
    """Return the lines above the first heading that the game knows, if they are all prose."""
    headings = ((n, row.heading) for n, row in enumerate(rows) if row.heading)
    known = (n for n, heading in headings if heading.is_known and heading.ends < DISTRICT)
    above = rows[: next(known, 0)]
    return [row.number for row in above] if all(is_title(row.text) for row in above) else []


def _nested(rows: Sequence[_Row]) -> list[_Row]:
    """Return the rows at the top, each with those under it. Raises _Uneven."""
    root = _Row(-1, -1, "", "")
    open_rows = [root]
    # A label and a number after a blank line stand by themselves, if no other such line does.
    set_apart = [row for row in rows[1:] if row.is_after_gap and not row.heading]
    for row in rows:
        if set_apart == [row] and not row.indent and re.search(r":.*\d|^\w+ \d+$", row.text):
            del open_rows[1:]
        while open_rows[-1] is not root and _ends(row, open_rows[-1]):
            open_rows.pop()
        parent = open_rows[-1]
        is_uneven = parent.children and parent.children[0].indent != row.indent
        if is_uneven and not (parent.heading and parent.heading.is_innermost):
            raise _Uneven
        is_under_side = parent.heading and parent.heading.ends == SIDE == parent.heading.rank
        if is_under_side and any((_pair(parent) or ())[1:]):
            raise _Uneven  # `North (2 candles)` may give a sum, or the first district
        parent.children.append(row)
        if row.heading and row.heading.rank is not None:
            open_rows.append(row)
    return root.children


def _ends(row: _Row, above: _Row) -> bool:
    """Whether `row` is no longer under the heading `above`."""
    if row.indent != above.indent:
        return row.indent < above.indent
    if above.children and above.children[0].indent > above.indent:
        return True
    return bool(row.heading and above.heading and row.heading.ends <= (above.heading.rank or 0))


def _pair(row: _Row) -> tuple[str, str] | None:
    """Return the row as a key and a value, if it has a key."""
    if row.heading:
        key, rest = row.text[: row.heading.length], row.text[row.heading.length :]
        return key, _BEFORE_CONTENT.sub("", rest)
    return (match[1], match[2]) if (match := _KEY.fullmatch(row.text)) else None


def _written(
    rows: Sequence[_Row], margin: str, is_innermost: bool, is_list: bool = False
) -> dict[int, str]:
    """Write rows as YAML: as a mapping if they all have keys, and else as a list."""
    pairs = [_pair(row) for row in rows]
    # Such a line may go on past its first value, as `this: 2, that: 1` does.
    pairs = [
        None if is_innermost and pair and not row.children and re.search("[,:=]", pair[1]) else pair
        for row, pair in zip(rows, pairs, strict=True)
    ]
    dash = "" if all(pairs) and not is_list else "- "
    new = {}
    for row, pair in zip(rows, pairs, strict=True):
        inner = margin + _STEP + " " * len(dash)
        if not pair:
            text = _quoted(row.text)
        elif row.children and pair[1]:
            text = f"{_quoted(pair[0])}:\n{inner}- {_quoted(pair[1])}"
        else:
            text = f"{_quoted(pair[0])}: {_quoted(pair[1])}".rstrip()
        new[row.number] = margin + dash + text + row.comment
        holds_lines = is_innermost or bool(row.heading and row.heading.is_innermost)
        new |= _written(row.children, inner, holds_lines, is_list=bool(pair and pair[1]))
    return new


def _quoted(text: str) -> str:
    return in_quotes(text) if _NEEDS_QUOTES.search(text) and text[0] not in "[{\"'" else text
