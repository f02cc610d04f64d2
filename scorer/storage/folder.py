"""The games of a folder, at a glance: for going on with one, and for naming the next."""

import datetime
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from scorer.drafts import unfinished_draft
from scorer.model.header import Header
from scorer.model.report import Report
from scorer.parsing.load import read_file
from scorer.pipeline import build_report
from scorer.problems import FatalProblem
from scorer.storage.detect import has_game_name


class GameSummary(NamedTuple):
    path: str
    changed: float
    report: Report
    game: str | None = None  # None for a file with errors
    header: Header = Header(None, None)
    players: tuple[str, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        return bool(self.game and not self.report.scored)


def summarise(path: str) -> GameSummary:
    load = cache(partial(read_file, path))
    report, changed = build_report(path, load)._replace(source=""), 0.0
    with suppress(OSError):
        changed = os.path.getmtime(path)
    if scored := report.scored:
        players = tuple(player.name for player in scored.score.players)
        return GameSummary(path, changed, report, scored.game.name, scored.header, players)
    with suppress(FatalProblem):
        if draft := unfinished_draft(load()):
            return GameSummary(path, changed, report, draft.game.name, draft.header, draft.players)
    return GameSummary(path, changed, report)


def games_in(folder: str) -> list[GameSummary]:
    """Those right in it, newest first."""
    try:
        names = filter(has_game_name, os.listdir(folder))
    except OSError:
        return []
    paths = (os.path.normpath(os.path.join(folder, name)) for name in names)
    return newest_first(map(summarise, filter(os.path.isfile, paths)))


def members_near(folder: str) -> list[str]:
    """Those of a club's file in the folder. Only a file that may be one is read in full."""
    with suppress(OSError, FatalProblem):
        for name in sorted(filter(has_game_name, os.listdir(folder))):
            path = os.path.join(folder, name)
            if (
                os.path.isfile(path)
                and b"\nplayers:" not in read_file(path)
                and (club := summarise(path).report.club)
            ):
                return club.names
    return []


def newest_first(games: Iterable[GameSummary]) -> list[GameSummary]:
    return sorted(
        games, key=lambda one: (one.header.date or datetime.date.min, one.changed), reverse=True
    )


def free_name(folder: str, date: datetime.date) -> str:
    names = (f"{date}-{number}.yaml" if number > 1 else f"{date}.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(os.path.join(folder, name)))
