"""Fixes that put lines back in their place: another indentation, or a line break."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from scorer.core.i18n import _, ngettext
from scorer.core.parsing import messages
from scorer.core.parsing.lines import has_content, indent, uncommented
from scorer.core.parsing.outline import FindHeadings, outlines
from scorer.core.repair.fix import Fix, Lines, keeps_data

_STEP = 2  # the usual indentation
_MOST_MOVED = 40  # lines


def moves(lines: Lines, suspects: Sequence[int]) -> Iterator[Fix]:
    """Yield fixes that move each suspect line, alone or with its block, to each likely column."""
    content = [number for number, line in enumerate(lines) if has_content(line)]
    for number in suspects:
        had, at = indent(lines[number]), content.index(number)
        above = [lines[other] for other in lines_above(lines, number)]
        below = [lines[other] for other in content[at + 1 : at + 2]]
        columns = {0, *map(indent, above + below), *map(_key_column, above)}
        columns |= {_key_column(line) + _STEP for line in above[:1]}
        columns |= {indent(line) - _STEP for line in below}
        for block in _blocks(lines, content[at : at + _MOST_MOVED]):
            for to in sorted(column for column in columns - {had} if column >= 0):
                moved = {n: " " * (indent(lines[n]) + to - had) + lines[n].lstrip() for n in block}
                column = len(lines[number]) - len(lines[number].lstrip(" "))  # or that of a tab
                yield Fix(moved, column, partial(_out_of_step, lines[number], len(block), to))


def breaks(lines: Lines, suspects: Sequence[int]) -> Iterator[Fix]:
    """Yield fixes that break each suspect line in two, at each space outside brackets."""
    for number in suspects:
        line = lines[number]
        below = next(filter(has_content, lines[number + 1 :]), "")
        columns = {0, indent(line), _key_column(line), _key_column(line) + _STEP, indent(below)}
        for gap in re.finditer(r"(?<=[^\s,-]),? +", uncommented(line)):
            head, tail = line[: gap.start()], line[gap.end() :]
            outside = len(re.findall(r"[\[{]", head)) == len(re.findall(r"[\]}]", head))
            if outside and (head[-1] == "|" or re.match(r"- |\w[^:]*:", tail)):
                for to in sorted(columns):
                    if keeps_data(lines, number, new := f"{head}\n{' ' * to}{tail}"):
                        yield Fix({number: new}, gap.end(), partial(_joined, head))


def as_outline(lines: Lines, find_headings: FindHeadings) -> Iterator[Fix]:
    """Yield fixes that rewrite all the lines at once, by their headings."""
    message = _(
        "this is not quite YAML, and can be read only by its headings; "
        "`scorer fix` adds the colons, dashes and indentation"
    )
    for new in filter(None, outlines(lines, find_headings)):
        hides_words = any(line.startswith("#") for line in new.values())
        yield Fix(new, 0, lambda: message, hides_words=hides_words, is_outline=True)


def lines_above(lines: Lines, number: int) -> Iterator[int]:
    """Yield the line above, then each further up that stands further left."""
    column = None
    for other in reversed(range(number)):
        if has_content(lines[other]) and (column is None or indent(lines[other]) < column):
            column = indent(lines[other])
            yield other


def unevenness(lines: Lines) -> int:
    """Count the sizes of step that a file's indentation takes. People keep to one."""
    pairs = pairwise(filter(has_content, lines))
    opening = (pair for pair in pairs if uncommented(pair[0]).endswith((":", "|")))
    return len({indent(inner) - _key_column(outer) for outer, inner in opening})


def _key_column(line: str) -> int:
    return len(line) - len(re.sub(r"^\s*(?:- +)*", "", line))


def _blocks(lines: Lines, following: Sequence[int]) -> Iterator[Sequence[int]]:
    """Yield ever larger blocks that start at one line, and stay within its indentation."""
    column = indent(lines[following[0]])
    yield following[:1]
    for end in range(2, len(following) + 1):
        if indent(lines[following[end - 1]]) < column:
            return
        if end == len(following) or indent(lines[following[end]]) <= column:
            yield following[:end]


def _out_of_step(line: str, count: int, to: int) -> str:
    if "\t" in line[: indent(line)]:
        return messages.tab_as_indentation()
    if count > 1:
        return ngettext(
            "the {lines} lines from here are out of step; "
            "move them together, to indent this one by {count} space",
            "the {lines} lines from here are out of step; "
            "move them together, to indent this one by {count} spaces",
            to,
            lines=count,
        )
    if not to:
        return _("this line's indentation is out of step; start it at the left edge")
    return ngettext(
        "this line's indentation is out of step; indent it by {count} space",
        "this line's indentation is out of step; indent it by {count} spaces",
        to,
    )


def _joined(head: str) -> str:
    return _("a line break is missing here, after `{text}`", text=head.strip())
