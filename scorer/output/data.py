"""JSON, JSON Lines and CSV, for programs."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence

from scorer.core.model.game import Game
from scorer.core.model.header import DETAILS
from scorer.core.model.report import Report
from scorer.core.model.result import Json
from scorer.core.text import printable

_COLUMNS = ("file", "game", "title", "date", "player", "rank", "total", "winner")
# Where a formula could start, with {0} for the guard that stands there, if any: before a leading
# tab or line break, and before a formula's sign at the start or after a semicolon, tab or line
# break. European spreadsheets split a line at semicolons, whatever its quotes, and others at tabs.
_GUARDED = (
    r"""^{0}(?=[\t\n])|(?:^|(?<=[;\t\n])){0}(?=(?:[^\S\t\n]|")*[-=+@－＝＋＠﹣﹦﹢﹫⁼⁺₌₊﬩])"""
)
_FORMULA = re.compile(_GUARDED.format(""))
_encode = json.JSONEncoder(check_circular=False).encode


def json_lines(reports: Iterable[Report]) -> Iterator[str]:
    """Yield a line for each file."""
    for report in reports:
        yield _encode(report.to_dict()) + "\n"


def json_list(elements: Iterable[Json]) -> Iterator[str]:
    """Yield one list, written an element at a time."""
    # Each element waits for the next, which decides whether a comma ends its last line.
    waiting, joint = "[", "\n"
    for element in elements:
        yield waiting + joint
        waiting, joint = "  " + json.dumps(element, indent=2).replace("\n", "\n  "), ",\n"
    yield f"{waiting}\n]\n"


def table_rows(reports: Iterable[Report], games: Iterable[Game]) -> Iterator[list[object]]:
    """Yield a header, and a row for each player of each game."""
    of_games = dict.fromkeys(name for game in games for name in game.csv_columns)
    columns = [*_COLUMNS, *of_games, "time", "counts", *DETAILS]
    yield list(columns)
    for report in reports:
        if scored := report.scored:
            when, counts = scored.header.when, scored.header.counts
            time = when.time.isoformat() if when and when.time else None
            element: Json = report.to_dict() | scored.facts
            element |= {"date": scored.header.date, "time": time, "counts": counts}
            for player in element["players"]:
                cells = element | player | {"player": player["name"], "winner": player["rank"] == 1}
                yield [cells.get(column) for column in columns]


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as CSV. Text is quoted, and never starts a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def unguarded(cell: str) -> str:
    """Return a cell of our own CSV, without the apostrophes that keep it from being a formula."""
    return re.sub(_GUARDED.format("'"), "", cell) if "'" in cell else cell


def _inert(cell: object) -> object:
    """Return a cell that a spreadsheet will not run as a formula."""
    if not isinstance(cell, str):
        return str(cell).lower() if isinstance(cell, bool) else cell
    text = printable(cell.replace("\r\n", "\n").replace("\r", "\n"), keep="\t\n")
    return _FORMULA.sub("'", text)
