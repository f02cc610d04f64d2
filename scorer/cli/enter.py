"""`scorer enter`."""

import datetime
import os
from typing import Annotated

import typer

from scorer.cli.options import Lang, date_option, game_option, warn_of_name
from scorer.cli.score import score
from scorer.cli.terminal import command_line, confirm, fail, print_wrapped, show_problems
from scorer.games import GAMES, USUAL_GAME
from scorer.i18n import _
from scorer.storage.saving import Target
from scorer.text import typed


def enter(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="Where the game is saved; by default, under its date."),
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The game's title.")
    ] = None,
    date: Annotated[
        str | None,
        typer.Option("--date", metavar="DATE", help="The game's date; today by default."),
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help=" or ".join(GAMES) + ".")
    ] = None,
    lang: Lang = None,
) -> None:
    """Answer questions about a game, or correct one, then see its score.

    Every answer is saved at once, and the same command goes on where you stopped.

    \b
    Examples:
      scorer enter
      scorer enter friday.yaml --title "Friday at the club"
      scorer enter market.yaml --game helsinki
    """
    from scorer.cli.console import open_console
    from scorer.cli.prompt import Prompt
    from scorer.drafts import CannotReopen
    from scorer.model.draft import SetDate, SetTitle, new_draft
    from scorer.storage.game_file import GameFile

    if file == "-":
        raise typer.BadParameter(
            _("give the name of a file to save the game in"), param_hint="FILE"
        )
    day = date_option(date, "--date")
    chosen = game_option(game or USUAL_GAME)
    blank, offer = new_draft(chosen, day or datetime.date.today()), ""
    if file is None:
        file, offer = _in_this_folder(game and chosen.name, day or datetime.date.today())
    warn_of_name(target := Target(file))
    try:
        opened = GameFile(target, blank)
    except CannotReopen as error:
        show_problems(file, error.problems)
        fail(_("{file} is left as it is; fix it, or choose another name", file=file))
    draft, console = opened.saved.draft, open_console(lambda: _members(file))
    if game and draft.game.name != chosen.name:
        message = _("{file} holds a game of {game}", file=file, game=draft.game.title)
        raise typer.BadParameter(message, param_hint="--game")
    if opened.saved.loses_comments:
        _ask_about_comments(file, console.is_terminal)
    draft = draft.after([SetTitle(typed(title))] if title is not None else [])
    draft = draft.after([SetDate(str(day))] if day else [])
    try:
        Prompt(opened, draft, console, offer).run()
    except (KeyboardInterrupt, EOFError) as stop:
        print_wrapped("")
        if opened.saved.draft.players and not opened.saved.is_finished:
            command = command_line("enter", file)
            print_wrapped(_("Your answers are saved. To go on: {command}", command=command))
        raise typer.Exit(1 if isinstance(stop, EOFError) else 130) from None
    print_wrapped(_("Saved {file}.", file=file) + "\n")
    score([file if os.path.isfile(file) else target.path])


def _in_this_folder(game: str | None, date: datetime.date) -> tuple[str, str]:
    """The day's unfinished game or a new name, and the last game's players."""
    from scorer.storage.folder import free_name, games_in

    games = games_in(".")
    today = (one for one in games if one.is_unfinished and one.header.date == date)
    file = next((one.path for one in today if game in (None, one.game)), None)
    players = next((one.players for one in games if one.players), ())
    return file or free_name(".", date), ", ".join(players)


def _members(file: str) -> list[str]:
    from scorer.storage.folder import members_near

    return members_near(os.path.dirname(file) or ".")


def _ask_about_comments(file: str, can_ask: bool) -> None:
    if not can_ask:
        message = _(
            "{file} has comments that `scorer enter` did not write, and would lose; "
            "change it in an editor or at a terminal, or choose another name",
            file=file,
        )
        fail(message)
    question = _(
        "A change will drop this file's comments, and keep the original as a backup. Go on?"
    )
    if not confirm(question):
        raise typer.Exit(1)
