"""From a file's keys to a city. After an error it reads on, so that all problems come at once."""

from scorer.games.lungarno.city import PLAYERS, City, Rules, Turn, usual_rules
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.sides import Districts, Sides, read_sides
from scorer.language import _
from scorer.reading.fields import Fields, read_fields
from scorer.reading.nodes import UNREAD, List, Map, Node, is_blank
from scorer.reading.players import Players
from scorer.reading.reader import Reader
from scorer.reading.roster import Roster, read_fields_of

_UNKNOWN_RULES = Rules(True, None, None)


def read_city(reader: Reader, fields: Fields) -> tuple[City, dict[str, Roster]]:
    players, sides, districts = Players(reader), Sides(reader), Districts(reader)
    city = City(
        _florins(reader, fields["players"], players),
        read_sides(fields["sides"], sides, districts, players),
        _rules(reader, fields.get("rules"), players.size),
        _turns(reader, fields.get("turns"), players, districts),
    )
    return city, {"players": players, "darker_side": sides}


def _florins(reader: Reader, node: Node | None, players: Players) -> dict[str, int]:
    def shape() -> str:
        return _(
            "give each name with its florins in hand, like `Anna: 21`; write 0 for revenue only"
        )

    florins = {}
    for name, key, value in players.seat(node, PLAYERS, shape, keys.PLAYER):
        if isinstance(value, Map):
            value = read_fields_of(reader, key, value, keys.PLAYER)["florins"] or UNREAD
        elif is_blank(value):
            message = _(
                "{name} has no florins; write those in hand, or 0 for revenue only", name=name
            )
            reader.error(key, message)
            value = UNREAD
        florins[name] = reader.amount(value, "florins") or 0
    return florins


def _rules(reader: Reader, node: Node | None, players: int | None) -> Rules:
    rules = usual_rules(players) if players else _UNKNOWN_RULES
    if node is None:
        return rules
    errors = reader.problems.errors
    fields = read_fields(reader, node, keys.RULES)
    if stack := fields.get("graveyards_stack"):
        rules = rules._replace(graveyards_stack=reader.flag(stack, "graveyards_stack"))
    if supply := fields.get("candle_supply"):
        rules = rules._replace(candle_supply=reader.number(supply, "candle_supply"))
    if districts := fields.get("districts_per_side"):
        rules = rules._replace(districts_per_side=reader.number(districts, "districts_per_side"))
        if rules.districts_per_side == 0:
            reader.error(districts, _('"districts_per_side" must be 1 or more'))
    failed = node is UNREAD or reader.problems.errors > errors
    return _UNKNOWN_RULES if failed else rules._replace(places=fields)


def _turns(reader: Reader, node: Node | None, players: Roster, districts: Roster) -> list[Turn]:
    if isinstance(node, List):
        return [_turn(reader, item, players, districts) for item in node.items]
    if node:
        example = keys.TURN.example
        reader.error(node, _("turns are a list, each like `- {example}`", example=example))
    return []


def _turn(reader: Reader, node: Node, players: Roster, districts: Roster) -> Turn:
    fields = read_fields(reader, node, keys.TURN)
    where, merchant, buy, candles, back = map(
        fields.get, ("district", "merchant", "buy", "candles", "takes_back")
    )
    return Turn(
        player=players.find(fields["player"] or UNREAD) or "",
        tile=reader.choice(fields["tile"] or UNREAD, keys.TILE) or "",
        district=districts.find(where) if where else None,
        merchant=bool(merchant and reader.flag(merchant, "merchant")),
        buy=bool(buy and reader.flag(buy, "buy")),
        candles=(candles and reader.number(candles, "candles")) or 0,
        takes_back=reader.number(back, "takes_back") if back else None,
        place=node,
    )
