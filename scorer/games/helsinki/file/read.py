"""From a file's keys to the players."""

from scorer.core.i18n import _
from scorer.core.model.game import Contents
from scorer.core.parsing.fields import locations_of, read_fields
from scorer.core.parsing.nodes import Map, Node, Scalar
from scorer.core.parsing.players import Players
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.roster import read_fields_of
from scorer.games.helsinki.board import PLAYERS, Board, Counts, Player
from scorer.games.helsinki.file import keys
from scorer.games.helsinki.file.boards import read_board


def read_players(reader: Reader) -> Contents:
    """Return the players, with the file's other keys. Faults go to the reader."""
    fields, players = read_fields(reader, reader.root, keys.FILE), Players(reader)
    named = players.read_for_game(fields["players"], PLAYERS, keys.players_shape, keys.PLAYER)
    table = [_player(reader, name, key, node) for name, key, node in named]
    return Contents(table, fields, {"players": players})


def _player(reader: Reader, name: str, key: Scalar, node: Node) -> Player:
    errors = reader.problems.error_count
    fields = read_fields_of(reader, key, node, keys.PLAYER) if isinstance(node, Map) else {}
    counts = {count: value for count in Counts._fields if (value := fields.get(count))}
    board: Board | Counts | None = None
    if drawn := fields.get("board"):
        board = read_board(reader, drawn)
        if counts:
            message = _("{name} has both a board and its counts; keep one", name=name)
            reader.error(next(iter(counts.values())), message)
    elif counts:
        numbers = {count: reader.number(value, count) for count, value in counts.items()}
        if None not in numbers.values():  # half of the counts could only seem impossible
            board = Counts(**{count: number or 0 for count, number in numbers.items()})
    elif reader.problems.error_count == errors:  # an unknown key may have been meant as the board
        message = _(
            "{name} needs a board; under the name, write `board: |` and its 7 rows, "
            "or counts like `rows: 2`",
            name=name,
        )
        reader.error(node, message)
    action, card = fields.get("two_points"), fields.get("dry_roads")
    two_points = bool(action and reader.flag(action, "two_points"))
    dry_roads = reader.number(card, "dry_roads") if card else None
    return Player(name, board, two_points, dry_roads, locations_of(fields))
