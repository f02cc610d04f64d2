"""What the page can ask for beside edits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.documents import changing
from scorer.editing.documents.document import GameDocument
from scorer.editing.draft import Draft
from scorer.editing.editors import game_questions, missing_answers
from scorer.editing.edits import SetTieWinner, UpdateExpected
from scorer.editing.requests import Tap
from scorer.page.screens.view import View


class Action(NamedTuple):
    """One tap. If it comes again with the same `phone` and `id`, it counts once."""

    phone: str
    id: str
    tap: Tap
    then: str = ""  # the address to show once it is saved
    game: str = ""  # `Screen.game`, as it was tapped
    seen: str = ""  # and `Screen.version`
    agreed: str = ""  # see `consent.py`. Empty until a yes


@dataclass(frozen=True)
class Command:
    """A request that is no edit: it is about the file, the folder, or Undo."""

    action: ClassVar[str | None] = None

    def needs_all_seen(self, document: GameDocument) -> bool:
        """Whether it drops or overrules what another phone may just have entered."""
        return False

    def confirmation(self, document: GameDocument) -> str | None:
        """Return what to ask first, if something would be lost."""
        return None


@dataclass(frozen=True)
class Start(Command):
    """Starts a game. With no `players`, the picked ones play, or those of the address's game."""

    action = "start"
    game: str
    players: tuple[str, ...] = ()
    totals: bool = False  # only those will be given


@dataclass(frozen=True)
class Undo(Command):
    action = "undo"


@dataclass(frozen=True)
class UndoAccept(Command):
    """Brings back the result from before the correction, which waits again."""

    action = "undo accept"


@dataclass(frozen=True)
class Discard(Command):
    """Deletes the file of an unfinished game."""

    action = "discard"

    def needs_all_seen(self, document: GameDocument) -> bool:
        return True

    def confirmation(self, document: GameDocument) -> str | None:
        draft = document.draft
        if document.accepted or not any(q.has_content(draft) for q in game_questions(draft)):
            return None
        return _("Discard this unfinished game? It can be restored later.")


@dataclass(frozen=True)
class Delete(Command):
    """Deletes any file, even one with errors. It can be restored."""

    action = "delete"


@dataclass(frozen=True)
class Fix(Command):
    """Makes the fixes that `scorer fix` would, and keeps the original as a backup."""

    action = "fix"


@dataclass(frozen=True)
class AllowRewriting(Command):
    """Lets later changes rewrite the file, though that drops its comments."""

    action = "drop comments"


@dataclass(frozen=True)
class DocumentCommand(Command, ABC):
    def needs_all_seen(self, document: GameDocument) -> bool:
        """Only a correction does: finishing a new game loses nothing, and shows all of it."""
        return bool(document.accepted)

    @abstractmethod
    def apply(self, document: GameDocument) -> GameDocument:
        """Return the changed document. Raises InvalidInput."""


@dataclass(frozen=True)
class Finish(DocumentCommand):
    """Accepts the draft. With `expect`, the file's `expect` is brought up to date too."""

    action = "finish"
    expect: bool = False

    def confirmation(self, document: GameDocument) -> str | None:
        known = _doubts(document.accepted) if document.accepted else []
        doubts = [doubt for doubt in _doubts(document.draft) if doubt not in known]
        return "\n".join([*doubts, _("Is that right?")]) if doubts else None

    def apply(self, document: GameDocument) -> GameDocument:
        draft = document.draft
        # The player has agreed that these are empty.
        empty = [question for question in missing_answers(draft) if question.doubt(draft)]
        edits = [edit for question in empty for edit in question.parse(draft, "")]
        edits += [UpdateExpected()] if self.expect else []
        return changing.accept(changing.edit(document, edits))


@dataclass(frozen=True)
class DropCorrection(DocumentCommand):
    action = "drop correction"

    def confirmation(self, document: GameDocument) -> str | None:
        changes = document.describe_correction()
        asked = _("Drop the correction, and lose these changes?")
        return "\n".join([asked, *changes]) if changes else None

    def apply(self, document: GameDocument) -> GameDocument:
        return changing.drop_correction(document)


@dataclass(frozen=True)
class SettleTie(DocumentCommand):
    """Records who won a finished game's tie, at once. With no player, they share the win."""

    action = "settle tie"
    player: str

    def confirmation(self, document: GameDocument) -> str | None:
        if not document.loses_comments:
            return None
        return _(
            "A change will drop this file's comments, and keep the original as a backup. Go on?"
        )

    def apply(self, document: GameDocument) -> GameDocument:
        if not document.is_finished:
            raise InvalidInput(_("a correction is waiting; accept or drop it first"))
        return changing.accept(changing.edit(document, [SetTieWinner(self.player)]))


@dataclass(frozen=True)
class Overrule(DocumentCommand):
    action = "overrule"

    def apply(self, document: GameDocument) -> GameDocument:
        return changing.overrule(document)


@dataclass(frozen=True)
class Keep(Command):
    """Takes the game in the address's link into the folder."""

    action = "keep"


@dataclass(frozen=True)
class FolderCommand(Command):
    """A request about files on their way into the folder, or out of it."""


@dataclass(frozen=True)
class Decide(FolderCommand):
    """Decides on one file that waits. To replace, `rival` names the folder's file."""

    action = "decide"
    id: int
    choice: str
    rival: str = ""


@dataclass(frozen=True)
class DecideAll(FolderCommand):
    action = "decide all"
    last_id: int
    choice: str


@dataclass(frozen=True)
class Restore(FolderCommand):
    action = "restore"
    id: str


@dataclass(frozen=True)
class EmptyDeleted(FolderCommand):
    """Erases the deleted files, up to the latest that was seen."""

    action = "empty deleted"
    last_id: str


class Outcome(NamedTuple):
    """Where a tap leads, and what it did beyond what was asked."""

    view: View
    notices: Sequence[str] = ()


def _doubts(draft: Draft) -> list[str]:
    return [doubt for question in game_questions(draft) if (doubt := question.doubt(draft))]
