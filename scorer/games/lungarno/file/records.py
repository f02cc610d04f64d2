"""A record's own fields, such as `side: north` or `owner: Anna`, which hold for its other keys."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from scorer.core.parsing.nodes import Collection, List, Node, Scalar, is_blank
from scorer.core.parsing.prefixes import INITIALS
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import Merchant
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.counts import read_number
from scorer.games.lungarno.file.facts import Place
from scorer.games.lungarno.file.mentions import Mention
from scorer.games.lungarno.file.problems import report
from scorer.games.lungarno.file.scope import Findings, Scope
from scorer.games.lungarno.lines.grammar import MERCHANT
from scorer.games.lungarno.lines.read import read_line
from scorer.games.lungarno.lines.remarks import contradicts_key
from scorer.games.lungarno.lines.tags import BUILDING, NUMBER, PLAYER

_FIELDS = {
    **{topic: topic for topic in ("sides", "districts", "name", "id", "position")},
    **{"players": PLAYER, "building": BUILDING, "revenue": NUMBER},
}
_VAGUE_KEYS = "", "merchants", "building", "players", "location", "name"
_GRAVEYARD = "graveyards"  # as a building


class Entry(NamedTuple):
    """A key, what it speaks of, and its value."""

    key: Scalar
    mention: Mention
    value: Node

    @property
    def is_group(self) -> bool:
        """Whether its value is a list or a mapping."""
        return isinstance(self.value, Collection)


class Record:
    """One mapping. `others` are its entries that are no fields, and are read in its `scope`."""

    def __init__(self, found: Findings, entries: Sequence[Entry], scope: Scope) -> None:
        self._found, self._outer, self.scope = found, scope, scope
        self._progress_before = self._progress()
        self._has_counts = any(entry.mention.topic in lexicon.COUNTS for entry in entries)
        self._fields: dict[str, list[Scalar]] = defaultdict(list)
        self.others: list[Entry] = []
        for entry in entries:
            if isinstance(entry.value, Scalar) and (field := self._field_of(entry, entry.value)):
                self._fields[field].append(entry.value)
            else:
                self.others.append(entry)

    def narrow(self, place: Place | None, location: Node, is_item: bool) -> None:
        """Apply the fields. `place` is the district that the key above the record has named."""
        found, fields = self._found, self._fields
        if not (self._has_counts or place or fields["name"]) and any(map(fields.get, MERCHANT)):
            self.scope = self.scope._replace(topic="merchants")
        for name in fields["sides"]:
            self.scope = found.on_side(self.scope, name)
        is_open = not (place or self.scope.district or self.scope.is_in_merchant)
        if is_open and (self._holds_districts() or not is_item):
            for name in [] if self.scope.side else [*fields["name"], *fields["id"]][:1]:
                self.scope = found.on_side(self.scope, name)
        elif self.scope.is_in_merchant:
            for one in self._places(place):  # each must be the same district
                self.scope = found.enter(self.scope, one, location)
        elif (places := self._places(place)) or is_open:
            place = reduce(Place.joined, places, Place())
            self.scope = found.enter(self.scope, place, location)
            # Its other names are not shown, so any game data in them is an error.
            found.reader.seen.names += [name for name in self._names() if name is not place.name]
        self._add_parts_of_a_merchant()

    def _add_parts_of_a_merchant(self) -> None:
        found, fields = self._found, self._fields
        for name in fields[PLAYER]:
            player = found.players.find(name, INITIALS)
            self.scope = found.with_part(self.scope, PLAYER, player or "", name)
        for name in fields[BUILDING]:
            self.scope = found.with_part(self.scope, BUILDING, self._building(name), name)
        for base in fields[NUMBER]:
            number = read_number(found.reader, "revenue", base)
            self.scope = found.with_part(self.scope, NUMBER, number, base)

    def finish(self, node: Node, is_item: bool) -> None:
        """Add the record as a merchant, if it has a merchant's fields and no merchant under it."""
        found, scope, parts = self._found, self.scope, self.scope.parts
        is_described = scope.is_in_merchant and (
            any(self._fields.values()) or (is_item and not self.others)
        )
        denial = next(filter(_says_no_merchant, self.others), None)
        if self._progress() != self._progress_before:
            return
        if self._is_a_listed_graveyard() or parts == {BUILDING: _GRAVEYARD}:
            if district := found.district_of(scope, node):
                district.graveyard_tiles.append(node)
        elif is_described and len(parts) == len(MERCHANT) and parts[BUILDING] != _GRAVEYARD:
            found.add_merchant(scope, Merchant(*(parts[kind] for kind in MERCHANT)), node)
            if denial:
                found.reader.error(denial.key, contradicts_key(denial.key.text))
        elif is_described and not denial:
            for kind, key in zip(MERCHANT, keys.MERCHANT.words, strict=True):
                if kind not in parts or parts[kind] == _GRAVEYARD:
                    found.reader.error(node, keys.MERCHANT.needed[key]())

    def _is_a_listed_graveyard(self) -> bool:
        """Whether the record is an item of `graveyards` that only says where one is."""
        passed_over = self._found.reader.seen.passed_over
        has_only_labels = self.scope.district and all(it.key in passed_over for it in self.others)
        is_in_the_list = self._outer.topic == "graveyards" and not self._outer.district
        return is_in_the_list and bool(has_only_labels or not self.others)

    def _progress(self) -> tuple[int, int]:
        """Return the numbers of merchants and errors so far, to tell whether more were found."""
        return self._found.merchants_read, self._found.reader.problems.error_count

    def _field_of(self, entry: Entry, value: Scalar) -> str | None:
        """Return what an entry says of the record itself, such as its side or its owner."""
        topic = entry.mention.topic
        if entry.mention != Mention(topic) or is_blank(value) or _says_no_merchant(entry):
            return None
        is_own_name = topic == "name" and (self._has_counts or not self._outer.is_in_merchant)
        is_vague = topic in _VAGUE_KEYS and not is_own_name
        return self._field_by_value(topic, value) if is_vague else _FIELDS.get(topic)

    def _field_by_value(self, topic: str, value: Scalar) -> str | None:
        """Return the field of a vague key, such as `type` or `in`. Its value shows what it is."""
        said = self._found.mention(value)
        names_a_building = topic == "building" and said.building
        if self._found.players.spelling_of(value.text) and not names_a_building:
            return PLAYER
        is_tile = said == Mention(_GRAVEYARD) and topic != "merchants" and not self._has_counts
        if is_tile or (said.building and said == Mention(building=said.building)):
            return BUILDING
        if topic in ("", "location"):
            return self._kind_of_place(topic, value)
        is_label = topic == "building" and not self._outer.is_in_merchant
        if is_label or any(map(str.isdecimal, value.text)):  # with figures, it is a line
            return None
        return PLAYER if topic == "name" else _FIELDS.get(topic)

    def _kind_of_place(self, topic: str, value: Scalar) -> str | None:
        said = self._found.mention(value)
        if said.position is None and (said.is_place or self._found.city.is_side(value.text)):
            return "sides"
        if self._outer.is_in_merchant:
            return "districts"
        return "sides" if topic and not self._outer.side else None

    def _holds_districts(self) -> bool:
        """Whether a list's item is a side, or names districts, and so is no district itself."""
        topics = {
            mention.topic for _key, mention, value in self.others if isinstance(value, Collection)
        }
        has_candle_list = any(
            m.topic == "candles" and isinstance(v, List) for _k, m, v in self.others
        )
        if "districts" in topics and not any(e.mention.position for e in self.others):
            return True
        if has_candle_list and self._outer.topic == "sides":
            return True
        names = (m.unknown or m.side or m.position is not None for _key, m, _value in self.others)
        return bool(self.others) and all(names) and not any(self._fields.values())

    def _names(self) -> list[Scalar]:
        ids = [] if self.scope.is_in_merchant else self._fields["id"]
        return [*self._fields["districts"], *self._fields["name"], *ids]

    def _places(self, by_key: Place | None) -> list[Place]:
        """Return all that says which district is meant, the surest first."""
        found, places = self._found, []
        for name in self._names():
            self.scope, place = found.place_in(self.scope, name)
            places.append(place._replace(name=None) if name in self._fields["id"] else place)
        positions = [
            Place(position=found.mention(n).position or found.reader.number(n, "position"))
            for n in self._fields["position"]
        ]
        places = [*filter(None, [by_key]), *places]
        # A merchant's district is found by its name, which may give the side for its position.
        return places + positions if self.scope.is_in_merchant else positions + places[::-1]

    def _building(self, name: Scalar) -> str:
        if lexicon.meaning_of(name.text) == _GRAVEYARD:
            return _GRAVEYARD
        line = read_line(name.text, (), 0, {PLAYER: "anyone", NUMBER: 0})
        is_sound = report(line, [name], self._found.players) and len(line.merchants) == 1
        if is_sound:
            return line.merchants[0].building
        return "" if line.errors else _GRAVEYARD  # an error is reported already


def _says_no_merchant(entry: Entry) -> bool:
    """Whether an entry is like `merchant: none`. A blank is not, as it may have lost its name."""
    _key, mention, value = entry
    is_none = (
        not value.items
        if isinstance(value, List)
        else isinstance(value, Scalar) and lexicon.means_nothing(value.text)
    )
    return is_none and mention.topic in ("merchants", "players", "building")
