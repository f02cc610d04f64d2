"""One tap on one game, from its guards to its save."""

from collections.abc import Callable, Sequence

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.changes import describe
from scorer.editing.documents import changing
from scorer.editing.documents.document import GameDocument
from scorer.editing.draft import Draft
from scorer.editing.editors import editor_of
from scorer.editing.requests import parse_edit, with_new_player_name
from scorer.page.screens import actions
from scorer.page.screens.actions import Action
from scorer.page.screens.consent import require_consent
from scorer.page.screens.tracking import TrackedGame
from scorer.storage.game_file import Saved, save_change
from scorer.storage.store import File


class GameTap:
    """Carries out one tap. The file is locked, `data` is what it holds, and `game` is up to date.

    Its methods raise InvalidInput, ConsentNeeded or CannotSave, and then the file is as it was.
    """

    def __init__(self, file: File, data: bytes, game: TrackedGame, action: Action) -> None:
        self._file, self._data, self._game, self._action = file, data, game, action
        self._history = game.history(action.phone)
        self.notices: list[str] = []  # what it did, beyond what was asked
        if action.game != game.token:
            raise InvalidInput(_("this file holds another game now"))

    def run(self, command: actions.Command) -> None:
        """Carry out a command on the game. `Discard` is only checked here; `Taps` deletes."""
        game, action, document = self._game, self._action, self._game.document
        ending = game.unseen_ending(action.phone, action.seen)
        if ending and isinstance(command, actions.Finish | actions.DropCorrection):
            self.notices.append(
                _("Someone has accepted the correction meanwhile, so this result has it.")
                if ending == "accepted"
                else _("Someone has dropped the correction meanwhile, so this result lacks it.")
            )
            return
        require_consent(action, command.confirmation(document), game.version)
        if command.needs_all_seen(document):
            game.refuse_if_any_unseen(action.phone, self._seen)
        match command:
            case actions.AllowRewriting():
                game.may_rewrite = True
            case actions.Discard():
                if document.accepted:
                    raise InvalidInput(_("this game has a result now; delete it from there"))
            case actions.Undo():
                self._undo()
            case actions.UndoAccept():
                if not game.before_accepting:
                    raise InvalidInput(_("there is no change to take back"))
                self._save(game.before_accepting)
                self.notices.append(_("The earlier result stands, and the correction waits again."))
            case actions.Finish() | actions.SettleTie():
                game.may_rewrite |= bool(action.agreed)
                self._save(command.apply(document))
                game.forget_history(action.phone)
                if document.has_correction:
                    game.before_accepting = document
                    self.notices.append(_("The correction is accepted. ↶ takes that back."))
            case actions.DocumentCommand():
                self._save_for_undo(command.apply(document))

    def edit(self, check_new_players: Callable[[Sequence[str]], None]) -> None:
        """Carry out a tap that is an edit."""
        game, action, document = self._game, self._action, self._game.document
        tap = with_new_player_name(action.tap, game.own_renames(action.phone, action.seen))
        edit = parse_edit(document.draft, tap, editor_of(document.draft).edit_class)
        after = changing.edit(document, [edit])
        require_consent(action, edit.confirmation(document.draft), game.version)
        game.refuse_if_unseen(after.draft, action.phone, self._seen)
        if set(after.draft.players) - set(document.draft.players):
            check_new_players(after.draft.players)
        self._save_for_undo(after)

    @property
    def _seen(self) -> str:
        """The version that the player last saw: on the screen, or in a question."""
        return self._action.agreed or self._action.seen

    def _undo(self) -> None:
        before, after, _backup = self._history.undo(self._save_changes)
        if after is before:
            self.notices.append(_("Nothing changed: that was taken back already."))
        else:
            undone = "; ".join(describe(before.draft, after.draft))
            self.notices.insert(0, _("Taken back.") + f" {undone}")

    def _save_for_undo(self, after: GameDocument) -> None:
        saved = self._save(after)
        self._history.record(saved.before.draft, saved.after.draft)

    def _save_changes(self, source: Draft, target: Draft) -> Saved:
        return self._save(changing.apply_changes(self._game.document, source, target))

    def _save(self, after: GameDocument) -> Saved:
        file, game = self._file, self._game
        saved = save_change(file, self._data, game.document, after, game.may_rewrite)
        game.update(after, file.version() or "", self._action.phone)
        if saved.backup:
            self.notices.append(_("The original is kept as {backup}.", backup=saved.backup))
        return saved
