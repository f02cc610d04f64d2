"""Find the one slip behind several errors, in a file that is valid YAML all the same."""

from collections.abc import Callable
from itertools import chain, islice

from scorer.problems import At, Problems
from scorer.reading.layout import moves
from scorer.reading.lines import has_content, key_lines
from scorer.reading.mends import round_brackets

# The problems that a mended text would have. None if it could not be read to its end.
Judge = Callable[[str], Problems | None]

_SUSPECTS = 4
_PATIENCE = 40_000  # characters to read again in all, so that a huge file gets no try


def without_cascade(text: str, found: Problems, judge: Judge) -> Problems:
    """`found`, with one error in place of any two or more that a single mend ends."""
    errors = [problem for problem in found.shown() if problem.level == "error"]
    if len(errors) < 2 or found.crowded:
        return found
    lines = text.split("\n")
    wrong = dict.fromkeys(error.line - 1 for error in errors if error.line)
    suspects = [n for n in wrong if n < len(lines) and has_content(lines[n])][:_SUSPECTS]
    brackets = ((number, mend) for number in suspects for mend in round_brackets(lines, number))
    for number, mend in islice(chain(brackets, moves(lines, suspects)), _PATIENCE // len(text)):
        mended = [*lines[:number], mend.line, *lines[number + 1 :]]
        hidden = number not in dict(key_lines(mended))  # in a note, it would have no errors
        if hidden or not (after := judge("\n".join(mended))):
            continue
        left = [problem for problem in after.shown() if problem.level == "error"]
        if len(left) <= len(errors) - 2 and set(left) <= set(errors):
            after.error(At(number + 1, mend.column + 1), mend.message)
            return after
    return found
