"""The one list of games. Each has a folder here, with the same names in it."""

from collections.abc import Sequence

from scorer.games.helsinki import HELSINKI
from scorer.games.lungarno import LUNGARNO
from scorer.games.totals import TotalsOnly
from scorer.model.game import Game
from scorer.parsing.outline import Heading

GAMES: dict[str, Game] = {LUNGARNO.name: LUNGARNO, HELSINKI.name: HELSINKI}
USUAL_GAME = next(iter(GAMES))  # that of a file that names none
TOTALS_ONLY = {name: TotalsOnly(game) for name, game in GAMES.items()}


def headings_in(line: str) -> Sequence[Heading]:
    """Return what a plain line may be the heading of, in any game."""
    return [heading for game in GAMES.values() for heading in game.headings_in(line)]


def layout_example() -> str:
    """Return a whole game, to show to someone whose layout was not understood."""
    return GAMES[USUAL_GAME].resource("file/layout.yaml")
