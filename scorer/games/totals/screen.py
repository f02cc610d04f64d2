"""The totals as a form."""

from scorer.games.totals.entry import total
from scorer.model.screen import Screen

SCREEN = Screen({"total": total}, context=lambda draft, view: {})
