"""The one place that resolves a path, guards the file there, and writes it whole or not at all."""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from scorer.core.i18n import _
from scorer.core.parsing.load import read_file
from scorer.core.problems import FatalProblem
from scorer.storage.detect import holds_game, is_someones_spreadsheet
from scorer.storage.locking import writers_lock
from scorer.storage.naming import backup_suffixes
from scorer.storage.store import CannotSave, CannotWrite, ChangedMeanwhile, FileExists

_DESCRIPTOR = re.compile(rf"/(?:dev|proc/{os.getpid()})/fd/(\d+)")
_MOST_LINKS = 8
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds

Chunks = Iterable[str | bytes]


class Target:
    """A file to write.

    Every guard looks at `path`, where a write would land, and never at `name`.
    """

    def __init__(self, name: str, shown_as: str | None = None) -> None:
        self._typed = name
        self.name = shown_as or name  # in messages
        self.path = os.path.realpath(name)
        self._descriptor = _descriptor(name)

    @property
    def is_stream(self) -> bool:
        """Whether it is a pipe or the like, which is written to and never replaced."""
        other_kind = os.path.exists(self.path) and not os.path.isfile(self.path)
        return other_kind or self._descriptor is not None

    def refuse_what_is_kept(self) -> None:
        """Raise CannotSave if writing here would replace someone's game or spreadsheet."""
        if not self.is_stream and holds_game(self.path):
            raise CannotSave(_("{file} holds a game; choose another name", file=self.name))
        if not self.is_stream and is_someones_spreadsheet(self.path):
            raise CannotSave(
                _(
                    "{file} is a spreadsheet that scorer did not write; choose another name",
                    file=self.name,
                )
            )

    def version(self) -> str | None:
        """Return a text that changes with the file, but not with its name.

        None if it is not there.
        """
        with suppress(OSError):
            status = os.stat(self.path)
            return f"{status.st_ino}-{status.st_size}-{status.st_mtime_ns}"
        return None

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Hold the lock that keeps other scorers from writing a game."""
        with ExitStack() as stack:
            try:
                stack.enter_context(writers_lock())
            except OSError as error:
                raise CannotWrite(self.name, error) from None
            yield

    def read(self) -> bytes:
        """Return the file's bytes, or none if it is not there yet."""
        if self.is_stream:
            raise CannotSave(
                _("{file} is not an ordinary file; choose another name", file=self.name)
            )
        try:
            return read_file(self.path) if os.path.exists(self.path) else b""
        except FatalProblem as refusal:
            raise CannotSave(f"{self.name}: {refusal}") from None

    def create(self, data: bytes) -> None:
        """Write a new file. Raises FileExists, and never replaces one."""
        with self.lock():
            if os.path.lexists(self.path) or os.path.lexists(self._typed):
                message = _(
                    "{file} exists already; choose another name, or add --force to replace it",
                    file=self.name,
                )
                raise FileExists(message)
            self.overwrite([data])

    def update(self, old: bytes, new: bytes, backup: bool = False) -> str | None:
        """Replace a file that still holds `old`, or nothing. Returns the name of its backup."""
        with self.lock():
            if self.read() not in (old, b""):  # an editor takes no lock
                raise ChangedMeanwhile(self.name)
            kept = self._back_up(old) if backup else None
            self.overwrite([new])
        return kept

    def overwrite(self, chunks: Chunks) -> None:
        """Write the file whole or not at all, unless it is a stream."""
        data = (
            c if isinstance(c, bytes) else c.encode("utf-8", "backslashreplace") for c in chunks
        )
        with self._writing():
            if self.is_stream:
                where = self.path if self._descriptor is None else os.dup(self._descriptor)
                with open(where, "ab") as stream:
                    stream.writelines(data)
                return
            folder = os.path.dirname(self.path)  # a hidden file there is read by no batch
            temporary = os.path.join(folder, f".scorer-{os.urandom(6).hex()}.tmp")
            try:
                self._write_new(temporary, data)
                _with_retries(lambda: os.replace(temporary, self.path))
                _sync_folder(folder)
            finally:
                with suppress(OSError):
                    os.remove(temporary)

    def remove(self) -> None:
        """Delete the file."""
        with self._writing():
            _with_retries(lambda: os.remove(self.path))

    def _back_up(self, data: bytes) -> str:
        beside = self._typed if os.path.isfile(self._typed) else self.path
        suffix = next(end for end in backup_suffixes() if not os.path.lexists(beside + end))
        with self._writing():
            self._write_new(beside + suffix, [data])
        return (self.name if beside == self._typed else beside) + suffix

    def _write_new(self, path: str, data: Iterable[bytes]) -> None:
        with open(path, "xb") as file:
            with suppress(OSError):  # there may be no such file, or no modes on this disk
                shutil.copymode(self.path, path)
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            # Renaming another file over a read-only one would get round its protection.
            if os.path.isfile(self.path) and not os.access(self.path, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            yield
        except OSError as error:
            raise CannotWrite(self.name, error) from None


def create_all(folder: str, files: Iterable[tuple[str, bytes]]) -> None:
    """Create files by name, and replace none. Raises CannotSave, and then none is written.

    A kill leaves some of them, each whole.
    """
    with ExitStack() as undo:
        for name, data in files:
            make_folder(folder)
            file = Target(os.path.join(folder, name))
            try:
                file.create(data)
            except FileExists:
                raise CannotWrite(
                    file.name, OSError(errno.EEXIST, os.strerror(errno.EEXIST))
                ) from None
            undo.callback(file.remove)
        undo.pop_all()


def make_folder(folder: str) -> None:
    """Make a folder, unless it is there. Raises CannotSave."""
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise CannotWrite(folder, error) from None


def _sync_folder(folder: str) -> None:
    """Make a new name outlast a power cut. Windows and some disks cannot."""
    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        os.fsync(descriptor)


def _with_retries(action: Callable[[], None]) -> None:
    """Try a few times, as a virus scanner or a sync tool may hold a file for a moment."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _descriptor(path: str) -> int | None:
    """Return the open stream that a path such as /dev/stdout stands for."""
    for _link in range(_MOST_LINKS):
        folder, name = os.path.split(path.rstrip("/"))
        path = os.path.join(os.path.realpath(folder), name)
        if stream := _DESCRIPTOR.fullmatch(path):
            return int(stream[1])
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None
