"""One game's file, as it is held against another: its record, and what differs."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property

from scorer.club.identity import FromRow, GameRecord
from scorer.club.people import People
from scorer.core.i18n import _, listed
from scorer.core.model.club import Club
from scorer.core.model.header import FIELDS
from scorer.core.model.result import PlayerResult, leaders, winners
from scorer.core.model.uids import short_hash
from scorer.core.parsing.decode import to_text
from scorer.core.parsing.quoting import as_scalar
from scorer.editing.changes import describe
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.drafts import CannotReopen
from scorer.editing.documents.reading import read_document
from scorer.editing.documents.whatif import draft_behind
from scorer.editing.documents.writing import finished_text
from scorer.editing.draft import Draft, HeaderPart, Part, Players
from scorer.editing.parts import TieWonBy
from scorer.editing.totals import Total
from scorer.games import TOTALS_ONLY
from scorer.storage.summaries import GameSummary, summary_of


class Version:
    """A stored or incoming file, of a game or a club. It is read in full only when needed."""

    def __init__(
        self, summary: GameSummary, read: Callable[[], bytes], row: FromRow | None = None
    ) -> None:
        self.summary, self._read, self.row = summary, read, row
        self.name, self.header, self.players = summary.name, summary.header, summary.players
        self.club, self.scored = summary.report.club, summary.report.scored
        self.is_totals_only = summary.game in TOTALS_ONLY.values()

    @classmethod
    def of(cls, name: str, data: bytes, row: FromRow | None = None) -> "Version":
        return cls(summary_of(name, data), lambda: data, row)

    @property
    def totals(self) -> dict[str, int]:
        return {p.name: p.total for p in self.scored.score.players} if self.scored else {}

    @cached_property
    def record(self) -> GameRecord | None:
        """What it is compared by. None for a club's file, and for one with errors."""
        if self.scored:
            return GameRecord.of(self.name, self.scored, self.row)
        if not self.summary.game:
            return None
        players = [PlayerResult(name, 0, 0) for name in self.players or [""]]
        contents = short_hash(self.data)
        uid = self.header.uid or contents
        return GameRecord(self.name, self.summary.game.name, self.header, players, uid, contents)

    @cached_property
    def data(self) -> bytes:
        return self._read()

    def load(self) -> None:
        """Read the file now, so that a later change to it can be noticed."""
        self.data = self._read()

    def renamed(self, name: str) -> "Version":
        """Return it under the name that it was saved as."""
        return Version(self.summary._replace(name=name), self._read, self.row)

    @cached_property
    def document(self) -> GameDocument | None:
        """The file opened for editing, or None if it cannot be, as with a candle log."""
        with suppress(CannotReopen):
            return read_document(self.data)
        return None

    @property
    def has_comments(self) -> bool:
        """Whether the file has comments that scorer did not write."""
        return bool(self.document and (self.document.comments or self.document.loses_comments))

    def draft(self, people: People) -> Draft:
        """Return the game that counts, or else the unfinished one, with each player as a member."""
        if self.document:
            draft = self.document.accepted or self.document.draft
        else:
            assert self.scored
            notes = "\n".join(self.summary.report.notes) or None
            draft = draft_behind(self.scored).with_header({"notes": notes})
        for name in draft.players:
            draft = draft.renamed(name, people.who(name))
        return draft

    def replacing(self, old: "Version") -> "Version":
        """Return the version to save in place of `old`, whose uid it takes if it has none.

        What a spreadsheet leaves blank, or has no column for, stays as it is.
        """
        if not (self.row and self.document and old.document):
            return self if self.header.uid or not old.record else self.with_uid(old.record.uid)
        mine, theirs = self.document.draft, old.document.accepted or old.document.draft
        stated = {"date", *self.row.stated}
        parts: list[Part] = [HeaderPart(key) for key in FIELDS if key not in stated]
        if "winner" not in stated and set(leaders(self.totals)) == set(leaders(old.totals)):
            parts.append(TieWonBy())
        mine = mine.update({part: theirs[part] for part in parts if mine[part] is None})
        if self.header.when and not self.header.when.time and self.header.date == old.header.date:
            mine = mine.with_header({"date": old.header.when})
        mine = mine.with_header({"uid": old.record and old.record.uid})
        return Version.of(self.name, finished_text(mine).encode())

    def with_uid(self, uid: str) -> "Version":
        """Return it with this uid, and if possible with the rest of its text as it is."""
        text, line = to_text(self.data), f"uid: {as_scalar(uid)}"
        text, count = re.subn(r"(?m)^( *)uid:[^\r\n]*", lambda old: old[1] + line, text)
        changed = Version.of(self.name, (text if count else f"{text.rstrip()}\n{line}\n").encode())
        if changed.header.uid == uid or not self.document:
            return changed if changed.summary.game else self
        draft = (self.document.accepted or self.document.draft).with_header({"uid": uid})
        return Version.of(self.name, finished_text(draft).encode())  # as for a file in JSON

    def lacks_details_of(self, other: "Version") -> bool:
        """Whether it lacks the other's city, its result, or one of its players."""
        is_bare = self.is_totals_only and not other.is_totals_only
        has_fewer = len(self.players) < len(other.players)
        return is_bare or has_fewer or bool(other.scored and not self.scored)


def differences(old: Version, new: Version, people: People) -> Iterator[str]:
    """Describe how two versions differ, with the totals first."""
    if old.club and new.club:
        yield from _club_differences(old.club, new.club)
        return
    new = new.replacing(old) if new.row else new
    yield from _total_differences(old, new, people)
    if old.totals and new.totals and (won := _winners(new, people)) != _winners(old, people):
        yield _was(_("Winner"), listed(won), listed(_winners(old, people)))
    if _kind(old) != _kind(new):
        yield _was(_("Kind of game"), _kind(new), _kind(old))
    # Totals alone have shown who came and went, and nothing tells that from a rename.
    ignore_players = all(version.is_totals_only and version.totals for version in (old, new))
    yield from _part_differences(old.draft(people), new.draft(people), ignore_players)
    before, after = (_correction(version) for version in (old, new))
    if before != after and after:
        yield _("A correction waits in it: {changes}", changes=after)
    elif before != after:
        yield _("It lacks the correction that waits here: {changes}", changes=before)
    if not (old.document and new.document) and _details(old) != _details(new):
        yield _("Their other details differ.")


def _total_differences(old: Version, new: Version, people: People) -> Iterator[str]:
    before, after = (
        {people.who(name): total for name, total in v.totals.items()} for v in (old, new)
    )
    for name in after | before if before and after else ():
        if before.get(name) != after.get(name):
            yield _was(name, str(after.get(name, "–")), str(before.get(name, "–")))


def _part_differences(old: Draft, new: Draft, ignore_players: bool) -> Iterator[str]:
    """Describe how two drafts differ; for two kinds of game, only in the header.

    The order of the players is always ignored.
    """
    if old.game is not new.game:
        new = old.with_header({key: new[HeaderPart(key)] for key in FIELDS})
    if ignore_players or {*old.players} == {*new.players}:
        new = new.set(Players(), old.players)
    yield from describe(
        old.without(old.all(Total)), new.without(new.all(Total)), with_questions=False
    )


def _club_differences(old: Club, new: Club) -> Iterator[str]:
    if old.name != new.name:
        yield _was(_("Club"), new.name or _("none"), old.name or _("none"))
    for spelling in {**new.members, **old.members}:
        before, after = (club.members.get(spelling, _("a guest")) for club in (old, new))
        if before != after:
            yield _was(spelling, after, before)


def _winners(version: Version, people: People) -> list[str]:
    return sorted(map(people.who, winners(version.scored.score.players if version.scored else ())))


def _kind(version: Version) -> str:
    game = version.summary.game.title if version.summary.game else ""
    if not version.totals:
        return _("{game} (unfinished)", game=game)
    return (
        _("{game} (only the totals)", game=game)
        if version.is_totals_only
        else _("{game} (in full)", game=game)
    )


def _correction(version: Version) -> str:
    return "; ".join(version.document.describe_correction() if version.document else [])


def _details(version: Version) -> object:
    """Return the score's own fields, which show what a draft cannot hold, such as a log."""
    scored = version.scored
    return scored.game.export(scored.score)[0] if scored and not version.is_totals_only else None


def _was(part: str, new: str, old: str) -> str:
    return _("{part}: {new}, was {old}", part=part, new=new, old=old)
