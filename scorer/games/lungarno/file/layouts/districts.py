"""The sides and their districts, wherever the file names and describes them."""

from collections import defaultdict

from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.layouts import synonyms
from scorer.games.lungarno.file.layouts.players import PlayerRecords
from scorer.games.lungarno.file.layouts.records import (
    MOST_NAMES,
    Labels,
    Pair,
    Record,
    as_map,
    entries,
    is_plain_name,
    named,
    text_at,
)
from scorer.games.lungarno.file.sides import needs_quotes, read_words, warn_of_strayed_items
from scorer.games.lungarno.shorthand import is_ownerless_merchant, owner_readings
from scorer.i18n import _
from scorer.parsing.fields import misplaced
from scorer.parsing.nodes import Collection, List, Map, Node, Scalar, is_blank
from scorer.parsing.prefixes import by_initials
from scorer.parsing.reader import Reader, text_of
from scorer.parsing.warnings import read_as_name
from scorer.problems import InvalidInput
from scorer.text import LONGEST_NAME, clipped


class DistrictRecord(Record):
    unread: Node | None = None  # a text that is no sure name, and no district in words


class DistrictRecords:
    def __init__(self, reader: Reader, players: PlayerRecords) -> None:
        self._reader, self._players = reader, players
        self.sides: dict[object, Scalar] = {}
        self.records: list[DistrictRecord] = []
        self._by_name: dict[object, list[DistrictRecord]] = defaultdict(list)
        self._side_keys: list[Pair] = []  # those beside `districts` that are not understood

    @property
    def names(self) -> list[str]:
        """Of the sides and the districts."""
        named_ones = [record.facts["name"] for record in self.records if "name" in record.facts]
        return list(map(text_of, [*self.sides.values(), *named_ones][:MOST_NAMES]))

    def read(self, section: Node, are_sides: bool = False) -> None:
        """A section holds sides, districts or both. Each is known by what is in it."""
        for key, body in entries(section, lambda key: synonyms.is_side(key) or self._is_name(key)):
            if self._is_side(key, body, are_sides):
                self._read_side(key, body, section)
            else:
                self._read_district(key, body, None, section)

    def read_counts(self, key: Scalar, section: Node) -> None:
        """A section such as `candles`: a count for each district, or those with a Graveyard."""

        def turned(node: Node) -> Node:
            if isinstance(node, Map):
                return as_map(((name, turned(value)) for name, value in node.pairs()), node)
            return as_map([(key, node)], node)

        if isinstance(section, List):
            names = (item for item in section.items if isinstance(item, Scalar))
            counts = [(name, text_at("1", name)) for name in names]
            if len(counts) < len(section.items) or not synonyms.is_graveyard(key):
                self._side_keys.append((key, section))
                return
            section = as_map(counts, section)
        self.read(turned(section))

    def find(self, name: Node, side: Node | None) -> list[DistrictRecord]:
        """By its name, or by its side and position."""
        text = text_of(name)
        if (matches := self._by_name.get(synonyms.identity(name))) and synonyms.position(
            name
        ) is None:
            return matches
        before, _space, last = text.replace("_", " ").rpartition(" ")
        if synonyms.identity(text_at(before, name)) in self.sides:
            name, side = text_at(last, name), text_at(before, name)
        if (position := synonyms.position(name)) is None:
            return []
        sides = [synonyms.identity(side)] if side else self.sides
        return [
            record
            for identity in sides
            for number, record in enumerate(self._along(identity), 1)
            if _position(record, number) == position
        ]

    def _is_name(self, key: Scalar) -> bool:
        is_data = synonyms.is_game_data(key.text.rstrip("0123456789")) or self._is_like_merchant(
            key
        )
        return synonyms.position(key) is not None or not (is_data or self._is_district_key(key))

    def _is_district_key(self, key: Scalar) -> bool:
        return bool(synonyms.meaning(key, synonyms.DISTRICT) or self._players.has(key))

    def _is_side(self, key: Scalar | None, body: Node, are_sides: bool) -> bool:
        if isinstance(body, Map) and _districts_under(body):
            return True
        if not key or synonyms.identity(key) in self._by_name:
            return False
        if synonyms.is_side(key) or isinstance(body, List):
            return True
        has_facts = isinstance(body, Map) and any(
            self._is_district_key(k) for k, _v in body.pairs()
        )
        return not has_facts and (are_sides or (isinstance(body, Map) and bool(body.items)))

    def _read_side(self, key: Scalar | None, body: Node, section: Node) -> None:
        if isinstance(body, Map) and (districts := _districts_under(body)):
            record = Record(self._reader, body)
            record.read(body, synonyms.SIDE, lambda key, value: False, {"sides": "name"})
            name = key if key and synonyms.is_side(key) else record.facts.get("name", key)
            self._side_keys += record.others
            body = districts
        else:
            name = key
        if not isinstance(name, Scalar):
            self._reader.error(body, _("this side has no name; write it like `name: north`"))
            return
        if synonyms.identity(name) in self.sides and self._along(synonyms.identity(name), section):
            self.sides[name] = name  # the usual reader reports a name that is repeated
        side = self._add_side(name)
        if isinstance(body, List):
            warn_of_strayed_items(self._reader, body)
        for inner, item in [] if is_blank(body) else entries(body, self._is_name):
            if inner and keys.DISTRICT.in_english(inner.text):
                self._side_keys.append((inner, item))
            else:
                in_brackets = isinstance(body, Collection) and body.bracketed
                self._read_district(inner, item, side, section, in_brackets)

    def _add_side(self, name: Scalar) -> Scalar:
        return self.sides.setdefault(
            synonyms.identity(name), text_at(synonyms.side_name(name), name)
        )

    def _read_district(
        self,
        key: Scalar | None,
        body: Node,
        side: Scalar | None,
        section: Node,
        in_brackets: bool = False,
    ) -> None:
        record = DistrictRecord(self._reader, key or body, section)
        if side:
            record.set("sides", text_at(side.text, record.location))
        if isinstance(body, Map):
            record.read(body, synonyms.DISTRICT, self._is_owner, {"districts": "name"})
        elif isinstance(body, Scalar) and not (is_blank(body) or synonyms.is_nothing(body)):
            self._read_text(record, body, is_named=bool(key), in_brackets=in_brackets)
            if key:
                self._reader.headings.append(key)
        elif isinstance(body, List):
            self._read_list(record, body)
        if key and self._may_hold_data(key):
            self._reader.problems.warning(key, read_as_name(key))
        if key and not ("name" in record.facts and synonyms.position(key) is not None):
            record.set("name", key)
        if isinstance(given := record.facts.get("sides"), Scalar):
            self._add_side(given)
        if record.facts.keys() <= {"name", "sides"} and not (record.merchants or record.owned):
            self._reader.passed_over.append(record.location)
        self._add(record)

    def _may_hold_data(self, name: Scalar) -> bool:
        """Like `Borgo (graveyard)`, or `Marco towr 5`."""
        if "(" in name.text and synonyms.is_game_data(name.text.partition("(")[2]):
            return True
        first, *others = name.text.split() or [""]
        return bool(others and others[-1].isdecimal() and self._players.has(text_at(first, name)))

    def _read_list(self, record: DistrictRecord, items: List) -> None:
        """Things in words, like `3 candles`, or keys with a dash before each."""
        maps = [item for item in items.items if isinstance(item, Map)]
        texts = [item for item in items.items if isinstance(item, Scalar)]
        if len(maps) == len(items.items):
            keys_in_one = as_map((pair for item in maps for pair in item.pairs()), items)
            record.read(keys_in_one, synonyms.DISTRICT, self._is_owner, {"districts": "name"})
        elif len(texts) == len(items.items):
            line = text_at(", ".join(text.text for text in texts), texts[0])
            self._read_text(record, line, is_named=True, in_brackets=False)
        else:
            record.unread = items

    def _is_owner(self, key: Scalar, value: Node) -> bool:
        if synonyms.meaning(key, synonyms.DISTRICT):
            return False
        is_merchant = is_ownerless_merchant(text_of(value))
        return bool(is_merchant or self._players.has(key) or synonyms.building(key))

    def _read_text(
        self, record: DistrictRecord, text: Scalar, is_named: bool, in_brackets: bool
    ) -> None:
        """A district in words, or else a bare name."""
        try:
            counts, merchants = read_words(self._reader, text, tuple(self._players.names))
        except InvalidInput:
            if not is_named:
                record.set("name", text)
            if is_named or not self._is_bare_name(text):
                record.unread = text
            return
        if in_brackets and not text.style:
            self._reader.error(text, needs_quotes())
        for fact, count in counts.items():
            record.set(fact, text_at(str(count), text))
        for merchant in merchants:
            values = (text_at(str(value), text) for value in merchant[:3])
            record.merchants.append(as_map(map(named, keys.MERCHANT.words, values), text))

    def _is_bare_name(self, text: Scalar) -> bool:
        if synonyms.position(text) is not None:
            return not text.text.strip().isdecimal()
        words = [text_at(word, text) for word in clipped(text.text).split()]
        has_building = any(map(synonyms.building, words))  # as in `Marco in a tower`
        if has_building and any(map(self._players.has, words)):
            return False
        return is_plain_name(text.text) and not self._is_like_merchant(text)

    def _is_like_merchant(self, text: Scalar) -> bool:
        """Such as `Anna tower`, which is no name for a district."""
        if self._players.has(text) or synonyms.building(text):
            return True
        parts, players = text.text[:LONGEST_NAME].split(), self._players.names
        starts = (" ".join(parts[:end]) for end in range(2, len(parts) + 1))
        owners = (name for start in starts for name, _building in owner_readings(start))
        return any(by_initials(name, players) for name in owners)

    def _add(self, record: DistrictRecord) -> None:
        """One that another section has named already is the same district."""
        name, other_name = record.facts.get("name"), record.facts.get("id")
        if other_name and not (name and synonyms.identity(name) == synonyms.identity(other_name)):
            self._by_name[synonyms.identity(other_name)].append(record)
        alike = self._by_name[synonyms.identity(name)] if name else []
        earlier = [other for other in alike if other.section is not record.section]
        if name and synonyms.position(name) is not None and "sides" in record.facts:
            earlier = [other for other in earlier if _side(other) in (None, _side(record))]
        if len(earlier) != 1:
            alike.append(record)
            self.records.append(record)
            return
        earlier[0].merge(record)
        if earlier[0].unread is earlier[0].facts["name"]:  # now it is sure to be a name
            earlier[0].unread = None
        earlier[0].unread = earlier[0].unread or record.unread

    def _along(self, side: object, section: Node | None = None) -> list[DistrictRecord]:
        records = [record for record in self.records if _side(record) == side]
        if section:
            return [record for record in records if record.section is section]
        if all(_position(record, None) is not None for record in records):
            records.sort(key=lambda record: _position(record, 0) or 0)
        return records

    def as_node(self, labels: Labels) -> Map:
        """In the usual layout. Reports the districts that have no place in it."""
        for key, _value in labels.without(self._side_keys):
            message = misplaced(self._reader, key) or self._reader.unknown(key, synonyms.SIDE)
            self._reader.error(key, message)
        for record in self.records:
            if _side(record) not in self.sides:
                message = _(
                    "this district is on neither side; list it under one, or give its `side`"
                )
                self._reader.error(record.location, message)
        items: list[Node] = []
        for identity, side in self.sides.items():
            records = self._along(identity)
            self._check_positions(records)
            districts = [record.unread or _as_node(record, labels) for record in records]
            items += [side, List(districts, False, side.start)]
        return Map(items, False, items[0].start)

    def _check_positions(self, records: list[DistrictRecord]) -> None:
        taken: dict[int, DistrictRecord] = {}
        for record in records:
            given, position = record.facts.get("position"), _position(record, None)
            if given and position is None:
                self._reader.number(given, "position")
            elif (
                position is not None and (first := taken.setdefault(position, record)) is not record
            ):
                message = _(
                    "the district on line {line} is at position {position} already",
                    line=first.location.line,
                    position=position,
                )
                self._reader.error(given or record.location, message)


def _districts_under(side: Map) -> Node | None:
    values = (
        value for key, value in side.pairs() if synonyms.meaning(key, synonyms.SIDE) == "districts"
    )
    return next((value for value in values if isinstance(value, Collection)), None)


def _side(record: DistrictRecord) -> object:
    side = record.facts.get("sides")
    return synonyms.identity(side) if side else None


def _position(record: DistrictRecord, otherwise: int | None) -> int | None:
    given = (record.facts.get(fact) for fact in ("position", "id", "name"))
    numbers = (synonyms.position(node) for node in given if node)
    return next((number for number in numbers if number is not None), otherwise)


def _as_node(record: DistrictRecord, labels: Labels) -> Map:
    facts = {fact: record.facts[fact] for fact in keys.DISTRICT.words if fact in record.facts}
    if "name" in facts and synonyms.position(facts["name"]) is not None:
        del facts["name"]  # both sides may have a `district 1`
    for fact in facts.keys() & {"candles", "graveyards"}:
        if synonyms.is_nothing(facts[fact]):
            facts[fact] = text_at("0", facts[fact])
    return as_map(
        [*map(named, facts, facts.values()), *labels.without(record.others)], record.location
    )
