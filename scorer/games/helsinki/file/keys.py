"""The words of a Helsinki file, and what to say where one is missing."""

from scorer.language import _
from scorer.model.header import file_keys
from scorer.reading.words import Keys


def players_shape() -> str:
    return _("give each name in turn order, like `Aino:`, and under it that player's board")


FILE = file_keys({"players": players_shape})
PLAYER = Keys(
    ("name", "board", "two_points", "dry_roads"),
    "board: |",
    lambda key: _("{key} belongs to a player, so check its indentation", key=key),
    needed={
        "board": lambda: _(
            "this player needs a board; write `board: |`, and under it 7 indented rows of 7 cells"
        )
    },
    names=["name"],
)
