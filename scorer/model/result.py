"""What the result of every game has."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Protocol

from scorer.problems import Problem

Json = dict[str, Any]


@dataclass(frozen=True)
class PlayerResult:
    name: str
    rank: int
    total: int


@dataclass(frozen=True)
class Result:
    """A scored game. `players` is in rank order, and `winners` in the file's."""

    file: str
    game: str
    title: str | None
    date: datetime.date | None
    players: tuple[PlayerResult, ...]
    winners: tuple[str, ...]
    problems: tuple[Problem, ...]
    _element: Json = field(repr=False, hash=False)

    def to_dict(self) -> dict[str, Any]:
        """The game's element of `scorer score --format json`, with every detail."""
        return deepcopy(self._element)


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
        beaten = rank == 1 and is_settled and name != tie_winner
        players.append(PlayerResult(name, rank + beaten, total))
    return players


def in_rank_order(players: Iterable[PlayerResult]) -> list[PlayerResult]:
    return sorted(players, key=lambda player: player.rank)


def winners(players: Iterable[PlayerResult]) -> list[str]:
    return [player.name for player in players if player.rank == 1]


def totals_line(players: Iterable[PlayerResult]) -> str:
    return ", ".join(f"{player.name} {player.total}" for player in in_rank_order(players))
