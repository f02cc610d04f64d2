"""The words of a Helsinki file, and what to say where one is missing."""

from scorer.core.i18n import _
from scorer.core.model.top_keys import file_keys
from scorer.core.parsing import messages
from scorer.core.parsing.words import Keys
from scorer.games.helsinki.board import Counts
from scorer.games.helsinki.vocabulary import VOCABULARY


def players_shape() -> str:
    return _("give each name in turn order, like `Aino:`, and under it that player's board")


FILE = file_keys({"players": players_shape})
PLAYER = Keys(
    ("name", "board", *Counts._fields, "two_points", "dry_roads"),
    "board: |",
    messages.belongs_to_a_player,
    vocabulary=VOCABULARY,
    names=["name"],
)
