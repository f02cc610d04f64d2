"""Documents into files."""

from collections.abc import Iterable
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.documents.document import GameDocument
from scorer.storage.store import File, FileExists, Store


class Saved(NamedTuple):
    """A document before and after a save. The two are the same if nothing was written."""

    before: GameDocument
    after: GameDocument
    backup: str | None = None  # its name, if one was made


class WouldDropComments(InvalidInput):
    """A save would drop the file's comments, and the player has not agreed to that."""

    def __init__(self) -> None:
        super().__init__(_("this file now has comments, which a change would drop"))


def save_change(
    file: File, data: bytes, before: GameDocument, after: GameDocument, may_rewrite: bool
) -> Saved:
    """Save a change. `before` came from `data`, read under the file's lock. Raises CannotSave."""
    if after is before:
        return Saved(before, after)
    if before.loses_comments and not may_rewrite:
        raise WouldDropComments
    needs_backup = before.needs_backup and bool(data.strip())
    return Saved(before, after, file.update(data, after.text.encode(), needs_backup))


def create_first_free(store: Store, names: Iterable[str], data: bytes) -> File:
    """Create a file under the first of the names that is free."""
    for file in map(store.file, names):
        try:
            file.create(data)
        except FileExists:
            continue
        return file
    raise FileExists
