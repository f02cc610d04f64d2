"""Where one game ends and the next begins, among rows that share a date and a table."""

from collections.abc import Callable, Sequence
from itertools import combinations

from scorer.club.importing.cells import Row
from scorer.club.importing.columns import Columns
from scorer.club.importing.values import rank_of, value_of
from scorer.text import fold

Game = list[Row]


class Grouping:
    """Groups players' rows into games. Rows are parted only where they cannot be one game."""

    def __init__(self, columns: Columns, dated: set[int]) -> None:
        self._player, self._total = columns.roles["player"], columns.roles["total"]
        self._rank, self._dated = columns.roles.get("rank"), dated

    def games_in(self, rows: Game, sizes: range) -> list[Game]:
        """Split rows into games, at a date that is written again, an empty row or a
        repeated rank.
        """
        by_date = _split(rows, lambda _game, row: row.number in self._dated)
        if all(len(game) in sizes for game in by_date) and by_date[1:]:
            return [game for part in by_date for game in self.games_in(part, sizes)]
        for games in [rows], by_date, _split(rows, _follows_gap), _split(rows, self._repeats_rank):
            if all(self._is_one_game(game, sizes) for game in games):
                return games
        return [rows]

    def ranks_agree(self, game: Game) -> bool:
        """Whether a higher total always has a better rank."""
        ranked = [
            (total, rank)
            for row in game
            if (rank := rank_of(row.at(self._rank)))
            and (total := value_of(row.at(self._total))) is not None
        ]
        pairs = combinations(sorted(ranked), 2)
        return all(low[0] == high[0] or low[1] > high[1] for low, high in pairs)

    def _is_one_game(self, game: Game, sizes: range) -> bool:
        names = {fold(row.at(self._player)) for row in game}
        return len(names) == len(game) and len(game) in sizes and self.ranks_agree(game)

    def _repeats_rank(self, game: Game, row: Row) -> bool:
        rank, last = rank_of(row.at(self._rank)), game[-1]
        is_tie = (last.at(self._rank), last.at(self._total)) == (
            row.at(self._rank),
            row.at(self._total),
        )
        return bool(rank) and not is_tie and rank in (rank_of(one.at(self._rank)) for one in game)


def _follows_gap(game: Game, row: Row) -> bool:
    return row.number > game[-1].number + 1


def _split(rows: Sequence[Row], starts_game: Callable[[Game, Row], bool]) -> list[Game]:
    games = [[rows[0]]]
    for row in rows[1:]:
        if starts_game(games[-1], row):
            games.append([])
        games[-1].append(row)
    return games
