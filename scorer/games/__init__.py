"""The one list of games. Each has a folder here, with the same names in it."""

from scorer.games.helsinki import HELSINKI
from scorer.games.lungarno import LUNGARNO
from scorer.games.totals import TotalsOnly
from scorer.model.game import AnyGame

GAMES: dict[str, AnyGame] = {LUNGARNO.name: LUNGARNO, HELSINKI.name: HELSINKI}
USUAL_GAME = next(iter(GAMES))  # that of a file that names none
TOTALS_ONLY = {name: TotalsOnly(game) for name, game in GAMES.items()}
