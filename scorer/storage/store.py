"""What the page needs of wherever the games are kept."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput, reason_of

DELETED = ".deleted"  # the name of that hidden store


class CannotSave(Exception):
    """A file was left as it is. The message names it, and says why."""


class CannotWrite(CannotSave):
    """The system has refused to write a file."""

    def __init__(self, name: str, error: OSError) -> None:
        super().__init__(
            _("{file} cannot be written: {reason}", file=name, reason=reason_of(error))
        )


class ChangedMeanwhile(CannotSave):
    """The file no longer holds what was read from it."""

    def __init__(self, name: str) -> None:
        super().__init__(_("{file} was changed meanwhile, and is left as it is", file=name))


class FileExists(CannotSave):
    """A file that was to be new is there already."""


class NoSuchGame(InvalidInput):
    """A file is not there, or may not be shown. The two cases look alike on purpose."""

    def __init__(self) -> None:
        super().__init__(_("there is no such game in this folder"))


class File(Protocol):
    """One file, which need not exist yet. Its methods raise CannotSave."""

    name: str

    def version(self) -> str | None:
        """Return a text that changes with the file, but not with its name.

        None if it is not there.
        """

    def lock(self) -> AbstractContextManager[object]:
        """Return the lock that keeps other scorers from writing the file."""

    def read(self) -> bytes:
        """Return the file's bytes, or none if it is not there."""

    def create(self, data: bytes) -> None:
        """Write a new file. Raises FileExists, and never replaces one."""

    def update(self, old: bytes, new: bytes, backup: bool = False) -> str | None:
        """Replace a file that still holds `old`. Returns the name of its backup."""

    def remove(self) -> None:
        """Delete the file."""


class Store(Protocol):
    """Files by name. A name has `/` between its folders."""

    def names(self) -> Iterable[str]:
        """Return the names of all the files that may be games."""

    def file(self, name: str) -> File:
        """Return a file by its name. Raises NoSuchGame for a name that no game here may have."""

    def version(self) -> str:
        """Return a text that changes when a file comes or goes."""

    def lock(self) -> AbstractContextManager[object]:
        """Return the lock that keeps other scorers from writing to the store."""

    def prepare(self) -> None:
        """Make it ready for a first file."""

    def deleted(self) -> "Store":
        """Return a hidden store beside this one, for the files that were deleted or replaced."""

    def backups(self) -> Iterable[tuple[str, bytes]]:
        """Return the names and bytes of the backups that only an export can reach."""
