"""Where the page listens, and its link."""

import ipaddress
import secrets
import socket
from collections.abc import Sequence
from types import FrameType

import ifaddr
import segno
import uvicorn

from scorer.app.screens import Invitation
from scorer.app.session import Session
from scorer.i18n import language
from scorer.storage.folder import FolderStore
from scorer.web.guard import LARGEST_REQUEST, Guard
from scorer.web.languages import Languages
from scorer.web.routes import Page

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8616


def local_addresses() -> list[str]:
    """This machine's on the local network, the likeliest first. Nothing is sent to find them."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    addresses = map(ipaddress.ip_address, map(str, dict.fromkeys(found)))
    local = [
        str(ip) for ip in addresses if not (ip.is_global or ip.is_loopback or ip.is_link_local)
    ]
    # Home networks use the first, and containers mostly the last.
    return sorted(local, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


class Server(uvicorn.Server):
    """It listens from the moment it is made, so that its link works as soon as it is printed."""

    def __init__(self, folder: str, port: int, for_phones: Sequence[str]) -> None:
        """Raises OSError if it cannot listen."""
        self.sockets = [socket.create_server((LOOPBACK, port))]
        self.port = self.sockets[0].getsockname()[1]
        self.sockets += [socket.create_server((address, self.port)) for address in for_phones]
        for listener in self.sockets:  # disable Nagle's algorithm, which would delay each answer
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        secret, addresses = secrets.token_urlsafe(16), [LOOPBACK, *for_phones]
        self.link, *self.phone_links = (
            f"http://{address}:{self.port}/?key={secret}" for address in addresses
        )
        self.code = segno.make(self.phone_links[0], error="l") if for_phones else None
        invitation = None
        if self.code:
            invitation = Invitation(
                self.phone_links[0], self.code.svg_inline(light="#fff", omitsize=True)
            )
        self._page = Page(Session(FolderStore(folder), invitation))
        config = uvicorn.Config(
            Languages(Guard(self._page.app(), secret, addresses, self.port), otherwise=language()),
            http="h11",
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
