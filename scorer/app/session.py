"""The whole page for one store: which screen an address shows, and what a tap does."""

import datetime
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from scorer.app import actions, folder_screens, screens, sharing, transfer, whatif
from scorer.app.actions import Action
from scorer.app.consent import ConsentNeeded, require_consent
from scorer.app.folder_screens import Invitation
from scorer.app.game_tap import GameTap
from scorer.app.inbox import Inbox
from scorer.app.tracking import TrackedGame
from scorer.app.view import View
from scorer.documents import changing
from scorer.documents.document import GameDocument
from scorer.documents.drafts import CannotReopen
from scorer.documents.reading import read_document, unfinished_draft
from scorer.documents.whatif import draft_behind
from scorer.editing.edits import SetPlayers
from scorer.editing.parts import HouseRuleValue
from scorer.editing.requests import not_understood, parse_action
from scorer.games import GAMES, TOTALS_ONLY
from scorer.games.editors import editor_of, new_draft
from scorer.i18n import _
from scorer.model.report import Report, ScoredGame
from scorer.model.result import Json
from scorer.output import html
from scorer.parsing import links
from scorer.parsing.dates import When
from scorer.parsing.players import check_players
from scorer.pipeline import build_report
from scorer.problems import InvalidInput
from scorer.storage import deleted
from scorer.storage.detect import has_sheet_name, is_game
from scorer.storage.game_file import create_first_free
from scorer.storage.naming import numbered_names
from scorer.storage.store import CannotSave, File, NoSuchGame, Store
from scorer.storage.summaries import Summaries, club_among
from scorer.text import printable

_MOST_PICKED = max(game.players[-1] for game in GAMES.values())
_REMEMBERED_REQUESTS = 5000


class Screen(NamedTuple):
    """What one phone is shown."""

    view: View
    html: str
    version: str  # as `Session.version` gives it
    game: str = ""  # identifies the game, even if another takes its file's name
    notices: Sequence[str] = ()  # what the action did, beyond what was asked
    consent: ConsentNeeded | None = None  # the action is not done until this is answered

    def to_dict(self) -> dict[str, object]:
        """For the page's script."""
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


class _Outcome(NamedTuple):
    view: View
    notices: Sequence[str] = ()


class _Rematch(NamedTuple):
    phone: str  # that began it
    view: View


class Session:
    """One for each run of a server. It remembers repeated requests and each phone's undo."""

    def __init__(
        self,
        store: Store,
        invitations: Sequence[Invitation] = (),
        site: Site | None = None,
    ) -> None:
        self._store, self._invitations, self._site = store, invitations, site
        self._summaries = Summaries(store)
        self._inbox = Inbox(store, self._summaries)
        self._games: dict[str, TrackedGame] = {}  # by name, also once a file is gone
        self._gone: set[str] = set()
        self._rematches: dict[str, _Rematch] = {}  # by the name of the game before
        self._outcomes: OrderedDict[tuple[str, str], _Outcome] = OrderedDict()
        self._saves = 0
        self._one_at_a_time = threading.RLock()

    def handle(self, view: View, action: Action | None = None) -> Screen:
        """An action is saved before its screen is given. Raises InvalidInput or CannotSave."""
        outcome = _Outcome(view)
        with self._one_at_a_time:
            try:
                outcome = self._act_once(view, action) if action else outcome
            except ConsentNeeded as consent:
                return self.handle(view)._replace(consent=consent)
            if links.KEY in outcome.view:
                return self._linked_screen(outcome.view)._replace(notices=outcome.notices)
            if outcome.view["file"]:
                return self._game_screen(outcome.view)._replace(notices=outcome.notices)
        # This may take long, and so holds up no tap.
        return self._folder_screen(outcome.view)._replace(notices=outcome.notices)

    def show(self, view: View) -> tuple[Screen, Exception | None]:
        """Where there is nothing to show, the screen says why, and the error comes with it."""
        try:
            return self.handle(view), None
        except (InvalidInput, CannotSave) as error:
            is_anothers = self._site and isinstance(error, NoSuchGame)
            refusal = screens.refused(view, str(error), links.games_stay() if is_anothers else "")
            return Screen(view, refusal, self.version(view["file"])), error

    def version(self, name: str) -> str:
        """Changes when this game does or, with no name, when the store does."""
        if not name:
            return f"{self._store.version()}-{self._saves}-{self._inbox.waiting}"
        with suppress(NoSuchGame):
            return self._store.file(name).version() or "gone"
        return "gone"

    def sheet(self, name: str) -> tuple[str, str]:
        """A game's sheet as a page of its own, and a name to save it under."""
        report = self._report(name, self._store.file(name).read())
        if not report.scored:
            raise NoSuchGame
        return "".join(html.page([report], GAMES.values())), f"{PurePosixPath(name).stem}.html"

    def export(self, name: str) -> tuple[bytes, str]:
        """A game's file or, with no name, a zip of them all; and a name to save it under."""
        if not name:
            return transfer.zip_of(self._store), f"games-{datetime.date.today()}.zip"
        if not is_game(data := self._store.file(name).read()):
            raise NoSuchGame
        return data, PurePosixPath(name).name

    def open_files(self, name: str, data: bytes) -> list[str]:
        """For a program: add a game's file, a club's, or those in a zip, and ask nothing."""
        files, said = self._unpacked(name, data)
        lines = self._inbox.take(name, [files], asks=False) if files or not said else []
        return list(map(printable, lines + said))

    def offer_files(self, files: Sequence[tuple[str, bytes]]) -> Json:
        """For the page: the `lines` that say what came of them, and how many are `waiting`."""
        incoming, lines = [], []
        for name, data in files:
            try:
                found, said = self._unpacked(name, data)
                incoming += [found] if found or not said else []
                lines += said
            except InvalidInput as error:
                lines.append(f"{name}: {error}")
        if incoming or not lines:
            lines[:0] = self._inbox.take(files[0][0] if len(files) == 1 else "", incoming)
        return {"lines": list(map(printable, lines)), "waiting": self._inbox.waiting}

    def _unpacked(self, name: str, data: bytes) -> tuple[list[transfer.Incoming], list[str]]:
        """With what there is to say of a sheet. Raises InvalidInput."""
        if not has_sheet_name(name) or is_game(data):
            return sharing.files_behind_links(data) or (transfer.unpacked(name, data), [])
        from scorer.app.sheets import games_of_sheet

        club = club_among(self._summaries.newest_first())
        return games_of_sheet(name, data, club, self._store.names())

    def _folder_screen(self, view: View) -> Screen:
        version = self.version("")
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

    def _require_distinct(self, players: Sequence[str]) -> None:
        """The standings would leave out a game with one member in it twice."""
        if club := club_among(self._summaries.newest_first()):
            club.require_distinct(players)

    @property
    def _site_address(self) -> str:
        """Empty under `serve`, whose address lets its holder change the games."""
        return self._site.address if self._site else ""

    def _linked_screen(self, view: View) -> Screen:
        report, _file = sharing.linked_game(view[links.KEY])
        return Screen(
            view, screens.finished(view, report, None, self._site_address), self.version("")
        )

    def _game_screen(self, view: View) -> Screen:
        file = self._store.file(name := view["file"])
        version = self.version(name)  # first, so that no later change is missed
        game = self._games.get(name)
        is_editing = "edit" in view and "whatif" not in view
        if not (game and is_editing and game.version == version):
            data = file.read()
            try:
                game = self._track(file, data, version)
            except CannotReopen as error:
                screen = screens.read_only(
                    view, self._report(name, data), error.problems, self._site_address
                )
                return Screen(view, screen, version)
            report = self._report(name, data) if game.document.accepted and not is_editing else None
            if report and report.scored:
                club, can_undo = self._summaries.last_club, bool(game.before_accepting)
                screen = screens.finished(
                    view, report, game.document, self._site_address, club, can_undo
                )
                return Screen(view, screen, version, game.token)
        view = view.changed(edit="", whatif=None)
        screen = screens.editing(view, game.document, game.may_drop_comments)
        return Screen(view, screen, version, game.token)

    def _report(self, name: str, data: bytes) -> Report:
        if not is_game(data):
            raise NoSuchGame
        return build_report(name, lambda: data)

    def _track(self, file: File, data: bytes, version: str) -> TrackedGame:
        """Take in what a file holds now, which may be another game than before."""
        try:
            document = read_document(data)
        except CannotReopen:
            if is_game(data):
                raise
            self._gone.add(file.name)
            raise NoSuchGame from None
        game = self._games.get(file.name)
        if game and file.name not in self._gone and self._is_same(game, document, version):
            game.update(document, version, phone=None)
            return game
        self._gone.discard(file.name)
        self._games[file.name] = TrackedGame(document, version, earlier=game)
        return self._games[file.name]

    def _is_same(self, game: TrackedGame, document: GameDocument, version: str) -> bool:
        if version == game.version:
            return True
        if not document.may_follow(game.document):
            return False
        # A finished game has no identity, but its file keeps its version under a new name.
        others = self._store.names() if document.accepted else ()
        return not any(self.version(name) == game.version for name in others)

    def _act_once(self, view: View, action: Action) -> _Outcome:
        if (key := (action.phone, action.id)) not in self._outcomes:
            after, notices = self._act(view, action)
            if action.then:
                lasting = after.get("whatif")
                after = View.of(action.then.partition("?")[2]).changed(whatif=lasting)
            self._outcomes[key] = _Outcome(after, notices)
            if len(self._outcomes) > _REMEMBERED_REQUESTS:
                self._outcomes.popitem(last=False)
        return self._outcomes[key]

    def _act(self, view: View, action: Action) -> _Outcome:
        command = parse_action(actions.Command, action.tap)
        if isinstance(command, actions.Start):
            return self._join_rematch(view, action) or self._start(view, action, command)
        if isinstance(command, actions.FolderCommand):
            self._saves += 1
            return self._change_folder(view, command, action)
        if isinstance(command, actions.Keep):
            _report, linked = sharing.linked_game(view[links.KEY])
            return self._after_taking_in(self._inbox.take("", [[linked]]))
        if not view.has_game:
            if not (pick := parse_action(actions.Pick, action.tap)):
                raise not_understood()
            names = check_players(pick.apply(view.list_of("players", str)), range(_MOST_PICKED + 1))
            self._require_distinct(names)
            return _Outcome(view.with_list("players", names))
        if "whatif" in view:
            after = whatif.after_tap(view, action.tap)
            whatif.real_and_changed(self._scored(view), after)
            return _Outcome(after)
        with (file := self._store.file(view["file"])).lock():
            self._saves += 1
            if isinstance(command, actions.Delete):
                asked = _("Delete this game? It can be restored later.")
                require_consent(action, asked, self.version(file.name))
                return self._delete(file, action.agreed or action.seen)
            return self._change_game(view, file, action, command)

    def _change_game(
        self, view: View, file: File, action: Action, command: actions.Command | None
    ) -> _Outcome:
        try:
            game = self._track(file, data := file.read(), self.version(file.name))
        except CannotReopen:
            raise InvalidInput(_("the game's file has an error, or needs an editor")) from None
        tap = GameTap(file, data, game, action)
        if command:
            tap.run(command)
        else:
            tap.edit(self._require_distinct)
        if isinstance(command, actions.Discard):
            return self._delete(file, seen="")
        return _Outcome(view, tap.notices)

    def _delete(self, file: File, seen: str) -> _Outcome:
        if not is_game(file.read()):
            raise NoSuchGame
        if seen not in ("", self.version(file.name)):
            raise InvalidInput(_("this has changed meanwhile; look at it again"))
        deleted.delete(self._store, file)
        self._gone.add(file.name)
        return _Outcome(View(), [_("Deleted. It can be restored, at the foot of this page.")])

    def _change_folder(
        self, view: View, command: actions.FolderCommand, action: Action
    ) -> _Outcome:
        match command:
            case actions.Decide(id, choice, rival):
                return _Outcome(view, self._inbox.decide(id, choice, rival))
            case actions.DecideAll(last_id, choice):
                return _Outcome(view, self._inbox.decide_all(last_id, choice))
            case actions.Restore(id):
                return self._after_taking_in(self._inbox.restore(id))
            case actions.EmptyDeleted(last_id) if self._site:
                require_consent(action, _("Erase all of these for good?"), last_id)
                deleted.erase(self._store, last_id)
                return _Outcome(view)
        raise not_understood()

    def _after_taking_in(self, said: Sequence[str]) -> _Outcome:
        return _Outcome(View(incoming="") if self._inbox.waiting else View(), said)

    def _scored(self, view: View) -> ScoredGame:
        if links.KEY in view:
            report, _file = sharing.linked_game(view[links.KEY])
        else:
            report = self._report(view["file"], self._store.file(view["file"]).read())
        if not report.scored:
            raise not_understood()
        return report.scored

    def _join_rematch(self, view: View, action: Action) -> _Outcome | None:
        """When two phones tap "Play again", they mean one game."""
        rematch = self._rematches.get(view["file"])
        if not rematch or rematch.phone == action.phone:
            return None
        if not unfinished_draft(self._store.file(rematch.view["file"]).read()):
            return None
        return _Outcome(rematch.view, [_("Another phone has started this game already.")])

    def _start(self, view: View, action: Action, start: actions.Start) -> _Outcome:
        if start.game not in GAMES:
            raise not_understood()
        game = (TOTALS_ONLY if start.totals else GAMES)[start.game]
        draft = new_draft(game, now := When.now())
        last = draft_behind(self._scored(view)) if view.has_game else None
        players = last.players if last else start.players or view.list_of("players", str)
        if same_kind := last if last and last.game is draft.game else None:
            draft = draft.update({rule: same_kind[rule] for rule in same_kind.all(HouseRuleValue)})
        edits = [SetPlayers(tuple(players)), *editor_of(draft).page.first_edits(same_kind)]
        document = changing.edit(GameDocument.new(draft), edits)
        self._require_distinct(players)
        # A name that this session has known is not given again, as taps for it may be on their way.
        names = (name for name in numbered_names(str(now.date)) if name not in self._games)
        file = create_first_free(self._store, names, document.text.encode())
        started = View({"file": file.name, "edit": "", **editor_of(draft).page.first_view})
        if view["file"]:
            self._rematches[view["file"]] = _Rematch(action.phone, started)
        return _Outcome(started)
