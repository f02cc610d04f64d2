"""The words of a Helsinki file, and what to say where one is missing."""

from scorer.games.helsinki.board import Counts
from scorer.games.helsinki.vocabulary import VOCABULARY
from scorer.i18n import _
from scorer.model.top_keys import file_keys
from scorer.parsing import messages
from scorer.parsing.words import Keys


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
