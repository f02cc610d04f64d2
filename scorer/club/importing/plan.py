"""Which files an import will write: one for each result that the folder does not have yet."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from scorer.club.importing.results import Remark, Result
from scorer.club.people import People
from scorer.documents.writing import finished_text
from scorer.editing import parts
from scorer.games import TOTALS_ONLY
from scorer.games.editors import draft_of
from scorer.games.totals import Totals
from scorer.i18n import _, listed
from scorer.model.club import Club
from scorer.model.header import Header, playing_order
from scorer.model.report import Report
from scorer.model.result import winners
from scorer.model.tie import TIE_WON_BY, TieWinner
from scorer.parsing.decode import LARGEST_FILE
from scorer.problems import InvalidInput
from scorer.storage.summaries import dated_name

_NUMBERED = re.compile(r"(\d{4}-\d\d-\d\d|undated)(?:-(\d{1,6}))?\.ya?ml", re.IGNORECASE)

Played = tuple[str, Header, Mapping[str, int]]  # the kind of game, its header and its totals


class Plan:
    """`reports` are of the folder's files, and `names` are all the names that are taken in it."""

    def __init__(
        self, results: Sequence[Result], reports: Iterable[Report], names: Iterable[str]
    ) -> None:
        self.files: dict[
            str, tuple[Result, str]
        ] = {}  # each new name, with its result and its text
        self.errors: list[Remark] = []
        self.warnings: list[Remark] = []
        self.skipped = 0
        known, self._club = _contents(reports)
        tables = [list(totals) for _game, _header, totals in known]
        tables += [list(result.totals) for result in results]
        self.people = People(tables, self._club.members if self._club else {})
        there, last_number = Counter(map(self._identity, known)), _last_numbers(names)
        for result in sorted(results, key=lambda one: playing_order(one.header, one.file)):
            identity = self._identity((result.game.name, result.header, result.totals))
            if there[identity]:
                there[identity] -= 1
                self.skipped += 1
                continue
            last_number[day := str(result.header.date or "undated")] += 1
            try:
                self.files[dated_name(day, last_number[day])] = result, self._text(result)
            except InvalidInput as error:
                self.errors.append(Remark(result.tab, result.row, str(error)))

        self._warn_of_changed([played for played in known if there[self._identity(played)]])

    def _warn_of_changed(self, unmatched: Sequence[Played]) -> None:
        """A total that is corrected in the sheet would make one game into two."""

        def table(game: str, header: Header, players: Iterable[str]) -> tuple[object, ...]:
            return game, header.date, *sorted(map(self.people.who, players))

        tables = {table(*played) for played in unmatched}
        for result, _text in self.files.values():
            if table(result.game.name, result.header, result.totals) in tables:
                message = _(
                    "the folder has these players on this date with other totals; if that"
                    " is this game, delete its file"
                )
                self.warnings.append(Remark(result.tab, result.row, message))

    def _identity(self, played: Played) -> tuple[object, ...]:
        game, header, totals = played
        return game, header.date, *sorted((self.people.who(name), n) for name, n in totals.items())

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
            raise InvalidInput(
                _("the file is past the limit of {most} KiB", most=LARGEST_FILE // 1024)
            )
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
            if TIE_WON_BY in game.keys[0].words:
                return Totals(totals, TieWinner(named[0]))
            return Totals({name: totals[name] for name in sorted(totals, key=named[0].__eq__)})
        if (first := winners(game.rank(totals))) != leaders:
            message = _(
                "{names} are level, and {winner} wins as the later in the sheet; "
                "a Winner column can say otherwise",
                names=listed(leaders),
                winner=first[0],
            )
            self.warnings.append(Remark(result.tab, result.row, message))
        return Totals(totals)


def _contents(reports: Iterable[Report]) -> tuple[list[Played], Club | None]:
    known: list[Played] = []
    club = None
    for report in reports:
        club = club or report.club
        if scored := report.scored:
            totals = {player.name: player.total for player in scored.score.players}
            known.append((scored.game.name, scored.header, totals))
    return known, club


def _last_numbers(names: Iterable[str]) -> Counter[str]:
    """New games are numbered on from there, and so stay in order."""
    last: Counter[str] = Counter()
    for match in filter(None, map(_NUMBERED.fullmatch, names)):
        last[match[1].lower()] = max(last[match[1].lower()], int(match[2] or 1))
    return last
