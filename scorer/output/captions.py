"""The words that name a game, whatever the format."""

from scorer.model.report import Play
from scorer.model.result import in_rank_order, verdict


def heading(file: str, play: Play) -> str:
    title, date = play.header
    return f"{title or file}, {date}" if date else title or file


def summary(file: str, play: Play) -> str:
    players = play.score.players
    totals = ", ".join(f"{player.name} {player.total}" for player in in_rank_order(players))
    return f"{heading(file, play)}: {totals}. {verdict(players)}."
