"""Find the slip behind a syntax error.

A parser stops where the text stops making sense, which is often lines after the slip. So we
try likely mends on the lines before, and blame the one whose mend lets the parser get furthest.
Of several that let it reach the end, the one that leaves the game with the fewest errors wins.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

import yaml

from scorer.problems import At, Refusal
from scorer.reading import mends
from scorer.reading.cascade import Judge
from scorer.reading.layout import moves
from scorer.reading.lines import has_content, key_lines
from scorer.reading.mends import Mend

_LINES_AROUND = 40
_LONGEST_LINE = 2000
_PATIENCE = 100_000  # characters to parse again in all, so that a huge file gets few tries
_WHOLE = 10**9

# The mended lines, by their index. The first is the one to report.
_Trial = dict[int, Mend]


def explain(
    text: str, error: yaml.MarkedYAMLError, parse: Callable[[str], object], judge: Judge
) -> Refusal:
    lines = text.split("\n")
    start, stop = _span(error)
    around = range(start.line - _LINES_AROUND, start.line + _LINES_AROUND)
    near = [n for n, line in key_lines(lines) if n in around and len(line) <= _LONGEST_LINE]
    best, merit = None, (stop.line, 0)
    for trial in islice(_trials(lines, near, start.line, stop.line), 1 + _PATIENCE // len(text)):
        mended = "\n".join(trial[n].line if n in trial else line for n, line in enumerate(lines))
        reached, errors = _reach(mended, parse), 0
        if reached == _WHOLE and len(text) < _PATIENCE:
            errors = found.errors if (found := judge(mended)) else _WHOLE
        if (reached, -errors) > merit:
            best, merit = next(iter(trial.items())), (reached, -errors)
        if merit == (_WHOLE, 0):
            break
    if merit < (_WHOLE, 0):  # several slips, then: a sure one beats a guess
        sure = ((n, m) for n in near if n < stop.line for m in mends.sure_slips(lines, n))
        best = next(sure, best)
    if best:
        number, mend = best
        return Refusal(At(number + 1, mend.column + 1), mend.message)
    return _without_mend(lines, error)


def _span(error: yaml.MarkedYAMLError) -> tuple[At, At]:
    """Where the thing that could not be read starts, and where the parser gave up on it."""
    stop = error.problem_mark
    unfinished = (error.context or "").startswith(("while scanning", "while parsing a flow"))
    start = error.context_mark if unfinished and error.context_mark else stop
    first, last = (At(m.line + 1, m.column + 1) if m else At(1, 1) for m in (start, stop))
    return first, last


def _trials(lines: list[str], near: list[int], start: int, stop: int) -> Iterator[_Trial]:
    for find in mends.IN_ORDER:
        found = [(number, mend) for number in reversed(near) for mend in find(lines, number)]
        singles = [{number: mend} for number, mend in found if number < stop]
        habit = [dict(found[::-1])] if find in mends.HABITS and singles and len(found) > 1 else []
        yield from singles[:3] + habit + singles[3:]
    rows = [n for n in range(max(0, start - 8), min(start, len(lines))) if has_content(lines[n])]
    suspects = {*rows, *[n for n in near if n < start][-16:]}
    for number, mend in moves(lines, sorted(suspects, reverse=True)):
        yield {number: mend}


def _reach(text: str, parse: Callable[[str], object]) -> int:
    """The line up to which the mended text can be read."""
    try:
        parse(text)
    except yaml.MarkedYAMLError as error:
        return _span(error)[0].line
    except Refusal as refusal:
        return refusal.problem.line or 0
    return _WHOLE


def _without_mend(lines: list[str], error: yaml.MarkedYAMLError) -> Refusal:
    start, stop = _span(error)
    said = f"{error.context} {error.problem}"
    if re.search("(got|found) '[]}]'", said):
        start, message = stop, "this bracket has no partner; one before it is missing or wrong"
    elif "quoted scalar" in said or "escape" in said:
        message = "this text in quotes cannot be read; close its quotes, and double any backslash"
    elif "while parsing a flow" in said and "node" not in said:
        message = (
            "this bracket is not closed, or a comma is missing inside it; "
            f"look between here and line {min(stop.line, len(lines))}"
        )
    elif "while parsing a flow" in said:
        message = "a value is due here; look for an extra comma, or a bracket that is not closed"
    else:
        message = (
            "this line does not fit with those above it; look at its indentation, colon and "
            "brackets, and put a name or title that holds punctuation in quotes"
        )
    # At the end of the file, the parser stands on a line that nobody typed.
    while start.line > 1 and not has_content(lines[start.line - 1]):
        start = At(start.line - 1, max(1, len(lines[start.line - 2])))
    return Refusal(start, message)
