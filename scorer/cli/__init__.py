"""The command line. Each command's module loads what it needs only when it runs."""

import os
import signal
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from scorer import __version__
from scorer.cli import enter, fix, new, pavilion, score, standings
from scorer.cli.terminal import complain, fail, prepare_streams
from scorer.language import _
from scorer.storage.saving import CannotSave


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CannotSave as error:
            fail(str(error))


app = typer.Typer(
    cls=_Commands,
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
      scorer enter friday.yaml
      scorer new --example | scorer score -
    """


for command in (
    score.score,
    score.check,
    fix.fix,
    standings.standings,
    new.new,
    enter.enter,
    new.schema,
    pavilion.pavilion,
):
    app.command()(command)


def run() -> None:
    prepare_streams()
    # Leave by the usual way, so that no half-written temporary file stays behind.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        app(prog_name="scorer")
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        complain(_("the output cannot be written: {reason}", reason=error.strerror))
        sys.exit(1)
