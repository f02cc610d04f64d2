"""Helsinki, with its Expansion 1."""

from scorer.games.helsinki.board import PLAYERS
from scorer.games.helsinki.checks import check
from scorer.games.helsinki.file.read import FILE, PLAYER, read_boards
from scorer.games.helsinki.file.write import template
from scorer.games.helsinki.rules import FinalScore, final_score
from scorer.games.helsinki.sheet import sheet
from scorer.model.game import Game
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
