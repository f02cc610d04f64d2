"""Lungarno's own JSON fields. Programs rely on their names and their order."""

from scorer.core.model.result import Json
from scorer.games.lungarno.city import Ledger
from scorer.games.lungarno.rules import Score, winners_without_darkness


def export(score: Score) -> tuple[Json, list[Json]]:
    city = score.city
    districts = [
        {
            "side": side.name,
            "name": d.name,
            "candles": int(d.candles or 0),
            "graveyards": int(d.graveyards),
        }
        for side in city.sides
        for d in side.districts
    ]
    players = [
        {
            "florins": int(florins),
            "revenue": score.revenues[player],
            "merchants": [vars(pay) for pay in score.pay[player]],
        }
        for player, florins in city.florins.items()
    ]
    return {"districts": districts, "luminara": _luminara(score)}, players


def _luminara(score: Score) -> Json | None:
    if not score.luminara:
        return None
    return {
        "darker_side": score.luminara.darker_side,
        "decided_by": score.luminara.decided_by,
        "sides": [light._asdict() for light in score.luminara.sides],
        "winners_without_darkness": winners_without_darkness(score),
        "ledger": _ledger(score.city.ledger) if score.city.ledger else None,
    }


def _ledger(ledger: Ledger) -> Json:
    players = [
        {"name": name, **purse._asdict(), "held": purse.held}
        for name, purse in ledger.purses.items()
    ]
    return {"supply": ledger.supply, "players": players}
