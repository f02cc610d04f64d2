"""The games of a store, in brief: to list them, and to go on with one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.core.model.club import Club
from scorer.core.model.game import Game
from scorer.core.model.header import Header, playing_order
from scorer.core.model.report import Report
from scorer.core.problems import problem_at
from scorer.editing.documents.reading import unfinished_draft
from scorer.pipeline import build_report
from scorer.storage.detect import is_foreign
from scorer.storage.store import CannotSave, File, NoSuchGame, Store


class GameSummary(NamedTuple):
    """A file's report, and what it holds even if that is unfinished."""

    name: str
    report: Report
    game: Game | None = None  # None for a file with errors, and for a club's
    header: Header = Header(None, None)
    players: tuple[str, ...] = ()
    is_foreign: bool = False  # see `is_foreign`

    @property
    def is_unfinished(self) -> bool:
        return bool(self.game and not self.report.scored)

    @property
    def is_faulty(self) -> bool:
        return not (self.game or self.report.club)


class Summaries:
    """A store's games in brief. A file is read again only once it has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[tuple[str, str], GameSummary] = {}  # by name and version

    @property
    def last_club(self) -> Club | None:
        """The club as it was last read, so that a game's screen need not read every file."""
        return club_among(list(self._known.values()))

    def require_distinct(self, players: Sequence[str]) -> None:
        """Raise InvalidInput if two of these names are one member of the club."""
        if club := club_among(self.newest_first()):
            club.require_distinct(players)

    def newest_first(self) -> list[GameSummary]:
        """Return the summary of each file, also of those with errors and of a club's."""
        known = {}
        for name in self._store.names():
            with suppress(NoSuchGame):
                file = self._store.file(name)
                if version := file.version():
                    known[name, version] = self._known.get((name, version)) or summarise(file)
        self._known = known
        return sorted(
            known.values(), key=lambda game: playing_order(game.header, game.name), reverse=True
        )


def club_among(games: Iterable[GameSummary]) -> Club | None:
    """Return what the first club's file among them holds."""
    return next((game.report.club for game in games if game.report.club), None)


def summarise(file: File) -> GameSummary:
    name = file.name
    try:
        data = file.read()
    except CannotSave as error:
        return GameSummary(name, Report(name, (problem_at("error", None, str(error)),)))
    return summary_of(name, data)


def summary_of(name: str, data: bytes) -> GameSummary:
    report = build_report(name, lambda: data)._replace(source="")
    if scored := report.scored:
        scored = scored._replace(score=scored.game.without_locations(scored.score))
        return summary_from(report._replace(scored=scored))
    if report.is_unfinished and (draft := unfinished_draft(data)):
        return GameSummary(name, report, draft.game, draft.header, draft.players)
    return GameSummary(name, report, is_foreign=is_foreign(data))


def summary_from(report: Report) -> GameSummary:
    """Return the summary of a report, with no look at an unfinished game."""
    if not (scored := report.scored):
        return GameSummary(report.file, report)
    players = tuple(player.name for player in scored.score.players)
    return GameSummary(report.file, report, scored.game, scored.header, players)


def club_members(store: Store) -> list[str]:
    """Return the members in a club's file. Only a file that may be one is read in full."""
    for name in sorted(store.names()):
        with suppress(NoSuchGame, CannotSave):
            data = store.file(name).read()
            if b"\nplayers:" not in data and (club := summarise(store.file(name)).report.club):
                return club.names
    return []
