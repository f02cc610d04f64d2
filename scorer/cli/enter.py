"""`scorer enter`."""

import os
from typing import Annotated

import typer

from scorer.cli.options import date_option, warn_of_name
from scorer.cli.score import score
from scorer.storage.saving import Target
from scorer.text import typed


def enter(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Where the game is saved.")],
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The game's title.")
    ] = None,
    date: Annotated[
        str | None,
        typer.Option("--date", metavar="DATE", help="The game's date; today by default."),
    ] = None,
) -> None:
    """Answer questions about a Lungarno game, then see its score.

    Every answer is saved at once, and the same command goes on where you stopped.

    \b
    Example:
      scorer enter friday.yaml --title "Friday at the club"
    """
    from scorer.cli.interview import Interview

    if file == "-":
        raise typer.BadParameter("give the name of a file to save the game in", param_hint="FILE")
    day = date_option(date, "--date")
    warn_of_name(target := Target(file))
    Interview(target, None if title is None else typed(title).strip(), day).run()
    score([file if os.path.isfile(file) else target.path])
