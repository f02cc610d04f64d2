"""From a file's keys to a city. After an error it reads on, so that all problems come at once."""

from dataclasses import replace
from typing import Any

from scorer.core.i18n import _
from scorer.core.model.game import Contents
from scorer.core.model.tie import TIE_WON_BY, read_tie_winner
from scorer.core.parsing.fields import Fields, read_fields
from scorer.core.parsing.hidden_data import refuse_name
from scorer.core.parsing.nodes import UNREAD, List, Node, Scalar, one_or_more
from scorer.core.parsing.players import Players
from scorer.core.parsing.prefixes import WHOLE_NAMES
from scorer.core.parsing.reader import Reader, shown
from scorer.core.parsing.roster import Roster
from scorer.core.text import clipped
from scorer.games.lungarno.city import City, Turn
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.usual import read_usual_layout
from scorer.games.lungarno.house_rules import HOUSE_RULES, Rules, rules_for
from scorer.games.lungarno.lexicon import COUNTS, TILE_WORDS, meaning_of

_UNKNOWN_RULES = rules_for(0, **dict.fromkeys(HOUSE_RULES))


def read_city(reader: Reader) -> Contents:
    """Return the city, with the file's other keys. Faults go to the reader."""
    checkpoint = reader.checkpoint()
    players, sides, districts = Players(reader), Roster(reader), Roster(reader)
    usual = read_usual_layout(players, sides, districts)
    if not (read := usual):
        from scorer.games.lungarno.file.any_layout import read_any_layout

        reader.go_back_to(checkpoint)
        players, sides, districts = Players(reader), Roster(reader), Roster(reader)
        read = read_any_layout(players, sides, districts)
    fields, florins, banks = read
    for name in players.locations:
        if (
            isinstance(name, Scalar)
            and meaning_of(name.text) in COUNTS
            and not reader.is_quoted(name)
        ):
            refuse_name(reader, name)
    if notes := fields.get("notes"):
        _refuse_data_in_notes(notes, players)
    rules, rule_locations = _rules(reader, fields.get("rules"), players.size)
    turns = _turns(reader, fields.get("turns"), players, districts)
    tie_winner = read_tie_winner(fields.get(TIE_WON_BY), players)
    city = City(florins, banks, rules, turns, None, rule_locations, tie_winner)
    return Contents(city, fields, {"players": players, "darker_side": sides}, bool(usual))


def _refuse_data_in_notes(notes: Node, players: Players) -> None:
    """Refuse a merchant or a count that has slipped under `notes`, at the end of the city."""
    from scorer.games.lungarno.lines.read import read_line

    reader = players.reader
    texts = (note for note in one_or_more(notes) if isinstance(note, Scalar))
    for row in (row for note in texts if not reader.is_quoted(note) for row in reader.rows(note)):
        if any(player.line < row.line for player in players.locations[:1]):
            line = read_line(clipped(row.text), tuple(players.listed_names), WHOLE_NAMES)
            if line.merchants or (line.counts and not line.errors):
                message = _(
                    "{found} stands in the notes, where it would not be scored; "
                    "move it to its district, or put a note in quotes",
                    found=shown(row),
                )
                reader.problems.doubt(row, message)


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
        tile=reader.choice(fields["tile"] or UNREAD, TILE_WORDS) or "",
        district=districts.find(where) if where else None,
        merchant=bool(merchant and reader.flag(merchant, "merchant")),
        buy=bool(buy and reader.flag(buy, "buy")),
        candles=(reader.number(candles, "candles") or 0) if candles else 0,
        takes_back=reader.number(back, "takes_back") if back else None,
        location=node,
    )
