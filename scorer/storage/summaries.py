"""The games of a store, in brief: to list them, to go on with one, and to name the next."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from scorer.documents.reading import unfinished_draft
from scorer.editing.parts import header_of
from scorer.i18n import _, language
from scorer.model.header import Header
from scorer.model.report import Report
from scorer.pipeline import build_report
from scorer.problems import problem_at
from scorer.storage.detect import is_game
from scorer.storage.store import CannotSave, File, NoSuchGame, Store


class GameSummary(NamedTuple):
    """A file's report, and what it holds even if that is unfinished."""

    name: str
    changed: int  # when, so that a day's games keep their order
    report: Report
    game: str | None = None  # None for a file with errors, and for a club's
    header: Header = Header(None, None)
    players: tuple[str, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        return bool(self.game and not self.report.scored)


class Summaries:
    """A file is read again only once it has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[str, dict[str, GameSummary]]] = {}  # a version, by language

    def newest_first(self) -> list[GameSummary]:
        known, summaries = {}, []
        for name in self._store.names():
            with suppress(NoSuchGame):
                file = self._store.file(name)
                if version := file.version():
                    earlier, worded = self._known.get(name, ("", {}))
                    known[name] = version, (worded := worded if earlier == version else {})
                    summary = worded.get("") or worded.get(language()) or summarise(file)
                    # Only a file's problems depend on the language.
                    worded[language() if summary.report.problems else ""] = summary
                    summaries.append(summary)
        self._known = known
        return sorted(
            summaries,
            key=lambda summary: (summary.header.date or datetime.date.min, summary.changed),
            reverse=True,
        )


def summarise(file: File) -> GameSummary:
    name, changed = file.name, file.modified()
    try:
        data = file.read()
    except CannotSave as error:
        return GameSummary(name, changed, Report(name, (problem_at("error", None, str(error)),)))
    report = build_report(name, lambda: data)._replace(source="")
    if scored := report.scored:
        players = tuple(player.name for player in scored.score.players)
        return GameSummary(name, changed, report, scored.game.name, scored.header, players)
    if draft := unfinished_draft(data):
        return GameSummary(name, changed, report, draft.game.name, header_of(draft), draft.players)
    if not is_game(data):  # its problems would quote it
        report = Report(name, (problem_at("error", None, _("this is not a game file")),))
    return GameSummary(name, changed, report)


def club_members(store: Store) -> list[str]:
    """Those of a club's file. Only a file that may be one is read in full."""
    for name in sorted(store.names()):
        with suppress(NoSuchGame, CannotSave):
            data = store.file(name).read()
            if b"\nplayers:" not in data and (club := build_report(name, lambda: data).club):  # noqa: B023
                return club.names
    return []


def dated_names(date: datetime.date) -> Iterator[str]:
    """The names for a day's games, in turn and without end."""
    return (f"{date}-{number}.yaml" if number > 1 else f"{date}.yaml" for number in count(1))
