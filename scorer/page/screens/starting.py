"""Starts new games, with the players who were picked or those of the last game."""

from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.dates import When
from scorer.editing.documents import changing
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.reading import unfinished_draft
from scorer.editing.documents.whatif import draft_behind
from scorer.editing.editors import editor_of, new_draft
from scorer.editing.edits import SetPlayers
from scorer.editing.parts import HouseRuleValue
from scorer.editing.requests import not_understood
from scorer.games import GAMES, TOTALS_ONLY
from scorer.page.screens import actions
from scorer.page.screens.actions import Action, Outcome
from scorer.page.screens.open_games import OpenGames
from scorer.page.screens.view import View
from scorer.storage.game_file import create_first_free
from scorer.storage.naming import numbered_names
from scorer.storage.store import Store
from scorer.storage.summaries import Summaries


class _Rematch(NamedTuple):
    phone: str  # that began it
    view: View


class Starter:
    """Makes each new game's file. It remembers rematches, so that two phones start only one."""

    def __init__(self, store: Store, summaries: Summaries, games: OpenGames) -> None:
        self._store, self._summaries, self._games = store, summaries, games
        self._rematches: dict[str, _Rematch] = {}  # by the token of the game before

    def start(self, view: View, action: Action, start: actions.Start) -> Outcome:
        """Start the game, or join the one that another phone started.

        Raises InvalidInput or CannotSave.
        """
        return self._join_rematch(view, action) or self._create(view, action, start)

    def _join_rematch(self, view: View, action: Action) -> Outcome | None:
        """Lead to the game that another phone began with "Play again", if there is one."""
        rematch = self._rematches.get(self._token_of(view))
        if not rematch or rematch.phone == action.phone:
            return None
        if not unfinished_draft(self._store.file(rematch.view["file"]).read()):
            return None
        return Outcome(rematch.view, [_("Another phone has started this game already.")])

    def _token_of(self, view: View) -> str:
        game = self._games.last_known(view["file"])
        return game.token if game else ""

    def _create(self, view: View, action: Action, start: actions.Start) -> Outcome:
        if start.game not in GAMES:
            raise not_understood()
        game = (TOTALS_ONLY if start.totals else GAMES)[start.game]
        draft = new_draft(game, now := When.now())
        last = draft_behind(self._games.scored(view)) if view.has_game else None
        players = last.players if last else start.players
        if same_kind := last if last and last.game is draft.game else None:
            draft = draft.update({rule: same_kind[rule] for rule in same_kind.all(HouseRuleValue)})
        edits = [SetPlayers(tuple(players)), *editor_of(draft).first_edits(same_kind)]
        document = changing.edit(GameDocument.new(draft), edits)
        self._summaries.require_distinct(players)
        # A name that this session has known is not given again, as taps for it may be on their way.
        names = (name for name in numbered_names(str(now.date)) if not self._games.last_known(name))
        file = create_first_free(self._store, names, document.text.encode())
        started = View({"file": file.name, "edit": "", **editor_of(draft).first_view})
        if token := self._token_of(view):
            self._rematches[token] = _Rematch(action.phone, started)
        return Outcome(started)
