"""`scorer serve`."""

import errno
import os
import sys
from typing import Annotated

import typer

from scorer.cli.options import Lang
from scorer.cli.terminal import fail, print_err, print_out, print_wrapped
from scorer.i18n import _
from scorer.problems import reason_of


def serve(
    folder: Annotated[
        str, typer.Argument(metavar="FOLDER", help="Where the games are; by default, here.")
    ] = ".",
    phones: Annotated[
        bool, typer.Option("--phones", help="Let in phones on this network, with a QR code.")
    ] = False,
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
    from scorer.web import server as web

    if not os.path.isdir(folder):
        raise typer.BadParameter(_("there is no such folder"), param_hint="FOLDER")
    addresses = web.local_addresses() if phones else []
    for tried in (web.USUAL_PORT, 0) if port is None else (port,):
        try:
            server = web.Server(folder, tried, addresses)
            break
        except OSError as error:
            if port is not None or not tried or error.errno != errno.EADDRINUSE:
                fail(_("port {port} cannot be used: {reason}", port=tried, reason=reason_of(error)))
    print_out([server.link, "\n"])
    if server.code:
        print_wrapped(
            _(
                "If a phone cannot connect, check that it is on the same Wi-Fi, and not on a "
                "guest network or a VPN, and that this computer's firewall lets in port {port}.",
                port=server.port,
            )
        )
        server.code.terminal(sys.stderr, border=2, compact=True)
        for link in server.phone_links:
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
