"""Hands each tap to what it is about: a new game, the folder, a what-if or a game."""

from collections.abc import Sequence

from scorer.core.i18n import _
from scorer.core.parsing import links
from scorer.core.problems import InvalidInput
from scorer.editing.documents.drafts import CannotReopen
from scorer.editing.requests import not_understood, parse_action
from scorer.page.screens import actions, sharing, whatif
from scorer.page.screens.actions import Action, Outcome
from scorer.page.screens.consent import require_consent
from scorer.page.screens.game_tap import GameTap
from scorer.page.screens.inbox import Inbox
from scorer.page.screens.open_games import OpenGames, report_on
from scorer.page.screens.starting import Starter
from scorer.page.screens.view import View
from scorer.storage import deleted
from scorer.storage.store import File, NoSuchGame, Store
from scorer.storage.summaries import Summaries


class Taps:
    """Carries out taps. With `can_erase`, deleted games may be erased for good, as in a browser."""

    def __init__(
        self, store: Store, summaries: Summaries, games: OpenGames, inbox: Inbox, can_erase: bool
    ) -> None:
        self._store, self._summaries, self._games, self._inbox = store, summaries, games, inbox
        self._starter, self._can_erase = Starter(store, summaries, games), can_erase
        self.count = 0  # of those that may have changed a file

    def carry_out(self, view: View, action: Action) -> Outcome:
        """Save the tap.

        Raises InvalidInput, ConsentNeeded or CannotSave, and then nothing has changed.
        """
        after, notices = self._route(view, action)
        if action.then:
            after = View.of(action.then.partition("?")[2]).changed(whatif=after.get("whatif"))
        return Outcome(after, notices)

    def _route(self, view: View, action: Action) -> Outcome:
        command = parse_action(actions.Command, action.tap)
        if isinstance(command, actions.Start):
            return self._starter.start(view, action, command)
        if isinstance(command, actions.FolderCommand):
            self.count += 1
            return self._change_folder(view, command, action)
        if isinstance(command, actions.Keep):
            _report, linked = sharing.linked_game(view[links.KEY])
            said = self._inbox.take("", [[linked]])
            if kept := self._inbox.compare(linked).same:
                return Outcome(View(file=kept.name), [_("The game is kept.")])
            return self._after_taking_in(said)
        if not view.has_game:
            raise not_understood()
        if "whatif" in view:
            after = whatif.after_tap(view, action.tap)
            whatif.real_and_changed(self._games.scored(view), after)
            return Outcome(after)
        with (file := self._store.file(view["file"])).lock():
            self.count += 1
            if isinstance(command, actions.Delete):
                asked = _("Delete this game? It can be restored later.")
                require_consent(action, asked, self._games.version(file.name))
                return self._delete(file)
            if isinstance(command, actions.Fix):
                return self._fix(view, file, action.seen)
            return self._change_game(view, file, action, command)

    def _fix(self, view: View, file: File, seen: str) -> Outcome:
        fixed = report_on(file.name, data := file.read()).fixed
        if not fixed or seen != self._games.version(file.name):
            raise InvalidInput(_("this has changed meanwhile; look at it again"))
        backup = file.update(data, fixed, backup=True)
        return Outcome(view, [_("The original is kept as {backup}.", backup=backup)])

    def _change_game(
        self, view: View, file: File, action: Action, command: actions.Command | None
    ) -> Outcome:
        try:
            game = self._games.track(file, data := file.read(), self._games.version(file.name))
        except CannotReopen:
            raise InvalidInput(_("the game's file has an error, or needs an editor")) from None
        tap = GameTap(file, data, game, action)
        if command:
            tap.run(command)
        else:
            tap.edit(self._summaries.require_distinct)
        if isinstance(command, actions.Discard):
            return self._delete(file)
        return Outcome(view, tap.notices)

    def _delete(self, file: File) -> Outcome:
        if not file.version():
            raise NoSuchGame
        deleted.delete(self._store, file)
        self._games.note_gone(file.name)
        return Outcome(View(), [_("Deleted. It can be restored, at the foot of this page.")])

    def _change_folder(self, view: View, command: actions.FolderCommand, action: Action) -> Outcome:
        match command:
            case actions.Decide(id, choice, rival):
                return Outcome(view, self._inbox.decide(id, choice, rival))
            case actions.DecideAll(last_id, choice):
                return Outcome(view, self._inbox.decide_all(last_id, choice))
            case actions.Restore(id):
                return self._after_taking_in(self._inbox.restore(id))
            case actions.EmptyDeleted(last_id) if self._can_erase:
                require_consent(action, _("Erase all of these for good?"), last_id)
                deleted.erase(self._store, last_id)
                return Outcome(view)
        raise not_understood()

    def _after_taking_in(self, said: Sequence[str]) -> Outcome:
        return Outcome(View(incoming="") if self._inbox.waiting else View(), said)
