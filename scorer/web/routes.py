"""The page's routes. A tap is answered with its screen only once it is in the file."""

import asyncio
import datetime
import json
import secrets
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from importlib.resources import files
from pathlib import PurePosixPath
from typing import TypeVar
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from scorer.games import GAMES
from scorer.i18n import _
from scorer.model.screen import Tap, View, screen_of
from scorer.output import html
from scorer.problems import InvalidInput
from scorer.storage.saving import CannotSave
from scorer.text import printable
from scorer.web import play, screens
from scorer.web.guard import LARGEST_REQUEST, too_large
from scorer.web.shelf import NoSuchGame, Shelf
from scorer.web.taps import dispatch, not_understood

MOST_STREAMS = 32
_LOOK_EVERY = 0.2  # seconds, at a file that someone watches
_LOOKS_TO_A_BEAT = 20  # by which a phone knows that the connection is alive
_REMEMBERED = 5000  # taps, for when one is sent twice; and phones, for undo
_MOST_UNDONE = 200

K = TypeVar("K")
V = TypeVar("V")


class Page:
    def __init__(self, shelf: Shelf, link: str | None = None, code: str | None = None) -> None:
        """`link` is for phones, and `code` is its QR code."""
        self.shelf, self._link, self._code = shelf, link, code
        self.closing = False
        self._run = secrets.token_hex(8)  # what one run remembers, the next does not
        self._streams = 0
        self._answered: OrderedDict[tuple[str, str], View] = OrderedDict()
        self._changes: OrderedDict[tuple[str, str], deque[play.Change]] = OrderedDict()

    def app(self) -> Starlette:
        routes = [
            Route("/", self._show),
            Route("/", self._tap, methods=["POST"]),
            Route("/events", self._events),
            Route("/sheet", self._sheet),
            Route("/static/{name}", _static),
        ]
        refusals = dict.fromkeys((InvalidInput, CannotSave, ClientDisconnect), _refused)
        return Starlette(routes=routes, exception_handlers=refusals)

    async def _show(self, request: Request) -> Response:
        view = View.of(request.url.query)
        try:
            return await self._screen(view)
        except (InvalidInput, CannotSave) as error:
            screen = screens.render("web/refused.html", view, message=str(error))
            return self._sent(screen, view, self.shelf.version(view["file"]), _status(error))

    async def _screen(self, view: View) -> Response:
        version = self.shelf.version(view["file"])  # first, so that no later change is missed
        if view["file"]:
            opened = self.shelf.open(view["file"], to_edit="edit" in view and "whatif" not in view)
            return self._sent(screens.game(view, *opened), view, version)
        games = await run_in_threadpool(self.shelf.games)
        if "standings" in view:
            return self._sent(await run_in_threadpool(screens.season, view, games), view, version)
        return self._sent(screens.home(view, games, self._code, self._link), view, version)

    def _sent(self, screen: str, view: View, version: str, status: int = 200) -> Response:
        page = screens.render("web/page.html", view, screen=screen, run=self._run, version=version)
        return HTMLResponse(page, status)

    async def _tap(self, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_REQUEST:
                return too_large()
        try:
            sent = json.loads(body)
            run, phone, number, then = (str(sent[part]) for part in ("run", "phone", "id", "then"))
            tap = dict(sent["tap"])
        except (ValueError, TypeError, LookupError, RecursionError):
            raise not_understood() from None
        if run != self._run:  # it may have been saved already, by the run before
            return PlainTextResponse(
                _("Open the link, or scan the code, that you were given."), 403
            )
        # Nothing is awaited between reading a file and saving it, so taps cannot interleave.
        if (key := (phone, number)) not in self._answered:
            view = self._take(View.of(request.url.query), tap, phone)
            if then:
                lasting = {"whatif": view["whatif"]} if "whatif" in view else {}
                view = View(View.of(then.partition("?")[2]) | lasting)
            _remember(self._answered, key, view)
        return await self._screen(self._answered[key])

    def _take(self, view: View, tap: Tap, phone: str) -> View:
        name = view["file"]
        if tap.get("do") == "start":
            return dispatch({"start": self._start}, view, tap)
        if not name:
            return play.seating_tapped(view, tap)
        if "whatif" in view:
            if not (scored := self.shelf.open(name).report.scored):
                raise not_understood()
            return play.whatif_tapped(scored, view, tap)
        self.shelf.saves += 1
        if tap == {"do": "discard"}:
            self.shelf.discard(name)
            return View()
        file = self.shelf.file(name)
        changes = self._changes.get((phone, name)) or deque(maxlen=_MOST_UNDONE)
        undoing, before = tap == {"do": "undo"}, file.saved.draft
        file.save(play.tapped(file.saved, tap, changes.pop() if undoing and changes else None))
        if tap == {"do": "finish"}:
            changes.clear()
        elif not undoing and file.saved.draft != before:
            changes.append((before, file.saved.draft))
        _remember(self._changes, (phone, name), changes)
        return view

    def _start(self, view: View, game: str) -> View:
        """With the players who are picked or, from a result, with that game's."""
        players = play.seated(view)
        if view["file"] and (scored := self.shelf.open(view["file"]).report.scored):
            players = [player.name for player in scored.score.players]
        saved = play.started(game, players, today := datetime.date.today())
        first = screen_of(saved.draft.game).first_view
        return View({"file": self.shelf.add(saved, today), "edit": "", **first})

    async def _events(self, request: Request) -> Response:
        """Tells of each new version of a game, whoever wrote it."""
        if self._streams >= MOST_STREAMS:
            message = _("{most} pages are open already; close one", most=MOST_STREAMS)
            return PlainTextResponse(message, 503)
        self._streams += 1
        page, name = self, View.of(request.url.query)["file"]

        class Stream(StreamingResponse):
            async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
                try:
                    await super().__call__(scope, receive, send)
                finally:
                    page._streams -= 1

        return Stream(self._versions(name), media_type="text/event-stream")

    async def _versions(self, name: str) -> AsyncIterator[str]:
        told, looks = None, 0
        while not self.closing:
            if (version := self.shelf.version(name)) != told or looks % _LOOKS_TO_A_BEAT == 0:
                yield f"data: {self._run} {version}\n\n"
            told, looks = version, looks + 1
            await asyncio.sleep(_LOOK_EVERY)

    async def _sheet(self, request: Request) -> Response:
        name = View.of(request.url.query)["file"]
        if not (report := self.shelf.open(name).report).scored:
            raise NoSuchGame
        saved_as = quote(f"{PurePosixPath(name).stem}.html", errors="replace")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{saved_as}"}
        return HTMLResponse("".join(html.page([report], GAMES.values())), headers=headers)


async def _static(request: Request) -> Response:
    own = files("scorer.web") / "static"
    match request.path_params["name"]:
        case "page.js":
            return Response((own / "page.js").read_bytes(), media_type="text/javascript")
        case "icon.svg":
            return Response((own / "icon.svg").read_bytes(), media_type="image/svg+xml")
        case "page.css":
            styles = [html.style(GAMES.values()), (own / "page.css").read_text(encoding="utf-8")]
            styles += [game.resource("screen.css") for game in GAMES.values()]
            return Response("".join(styles), media_type="text/css")
    return Response(status_code=404)


async def _refused(request: Request, error: Exception) -> Response:
    return PlainTextResponse(printable(str(error)), _status(error))


def _status(error: Exception) -> int:
    return 404 if isinstance(error, NoSuchGame) else 409 if isinstance(error, CannotSave) else 400


def _remember(latest: OrderedDict[K, V], key: K, value: V) -> None:
    latest[key] = value
    latest.move_to_end(key)
    if len(latest) > _REMEMBERED:
        latest.popitem(last=False)
