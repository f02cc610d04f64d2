"""A blank Helsinki file to fill in."""

from collections.abc import Sequence

from scorer.reading.quoting import as_scalar

_HELP = """
# Players go in the order of play, from whoever began. Type over a board's
# dots: x is a roof, s a roof with a superstructure, and o the statue.
players:
"""
_PLAYER = """\
    two_points: no  # yes after the action that gives 2 points
    dry_roads:  # the Dry Roads card, if any: 3, 5, 7 or 9
    board: |
      .......
      .......
      .......
      ...o...
      .......
      .......
      .......
"""


def template(players: Sequence[str]) -> str:
    return _HELP + "".join(f"  {as_scalar(player)}:\n{_PLAYER}" for player in players)
