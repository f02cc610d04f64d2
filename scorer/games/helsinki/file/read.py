"""From a file's keys to the players."""

from collections.abc import Sequence

from scorer.games.helsinki.board import PLAYERS, Player
from scorer.games.helsinki.file import keys
from scorer.games.helsinki.file.boards import read_board
from scorer.language import _
from scorer.reading.fields import Fields
from scorer.reading.nodes import UNREAD, Map, Node, Scalar
from scorer.reading.players import Players
from scorer.reading.reader import Reader
from scorer.reading.roster import Roster, read_fields_of


def read_players(reader: Reader, fields: Fields) -> tuple[Sequence[Player], dict[str, Roster]]:
    players = Players(reader)
    named = players.seat(fields["players"], PLAYERS, keys.players_shape, keys.PLAYER)
    return [_player(reader, name, key, node) for name, key, node in named], {"players": players}


def _player(reader: Reader, name: str, key: Scalar, node: Node) -> Player:
    if not isinstance(node, Map):
        reader.error(
            node, _("{name} needs a board; write `board: |` and its rows under the name", name=name)
        )
        return Player(name)
    fields = read_fields_of(reader, key, node, keys.PLAYER)
    action, card = fields.get("two_points"), fields.get("dry_roads")
    return Player(
        name,
        read_board(reader, fields["board"] or UNREAD),
        bool(action and reader.flag(action, "two_points")),
        reader.number(card, "dry_roads") if card else None,
        fields,
    )
