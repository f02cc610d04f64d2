"""From the paths on the command line to the game files that they stand for."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress

from scorer.language import _
from scorer.model.report import STDIN
from scorer.problems import Refusal
from scorer.reading.decode import LARGEST_FILE
from scorer.reading.load import read_file, unreadable
from scorer.text import typed


class GameFiles:
    """Each file once, in order. A path that cannot be read has its turn too, to be reported."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths: list[str] = []
        self._seen: set[int | str] = set()
        self._refusals: dict[str, Refusal] = {}
        for path in paths:
            self._add(path, named=True)

    def __contains__(self, path: str) -> bool:
        return _identity(path)[0] in self._seen

    def load(self, path: str) -> bytes:
        if path in self._refusals:
            raise self._refusals[path]
        if path != "-":
            return read_file(path)
        try:
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        except OSError as error:
            raise unreadable(error) from None

    @staticmethod
    def name(path: str) -> str:
        return STDIN if path == "-" else typed(path)

    def _add(self, path: str, named: bool) -> bool:
        """Whether `path` leads to anything to report on."""
        identity, mode = _identity(path)
        if stat.S_ISDIR(mode) and path != "-":
            return self._add_folder(path, identity, named)
        if not named and not path.lower().endswith((".yaml", ".yml")):
            return False
        if identity not in self._seen:
            self._seen.add(identity)
            self.paths.append(path)
            if not named and mode and not stat.S_ISREG(mode):  # a pipe would wait for ever
                self._refusals[path] = Refusal(None, _("this is not an ordinary file"))
        return True

    def _add_folder(self, path: str, identity: int | str, named: bool) -> bool:
        if identity in self._seen:
            return True
        self._seen.add(identity)
        try:
            names = sorted(name for name in os.listdir(path) if not name.startswith("."))
        except OSError as error:
            self._refusals[path] = unreadable(error)
        else:
            folder = os.path.join(path, "")
            if sum(self._add(folder + name, named=False) for name in names):
                return True
            if not named:
                self._seen.remove(identity)
                return False
            self._refusals[path] = Refusal(None, _("this folder has no game file (.yaml or .yml)"))
        self.paths.append(path)
        return True


def _identity(path: str) -> tuple[int | str, int]:
    """What is the same by any path to a file, and the file's mode (0 if there is none)."""
    with suppress(OSError, ValueError):
        status = os.fstat(sys.stdin.fileno()) if path == "-" else os.stat(path)
        if status.st_ino:  # some network drives have none
            return status.st_ino << 64 | status.st_dev, status.st_mode
        return os.path.realpath(path), status.st_mode
    return os.path.abspath(path), 0
