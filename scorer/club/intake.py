"""The one way into a folder: which files are here already, may be versions, or are new.

Open files, links, Restore and `import` all hand their files to an `Intake`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from scorer.club.identity import (
    GameIndex,
    GameRecord,
    Match,
    Relation,
    match,
    may_be_a_rematch,
    relation,
)
from scorer.club.people import People
from scorer.club.versions import Version, differences
from scorer.core.i18n import _, cut_short, ngettext
from scorer.core.model.club import Club
from scorer.storage.store import Store
from scorer.storage.summaries import club_among, summarise

_MOST_NAMED = 40


@dataclass(eq=False)
class Verdict:
    """What comes of one incoming file."""

    game: Version
    same: Version | None = None  # the file that has it already
    rivals: list[Version] = field(default_factory=list)  # stored games that it may be a version of
    is_one_to_one: bool = False  # it has one rival, which no other game of its source has
    may_be_a_rematch: bool = False  # of its rival, and its source is not one that is sent again
    was_deleted: bool = False  # it has no rival, but was here once

    @property
    def needs_an_answer(self) -> bool:
        return bool(self.rivals) or self.was_deleted

    @property
    def may_replace_unasked(self) -> bool:
        """Whether `--replace`, or Replace all, may overwrite the stored game."""
        if not self.is_one_to_one or self.game.lacks_details_of(old := self.rivals[0]):
            return False
        return (
            not self.may_be_a_rematch and len({self.game.header.uid, old.header.uid} - {None}) < 2
        )


class Intake:
    """A folder's files, and those that were deleted from it, to hold incoming ones against.

    It must know all the `incoming` files at the start, to tell who is who.
    """

    def __init__(
        self,
        existing: Sequence[Version],
        incoming: Sequence[Version],
        deleted: Sequence[Version] = (),
        club: Club | None = None,
    ) -> None:
        everything = [*existing, *incoming, *deleted]
        club = club or club_among(version.summary for version in (*existing, *incoming))
        self.people = People((version.players for version in everything), club)
        self._index, self._deleted = GameIndex(), GameIndex(self._records(deleted))
        self._files: dict[GameRecord, Version] = {}
        self._others: list[Version] = []  # a club's file, and those with errors
        self._matched: set[Version] = set()
        for version in existing:
            self.add(version)

    def add(self, version: Version) -> None:
        """Note a file that the folder has, or has gained."""
        for record in self._records([version]):
            self._index.add(record)
            self._files[record] = version
        self._others += [] if version.record else [version]

    def sort_out(
        self,
        source: Sequence[Version],
        leaving_out: Collection[str] = (),
        is_sent_again: bool = False,
    ) -> list[Verdict]:
        """Return what comes of each file of one spreadsheet or upload. See `match` for the rest."""
        found = match(self._records(source), self._index, leaving_out, is_sent_again)
        matches, is_all_new = iter(found), not (is_sent_again or any(one.equal for one in found))
        verdicts = []
        for version in source:
            if version.record:
                verdict = self._for_a_game(version, next(matches), is_all_new)
            else:
                alike = (old for old in self._others if old.data == version.data)
                clubs = (old for old in self._others if old.club and version.club)
                verdict = self._verdict(version, next(alike, None) or next(clubs, None), [])
            verdicts.append(verdict)
        claims = Counter(rival for verdict in verdicts for rival in verdict.rivals)
        for verdict in verdicts:
            verdict.is_one_to_one = [claims[rival] for rival in verdict.rivals] == [1]
            self._matched.update(filter(None, [verdict.same, *verdict.rivals]))
        return verdicts

    def differences(self, game: Version, rival: Version) -> list[str]:
        """Describe what would change if the game replaced its rival."""
        found = list(differences(rival, game, self.people))
        if rival.has_comments and not game.has_comments:
            found.append(_("Comments: replacing the file drops them"))
        return found

    def needs_a_uid(self, game: Version) -> bool:
        """Whether a new game, once among the folder's files, would be taken for one of them."""
        [record] = self._records([game])
        near = self._index.near(record)
        return any(old.result == record.result or old.uid == record.uid for old in near)

    def games_without_a_row(self, source: Sequence[Version]) -> Iterator[str]:
        """Yield a line if the folder has other games within the dates of a spreadsheet's rows."""
        rows = [game.record for game in source if game.row and game.record]
        days, kinds = [r.header.date for r in rows if r.header.date], {row.game for row in rows}
        if not rows:
            return
        first, last = min(days, default=None), max(days, default=None)
        if missing := [
            old.name
            for record, old in self._files.items()
            if first and last and record.header.date and first <= record.header.date <= last
            if old.scored and record.game in kinds and not (old in self._matched or old.row)
        ]:
            yield ngettext(
                "No row matches {count} game on the spreadsheet's days; it still counts: {files}",
                "No row matches {count} games on the spreadsheet's days; they still count: {files}",
                len(missing),
                files=", ".join(cut_short(missing, _MOST_NAMED)),
            )

    def _records(self, versions: Iterable[Version]) -> list[GameRecord]:
        return [self.people.as_members(version.record) for version in versions if version.record]

    def _for_a_game(self, game: Version, found: Match, is_all_new: bool) -> Verdict:
        equal, rivals = self._files[found.equal] if found.equal else None, found.rivals
        verdict = self._verdict(game, equal, [self._files[old] for old in rivals])
        is_rematch = any(may_be_a_rematch(found.game, old) for old in rivals)
        verdict.may_be_a_rematch = is_rematch and is_all_new
        verdict.was_deleted = not (equal or rivals) and self._was_deleted(found.game)
        return verdict

    def _verdict(self, new: Version, equal: Version | None, rivals: list[Version]) -> Verdict:
        """An equal game is still a version, if it brings something such as a note or its city."""
        if not equal:
            return Verdict(new, None, rivals)
        adds_nothing = new.data == equal.data or new.lacks_details_of(equal)
        if adds_nothing or not any(differences(equal, new, self.people)):
            return Verdict(new, equal)
        return Verdict(new, None, [equal])

    def _was_deleted(self, game: GameRecord) -> bool:
        found = (relation(game, old, is_one_source=False) for old in self._deleted.near(game))
        return any(how in (Relation.EQUAL, Relation.VERSIONS) for how in found)


def deleted_versions(store: Store) -> list[Version]:
    """Return the files that were deleted or replaced in a store."""
    files = map(store.deleted().file, store.deleted().names())
    return [Version(summarise(file), file.read) for file in files]
