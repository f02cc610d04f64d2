"""From a file's keys to a city. After an error it reads on, so that all problems come at once."""

from dataclasses import replace
from typing import Any

from scorer.games.lungarno.city import PLAYERS, City, Turn
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.sides import Districts, Sides, read_sides
from scorer.games.lungarno.house_rules import HOUSE_RULES, Rules, rules_for
from scorer.i18n import _
from scorer.model.tie import TIE_WON_BY, read_tie_winner
from scorer.parsing.fields import Fields, read_fields
from scorer.parsing.nodes import UNREAD, List, Map, Node, is_blank
from scorer.parsing.players import Players
from scorer.parsing.reader import Reader
from scorer.parsing.roster import Roster, read_fields_of

_UNKNOWN_RULES = rules_for(0, **dict.fromkeys(HOUSE_RULES))


def read_city(reader: Reader, fields: Fields) -> tuple[City, dict[str, Roster]]:
    """The city, and the names that `expect` may use. Faults go to the reader."""
    players, sides, districts = Players(reader), Sides(reader), Districts(reader)
    florins = _florins(reader, fields["players"], players)
    banks = read_sides(fields["sides"], sides, districts, players)
    rules, rule_locations = _rules(reader, fields.get("rules"), players.size)
    turns = _turns(reader, fields.get("turns"), players, districts)
    tie_winner = read_tie_winner(fields.get(TIE_WON_BY), players)
    city = City(florins, banks, rules, turns, None, rule_locations, tie_winner)
    return city, {"players": players, "darker_side": sides}


def _florins(reader: Reader, node: Node | None, players: Players) -> dict[str, int]:
    def shape() -> str:
        return _(
            "give each name with its florins in hand, like `Anna: 21`; write 0 for revenue only"
        )

    florins = {}
    for name, key, value in players.read_for_game(node, PLAYERS, shape, keys.PLAYER):
        if isinstance(value, Map):
            value = read_fields_of(reader, key, value, keys.PLAYER)["florins"] or UNREAD
        elif is_blank(value):
            message = _(
                "{name} has no florins; write those in hand, or 0 for revenue only", name=name
            )
            reader.error(key, message)
            value = UNREAD
        florins[name] = reader.number(value, "florins") or 0
    return florins


def _rules(reader: Reader, node: Node | None, players: int | None) -> tuple[Rules, Fields]:
    usual = rules_for(players) if players else _UNKNOWN_RULES
    if node is None:
        return usual, {}
    errors = reader.problems.error_count
    fields = read_fields(reader, node, keys.RULES)
    given: dict[str, Any] = {
        key: HOUSE_RULES[key].read(reader, value) for key, value in fields.items() if value
    }
    if node is UNREAD or reader.problems.error_count > errors:
        return _UNKNOWN_RULES, {}
    return replace(usual, **given), fields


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
        candles=(reader.number(candles, "candles") or 0) if candles else 0,
        takes_back=reader.number(back, "takes_back") if back else None,
        location=node,
    )
