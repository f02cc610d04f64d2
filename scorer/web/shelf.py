"""The served folder. Every file that the page reads or writes is reached through here."""

import datetime
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from scorer.drafts import CannotReopen, Saved, reopen
from scorer.i18n import _, language
from scorer.model.report import Report
from scorer.pipeline import build_report
from scorer.problems import InvalidInput, Problem, problem_at
from scorer.storage.detect import has_game_name, holds_game
from scorer.storage.folder import GameSummary, free_name, newest_first, summarise
from scorer.storage.game_file import GameFile
from scorer.storage.saving import Target


class NoSuchGame(InvalidInput):
    def __init__(self) -> None:
        super().__init__(_("there is no such game in this folder"))


class Opened(NamedTuple):
    report: Report
    saved: Saved | None  # None if it cannot be changed here
    faults: Sequence[Problem] = ()


class Shelf:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder).resolve()
        self.saves = 0
        self._glances: dict[tuple[str, str, str], GameSummary] = {}  # by name, version and language

    def open(self, name: str, to_edit: bool = False) -> Opened:
        """Editing needs no report, and a tap is answered the sooner without."""
        data = self._target(name).read()
        try:
            saved = reopen(data)
        except CannotReopen as error:
            return Opened(build_report(name, lambda: data), None, error.problems)
        return Opened(
            build_report(name, lambda: data)
            if saved.accepted and not to_edit
            else Report(name, ()),
            saved,
        )

    def file(self, name: str) -> GameFile:
        """As it is on the disk now, whoever wrote it last."""
        try:
            return GameFile(self._target(name))
        except CannotReopen as error:
            raise InvalidInput(error.problems[0].message) from None

    def add(self, saved: Saved, today: datetime.date) -> str:
        name = free_name(str(self.folder), today)
        Target(str(self.folder / name)).create([saved.text()])
        return name

    def discard(self, name: str) -> None:
        if (file := self.file(name)).saved.accepted:
            raise InvalidInput(_("a game that has a result is never deleted"))
        file.target.remove()

    def version(self, name: str) -> str:
        """Changes when this game does or, with no name, when the folder does."""
        with suppress(NoSuchGame, OSError):
            return _version(self._path(name)) if name else f"{_version(self.folder)}-{self.saves}"
        return "gone"

    def games(self) -> list[GameSummary]:
        """Newest first. A file is read again only once it has changed."""
        versions = {name: self.version(name) for name in self._names()}
        known = {key: one for key, one in self._glances.items() if versions.get(key[0]) == key[1]}
        glances = []
        for name, version in versions.items():
            with suppress(NoSuchGame):
                # Only a file's problems depend on the language.
                found = known.get((name, version, "")) or known.get((name, version, language()))
                glances.append(found := found or self._glance(name))
                known[name, version, language() if found.report.problems else ""] = found
        self._glances = known
        return newest_first(glances)

    def _glance(self, name: str) -> GameSummary:
        found = summarise(path := str(self._path(name)))
        report = found.report._replace(file=name)
        if not found.game and not holds_game(path):  # its problems would quote it
            report = Report(name, (problem_at("error", None, _("this is not a game file")),))
        return found._replace(path=name, report=report)

    def _names(self) -> Iterator[str]:
        waiting = [""]
        while waiting:
            with suppress(OSError), os.scandir(self.folder / (start := waiting.pop())) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                        waiting.append(f"{start}{entry.name}/")
                    elif has_game_name(entry.name):
                        yield start + entry.name

    def _target(self, name: str) -> Target:
        if not holds_game(path := str(self._path(name))):
            raise NoSuchGame
        target = Target(path)
        target.name = name  # messages tell nothing of what is above the folder
        return target

    def _path(self, name: str) -> Path:
        """Links are followed first, and then where they lead is judged."""
        with suppress(OSError, ValueError, RuntimeError):
            path = (self.folder / name).resolve()
            parts = path.relative_to(self.folder).parts + PurePosixPath(name).parts
            hidden = any(part.startswith((".", "/")) for part in parts)
            if not hidden and has_game_name(path.name) and path.is_file():
                return path
        raise NoSuchGame


def _version(path: Path) -> str:
    status = path.stat()
    return f"{status.st_ino}-{status.st_size}-{status.st_mtime_ns}"
