"""A spreadsheet's results as game files, and the names that they get in a folder."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from scorer.club.identity import FromRow, repeated_result, repeats_in
from scorer.club.versions import Version
from scorer.core.i18n import _, listed
from scorer.core.model.club import Club
from scorer.core.model.header import playing_order
from scorer.core.model.report import Report
from scorer.core.model.result import leaders
from scorer.core.model.tie import TieWinner
from scorer.core.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.core.problems import InvalidInput
from scorer.editing.documents.writing import finished_text
from scorer.editing.editors import draft_of
from scorer.games import TOTALS_ONLY
from scorer.games.totals import Totals
from scorer.spreadsheets.options import Remark
from scorer.spreadsheets.result import Result
from scorer.storage.naming import numbered_name
from scorer.storage.summaries import GameSummary

_NUMBERED = re.compile(r"(\d{4}-\d\d-\d\d|undated)(?:-(\d{1,6}))?\.ya?ml", re.IGNORECASE)


class SpreadsheetGames:
    """Each result as a game with only its totals, in the order in which they were played."""

    def __init__(self, results: Sequence[Result], club: Club | None, file: str = "") -> None:
        self.results: dict[Version, Result] = {}
        self.errors: list[Remark] = []
        self._club, self._file = club, file
        for result in sorted(results, key=lambda game: playing_order(game.header, game.file)):
            try:
                self._add(result)
            except InvalidInput as error:
                self.errors.append(result.remark(str(error)))
        by_record = {game.record: result for game, result in self.results.items() if game.record}
        for game, old, _how in repeats_in(by_record):
            self.errors.append(by_record[game].remark(repeated_result(by_record[old].place(""))))

    def _add(self, result: Result) -> None:
        if self._club:
            self._club.require_distinct(result.totals)
        table, notes = _with_winner(result), "\n".join(result.notes) or None
        draft = draft_of(TOTALS_ONLY[result.game.name], table, table.by_player)
        draft = draft.with_header(result.header.values | {"notes": notes})
        if len(data := finished_text(draft).encode()) > LARGEST_FILE:
            raise InvalidInput(past_the_size_limit())
        name = ":".join(filter(None, (self._file, result.origin.tab, str(result.row))))
        report = Report(name, (), draft.check_and_score()[0], notes=result.notes)
        summary = GameSummary(name, report, draft.game, result.header, draft.players)
        row = FromRow(result.table, result.stated)
        self.results[Version(summary, lambda: data, row)] = result


def new_names(games: Iterable[Version], taken: Iterable[str]) -> Iterator[str]:
    """Yield the files' names.

    A day's games are numbered on from those there, and so stay in order.
    """
    last: Counter[str] = Counter()
    for match in filter(None, map(_NUMBERED.fullmatch, taken)):
        last[match[1].lower()] = max(last[match[1].lower()], int(match[2] or 1))
    for game in games:
        last[day := str(game.header.date or "undated")] += 1
        yield numbered_name(day, last[day])


def _with_winner(result: Result) -> Totals:
    """Return the totals, with the winner of any tie named, or put last in turn order."""
    totals, named = result.totals, result.winners or result.ranked_first
    highest = leaders(totals)
    if losers := [name for name in named if name not in highest]:
        raise InvalidInput(
            _("{name} is given as the winner, but has not the highest total", name=losers[0])
        )
    if len(highest) > 1 and len(named) == 1:
        [winner] = named
        if result.game.takes_tie_winner:
            return Totals(totals, TieWinner(winner))
        others = {name: total for name, total in totals.items() if name != winner}
        return Totals(others | {winner: totals[winner]})
    if 1 < len(named) < len(highest):
        message = _(
            "{names} are level; name one of them as the winner, or all", names=listed(highest)
        )
        raise InvalidInput(message)
    return Totals(totals)
