"""The whole page for one store. Each front hands its requests to this."""

import atexit
import gc
import threading
from collections import OrderedDict
from collections.abc import Sequence

from scorer.core.parsing import links
from scorer.core.problems import InvalidInput
from scorer.page.screens import screens
from scorer.page.screens.actions import Action, Outcome
from scorer.page.screens.consent import ConsentNeeded
from scorer.page.screens.exchange import Exchange
from scorer.page.screens.folder_screens import Invitation
from scorer.page.screens.inbox import Inbox
from scorer.page.screens.open_games import OpenGames
from scorer.page.screens.showing import Screen, Site, Viewer
from scorer.page.screens.taps import Taps
from scorer.page.screens.view import View
from scorer.storage.store import CannotSave, NoSuchGame, Store
from scorer.storage.summaries import Summaries

_REMEMBERED_REQUESTS = 5000


class Session:
    """Takes requests one at a time, and each tap once. There is one for each run of a server."""

    def __init__(
        self, store: Store, invitations: Sequence[Invitation] = (), site: Site | None = None
    ) -> None:
        summaries, games = Summaries(store), OpenGames(store)
        self._store, self._games = store, games
        self._inbox = Inbox(store, summaries)
        self._taps = Taps(store, summaries, games, self._inbox, can_erase=bool(site))
        self._viewer = Viewer(store, summaries, games, self._inbox, invitations, site)
        self.files = Exchange(store, summaries, self._inbox)
        self._outcomes: OrderedDict[tuple[str, str], Outcome] = OrderedDict()
        self._one_at_a_time = threading.RLock()
        # A session keeps every game that it has read. Walking them all in search of garbage is
        # slow, so that is done seldom, and not at the end.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)

    def handle(self, view: View, action: Action | None = None) -> Screen:
        """Save any action, and return the next screen. Raises InvalidInput or CannotSave."""
        with self._one_at_a_time:
            try:
                view, notices = self._once(view, action) if action else Outcome(view)
            except ConsentNeeded as consent:
                return self.show(view)[0]._replace(consent=consent)
            if view["file"]:
                return self._viewer.of_game(view)._replace(notices=notices)
        # These may take long, and so hold up no tap.
        screen_of = self._viewer.of_link if links.KEY in view else self._viewer.of_folder
        return screen_of(view, self.version(""))._replace(notices=notices)

    def show(self, view: View) -> tuple[Screen, Exception | None]:
        """Return an address's screen. If that is a refusal, return the error too."""
        try:
            return self.handle(view), None
        except (InvalidInput, CannotSave) as error:
            is_missing = isinstance(error, NoSuchGame)
            refusal = self._viewer.of_missing(view) if is_missing else screens.refused(view, error)
            return Screen(view, refusal, self.version(view["file"])), error

    def version(self, name: str) -> str:
        """Return a text that changes when this game does or, with no name, when the store does."""
        if name:
            return self._games.version(name)
        return f"{self._store.version()}-{self._taps.count}-{self._inbox.waiting}"

    def _once(self, view: View, action: Action) -> Outcome:
        """Carry out a tap, or repeat its outcome. A phone sends it again if the answer was lost."""
        if (key := (action.phone, action.id)) not in self._outcomes:
            self._outcomes[key] = self._taps.carry_out(view, action)
            if len(self._outcomes) > _REMEMBERED_REQUESTS:
                self._outcomes.popitem(last=False)
        return self._outcomes[key]
