"""The command line. Each command's module loads what it needs only when it runs."""

import re
import signal
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from scorer import __version__
from scorer.cli import (
    enter,
    fix,
    import_sheet,
    new,
    pavilion,
    score,
    serve,
    site,
    standings,
    whatif,
)
from scorer.cli.terminal import fail, prepare_streams, print_error, silence_output
from scorer.i18n import _, use_language
from scorer.i18n.choosing import users_language
from scorer.problems import reason_of
from scorer.storage.store import CannotSave


class _Command(TyperCommand):
    """Help without the Python types and the braces that Typer gives to arguments."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[object]] = {}
        for param in self.get_params(ctx):
            if isinstance(param, TyperArgument):
                sections.setdefault("Arguments", []).append((param.metavar, param.help or ""))
            else:
                sections.setdefault("Options", []).append(param.get_help_record(ctx))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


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
    serve.serve,
    site.site,
    whatif.whatif,
    new.schema,
    pavilion.pavilion,
):
    app.command(cls=_Command)(command)
app.command("import", cls=_Command)(import_sheet.import_sheet)


def run() -> None:
    """The command, with its streams made safe first."""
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
