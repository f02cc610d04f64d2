"""Each player's games, wins and totals, gathered from many files."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from scorer.club.people import People
from scorer.games import GAMES
from scorer.language import _
from scorer.model.report import ScoredGame
from scorer.model.result import PlayerResult
from scorer.model.sheet import Block, Heading, Sentence, Table
from scorer.text import fold, quoted


class Row(NamedTuple):
    game: str
    player: str
    games: int
    wins: int
    mean: float
    best: int


@dataclass
class _Record:
    totals: list[int] = field(default_factory=list)
    wins: int = 0

    @property
    def mean(self) -> Decimal:
        return Decimal(sum(self.totals)) / len(self.totals)


class Standings:
    def __init__(self, since: datetime.date | None, until: datetime.date | None) -> None:
        self.since, self.until = since, until
        self.undated = 0  # games left out of a season for want of a date
        self._results: list[tuple[str, PlayerResult]] = []
        self._people = People()
        self._files: dict[object, str] = {}
        self._copies: list[tuple[str, str]] = []

    def add(self, file: str, scored: ScoredGame) -> None:
        game, date, players = scored.game, scored.header.date, scored.score.players
        if self.since or self.until:
            self.undated += date is None
            if not date or not (self.since or date) <= date <= (self.until or date):
                return
        self._people.meet((player.name for player in players), file)
        self._results += [(game.name, player) for player in players]
        totals = sorted((fold(player.name), player.total) for player in players)
        first = self._files.setdefault((game.name, date, *totals), file)
        if first != file:
            self._copies.append((file, first))

    def rows(self) -> list[Row]:
        names, records = self._people.names(), defaultdict[tuple[str, str], _Record](_Record)
        for game, player in self._results:
            record = records[game, names[fold(player.name)]]
            record.totals.append(player.total)
            record.wins += player.rank == 1

        def order(key: tuple[str, str]) -> tuple[int, int, Decimal, str]:
            return list(GAMES).index(key[0]), -records[key].wins, -records[key].mean, fold(key[1])

        rows = []
        for game, name in sorted(records, key=order):
            record = records[game, name]
            mean = float(record.mean.quantize(Decimal("0.01"), ROUND_HALF_UP))
            rows.append(Row(game, name, len(record.totals), record.wins, mean, max(record.totals)))
        return rows

    def sheet(self) -> Iterator[Block]:
        rows = self.rows()
        if not rows:
            yield Sentence(_("There is no game to count."))
        for game in GAMES.values():
            table = [
                [row.player, str(row.games), str(row.wins), f"{row.mean:.2f}", str(row.best)]
                for row in rows
                if row.game == game.name
            ]
            if table:
                yield Heading(game.title)
                yield Table([_("Player"), _("Games"), _("Wins"), _("Mean"), _("Best")], table)

    def doubts(self) -> Iterator[tuple[str, str]]:
        """A file and a warning, for each game or player that may have been counted twice."""
        for file, first in self._copies:
            yield (
                file,
                _(
                    "this has the same date, players and totals as {file}; both are counted",
                    file=first,
                ),
            )
        for one, other in self._people.likely_twins():
            message = _(
                "{one} and {other} (in {file}) never share a game; is one of them misspelt?",
                one=quoted(one.name),
                other=quoted(other.name),
                file=other.file,
            )
            yield one.file, message
