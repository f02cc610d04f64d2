"""Connections that have not shown the link's secret are few, and soon closed."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_STRANGERS = 64
STRANGERS_WAIT = 10.0  # seconds


class Strangers:
    """The open connections over which no request has been let in yet, the oldest first."""

    def __init__(self) -> None:
        self._open: dict[object, tuple[asyncio.BaseTransport, asyncio.TimerHandle]] = {}

    def protocol(self) -> type[asyncio.Protocol]:
        """Return a protocol for uvicorn, which by itself never times out a silent connection."""
        strangers = self

        class Protocol(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                strangers._add(self.client, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                strangers.forget(self.client)
                super().connection_lost(exc)

        return Protocol

    def forget(self, client: object) -> None:
        """Stop watching the connection from this address and port: it is let in, or has ended."""
        if stranger := self._open.pop(client, None):
            stranger[1].cancel()

    def _add(self, client: object, transport: asyncio.BaseTransport) -> None:
        timer = asyncio.get_running_loop().call_later(STRANGERS_WAIT, self._close, client)
        self._open[client] = transport, timer
        if len(self._open) > MOST_STRANGERS:  # the oldest goes, so that a phone still gets in
            self._close(next(iter(self._open)))

    def _close(self, client: object) -> None:
        transport, _timer = self._open[client]
        self.forget(client)
        transport.close()
