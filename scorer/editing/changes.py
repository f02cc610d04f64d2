"""The changes between two drafts.

Undo, a correction that meets an edited file, an answer that meets a phone's tap, and the words for
what was dropped are all made of these.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.draft import Draft, Part, PlayerPart
from scorer.editing.questions import Question


@dataclass(frozen=True)
class Name(PlayerPart[str]):
    """The part of a `Change` that is a rename. The player's other parts follow it."""

    def label(self, draft: Draft) -> str:
        return _("Name of {name}", name=self.player)


class Change(NamedTuple):
    """A part's old and new values. None means that it is not set."""

    part: Part
    old: object
    new: object


class Merged(NamedTuple):
    """The outcome of a merge. The draft has each conflict's new value, unless that is a rename."""

    draft: Draft
    conflicts: Sequence[Change]


class Conflict(InvalidInput):
    """Some changes cannot be made, because the same parts were changed meanwhile."""

    def __init__(self, parts: Sequence[Part], now: Draft) -> None:
        labels = ", ".join(dict.fromkeys(part.label(now) for part in parts))
        super().__init__(_("someone else has changed this meanwhile: {parts}", parts=labels))


def changes(before: Draft, after: Draft) -> list[Change]:
    """Return the changes between two drafts. Renames come first, and the rest use the new names."""
    before, renames = _with_renames(before, after)
    parts = {**before.parts, **after.parts}
    differing = (part for part in parts if before[part] != after[part])
    return renames + [Change(part, before[part], after[part]) for part in differing]


def merge(before: Draft, after: Draft, now: Draft) -> Merged:
    """Make in `now` the changes that lead from `before` to `after`.

    A change applies only where its part still holds the old value, or has the new one already.
    """
    if now == before:
        return Merged(after, [])
    before, after = follow_renames(before, after, now)
    conflicts, values = [], {}
    for change in changes(before, after):
        part, old, new = change
        if not isinstance(part, Name):
            values[part] = new
            if now[part] not in (old, new) and not part.is_quiet:
                conflicts.append(change)
        elif (old in now.players) == (new in now.players):
            conflicts.append(change)
        else:
            now = now.renamed(str(old), str(new))
    return Merged(now.update(values), conflicts)


def follow_renames(before: Draft, after: Draft, now: Draft) -> tuple[Draft, Draft]:
    """Apply `now`'s renames to `before` and `after`, unless `after` has its own."""
    for old, new in list(_likely_renames(before, now)):
        if old in after.players and new not in after.players:
            after = after.renamed(old, new)
        if new in after.players and old not in after.players:
            before = before.renamed(old, new)
    return before, after


def describe(before: Draft, after: Draft, with_questions: bool = True) -> list[str]:
    """Describe each change or, if nothing else has changed, the questions that were answered."""
    renamed, renames = _with_renames(before, after)
    said = [_("{old} is now called {new}", old=old, new=new) for _part, old, new in renames]
    differences = changes(renamed, after)
    said += _in_words(differences, renamed, after)
    questions = (change.part for change in differences if isinstance(change.part, Question))
    toggled = (
        question for question in questions if question.is_open(renamed) != question.is_open(after)
    )
    if said or not with_questions:
        return said
    return [_question_in_words(question, after) for question in toggled]


def describe_losses(before: Draft, after: Draft) -> list[str]:
    """Describe only the changes that take away something that was entered."""
    renamed, _renames = _with_renames(before, after)
    losses = [
        change for change in changes(renamed, after) if change.part.is_loss(change.old, change.new)
    ]
    return _in_words(losses, renamed, after)


def _in_words(differences: Sequence[Change], before: Draft, after: Draft) -> list[str]:
    parts = (change.part for change in differences if not change.part.is_quiet)
    return list(dict.fromkeys(filter(None, (part.describe(before, after) for part in parts))))


def _question_in_words(question: Question, draft: Draft) -> str:
    if question.is_open(draft):
        return ": ".join([question.label(draft), _("not answered")])
    return question.with_answer(draft)


def _with_renames(before: Draft, after: Draft) -> tuple[Draft, list[Change]]:
    renames = []
    for old, new in _likely_renames(before, after):
        before = before.renamed(old, new)
        renames.append(Change(Name(old), old, new))
    return before, renames


def _likely_renames(before: Draft, after: Draft) -> Iterator[tuple[str, str]]:
    """Yield old and new names. A new name in an old seat is a rename, unless no answer is left."""
    left = [name for name in before.players if name not in after.players]
    joined = [name for name in after.players if name not in before.players]
    if len(left) != len(joined):
        return
    for old, new in zip(left, joined, strict=True):
        renamed = before.renamed(old, new)
        answers = [part for part in renamed.all(PlayerPart) if part.player == new]
        if not answers or any(after[part] is not None for part in answers):
            yield old, new
