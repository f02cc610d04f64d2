"""What the result of every game has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from scorer.text import isolated

Json = dict[str, Any]


@dataclass(frozen=True)
class PlayerResult:
    """Rank 1 is a win, which may be shared."""

    name: str
    rank: int
    total: int


class Score(Protocol):
    """What a game's scoring returns. Its players come in the file's order."""

    @property
    def players(self) -> Sequence[PlayerResult]: ...


def ranked(totals: Mapping[str, int], tie_winner: str | None = None) -> list[PlayerResult]:
    """Equal totals share a rank (1, 1, 3). `tie_winner` is first alone, if among the leaders."""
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
    """Players of one rank keep their order."""
    return sorted(players, key=lambda player: player.rank)


def winners(players: Iterable[PlayerResult]) -> list[str]:
    """The names of all who are first."""
    return [player.name for player in players if player.rank == 1]


def totals_line(players: Iterable[PlayerResult]) -> str:
    """Like "Anna 29, Bruno 28"."""
    return ", ".join(f"{isolated(player.name)} {player.total}" for player in in_rank_order(players))
