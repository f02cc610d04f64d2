"""Chooses the screen that an address shows, and reads what it needs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing import links
from scorer.core.text import printable
from scorer.editing.documents.drafts import CannotReopen
from scorer.page.screens import folder_screens, screens, sharing
from scorer.page.screens.consent import ConsentNeeded
from scorer.page.screens.folder_screens import Invitation
from scorer.page.screens.inbox import Inbox
from scorer.page.screens.open_games import OpenGames, report_on
from scorer.page.screens.view import View
from scorer.storage import deleted
from scorer.storage.store import Store
from scorer.storage.summaries import Summaries


class Screen(NamedTuple):
    """What one phone is shown."""

    view: View
    html: str
    version: str  # as `Session.version` gives it
    game: str = ""  # identifies the game, even if another takes its file's name
    notices: Sequence[str] = ()  # what the action did, beyond what was asked
    consent: ConsentNeeded | None = None  # the action is not done until this is answered

    def to_dict(self) -> dict[str, object]:
        """Return the JSON for the page's script."""
        notices = list(map(printable, self.notices))
        fields = {"html": self.html, "version": self.version, "game": self.game}
        screen: dict[str, object] = {"url": self.view.url, **fields, "notices": notices}
        if self.consent:
            text = printable(self.consent.question, keep="\n")
            screen["question"] = {"text": text, "version": self.consent.version}
        return screen


class Site(NamedTuple):
    """What is different when the page is a site, which keeps its games in a browser."""

    address: str  # for links to its games
    count_unexported: Callable[[], int]


class Viewer:
    """Makes screens, and changes nothing in the store."""

    def __init__(
        self,
        store: Store,
        summaries: Summaries,
        games: OpenGames,
        inbox: Inbox,
        invitations: Sequence[Invitation],
        site: Site | None,
    ) -> None:
        self._store, self._summaries, self._games, self._inbox = store, summaries, games, inbox
        self._invitations, self._site = invitations, site
        # The address of `serve` is never shared, as it lets its holder change the games.
        self._site_address = site.address if site else ""

    def of_folder(self, view: View, version: str) -> Screen:
        """Return Home, or another screen of the whole folder, which is at `version`."""
        if "incoming" in view:
            return Screen(view, folder_screens.incoming(view, self._inbox.offers()), version)
        if "deleted" in view:
            screen = folder_screens.deleted(view, self._store, can_empty=bool(self._site))
            return Screen(view, screen, version)
        games = self._summaries.newest_first()
        if "standings" in view:
            return Screen(view, folder_screens.season(view, games), version)
        if "all" in view:
            return Screen(view, folder_screens.all_games(view, games), version)
        unexported = self._site.count_unexported() if self._site else None
        counts = folder_screens.Counts(
            unexported, self._inbox.waiting, len(deleted.deleted_files(self._store))
        )
        return Screen(view, folder_screens.home(view, games, self._invitations, counts), version)

    def of_missing(self, view: View) -> str:
        """Render an address whose file is gone, or may not be shown."""
        name = view["file"]
        if name in self._store.names():
            message = _("This file does not look like a game, so it is not shown.")
            return screens.refused(view, message, can_delete=True)
        for file in deleted.deleted_files(self._store):
            if file.name == name:
                return screens.refused(view, _("This game was deleted."), file.id)
        return screens.refused(
            view, links.not_a_shared_link() if self._site else _("This file is gone.")
        )

    def of_link(self, view: View, version: str) -> Screen:
        """Return the screen of the game in a link. Raises InvalidInput."""
        report, file = sharing.linked_game(view[links.KEY])
        here = self._inbox.compare(file)
        surroundings = screens.Surroundings(
            self._site_address, is_kept=bool(here.same), has_rival=bool(here.rivals)
        )
        return Screen(view, screens.finished(view, report, None, surroundings), version)

    def of_game(self, view: View) -> Screen:
        """Return the screen of a game in the folder. Raises InvalidInput."""
        file = self._store.file(name := view["file"])
        version = self._games.version(name)  # first, so that no later change is missed
        game = self._games.last_known(name)
        is_editing = "edit" in view and "whatif" not in view
        if not (game and is_editing and game.version == version):
            data = file.read()
            try:
                game = self._games.track(file, data, version)
            except CannotReopen as error:
                screen = screens.read_only(
                    view, report_on(name, data), error.problems, self._site_address
                )
                return Screen(view, screen, version)
            report = report_on(name, data) if game.document.accepted and not is_editing else None
            if report and report.scored:
                club, can_undo = self._summaries.last_club, bool(game.before_accepting)
                screen = screens.finished(
                    view,
                    report,
                    game.document,
                    screens.Surroundings(self._site_address, club, can_undo),
                )
                return Screen(view, screen, version, game.token)
        view = view.changed(edit="", whatif=None)
        screen = screens.editing(view, game.document, game.may_rewrite)
        return Screen(view, screen, version, game.token)
