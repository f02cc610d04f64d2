"""`scorer pavilion`."""

from collections import Counter
from enum import StrEnum, auto
from typing import Annotated

import typer

from scorer.cli.terminal import say
from scorer.text import quoted, typed


class Format(StrEnum):
    table = auto()
    json = auto()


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
        Format, typer.Option("--format", "-f", case_sensitive=False, help="What to write.")
    ] = Format.table,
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

    from scorer.games.helsinki import pavilions
    from scorer.model.sheet import Sentence
    from scorer.output import text

    def colours(line: str, option: str) -> Counter[str]:
        try:
            return pavilions.colours(typed(line))
        except ValueError as error:
            raise typer.BadParameter(str(error), param_hint=option) from None

    tile, played = colours(roofs, "--roofs"), colours(cards, "--cards")
    touches = list(colours(touching, "--touching"))
    if not tile or pavilions.WILD in tile:
        raise typer.BadParameter(
            "give a colour for each roof; only a card is wild", param_hint="--roofs"
        )
    if lacking := [colour for colour in touches if colour not in tile]:
        raise typer.BadParameter(
            f"the tile has no {quoted(lacking[0])} roof", param_hint="--touching"
        )
    if hand is not None and hand < played.total():
        message = f"a hand of {hand} cannot play {played.total()} cards"
        raise typer.BadParameter(message, param_hint="--hand")
    if fives not in (None, 2, 5):
        raise typer.BadParameter("5-roof tiles have 2 colours or 5", param_hint="--fives")

    ruling = pavilions.build(tile, played, touches, hand, fives)
    if form == Format.json:
        say([json.dumps(ruling.to_dict()), "\n"])
    else:
        say([text.page(map(Sentence, pavilions.sentences(tile, ruling)))])
    raise typer.Exit(1 if ruling.reason else 0)
