"""The functions and records that other programs may rely on."""

import datetime
import os
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from scorer.core.i18n import _
from scorer.core.model.report import Report
from scorer.core.model.result import Json, PlayerResult, in_rank_order, winners
from scorer.core.parsing.load import read_file
from scorer.core.problems import InvalidGame, Problem, problem_at
from scorer.games.helsinki import rules as helsinki
from scorer.games.helsinki.details import HelsinkiDetails, helsinki_details
from scorer.games.lungarno import rules as lungarno
from scorer.games.lungarno.details import LungarnoDetails, lungarno_details
from scorer.pipeline import build_report, report_on_data


@dataclass(frozen=True)
class Result:
    """A scored game. `players` is in rank order, and `winners` in the file's.

    `lungarno` and `helsinki` are None for the other game, and where only the totals are known.
    """

    file: str
    game: str
    title: str | None
    date: datetime.date | None
    players: tuple[PlayerResult, ...]
    winners: tuple[str, ...]
    problems: tuple[Problem, ...]
    _element: Json = field(repr=False, hash=False)
    lungarno: LungarnoDetails | None = field(default=None, repr=False, hash=False)
    helsinki: HelsinkiDetails | None = field(default=None, repr=False, hash=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the game's element of `scorer score --format json`, with every detail."""
        return deepcopy(self._element)


def score_file(path: str | bytes | os.PathLike[str] | os.PathLike[bytes]) -> Result:
    """Score a game file. Raises `InvalidGame` if it has an error, or cannot be read."""
    file = os.fsdecode(path)
    return _result(build_report(file, lambda: read_file(file)))


def score_text(text: str | bytes) -> Result:
    """Score a game file's text or bytes. Raises `InvalidGame` if it has an error."""
    if not isinstance(text, str | bytes | bytearray | memoryview):
        raise TypeError("score_text takes text or bytes; for a mapping, call score_data")
    data = text.encode("utf-8-sig", "surrogatepass") if isinstance(text, str) else bytes(text)
    return _result(build_report("<text>", lambda: data))


def score_data(mapping: Mapping[str, object]) -> Result:
    """Score a game with a file's keys, built from mappings, lists, texts, numbers and dates.

    Raises `InvalidGame` if it has an error. A problem has no line, so its message names the path.
    """
    if not isinstance(mapping, Mapping):
        raise TypeError("score_data takes a mapping; for text or bytes, call score_text")
    return _result(report_on_data("<data>", mapping))


def _result(report: Report) -> Result:
    if report.club:
        message = _("this is a club's file, and holds no game")
        raise InvalidGame(report.file, (problem_at("error", report.club.location, message),))
    if not report.scored:
        raise InvalidGame(report.file, report.problems)
    game, header, score = report.scored
    return Result(
        file=report.file,
        game=game.name,
        title=header.title,
        date=header.date,
        players=tuple(in_rank_order(score.players)),
        winners=tuple(winners(score.players)),
        problems=report.problems,
        _element=report.to_dict(),
        lungarno=lungarno_details(score) if isinstance(score, lungarno.Score) else None,
        helsinki=helsinki_details(score) if isinstance(score, helsinki.Score) else None,
    )
