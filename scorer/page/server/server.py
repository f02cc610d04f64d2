"""Where the page listens, and its links."""

import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType

import segno
import uvicorn

from scorer.core.i18n import language
from scorer.page.screens.folder_screens import Invitation
from scorer.page.screens.session import Session
from scorer.page.server.connections import Strangers
from scorer.page.server.guard import LARGEST_REQUEST, Guard
from scorer.page.server.languages import Languages
from scorer.page.server.routes import Page
from scorer.storage.folder import FolderStore

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8616


class Server(uvicorn.Server):
    """The server. It listens as soon as it is made, so that its link works once it is printed."""

    def __init__(self, folder: str, port: int, for_phones: Sequence[str]) -> None:
        """Start to listen.

        Raises OSError if it cannot on loopback; any other address may be left out.
        """
        listeners = {LOOPBACK: socket.create_server((LOOPBACK, port))}
        self.port = listeners[LOOPBACK].getsockname()[1]
        for address in for_phones:
            with suppress(OSError):  # as for an adapter that is down
                listeners[address] = listeners.get(address) or socket.create_server(
                    (address, self.port)
                )
        self.sockets = list(listeners.values())
        for listener in self.sockets:  # disable Nagle's algorithm, which would delay each answer
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        secret = secrets.token_urlsafe(16)
        links = {address: f"http://{address}:{self.port}/?key={secret}" for address in listeners}
        self.link = links[LOOPBACK]
        self.codes = {
            links[address]: segno.make(links[address], error="l")
            for address in for_phones
            if address in links
        }
        invitations = [
            Invitation(link, code.svg_inline(light="#fff", omitsize=True))
            for link, code in self.codes.items()
        ]
        self._page = Page(Session(FolderStore(folder), invitations), secret)
        strangers = Strangers()
        guard = Guard(self._page.app(), secret, listeners, self.port, on_admitted=strangers.forget)
        config = uvicorn.Config(
            Languages(guard, otherwise=language()),
            http=strangers.protocol(),
            ws="none",
            lifespan="off",
            log_level="error",
            access_log=False,  # it would show the secret
            server_header=False,
            proxy_headers=False,
            h11_max_incomplete_event_size=LARGEST_REQUEST,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._page.is_closing = True  # ends the streams, which the server would wait for
        super().handle_exit(sig, frame)
