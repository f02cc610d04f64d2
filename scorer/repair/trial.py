"""A text with some fixes made, and how near it is to a valid game."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from scorer.model.attempt import Attempt
from scorer.parsing.decode import tidy
from scorer.parsing.nodes import Collection, List, Scalar, walk
from scorer.parsing.reader import Reader, text_of
from scorer.parsing.syntax import BadSyntax
from scorer.problems import Problem, errors_in
from scorer.repair.fix import Fix, Lines

_STRAY = re.compile(r"""[:;,=\[\]{}"]|^[-–•.]|-$""")
_STRUCTURE = re.compile(r"[:;=\[\]{}()]")
_WORD = re.compile(r"[^\W\d]+")
_FAR = 1000  # more errors than any file is read for


def _marks(text: str) -> str:
    """A text's figures and punctuation, with a `w` for each run of words."""
    return _WORD.sub("w", text.replace(" ", ""))


class Distance(NamedTuple):
    """From a valid game. Less is nearer, and an earlier field counts for more."""

    unparsed: int = 0  # 1 for a syntax error, and 2 for what no fix can help
    unread: int = 0  # errors in reading or, if unparsed, the line that was reached, below zero
    impossible: int = 0  # all errors, with those of the game's checks


class Trial:
    """`lines` are the `original` ones, each perhaps fixed, or broken into several."""

    def __init__(self, original: Lines, lines: Lines, read: Callable[[str], Attempt]) -> None:
        self.original, self.lines, self._read = original, lines, read
        self.attempt = read("\n".join(lines))
        self.errors = errors_in(self.attempt.reading_problems)  # a game's checks find no typos

    def with_lines(self, lines: Lines) -> "Trial":
        return Trial(self.original, lines, self._read)

    @cached_property
    def parsed_part(self) -> "Trial":
        """Where the parser stops at the next typo, the lines above it tell good fixes from bad."""
        stop = self.stopped_at
        return self.with_lines(self.lines[: self.origin(stop.line)]) if stop else self

    @cached_property
    def _origins(self) -> list[int]:
        return [n for n, line in enumerate(self.lines) for _part in line.split("\n")]

    def origin(self, line: int | None) -> int:
        """The index of the original line that this line, counted from 1, comes from."""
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
        unread = len(self.errors) + len(self.strays) + (_FAR if attempt.fatal else 0)
        return Distance(0, unread, len(errors_in(attempt.problems)))

    @property
    def may_have_typos(self) -> bool:
        attempt = self.attempt
        if self.stopped_at:
            return isinstance(attempt.fatal, BadSyntax)
        if attempt.fatal and not attempt.fields:  # as for its version, or as half entered
            return bool(attempt.reader and attempt.reader.near_misses)
        misread = attempt.reading_problems or attempt.fatal
        return bool(self.strays or (misread and errors_in(attempt.problems)))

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

    @property
    def wrong_lines(self) -> list[int]:
        return [self.origin(error.line) for error in self.errors]

    @property
    def warnings(self) -> int:
        return sum(problem.level == "warning" for problem in self.attempt.problems)

    @cached_property
    def strays(self) -> list[Scalar]:
        """The names that hold punctuation, unless the file had them in quotes."""
        names = self.attempt.reader.names if self.attempt.reader else []
        strays = [name for name in names if _STRAY.search(name.text)]
        return [
            name for name in strays if not name.style or self._quotes_added(self.origin(name.line))
        ]

    @cached_property
    def harms_text(self) -> bool:
        """Whether a fix changed the users' own words, or made data a text or a label."""
        if not (reader := self.attempt.reader):
            return False
        users_texts = reader.names + reader.texts
        return (
            any(self.is_fixed(self.origin(node.line)) for node in reader.passed_over)
            or any(map(self._is_cut_from_its_line, reader.headings))
            or any(map(self._is_punctuated_anew, reader.lines_in_words))
            or any(map(self._is_new_doubt, self.attempt.reading_problems))
            or self._alters_a_text(reader, users_texts)
            or self._quotes_data(users_texts)
        )

    def _is_new_doubt(self, problem: Problem) -> bool:
        """A mark that was added or taken away must not leave a line that needs a warning."""
        number = self.origin(problem.line)
        old, new = (_WORD.sub("w", lines[number]).split() for lines in (self.original, self.lines))
        return problem.level == "warning" and old != new

    def _is_cut_from_its_line(self, heading: Scalar) -> bool:
        """A colon would make a name of whatever starts a line in words, and so lose it."""
        return ":" not in self.original[self.origin(heading.line)]

    def _is_punctuated_anew(self, line: Scalar) -> bool:
        """In words, a comma or a space decides whose a thing is. Only respelling is safe."""
        number = self.origin(line.line)
        typed = tidy(self.original[number])
        return self.is_fixed(number) and _marks(line.text) not in _marks(typed)

    def _alters_a_text(self, reader: Reader, users_texts: list[Scalar]) -> bool:
        as_typed = tidy("\n".join(line.strip() for line in self.original))
        for text in walk(reader.root):
            if not isinstance(text, Scalar) or not any(map(self.is_fixed, self._lines_of(text))):
                continue
            if text in users_texts:
                is_key = any(keys.in_english(text.text) for keys in reader.all_keys)
                if is_key or text.line <= text.stop.line or text.text not in as_typed:
                    return True
            elif text.line <= text.stop.line and re.search(r"[\d:,]", text.text):
                return True
        return False

    def _quotes_data(self, users_texts: list[Scalar]) -> bool:
        in_quotes = {self.origin(text.line) for text in users_texts if text.style}
        return any(self._quotes_added(n) for n in range(len(self.lines)) if n not in in_quotes)

    def _lines_of(self, text: Scalar) -> range:
        """The line of a `|` holds none of the text under it."""
        last = self.origin(text.stop.line + bool(text.stop.column))
        return range(self.origin(text.line) + (text.style in ("|", ">")), last + 1)

    def is_fixed(self, number: int) -> bool:
        return self.lines[number] != self.original[number]

    def _quotes_added(self, number: int) -> bool:
        return self.lines[number].count('"') > self.original[number].count('"') + 1


class Step(NamedTuple):
    """One fix, with the trials on either side of it."""

    before: Trial
    fix: Fix
    after: Trial

    @property
    def helps(self) -> bool:
        before, after = self.before, self.after
        if self.fix.is_outline:
            return after.distance < before.distance and not (
                after.stopped_at or after.attempt.fatal
            )
        return (after.distance < before.distance or self._uncovers) and not (
            after.parsed_part.harms_text or self._breaks_a_line_in_words
        )

    @property
    def _breaks_a_line_in_words(self) -> bool:
        """Whether it puts a mark into one, or brackets round it, and so cuts it into pieces."""
        reader = self.before.attempt.reader
        for line in reader.lines_in_words if reader and not self.fix.respells else []:
            is_plain = line.start.line == line.stop.line and not _STRUCTURE.search(line.text)
            number = self.before.origin(line.line)
            if is_plain and number in self.fix.lines:
                text, old, new = (
                    "".join(one.split())
                    for one in (line.text, self.before.lines[number], self.fix.lines[number])
                )
                if text not in new or ("," in text and f"[{text}]" in new and "[" not in old):
                    return True
        return False

    @property
    def _uncovers(self) -> bool:
        """Whether it ends the first error, and brings to light others further down."""
        before, fixed, after = self.before, self.fix.lines, self.after
        if any(map(before.is_fixed, fixed)):  # the search must not go round in a circle
            return False
        if before.stopped_at and after.stopped_at:
            return (
                max(fixed)
                < after.origin(after.stopped_at.line)
                < before.origin(before.stopped_at.line)
            )
        if not (before.errors and after.errors) or after.attempt.fatal:
            return False
        return min(before.wrong_lines) in fixed and min(after.wrong_lines) > max(fixed)
