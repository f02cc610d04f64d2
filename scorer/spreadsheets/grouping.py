"""Which players' rows make one game."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from scorer.core.model.header import DETAILS
from scorer.spreadsheets.cells import Row
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.dates import is_date
from scorer.spreadsheets.rows import Rows
from scorer.spreadsheets.values import rank_of, value_of

_OF_A_GAME = "date", "table", "time", "title", "game", *DETAILS


def fill_in(rows: Rows, columns: Columns) -> set[int]:
    """Fill in what is written once for several rows. Return the rows where it is written again."""
    if "file" in columns.single:  # scorer's own spreadsheets leave nothing out
        return set()
    date = columns.single.get("date")
    filled = columns.having(*_OF_A_GAME) if columns.has_row_per_player else columns.having("date")
    lasting = columns.having("date", "table")
    written: dict[int, tuple[str, str]] = dict.fromkeys(filled, ("", ""))  # in the last two rows
    holding: dict[int | None, str] = {}
    written_again = set()
    for row in sorted([*rows.results, *(r for r in rows.without_totals if is_date(r.at(date)))]):
        if any(row.at(n) == holding.get(n) != "" and not written[n][1] for n in filled):
            written_again.add(row.number)
        changed = [n for n in lasting if row.at(n) not in ("", holding.get(n))]
        if date in changed:
            holding = {}
        elif changed or row.number in written_again or row.number in rows.starts:
            holding = {position: holding.get(position, "") for position in lasting}
        for position in filled:
            cell, (before, last) = row.at(position), written[position]
            # Whoever writes a title on each of its rows means none by a blank.
            is_repeated = position != date and before == last != ""
            holding[position] = cell or ("" if is_repeated else holding.get(position, ""))
            written[position] = last, cell
            row.put(position, holding[position])
    return written_again


def games_in(
    rows: Sequence[tuple[Hashable, Row]], starts: set[int], columns: Columns
) -> Iterator[list[Row]]:
    """Group the rows that share a key, wherever they stand between two `starts`."""
    groups, part = defaultdict(list), 0
    for key, row in rows:
        part += row.number in starts
        groups[key, part].append(row)
    for group in groups.values():
        yield from [group] if ranks_agree(group, columns) else _by_ranks(group, columns)


def ranks_agree(game: Sequence[Row], columns: Columns) -> bool:
    """Whether a higher total always has a better rank."""
    ranked = [
        (total, -rank)
        for row in game
        if (rank := rank_of(row.at(columns.single.get("rank"))))
        and (total := value_of(row.at(columns.seats[0].total))) is not None
    ]
    return all(low[0] == high[0] or low[1] < high[1] for low, high in pairwise(sorted(ranked)))


def _by_ranks(rows: Sequence[Row], columns: Columns) -> Iterator[list[Row]]:
    """Part rows where a rank comes again, unless that is a tie with the row above."""
    rank, total = columns.single["rank"], columns.seats[0].total
    game, ranks = [rows[0]], {rows[0].at(rank)}
    for above, row in pairwise(rows):
        is_tie = (above.at(rank), above.at(total)) == (row.at(rank), row.at(total))
        if row.at(rank) in ranks - {""} and not is_tie:
            yield game
            game, ranks = [], set()
        game.append(row)
        ranks.add(row.at(rank))
    yield game
