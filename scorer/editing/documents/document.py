"""What a game file holds: the accepted game, the one being entered, and its comments."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.core.model.expect import compare
from scorer.core.model.result import winners
from scorer.core.model.uids import new_uid
from scorer.editing.changes import Change, describe
from scorer.editing.draft import Draft
from scorer.editing.parts import TieWonBy, expected_of


@dataclass(frozen=True)
class GameDocument:
    """A game is unfinished, finished, or finished with a correction waiting."""

    draft: Draft  # what the players see and edit
    accepted: Draft | None = None  # what `score` sees
    has_correction: bool = False  # in the file, even if an edit has since made the same changes
    # Where the correction and a later edit of the file disagree, and what both started from.
    conflicts: Sequence[Change] = ()
    base: Draft | None = None
    text: str = ""  # that it was read from
    comments: tuple[str, ...] = ()  # someone's own, which are written again
    loses_comments: bool = False  # it has others, which writing it afresh would drop
    is_rearranged: bool = False  # it is in another layout than the one that is written
    needs_backup: bool = False  # writing it afresh may lose something, for whatever reason

    @classmethod
    def new(cls, draft: Draft) -> "GameDocument":
        """Make the document of a game that has no file yet."""
        return cls(draft.with_header({"uid": new_uid()}))

    @property
    def is_finished(self) -> bool:
        """Whether it is accepted as it stands. It is not, while a correction waits."""
        return self.draft == self.accepted

    def may_follow(self, earlier: "GameDocument") -> bool:
        """Whether this can be the same game, later on. No game becomes unfinished again."""
        if self.draft.game is not earlier.draft.game:
            return False
        uid, earlier_uid = self.draft.header.uid, earlier.draft.header.uid
        if self.accepted:
            return uid == earlier_uid or None in (uid, earlier_uid)
        return uid == earlier_uid and not earlier.accepted

    @property
    def draft_to_accept(self) -> Draft:
        """The draft, without the winner of a tie that the correction has changed."""
        return without_outdated_tie(self.accepted, self.draft) if self.accepted else self.draft

    def describe_correction(self) -> list[str]:
        """Describe what accepting the correction would change."""
        return describe(self.accepted, self.draft_to_accept) if self.accepted else []

    def describe_conflicts(self) -> list[str]:
        """Describe each conflict, with both its values."""
        return [
            _(
                "{part}: the correction has {new}, but the file was edited meanwhile, to {now}",
                part=part.label(self.draft),
                new=part.in_words(new),
                now=part.in_words(in_file),
            )
            for part, in_file, new in self.conflicts
        ]

    @property
    def outdates_expected(self) -> bool:
        """Whether the correction ends the agreement of the game with its `expect`."""
        if not self.accepted:
            return False
        return bool(_differences(self.draft) - _differences(self.accepted))


def _differences(draft: Draft) -> set[str]:
    scored, _problems = draft.check_and_score()
    return {message for _at, message in compare(expected_of(draft), scored)} if scored else set()


def without_outdated_tie(before: Draft, after: Draft) -> Draft:
    """Drop the winner of a tie, if other players have the highest total after a change."""
    winner = before[TieWonBy()]
    is_same_winner = after[TieWonBy()] == winner or winner not in after.players
    if not (winner and is_same_winner):
        return after
    old, new = leaders_of(before), leaders_of(after)
    is_renamed = len(old) == len(new) and not (old - new) & {*after.players}
    return after if is_renamed or not new else after.set(TieWonBy(), None)


def leaders_of(draft: Draft) -> set[str]:
    """Return those who would share the win, if nobody had won the tie."""
    scored, _problems = draft.set(TieWonBy(), None).check_and_score()
    return set(winners(scored.score.players)) if scored else set()
