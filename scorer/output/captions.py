"""The words that name a game, whatever the format."""

from scorer.language import _, listed
from scorer.model.report import ScoredGame
from scorer.model.result import in_rank_order, winners
from scorer.model.sheet import Block, Heading


def heading(file: str, scored: ScoredGame) -> str:
    title, date = scored.header.title or file, scored.header.date
    return f"{title}, {date}" if date else title


def headed_sheet(file: str, scored: ScoredGame) -> list[Block]:
    return [Heading(heading(file, scored)), *scored.game.sheet(scored.score)]


def summary(file: str, scored: ScoredGame) -> str:
    players = scored.score.players
    totals = ", ".join(f"{player.name} {player.total}" for player in in_rank_order(players))
    names = winners(players)
    verdict = (
        _("{names} share the win.", names=listed(names))
        if len(names) > 1
        else _("{name} wins.", name=names[0])
    )
    return f"{heading(file, scored)}: {totals}. {verdict}"
