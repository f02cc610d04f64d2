"""What can be wrong with a file, and where."""

import errno
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

from scorer.core.i18n import _, ngettext
from scorer.core.text import printable

MOST_SHOWN = 50
_MOST_LINES = 10
MOST_ERRORS = 300  # each may cost a search for the word that was meant

Level = Literal["error", "warning"]


class Location(Protocol):
    """Anything that knows its line and column, both counted from 1."""

    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...


class Position(NamedTuple):
    """A location that is no node."""

    line: int
    column: int


class InDraft(NamedTuple):
    """The place of a problem in a draft, which has no lines.

    `line` numbers the part that causes it.
    """

    line: int
    column: int = 0


@dataclass(frozen=True)
class Problem:
    """An error, which leaves a file without a score, or a warning, which does not."""

    level: Level
    line: int | None
    column: int | None
    message: str


class Doubt(Problem):
    """An error for input that has two readings. No fix may choose between them."""


class InvalidGame(ValueError):
    """A file has an error. `problems` holds it, with all the file's other problems."""

    def __init__(self, file: str, problems: tuple[Problem, ...]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(problem_line(self.file, problem) for problem in self.problems)


class FatalProblem(Exception):
    """An error after which nothing more can be read, so that it is reported alone."""

    def __init__(self, location: Location | None, message: str) -> None:
        super().__init__(message)
        self.problem = problem_at("error", location, message)


class UnknownLayout(FatalProblem):
    """The file is YAML, but its shape is none that is known. An example helps more than a list."""


class InvalidInput(Exception):
    """Something typed or tapped cannot be taken. The message says why, and nothing has changed."""


class TooManyErrors(Exception):
    """Reading stops here, and what was found so far is reported."""


class Problems:
    """Collects one file's problems."""

    def __init__(self) -> None:
        self.all: list[Problem] = []
        self.error_count = 0

    def add(self, level: Level, location: Location | None, message: str, advice: str = "") -> None:
        """Add a problem. `advice` speaks of keys and lines, and so is given only for a file."""
        if advice and location and not isinstance(location, InDraft):
            message = f"{message}; {advice}"
        self.all.append(problem_at(level, location, message))
        if level == "error":
            self.error_count += 1
        if self.error_count >= MOST_ERRORS:
            raise TooManyErrors

    def truncate(self, count: int) -> None:
        """Keep only the first so many."""
        del self.all[count:]
        self.error_count = len(errors_in(self.all))

    def error(self, location: Location | None, message: str, advice: str = "") -> None:
        self.add("error", location, message, advice)

    def doubt(self, location: Location, message: str) -> None:
        self.error(location, message)
        self.all[-1] = Doubt(**vars(self.all[-1]))

    def warning(self, location: Location | None, message: str, advice: str = "") -> None:
        self.add("warning", location, message, advice)


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    """Return the errors among some problems."""
    return [problem for problem in problems if problem.level == "error"]


def problems_to_show(problems: Iterable[Problem], strict: bool = False) -> tuple[Problem, ...]:
    """Return each problem once, in line order. Of too many, errors are kept before warnings."""
    ordered = sorted(
        dict.fromkeys(problems), key=lambda problem: (problem.level, _position(problem))
    )
    ordered = _without_repeats(ordered)
    if strict:
        ordered = [replace(problem, level="error") for problem in ordered]
    shown, rest = sorted(ordered[:MOST_SHOWN], key=_position), ordered[MOST_SHOWN:]
    if rest:
        message = ngettext(
            "and at least {count} more problem; {most} are shown at most",
            "and at least {count} more problems; {most} are shown at most",
            len(rest),
            most=MOST_SHOWN,
        )
        shown.append(problem_at(rest[0].level, None, message))
    return tuple(shown)


def _without_repeats(problems: Iterable[Problem]) -> list[Problem]:
    """Join the same error on many lines into one, which names the other lines."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        is_located_error = problem.level == "error" and problem.line
        groups.setdefault(problem.message if is_located_error else problem, []).append(problem)
    kept = []
    for first, *others in groups.values():
        lines = [str(line) for line in dict.fromkeys(p.line for p in others) if line != first.line]
        shown = ", ".join(lines[:_MOST_LINES]) + (", ..." if lines[_MOST_LINES:] else "")
        also = ngettext(
            "(also on line {lines})", "(also on lines {lines})", len(lines), lines=shown
        )
        kept.append(replace(first, message=f"{first.message} {also}") if lines else first)
    return kept


def cause_in(message: str) -> str:
    """Return a message's cause, without the advice that follows its semicolon."""
    return next(re.finditer(r'(?:"[^"]*"|`[^`]*`|[^;])*', message))[0]


def without_advice(problem: Problem) -> Problem:
    """Return a problem with only its cause for a message."""
    return replace(problem, message=cause_in(problem.message))


def problem_line(file: str, problem: Problem) -> str:
    """Return a problem in the form that editors can jump to."""
    location = f":{problem.line}:{problem.column}" if problem.line else ""
    return f"{printable(file)}{location}: {problem.level}: {problem.message}"


def problem_at(level: Level, location: Location | None, message: str) -> Problem:
    """Make a problem, with its message made safe to print."""
    line, column = (location.line, location.column) if location else (None, None)
    return Problem(level, line, column, printable(message))


def _position(problem: Problem) -> tuple[int, int]:
    return problem.line or 0, problem.column or 0


def reason_of(error: Exception) -> str:
    """Return why the system refused.

    Its own words are English, so the usual ones are given ours.
    """
    usual: dict[object, str] = {
        errno.EACCES: _("permission denied"),
        errno.ENOENT: _("no such file or directory"),
        errno.EISDIR: _("is a directory"),
        errno.ENOTDIR: _("not a directory"),
        errno.ENOSPC: _("no space left on device"),
        errno.EADDRINUSE: _("address already in use"),
    }
    reason = getattr(error, "strerror", None) or error
    return usual.get(getattr(error, "errno", None)) or str(reason).lower()
