"""The players, with their florins beside them or in a section of their own."""

import re

from scorer.games.lungarno.file.layouts import synonyms
from scorer.games.lungarno.file.layouts.records import (
    MOST_NAMES,
    Labels,
    Record,
    as_map,
    entries,
    named,
    text_at,
)
from scorer.games.lungarno.shorthand import merchant_readings
from scorer.i18n import _, listed
from scorer.parsing.nodes import Map, Node, Scalar, is_blank, one_or_more
from scorer.parsing.reader import Reader, shown, text_of
from scorer.text import LONGEST_NAME, fold

_NAME_AND_NUMBER = re.compile(r"(.*\S) +(\d+)")


class PlayerRecords:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.records: list[Record] = []
        self._by_name: dict[str, Record] = {}

    @property
    def names(self) -> list[str]:
        return [text_of(record.facts["name"]) for record in self.records[:MOST_NAMES]]

    def has(self, node: Node) -> bool:
        return fold(text_of(node)) in self._by_name

    def read(self, section: Node) -> None:
        """Only the first section says who plays. In a later one, a new name is an error."""
        only_known = bool(self.records)
        for key, body in entries(section, lambda key: not synonyms.meaning(key, synonyms.PLAYER)):
            record = Record(self._reader, key or body, section)
            if key and not re.fullmatch(r"(?i)player[ _]?\d", key.text):
                record.set("name", key)
            if isinstance(body, Map):
                record.read(body, synonyms.PLAYER, _has_merchants, {"player": "name"})
            elif not is_blank(body):
                record.set("florins" if key else "name", body)
            if key:
                record.facts.setdefault("name", key)
            if isinstance(record.facts.get("name"), Scalar):
                self._add(record, only_known)
            elif not is_blank(body):
                self._reader.error(body, _("this player has no name; write it like `name: Anna`"))

    def _add(self, record: Record, only_known: bool) -> None:
        name = record.facts["name"]
        earlier = self._by_name.get(fold(text_of(name)))
        if earlier and earlier.section is not record.section:
            earlier.merge(record)
        elif only_known and not earlier:
            params = {"name": shown(name), "all": listed(self.names or [""])}
            self._reader.error(name, _("no player is called {name}; the file has {all}", **params))
        else:  # the usual reader reports a name that is repeated
            self.records.append(record)
            self._by_name[fold(text_of(name))] = record

    def as_node(self, labels: Labels) -> Map:
        """In the usual layout, without their merchants."""
        items: list[Node] = []
        for record in self.records:
            florins = [named(key, node) for key, node in record.facts.items() if key == "florins"]
            pairs = [*florins, *labels.without(record.others)]
            items += [record.facts["name"], as_map(pairs, record.location)]
        return Map(items, False, self.records[0].location.start)


def with_florins_split_off(section: Node) -> Node:
    """`Anna 14, Marco 16` as pairs. In `Player 1, Player 2`, the numbers belong to the names."""
    items = [(text, item) for item in one_or_more(section) for text in text_of(item).split(",")]
    matches = [
        (_NAME_AND_NUMBER.fullmatch(text[: LONGEST_NAME * 2].strip()), at) for text, at in items
    ]
    pairs = [(text_at(match[1], at), text_at(match[2], at)) for match, at in matches if match]
    names = {fold(name.text) for name, _florins in pairs}
    return as_map(pairs, section) if len(names) == len(items) > 1 else section


def _has_merchants(key: Scalar, value: Node) -> bool:
    """As under `towers`, or in `Borgo: tower 4`."""
    if synonyms.meaning(key, synonyms.PLAYER):
        return False
    texts = map(text_of, one_or_more(value))
    return bool(synonyms.building(key) or any(map(merchant_readings, texts)))
