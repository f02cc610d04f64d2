"""Take back one phone's change, and keep those that others have made since."""

from collections.abc import Mapping
from typing import Any

from scorer.i18n import _
from scorer.model.draft import Draft
from scorer.problems import InvalidInput

_ABSENT = object()


def without_change(before: Draft[Any], after: Draft[Any], now: Draft[Any]) -> Draft[Any]:
    """Raises InvalidInput if the same thing was changed again."""
    if now != after and not before.players == after.players == now.players:
        raise _changed_again()
    draft: Draft[Any] = _reverted(before, after, now)
    return draft


def _reverted(before: Any, after: Any, now: Any) -> Any:
    if before == after:
        return now
    if after == now:
        return before
    if not type(before) is type(after) is type(now):
        raise _changed_again()
    if hasattr(now, "_fields"):
        return type(now)(*map(_reverted, before, after, now))
    if isinstance(now, Mapping):
        keys = dict.fromkeys([*now, *before])
        parts = {k: _reverted(*(one.get(k, _ABSENT) for one in (before, after, now))) for k in keys}
        return {key: part for key, part in parts.items() if part is not _ABSENT}
    if isinstance(now, frozenset):
        return (now - (after - before)) | (before - after)
    if isinstance(now, str) and len(before) == len(after) == len(now) > 1:  # such as a board
        return "".join(map(_reverted, before, after, now))
    if isinstance(now, tuple):
        added, removed, items = list(after), [], list(now)
        for item in before:
            added.remove(item) if item in added else removed.append(item)
        if all(items.count(item) >= added.count(item) for item in added):
            for item in added:
                items.remove(item)
            return (*items, *removed)
    raise _changed_again()


def _changed_again() -> InvalidInput:
    return InvalidInput(_("someone else has changed this since, so it cannot be taken back"))
