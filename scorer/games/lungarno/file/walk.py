"""Reads a city in any layout. It walks a file's nodes, and each key narrows the scope of its value.

A key is read by its words, as a value is. So `{owner: Anna, type: tower, value: 4}`,
`Anna: {tower: 4}` and `Anna tower 4` all come to the same merchant.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from scorer.core.i18n import _
from scorer.core.parsing.fields import lacks_colon, misplaced, needs_value, twice
from scorer.core.parsing.hidden_data import refuse_name
from scorer.core.parsing.nodes import (
    Collection,
    List,
    Map,
    Node,
    Pair,
    Scalar,
    is_blank,
    one_or_more,
)
from scorer.core.parsing.prefixes import INITIALS
from scorer.core.parsing.reader import YES_NO, shown, text_of
from scorer.core.text import fold
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import SIDES
from scorer.games.lungarno.file import keys, names, texts
from scorer.games.lungarno.file.counts import read_counts, read_number
from scorer.games.lungarno.file.facts import GivenNumber, Place
from scorer.games.lungarno.file.indentation import refuse_strayed_items
from scorer.games.lungarno.file.mentions import DATA, Mention, holds, mention_in, mere_name
from scorer.games.lungarno.file.problems import near_keys, report_typo
from scorer.games.lungarno.file.records import Entry, Record
from scorer.games.lungarno.file.scope import Findings, Scope
from scorer.games.lungarno.lines.remarks import several_buildings
from scorer.games.lungarno.lines.tags import BUILDING, COUNT, NUMBER, PLAYER

# What a section refers to is read before it, wherever it stands.
_ORDER = {"sides": 0, "candles": 2, "graveyards": 3, "merchants": 4, "building": 4, "empty": 9}
_DISTRICTS = 1
_SIDE_KEYS = (*lexicon.COUNTS, "merchants", "building", "notes")
_USED_UNDER = {
    "": ("merchants",),
    "location": ("merchants",),
    "florins": ("florins",),
    "count": lexicon.COUNTS,
}
# How like a known word a key must be to count as a typo, where it could be a name, and elsewhere.
_NAME_TYPO, _KEY_TYPO = 0.85, 0.75


def _may_hold_counts(entry: Entry, scope: Scope) -> bool:
    if BUILDING in scope.parts or scope.topic == "florins":
        return False
    return scope.is_in_city or entry.is_group or entry.mention.topic == "graveyards"


def _may_hold_merchants(entry: Entry, scope: Scope) -> bool:
    topic = entry.mention.topic
    is_label = topic == "building" and not (entry.is_group or holds(entry.value, *DATA, "none"))
    if is_label or (scope.topic in lexicon.COUNTS and not scope.district):
        return False
    return scope.is_in_city or entry.is_group or topic == "merchants"


def _may_hold_places(entry: Entry, scope: Scope) -> bool:
    names_the_sides = entry.mention.topic == "sides" and not scope.is_in_city
    return not scope.district and (entry.is_group or names_the_sides)


# For what a key speaks of: what is listed under it, and where such a key may stand.
_TOPICS = {
    "candles": ("candles", _may_hold_counts),
    "graveyards": ("graveyards", _may_hold_counts),
    "merchants": ("merchants", _may_hold_merchants),
    "building": ("merchants", _may_hold_merchants),
    "players": ("merchants", _may_hold_merchants),
    "revenue": ("merchants", _may_hold_merchants),
    "sides": ("sides", _may_hold_places),
    "districts": ("districts", _may_hold_places),
    "city": ("districts", _may_hold_places),
}


class Walker:
    """Reads a file's keys and values into `Findings`."""

    def __init__(self, found: Findings) -> None:
        self._found, self._reader = found, found.reader

    def read(self, node: Node, scope: Scope) -> None:
        """Read any value, in its scope."""
        if isinstance(node, Scalar) and "\n" in node.text.strip():  # a text under a `|`
            node = List(list(self._reader.rows(node)), False, node.start)
        items = one_or_more(node)
        scalars = [item for item in items if isinstance(item, Scalar)]
        has_keys = any(isinstance(item, Map) for item in items)
        if scope.topic in lexicon.COUNTS and (scope.district or not has_keys):
            read_counts(self._found, node, scope)
        elif isinstance(node, Map):
            self._read_map(node, scope)
        elif scope.topic == "florins" and isinstance(node, Scalar) and items:
            fact = GivenNumber(read_number(self._reader, "florins", node), node, node)
            self._found.city.set_count(self._found.florins, scope.parts[PLAYER], fact)
        elif not (scope.district or scope.parts or scope.is_in_merchant):
            self._read_districts(node, scope)
        elif len(scalars) == len(items) and scope.topic != "florins":
            texts.read_texts(self._found, scalars, scope)
        else:
            for item in items:
                if isinstance(item, Map):
                    self._read_map(item, scope, location=item)
                else:
                    self.read(item, scope)

    def _read_districts(self, node: Node, scope: Scope) -> None:
        """Read a value that is in no district yet, as a list of districts or else of sides."""
        found = self._found
        if scope.topic == "sides":
            texts_in = (item for item in one_or_more(node) if isinstance(item, Scalar))
            for name in (piece for text in texts_in for piece in self._reader.split(text)):
                found.on_side(scope, name)
        elif isinstance(node, Scalar) and not is_blank(node):
            example = keys.DISTRICT.example
            self._reader.error(
                node, _("a side is a list of districts, each like `- {example}`", example=example)
            )
        if not isinstance(node, List):
            return
        refuse_strayed_items(self._reader, node)
        for item in map(_as_line, node.items):
            if isinstance(item, Map):
                self._read_map(item, scope, location=item)
            elif not isinstance(item, Scalar) or is_blank(item):
                self.read(item, found.enter(scope, Place(), item))
            elif node.bracketed and not item.style and holds(item, COUNT) and " " in item.text:
                message = _(
                    "between brackets, a district in words needs quotes, "
                    "or its commas would split it"
                )
                self._reader.error(item, message)
                return
            elif scope.topic != "sides":
                texts.read_district(found, item, scope)

    def _read_map(
        self, node: Map, scope: Scope, place: Place | None = None, location: Node | None = None
    ) -> None:
        """Read a mapping.

        For a list's item or a named district, `location` is where that starts.
        """
        entries = list(self._entries(node, scope))
        if scope.topic in ("", "florins"):  # the file and a player have no fields
            self._read_entries(entries, scope)
            return
        record = Record(self._found, entries, scope)
        record.narrow(place, location or node, is_item=location is not None)
        self._read_entries(record.others, record.scope)
        record.finish(node, is_item=location is not None and not place)

    def _entries(self, node: Map, scope: Scope) -> Iterator[Entry]:
        """Yield a mapping's entries. A repeated key is an error, unless it is a merchant's."""
        seen: dict[object, Pair] = {}
        for key, value in node.pairs():
            mention = self._mention_of(key, value, scope)
            is_one_merchant = mention.topic == "merchants" and not lexicon.is_plural(key.text)
            may_repeat = mention.player or mention.building or mention.unknown or is_one_merchant
            may_repeat = may_repeat or (not scope.topic and mention.topic == "name")  # of wrappers
            sense = mention._replace(side_name="") if mention.side else fold(key.text)
            first, its_value = seen.setdefault(lexicon.meaning_of(key.text) or sense, (key, value))
            if not (may_repeat or first is key):
                self._reader.error(key, twice(first, key))
            if may_repeat or first is key or is_blank(its_value):
                yield Entry(key, mention, value)

    def _mention_of(self, key: Scalar, value: Node, scope: Scope) -> Mention:
        """Return what a key speaks of.

        The file's own names win over the lexicon, where one is due.
        """
        mention, plain = self._found.mention(key), mention_in(key.text)
        is_above_merchants = (
            scope.is_in_merchant and holds(value, BUILDING) and holds(value, NUMBER)
        )
        is_district_due = scope.topic in lexicon.COUNTS or (
            is_above_merchants and not mention.player
        )
        if is_district_due and not scope.district and self._found.city.is_named(key.text):
            return mere_name(key.text)
        if mention.player and plain.topic and not (plain.unknown or holds(value, BUILDING)):
            return plain  # someone may be called Florin, and still have `Florin: 14`
        if mention.unknown and (player := self._found.players.spelling_of(key.text)):
            return Mention(player=player)
        return mention

    def _read_entries(self, entries: Sequence[Entry], scope: Scope) -> None:
        # Beside `districts`, a side's other keys are no districts.
        is_in_list = not any(entry.mention == Mention("districts") for entry in entries)
        errors = self._reader.problems.error_count

        def rank(entry: Entry) -> int:
            is_own_district = scope.side and not scope.district and scope.topic == "districts"
            if is_own_district and self._names_district(entry, scope, is_in_list):
                return _DISTRICTS  # so that they keep their order, whatever they are called
            return _rank(entry.mention, scope)

        for entry in sorted(entries, key=rank):
            # An unknown key comes first, as it may be the part that the others would lack.
            if (
                entry.mention.unknown
                or not scope.is_in_merchant
                or self._reader.problems.error_count == errors
            ):
                self._read_entry(entry, scope, is_in_list)

    def _read_entry(self, entry: Entry, scope: Scope, is_in_list: bool) -> None:
        """Read an entry as an owner of merchants, or as a typo, or else by its words."""
        key, mention, value = entry
        may_be_bare = mention.unknown and names.is_plain(key.text)  # as an empty district's name
        if lacks_colon(self._reader, key, value) and (
            scope.topic in lexicon.COUNTS or not may_be_bare
        ):
            self._reader.error(key, needs_value(key))
        elif mention.unknown and self._is_owner(entry, scope):
            player = self._found.players.find(key, INITIALS)
            self.read(value, self._found.with_part(scope, PLAYER, player or "", key))
        elif not mention.unknown or self._is_label(entry) or not self._is_typo(entry, scope):
            self._read_by_its_words(entry, scope, is_in_list)

    def _read_by_its_words(self, entry: Entry, scope: Scope, is_in_list: bool) -> None:
        """Read an entry as the first that fits: a district, a side, a topic, or a label."""
        key, mention, value = entry
        if not scope.district and self._names_district(entry, scope, is_in_list):
            self._read_named_district(key, value, scope)
        elif mention.unknown and not scope.topic and _has_sides(value):
            self.read(value, scope._replace(topic="sides"))
        elif self._names_side(entry, scope):
            self.read(value, _under_side(self._found.on_side(scope, key)))
        elif is_blank(value) and not (mention.side or mention.unknown):
            self._check_blank(entry)
        elif not mention.unknown and (inner := self._narrowed(entry, scope)):
            self.read(value, inner)
        elif not _adds_nothing(entry, scope):
            self._read_label(entry, scope)

    def _is_owner(self, entry: Entry, scope: Scope) -> bool:
        """Whether an unknown key stands above merchants that lack only their player."""
        key, _mention, value = entry
        if PLAYER in scope.parts or not (scope.district or scope.is_in_merchant):
            return False
        if holds(value, PLAYER, players=self._found.player_names):
            return False
        if not (scope.district or names.is_like_a_player(key.text, self._found.player_names)):
            return False
        if isinstance(value, Scalar):
            line = texts.line_in(
                self._found, value.text, scope._replace(parts={**scope.parts, PLAYER: "?"})
            )
            return bool(line.merchants) and not line.errors
        return holds(value, BUILDING) and not near_keys(entry.mention.unknown, _NAME_TYPO)

    def _is_typo(self, entry: Entry, scope: Scope) -> bool:
        """Report a key that is nearly a known one, unless the file uses it as a name."""
        key, mention, value = entry
        if self._found.city.is_district(key.text) or not (scope.topic or holds(value, *DATA)):
            return False
        if scope.district or scope.parts:
            return report_typo(self._reader, key, mention.unknown, _KEY_TYPO)
        # A misspelt `north` or `district 2` does no harm where it can be read as a name.
        is_side = not (scope.side or mention.position) and (
            mention.side
            or {*SIDES} & {*map(lexicon.meaning_of, near_keys(mention.unknown, _NAME_TYPO))}
        )
        is_district = _is_district(value) and (scope.side or not mention.position)
        if is_side or (
            is_district and (names.is_plain(key.text) or mention.position or not is_blank(value))
        ):
            return False
        return report_typo(self._reader, key, mention.unknown, _NAME_TYPO)

    def _names_district(self, entry: Entry, scope: Scope, is_in_list: bool) -> bool:
        (key, mention, value), city = entry, self._found.city
        if scope.topic == "sides" and mention == Mention(position=mention.position):
            return False  # sides may be numbered too
        if mention.position is not None and not (mention.player or mention.building):
            return bool(
                mention.is_place or mention.side or mention.topic == "districts" or scope.side
            )
        if scope.side and scope.topic == "districts" and is_in_list:
            # Under a side, a district may be called anything, even Torre or Cimitero.
            is_field = mention == Mention(mention.topic) and mention.topic in _SIDE_KEYS
            return not is_field or (isinstance(value, Map) and _is_district(value))
        if not mention.unknown or city.is_side(key.text):
            return False
        return city.is_district(key.text) or _is_new_district(value, scope)

    def _names_side(self, entry: Entry, scope: Scope) -> bool:
        (key, mention, value), city = entry, self._found.city
        if scope.side or scope.district or (mention.side and not mention.unknown):
            return False
        if scope.topic == "sides" and mention not in map(Mention, ("districts", *_SIDE_KEYS)):
            return True
        if not mention.unknown or city.is_side(key.text):
            return bool(mention.unknown)
        if scope.parts or scope.is_in_merchant or not isinstance(value, Collection):
            return False
        return bool(scope.topic) or (len(city.sides) < 2 and holds(value, *DATA))

    def _read_named_district(self, key: Scalar, value: Node, scope: Scope) -> None:
        found = self._found
        topic = {"": "districts", "sides": "districts", "florins": "merchants"}.get(scope.topic)
        scope = scope._replace(topic=topic or scope.topic)
        if not self._reader.is_quoted(key) and texts.heading_of(found, key):
            self.read(value, texts.read_district(found, key, scope))
            return
        if not self._reader.is_quoted(key) and names.swallows_a_merchant(
            key.text, found.player_names
        ):
            refuse_name(self._reader, key)
        scope, place = found.place_in(scope, key)
        if isinstance(value, Map):
            self._read_map(value, scope, place, key)
            return
        if isinstance(value, Scalar):
            seen = self._reader.seen
            noted = seen.passed_over if is_blank(value) else seen.headings
            noted.append(key)
        self.read(value, found.enter(scope, place, key))

    def _check_blank(self, entry: Entry) -> None:
        """Report a blank key that would say something just by being there.

        Others count as left out.
        """
        key, mention, _value = entry
        is_thing = mention.player or mention.building or mention.topic in ("graveyards", "revenue")
        if (is_thing and not lexicon.is_plural(key.text)) or mention.position is not None:
            self._reader.error(key, needs_value(key))

    def _narrowed(self, entry: Entry, scope: Scope) -> Scope | None:
        """Return the scope of a known key's value. None if the key has no use here."""
        mention, is_at_top = entry.mention, not scope.topic
        if mention.position is not None or (mention.side and scope.district):
            return None  # a place within a district
        scope = self._with_names_in(entry, scope)
        if (
            mention.player
            and is_at_top
            and mention.topic in ("", "florins")
            and not mention.building
        ):
            return scope._replace(topic="florins")
        topic, may_stand_here = _TOPICS.get(mention.topic, ("", None))
        is_place = may_stand_here is _may_hold_places
        if not may_stand_here or (is_place and mention.side):
            # A key such as `in:` or `count:` leaves the topic as it is.
            return (
                scope if mention.side or scope.topic in _USED_UNDER.get(mention.topic, ()) else None
            )
        if not may_stand_here(entry, scope):
            return None
        if is_place and scope.topic in ("merchants", *lexicon.COUNTS):
            return scope
        return scope._replace(topic=topic, section=scope.section if scope.district else entry.key)

    def _with_names_in(self, entry: Entry, scope: Scope) -> Scope:
        """Return the scope with the player, the building and the side that a key names."""
        (key, mention, value), found = entry, self._found
        for kind, part in (PLAYER, mention.player), (BUILDING, mention.building):
            scope = found.with_part(scope, kind, part, key) if part else scope
        if mention.building:
            self._reader.seen.headings.append(key)
            if lexicon.is_plural(key.text) and text_of(value).isdecimal():  # it may be how many
                self._reader.problems.doubt(key, several_buildings(f"{key.text}: {text_of(value)}"))
        return _under_side(found.on_side(scope, key)) if mention.side else scope

    def _is_label(self, entry: Entry) -> bool:
        found = self._found
        own_names = [*found.player_names, *found.city.names, *islice(found.city.sides, len(SIDES))]
        return names.is_label(entry.key, entry.value, own_names)

    def _read_label(self, entry: Entry, scope: Scope) -> None:
        """Pass over a key that is a label, and report any other."""
        key, _mention, value = entry
        usual = {"": keys.FILE, "florins": keys.PLAYER, "merchants": keys.MERCHANT}
        known = usual.get(scope.topic, keys.DISTRICT)
        if not self._is_label(entry):
            unknown = self._reader.unknown(key, known)  # first, as it notes what `fix` may try
            self._reader.error(key, misplaced(self._reader, key, known) or unknown)
        elif scope.is_in_merchant:
            message = _(
                "{key} may change this merchant's pay, but is not known; "
                "delete it, and leave out a merchant that is paid already",
                key=shown(key),
            )
            self._reader.problems.doubt(key, message)
        else:
            self._reader.seen.passed_over += [key, value]


def _rank(mention: Mention, scope: Scope) -> int:
    """Return a key for the order of reading: sides come first, and a player's merchants last."""
    may_be_side = not scope.side and (mention.unknown or (mention.side and mention.is_place))
    if may_be_side or (mention.unknown and scope.is_in_merchant):
        return _ORDER["sides"]
    if mention.unknown:
        return _DISTRICTS
    return len(_ORDER) if mention.player else _ORDER.get(mention.topic, _DISTRICTS)


def _as_line(item: Node) -> Node:
    """Return `2 candles, Anna: tower 4` as the one text that it is, though YAML sees a key."""
    if not isinstance(item, Map) or item.bracketed or len(item.items) != 2:
        return item
    [(key, value)] = item.pairs()
    is_line = "," in key.text and holds(key, *DATA) and text_of(value) and key.line == value.line
    return Scalar.like(f"{key.text}: {text_of(value)}", key) if is_line and not key.style else item


def _has_sides(value: Node) -> bool:
    inner = [mention_in(key.text) for key, _item in value.pairs()] if isinstance(value, Map) else []
    return sum(bool(one.side) and one.position is None for one in inner) == len(SIDES)


def _under_side(scope: Scope) -> Scope:
    return scope._replace(topic="districts") if scope.topic in ("", "sides") else scope


def _is_new_district(value: Node, scope: Scope) -> bool:
    """Whether the unknown key above this value is the name of a district."""
    if scope.side and scope.topic == "districts":
        return False
    if scope.parts or scope.is_in_merchant:
        return holds(value, BUILDING)
    if scope.topic in lexicon.COUNTS:
        return bool(scope.side) or isinstance(value, Scalar)
    return _is_district(value) and (isinstance(value, Map) or scope.topic == "districts")


def _is_district(value: Node) -> bool:
    """Whether it looks like one district, and not like a side."""
    if not isinstance(value, Map):
        return isinstance(value, Scalar) and (is_blank(value) or holds(value, COUNT, "empty"))
    inner = {mention_in(key.text): type(item) for key, item in value.pairs()}
    if Mention("districts") in inner or (
        inner.get(Mention("candles")) is List and Mention("sides") not in inner
    ):
        return False
    return any(Mention(topic) in inner for topic in (*lexicon.COUNTS, "merchants", "sides"))


def _adds_nothing(entry: Entry, scope: Scope) -> bool:
    """Whether an entry says only what is so anyway, like `la_luminara: yes`."""
    answer, topic = YES_NO.meaning_of(text_of(entry.value)), entry.mention.topic
    if topic == "empty" and scope.district and not entry.mention.unknown:
        return answer == "no" or (answer == "yes" and not scope.district.merchants)
    return entry.mention == Mention("luminara") and answer == "yes"
