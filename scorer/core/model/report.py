"""What came of one file: its problems and, if none is an error, its scored game."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from scorer.core.model.club import Club
from scorer.core.model.game import Game
from scorer.core.model.header import Header
from scorer.core.model.result import Json, Score, winners
from scorer.core.parsing.decode import to_text
from scorer.core.parsing.lines import split_lines
from scorer.core.problems import Location, Problem

STDIN = "<stdin>"


class ScoredGame(NamedTuple):
    """A score, with the game whose rules gave it."""

    game: Game
    header: Header
    score: Score

    @property
    def facts(self) -> dict[str, str | None]:
        return {key: fact.of(self.score) for key, fact in self.game.facts.items()}


class Report(NamedTuple):
    """All that the commands and the page need to know of one file."""

    file: str
    problems: tuple[Problem, ...]
    scored: ScoredGame | None = None
    source: str = ""  # the file's text, to show under a problem
    fixed: bytes | None = None  # the file with those fixes of its typos that are sure
    is_fixable: bool = False  # they leave no error
    correction_waits: bool = False  # the file holds a correction that is not accepted yet
    player_locations: Sequence[Location] = ()  # where the players are named
    is_club_file: bool = False  # it is a club's file, and no game
    club: Club | None = None  # if that has no error
    is_unfinished: bool = False  # it is still being entered, which is its one error
    notes: Sequence[str] = ()
    example: str = ""  # a whole game to show, if the file's layout was not understood

    @property
    def is_valid(self) -> bool:
        return bool(self.scored or self.club)

    def fixed_lines(self) -> list[str]:
        """Return the lines that the fixes change, as they would then read."""
        typed, fixed = set(split_lines(self.source)), split_lines(to_text(self.fixed or b""))
        return [line.strip() for line in fixed if line not in typed]

    def to_dict(self) -> Json:
        problems = [dict(vars(problem)) for problem in self.problems]
        if not self.scored:
            return {"file": self.file, "ok": False, "problems": problems}
        game, header, score = self.scored
        game_fields, player_fields = game.export(score)
        players = [
            {"name": player.name, "rank": player.rank, "total": player.total, **fields}
            for player, fields in zip(score.players, player_fields, strict=True)
        ]
        return {
            "file": self.file,
            "ok": True,
            "game": game.name,
            "title": header.title,
            "date": header.date and header.date.isoformat(),
            "players": sorted(players, key=itemgetter("rank")),
            "winners": winners(score.players),
            **game_fields,
            "problems": problems,
            **header.details_by_key,
        }


def scored_games(reports: Iterable[Report]) -> Iterator[tuple[str, ScoredGame]]:
    """Return each file that has a score, with its game."""
    return ((report.file, report.scored) for report in reports if report.scored)
