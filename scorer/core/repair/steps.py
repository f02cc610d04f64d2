"""Whether one fix brings a text nearer to a valid game, without harming its users' own words."""

import re
from typing import NamedTuple

from scorer.core.parsing.decode import tidy
from scorer.core.parsing.nodes import Scalar, walk
from scorer.core.parsing.reader import Reader
from scorer.core.repair.fix import Fix
from scorer.core.repair.trial import Trial

_STRUCTURE = re.compile(r"[:;=\[\]{}()]")
_WORD = re.compile(r"[^\W\d]+")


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
            harms_text(after.parsed_part) or self._breaks_a_line_in_words
        )

    @property
    def _breaks_a_line_in_words(self) -> bool:
        """Whether the fix adds punctuation that would make YAML split a district's line."""
        reader = self.before.attempt.reader
        for line in reader.seen.lines_in_words if reader and not self.fix.respells else []:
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


def harms_text(trial: Trial) -> bool:
    """Whether a fix changed the users' own words, or made data a text or a label."""
    if not (reader := trial.attempt.reader):
        return False
    users_texts = reader.seen.names + reader.seen.texts
    # A line that still has an error is first tried as a name, but then reported in words.
    labels = (node for node in reader.seen.passed_over if node not in reader.seen.lines_in_words)
    return (
        any(trial.is_fixed(trial.origin(node.line)) for node in labels)
        or any(_is_cut_from_its_line(trial, heading) for heading in reader.seen.headings)
        or any(_is_punctuated_anew(trial, line) for line in reader.seen.lines_in_words)
        or _alters_a_text(trial, reader, users_texts)
        or _quotes_data(trial, users_texts + reader.seen.lines_in_words)
    )


def _is_cut_from_its_line(trial: Trial, heading: Scalar) -> bool:
    """Whether an added colon has made a name of the start of a line in words, and so lost it."""
    return ":" not in trial.original[trial.origin(heading.line)]


def _is_punctuated_anew(trial: Trial, line: Scalar) -> bool:
    """Whether a fix changed the marks in a line in words, where they decide whose a thing is."""
    number = trial.origin(line.line)
    typed = tidy(trial.original[number])
    return trial.is_fixed(number) and _marks(line.text) not in _marks(typed)


def _alters_a_text(trial: Trial, reader: Reader, users_texts: list[Scalar]) -> bool:
    as_typed = tidy("\n".join(line.strip() for line in trial.original))
    for text in walk(reader.root):
        if not isinstance(text, Scalar) or not any(map(trial.is_fixed, _lines_of(trial, text))):
            continue
        if text in users_texts:
            is_key = any(keys.in_english(text.text) for keys in reader.all_keys)
            if is_key or text.line <= text.stop.line or text.text not in as_typed:
                return True
        elif text.line <= text.stop.line and re.search(r"[\d:,]", text.text):
            return True
    return False


def _quotes_data(trial: Trial, users_texts: list[Scalar]) -> bool:
    in_quotes = {trial.origin(text.line) for text in users_texts if text.style}
    return any(trial.has_new_quotes(n) for n in range(len(trial.lines)) if n not in in_quotes)


def _lines_of(trial: Trial, text: Scalar) -> range:
    """Return the original lines that hold a text. That of a `|` holds none of it."""
    last = trial.origin(text.stop.line + bool(text.stop.column))
    return range(trial.origin(text.line) + (text.style in ("|", ">")), last + 1)


def _marks(text: str) -> str:
    """Return a text's figures and punctuation, with a `w` for each run of words."""
    return _WORD.sub("w", text.replace(" ", ""))
