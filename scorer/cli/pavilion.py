"""`scorer pavilion`."""

from typing import Annotated

import typer

from scorer.cli.options import Lang, TableOrJson
from scorer.cli.terminal import print_out
from scorer.core.i18n import ENGLISH, language, use_language
from scorer.core.text import typed


def pavilion(
    roofs: Annotated[
        str, typer.Option("--roofs", metavar="COLOURS", help="The tile's roofs, a colour each.")
    ],
    cards: Annotated[
        str,
        typer.Option("--cards", metavar="COLOURS", help="The cards played; wild or joker is wild."),
    ],
    touching: Annotated[
        str,
        typer.Option(
            "--touching",
            metavar="COLOURS",
            help="Its colours that share an edge with an earlier roof of that colour.",
        ),
    ] = "",
    hand: Annotated[
        int | None, typer.Option("--hand", metavar="N", help="Cards in hand before playing.")
    ] = None,
    fives: Annotated[
        int | None,
        typer.Option("--fives", metavar="2|5", help="The colours on this game's 5-roof tiles."),
    ] = None,
    form: Annotated[
        TableOrJson, typer.Option("--format", "-f", case_sensitive=False, help="What to write.")
    ] = TableOrJson.table,
    lang: Lang = None,
) -> None:
    """Rule on a tile of Helsinki's Expansion 1.

    Says whether these cards build this tile, and what the builder gets. Any word is a colour,
    and `3 blue` is short for `blue,blue,blue`. A coat-of-arms action of the base game can
    change a tile's cost, and is not taken into account.

    \b
    Examples:
      scorer pavilion --roofs blue,green,yellow --cards blue,green,wild
      scorer pavilion --roofs "3 red,2 blue" --cards "3 red,2 wild" --hand 7
    """
    import json

    from scorer.core.model.blocks import Sentence
    from scorer.games.helsinki import pavilion_words as words
    from scorer.games.helsinki.pavilions import rule_on
    from scorer.output import text

    try:
        build = words.read_build(typed(roofs), typed(cards), typed(touching), hand, fives)
    except words.WrongQuestion as error:
        raise typer.BadParameter(str(error), param_hint=f"--{error.field}") from None
    with use_language(ENGLISH if form == TableOrJson.json else language()):
        ruling = rule_on(build)
    if form == TableOrJson.json:
        print_out([json.dumps(words.export(ruling)), "\n"])
    else:
        print_out([text.page(map(Sentence, words.sentences(build, ruling)))])
    raise typer.Exit(1 if ruling.reason else 0)
