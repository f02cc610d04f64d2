"""The one place that resolves a path, guards the file there, and writes it whole or not at all."""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count

from scorer.i18n import _
from scorer.parsing.load import read_file
from scorer.problems import FatalProblem, reason_of
from scorer.storage.detect import holds_game

_DESCRIPTOR = re.compile(rf"/(?:dev|proc/{os.getpid()})/fd/(\d+)")
_MOST_LINKS = 8

Chunks = Iterable[str | bytes]


class CannotSave(Exception):
    """A file was left as it is. The message names it, and says why."""


class Target:
    """Every guard looks at `path`, which is where a write would land, and never at `name`."""

    def __init__(self, name: str) -> None:
        self.name = name  # as typed
        self.path = os.path.realpath(name)
        self._descriptor = _descriptor(name)

    @property
    def is_stream(self) -> bool:
        """Such as a pipe or standard output, which is written to and never replaced."""
        other_kind = os.path.exists(self.path) and not os.path.isfile(self.path)
        return other_kind or self._descriptor is not None

    def refuse_a_game(self) -> None:
        if not self.is_stream and holds_game(self.path):
            raise CannotSave(_("{file} holds a game; choose another name", file=self.name))

    def read(self) -> bytes:
        """Nothing, if there is no such file yet."""
        if self.is_stream:
            raise CannotSave(
                _("{file} is not an ordinary file; choose another name", file=self.name)
            )
        try:
            return read_file(self.path) if os.path.exists(self.path) else b""
        except FatalProblem as refusal:
            raise CannotSave(f"{self.name}: {refusal}") from None

    def create(self, chunks: Chunks) -> None:
        if os.path.lexists(self.path) or os.path.lexists(self.name):
            message = _(
                "{file} exists already; choose another name, or add --force to replace it",
                file=self.name,
            )
            raise CannotSave(message)
        self.overwrite(chunks)

    def update(self, old: bytes, new: str | bytes, backup: bool = False) -> str | None:
        """Replace a file that still holds `old`, or nothing. Returns the name of its backup."""
        if self.read() not in (old, b""):
            raise CannotSave(
                _("{file} was changed meanwhile, and is left as it is", file=self.name)
            )
        kept = self._back_up(old) if backup else None
        self.overwrite([new])
        return kept

    def overwrite(self, chunks: Chunks) -> None:
        data = (
            c if isinstance(c, bytes) else c.encode("utf-8", "backslashreplace") for c in chunks
        )
        with self._writing():
            if self.is_stream:
                where = self.path if self._descriptor is None else os.dup(self._descriptor)
                with open(where, "ab") as stream:
                    stream.writelines(data)
                return
            # Hidden, so that no batch takes it for a game.
            temporary = os.path.join(
                os.path.dirname(self.path), f".scorer-{os.urandom(6).hex()}.tmp"
            )
            try:
                self._write_new(temporary, data)
                os.replace(temporary, self.path)
            finally:
                with suppress(OSError):
                    os.remove(temporary)

    def remove(self) -> None:
        with self._writing():
            os.remove(self.path)

    def _back_up(self, data: bytes) -> str:
        name = (
            self.name
            if os.path.realpath(self.name) == self.path and os.path.isfile(self.name)
            else self.path
        )
        names = (f"{name}.{number}.bak" if number > 1 else f"{name}.bak" for number in count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        with self._writing():
            self._write_new(backup, [data])
        return backup

    def _write_new(self, path: str, data: Iterable[bytes]) -> None:
        with open(path, "xb") as file:
            with suppress(FileNotFoundError):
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
            params = {"file": self.name, "reason": reason_of(error)}
            raise CannotSave(_("{file} cannot be written: {reason}", **params)) from None


def _descriptor(path: str) -> int | None:
    """The open stream that a path such as /dev/stdout stands for, whatever file is behind it."""
    for _link in range(_MOST_LINKS):
        folder, name = os.path.split(path.rstrip("/"))
        path = os.path.join(os.path.realpath(folder), name)
        if own := _DESCRIPTOR.fullmatch(path):
            return int(own[1])
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None
