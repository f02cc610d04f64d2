"""What a column's numbers say of it, in any language."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median

from scorer.club.importing.cells import Row
from scorer.club.importing.values import value_of
from scorer.text import fold

_ROWS_LOOKED_AT = 200
_MOST_PARTS = 12
_LEAST_COUNTED = 3  # rows, for a match to be more than chance
_ODD_FACTOR = 2.5


class Figures:
    """The numbers of a table's first rows."""

    def __init__(self, rows: Sequence[Row], positions: Sequence[int]) -> None:
        self._rows = rows[:_ROWS_LOOKED_AT]
        self._positions = positions

    @cached_property
    def _values(self) -> list[dict[int, float]]:
        return [
            {n: value for n in self._positions if (value := value_of(row.at(n))) is not None}
            for row in self._rows
        ]

    def column(self, position: int) -> list[float]:
        return [values[position] for values in self._values if position in values]

    def is_derived(self, position: int, players: Sequence[int], is_likely: bool) -> bool:
        """Whether it counts the rows, or is always a figure of the players', like their sum.

        Unless its header makes that `is_likely`, a few rows may agree by chance.
        """
        own, others = self.column(position), [n for n in players if n != position]
        if len(own) >= _LEAST_COUNTED and own == list(range(1, len(self._values) + 1)):
            return True
        to_its_left = [other for other in others if other < position]
        agreeing = self._agreeing(position, others) | self._agreeing(position, to_its_left)
        is_sure = is_likely or "sum" in agreeing or len(own) >= _LEAST_COUNTED
        is_running = any(self.is_running(position, other) for other in others)
        return bool(own and agreeing and is_sure) or is_running

    def _agreeing(self, position: int, players: Sequence[int]) -> set[str]:
        agreeing = {"sum", "mean", "highest", "lowest", "count"}
        for values in filter(lambda values: position in values, self._values):
            totals = sorted(values[player] for player in players if player in values)
            agreeing &= {*_figures_equal_to(values[position], totals)}
        return agreeing

    def is_running(self, position: int, score: int, player: int | None = None) -> bool:
        """Whether it grows by `score` from each of a player's rows to their next."""
        last: dict[str, float] = {}
        steps, starts_at_nought = 0, True
        for row, values in zip(self._rows, self._values, strict=True):
            if position in values:
                name, added = fold(row.at(player)), values.get(score, 0)
                if name in last and values[position] != last[name] + added:
                    return False
                starts_at_nought &= name in last or values[position] == added
                steps += bool(last.get(name) and added)
                last[name] = values[position]
        return steps >= (1 if starts_at_nought else _LEAST_COUNTED)

    def parts_of(self, position: int) -> Sequence[int]:
        """Return the columns beside it that add up to it in every row."""
        index = self._positions.index(position)
        for count in range(2, _MOST_PARTS):
            for parts in self._positions[:index][-count:], self._positions[index + 1 :][:count]:
                sums = ((v.get(position), sum(v.get(n, 0) for n in parts)) for v in self._values)
                if len(parts) > 1 and all(own == total for own, total in sums):
                    return parts
        return ()

    def is_like(self, position: int, players: Sequence[int]) -> bool:
        """Whether its numbers are of the same size as the players'."""
        others = [value for n in players if n != position for value in self.column(n)]
        if not (others and (own := self.column(position))):
            return False
        if len(own) >= _LEAST_COUNTED and min(own) > max(others):
            return False
        return median(others) / _ODD_FACTOR <= median(own) <= median(others) * _ODD_FACTOR


def _figures_equal_to(value: float, totals: Sequence[float]) -> Iterator[str]:
    if len(totals) > 1:
        figures = {"sum": sum(totals), "highest": totals[-1], "lowest": totals[0]}
        figures["count"] = len(totals)
        yield from (name for name, figure in figures.items() if figure == value)
        yield from ["mean"] if abs(sum(totals) / len(totals) - value) <= 0.5 else []
