"""What to say of text that is not YAML, where no fix is found for it."""

import re

import yaml

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.lines import has_content
from scorer.core.problems import FatalProblem, Location, Position


class BadSyntax(FatalProblem):
    """A refusal that a typo may be behind, at or above its line."""


def explain(text: str, error: yaml.MarkedYAMLError) -> BadSyntax:
    said, lines = f"{error.context} {error.problem}", text.split("\n")
    start = stop = position_of(error.problem_mark)
    if said.startswith(("while scanning", "while parsing a flow")) and error.context_mark:
        start = position_of(error.context_mark)
    if "flow" not in said and "quoted" not in said:
        refuse_tab(lines, start.line)
    if re.search("(got|found) '[]}]'", said):
        start, message = stop, messages.bracket_without_partner()
    elif "quoted scalar" in said:
        message = _("this text cannot be read; close its quotes, and double any backslash")
    elif "while parsing a flow node" in said:
        message = _("a value is due here; look for an extra comma, or a bracket that is not closed")
    elif "while parsing a flow" in said:
        message = _(
            "this bracket is not closed, or a comma is missing inside it; "
            "look between here and line {line}",
            line=min(stop.line, len(lines)),
        )
    else:
        message = _(
            "this line does not fit with those above it; look at its indentation, colon and "
            "brackets, and put a name or title that holds punctuation in quotes"
        )
    # At the end of the file, the parser stands on a line that nobody typed.
    while start.line > 1 and not (start.line <= len(lines) and has_content(lines[start.line - 1])):
        start = Position(start.line - 1, max(1, len(lines[start.line - 2])))
    return BadSyntax(start, message)


def refuse_tab(lines: list[str], line: int) -> None:
    if line <= len(lines) and "\t" in lines[line - 1] and has_content(lines[line - 1]):
        message = messages.tab_as_indentation()
        raise BadSyntax(Position(line, lines[line - 1].index("\t") + 1), message)


def position_of(mark: Location | None) -> Position:
    return Position(mark.line + 1, mark.column + 1) if mark else Position(1, 1)
