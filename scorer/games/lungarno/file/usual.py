"""A short path for the layout that scorer writes, which batches are mostly made of.

In that layout every name is taken as it stands, whatever else it could mean. The path has no
messages of its own: it gives up on anything else, and the whole file is then read by its words.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from scorer.core.parsing.fields import Fields, read_fields
from scorer.core.parsing.nodes import (
    Collection,
    List,
    Map,
    Node,
    Pair,
    Scalar,
    is_blank,
    map_of,
    one_or_more,
)
from scorer.core.parsing.numbers import in_digits
from scorer.core.parsing.players import Players
from scorer.core.parsing.prefixes import INITIALS
from scorer.core.parsing.reader import YES_NO, Reader, text_of
from scorer.core.parsing.roster import Roster
from scorer.core.parsing.words import Keys
from scorer.core.text import fold
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import PLAYERS, SIDES, District, Merchant, Side, Tile
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.indentation import refuse_strayed_items

_Contents = tuple[dict[str, int], list[Merchant]]  # of a line


class _Unusual(Exception):
    pass


def read_usual_layout(
    players: Players, sides: Roster, districts: Roster
) -> tuple[Fields, dict[str, int], list[Side]] | None:
    """Return the file's keys, the florins and the sides, or None for another layout or an error."""
    with suppress(_Unusual):
        return _UsualReader(players, sides, districts).read()
    return None


class _UsualReader:
    def __init__(self, players: Players, sides: Roster, districts: Roster) -> None:
        self._reader: Reader = players.reader
        self._players, self._sides, self._districts = players, sides, districts
        self._names: tuple[str, ...] = ()
        self._has_plain_names = False  # with no figure and no comma, so that none hides in a count
        self._labels: list[Pair] = []

    def read(self) -> tuple[Fields, dict[str, int], list[Side]]:
        fields = self._fields(self._reader.root, keys.FILE)
        _require(type(fields.get("game")) is not Map)  # then it is a wrapper round other keys
        florins = {}
        for name, _key, value in self._players.read(fields["players"], str, keys.PLAYER):
            if type(value) is Map:
                own = self._fields(value, keys.PLAYER)
                _require(text_of(own.get("name")).strip() in ("", name))
                florins[name] = _number(own["florins"])
            else:
                florins[name] = _number(value)
        self._names = tuple(florins)
        self._has_plain_names = not re.search(r"[\d,]", "".join(florins))
        named = self._sides.read(fields["sides"], str)
        _require(len(florins) in PLAYERS and len(named) == len(SIDES))
        sides = [Side(name, list(self._side(name, value)), key) for name, key, value in named]
        _require(not self._reader.problems.error_count)
        if self._labels:
            self._pass_over_labels()
        return fields, florins, sides

    def _pass_over_labels(self) -> None:
        """Pass over pairs like `river: Arno` here, so that they change no name."""
        from scorer.games.lungarno.file.mentions import mention_in
        from scorer.games.lungarno.file.names import is_label

        names = [*self._names, *self._sides.listed_names, *self._districts.listed_names]
        for key, value in self._labels:
            mention = mention_in(key.text)
            _require(bool(mention.unknown) or mention.topic in ("city", "luminara"))
            _require(is_label(key, value, names))
            self._reader.seen.passed_over += [key, value]

    def _fields(self, node: Node, known: Keys) -> Fields:
        if type(node) is not Map:
            raise _Unusual
        if labels := [pair for pair in node.pairs() if not known.meaning_of(pair[0].text)]:
            # Alone, it may be a district's name with its contents.
            _require(known is not keys.MERCHANT and all(text_of(value) for _key, value in labels))
            _require(len(labels) < len(node.items) // 2)
            self._labels += labels
            node = map_of((pair for pair in node.pairs() if known.meaning_of(pair[0].text)), node)
        fields = read_fields(self._reader, node, known)
        _require(not self._reader.problems.error_count)
        return fields

    def _side(self, side: str, node: Node) -> Iterator[District]:
        if not isinstance(node, Collection) or not node.items:
            raise _Unusual
        items = node.pairs() if isinstance(node, Map) else map(self._with_its_name, node.items)
        if isinstance(node, List):
            refuse_strayed_items(self._reader, node)
        for number, (key, item) in enumerate(items, 1):
            yield self._district(f"{side} {number}", key, item, node.bracketed)

    def _district(
        self, position: str, key: Scalar | None, item: Node, is_bracketed: bool
    ) -> District:
        fields = {} if type(item) is Scalar else self._fields(item, keys.DISTRICT)
        if key:
            _require(not (keys.DISTRICT.in_english(key.text) or _may_hold_data(key)))
            _require(text_of(fields.get("name")) in ("", key.text))
        name = position
        if named := key or fields.get("name"):
            name = self._reader.name(named) or position
            self._districts.add_alias(position, name)
        self._districts.add(name, named or item)
        if type(item) is not Scalar or is_blank(item):
            return self._with_keys(name, key or item, fields)
        _require(bool(item.style) or not is_bracketed)  # or its commas have split it
        return self._in_words(name, key or item, item)

    def _with_its_name(self, item: Node) -> tuple[Scalar | None, Node]:
        """Split a list's item like `"San Martino": 2 candles`. Only quotes vouch for the name."""
        if type(item) is Map and len(item.items) == 2:
            [(key, value)] = item.pairs()
            is_name = self._reader.is_quoted(key) and is_only_a_name(key.text, self._names)
            if is_name and type(value) is Scalar:
                return key, value
        return None, item

    def _with_keys(self, name: str, location: Node, fields: Fields) -> District:
        candles, graveyards = fields.get("candles"), fields.get("graveyards")
        tiles = [Tile(_number(n), n) for n in one_or_more(candles)] if type(candles) is List else []
        count = sum(tile.candles for tile in tiles) if type(candles) is List else None
        answer = YES_NO.in_english(text_of(graveyards)) if graveyards else "no"
        return District(
            name,
            location,
            _number(candles) if candles and count is None else count,
            int(answer == "yes") if answer else _number(graveyards),
            [m for item in one_or_more(fields.get("merchants")) for m in self._merchants(item)],
            tiles,
            fields,
        )

    def _in_words(self, name: str, location: Node, text: Scalar) -> District:
        counts, merchants = self._clause_by_clause(text) or self._as_a_whole(text)
        _require(text.start.line == text.stop.line)
        self._reader.seen.lines_in_words.append(text)
        if isinstance(location, Scalar) and location is not text:
            self._reader.seen.headings.append(location)
        candles, graveyards = counts.get("candles"), counts.get("graveyards", 0)
        return District(
            name, location, candles, graveyards, merchants, (), dict.fromkeys(counts, text)
        )

    def _clause_by_clause(self, text: Scalar) -> _Contents | None:
        """Read a line whose clauses are all plain. The same few counts are in every game."""
        counts: dict[str, int] = {}
        merchants = []
        for clause in text.text.split(", "):
            if merchant := self._plain_merchant(clause, text):
                merchants.append(merchant)
            elif (count := _count_in(clause)) and count[0] not in counts and self._has_plain_names:
                counts[count[0]] = count[1]
            else:
                return None
        return counts, merchants

    def _as_a_whole(self, text: Scalar) -> _Contents:
        from scorer.games.lungarno.lines.read import read_line

        line = read_line(text.text, self._names, INITIALS)
        _require(not line.errors)
        return line.counts, [merchant._replace(location=text) for merchant in line.merchants]

    def _merchants(self, item: Node) -> Iterator[Merchant]:
        if type(item) is not Map:
            yield self._merchant(text_of(item), item)
        elif item.items and all(text_of(key) in self._names for key in item.items[::2]):
            for key, value in item.pairs():
                _require(not is_blank(value))
                for own in one_or_more(value):
                    yield self._merchant(text_of(own), own, key.text)
        else:
            fields = self._fields(item, keys.MERCHANT)
            player = self._players.spelling_of(text_of(fields["player"]))
            text = f"{text_of(fields['building'])} {_number(fields['revenue'])}"
            _require(bool(player))
            yield self._merchant(text, item, player)

    def _plain_merchant(self, text: str, location: Node, player: str = "") -> Merchant | None:
        """Read three plain words, as most merchants are. The grammar is not needed for those."""
        words, _space, base = text.rpartition(" ")
        name, _space, building = words.rpartition(" ")
        is_owned = not name if player else name in self._names
        if not (is_owned and building in BUILDINGS) or (number := in_digits(base)) is None:
            return None
        if " " in name and lexicon.meaning_of(f"{name.rpartition(' ')[2]} {building}"):
            return None  # as for `Anna House` and `tower`
        return Merchant(player or name, building, number, location)

    def _merchant(self, text: str, location: Node, player: str | None = None) -> Merchant:
        if merchant := self._plain_merchant(text, location, player or ""):
            return merchant
        from scorer.games.lungarno.lines.read import read_line
        from scorer.games.lungarno.lines.tags import PLAYER

        line = read_line(text, self._names, INITIALS, {PLAYER: player} if player else {})
        _require(len(line.merchants) == 1 and not (line.errors or line.counts))
        return line.merchants[0]._replace(location=location)


def is_only_a_name(name: str, players: Iterable[str]) -> bool:
    """Whether a district's name can stand before its line: it is no player's, and no key."""
    return not (keys.DISTRICT.meaning_of(name) or fold(name) in map(fold, players))


@lru_cache(maxsize=1024)
def _count_in(clause: str) -> tuple[str, int] | None:
    """Return what a clause like `3 candles` counts, and how many."""
    from scorer.games.lungarno.lines.read import read_line

    if not clause[:1].isdecimal() or clause.count(" ") != 1:
        return None
    line = read_line(clause, (), INITIALS)
    is_one_count = len(line.counts) == 1 and not (line.errors or line.merchants)
    return next(iter(line.counts.items())) if is_one_count else None


def _require(is_usual: bool) -> None:
    if not is_usual:
        raise _Unusual


def _number(node: Node | None) -> int:
    if (number := in_digits(text_of(node))) is None:
        raise _Unusual
    return number


def _may_hold_data(name: Scalar) -> bool:
    """Whether a name may hide data, as `Borgo (graveyard)` does."""
    return not name.style and ("(" in name.text or name.text[:1] in "-–•")
