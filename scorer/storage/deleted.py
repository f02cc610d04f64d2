"""The files that were deleted or replaced. They wait in a hidden folder, which nothing counts."""

import datetime
import re
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote

from scorer.storage.game_file import create_first_free
from scorer.storage.store import File, Store

_TIME = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d)[\d.]* \d+ (.+)", re.DOTALL)
_LONGEST_NAME = 200  # bytes, which leaves room for the time


class DeletedFile(NamedTuple):
    id: str  # its name in the hidden folder
    name: str  # that it had, with its folders
    time: str  # of its deletion, like `2026-06-16 21:30`


def delete(store: Store, file: File) -> None:
    """Move a file to the deleted ones, under its lock.

    A kill leaves it in both places, not in none.
    """
    _keep(store, file.name, file.read())
    file.remove()


def replace(store: Store, file: File, old: bytes, new: bytes) -> None:
    """Keep a file among the deleted ones and give it new contents, if it still holds `old`."""
    kept = _keep(store, file.name, old)
    try:
        file.update(old, new)
    except BaseException:
        kept.remove()
        raise


def deleted_files(store: Store) -> list[DeletedFile]:
    """Return the deleted files, latest first."""
    matches = filter(None, map(_NAME.fullmatch, sorted(store.deleted().names(), reverse=True)))
    return [DeletedFile(m[0], unquote(m[2]), m[1].replace(".", ":")) for m in matches]


def erase(store: Store, last_id: str) -> None:
    """Erase a deleted file for good, and all that were deleted before it."""
    for file in deleted_files(store):
        if file.id <= last_id:
            store.deleted().file(file.id).remove()


def _keep(store: Store, name: str, data: bytes) -> File:
    (hidden := store.deleted()).prepare()
    flat = name.replace("%", "%25").replace("/", "%2F")
    flat = flat.encode(errors="replace")[-_LONGEST_NAME:].decode(errors="ignore")
    time = datetime.datetime.now().strftime(_TIME)
    return create_first_free(hidden, (f"{time} {n} {flat}" for n in count(1)), data)
