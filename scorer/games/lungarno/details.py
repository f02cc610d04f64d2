"""A Lungarno result's details, for programs. They rely on these names."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from scorer.games.lungarno.rules import Light, Pay, Score


@dataclass(frozen=True)
class LungarnoPlayer:
    """One player's figures. `florins` in hand and the merchants' `revenue` make the total."""

    florins: int
    revenue: int
    merchants: tuple[Pay, ...]


@dataclass(frozen=True)
class LungarnoDetails:
    """A city's figures. Without La Luminara, `decided_by` is None and `sides` is empty."""

    darker_side: str | None
    decided_by: Literal["candles", "districts", "tie"] | None
    sides: tuple[Light, ...]
    players: Mapping[str, LungarnoPlayer]  # by name


def lungarno_details(score: Score) -> LungarnoDetails:
    """Return the same figures as the JSON has."""
    players = {
        name: LungarnoPlayer(int(florins), score.revenues[name], tuple(score.pay[name]))
        for name, florins in score.city.florins.items()
    }
    if not (luminara := score.luminara):
        return LungarnoDetails(None, None, (), players)
    return LungarnoDetails(
        luminara.darker_side, luminara.decided_by, tuple(luminara.sides), players
    )
