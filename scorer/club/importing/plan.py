"""Which files an import will write: one for each result that the folder does not have yet."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.club.importing.result import Remark, Result
from scorer.club.people import People
from scorer.documents.writing import finished_text
from scorer.editing import parts
from scorer.games import TOTALS_ONLY
from scorer.games.editors import draft_of
from scorer.games.totals import Totals
from scorer.i18n import _, listed
from scorer.model.club import Club
from scorer.model.game import AnyGame
from scorer.model.header import Header, playing_order
from scorer.model.report import Report
from scorer.model.result import winners
from scorer.model.tie import TieWinner
from scorer.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.problems import InvalidInput
from scorer.storage.naming import numbered_name

_NUMBERED = re.compile(r"(\d{4}-\d\d-\d\d|undated)(?:-(\d{1,6}))?\.ya?ml", re.IGNORECASE)


class _Known(NamedTuple):
    """A game that the folder has."""

    game: AnyGame
    header: Header
    totals: Mapping[str, int]


class Plan:
    """`reports` are of the folder's files, and `names` are all the names that are taken in it."""

    def __init__(
        self, results: Sequence[Result], reports: Iterable[Report], names: Iterable[str]
    ) -> None:
        self.files: dict[str, tuple[Result, str]] = {}  # by new name, a result and its text
        self.errors: list[Remark] = []
        self.warnings: list[Remark] = []
        self.skipped = 0
        known, self._club = _contents(reports)
        tables = [list(totals) for _game, _header, totals in known]
        tables += [list(result.totals) for result in results]
        self.people = People(tables, self._club.members if self._club else {})
        unmatched, last_number = Counter(map(self._identity, known)), _last_numbers(names)
        for result in sorted(results, key=lambda game: playing_order(game.header, game.file)):
            if unmatched[identity := self._identity(result)]:
                unmatched[identity] -= 1
                self.skipped += 1
                continue
            last_number[day := str(result.header.date or "undated")] += 1
            try:
                self.files[numbered_name(day, last_number[day])] = result, self._text(result)
            except InvalidInput as error:
                self.errors.append(result.remark(str(error)))
        self._warn_of_changed([game for game in known if unmatched[self._identity(game)]])

    def _warn_of_changed(self, unmatched: Sequence[_Known]) -> None:
        """A total that is corrected in the sheet would make one game into two."""

        def table(game: _Known | Result) -> tuple[object, ...]:
            return game.game.name, game.header.date, *sorted(map(self.people.who, game.totals))

        tables = set(map(table, unmatched))
        for result, _text in self.files.values():
            if table(result) in tables:
                message = _(
                    "the folder has these players on this date with other totals; if that"
                    " is this game, delete its file"
                )
                self.warnings.append(result.remark(message))

    def _identity(self, game: _Known | Result) -> tuple[object, ...]:
        totals = sorted((self.people.who(name), total) for name, total in game.totals.items())
        return game.game.name, game.header.date, *totals

    def _text(self, result: Result) -> str:
        if self._club:
            self._club.require_distinct(result.totals)
        table, (title, when, counts) = self._with_winner(result), result.header
        draft = draft_of(TOTALS_ONLY[result.game.name], table, table.by_player).update(
            {
                parts.Title(): title,
                parts.Date(): when,
                parts.Notes(): "\n".join(result.notes) or None,
                parts.Counted(): None if counts else False,
            }
        )
        if len((text := finished_text(draft)).encode()) > LARGEST_FILE:
            raise InvalidInput(past_the_size_limit())
        return text

    def _with_winner(self, result: Result) -> Totals:
        """A tie is settled by naming its winner or, where turn order settles it, by that order."""
        game, totals, named = result.game, result.totals, result.winners
        leaders = [name for name, total in totals.items() if total == max(totals.values())]
        if losers := [name for name in named if name not in leaders]:
            raise InvalidInput(
                _("{name} is given as the winner, but has not the highest total", name=losers[0])
            )
        named = named or [name for name in result.ranked_first if name in leaders]
        if len(leaders) > 1 and len(named) == 1:
            [winner] = named
            if game.takes_tie_winner:
                return Totals(totals, TieWinner(winner))
            others = {name: total for name, total in totals.items() if name != winner}
            return Totals(others | {winner: totals[winner]})
        if 1 < len(named) < len(leaders):
            message = _(
                "{names} are level; name one of them as the winner, or all", names=listed(leaders)
            )
            raise InvalidInput(message)
        if (first := winners(game.rank(totals))) != leaders:
            message = _(
                "{names} are level, and {winner} wins as the later in the sheet; "
                "a Winner column can say otherwise",
                names=listed(leaders),
                winner=first[0],
            )
            self.warnings.append(result.remark(message))
        return Totals(totals)


def _contents(reports: Iterable[Report]) -> tuple[list[_Known], Club | None]:
    known: list[_Known] = []
    club = None
    for report in reports:
        club = club or report.club
        if scored := report.scored:
            totals = {player.name: player.total for player in scored.score.players}
            known.append(_Known(scored.game, scored.header, totals))
    return known, club


def _last_numbers(names: Iterable[str]) -> Counter[str]:
    """New games are numbered on from there, and so stay in order."""
    last: Counter[str] = Counter()
    for match in filter(None, map(_NUMBERED.fullmatch, names)):
        last[match[1].lower()] = max(last[match[1].lower()], int(match[2] or 1))
    return last
