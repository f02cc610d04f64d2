"""The merchants, wherever they are listed, and the Graveyards among a district's buildings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.layouts import synonyms
from scorer.games.lungarno.file.layouts.districts import DistrictRecord, DistrictRecords
from scorer.games.lungarno.file.layouts.players import PlayerRecords
from scorer.games.lungarno.file.layouts.records import (
    Labels,
    Pair,
    Record,
    as_map,
    named,
    report_conflict,
    text_at,
)
from scorer.games.lungarno.shorthand import (
    LONGEST_MERCHANT,
    is_ownerless_merchant,
    merchant_readings,
)
from scorer.i18n import _, either
from scorer.parsing.nodes import List, Map, Node, Scalar, is_blank, one_or_more
from scorer.parsing.reader import YES_NO, Reader, shown, text_of

Facts = Mapping[str, Node]  # what the keys above a node have said of its merchants

_PARTS = keys.MERCHANT.words


class Piece(NamedTuple):
    """A merchant in a form that the usual reader takes, or a Graveyard."""

    node: Node
    facts: Facts
    is_graveyard: bool = False


class Merchants:
    def __init__(
        self, reader: Reader, players: PlayerRecords, districts: DistrictRecords, labels: Labels
    ) -> None:
        self._reader, self._players, self._districts = reader, players, districts
        self._labels = labels

    def place_all(self, sections: Sequence[Pair]) -> None:
        """Give each district its `merchants`. `sections` are the lists of their own."""
        districts, players = self._districts.records, self._players.records
        listings: list[list[tuple[Piece, DistrictRecord | None]]] = [
            [(piece, record) for record in districts for piece in self._all(record.merchants, {})],
            [(piece, record) for record in districts for piece in self._owned(record.owned, {})],
            [
                (piece, None)
                for record in players
                for piece in self._all(record.merchants, _owner(record))
            ],
            [
                (piece, None)
                for record in players
                for piece in self._owned(record.owned, _owner(record))
            ],
        ]
        for _key, section in sections:
            listings.append([(piece, None) for piece in self._pieces(section, {})])
        self._refuse_two_listings([[piece for piece, _home in listing] for listing in listings])
        placed: dict[tuple[DistrictRecord, bool], list[Node]] = defaultdict(list)
        for piece, home in (item for listing in listings for item in listing):
            if district := self._district_of(piece, home):
                placed[district, piece.is_graveyard].append(piece.node)
        for (district, are_graveyards), nodes in placed.items():
            if not are_graveyards:
                district.facts["merchants"] = List(nodes, True, nodes[0].start)
            elif len(nodes) > 1 or YES_NO.get(text_of(district.facts.get("graveyards"))) != "yes":
                district.set("graveyards", text_at(str(len(nodes)), nodes[0]))

    def _refuse_two_listings(self, listings: Sequence[Sequence[Piece]]) -> None:
        """A merchant under both its district and its player would be paid twice."""
        merchants = (
            [piece.node for piece in listing if not piece.is_graveyard] for listing in listings
        )
        firsts = sorted((nodes[0] for nodes in merchants if nodes), key=lambda node: node.line)
        for node in firsts[1:]:
            message = _(
                "merchants are listed from line {line} on too; list them all in one way",
                line=firsts[0].line,
            )
            self._reader.error(node, message)

    def _district_of(self, piece: Piece, home: DistrictRecord | None) -> DistrictRecord | None:
        name, side = piece.facts.get("districts"), piece.facts.get("sides")
        district = home
        if name:
            matches = self._districts.find(name, home.facts.get("sides") if home else side)
            if len(matches) != 1:
                self._report_unknown(name)
                return None
            district = matches[0]
            if home and district is not home:
                report_conflict(self._reader, home.facts.get("name", home.location), name)
        if not district:
            message = _("this has no district; say where it stands, like `district: north 1`")
            self._reader.error(piece.node, message)
        elif side and "sides" in district.facts:
            district.set("sides", side)
        return district

    def _report_unknown(self, name: Node) -> None:
        names = self._districts.names[len(self._districts.sides) :]
        others = {known: known for known in names if known != text_of(name)}
        if guess := self._reader.guess(name, others, is_name=True):
            params = {"name": shown(name), "guess": f'"{guess}"'}
            message = _("no district is called {name}; did you mean {guess}?", **params)
        else:
            message = _(
                "{name} is no one district of {sides}; list it under its side, "
                "or write its side and position, like `north 1`",
                name=shown(name),
                sides=either(side.text for side in self._districts.sides.values()),
            )
        self._reader.error(name, message)

    def _all(self, nodes: Sequence[Node], facts: Facts) -> Iterator[Piece]:
        for node in nodes:
            yield from self._pieces(node, facts)

    def _pieces(self, node: Node, facts: Facts) -> Iterator[Piece]:
        items = one_or_more(node)
        texts = [item for item in items if isinstance(item, Scalar)]
        if isinstance(node, Map):
            yield from self._from_keys(node, facts)
        elif is_blank(node):
            yield self._from_facts(facts, [], node)
        elif len(texts) == len(items):
            yield from self._from_texts(texts, facts)
        else:
            yield from self._all(items, facts)

    def _from_keys(self, node: Map, above: Facts) -> Iterator[Piece]:
        record = Record(self._reader, node)
        record.facts.update(above)
        record.read(node, synonyms.MERCHANT, lambda k, v: bool(self._fact_named_by(k, v, above)))
        if location := record.facts.pop("location", None):
            is_building = synonyms.building(location) or synonyms.is_graveyard(location)
            record.set("building" if is_building else "districts", location)
        pieces = [
            *self._all(record.merchants, record.facts),
            *self._owned(record.owned, record.facts),
        ]
        others = self._labels.without(record.others)
        is_itself_a_merchant = not pieces and record.facts != above
        is_empty = not (node.items or above)
        if others or is_itself_a_merchant or is_empty:  # the usual reader reports the faulty ones
            pieces.append(self._from_facts(record.facts, others, node))
        yield from pieces

    def _owned(self, pairs: Sequence[Pair], above: Facts) -> Iterator[Piece]:
        for key, value in pairs:
            record = Record(self._reader, key)
            record.facts.update(above)
            record.set(self._fact_named_by(key, value, above) or "districts", key)
            yield from self._pieces(value, record.facts)

    def _fact_named_by(self, key: Scalar, value: Node, above: Facts) -> str | None:
        """A key such as `Anna` or `tower` is a fact of all that is under it."""
        if self._players.has(key):
            return "player"
        if synonyms.meaning(key, synonyms.MERCHANT):
            return None
        if synonyms.building(key):
            return "building"
        if self._districts.find(key, above.get("sides")):
            return "districts"
        if synonyms.identity(key) in self._districts.sides:
            return "sides"
        return "player" if is_ownerless_merchant(text_of(value)) and "player" not in above else None

    def _from_texts(self, texts: Sequence[Scalar], facts: Facts) -> Iterator[Piece]:
        """Loose parts, as in `[Anna, tower, 4]`, run up to a number."""
        parts = [part for text in texts for part in self._at_commas(text, facts)]
        districts = [part for part in parts if not _ends_in_digit(part) and self._is_district(part)]
        is_one_merchant = sum(map(_ends_in_digit, parts)) == 1
        if is_one_merchant and len(districts) == 1 and "districts" not in facts:
            facts = {**facts, "districts": districts[0]}
            parts.remove(districts[0])
        run: list[Scalar] = []
        for part in parts:
            if not run and synonyms.is_graveyard(part):
                yield self._from_text(part, facts)
            elif run or len(parts) > 1 or not synonyms.is_nothing(part):
                run.append(part)
            if run and (
                "revenue" in facts or (_ends_in_digit(part) and not self._players.has(part))
            ):
                yield self._from_text(_joined(run), facts)
                run = []
        if run:
            yield self._from_text(_joined(run), facts)

    def _is_district(self, text: Scalar) -> bool:
        is_other = self._players.has(text) or synonyms.building(text)
        return not is_other and bool(self._districts.find(text, None))

    def _at_commas(self, text: Scalar, facts: Facts) -> list[Scalar]:
        names = (text_at(reading.player, text) for reading in merchant_readings(text.text))
        is_whole = {"player", "building"} <= facts.keys() or any(map(self._players.has, names))
        if is_whole or "," not in text.text or len(text.text) > 5 * LONGEST_MERCHANT:
            return [text]
        start = text.column + len(text.style)
        parts = re.finditer(r"[^,\s](?:[^,]*[^,\s])?", text.text)
        return [Scalar.at(part[0], text.line, start + part.start()) for part in parts]

    def _from_text(self, text: Scalar, facts: Facts) -> Piece:
        """The text gives whatever the keys above it have not."""
        lacking = [part for part in _PARTS if part not in facts]
        if synonyms.is_graveyard(text):
            return self._from_facts({**facts, "building": text}, [], text)
        if len(lacking) in (0, len(_PARTS)):
            return Piece(text if lacking else List([text], True, text.start), facts)
        if lacking == ["building", "revenue"] and isinstance(facts["player"], Scalar):
            return Piece(Map([facts["player"], text], True, text.start), facts)
        values = [text]
        if len(lacking) == 2 and (_ends_in_digit(text) or "revenue" in facts):
            values = [self._reader.words(text, 0, -1), self._reader.words(text, -1)]
        given = {part: value for part, value in zip(lacking, values, strict=False) if value.text}
        return self._from_facts({**facts, **given}, [], text)

    def _from_facts(self, facts: Facts, others: Sequence[Pair], location: Node) -> Piece:
        parts = {part: facts[part] for part in _PARTS if part in facts}
        if list(parts) == ["building"] and synonyms.is_graveyard(parts["building"]) and not others:
            return Piece(location, facts, is_graveyard=True)
        if "building" in parts and (building := synonyms.building(parts["building"])):
            parts["building"] = text_at(building, parts["building"])
        if not parts and not others:
            return Piece(List([], True, location.start), facts)  # which is no merchant
        return Piece(as_map([*map(named, parts, parts.values()), *others], location), facts)


def _owner(player: Record) -> Facts:
    return {"player": player.facts["name"]}


def _ends_in_digit(text: Scalar) -> bool:
    return text.text.rstrip()[-1:].isdecimal()


def _joined(parts: Sequence[Scalar]) -> Scalar:
    return parts[0] if len(parts) == 1 else text_at(" ".join(part.text for part in parts), parts[0])
