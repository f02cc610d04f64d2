"""The page's routes, which hand each request to the session."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.core.text import printable
from scorer.editing.requests import not_understood
from scorer.page.screens.actions import Action
from scorer.page.screens.assets import assets
from scorer.page.screens.session import Session
from scorer.page.screens.showing import Screen
from scorer.page.screens.templating import render
from scorer.page.screens.transfer import LARGEST_UPLOAD, files_in, upload_too_large
from scorer.page.screens.view import View
from scorer.page.server.guard import LARGEST_REQUEST, shut_out, too_large
from scorer.storage.store import CannotSave, NoSuchGame

MOST_STREAMS = 32
_LARGEST_OFFER = LARGEST_UPLOAD * 3 // 2  # in base64, with the names
_SCORESHEETS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_POLL_EVERY = 0.2  # seconds, at a file that someone watches
_POLLS_PER_HEARTBEAT = 20  # by which a phone knows that the connection is alive


class Page:
    """The page's routes. They run the session in threads, as a folder may take seconds to read."""

    def __init__(self, session: Session, secret: str) -> None:
        """The page shows the link's `secret` to whoever is in, to carry to another browser."""
        self._session, self._secret = session, secret
        self.is_closing = False
        self._run = secrets.token_hex(8)  # what one run remembers, the next does not
        self._streams = 0

    def app(self) -> Starlette:
        routes = [
            Route("/", self._show),
            Route("/", self._tap, methods=["POST"]),
            Route("/events", self._events),
            Route("/scoresheet", self._scoresheet),
            Route("/export", self._export),
            Route("/offer", self._offer, methods=["POST"]),
            Route("/static/{name}", _static, middleware=[Middleware(GZipMiddleware)]),
        ]
        refusals = dict.fromkeys((InvalidInput, CannotSave, ClientDisconnect), _refused)
        return Starlette(routes=routes, exception_handlers=refusals)

    async def _show(self, request: Request) -> Response:
        view = View.of(request.url.query)
        screen, error = await run_in_threadpool(self._session.show, view)
        return self._response(request, screen, _status(error) if error else 200)

    async def _tap(self, request: Request) -> Response:
        if (body := await _body(request, LARGEST_REQUEST)) is None:
            return too_large()
        try:
            sent = json.loads(body)
            run, phone, number, then = (str(sent[key]) for key in ("run", "phone", "id", "then"))
            game, seen, agreed = (str(sent[key]) for key in ("game", "seen", "agreed"))
            action = Action(phone, number, dict(sent["tap"]), then, game, seen, agreed)
        except (ValueError, TypeError, LookupError, RecursionError):
            raise not_understood() from None
        if run != self._run:  # it may have been saved already, by the run before
            return shut_out(is_restarted=True)
        view = View.of(request.url.query)
        return self._response(request, await run_in_threadpool(self._session.handle, view, action))

    async def _offer(self, request: Request) -> Response:
        """Take the files that were opened on the page."""
        if (body := await _body(request, _LARGEST_OFFER)) is None:
            raise upload_too_large()
        try:
            files = files_in(json.loads(body))
        except (ValueError, RecursionError):
            raise not_understood() from None
        return JSONResponse(await run_in_threadpool(self._session.files.offer_files, files))

    async def _export(self, request: Request) -> Response:
        data, name = await run_in_threadpool(
            self._session.files.export, View.of(request.url.query)["file"]
        )
        return Response(data, headers=_saved_as(name), media_type="application/octet-stream")

    def _response(self, request: Request, screen: Screen, status: int = 200) -> Response:
        """Return the screen alone to the script, and a whole page to anyone else."""
        if request.headers.get("accept") == "application/json":
            return JSONResponse({**screen.to_dict(), "run": self._run}, status)
        context = {"screen": screen, "run": self._run, "key": self._secret}
        return HTMLResponse(render("screens/page.html", screen.view, **context), status)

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
        sent, polls = None, 0
        while not self.is_closing:
            version = self._session.version(name)
            if version != sent or polls % _POLLS_PER_HEARTBEAT == 0:
                yield f"data: {self._run} {version}\n\n"
            sent, polls = version, polls + 1
            await asyncio.sleep(_POLL_EVERY)

    async def _scoresheet(self, request: Request) -> Response:
        scoresheet, name = self._session.files.scoresheet(
            (view := View.of(request.url.query))["file"]
        )
        if "print" in view:  # Chrome warns against downloading HTML over plain HTTP
            return HTMLResponse(
                scoresheet, headers={"Content-Security-Policy": _SCORESHEETS_POLICY}
            )
        return HTMLResponse(scoresheet, headers=_saved_as(name))


async def _body(request: Request, largest: int) -> bytes | None:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            return None
    return bytes(body)


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}


async def _static(request: Request) -> Response:
    if not (file := assets().get(request.path_params["name"])):
        return Response(status_code=404)
    # A browser asks for the icon again whenever the address changes, which is at every move.
    headers = {"Cache-Control": "private, max-age=86400"} if "image" in file.media_type else None
    return Response(file.text, headers=headers, media_type=file.media_type)


async def _refused(request: Request, error: Exception) -> Response:
    return PlainTextResponse(printable(str(error)), _status(error))


def _status(error: Exception) -> int:
    return 404 if isinstance(error, NoSuchGame) else 409 if isinstance(error, CannotSave) else 400
