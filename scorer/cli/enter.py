"""`scorer enter`."""

import datetime
import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, filterfalse
from typing import Annotated

import typer

from scorer.cli.options import Lang, game_option, warn_of_name, when_option
from scorer.cli.score import score
from scorer.cli.terminal import command_line, fail, print_wrapped, show_problems
from scorer.core.i18n import _
from scorer.core.model.game import Game
from scorer.core.text import typed
from scorer.games import GAMES, TOTALS_ONLY, USUAL_GAME
from scorer.storage.saving import Target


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
    totals: Annotated[
        bool, typer.Option("--totals", help="Give only each player's total.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Enter or correct a game by answering questions.

    Every answer is saved at once, and the same command goes on where you stopped.

    \b
    Examples:
      scorer enter
      scorer enter friday.yaml --title "Friday at the club"
      scorer enter market.yaml --game helsinki
    """
    from scorer.cli.console import open_console
    from scorer.cli.open_game import OpenGame
    from scorer.cli.prompt import KeepFile, Prompt, Quit
    from scorer.core.parsing.dates import When
    from scorer.editing.documents.document import GameDocument
    from scorer.editing.documents.drafts import CannotReopen
    from scorer.editing.edit import Edit, apply_edits
    from scorer.editing.editors import new_draft
    from scorer.editing.edits import SetField
    from scorer.storage.finding import is_address

    if file == "-" or (file and is_address(file)):
        raise typer.BadParameter(
            _("give the name of a file to save the game in"), param_hint="FILE"
        )
    when = None if date is None else when_option(date, "--date")
    chosen, today = game_option(game or USUAL_GAME), when.date if when else datetime.date.today()
    if totals:
        chosen = TOTALS_ONLY[chosen.name]
    edits: list[Edit] = []
    if title is not None:
        edits.append(SetField("title", typed(title)))
    if when:
        edits.append(SetField("date", str(when)))
    if file is None:
        names, last_players = _in_this_folder(today, partial(_fits, game=game, totals=totals))
    else:
        names, last_players = iter([file]), ""
    name = next(names)
    warn_of_name(Target(name))
    try:
        blank = GameDocument.new(apply_edits(new_draft(chosen, When(today)), edits))
        opened = OpenGame(chain([name], names), blank)
    except CannotReopen as error:
        show_problems(name, error.problems)
        fail(_("{file} is left as it is; fix it, or choose another name", file=name))
    its_game, console = opened.document.draft.game, open_console(lambda: _members(name))
    if not _fits(its_game, game, totals=False):
        message = _("{file} holds a game of {game}", file=name, game=its_game.title)
        raise typer.BadParameter(message, param_hint="--game")
    if not _fits(its_game, game, totals):
        message = _("{file} holds a whole game, and not only totals", file=name)
        raise typer.BadParameter(message, param_hint="--totals")
    try:
        Prompt(opened, console, last_players).run(edits)
    except KeepFile:
        raise typer.Exit(1) from None
    except (Quit, KeyboardInterrupt, EOFError) as stop:
        print_wrapped("")
        if opened.document.draft.players and not opened.document.is_finished:
            command = command_line("enter", opened.name, *(("--lang", lang) if lang else ()))
            print_wrapped(_("Your answers are saved. To go on: {command}", command=command))
        codes: dict[type, int] = {Quit: 0, EOFError: 1, KeyboardInterrupt: 130}
        raise typer.Exit(codes[type(stop)]) from None
    print_wrapped(_("Saved {file}.", file=opened.name) + "\n")
    score([opened.name if os.path.isfile(opened.name) else opened.target.path])


def _fits(kind: Game, game: str | None, totals: bool) -> bool:
    """Whether a file of this kind is what `--game` and `--totals` ask for."""
    if game and kind.name != game_option(game).name:
        return False
    return kind in TOTALS_ONLY.values() or not totals


def _in_this_folder(date: datetime.date, fits: Callable[[Game], bool]) -> tuple[Iterator[str], str]:
    """Return the day's unfinished game or the free names, and the last game's players."""
    from scorer.storage.folder import FolderStore
    from scorer.storage.naming import numbered_names
    from scorer.storage.summaries import Summaries

    games = Summaries(FolderStore(".", with_subfolders=False)).newest_first()
    unfinished = [
        summary.name
        for summary in games
        if summary.game
        and summary.is_unfinished
        and summary.header.date == date
        and fits(summary.game)
    ]
    free = filterfalse(os.path.lexists, numbered_names(str(date)))
    last_players = next((summary.players for summary in games if summary.players), ())
    return chain(unfinished[:1], free), ", ".join(last_players)


def _members(file: str) -> list[str]:
    from scorer.storage.folder import FolderStore
    from scorer.storage.summaries import club_members

    return club_members(FolderStore(os.path.dirname(file) or ".", with_subfolders=False))
