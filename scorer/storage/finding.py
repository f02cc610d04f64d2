"""From the paths on the command line to the game files that they stand for."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from scorer.core.i18n import _
from scorer.core.model.report import STDIN
from scorer.core.parsing import links
from scorer.core.parsing.decode import LARGEST_FILE
from scorer.core.parsing.load import read_file, unreadable
from scorer.core.problems import FatalProblem, InvalidInput
from scorer.core.text import typed
from scorer.storage.detect import has_game_name, holds_game, is_backup

Identity = int | str  # the same by any path to a file


class GameFiles:
    """Each file once, in order. A path that cannot be read has its turn too, to be reported."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths: list[str] = []
        self._seen: set[Identity] = set()
        self._refusals: dict[str, Callable[[], FatalProblem]] = {}  # worded when they are raised
        self._skipped: dict[Identity, str] = {}
        for path in (match for given in paths for match in _expanded(given)):
            identity, mode = _identify(path)
            if path == "-" or not stat.S_ISDIR(mode):
                self._add(path, identity)
            elif identity not in self._seen and not self._scan(path):
                self._refusals[path] = lambda: FatalProblem(
                    None, _("this folder has no game file (.yaml or .yml)")
                )
                self.paths.append(path)

    def __contains__(self, path: str) -> bool:
        return _identify(path)[0] in self._seen

    def skipped_games(self) -> Iterator[str]:
        """Return the files that look like games, but were passed over for their names."""
        skipped = (path for identity, path in self._skipped.items() if identity not in self._seen)
        return filter(holds_game, skipped)

    def load(self, path: str) -> bytes:
        if path in self._refusals:
            raise self._refusals[path]()
        if is_address(path):
            return _linked_file(path)
        if path != "-":
            return read_file(path)
        try:
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        except OSError as error:
            raise unreadable(error) from None

    @staticmethod
    def name(path: str) -> str:
        if is_address(path):  # which is long, and may hold a secret
            from zlib import crc32

            return f"<link {crc32(os.fsencode(path)):08x}>"
        return STDIN if path == "-" else typed(path)

    def _add(self, path: str, identity: Identity) -> None:
        if identity not in self._seen:
            self._seen.add(identity)
            self.paths.append(path)

    def _scan(self, top: str) -> bool:
        """Whether there is anything to report on. Folders may nest deeper than calls can."""
        waiting, folders, has_games = [top], set(), False
        while waiting:
            path = waiting.pop()
            (identity, mode), name = _identify(path), os.path.basename(path)
            if not mode and not has_game_name(name):
                mode = stat.S_IFDIR  # it may be one, and opening it tells what is wrong
            if stat.S_ISDIR(mode):
                if identity not in folders:
                    folders.add(identity)
                    waiting += self._inside(path)
            elif has_game_name(name):
                if mode and not stat.S_ISREG(mode):  # a pipe would wait for ever
                    self._refusals[path] = lambda: FatalProblem(
                        None, _("this is not an ordinary file")
                    )
                self._add(path, identity)
                has_games = True
            elif stat.S_ISREG(mode) and not is_backup(name):
                self._skipped.setdefault(identity, path)
            has_games |= path in self._refusals
        return has_games

    def _inside(self, folder: str) -> list[str]:
        """Return the paths in a folder, last first."""
        try:
            names = sorted(os.listdir(folder), reverse=True)
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.ELOOP):  # as from a dead link
                self._refusals[folder] = partial(unreadable, error)
                self._add(folder, _identify(folder)[0])
            return []
        start = os.path.join(folder, "")
        return [start + name for name in names if not name.startswith(".")]


def is_address(path: str) -> bool:
    """Whether a game's link, or another address of the web, stands in place of a path."""
    return ("#" in path or "://" in path) and links.has_address(path) and not os.path.lexists(path)


def _linked_file(text: str) -> bytes:
    """Return the file in a link. It holds the whole game, so nothing is fetched."""
    try:
        packed, *others = links.packed_in(text)
        if others:
            raise InvalidInput(_("this has several links; give each as an argument of its own"))
        return links.unpack(packed)
    except InvalidInput as error:
        raise FatalProblem(None, str(error)) from None


def _expanded(path: str) -> list[str]:
    """Expand a path's wildcards, which Windows' shells leave to us. A bracket is part of a name."""
    if path == "-" or os.path.lexists(path) or is_address(path):
        return [path]
    from glob import glob

    with suppress(ValueError):
        pattern = os.path.expandvars(os.path.expanduser(path)).replace("[", "[[]")
        return sorted(glob(pattern, recursive=True)) or [path]
    return [path]


def _identify(path: str) -> tuple[Identity, int]:
    """Return a file's identity and its mode, which is 0 if there is no such file."""
    with suppress(OSError, ValueError):
        status = os.fstat(sys.stdin.fileno()) if path == "-" else os.stat(path)
        if status.st_ino:  # some network drives have none
            return status.st_ino << 64 | status.st_dev, status.st_mode
        return os.path.realpath(path), status.st_mode
    return os.path.abspath(path), 0
