"""The one way into a folder: which games are here already, may be versions, or are new.

Open files, Restore and `import` all hand their games to `sort_out`, and show its outcomes.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from scorer.club.people import People
from scorer.club.versions import Version, differences, is_same
from scorer.i18n import _, cut_short, listed, ngettext
from scorer.storage.summaries import club_among
from scorer.text import quoted

_TWO_GAMES_APART = datetime.timedelta(hours=1)
_MOST_NAMED = 40
_MOST_RIVALS = 30  # for one key, so that thousands of like games do not cost their square


@dataclass(eq=False)
class Outcome:
    """What comes of one incoming game. With neither `same` nor `rivals`, it is new."""

    game: Version
    same: Version | None = None  # the file that has it already
    rivals: list[Version] = field(default_factory=list)  # those that it may be a version of
    is_one_to_one: bool = False  # it has one rival, which no other game has
    may_be_another_game: bool = False  # a rematch, or an equal result on another day
    drops_a_player: bool = False  # of its rival, and does not just respell the name
    only_adds_details: bool = False  # to its rival, so keeping both would count one game twice

    @property
    def may_replace_unasked(self) -> bool:
        """Whether an answer for many games at once may replace its rival."""
        return self.is_one_to_one and not (
            self.may_be_another_game
            or self.drops_a_player
            or self.game.is_less_than(self.rivals[0])
        )

    @property
    def adds_details(self) -> bool:
        """Whether it counts as the same game, though it adds a detail, such as a location."""
        return bool(self.same and self.game.adds_details_to(self.same))

    def unused_details(self) -> Iterator[str]:
        """Yield a line if it has details that its equal cannot get, as that is a whole game."""
        if (
            self.same
            and not self.same.is_totals_only
            and (values := self.game.details_beyond(self.same))
        ):
            yield _(
                "{file} has the whole game, and stays as it is; add {values} to it yourself.",
                file=self.same.name,
                values=listed(map(quoted, values)),
            )

    def offer_details(self) -> None:
        """If it adds details, make it a version of its equal, which it may then replace."""
        if self.same and self.adds_details:
            self.rivals, self.same = [self.same], None
            self.is_one_to_one = self.only_adds_details = True


@dataclass
class Intake:
    """What comes of some games, in their order."""

    outcomes: list[Outcome]
    people: People
    unmatched: list[Version]  # the folder's games that are no game's equal or rival

    def differences(self, game: Version, rival: Version) -> list[str]:
        """Describe what would change if the game replaced its rival."""
        found = list(differences(rival, game, self.people))
        if rival.has_comments and not game.has_comments:
            found.append(_("Comments: replacing the file drops them"))
        return found

    def missing_from_sheet(self) -> Iterator[str]:
        """Yield a line if the folder has other games within the dates of a sheet's games."""
        games = [it.game for it in self.outcomes if it.game.headings]
        dates, kinds = [g.header.date for g in games if g.header.date], set(map(_kind, games))
        first, last = min(dates, default=None), max(dates, default=None)
        if missing := [
            old.name
            for old in self.unmatched
            if first and last and old.header.date and first <= old.header.date <= last
            if old.totals and _kind(old) in kinds
        ]:
            yield ngettext(
                "No row matches {count} game from the sheet's dates, which still counts: {files}",
                "No row matches {count} games from the sheet's dates, which still count: {files}",
                len(missing),
                files=", ".join(cut_short(missing, _MOST_NAMED)),
            )


def sort_out(incoming: Sequence[Version], existing: Sequence[Version]) -> Intake:
    """Compare incoming games with those that are there. Exact copies are paired off first."""
    people = _people_in([*existing, *incoming])
    outcomes = list(map(Outcome, incoming))
    left = _pair_off(outcomes, existing, people)
    if left and (unpaired := [outcome for outcome in outcomes if not outcome.same]):
        _find_rivals(unpaired, left, people)
    claims = Counter(rival for outcome in outcomes for rival in outcome.rivals)
    everyone = _named_by(incoming, people) if claims else set()
    for outcome in (outcome for outcome in outcomes if outcome.rivals):
        before, after = _members_in(outcome.rivals, people), _members_in([outcome.game], people)
        outcome.drops_a_player = any(
            name in everyone or not any(people.may_be_one(name, new) for new in after - before)
            for name in before - after
        )
        outcome.is_one_to_one = [claims[rival] for rival in outcome.rivals] == [1]
        outcome.may_be_another_game = any(
            _may_be_another_game(outcome.game, old, people) for old in outcome.rivals
        )
    return Intake(outcomes, people, [old for old in left if old not in claims])


def in_turns(uploads: Sequence[Sequence[Version]]) -> list[list[Version]]:
    """Group uploads into turns. One upload's games all differ, but the next may have them again.

    So an upload waits for a later turn than any that it has something in common with.
    """
    if len(uploads) == 1:
        return [list(uploads[0])]
    people = _people_in([game for upload in uploads for game in upload])
    turns: dict[int, list[Version]] = defaultdict(list)
    last_turns: dict[Hashable, int] = {}
    for upload in uploads:
        keys = {key for game in upload for key in (result_key(game, people), *_keys(game, people))}
        turn = max((last_turns.get(key, -1) for key in keys), default=-1) + 1
        turns[turn] += upload
        last_turns |= dict.fromkeys(keys, turn)
    return list(turns.values())


def _people_in(versions: Sequence[Version]) -> People:
    club = club_among(version.summary for version in versions)
    return People([version.players for version in versions], club.members if club else {})


def _members_in(versions: Sequence[Version], people: People) -> set[str]:
    return {people.who(name) for version in versions for name in version.players}


def _named_by(versions: Sequence[Version], people: People) -> set[str]:
    """Return their players, and whoever has a column in their sheets, even an empty one."""
    sheets = {version.headings for version in versions if version.headings}
    headings = {people.who(text) for sheet in sheets for text in sheet.texts}
    return _members_in(versions, people) | headings


def _pair_off(
    outcomes: list[Outcome], existing: Sequence[Version], people: People
) -> list[Version]:
    """Give each game its equal, if there is one. Returns the files that are left."""
    unpaired: dict[Hashable, list[Version]] = defaultdict(list)
    for old in existing:
        unpaired[result_key(old, people)].append(old)
    # Whole games choose first, since bare totals agree with any city that gives them.
    for outcome in sorted(outcomes, key=lambda outcome: outcome.game.is_totals_only):
        new, alike = outcome.game, unpaired.get(result_key(outcome.game, people), [])
        copies = (old for old in alike if old.data == new.data)
        equals = (
            old
            for old in alike[:_MOST_RIVALS]
            if not _are_apart(new, old) and is_same(new, old, people)
        )
        if same := next(copies, None) or next(equals, None):
            outcome.same = same
            alike.remove(same)
    left = {old for alike in unpaired.values() for old in alike}
    return [old for old in existing if old in left]


def result_key(version: Version, people: People) -> Hashable:
    """Return a key that equal games share: the kind of game, its day, and each member's total."""
    if version.summary.is_faulty:  # nothing is known of it but its bytes
        return version.data
    return _kind(version), version.header.date, _totals(version, people)


def _keys(version: Version, people: People) -> Iterator[Hashable]:
    """Yield keys that a game keeps through a correction of its totals, players, date or kind."""
    kind, date, totals = _kind(version), version.header.date, _totals(version, people)
    if version.summary.is_faulty:
        return
    names = tuple(name for name, _total in totals)
    yield kind, date, names
    if version.totals:
        yield kind, date, tuple(sorted(version.totals.values()))
        yield from ((kind, date, pair) for pair in combinations(totals, 2))
        yield from ((kind, totals), (date, totals))
        if len(names) > 2:  # one player may be left out
            yield from ((kind, date, most) for most in combinations(names, len(names) - 1))
        yield from ((kind, _time(version), name) for name in names if _time(version))
    elif version.document and version.document.identity:
        yield version.document.identity


def _find_rivals(outcomes: list[Outcome], existing: list[Version], people: People) -> None:
    """Give each game the files that it may be a version of."""
    by_key: dict[Hashable, list[Version]] = defaultdict(list)
    for old in existing:
        for key in _keys(old, people):
            by_key[key].append(old)
    for outcome in outcomes:
        keys = _keys(outcome.game, people)
        alike = (old for key in keys for old in by_key.get(key, [])[:_MOST_RIVALS])
        outcome.rivals = _rivals(outcome.game, list(dict.fromkeys(alike)), people)


def _rivals(new: Version, alike: list[Version], people: People) -> list[Version]:
    """Return the likeliest earlier versions: those with its very time, then most of its totals."""
    rivals = [old for old in alike if _may_be_one_game(new, old, people)]
    by_time = [old for old in rivals if _has_same_time(new, old)] or rivals
    shared = {old: _shared_totals(new, old, people) for old in by_time}
    return [old for old in by_time if shared[old] == max(shared.values()) or not old.totals]


def _shared_totals(new: Version, old: Version, people: People) -> int:
    """Count the players who have the same total in both.

    All do, if only the names were mixed up.
    """
    if sorted(new.totals.values()) == sorted(old.totals.values()):
        return len(new.totals)
    return len(set(_totals(new, people)) & set(_totals(old, people)))


def _may_be_another_game(new: Version, old: Version, people: People) -> bool:
    are_finished = bool(new.totals and old.totals)
    is_alike = _has_same_time(new, old) or _shared_totals(new, old, people)
    return are_finished and not (is_alike and new.header.date == old.header.date)


def _has_same_time(one: Version, other: Version) -> bool:
    return bool(_time(one)) and _time(one) == _time(other)


def _may_be_one_game(new: Version, old: Version, people: People) -> bool:
    mine, theirs = _members_in([new], people), _members_in([old], people)
    if mine - theirs and theirs - mine and _may_be_another_game(new, old, people):
        return False  # other players and other totals
    if new.header.date == old.header.date or not (new.totals and old.totals):
        return not _are_apart(new, old) or _has_one_id(new, old)
    return new.is_totals_only or old.is_totals_only or len(list(differences(old, new, people))) == 1


def _has_one_id(one: Version, other: Version) -> bool:
    """Whether two unfinished games have the same id."""
    unfinished = [version for version in (one, other) if not version.totals]
    ids = [version.document.identity for version in unfinished if version.document]
    return len(ids) == 2 and ids[0] == ids[1] != ""


def _are_apart(one: Version, other: Version) -> bool:
    first, second = _time(one), _time(other)
    return bool(first and second and abs(first - second) >= _TWO_GAMES_APART)


def _time(version: Version) -> datetime.datetime | None:
    when = version.header.when
    return datetime.datetime.combine(when.date, when.time) if when and when.time else None


def _kind(version: Version) -> str | None:
    """Return the name of the game, or None for a club's file."""
    return version.summary.game.name if version.summary.game else None


def _totals(version: Version, people: People) -> tuple[tuple[str, int | None], ...]:
    pairs = ((people.who(name), version.totals.get(name)) for name in version.players)
    return tuple(sorted(pairs, key=lambda pair: pair[0]))
