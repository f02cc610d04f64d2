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
from scorer.pipeline import examine
from scorer.problems import Refusal
from scorer.storage.detect import has_game_name


class Glance(NamedTuple):
    path: str
    changed: float
    report: Report
    game: str | None = None  # None for a file with errors
    header: Header = Header(None, None)
    players: tuple[str, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        return bool(self.game and not self.report.scored)


def glance(path: str) -> Glance:
    load = cache(partial(read_file, path))
    report, changed = examine(path, load)._replace(source=""), 0.0
    with suppress(OSError):
        changed = os.path.getmtime(path)
    if scored := report.scored:
        players = tuple(player.name for player in scored.score.players)
        return Glance(path, changed, report, scored.game.name, scored.header, players)
    with suppress(Refusal):
        if draft := unfinished_draft(load()):
            return Glance(path, changed, report, draft.game.name, draft.header, draft.players)
    return Glance(path, changed, report)


def games_in(folder: str) -> list[Glance]:
    """Those right in it, newest first."""
    try:
        names = filter(has_game_name, os.listdir(folder))
    except OSError:
        return []
    paths = (os.path.normpath(os.path.join(folder, name)) for name in names)
    return newest_first(map(glance, filter(os.path.isfile, paths)))


def members_near(folder: str) -> list[str]:
    """Those of a club's file in the folder. Only a file that may be one is read in full."""
    with suppress(OSError, Refusal):
        for name in sorted(filter(has_game_name, os.listdir(folder))):
            path = os.path.join(folder, name)
            if (
                os.path.isfile(path)
                and b"\nplayers:" not in read_file(path)
                and (club := glance(path).report.club)
            ):
                return club.names
    return []


def newest_first(games: Iterable[Glance]) -> list[Glance]:
    return sorted(
        games, key=lambda one: (one.header.date or datetime.date.min, one.changed), reverse=True
    )


def free_name(folder: str, date: datetime.date) -> str:
    names = (f"{date}-{number}.yaml" if number > 1 else f"{date}.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(os.path.join(folder, name)))
