"""Lungarno's house rules. A field here is all that the file, the prompt and the page need."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from scorer.core.i18n import _
from scorer.core.model.house_rules import count, table_of, yes_or_no

CANDLES_PER_PLAYER = 5


@dataclass(frozen=True)
class Rules:
    """The rules in force. A count is None where an error in the file leaves it unknown."""

    graveyards_stack: bool = yes_or_no(True, lambda: _("Each Graveyard in a district counts"))
    candle_supply: int | None = count(
        lambda players: CANDLES_PER_PLAYER * players, lambda: _("Candles in the supply")
    )
    districts_per_side: int | None = count(
        lambda players: 3 if players == 2 else 4, lambda: _("Districts to a side"), least=1
    )


HOUSE_RULES = table_of(Rules)


@lru_cache(maxsize=64)
def rules_for(players: int, **house_rules: int | None) -> Rules:
    """Return the usual rules for so many players, but for any house rules that are given."""
    values: dict[str, Any] = {key: rule.default(players) for key, rule in HOUSE_RULES.items()}
    values.update(house_rules)
    return Rules(**values)
