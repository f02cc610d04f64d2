"""`scorer site`."""

from pathlib import Path
from typing import Annotated

import typer

from scorer.cli.options import Lang
from scorer.cli.terminal import command_line, fail, print_err, print_wrapped
from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.storage.store import CannotWrite


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where the site is written.")],
    pyodide: Annotated[
        str | None,
        typer.Option("--pyodide", metavar="PATH", help="Its npm package, in place of fetching it."),
    ] = None,
    lang: Lang = None,
) -> None:
    """Build the page as a site that phones use with no laptop.

    It needs Node.js. Put the folder on any HTTPS host.

    \b
    Examples:
      scorer site public
    """
    from scorer.page.offline.build import build

    try:
        build(Path(folder), pyodide, print_err)
    except InvalidInput as error:
        fail(str(error))
    except OSError as error:
        raise CannotWrite(folder, error) from None
    serve = "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder
    print_wrapped(_("To try it, run this, and open {address}:", address="http://127.0.0.1:8000"))
    print_err(f"  {command_line(*serve, program='python3')}")
    print_wrapped(
        _("To publish it, put the folder's files on any HTTPS host, such as GitHub Pages.")
    )
