"""Which files an import will write: one for each result that the folder does not have yet."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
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


_Identity = tuple[str, datetime.date | None, tuple[tuple[str, int], ...]]


class _Known(NamedTuple):
    """A game that the folder has."""

    file: str
    game: AnyGame
    header: Header
    totals: Mapping[str, int]
    winners: Sequence[str]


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
        tables = [list(game.totals) for game in known] + [list(game.totals) for game in results]
        self.people = People(tables, self._club.members if self._club else {})
        unmatched: dict[object, list[_Known]] = defaultdict(list)
        for game in sorted(known, key=lambda game: playing_order(game.header, game.file)):
            unmatched[self._identity(game)].append(game)
        last_number = _last_numbers(names)
        for result in sorted(results, key=lambda game: playing_order(game.header, game.file)):
            if same := unmatched.get(self._identity(result)):
                self._skip(result, same.pop(0))
                continue
            last_number[day := str(result.header.date or "undated")] += 1
            try:
                self.files[numbered_name(day, last_number[day])] = result, self._text(result)
            except InvalidInput as error:
                self.errors.append(result.remark(str(error)))
        self._warn_of_changed([game for games in unmatched.values() for game in games])

    def _skip(self, result: Result, same: _Known) -> None:
        self.skipped += 1
        named = set(map(self.people.who, result.winners))
        has_other_winner = bool(named) and named != set(map(self.people.who, same.winners))
        if has_other_winner or (same.header.counts and not result.header.counts):
            message = _(
                "{file} has this game, but differs in its winner or in whether it counts; "
                "if the sheet is right, delete that file and import again",
                file=same.file,
            )
            self.warnings.append(result.remark(message))

    def _warn_of_changed(self, unmatched: Sequence[_Known]) -> None:
        """A game that is corrected in the sheet, or in its file, would become two."""
        if not unmatched:
            return
        by_key = {key: game for game in unmatched for key in self._partial_identities(game)}
        for name, (result, _text) in self.files.items():
            matches = (by_key[key] for key in self._partial_identities(result) if key in by_key)
            if alike := next(matches, None):
                message = _(
                    "{new} looks like a changed {old}; if they are one game, delete the wrong "
                    "file, and make the sheet agree with the other",
                    new=name,
                    old=alike.file,
                )
                self.warnings.append(result.remark(message))

    def _partial_identities(self, game: _Known | Result) -> Iterator[Hashable]:
        """What is left of a game after a correction of its date, its kind, a total or a name."""
        kind, date, totals = self._identity(game)
        yield kind, totals
        yield date, totals
        yield kind, date, *(name for name, _total in totals)
        yield kind, date, *sorted(total for _name, total in totals)
        yield from ((kind, date, *pair) for pair in combinations(totals, 2))

    def _identity(self, game: _Known | Result) -> _Identity:
        totals = sorted((self.people.who(name), total) for name, total in game.totals.items())
        return game.game.name, game.header.date, tuple(totals)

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
        game, totals, named = result.game, result.totals, result.winners or result.ranked_first
        leaders = [name for name, total in totals.items() if total == max(totals.values())]
        if losers := [name for name in named if name not in leaders]:
            raise InvalidInput(
                _("{name} is given as the winner, but has not the highest total", name=losers[0])
            )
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
            won = winners(scored.score.players)
            known.append(_Known(report.file, scored.game, scored.header, totals, won))
    return known, club


def _last_numbers(names: Iterable[str]) -> Counter[str]:
    """New games are numbered on from there, and so stay in order."""
    last: Counter[str] = Counter()
    for match in filter(None, map(_NUMBERED.fullmatch, names)):
        last[match[1].lower()] = max(last[match[1].lower()], int(match[2] or 1))
    return last
