"""A store in memory, for whoever keeps its files elsewhere and writes the changes there."""

import secrets
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from scorer.storage.detect import has_game_name, is_backup, is_foreign
from scorer.storage.naming import backup_suffixes
from scorer.storage.store import DELETED, FileExists, NoSuchGame


class StoredFile(NamedTuple):
    """One file. Each write gives it a new version."""

    data: bytes
    version: str


class MemoryStore:
    """A `Store` in memory. One thread uses it, so nothing changes between a read and a write."""

    def __init__(self, folder: str = "") -> None:
        self.files: dict[str, StoredFile] = {}
        self.changed: set[str] = set()  # names, until the owner clears them
        self._folder = folder  # the start of the names of its own files

    def names(self) -> list[str]:
        own = (name[len(self._folder) :] for name in self.files if name.startswith(self._folder))
        return list(filter(has_game_name, own))

    def file(self, name: str) -> "MemoryFile":
        if not has_game_name(name):
            raise NoSuchGame
        return MemoryFile(self, self._folder + name)

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def prepare(self) -> None:
        pass

    def deleted(self) -> "MemoryStore":
        hidden = MemoryStore(f"{DELETED}/")
        hidden.files, hidden.changed = self.files, self.changed
        return hidden

    def version(self) -> str:
        return f"{hash(frozenset(kept.version for kept in self.files.values())):x}"

    def backups(self) -> list[tuple[str, bytes]]:
        foreign = {name for name in self.names() if is_foreign(self.files[name].data)}
        return [(n, kept.data) for n, kept in self.files.items() if is_backup(n) or n in foreign]

    def put(self, name: str, data: bytes | None) -> None:
        """Write a file or, for None, remove it."""
        if data is None:
            del self.files[name]
        else:
            self.files[name] = StoredFile(data, secrets.token_hex(8))
        self.changed.add(name)


class MemoryFile:
    def __init__(self, store: MemoryStore, name: str) -> None:
        self._store, self.name = store, name

    def version(self) -> str | None:
        return kept.version if (kept := self._store.files.get(self.name)) else None

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def read(self) -> bytes:
        return kept.data if (kept := self._store.files.get(self.name)) else b""

    def create(self, data: bytes) -> None:
        if self.name in self._store.files:
            raise FileExists
        self._store.put(self.name, data)

    def update(self, old: bytes, new: bytes, backup: bool = False) -> str | None:
        self._store.put(self.name, new)
        if not backup:
            return None
        names = (self.name + suffix for suffix in backup_suffixes())
        free = next(name for name in names if name not in self._store.files)
        self._store.put(free, old)
        return free

    def remove(self) -> None:
        self._store.put(self.name, None)
