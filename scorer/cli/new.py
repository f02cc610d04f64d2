"""`scorer new` and `scorer schema`: help with typing a file by hand."""

from typing import Annotated

import typer

from scorer.cli.options import Lang, Output, game_option, output_option, warn_of_name
from scorer.cli.terminal import command_line, print_err, print_out, use_utf8
from scorer.core.i18n import _
from scorer.core.model.top_keys import template_top
from scorer.core.parsing.players import check_players, typed_players
from scorer.core.problems import InvalidInput
from scorer.core.text import typed
from scorer.games import GAMES, USUAL_GAME
from scorer.storage.saving import Target


def new(
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="Where to write. Without it, print.")
    ] = None,
    players: Annotated[
        str | None, typer.Option("--players", metavar="NAMES", help="Names, with commas between.")
    ] = None,
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", help=" or ".join(GAMES) + ".")
    ] = USUAL_GAME,
    example: Annotated[bool, typer.Option("--example", help="Write a finished game.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    lang: Lang = None,
) -> None:
    """Start a game file, with comments on what goes where.

    \b
    Examples:
      scorer new friday.yaml --players "Anna,Bruno,Chiara"
      scorer new --example | scorer score -
    """
    chosen = game_option(game)
    if example and players is not None:
        raise typer.BadParameter(_("--example has its own players"), param_hint="--players")
    try:
        given = typed_players("Anna,Bruno,Chiara" if players is None else typed(players))
        names = check_players(given, chosen.players)
    except InvalidInput as error:
        raise typer.BadParameter(str(error), param_hint="--players") from None
    top = template_top(chosen.title, chosen.name)
    text = chosen.resource("example.yaml") if example else top + chosen.template(names)
    if not file or file == "-":
        use_utf8()
        print_out([text])
    else:
        target = Target(file)
        if force:
            target.overwrite([text])
        else:
            target.create(text.encode("utf-8", "backslashreplace"))
        warn_of_name(target)
        params = {"file": file, "command": command_line("score", file)}
        if example:
            print_err(_("Wrote {file}. To score it: {command}", **params))
        else:
            print_err(_("Wrote {file}. Fill it in. To score it: {command}", **params))


def schema(output: Output = None, lang: Lang = None) -> None:
    """Print the JSON Schema of a game file, for editors.

    \b
    Example:
      scorer schema -o scorer.schema.json
    """
    import json

    from scorer.games.schema import schema

    target = output_option(output)
    write = target.overwrite if target else print_out
    write([json.dumps(schema(), indent=2), "\n"])
