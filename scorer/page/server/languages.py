"""Each phone's own language: the one that it switched to, or else its browser's."""

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorer.core.i18n import use_language
from scorer.core.i18n.choosing import browsers_language, first_known

_COOKIE = "scorer-language"
_YEAR = 365 * 24 * 60 * 60


class Languages:
    def __init__(self, app: ASGIApp, otherwise: str) -> None:
        self._app, self._otherwise = app, otherwise

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        switched = first_known([request.query_params.get("lang", "")])
        kept = first_known([request.cookies.get(_COOKIE, "")])
        accepted = browsers_language(request.headers.get("accept-language", ""))

        async def send_with_cookie(message: Message) -> None:
            if switched and message.get("status") == 200:
                cookie = f"{_COOKIE}={switched}; Max-Age={_YEAR}; SameSite=Lax; Path=/"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        with use_language(switched or kept or accepted or self._otherwise):
            await self._app(scope, receive, send_with_cookie)
