"""Write a file whole, or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from scorer.language import _


class CannotSave(Exception):
    """A file was left as it is. The message names it, and says why."""


def save(path: str, chunks: Iterable[str]) -> None:
    data = (chunk.encode("utf-8", "backslashreplace") for chunk in chunks)
    with _explained(path):
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe must stay one
            with open(path, "wb") as stream:
                stream.writelines(data)
        else:
            _replace(os.path.realpath(path), data)


def rewrite(path: str, old: bytes, new: bytes) -> str:
    """Replace a file that still holds `old`, which is kept as a backup. Returns its name."""
    with _explained(path):
        if not os.path.isfile(path) or Path(path).read_bytes() != old:
            raise CannotSave(_("{file} was changed meanwhile, and is left as it is", file=path))
        _refuse_read_only(path)
        names = (f"{path}.{number}.bak" if number > 1 else f"{path}.bak" for number in count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        _create(backup, [old], like=path)
        _replace(os.path.realpath(path), [new])
    return backup


@contextmanager
def _explained(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        places = {"file": path, "reason": (error.strerror or str(error)).lower()}
        raise CannotSave(_("{file} cannot be written: {reason}", **places)) from None


def _refuse_read_only(path: str) -> None:
    """Renaming another file over it would get round its protection."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _replace(path: str, data: Iterable[bytes]) -> None:
    _refuse_read_only(path)
    # Hidden, so that no batch takes it for a game.
    temporary = os.path.join(os.path.dirname(path), f".scorer-{os.urandom(6).hex()}.tmp")
    try:
        _create(temporary, data, like=path)
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _create(path: str, data: Iterable[bytes], like: str) -> None:
    with open(path, "xb") as file:
        with suppress(FileNotFoundError):
            shutil.copymode(like, path)
        file.writelines(data)
        file.flush()
        os.fsync(file.fileno())
