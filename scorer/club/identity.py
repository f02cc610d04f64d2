"""When two games are one. Standings, `import`, Open files, links and Restore all ask here.

A source is a spreadsheet, an upload, or all the game files at hand. Games from one source are
meant to differ, so it takes more to make them one.
"""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import PurePath
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.header import Header
from scorer.core.model.report import ScoredGame
from scorer.core.model.result import PlayerResult, winners
from scorer.core.model.uids import hash_of_table, uid_of, was_kept_apart

_TWO_GAMES_APART = datetime.timedelta(hours=1)
_TWO_ENTRIES_APART = datetime.timedelta(minutes=20)
_MOST_COMPARED = 30  # for one key, so that thousands of like games do not cost their square
# What a browser, a file manager or a sync tool adds to the name of a copy.
_COPY_MARK = re.compile(
    r"(?i)^(?:copy of|copia di|kopie von) |\s*\(\d+\)|[ _-]+(?:copy|copia|kopie)\b(?: \d+)?"
    r"|[ _-]v\d+$|[._](?:sync-)?conflict-[^.]*|\s*\([^()]*(?:conflict|conflitto|konflikt)[^()]*\)"
)
_MAY_MARK_A_COPY = re.compile(r"(?!-\d+$)[ _.-].+")  # but `-2` is our name for a day's second game


class Relation(Enum):
    """What two games are to each other."""

    TWO_GAMES = auto()
    EQUAL = auto()  # one game, which counts the same in either
    VERSIONS = auto()  # one game, with a difference
    PERHAPS = auto()  # only a person can say


class FromRow(NamedTuple):
    """What else is known of a game that a spreadsheet gives."""

    table: Hashable  # its table, round or the like
    stated: frozenset[str]  # which of "counts" and "winner" the spreadsheet has a column for


@dataclass(eq=False, slots=True)
class GameRecord:
    """All that is kept of a game to compare it and to rank it.

    Its players are under their members' names. In an unfinished game, their rank is 0.
    """

    file: str
    game: str
    header: Header
    players: Sequence[PlayerResult]
    uid: str  # or the hash that stands for it
    table_hash: str  # empty for bare totals
    row: FromRow | None = None
    names: tuple[str, ...] = field(init=False)
    totals: tuple[int, ...] | None = field(init=False)  # in the order of `names`

    def __post_init__(self) -> None:
        self.names, totals = zip(*sorted((p.name, p.total) for p in self.players), strict=True)
        self.totals = totals if self.players[0].rank else None

    @classmethod
    def of(cls, file: str, scored: ScoredGame, row: FromRow | None = None) -> "GameRecord":
        """Return the record of a finished game, with its players as they are spelt there."""
        table = hash_of_table(scored)
        game, header, score = scored
        return cls(file, game.name, header, score.players, uid_of(scored, table), table, row)

    @property
    def sorted_totals(self) -> tuple[int, ...] | None:
        """The totals without their names, which stay the same when a name is corrected."""
        return self.totals and tuple(sorted(self.totals))

    @property
    def result(self) -> Hashable:
        """A key that equal games share."""
        return self.game, self.header.date, self.names, self.totals


def relation(
    new: GameRecord, old: GameRecord, is_one_source: bool, is_sent_again: bool = False
) -> Relation:
    """Compare two games. `is_sent_again` says that the source looks like a corrected one."""
    is_equal = new.result == old.result and _agrees(new, old) and _agrees(old, new)
    if new.uid == old.uid and (new.header.uid or old.header.uid):
        is_retouched = _differ(new.header.title, old.header.title) or _apart(new, old)
        return Relation.EQUAL if is_equal and not is_retouched else Relation.VERSIONS
    if _are_surely_two(new, old):
        return Relation.TWO_GAMES
    if is_equal and new.table_hash and old.table_hash:
        return Relation.EQUAL
    if _differ(new.header.uid, old.header.uid):  # yet two people may have entered one game
        is_one_table = (new.header.date, new.names) == (old.header.date, old.names)
        is_entered_twice = is_one_table and _apart(new, old) < _TWO_ENTRIES_APART
        return Relation.PERHAPS if is_entered_twice and not is_one_source else Relation.TWO_GAMES
    if is_one_source:
        return _in_one_source(new, old, is_equal)
    return Relation.EQUAL if is_equal else _in_two_sources(new, old, is_sent_again)


def _are_surely_two(new: GameRecord, old: GameRecord) -> bool:
    if new.game != old.game or set(new.names).isdisjoint(old.names):
        return True
    is_another = _differ(new.header.title, old.header.title) and new.totals != old.totals
    return is_another or _apart(new, old) >= _TWO_GAMES_APART


def _in_two_sources(new: GameRecord, old: GameRecord, is_sent_again: bool) -> Relation:
    # Totals repeat by chance, so it takes more than those to doubt a date.
    one, other = new.header.date, old.header.date
    is_near = not (one and other) or (one.month, one.day) == (other.month, other.day)
    may_differ = is_near or is_sent_again or bool(new.table_hash and old.table_hash)
    return Relation.PERHAPS if _is_alike(new, old, may_differ) else Relation.TWO_GAMES


def _in_one_source(new: GameRecord, old: GameRecord, is_equal: bool) -> Relation:
    if _is_alike(new, old, may_differ_in_day=True) and _is_copy(new, old):
        return Relation.EQUAL if is_equal else Relation.VERSIONS
    is_told_apart = (
        _apart(new, old)
        or _differ(new.header.title, old.header.title)
        or _differ(new.row and new.row.table, old.row and old.row.table)
        or was_kept_apart(new.header.uid or old.header.uid)
    )
    is_doubtful = new.result == old.result and not (new.table_hash and old.table_hash)
    return Relation.PERHAPS if is_doubtful and not is_told_apart else Relation.TWO_GAMES


def _is_alike(new: GameRecord, old: GameRecord, may_differ_in_day: bool) -> bool:
    """Whether two of the day, the players and the totals match, or one has an extra player."""
    has_players = new.names == old.names
    has_totals = bool(new.totals) and new.sorted_totals == old.sorted_totals
    if new.header.date != old.header.date:
        return has_players and has_totals and may_differ_in_day
    mine, theirs = _totals_by_name(new), _totals_by_name(old)
    return has_players or has_totals or (len(mine & theirs) > 1 and len(mine ^ theirs) == 1)


def _agrees(game: GameRecord, other: GameRecord) -> bool:
    """Whether a game has the same city, winner and `counts` as another, where it states them.

    A row with no such column states no winner and no `counts`. Nor do bare totals beside a city.
    """
    is_bare = bool(other.table_hash and not game.table_hash)
    stated = game.row.stated if game.row else () if is_bare else ("winner", "counts")
    mine, theirs = set(winners(game.players)), set(winners(other.players))
    return (
        not _differ(game.table_hash, other.table_hash)
        and (mine <= theirs or (mine > theirs and "winner" not in stated))
        and (game.header.counts <= other.header.counts or "counts" not in stated)
    )


def _differ(one: object, other: object) -> bool:
    """Whether both are given, and differ."""
    return bool(one and other and one != other)


def _apart(one: GameRecord, other: GameRecord) -> datetime.timedelta:
    """Return the time between two games of one day, or zero if either has no time."""
    first, second = one.header.when, other.header.when
    if not (first and second and first.time and second.time and first.date == second.date):
        return datetime.timedelta()
    combine = datetime.datetime.combine
    return abs(combine(first.date, first.time) - combine(second.date, second.time))


def _is_copy(one: GameRecord, other: GameRecord) -> bool:
    """Whether two files are named like `x.yaml` and `x (1).yaml`.

    A name like `x 2` or `x-LAPTOP` may be a rematch's, so then the totals must nearly agree too.
    """
    short, long = sorted((PurePath(game.file).stem for game in (one, other)), key=len)
    if short != long and _COPY_MARK.sub("", short) == _COPY_MARK.sub("", long):
        return True
    is_added_to = long.startswith(short) and _MAY_MARK_A_COPY.fullmatch(long[len(short) :])
    return bool(is_added_to) and len(_totals_by_name(one) - _totals_by_name(other)) == 1


def _totals_by_name(game: GameRecord) -> set[tuple[str, int]]:
    return {(player.name, player.total) for player in game.players if player.rank}


def may_be_a_rematch(new: GameRecord, old: GameRecord) -> bool:
    """Whether a game was played elsewhere, or at another time or table with all new totals."""
    locations = (game.header.details_by_key["location"] for game in (new, old))
    is_told_apart = _apart(new, old) or (new.row and new.row.table)
    has_new_totals = set(new.totals or ()).isdisjoint(old.totals or ())
    return _differ(*locations) or bool(is_told_apart and has_new_totals)


class GameIndex:
    """Games, kept so that those which another may be related to are quick to find."""

    def __init__(self, games: Iterable[GameRecord] = ()) -> None:
        self._by_key: dict[Hashable, list[GameRecord]] = defaultdict(list)
        for game in games:
            self.add(game)

    def add(self, game: GameRecord) -> None:
        for key in game.header.date, *_keys(game):
            self._by_key[key].append(game)

    def near(self, game: GameRecord, with_its_day: bool = False) -> list[GameRecord]:
        """Return the games that have its uid, or two of its day, its players and its totals."""
        keys = [*_keys(game), game.header.date] if with_its_day else _keys(game)
        found = (old for key in keys for old in self._by_key.get(key, ())[-_MOST_COMPARED:])
        return list(dict.fromkeys(found))

    def has_totals_of(self, game: GameRecord) -> bool:
        """Whether a game of any day has the same players and totals."""
        return (game.names, game.sorted_totals) in self._by_key


def _keys(game: GameRecord) -> Sequence[Hashable]:
    day, totals = game.header.date, game.sorted_totals
    return game.uid, (day, game.names), (day, totals), (game.names, totals)


def repeats_in(source: Iterable[GameRecord]) -> Iterator[tuple[GameRecord, GameRecord, Relation]]:
    """Yield each game of a source that is, or may be, an earlier one, with that one."""
    index = GameIndex()
    for game in source:
        related = ((old, relation(game, old, is_one_source=True)) for old in index.near(game))
        found = [pair for pair in related if pair[1] is not Relation.TWO_GAMES]
        # A copy is settled by its equal, whatever else it looks like.
        equals = [pair for pair in found if pair[1] is Relation.EQUAL]
        yield from ((game, old, how) for old, how in equals[:1] or found)
        if not equals:
            index.add(game)


def repeated_result(place: str) -> str:
    """Return the message for bare totals that stand twice in one source."""
    return _(
        "this has the same date, players and totals as {place}; "
        "delete one, or for two games give each a time or a title of its own",
        place=place,
    )


@dataclass(eq=False)
class Match:
    """What comes of one incoming game. With neither an `equal` nor `rivals`, it is new."""

    game: GameRecord
    equal: GameRecord | None = None
    rivals: list[GameRecord] = field(default_factory=list)  # that it may be a version of


def match(
    source: Sequence[GameRecord],
    index: GameIndex,
    leaving_out: Collection[str] = (),
    is_sent_again: bool = False,
) -> list[Match]:
    """Compare incoming games with the stored ones. Equal ones are paired off first.

    For a part of a source, `leaving_out` has the files that the rest of it is paired with.
    """
    matches, paired = list(map(Match, source)), set()

    def free(game: GameRecord, with_its_day: bool = False) -> Iterator[GameRecord]:
        near = index.near(game, with_its_day)
        return (old for old in near if old not in paired and old.file not in leaving_out)

    # Whole games choose first, since bare totals agree with any city that gives them.
    for one in sorted(matches, key=lambda one: not one.game.table_hash):
        equals = (old for old in free(one.game) if relation(one.game, old, False) is Relation.EQUAL)
        if equal := next(equals, None):
            paired.add(equal)
            one.equal = equal
    unpaired = [one for one in matches if not one.equal]
    # One result on another day is chance. Many of them are a corrected year or month.
    moved = sum(index.has_totals_of(one.game) for one in unpaired)
    is_sent_again |= 2 * (len(paired) + (moved if moved > 1 else 0)) >= len(source)
    for one in unpaired:
        found = {old: relation(one.game, old, False, is_sent_again) for old in free(one.game, True)}
        sure = [old for old, how in found.items() if how is Relation.VERSIONS]
        one.rivals = sure or [old for old, how in found.items() if how is Relation.PERHAPS]
    return matches
