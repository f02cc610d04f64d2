"""Write a file whole, or not at all."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress


class CannotSave(Exception):
    """A file was left as it is. The message names it, and says why."""


def save(path: str, chunks: Iterable[str]) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe must stay one
            _write(path, "w", chunks)
        else:
            _replace(os.path.realpath(path), chunks)
    except OSError as error:
        raise CannotSave(
            f"{path} cannot be written: {(error.strerror or str(error)).lower()}"
        ) from None


def _replace(path: str, chunks: Iterable[str]) -> None:
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError("it is read-only")
    # Hidden, so that no batch takes it for a game.
    temporary = os.path.join(os.path.dirname(path), f".scorer-{os.urandom(6).hex()}.tmp")
    try:
        _write(temporary, "x", chunks)
        with suppress(FileNotFoundError):
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _write(path: str, mode: str, chunks: Iterable[str]) -> None:
    with open(path, mode, encoding="utf-8", errors="backslashreplace") as file:
        file.writelines(chunks)
        file.flush()
        if mode == "x":
            os.fsync(file.fileno())
