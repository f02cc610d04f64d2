"""Find the slip behind a syntax error.

A parser stops where the text stops making sense, which is often lines after the slip. So we
try likely mends on the lines before, and blame the one whose mend lets the parser get furthest.
"""

from collections.abc import Callable, Iterator
from itertools import islice

import yaml

from scorer.problems import At, Refusal
from scorer.reading import mends
from scorer.reading.indentation import realignments
from scorer.reading.lines import has_content, key_lines
from scorer.reading.mends import Mend

_LINES_BACK = 40
_LONGEST_LINE = 2000
_PATIENCE = 100_000  # characters to parse again in all, so that a huge file gets few tries
_WHOLE = 10**9

# The mended lines, by their index. The first is the one to report.
_Trial = dict[int, Mend]


def explain(text: str, error: yaml.MarkedYAMLError, parse: Callable[[str], object]) -> Refusal:
    lines = text.split("\n")
    start, stop = _span(error)
    best, furthest = None, start.line
    for trial in islice(_trials(lines, start.line, stop.line), 1 + _PATIENCE // len(text)):
        reached = _reach(lines, trial, parse)
        if reached > furthest:
            best, furthest = trial, reached
        if reached == _WHOLE:
            break
    if best:
        number, mend = next(iter(best.items()))
        return Refusal(At(number + 1, mend.column + 1), mend.message)
    return _without_mend(lines, error)


def _span(error: yaml.MarkedYAMLError) -> tuple[At, At]:
    """Where the thing that could not be read starts, and where the parser gave up on it."""
    stop = error.problem_mark
    unfinished = (error.context or "").startswith(("while scanning", "while parsing a flow"))
    start = error.context_mark if unfinished and error.context_mark else stop
    first, last = (At(m.line + 1, m.column + 1) if m else At(1, 1) for m in (start, stop))
    return first, last


def _trials(lines: list[str], start: int, stop: int) -> Iterator[_Trial]:
    usable = [number for number, line in key_lines(lines) if len(line) <= _LONGEST_LINE]
    near = [n for n in usable if start - _LINES_BACK <= n < min(stop, start + _LINES_BACK)]
    for find in mends.IN_ORDER:
        found = [(number, mend) for number in near for mend in find(lines, number)]
        if find in mends.HABITS and len(found) > 1:
            yield dict(found)
        for number, mend in reversed(found):
            yield {number: mend}
    for number, mend in realignments(lines, start - 1):
        yield {number: mend}


def _reach(lines: list[str], trial: _Trial, parse: Callable[[str], object]) -> int:
    """The line up to which the mended text can be read."""
    try:
        parse("\n".join(trial[n].line if n in trial else line for n, line in enumerate(lines)))
    except yaml.MarkedYAMLError as error:
        return _span(error)[0].line
    except Refusal as refusal:
        return refusal.problem.line or 0
    return _WHOLE


def _without_mend(lines: list[str], error: yaml.MarkedYAMLError) -> Refusal:
    start, stop = _span(error)
    said = f"{error.context} {error.problem}"
    if "quoted scalar" in said or "escape" in said:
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
