"""A club's games, gathered from many files, with each player under their own name."""

import datetime
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorer.club.people import People
from scorer.i18n import _, ngettext
from scorer.model.club import Club
from scorer.model.header import Header, playing_order
from scorer.model.report import Report, ScoredGame
from scorer.model.result import PlayerResult
from scorer.parsing.quoting import as_scalar
from scorer.problems import Position, Problem, problem_at
from scorer.storage.detect import is_conflict_copy
from scorer.text import fold, quoted


class Played(NamedTuple):
    """All that is kept of a game, so that a large folder takes little memory."""

    file: str
    game: str
    header: Header
    players: Sequence[PlayerResult]
    locations: Sequence[Position]  # of their names


class Choice(NamedTuple):
    """Which games count."""

    since: datetime.date | None = None
    until: datetime.date | None = None
    player_count: int | None = None


class Note(NamedTuple):
    """What the table leaves out, or counts with a doubt."""

    sentence: str
    files: Sequence[str]


class Season:
    """The games that count, in the order in which they were played."""

    def __init__(self, reports: Iterable[Report], choice: Choice = Choice()) -> None:  # noqa: B008
        self.club: Club | None = None
        self.errors: list[tuple[str, Problem]] = []  # that no one file shows by itself
        self._faulty: list[str] = []
        self._unfinished: list[str] = []
        self._undated: list[str] = []
        self._not_counted: list[str] = []
        self._being_corrected: list[str] = []
        self._club_file = ""
        played = []
        for report in reports:
            if report.club:
                self._found_club(report.file, report.club)
            elif not (scored := report.scored):
                (self._unfinished if report.is_unfinished else self._faulty).append(report.file)
            elif self._takes(report.file, scored, choice):
                if report.correction_waits:
                    self._being_corrected.append(report.file)
                locations = [
                    Position(location.line, location.column) for location in report.player_locations
                ]
                played.append(
                    Played(
                        report.file,
                        scored.game.name,
                        scored.header,
                        scored.score.players,
                        locations,
                    )
                )
        tables = ([player.name for player in game.players] for game in played)
        self.people = People(tables, self.club.members if self.club else {})
        self._first_seen = {p.name: game.file for game in reversed(played) for p in game.players}
        self.games = sorted(
            filter(None, map(self._by_person, played)),
            key=lambda game: playing_order(game.header, game.file),
        )

    @property
    def title(self) -> str:
        return (self.club and self.club.name) or _("Standings")

    def notes(self) -> list[Note]:
        """Return a note for each kind of file that is left out, or counted with a doubt."""
        faulty = [*self._faulty, *(file for file, _error in self.errors)]
        kinds = [
            (faulty, _left_out_for_errors),
            (self._unfinished, _left_out_unfinished),
            (self._undated, _left_out_undated),
            (self._not_counted, _left_out_by_choice),
            (self._being_corrected, _counted_as_before),
        ]
        return [Note(in_words(len(files)), files) for files, in_words in kinds if files]

    def warnings(self, with_advice: bool = True) -> Iterator[tuple[str, str]]:
        """Yield a file and a warning, for each game or player that may have been counted twice."""
        for game in self.games:
            if is_conflict_copy(os.path.basename(game.file)):
                copy = _("this looks like a sync tool's copy of another file; both are counted")
                yield game.file, copy
        files: dict[object, str] = {}
        for game in self.games:
            totals = sorted((player.name, player.total) for player in game.players)
            if (
                first := files.setdefault((game.game, game.header.date, *totals), game.file)
            ) != game.file:
                message = _(
                    "this has the same date, players and totals as {file}; both are counted",
                    file=first,
                )
                yield game.file, message
        for name, other in self.people.likely_twins():
            params = {"one": quoted(name), "other": quoted(other)}
            doubt = _("{one} and {other} never share a game; is one of them misspelt?", **params)
            advice = [self._how_to_settle_twins(name, other)] if with_advice else []
            yield self._first_seen[name], " ".join([doubt, *advice])

    def _how_to_settle_twins(self, name: str, other: str) -> str:
        people = self.people
        spelling, main = sorted(
            (name, other), key=lambda spelt: (people.is_member(spelt), len(spelt))
        )
        main, members = people.who(main), self.club.members if self.club else {}
        known = [key for key, member in members.items() if member == main and key != fold(main)]
        same = f"{as_scalar(main)}: [{'..., ' if known else ''}{as_scalar(spelling)}]"
        return _(
            "Under `members:` in the club's file, write `{same}` for one person, "
            "or `{first}` and `{second}` for two",
            same=same,
            first=as_scalar(main) + ":",
            second=as_scalar(spelling) + ":",
        )

    def _found_club(self, file: str, club: Club) -> None:
        if not self.club:
            self.club, self._club_file = club, file
            return
        first = f"{self._club_file}:{self.club.location.line}"
        message = _("this is a second club file, beside {file}; keep one", file=first)
        self.errors.append((file, problem_at("error", club.location, message)))

    def _takes(self, file: str, scored: ScoredGame, choice: Choice) -> bool:
        date, (since, until, player_count) = scored.header.date, choice
        if player_count not in (None, len(scored.score.players)):
            return False
        if since or until:
            if not date:
                self._undated.append(file)
            if not date or not (since or date) <= date <= (until or date):
                return False
        if not scored.header.counts:
            self._not_counted.append(file)
        return scored.header.counts

    def _by_person(self, game: Played) -> Played | None:
        people = [self.people.who(player.name) for player in game.players]
        for index, person in enumerate(people):
            if (first := people.index(person)) != index:
                message = _(
                    "{one} and {other} (line {line}) are both {member} in {file}, "
                    "and cannot share a game",
                    one=quoted(game.players[index].name),
                    other=quoted(game.players[first].name),
                    line=game.locations[first].line,
                    member=person,
                    file=self._club_file,
                )
                self.errors.append((game.file, problem_at("error", game.locations[index], message)))
                return None
        pairs = zip(people, game.players, strict=True)
        return game._replace(
            players=[
                p if p.name == name else PlayerResult(name, p.rank, p.total) for name, p in pairs
            ]
        )


def _left_out_for_errors(count: int) -> str:
    return ngettext(
        "Left out: {count} file with errors.", "Left out: {count} files with errors.", count
    )


def _left_out_unfinished(count: int) -> str:
    return ngettext(
        "Left out: {count} unfinished game.", "Left out: {count} unfinished games.", count
    )


def _left_out_undated(count: int) -> str:
    return ngettext(
        "Left out of the season: {count} undated game.",
        "Left out of the season: {count} undated games.",
        count,
    )


def _left_out_by_choice(count: int) -> str:
    return ngettext(
        "Left out: {count} game that is marked as not counting.",
        "Left out: {count} games that are marked as not counting.",
        count,
    )


def _counted_as_before(count: int) -> str:
    return ngettext(
        "{count} game has a correction waiting, and counts as it was.",
        "{count} games have a correction waiting, and count as they were.",
        count,
    )
