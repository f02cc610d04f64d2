"""Ways to put a line back in its place: another indentation, or a dash more or less."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from scorer.reading.lines import has_content, indent
from scorer.reading.mends import Mend, edit
from scorer.text import counted

_AROUND = 40
_KEY_AFTER_DASH = re.compile(r" *- +[\w ]+:( |$)")


def moves(lines: Sequence[str], suspects: Sequence[int]) -> Iterator[tuple[int, Mend]]:
    """Each way to move one of the suspect lines, the likelier ways first."""
    ranked = []
    for order, number in enumerate(suspects):
        line = lines[number]
        had = indent(line)
        if line.startswith(("]", "}"), had):  # a closing bracket may stand anywhere
            continue
        above = list(filter(has_content, lines[max(0, number - _AROUND) : number]))
        below = list(filter(has_content, lines[number + 1 : number + 1 + _AROUND]))
        usual = Counter(map(indent, above + below))
        beside = [indent(other) for other in above[-1:] + below[:1]]
        columns = {column + step for column in beside for step in (-2, 0, 2)} | {had - 2, 0}
        for to in columns - {had, -1, -2}:
            # A line that stands alone in its column is the likelier slip, and so is a short move.
            rank = had in usual, abs(to - had) > 2, order, to not in usual, abs(to - had), to
            ranked.append((rank, number, _indented(line, to)))
        # A dash comes after the line's short moves, and before its long ones.
        ranked += [((True, False, order, True, 3, 0), number, mend) for mend in _dashes(line)]
    return ((number, mend) for _, number, mend in sorted(ranked))


def _indented(line: str, to: int) -> Mend:
    had = indent(line)
    wanted = f"indent it by {counted(to, 'space')}" if to else "start it at the left edge"
    cause = f"this line's indentation of {counted(had, 'space')} is out of step"
    if not had:
        cause = "this line has no indentation"
    return Mend(had, " " * to + line.lstrip(), f"{cause}; {wanted}")


def _dashes(line: str) -> Iterator[Mend]:
    column = indent(line)
    if _KEY_AFTER_DASH.match(line):
        cause = "this dash starts a new item, but its key belongs to the one above"
        yield Mend(column, line.replace("-", " ", 1), f"{cause}; put a space in place of the dash")
    elif column > 1 and not line.startswith("-", column):
        yield edit(line, column - 2, "a dash is missing", "- ", 2)
        yield edit(line, column, "a dash is missing", "- ")
