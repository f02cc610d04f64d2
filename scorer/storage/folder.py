"""A folder as a store. No name leads out of it, or to a hidden file."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path, PurePosixPath

from scorer.core.i18n import _
from scorer.storage.detect import has_game_name
from scorer.storage.saving import Target, make_folder
from scorer.storage.store import DELETED, CannotSave, NoSuchGame


class FolderStore:
    """The `Store` of `serve`."""

    def __init__(self, folder: str, with_subfolders: bool = True) -> None:
        self._folder = Path(folder).resolve()
        self._with_subfolders = with_subfolders
        self._folders = [""]  # as last found; a new one changes its parent

    def names(self) -> Iterator[str]:
        folders = [""]
        for start in folders:  # which grows
            with suppress(OSError), os.scandir(self._folder / start) as entries:
                for entry in entries:
                    if not entry.is_dir(follow_symlinks=False):
                        if has_game_name(entry.name):
                            yield start + entry.name
                    elif self._with_subfolders and not entry.name.startswith("."):
                        folders.append(f"{start}{entry.name}/")
        self._folders = folders

    def file(self, name: str) -> Target:
        """Return a file of the folder. A symbolic link is judged by where it leads."""
        with suppress(OSError, ValueError, RuntimeError):
            target = Target(os.path.join(self._folder, name), shown_as=name)
            path = Path(target.path)
            parts = path.relative_to(self._folder).parts + PurePosixPath(name).parts
            is_hidden = any(part.startswith((".", "/")) for part in parts)
            if not is_hidden and has_game_name(path.name) and not target.is_stream:
                return target
        raise NoSuchGame

    def version(self) -> str:
        versions = (Target(str(self._folder / folder)).version() for folder in self._folders)
        return f"{hash(tuple(versions)):x}"

    def lock(self) -> AbstractContextManager[object]:
        return Target(str(self._folder)).lock()

    def prepare(self) -> None:
        make_folder(str(self._folder))

    def deleted(self) -> "FolderStore":
        if (folder := self._folder / DELETED).is_symlink():  # which could lead anywhere
            raise CannotSave(_("{file} is not an ordinary file; choose another name", file=DELETED))
        return FolderStore(str(folder), with_subfolders=False)

    def backups(self) -> list[tuple[str, bytes]]:
        return []  # they lie beside the games
