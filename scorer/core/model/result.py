"""What the result of every game has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from scorer.core.text import isolated

Json = dict[str, Any]


@dataclass(frozen=True)
class PlayerResult:
    """One player's rank and total. Rank 1 is a win, which may be shared."""

    name: str
    rank: int
    total: int


class Score(Protocol):
    """What a game's scoring returns. Its players come in the file's order."""

    @property
    def players(self) -> Sequence[PlayerResult]: ...


def ranked(totals: Mapping[str, int], tie_winner: str | None = None) -> list[PlayerResult]:
    """Rank totals.

    Equal ones share a rank (1, 1, 3), but a leader who is `tie_winner` is first alone.
    """
    order = sorted(totals.values(), reverse=True)
    is_settled = tie_winner is not None and totals.get(tie_winner) == order[0]
    players = []
    for name, total in totals.items():
        rank = order.index(total) + 1
        if rank == 1 and is_settled and name != tie_winner:
            rank = 2
        players.append(PlayerResult(name, rank, int(total)))
    return players


def in_rank_order(players: Iterable[PlayerResult]) -> list[PlayerResult]:
    """Sort players by rank. Those of one rank keep their order."""
    return sorted(players, key=lambda player: player.rank)


def winners(players: Iterable[PlayerResult]) -> list[str]:
    """Return the names of all who are first."""
    return [player.name for player in players if player.rank == 1]


def leaders(totals: Mapping[str, int]) -> list[str]:
    """Return the names of all who have the highest total, before any tie is settled."""
    return winners(ranked(totals))


def totals_line(players: Iterable[PlayerResult]) -> str:
    """Write the totals like "Anna 29, Bruno 28"."""
    return ", ".join(f"{isolated(player.name)} {player.total}" for player in in_rank_order(players))
