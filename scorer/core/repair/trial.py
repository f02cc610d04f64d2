"""A text with some fixes made, and how near it is to a valid game."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from scorer.core.model.attempt import Attempt
from scorer.core.parsing.nodes import Collection, List, Scalar, walk
from scorer.core.parsing.reader import text_of
from scorer.core.parsing.syntax import BadSyntax
from scorer.core.problems import Doubt, Problem, errors_in
from scorer.core.repair.fix import Lines

_PUNCTUATION = re.compile(r"""[:;,=\[\]{}"]|^[-–•.]|-$""")
_FAR = 1000  # more errors than any file is read for


class Distance(NamedTuple):
    """How far a text is from a valid game. Less is nearer, and an earlier field counts for more."""

    unparsed: int = 0  # 1 for a syntax error, and 2 for what no fix can help
    unread: int = 0  # errors in reading. After a syntax error, minus its line, so later is better
    impossible: int = 0  # all errors, with those of the game's checks


class Trial:
    """One try at reading a text.

    `lines` are the `original` ones, some of them fixed or broken up.
    """

    def __init__(self, original: Lines, lines: Lines, read: Callable[[str], Attempt]) -> None:
        self.original, self.lines, self._read = original, lines, read
        self.attempt = read("\n".join(lines))
        self.errors = _without_doubts(
            self.attempt.reading_problems
        )  # a game's checks find no typos

    def with_lines(self, lines: Lines) -> "Trial":
        return Trial(self.original, lines, self._read)

    @cached_property
    def parsed_part(self) -> "Trial":
        """The trial of the lines above a syntax error, which tell good fixes from bad."""
        stop = self.stopped_at
        return self.with_lines(self.lines[: self.origin(stop.line)]) if stop else self

    @cached_property
    def _origins(self) -> list[int]:
        return [n for n, line in enumerate(self.lines) for _part in line.split("\n")]

    def origin(self, line: int | None) -> int:
        """Return the index of the original line that this line, counted from 1, comes from."""
        return self._origins[min(line or 1, len(self._origins)) - 1]

    @property
    def stopped_at(self) -> Problem | None:
        """The refusal of a text that cannot be parsed."""
        refusal = self.attempt.fatal
        return refusal.problem if refusal and not self.attempt.reader else None

    @cached_property
    def distance(self) -> Distance:
        attempt = self.attempt
        if self.stopped_at:
            unparsed = 1 if isinstance(attempt.fatal, BadSyntax) else 2
            return Distance(unparsed, -self.origin(self.stopped_at.line))
        unread = len(self.errors) + len(self.punctuated_names) + (_FAR if attempt.fatal else 0)
        return Distance(0, unread, len(_without_doubts(attempt.problems)))

    @property
    def may_have_typos(self) -> bool:
        attempt = self.attempt
        if self.stopped_at:
            return isinstance(attempt.fatal, BadSyntax)
        if attempt.fatal and not attempt.fields:  # as for its version, or as half entered
            return bool(attempt.reader and attempt.reader.seen.near_misses)
        misread = attempt.reading_problems or attempt.fatal
        return bool(self.punctuated_names or (misread and _without_doubts(attempt.problems)))

    @property
    def is_valid(self) -> bool:
        return self.distance == Distance()

    @property
    def values(self) -> list[tuple[type, str | int]]:
        """All the keys and values that could be parsed, and how they are nested."""
        reader = self.parsed_part.attempt.reader
        return [
            (type(node), len(node.items) if isinstance(node, Collection) else text_of(node))
            for node in (walk(reader.root) if reader else ())
            if not (isinstance(node, List) and len(node.items) == 1)  # which is like its item
        ]

    @cached_property
    def all_errors(self) -> set[tuple[int, str]]:
        """The original line and the message of each error, with those of the game's checks."""
        errors = errors_in(self.attempt.problems)
        return {(self.origin(error.line), error.message) for error in errors}

    @property
    def wrong_lines(self) -> list[int]:
        return [self.origin(error.line) for error in self.errors]

    @property
    def doubtful_lines(self) -> set[int]:
        doubts = (problem for problem in self.attempt.problems if isinstance(problem, Doubt))
        return {self.origin(doubt.line) for doubt in doubts}

    @property
    def warnings(self) -> int:
        return sum(problem.level == "warning" for problem in self.attempt.problems)

    @cached_property
    def punctuated_names(self) -> list[Scalar]:
        """The names that hold punctuation, unless the file had them in quotes."""
        names = self.attempt.reader.seen.names if self.attempt.reader else []
        suspects = [name for name in names if _PUNCTUATION.search(name.text)]
        return [
            name
            for name in suspects
            if not name.style or self.has_new_quotes(self.origin(name.line))
        ]

    def is_fixed(self, number: int) -> bool:
        return self.lines[number] != self.original[number]

    def has_new_quotes(self, number: int) -> bool:
        return self.lines[number].count('"') > self.original[number].count('"') + 1


def _without_doubts(problems: list[Problem]) -> list[Problem]:
    """Return the errors that a typo may be behind."""
    return [error for error in errors_in(problems) if not isinstance(error, Doubt)]
