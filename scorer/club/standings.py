"""Each player's record over a season, for one kind of game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from scorer.club.identity import GameRecord
from scorer.club.rating import History, ratings
from scorer.club.season import Season
from scorer.core.text import alphabetical
from scorer.games import GAMES

SETTLED_AFTER = 5  # games; with fewer, a rating is provisional


class Row(NamedTuple):
    """One player's line in the standings. Programs rely on these fields and their order."""

    game: str
    player: str
    games: int
    wins: int
    mean: float
    best: int
    rank: int
    par: float  # the wins that chance alone would give
    rating: int
    provisional: bool
    win_share: float  # of the games played, from 0 to 1


class Record(NamedTuple):
    """In how many games a player finished ahead of one opponent, level with them, and behind."""

    opponent: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Standings(NamedTuple):
    """One kind of game's table, with the games and ratings behind it."""

    game: str
    games: Sequence[GameRecord]
    rows: Sequence[Row]
    histories: Mapping[str, History]
    ranked_by: str  # "wins", "mean" or "rating"

    def head_to_head(self) -> dict[str, list[Record]]:
        """Return each player's record against each opponent, in the order of the table."""
        outcomes: dict[str, dict[str, Counter[str]]] = {
            row.player: defaultdict(Counter) for row in self.rows
        }
        for game in self.games:
            for player, other in permutations(game.players, 2):
                if player.name in outcomes and other.name in outcomes:
                    outcomes[player.name][other.name][_outcome(player.rank, other.rank)] += 1
        order = {player: position for position, player in enumerate(outcomes)}
        return {
            player: [
                Record(name, **against[name]) for name in sorted(against, key=order.__getitem__)
            ]
            for player, against in outcomes.items()
        }


def _outcome(rank: int, other: int) -> str:
    if rank == other:
        return "level"
    return "ahead" if rank < other else "behind"


def standings(season: Season, by: str = "wins", min_games: int = 1) -> Iterator[Standings]:
    """Yield a table for each kind of game.

    Whoever has too few games is not listed, but is rated.
    """
    for kind in GAMES:
        if games := [game for game in season.games if game.game == kind]:
            histories = ratings(games)
            listed = {
                name: history for name, history in histories.items() if len(history) >= min_games
            }
            yield Standings(kind, games, _rows(games, listed, by), histories, by)


def _rows(games: Sequence[GameRecord], histories: Mapping[str, History], by: str) -> list[Row]:
    totals: dict[str, list[int]] = defaultdict(list)
    sizes: dict[str, list[int]] = defaultdict(list)
    wins: Counter[str] = Counter()
    for game in games:
        for player in game.players:
            totals[player.name].append(player.total)
            sizes[player.name].append(len(game.players))
            wins[player.name] += player.rank == 1
    means = {
        name: Fraction(sum(its_totals), len(its_totals)) for name, its_totals in totals.items()
    }
    by_wins = {name: (-wins[name], -means[name]) for name in histories}
    records = {
        name: {"wins": by_wins[name], "mean": (-means[name],), "rating": (-history[-1][1],)}[by]
        for name, history in histories.items()
    }
    ranks: dict[object, int] = {}
    rows = []
    for position, name in enumerate(
        sorted(histories, key=lambda n: (records[n], by_wins[n], alphabetical(n))), 1
    ):
        par = sum(
            (Fraction(times, size) for size, times in Counter(sizes[name]).items()), Fraction()
        )
        rows.append(
            Row(
                game=games[0].game,
                player=name,
                games=len(totals[name]),
                wins=wins[name],
                mean=_two_decimals(means[name]),
                best=max(totals[name]),
                rank=ranks.setdefault(records[name], position),
                par=_two_decimals(par),
                rating=histories[name][-1][1],
                provisional=len(totals[name]) < SETTLED_AFTER,
                win_share=_two_decimals(Fraction(wins[name], len(totals[name]))),
            )
        )
    return rows


def _two_decimals(number: Fraction) -> float:
    exact = Decimal(number.numerator) / number.denominator
    return float(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))
