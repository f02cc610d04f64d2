"""What figures say of a column. They never give it a role, but they can raise a question."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise
from statistics import mean, median

Figures = Sequence[Mapping[Hashable, float]]  # for each game in turn, its figures by whose they are

_MORE_THAN_CHANCE = 3  # games, or steps from one to the next
_FAR, _FAR_IF_APART = 2, 1.5  # factors between two medians
_LEAST_TOTAL = 10  # that a game usually brings; places and league points stay below


def column(games: Figures, key: Hashable) -> list[float]:
    """Return one player's or column's figures."""
    return [game[key] for game in games if key in game]


def are_alike(own: Sequence[float], others: Sequence[float]) -> bool:
    """Whether two lists of figures are of the same size."""
    if not (own and others):
        return False
    are_apart = min(own) > max(others) or max(own) < min(others)
    factor = _FAR_IF_APART if are_apart and len(own) >= _MORE_THAN_CHANCE else _FAR
    return median(others) / factor <= median(own) <= median(others) * factor


def counts_up(figures: Sequence[float]) -> bool:
    """Whether they number rows or games, upwards or downwards."""
    steps = {later - earlier for earlier, later in pairwise(figures)}
    return steps - {0} in ({1}, {-1})


def is_worked_out(games: Figures, key: Hashable, is_expected: bool = False) -> bool:
    """Whether a figure is always the sum, mean, highest or lowest of the game's others.

    A mean or an extreme may agree by chance in a few games, unless its header makes it expected.
    """
    ways: set[Callable[[list[float]], float]] = {sum, mean, max, min}
    count = 0
    for game in (game for game in games if key in game):
        others = [figure for other, figure in game.items() if other != key]
        ways = {way for way in ways if others[1:] and abs(way(others) - game[key]) <= 0.5}
        count += 1
        if not ways:
            return False
    return count > 0 and (sum in ways or is_expected or count >= _MORE_THAN_CHANCE)


def may_be_running(games: Figures) -> bool:
    """Whether each player's figure only ever grows, or only falls, by about a game's total."""
    steps, last = [], dict[Hashable, float]()
    for game in games:
        steps += [figure - last[key] for key, figure in game.items() if key in last]
        last |= game
    if len(steps) < _MORE_THAN_CHANCE or min(steps) < 0 < max(steps):
        return False
    return abs(mean(steps)) >= _LEAST_TOTAL


def may_be_places(games: Figures) -> bool:
    """Whether they go no higher than there are players, or the best always gets the same few."""
    highest = [max(game.values()) for game in games]
    are_places = all(min(it.values()) <= 1 <= max(it.values()) <= len(it) for it in games)
    are_points = len(games) > 1 and len(set(highest)) == 1 and highest[0] <= _LEAST_TOTAL
    return sum(map(len, games)) >= _MORE_THAN_CHANCE and (are_places or are_points)
