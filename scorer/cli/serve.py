"""`scorer serve`."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.options import Lang
from scorer.cli.terminal import fail, print_err, print_out, print_wrapped
from scorer.core.i18n import _
from scorer.core.problems import reason_of

if TYPE_CHECKING:
    from segno import QRCode

_BLACK, _WHITE = 16, 231  # of a terminal's 256 colours, which no theme changes


def serve(
    folder: Annotated[
        str, typer.Argument(metavar="FOLDER", help="Where the games are; by default, here.")
    ] = ".",
    phones: Annotated[
        bool, typer.Option("--phones", help="Let in phones on this network, with a QR code.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option("--host", metavar="ADDRESS", help="As --phones, at this address only."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option("--port", metavar="N", min=0, max=65535, help="With 0, any free port."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    lang: Lang = None,
) -> None:
    """Enter and correct games by tapping, in a browser.

    Whoever has the link can change the folder's games, and the connection is not encrypted.

    \b
    Example:
      scorer serve games --phones
    """
    from scorer.page.server import server as web
    from scorer.page.server.addresses import local_addresses

    if not os.path.isdir(folder):
        raise typer.BadParameter(_("there is no such folder"), param_hint="FOLDER")
    addresses = [_address(host)] if host is not None else local_addresses() if phones else []
    for tried in (web.USUAL_PORT, 0) if port is None else (port,):
        try:
            server = web.Server(folder, tried, addresses)
            break
        except OSError as error:
            if port is not None or not tried or error.errno != errno.EADDRINUSE:
                fail(_("port {port} cannot be used: {reason}", port=tried, reason=reason_of(error)))
    if host is not None and not server.codes:
        fail(_("this computer cannot listen at {address}", address=host))
    print_out([server.link, "\n"])
    if server.codes:
        print_wrapped(
            _(
                "If a phone cannot connect, check that it is on the same Wi-Fi, and not on a "
                "guest network or a VPN, and that this computer's firewall lets in port {port}.",
                port=server.port,
            )
        )
        (link, code), *others = server.codes.items()
        _print_code(code)
        print_err(link)
        if others:
            print_wrapped(_("Or try these, whose codes are on the page; --host picks one:"))
        for link, _code in others:
            print_err(link)
    elif phones:
        print_wrapped(
            _(
                "This computer is on no local network, so phones cannot connect. "
                "Join the Wi-Fi or a phone's hotspot, and start again."
            )
        )
    else:
        print_wrapped(_("To let phones in, add --phones."))
    print_wrapped(_("Whoever has the link can change these games. Ctrl-C stops the page."))
    if not no_browser:
        import threading
        import webbrowser

        threading.Thread(target=webbrowser.open, args=[server.link], daemon=True).start()
    server.run(server.sockets)


def _address(text: str) -> str:
    from ipaddress import IPv4Address

    with suppress(ValueError):
        if not (address := IPv4Address(text)).is_unspecified:
            return str(address)
    message = _("give one address of this computer, like 192.168.1.5")
    raise typer.BadParameter(message, param_hint="--host")


def _print_code(code: "QRCode") -> None:
    """Print a QR code.

    Its light modules are drawn as text, so a light background would invert it.
    """
    code.terminal(drawn := io.StringIO(), border=2, compact=True)
    for line in drawn.getvalue().splitlines():
        typer.echo(typer.style(line, fg=_WHITE, bg=_BLACK), sys.stderr)
