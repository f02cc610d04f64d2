"""A first role for each column: from an option, from its header, or from what its cells are."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from scorer.club.importing.cells import Row, letter
from scorer.club.importing.dates import is_date
from scorer.club.importing.headers import Label, Strength, label_of
from scorer.club.importing.tables import Table
from scorer.games import GAMES
from scorer.parsing.dates import parse_time
from scorer.text import fold

_SAMPLE = 30  # cells
_UNKNOWN = Label(None, Strength.SOME_WORDS)
_IGNORED = Label("ignore", Strength.WHOLE)


class Labels(dict[int, Label]):
    """The label of each column that has any cells, by its position."""

    def having(self, *roles: str | None) -> list[int]:
        return [position for position, label in self.items() if label.role in roles]

    def surest(self, role: str) -> int | None:
        return max(self.having(role), key=lambda position: self[position].strength, default=None)


def given_columns(table: Table, columns: Mapping[str, str]) -> dict[str, list[int]]:
    """Return the positions that each option is about: those with its header, or else its letter."""
    width = max(len(row.cells) for row in (table.header, *table.rows))
    return {
        name: [n for n in range(width) if fold(table.header.at(n)) == fold(name)]
        or [n for n in range(width) if key_of(table, n, by_letter=True) == name]
        for name in columns
    }


def key_of(table: Table, position: int, by_letter: bool = False) -> str:
    """Return what an option calls a column: its header, unless that is missing or repeated."""
    header = table.header.at(position)
    if header and not by_letter and table.header.cells.count(header) == 1:
        return header
    return str(table.lines[position]) if table.lines else letter(position)


def labels_of(table: Table, columns: Mapping[str, str]) -> Labels:
    used = sorted({n for row in table.rows for n, cell in enumerate(row.cells) if cell})
    labels = Labels({position: _checked(table, position) for position in used})
    for position in _side_table(table, used):
        labels[position] = Label("ignore", Strength.GIVEN)
    for name, positions in given_columns(table, columns).items():
        labels.update({n: Label(columns[name], Strength.GIVEN) for n in positions if n in labels})
    _guess(table, labels, "date", is_date)
    _guess(table, labels, "game", lambda cell: fold(cell) in GAMES)
    return labels


def _guess(table: Table, labels: Labels, role: str, fits: Callable[[str], object]) -> None:
    """If no column has the role, give it to the first spare one in which most cells fit it."""
    spare = (n for n in labels.having(None, "ignore") if labels[n].strength < Strength.GIVEN)
    fitting = (position for position in spare if _share(table.rows, position, fits) > 0.5)
    if not labels.having(role) and (position := next(fitting, None)) is not None:
        labels[position] = Label(role, Strength.SOME_WORDS)


def _checked(table: Table, position: int) -> Label:
    """Return a column's label, if its cells bear it out: `Time` may hold minutes, and `Place` a
    pub.
    """
    label = label_of(table.header.at(position))
    tests: dict[str | None, Callable[[str], object]] = {
        "date": is_date,
        "time": parse_time,
        "rank": lambda cell: any(map(str.isdecimal, cell)),
    }
    test = tests.get(label.role) if label.strength < Strength.OWN_WORD else None
    if test and not _share(table.rows, position, test):
        return _UNKNOWN if label.strength == Strength.SOME_WORDS else _IGNORED
    return label


def _side_table(table: Table, used: Sequence[int]) -> Sequence[int]:
    """Return the columns of any standings that stand beside the results, beyond an empty column."""
    for index, position in enumerate(used[2:], 2):
        if used[index - 1] == position - 1 or table.header.at(position - 1):
            continue
        left = [label_of(table.header.at(n)).role for n in used[:index]]
        right = [label_of(table.header.at(n)) for n in used[index:]]
        has_results = sum(role in (None, "player", "total") for role in left) > 1
        starts_standings = (
            right[0].role in ("player", "rank") and right[0].strength >= Strength.WHOLE
        )
        if has_results and starts_standings and all(label.role for label in right):
            cells = [cell for row in table.rows if (cell := row.at(position))]
            return used[index:] if len(set(cells)) == len(cells) < len(table.rows) else ()
    return ()


def _share(rows: Sequence[Row], position: int, fits: Callable[[str], object]) -> float:
    cells = list(islice(filter(None, (row.at(position) for row in rows)), _SAMPLE))
    return sum(bool(fits(cell)) for cell in cells) / len(cells)
