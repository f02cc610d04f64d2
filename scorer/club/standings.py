"""Each player's games, wins and totals, gathered from many files."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from scorer.games import GAMES
from scorer.language import _
from scorer.model.report import ScoredGame
from scorer.model.sheet import Block, Heading, Sentence, Table
from scorer.text import fold, quoted, unaccented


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


class _Person(NamedTuple):
    name: str  # as first spelt
    file: str  # where first seen
    met: set[str]


class Standings:
    def __init__(self, since: datetime.date | None, until: datetime.date | None) -> None:
        self.since, self.until = since, until
        self.undated = 0  # games left out of a season for want of a date
        self._records: dict[tuple[str, str], _Record] = defaultdict(_Record)
        self._people: dict[str, _Person] = {}
        self._files: dict[object, str] = {}
        self._copies: list[tuple[str, str]] = []

    def add(self, file: str, scored: ScoredGame) -> None:
        game, date, score = scored.game, scored.header.date, scored.score
        if self.since or self.until:
            self.undated += date is None
            if not date or not (self.since or date) <= date <= (self.until or date):
                return
        totals = {fold(player.name): player.total for player in score.players}
        for player, key in zip(score.players, totals, strict=True):
            self._people.setdefault(key, _Person(player.name, file, set())).met.update(totals)
            record = self._records[game.name, key]
            record.totals.append(player.total)
            record.wins += player.rank == 1
        first = self._files.setdefault((game.name, date, *sorted(totals.items())), file)
        if first != file:
            self._copies.append((file, first))

    def rows(self) -> list[Row]:
        def order(key: tuple[str, str]) -> tuple[int, int, Decimal, str]:
            record = self._records[key]
            return list(GAMES).index(key[0]), -record.wins, -record.mean, key[1]

        rows = []
        for game, key in sorted(self._records, key=order):
            record = self._records[game, key]
            mean = float(record.mean.quantize(Decimal("0.01"), ROUND_HALF_UP))
            totals = record.totals
            rows.append(
                Row(game, self._people[key].name, len(totals), record.wins, mean, max(totals))
            )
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
        seen: dict[str, list[str]] = defaultdict(list)
        for key, person in self._people.items():
            stems = list(_stems(key))
            alike = dict.fromkeys(other for stem in stems for other in seen[stem])
            if other := next((other for other in alike if other not in person.met), None):
                known = self._people[other]
                message = _(
                    "{one} and {other} (in {file}) never share a game; is one of them misspelt?",
                    one=quoted(person.name),
                    other=quoted(known.name),
                    file=known.file,
                )
                yield person.file, message
            for stem in stems:
                seen[stem].append(key)


def _stems(name: str) -> Iterator[str]:
    """Names one slip apart share a stem, which spares comparing every pair of them."""
    letters = unaccented(name).replace(" ", "")
    yield letters
    if len(letters) > 3:  # Jo and Bo are two people, and so are Player 1 and Player 2
        yield from (
            letters[:n] + letters[n + 1 :] for n, c in enumerate(letters) if not c.isdigit()
        )
