"""Helsinki, with its Expansion 1."""

from collections.abc import Sequence

from scorer.games.helsinki import rules
from scorer.games.helsinki.board import PLAYERS, Player
from scorer.games.helsinki.checks import check
from scorer.games.helsinki.export import export
from scorer.games.helsinki.file import keys
from scorer.games.helsinki.file.read import read_players
from scorer.games.helsinki.file.write import template
from scorer.games.helsinki.sheet import sheet, verdict
from scorer.games.helsinki.vocabulary import VOCABULARY
from scorer.model.game import Game
from scorer.parsing.words import Words
from scorer.problems import Problems


def _check_and_score(players: Sequence[Player], problems: Problems) -> rules.Score | None:
    check(players, problems)
    return None if problems.errors else rules.score(players)


GAME: Game[Sequence[Player], rules.Score] = Game(
    name="helsinki",
    folder="helsinki",
    title="Helsinki",
    bgg_id=363351,
    players=PLAYERS,
    keys=(keys.FILE, keys.PLAYER),
    unique_key=Words(["board"], vocabulary=VOCABULARY),
    vocabulary=VOCABULARY,
    counted=Words(["dry_roads"]),
    read=read_players,
    check_and_score=_check_and_score,
    sheet=sheet,
    export=export,
    rank=rules.rank,
    verdict=verdict,
    json_fields=((), ("complete_rows", "complete_columns", "points")),
    template=template,
    first_player_starts=True,
)
