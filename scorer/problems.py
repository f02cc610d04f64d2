"""What can be wrong with a file, and where."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

from scorer.text import counted, printable

MOST_SHOWN = 50

Level = Literal["error", "warning"]


class Place(Protocol):
    """Anything that knows its line and column, both counted from 1."""

    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...


class At(NamedTuple):
    line: int
    column: int


@dataclass(frozen=True)
class Problem:
    """An error, which leaves a file without a score, or a warning, which does not."""

    level: Level
    line: int | None
    column: int | None
    message: str


class InvalidGame(ValueError):
    """A file has an error. `problems` holds it, with all the file's other problems."""

    def __init__(self, file: str, problems: tuple[Problem, ...]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(problem_line(self.file, problem) for problem in self.problems)


class Refusal(Exception):
    """An error after which nothing more can be read, so that it is reported alone."""

    def __init__(self, place: Place | None, message: str) -> None:
        super().__init__(message)
        self.problem = _problem("error", place, message)


class Problems:
    """Collects one file's problems."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}  # a set in order: aliases repeat their problems
        self.errors = 0

    def add(self, level: Level, place: Place | None, message: str) -> None:
        self._found[_problem(level, place, message)] = None
        self.errors += level == "error"

    def error(self, place: Place | None, message: str) -> None:
        self.add("error", place, message)

    def warning(self, place: Place | None, message: str) -> None:
        self.add("warning", place, message)

    @property
    def crowded(self) -> bool:
        """Whether further errors will only be counted, and so need no costly hint."""
        return self.errors >= MOST_SHOWN

    def shown(self, strict: bool = False) -> tuple[Problem, ...]:
        """The problems in line order. Of too many, errors are kept before warnings."""
        if not self._found:
            return ()
        wrong = {_position(problem) for problem in self._found if problem.level == "error"}
        found = [
            replace(problem, level="error") if strict else problem
            for problem in self._found
            if problem.level == "error" or _position(problem) not in wrong  # or it is an echo
        ]
        found.sort(key=lambda problem: (problem.level, _position(problem)))
        shown, rest = sorted(found[:MOST_SHOWN], key=_position), found[MOST_SHOWN:]
        if rest:
            message = f"and {counted(len(rest), 'more problem')}; {MOST_SHOWN} are shown at most"
            shown.append(_problem(rest[0].level, None, message))
        return tuple(shown)


def problem_line(file: str, problem: Problem) -> str:
    """A problem in the form that editors can jump to."""
    place = f":{problem.line}:{problem.column}" if problem.line else ""
    return f"{printable(file)}{place}: {problem.level}: {problem.message}"


def _problem(level: Level, place: Place | None, message: str) -> Problem:
    line, column = (place.line, place.column) if place else (None, None)
    return Problem(level, line, column, printable(message))


def _position(problem: Problem) -> tuple[int, int]:
    return problem.line or 0, problem.column or 0
