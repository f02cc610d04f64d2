"""One game's file, as it is held against another: whether they are equal, and what differs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from scorer.club.people import People
from scorer.documents.document import GameDocument
from scorer.documents.drafts import CannotReopen
from scorer.documents.reading import read_document
from scorer.documents.whatif import draft_behind
from scorer.documents.writing import finished_text
from scorer.editing.changes import describe
from scorer.editing.draft import Draft, HeaderPart, Part, Players
from scorer.editing.parts import TieWonBy
from scorer.games import TOTALS_ONLY
from scorer.games.totals.editor import Total
from scorer.i18n import _, listed
from scorer.model.club import Club
from scorer.model.header import DETAILS, FIELDS
from scorer.model.result import leaders, winners
from scorer.storage.summaries import GameSummary, summary_of


class Headings(NamedTuple):
    """The columns of the sheet that a game comes from."""

    roles: frozenset[str]
    texts: tuple[str, ...]  # also of the empty columns


class Version:
    """A game or a club's file, in a folder or on its way there. It is read in full on demand."""

    def __init__(
        self,
        summary: GameSummary,
        read: Callable[[], bytes],
        has_named_winner: bool = False,
        headings: Headings | None = None,
    ) -> None:
        self.headings = headings  # if it comes from a sheet
        self.summary, self._read, self.has_named_winner = summary, read, has_named_winner
        self.name, self.header, self.players = summary.name, summary.header, summary.players
        self.club, scored = summary.report.club, summary.report.scored
        self.totals = {p.name: p.total for p in scored.score.players} if scored else {}
        self.winners = winners(scored.score.players) if scored else []
        self.is_totals_only = summary.game in TOTALS_ONLY.values()

    @cached_property
    def data(self) -> bytes:
        return self._read()

    def load(self) -> None:
        """Read the file now, so that a later change to it can be noticed."""
        self.data = self._read()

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
            assert self.summary.report.scored
            notes = "\n".join(self.summary.report.notes) or None
            draft = draft_behind(self.summary.report.scored).with_header({"notes": notes})
        for name in draft.players:
            draft = draft.renamed(name, people.who(name))
        return draft

    def replacing(self, old: "Version") -> "Version":
        """Return the version to save if this one replaces `old`.

        What a sheet leaves blank, or has no column for, stays as it is.
        """
        if self.headings is None:
            return self
        # The date is never taken over, and a blank in a Counts column means yes.
        stated = {"date"} | (self.headings.roles & {"counts"})
        parts: list[Part] = [HeaderPart(key) for key in FIELDS if key not in stated]
        has_same_leaders = set(leaders(self.totals)) == set(leaders(old.totals))
        if has_same_leaders and self.headings.roles.isdisjoint({"winner", "rank"}):
            parts.append(TieWonBy())
        return self.filled_from(old, parts)

    def adds_details_to(self, old: "Version") -> bool:
        """Whether it has a detail, such as a location, that the bare totals of `old` lack."""
        return old.is_totals_only and bool(self.details_beyond(old))

    def details_beyond(self, old: "Version") -> list[str]:
        """Return the values of its details that `old` has none for."""
        pairs = zip(self.header.details, old.header.details, strict=True)
        return [mine for mine, theirs in pairs if mine and not theirs]

    def filled_from(self, other: "Version", parts: Iterable[Part]) -> "Version":
        """Return it with the other's value for each of these parts that it lacks."""
        if not (self.document and other.document):
            return self
        mine, theirs = (one.accepted or one.draft for one in (self.document, other.document))
        filled = mine.update({part: theirs[part] for part in parts if mine[part] is None})
        if filled.parts == mine.parts:
            return self
        data = finished_text(filled).encode()
        return Version(summary_of(self.name, data), lambda: data, self.has_named_winner)

    def names_winner(self, people: People) -> bool:
        """Whether it settles a tie, and does not just leave it to the order of its players."""
        return self.has_named_winner or bool(self.draft(people)[TieWonBy()])

    def is_less_than(self, other: "Version") -> bool:
        """Whether it lacks the other's details, its result, or one of its players."""
        return (
            (self.is_totals_only and not other.is_totals_only)
            or bool(other.totals and not self.totals)
            or len(self.players) < len(other.players)
        )


def is_same(new: Version, old: Version, people: People) -> bool:
    """Whether `new` adds nothing: all its parts are equal, or it is only the totals of `old`."""
    if new.data == old.data:
        return True
    if new.headings and old.totals and new.adds_details_to(old):
        # Release 1.2.0 imported no details, and its files must still match their sheet.
        old = old.filled_from(new, map(HeaderPart, DETAILS))
    if not (new.is_totals_only and new.totals and old.totals and not old.is_totals_only):
        return not any(differences(old, new, people))
    has_other_winner = new.names_winner(people) and _winners(new, people) != _winners(old, people)
    is_contradicted = has_other_winner or (old.header.counts and not new.header.counts)
    return not (is_contradicted or any(_total_differences(old, new, people)))


def differences(old: Version, new: Version, people: People) -> Iterator[str]:
    """Describe how two versions differ, with the totals first."""
    if old.club and new.club:
        yield from _club_differences(old.club, new.club)
        return
    new = new.replacing(old)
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
    for member in dict.fromkeys([*new.names, *old.names]):
        before, after = (
            sorted(k for k, v in club.members.items() if v == member) for club in (old, new)
        )
        if not before:
            yield _("{name} is a new member.", name=member)
        elif not after:
            yield _("{name} is no longer a member.", name=member)
        elif before != after:
            yield _was(_("Spellings of {name}", name=member), ", ".join(after), ", ".join(before))


def _winners(version: Version, people: People) -> list[str]:
    return sorted(map(people.who, version.winners))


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
    scored = version.summary.report.scored
    return scored.game.export(scored.score)[0] if scored and not version.is_totals_only else None


def _was(part: str, new: str, old: str) -> str:
    return _("{part}: {new}, was {old}", part=part, new=new, old=old)
