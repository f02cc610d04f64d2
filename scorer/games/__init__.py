"""The one list of games. Each has a folder here, with the same names in it."""

from collections.abc import Sequence

from scorer.core.model.game import Game
from scorer.core.parsing.outline import OutlineHeading
from scorer.games.helsinki import HELSINKI
from scorer.games.lungarno import LUNGARNO
from scorer.games.totals import TotalsOnly

GAMES: dict[str, Game] = {LUNGARNO.name: LUNGARNO, HELSINKI.name: HELSINKI}
USUAL_GAME = next(iter(GAMES))  # that of a file that names none
TOTALS_ONLY = {name: TotalsOnly(game) for name, game in GAMES.items()}


def headings_in(line: str) -> Sequence[OutlineHeading]:
    """Return what a plain line may be the heading of, in any game."""
    return [heading for game in GAMES.values() for heading in game.headings_in(line)]


def layout_example() -> str:
    """Return a whole game, to show to someone whose layout was not understood."""
    return GAMES[USUAL_GAME].resource("file/layout.yaml")
