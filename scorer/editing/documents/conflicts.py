"""Where a waiting correction meets a later edit of its file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorer.editing.changes import Change, Name, changes, follow_renames, merge
from scorer.editing.draft import Draft, Part, PlayerPart


class Reconciled(NamedTuple):
    """A correction carried over to an edited file. In a conflict, `old` is the file's value."""

    draft: Draft
    conflicts: Sequence[Change]
    base: Draft  # the edited game, but as it was wherever there is a conflict


def reconcile(
    base: Draft, corrected: Draft, edited: Draft, can_be_written: Callable[[Draft], bool]
) -> Reconciled:
    """Make the changes from `base` to `corrected` in `edited`, which is the file's game now.

    In a conflict, the draft has the correction's value.
    """
    if base == edited:
        return Reconciled(corrected, [], base)
    base, corrected = follow_renames(base, corrected, edited)
    ours, theirs = changes(base, corrected), changes(base, edited)
    if clash := _renamed_twice(ours, theirs):
        old, in_file, in_correction = clash
        base, edited = base.renamed(old, in_correction), edited.renamed(in_file, in_correction)
        draft, conflicts, base = reconcile(base, corrected, edited, can_be_written)
        name = Change(Name(old), in_file, in_correction)
        return Reconciled(draft, [name, *conflicts], base.renamed(in_correction, old))
    draft, clashing = merge(base, corrected, edited)
    doubtful = _added_where_the_correction_removes(ours, theirs, corrected)
    draft = draft.update({part: corrected[part] for part in doubtful})
    if any(isinstance(change.part, Name) for change in clashing) or not can_be_written(draft):
        return Reconciled(corrected, _overruled(theirs, corrected, edited), base)
    disputed = [change.part for change in clashing] + doubtful
    conflicts = [Change(part, edited[part], draft[part]) for part in disputed]
    # These keep their old values in the new base, so that the conflict is found at each reading.
    groups = {part.group for part in doubtful}
    unsettled = [*disputed, *(change.part for change in ours if change.part.group in groups)]
    return Reconciled(draft, conflicts, edited.update({part: base[part] for part in unsettled}))


def _added_where_the_correction_removes(
    ours: Sequence[Change], theirs: Sequence[Change], corrected: Draft
) -> list[Part]:
    """Return what the file adds to a list that the correction shortens. Both may mean one fix."""
    shrunk = {part.group for part, old, new in ours if part.group and part.is_loss(old, new)}
    return [
        part
        for part, old, new in theirs
        if part.group in shrunk and not part.is_loss(old, new) and corrected[part] != new
    ]


def _renamed_twice(ours: Sequence[Change], theirs: Sequence[Change]) -> tuple[str, str, str] | None:
    new_names: dict[object, object] = {
        change.part: change.new for change in ours if isinstance(change.part, Name)
    }
    twice = (change for change in theirs if change.part in new_names)
    return next(((str(old), str(new), str(new_names[part])) for part, old, new in twice), None)


def _overruled(theirs: Sequence[Change], corrected: Draft, edited: Draft) -> list[Change]:
    """Return every edit of the file as a conflict, for when the two make no game together."""
    return [
        Change(part, new, corrected[part])
        for part, _old, new in theirs
        if not part.is_quiet
        and corrected[part] != new
        and (not isinstance(part, PlayerPart) or part.player in edited.players)
    ]
