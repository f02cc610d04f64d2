"""A club's games, gathered from many files, with each player under their own name."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from scorer.club.identity import GameIndex, GameRecord, Relation, match, repeated_result, repeats_in
from scorer.club.people import People
from scorer.core.i18n import _, ngettext
from scorer.core.model.club import Club
from scorer.core.model.header import playing_order
from scorer.core.model.report import Report
from scorer.core.model.result import totals_line
from scorer.core.parsing.dates import possible_days
from scorer.core.parsing.quoting import as_scalar
from scorer.core.problems import Position, Problem, problem_at
from scorer.core.text import fold, quoted

# Given the club, it yields the name of each with its games, or with None if it has errors.
Spreadsheets = Callable[[Club | None], Iterable[tuple[str, list[GameRecord] | None]]]


class Choice(NamedTuple):
    """Which games count."""

    since: datetime.date | None = None
    until: datetime.date | None = None
    player_count: int | None = None
    game: str | None = None

    def has_day(self, day: datetime.date | None) -> bool:
        if not day:
            return not (self.since or self.until)
        return (self.since or day) <= day <= (self.until or day)

    def has_kind_and_size(self, game: GameRecord) -> bool:
        return self.player_count in (None, len(game.players)) and self.game in (None, game.game)


class Note(NamedTuple):
    """What the table leaves out, or counts in a way of its own."""

    sentence: str
    files: Sequence[str]


class Season:
    """The games that count, in the order of play. Any that may be there twice is left out."""

    def __init__(
        self,
        reports: Iterable[Report],
        choice: Choice = Choice(),  # noqa: B008
        spreadsheets: Spreadsheets = lambda club: (),
    ) -> None:
        self.club: Club | None = None
        self.errors: list[tuple[str, Problem]] = []  # that no one file shows by itself
        self.doubts: list[tuple[str, Problem]] = []  # errors about whether a game is to be counted
        self._choice, self._club_file = choice, ""
        self._noted: dict[str, list[str]] = {kind: [] for kind in _NOTES}
        self._places: dict[str, Sequence[Position]] = {}  # of the players' names, by file
        self._being_corrected: set[str] = set()
        sources = [list(filter(None, map(self._record_of, reports)))]
        for name, rows in spreadsheets(self.club):
            sources.append(rows or [])
            self._noted["errors"] += [name] if rows is None else []
        self.people = People((game.names for games in sources for game in games), self.club)
        self._first_seen = {
            name: game.file
            for games in sources[::-1]
            for game in games[::-1]
            for name in game.names
        }
        games = self._each_once([list(filter(None, map(self._by_person, own))) for own in sources])
        self.games = sorted(
            filter(self._counts_in_season, games),
            key=lambda game: playing_order(game.header, game.file),
        )

    @property
    def title(self) -> str:
        return (self.club and self.club.name) or _("Standings")

    def notes(self) -> list[Note]:
        """Return a note for each kind of file that is left out, or counts in a way of its own."""
        return [
            Note(_NOTES[kind](len(files)), files) for kind, files in self._noted.items() if files
        ]

    def warnings(self, with_advice: bool = True) -> Iterator[tuple[str, str]]:
        """Yield a file and a warning, for each pair of names that may be one person's."""
        for name, other in self.people.possible_misspellings():
            params = {"one": quoted(name), "other": quoted(other)}
            doubt = _("{one} and {other} never share a game; is one of them misspelt?", **params)
            advice = [self._how_to_settle_a_spelling(name, other)] if with_advice else []
            yield self._first_seen[name], " ".join([doubt, *advice])

    def _how_to_settle_a_spelling(self, name: str, other: str) -> str:
        people = self.people
        spelling, main = sorted(
            (name, other), key=lambda spelt: (people.is_member(spelt), len(spelt))
        )
        main, members = people.who(main), self.club.members if self.club else {}
        known = [key for key, member in members.items() if member == main and key != fold(main)]
        params = {
            "same": f"{as_scalar(main)}: [{'..., ' if known else ''}{as_scalar(spelling)}]",
            "first": as_scalar(main),
            "second": as_scalar(spelling),
        }
        if self.club:
            return _(
                "Under `members:` in {file}, write `{same}` for one person, "
                "or `{first}:` and `{second}:` for two",
                file=self._club_file,
                **params,
            )
        return _(
            "Save a file club.yaml beside the games, whose one line is `members: {{{same}}}` "
            "for one person, or `members: [{first}, {second}]` for two",
            **params,
        )

    def _record_of(self, report: Report) -> GameRecord | None:
        file = report.file
        if report.scored:
            self._places[file] = [Position(at.line, at.column) for at in report.player_locations]
            self._being_corrected.update([file] * report.correction_waits)
            return GameRecord.of(file, report.scored)
        if not report.club:
            self._noted["unfinished" if report.is_unfinished else "errors"].append(file)
        elif self.club:
            first = f"{self._club_file}:{self.club.location.line}"
            message = _("this is a second club file, beside {file}; keep one", file=first)
            self._refuse(file, report.club.location, message)
        else:
            self.club, self._club_file = report.club, file
        return None

    def _refuse(self, file: str, place: Position | None, message: str) -> None:
        self.errors.append((file, problem_at("error", place, message)))
        self._noted["errors"].append(file)

    def _by_person(self, game: GameRecord) -> GameRecord | None:
        people = [self.people.who(player.name) for player in game.players]
        for index, person in enumerate(people):
            if (first := people.index(person)) != index:
                message = _(
                    "{one} and {other} are both {member} in {file}, and cannot share a game",
                    one=quoted(game.players[index].name),
                    other=quoted(game.players[first].name),
                    member=person,
                    file=self._club_file,
                )
                self._refuse(game.file, self._places[game.file][index], message)
                return None
        return self.people.as_members(game)

    def _each_once(self, sources: Sequence[Sequence[GameRecord]]) -> list[GameRecord]:
        """Return the games without their copies, and without any that is in doubt."""
        files, *spreadsheets = sources
        pairs = list(repeats_in(files))
        games = {*files} - {game for game, _old, how in pairs if how is Relation.EQUAL}
        games_in_order = [game for game in files if game in games]
        for rows in spreadsheets:
            for one in match(rows, GameIndex(games_in_order)):
                pairs += [(one.game, one.equal, Relation.EQUAL)] if one.equal else []
                pairs += [(one.game, old, Relation.VERSIONS) for old in one.rivals]
                games_in_order += [] if one.equal else [one.game]
        in_doubt = set()
        for game, old, how in pairs:
            if not (self._may_be_in_season(game) or self._may_be_in_season(old)):
                continue
            if how is Relation.EQUAL:
                self._noted["twice"].append(game.file)
            else:
                self.doubts.append((game.file, problem_at("error", None, _doubt(game, old, how))))
                in_doubt |= {game, old}
        self._noted["in doubt"] += [g.file for g in games_in_order if g in in_doubt]
        return [game for game in games_in_order if game not in in_doubt]

    def _may_be_in_season(self, game: GameRecord) -> bool:
        """Whether the game passes the filters, on any day that its date may mean."""
        return any(map(self._choice.has_day, _days_of(game))) and self._choice.has_kind_and_size(
            game
        )

    def _counts_in_season(self, game: GameRecord) -> bool:
        choice, days = self._choice, _days_of(game)
        if not choice.has_kind_and_size(game):
            return False
        is_either = len(set(map(choice.has_day, days))) > 1
        if game.header.unclear_date and (is_either or (None in days and not choice.has_day(None))):
            message = _(
                "the date {found} is not clear, and decides whether this game is in the season; "
                "write it like 2026-06-16",
                found=quoted(game.header.unclear_date),
            )
            self.doubts.append((game.file, problem_at("error", None, message)))
            self._noted["in doubt"].append(game.file)
            return False
        if not self._may_be_in_season(game):
            self._noted["undated"] += [game.file] if days == {None} else []
            return False
        if not game.header.counts:
            self._noted["not counting"].append(game.file)
        elif game.file in self._being_corrected:
            self._noted["being corrected"].append(game.file)
        return game.header.counts


def _days_of(game: GameRecord) -> Set[datetime.date | None]:
    """Return each day on which a game may have been played."""
    unclear = game.header.unclear_date
    return (unclear and possible_days(unclear)) or {game.header.date}


def _doubt(game: GameRecord, old: GameRecord, how: Relation) -> str:
    params = {"file": old.file, "mine": _in_brief(game), "theirs": _in_brief(old)}
    if how is Relation.PERHAPS:
        return repeated_result(old.file)
    if game.header.uid and game.header.uid == old.header.uid:
        return _(
            "this ({mine}) has the uid of {file} ({theirs}), but differs; "
            "delete the wrong one, or for two games delete the uid of one",
            **params,
        )
    return _(
        "this ({mine}) may be a version of {file} ({theirs}); "
        "correct or delete the wrong one, or for two games give each a title of its own",
        **params,
    )


def _in_brief(game: GameRecord) -> str:
    return f"{game.header.when or _('no date')}: {totals_line(game.players)}"


# fmt: off
_NOTES: dict[str, Callable[[int], str]] = {
    "errors": lambda count: ngettext(
        "Left out: {count} file with errors.", "Left out: {count} files with errors.", count),
    "in doubt": lambda count: ngettext(
        "Left out: {count} game in doubt.", "Left out: {count} games in doubt.", count),
    "unfinished": lambda count: ngettext(
        "Left out: {count} unfinished game.", "Left out: {count} unfinished games.", count),
    "undated": lambda count: ngettext(
        "Left out of the season: {count} undated game.",
        "Left out of the season: {count} undated games.", count),
    "not counting": lambda count: ngettext(
        "Left out: {count} game that is marked as not counting.",
        "Left out: {count} games that are marked as not counting.", count),
    "being corrected": lambda count: ngettext(
        "{count} game has a correction waiting, and counts as it was.",
        "{count} games have a correction waiting, and count as they were.", count),
    "twice": lambda count: ngettext(
        "{count} game is there twice, and counts once.",
        "{count} games are there twice, and count once.", count),
}
# fmt: on
