"""Helsinki, with its Expansion 1."""

from scorer.game import Game
from scorer.helsinki.board import PLAYERS
from scorer.helsinki.checks import check
from scorer.helsinki.read import FILE, PLAYER, read_boards
from scorer.helsinki.scoring import FinalScore, final_score
from scorer.helsinki.sheet import sheet
from scorer.helsinki.template import template
from scorer.reading.keys import Fields
from scorer.reading.reader import Reader


def _score(read: Reader, fields: Fields) -> FinalScore | None:
    players = read_boards(read, fields)
    check(players, read.problems)
    return None if read.problems.errors else final_score(players)


GAME = Game(
    name="helsinki",
    title="Helsinki",
    bgg_id=363351,
    players=PLAYERS,
    keys=(FILE, PLAYER),
    telltale="board",
    score=_score,
    sheet=sheet,
    template=template,
    facts={},
    first_player_starts=True,
)
