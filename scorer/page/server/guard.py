"""Who is let in: whoever has the link's secret, by our own address, with a small request."""

import secrets
from collections.abc import Callable, Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorer.core.i18n import _

LARGEST_REQUEST = 64 * 1024
_COOKIE_LASTS = 7 * 24 * 60 * 60  # seconds; it outlasts the tab, though not the run

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Lets in only requests that have the secret, are addressed to us, and are small enough."""

    def __init__(
        self,
        app: ASGIApp,
        secret: str,
        addresses: Collection[str],
        port: int,
        on_admitted: Callable[[object], None],
    ) -> None:
        """`on_admitted` is given the address and port of each request that is let in."""
        self._app, self._secret, self._on_admitted = app, secret, on_admitted
        self._hosts = {f"{host}:{port}".removesuffix(":80") for host in ("localhost", *addresses)}
        self._cookie = f"scorer-{port}"  # a browser shares a host's cookies among its ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        host = request.headers.get("host", "")
        ours = host in self._hosts and request.headers.get("origin") in (None, f"http://{host}")
        by_link = ours and self._is_secret(request.query_params.get("key"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({k: value for k, value in _HEADERS.items() if k not in headers})
                if by_link:
                    cookie = f"{self._cookie}={self._secret}; Max-Age={_COOKIE_LASTS}"
                    headers.append("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax; Path=/")
            await send(message)

        app = self._app
        if not (by_link or (ours and self._is_secret(request.cookies.get(self._cookie)))):
            app = shut_out(is_restarted=ours and self._cookie in request.cookies)
        elif _size(request) > LARGEST_REQUEST:
            app = too_large()
        else:
            self._on_admitted(scope.get("client"))
        await app(scope, receive, send_with_headers)

    def _is_secret(self, text: str | None) -> bool:
        return secrets.compare_digest(
            (text or "").encode("utf-8", "replace"), self._secret.encode()
        )


def shut_out(is_restarted: bool) -> Response:
    """Return the refusal. A page with an earlier run's secret is told of the restart."""
    message = _("Open the link, or scan the code, that you were given.")
    return PlainTextResponse(message, 403, {"Scorer-Restarted": "yes"} if is_restarted else None)


def too_large() -> Response:
    message = _("a request is past the limit of {most} KiB", most=LARGEST_REQUEST // 1024)
    return PlainTextResponse(message, 413, {"Connection": "close"})


def _size(request: Request) -> int:
    """Return a request's announced size. A body that comes in chunks is counted as it is read."""
    is_upload = request.scope["path"] in ("/open", "/offer")  # which have limits of their own
    body = 0 if is_upload else int(request.headers.get("content-length", 0))
    return len(request.scope["query_string"]) + body
