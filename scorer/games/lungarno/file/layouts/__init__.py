"""Rearranges a file in another layout into the usual one. The nodes keep their lines.

A key either says what its value is, or names a player, a side, a district or a building, and then
all that is under it belongs to that thing. What is not understood is passed on, for the usual
reader to report.
"""

from scorer.games.lungarno.file.layouts import synonyms
from scorer.games.lungarno.file.layouts.districts import DistrictRecords
from scorer.games.lungarno.file.layouts.merchants import Merchants
from scorer.games.lungarno.file.layouts.players import PlayerRecords, with_florins_split_off
from scorer.games.lungarno.file.layouts.records import (
    Labels,
    Pair,
    as_map,
    named,
    text_at,
    unique_pairs,
)
from scorer.parsing.fields import find_key
from scorer.parsing.nodes import Collection, Map, Node, is_blank, walk
from scorer.parsing.reader import Reader

_COUNTS = ("candles", "graveyards")
_SECTIONS = ("players", "florins", "sides", "districts", "merchants", *_COUNTS)
_MOST_VALUES = 3000  # five times a full city's. Names are compared in pairs, which is slow for more


def rearrange(reader: Reader) -> Map | None:
    """The file's nodes in the usual layout, or None if they hold no two sides."""
    if sum(1 for _node in walk(reader.root)) > _MOST_VALUES:
        return None
    sections: dict[str, list[Pair]] = {name: [] for name in (*_SECTIONS, "unknown", "header")}
    _sort_keys(reader, reader.root, sections)
    players = PlayerRecords(reader)
    for _key, value in sections["players"] + sections["florins"]:
        players.read(value if sections["florins"] else with_florins_split_off(value))
    districts = DistrictRecords(reader, players)
    for _key, value in sections["sides"]:
        districts.read(value, are_sides=True)
    for _key, value in sections["districts"]:
        districts.read(value)
    unknown = sections["unknown"]
    if not districts.sides:  # then they may have names of their own
        sides = [(key, value) for key, value in unknown if _holds_districts(value)]
        districts.read(as_map(sides, reader.root))
        unknown = [pair for pair in unknown if pair not in sides]
    for key, value in (pair for count in _COUNTS for pair in sections[count]):
        districts.read_counts(key, value)
    if len(districts.sides) < 2:
        return None

    labels = Labels(reader, [*players.names, *districts.names])
    Merchants(reader, players, districts, labels).place_all(sections["merchants"])
    pairs = [*sections["header"], *labels.without(unknown)]
    if players.records:
        pairs.append(named("players", players.as_node(labels)))
    return as_map([*pairs, named("sides", districts.as_node(labels))], reader.root)


def _sort_keys(reader: Reader, node: Map, sections: dict[str, list[Pair]]) -> None:
    """Wrappers such as `city` are opened, and their keys count as the file's own."""
    loose_sides, loose_players = [], []
    for key, value in unique_pairs(reader, node, synonyms.FILE):
        role = synonyms.meaning(key, synonyms.FILE)
        if isinstance(value, Collection) and synonyms.is_wrapper(key):
            if isinstance(value, Map):
                _sort_keys(reader, value, sections)
            else:
                sections["districts"].append((key, value))
        elif role in _COUNTS and not isinstance(value, Collection):
            sections["unknown"].append((key, value))
        elif role in _SECTIONS:
            sections[role] += [] if is_blank(value) else [(key, value)]
        elif role:
            sections["header"].append((text_at(role, key), value))
        elif synonyms.is_side(key):
            loose_sides.append((key, value))
        elif isinstance(value, Map) and _has_florins(value):
            loose_players.append((key, value))
        else:
            sections["unknown"].append((key, value))
    for role, pairs in ("sides", loose_sides), ("players", loose_players):
        if pairs:
            sections[role].append((pairs[0][0], as_map(pairs, node)))


def _has_florins(node: Map) -> bool:
    return any(synonyms.meaning(key, synonyms.PLAYER) == "florins" for key, _value in node.pairs())


def _holds_districts(node: Node) -> bool:
    return any(find_key(node, key) for key in synonyms.CITY_KEYS)
