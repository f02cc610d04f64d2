"""From a file's keys to a city. After an error it reads on, so that all problems come at once."""

from scorer.games.lungarno.city import PLAYERS, City, Rules, Turn, usual_rules
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.sides import read_sides
from scorer.reading.keys import Fields, read_fields
from scorer.reading.nodes import UNREAD, List, Map, Node, is_blank
from scorer.reading.reader import Reader
from scorer.reading.roster import read_fields_of, read_players


def read_city(read: Reader, fields: Fields) -> City:
    florins = _florins(read, fields["players"])
    rules = _rules(read, fields.get("rules"), read.rosters["player"].size)
    sides = read_sides(read, fields["sides"])
    return City(florins, sides, rules, _turns(read, fields.get("turns")))


def _florins(read: Reader, node: Node | None) -> dict[str, int]:
    florins = {}
    for name, key, value in read_players(read, node, PLAYERS, keys.PLAYERS_SHAPE, keys.PLAYER):
        if isinstance(value, Map):
            value = read_fields_of(read, key, value, keys.PLAYER)["florins"] or UNREAD
        elif is_blank(value):
            read.wrong(key, f"{name} has no florins; {keys.PLAYER.needed['florins']}")
            value = UNREAD
        florins[name] = read.number(value, f"{name}'s florins") or 0
    return florins


def _rules(read: Reader, node: Node | None, players: int | None) -> Rules:
    rules = usual_rules(players) if players else Rules(True, None, None)
    if node is None:
        return rules
    errors = read.problems.errors
    fields = read_fields(read, node, keys.RULES)
    if node is UNREAD or read.problems.errors > errors:
        rules = Rules(True, None, None)
    if stack := fields.get("graveyards_stack"):
        rules = rules._replace(graveyards_stack=bool(read.flag(stack, "graveyards_stack")))
    if supply := fields.get("candle_supply"):
        rules = rules._replace(candle_supply=read.number(supply, "candle_supply"))
    if districts := fields.get("districts_per_side"):
        count = read.number(districts, "districts_per_side")
        if count == 0:
            read.wrong(districts, "districts_per_side must be 1 or more")
        rules = rules._replace(districts_per_side=count or None)
    return rules._replace(places=fields)


def _turns(read: Reader, node: Node | None) -> list[Turn | None]:
    if node is None:
        return []
    if not isinstance(node, List):
        read.wrong(node, f"turns are a list, with a dash before each: `- {keys.TURN.example}`")
        return [None]
    return [_turn(read, item) for item in node.items]


def _turn(read: Reader, node: Node) -> Turn | None:
    errors = read.problems.errors
    fields = read_fields(read, node, keys.TURN)
    player = read.rosters["player"].find(fields["player"] or UNREAD)
    tile = read.choice(fields["tile"] or UNREAD, keys.TILE)
    where, merchant, buy, candles, back = map(
        fields.get, ("district", "merchant", "buy", "candles", "takes_back")
    )
    turn = Turn(
        player=player or "",
        tile=tile or "",
        district=read.rosters["district"].find(where) if where else None,
        merchant=bool(merchant and read.flag(merchant, "merchant")),
        buy=bool(buy and read.flag(buy, "buy")),
        candles=(candles and read.number(candles, "candles")) or 0,
        takes_back=read.number(back, "takes_back") if back else None,
        place=node,
    )
    known = player and tile and (turn.district or not where)
    return turn if known and read.problems.errors == errors else None
