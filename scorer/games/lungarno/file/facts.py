"""What is known of the sides and districts, gathered from wherever the file says it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.core.i18n import _, either
from scorer.core.parsing.nodes import Node, Scalar
from scorer.core.parsing.reader import Reader, shown
from scorer.core.parsing.roster import Roster
from scorer.core.text import letters_of
from scorer.games.lungarno.city import SIDES, District, Merchant, Side, Tile
from scorer.games.lungarno.file.mentions import mention_in
from scorer.games.lungarno.lines.remarks import given_twice

_MOST_NAMES = 24  # that are compared, so that a huge file does not cost its square


class GivenNumber(NamedTuple):
    """A number, the node that gives it, and the section of the file that the node is in."""

    number: int
    node: Node
    section: Node


class Place(NamedTuple):
    """What a spot in the file says of which district it means."""

    name: Scalar | None = None
    position: int | None = None
    aliases: tuple[str, ...] = ()  # all that it is called, its name included

    def joined(self, other: "Place") -> "Place":
        position = other.position if self.position is None else self.position
        return Place(self.name or other.name, position, self.aliases + other.aliases)


@dataclass(eq=False)
class SideFacts:
    name: Scalar
    districts: list["DistrictFacts"] = field(default_factory=list)
    counts: dict[str, GivenNumber] = field(default_factory=dict)  # the sums of its districts'

    def at(self, position: int | None) -> list["DistrictFacts"]:
        """Return the district with this position.

        One that gives none has its number in the list.
        """
        numbered = enumerate(self.districts[:_MOST_NAMES], 1)
        return [one for number, one in numbered if (one.place.position or number) == position]


@dataclass(eq=False)
class DistrictFacts:
    location: Node
    section: Node  # where it was last described
    side: SideFacts | None = None
    place: Place = field(default_factory=Place)
    counts: dict[str, GivenNumber] = field(default_factory=dict)
    tiles: list[Tile] = field(default_factory=list)
    graveyard_tiles: list[Node] = field(default_factory=list)  # those that are listed one by one
    merchants: list[Merchant] = field(default_factory=list)
    # For a bare text that is no sure name: reports it, unless the file uses it as a name later.
    report_doubt: Callable[[], None] | None = None


class CityFacts:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.sides: dict[str, SideFacts] = {}
        self.districts: list[DistrictFacts] = []
        self._by_name: dict[str, list[DistrictFacts]] = defaultdict(list)

    @property
    def names(self) -> list[str]:
        """Of the districts that are on a side."""
        places = (district.place for district in self.districts[:_MOST_NAMES] if district.side)
        return [place.name.text for place in places if place.name]

    def is_named(self, name: str) -> bool:
        """Whether it is a district's own name, and not only a way to refer to one."""
        return letters_of(name) in map(letters_of, self.names) and not self.is_side(name)

    def is_district(self, name: str) -> bool:
        return bool(self._by_name.get(letters_of(name)))

    def is_side(self, name: str) -> bool:
        return letters_of(name) in self.sides

    def side(self, name: Scalar, keeps_name: bool) -> SideFacts:
        """Return the side that a text names, which may be a new one.

        A new `north_side` is called north, unless it `keeps_name`.
        """
        mention = mention_in(name.text)
        if mention.side and not mention.unknown:
            called = name if keeps_name else Scalar.like(mention.side_name, name)
            return self.sides.setdefault(mention.side, SideFacts(called))
        return self.sides.setdefault(letters_of(name.text), SideFacts(name))

    def declare(
        self, side: SideFacts | None, place: Place, node: Node, section: Node
    ) -> DistrictFacts:
        """Add a district. One that another section has named already is the same district."""
        earlier = [other for other in self._matching(side, place) if other.section is not section]
        district = earlier[0] if len(earlier) == 1 else DistrictFacts(node, section)
        if len(earlier) != 1:
            self.districts.append(district)
        elif (old := district.place.name) and (new := place.name) and self._is_new_name(old, new):
            self._reader.conflict(old, new)
        district.section, district.report_doubt = section, None
        self.describe(district, side, place, node)
        return district

    def find(self, side: SideFacts | None, place: Place, node: Node) -> DistrictFacts | None:
        """Return the district that a merchant stands in. One that is not known is an error."""
        if len(matches := self._matching(side, place)) == 1:
            matches[0].report_doubt = None
            return matches[0]
        if side and place.name and len(elsewhere := self._matching(None, place)) == 1:
            self.describe(elsewhere[0], side, Place(), node)  # which reports the other side
            return elsewhere[0]
        if side and place.position and all(other.place.position for other in side.districts):
            return self.declare(side, place, node, node)  # it may have nothing but merchants
        if len(self.sides) >= len(SIDES) or not self._reader.problems.error_count:
            self._report_unknown(
                place.name or Scalar.like(" ".join(place.aliases) or str(place.position), node)
            )
        return None

    def describe(
        self, district: DistrictFacts, side: SideFacts | None, place: Place, node: Node
    ) -> None:
        """Add to what is known of where a district is, and of what it is called."""
        if side and district.side and side is not district.side:
            self._reader.conflict(district.side.name, Scalar.like(side.name.text, node))
        elif side and not district.side:
            district.side = side
            side.districts.append(district)
        district.place = district.place.joined(place)
        for alias in map(letters_of, place.aliases):
            if district not in self._by_name[alias][-1:]:
                self._by_name[alias].append(district)

    def set_count(self, counts: dict[str, GivenNumber], of: str, fact: GivenNumber) -> None:
        """Set a count. It may be given again in another section, but not with another value."""
        first = counts.setdefault(of, fact)
        if first.number != fact.number:
            self._reader.conflict(
                *(Scalar.like(str(one.number), one.node) for one in (first, fact))
            )
        elif first is not fact and first.section is fact.section:
            self._reader.error(fact.node, given_twice(of))

    def build(self, sides: Roster, districts: Roster) -> list[Side]:
        """Return the sides as they are scored. The names go into the rosters."""
        has_errors = bool(self._reader.problems.error_count)  # a side may be what was not read
        for district in self.districts:
            if district.report_doubt:
                district.report_doubt()
            elif not district.side and district.place.name and self._guess(district.place.name):
                self._report_unknown(district.place.name)
            elif not (district.side or has_errors):
                message = _(
                    "this district is on neither side; list it under one, or give its `side`"
                )
                self._reader.error(district.location, message)
        return [self._side(side, sides, districts) for side in self.sides.values()]

    def _is_new_name(self, old: Scalar, new: Scalar) -> bool:
        """Whether both are real names, unlike `north 1`, and they differ."""
        are_names = mention_in(old.text).unknown and mention_in(new.text).unknown
        return bool(are_names) and not self.is_district(new.text)

    def _matching(self, side: SideFacts | None, place: Place) -> list[DistrictFacts]:
        for alias in place.aliases:
            alike = self._by_name.get(letters_of(alias), [])[:_MOST_NAMES]
            if matches := [other for other in alike if not side or other.side in (None, side)]:
                return list(dict.fromkeys(matches))
        sides = [side] if side else list(self.sides.values())[: len(SIDES)]
        return [district for one in sides for district in one.at(place.position)]

    def _side(self, side: SideFacts, sides: Roster, roster: Roster) -> Side:
        name = sides.declare(side.name) or side.name.text
        sides.add_alias(mention_in(name).side_name or name, name)
        if all(district.place.position is not None for district in side.districts):
            side.districts.sort(key=lambda district: district.place.position or 0)
        taken: dict[int, DistrictFacts] = {}
        for number, district in enumerate(side.districts, 1):
            position = district.place.position or (0 if district.place.name else number)
            if position and taken.setdefault(position, district) is not district:
                params = {"line": taken[position].location.line, "position": position}
                message = _(
                    "the district on line {line} is at position {position} already", **params
                )
                self._reader.error(district.location, message)
        built = [
            self._district(one, f"{name} {n}", roster) for n, one in enumerate(side.districts, 1)
        ]
        self._check_sums(side, built)
        return Side(name, built, side.name)

    def _check_sums(self, side: SideFacts, built: list[District]) -> None:
        """Hold each count that is given for a whole side against its districts."""
        for of, total in side.counts.items():
            found = sum(getattr(district, of) or 0 for district in built)
            if found != total.number and not self._reader.problems.error_count:
                params = {"found": found, "total": total.number}
                message = _("this side's districts add up to {found}, not {total}", **params)
                self._reader.error(total.node, message)
            above = [one for one in side.districts if one.location.line < total.node.line]
            if found == total.number != 0 and above and of not in above[-1].counts:
                message = _(
                    "this may be the sum for the whole side, or belong to the district above; "
                    "delete a sum, or indent it under its district"
                )
                self._reader.problems.doubt(total.node, message)

    def _district(self, facts: DistrictFacts, position: str, roster: Roster) -> District:
        name, counts, tiles = position, facts.counts, facts.graveyard_tiles
        if (given := facts.place.name) and not self._is_on_each_side(given):
            name = roster.declare(given) or position
            roster.add_alias(position, name)
        else:
            roster.add(name, facts.location)
        if tiles:
            self.set_count(counts, "graveyards", GivenNumber(len(tiles), tiles[0], tiles[0]))
        numbers = {of: fact.number for of, fact in counts.items()}
        candles, graveyards = numbers.get("candles"), numbers.get("graveyards", 0)
        nodes = {of: fact.node for of, fact in counts.items()}
        return District(
            name, facts.location, candles, graveyards, facts.merchants, facts.tiles, nodes
        )

    def _is_on_each_side(self, name: Scalar) -> bool:
        """Whether both sides have a district of this name. Then it is a position, like `A`."""
        is_letter = all(len(word.text) == 1 for word in mention_in(name.text).unknown)
        alike = self._by_name[letters_of(name.text)][:_MOST_NAMES]
        return is_letter and len({district.side for district in alike}) == len(alike) > 1

    def _guess(self, name: Node) -> str | None:
        return self._reader.guess(name, {known: known for known in self.names}, is_name=True)

    def _report_unknown(self, name: Node) -> None:
        if guess := self._guess(name):
            params = {"name": shown(name), "guess": f'"{guess}"'}
            message = _("no district is called {name}; did you mean {guess}?", **params)
        else:
            message = _(
                "{name} is no one district of {sides}; list it under its side, "
                "or write its side and position, like `north 1`",
                name=shown(name),
                sides=either([side.name.text for side in self.sides.values()][:2] or SIDES),
            )
        self._reader.error(name, message)
