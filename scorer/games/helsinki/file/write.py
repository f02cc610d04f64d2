"""Write Helsinki files: a blank one to fill in, and a game that was entered."""

from collections.abc import Iterator, Sequence

from scorer.core.parsing.quoting import as_name
from scorer.games.helsinki.board import Board, Counts, Player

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
    return _HELP + "".join(f"  {as_name(player)}:\n{_PLAYER}" for player in players)


def write_players(players: Sequence[Player]) -> str:
    """Return the game's own keys."""
    lines = ["players:  # in the order of play, from whoever began"]
    for player in players:  # a list, since some tools would sort the names
        lines += [f"  - name: {as_name(player.name)}", *(f"    {key}" for key in _keys(player))]
    return "\n".join(lines) + "\n"


def _keys(player: Player) -> Iterator[str]:
    if player.two_points:
        yield "two_points: yes"
    if player.dry_roads is not None:
        yield f"dry_roads: {player.dry_roads}"
    if isinstance(player.board, Board):
        yield "board: |"
        yield from (f"  {row}" for row in player.board.rows)
    else:
        yield from (
            f"{key}: {count}" for key, count in (player.board or Counts())._asdict().items()
        )
