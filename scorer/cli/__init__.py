"""The command line. Each command's module loads what it needs only when it runs."""

import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from scorer import __version__
from scorer.cli import (
    enter,
    fix,
    import_,
    new,
    pavilion,
    score,
    serve,
    site,
    standings,
    whatif,
)
from scorer.cli.terminal import prepare_streams, print_error, silence_output
from scorer.cli.usage import Command, Commands
from scorer.core.i18n import _, use_language
from scorer.core.i18n.choosing import users_language
from scorer.core.problems import reason_of

_COMMANDS: dict[str, dict[str, Callable[..., None]]] = {
    "Scoring": {
        "score": score.score,
        "check": score.check,
        "fix": fix.fix,
        "whatif": whatif.whatif,
    },
    "Entering a game": {
        "serve": serve.serve,
        "site": site.site,
        "enter": enter.enter,
        "new": new.new,
    },
    "The club": {"standings": standings.standings, "import": import_.import_},
    "The rest": {"pavilion": pavilion.pavilion, "schema": new.schema},
}

app = typer.Typer(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    rich_markup_mode=None,  # Rich would take `[red]` in a name for markup, and is slow to load
    pretty_exceptions_enable=False,
)


def _version(asked: bool) -> None:
    if asked:
        print(f"scorer {__version__}")
        raise typer.Exit


@app.callback()
def _scorer(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Settle the score after a game of Lungarno with La Luminara, or of Helsinki.

    \b
    Examples:
      scorer score friday.yaml
      scorer serve --phones
      scorer new --example | scorer score -
    """


for group, commands in _COMMANDS.items():
    for name, function in commands.items():
        app.command(name, cls=Command, rich_help_panel=group)(function)


def run() -> None:
    """Run the command line, with its streams made safe first."""
    prepare_streams()
    # Leave by the usual way, so that no half-written temporary file stays behind.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        # Typer would expand wildcards and variables in every argument, titles included.
        app(prog_name="scorer", windows_expand_args=False)
    except OSError as error:
        silence_output()
        with use_language(users_language()):
            print_error(_("the output cannot be written: {reason}", reason=reason_of(error)))
        sys.exit(1)
