"""What the keys above a value have said, and how a name narrows that."""

from typing import Any, NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.nodes import Node, Scalar
from scorer.core.parsing.players import Players
from scorer.core.parsing.reader import text_of
from scorer.games.lungarno.city import SIDES, Merchant
from scorer.games.lungarno.file.facts import CityFacts, DistrictFacts, GivenNumber, Place, SideFacts
from scorer.games.lungarno.file.mentions import Mention, mention_in
from scorer.games.lungarno.lexicon import COUNTS
from scorer.games.lungarno.lines.grammar import Given
from scorer.games.lungarno.lines.read import NOTHING_GIVEN
from scorer.games.lungarno.lines.remarks import contradicts_key


class Scope(NamedTuple):
    """The side, district and player that hold for all under a key, or for a record's other keys."""

    # Within one section, a repeat is an error. In another, it says more of the same thing.
    section: Node
    # What is listed here: "" at the top, "sides", "districts" on a side, "florins" under a
    # player, "merchants", or a count.
    topic: str = ""
    side: SideFacts | None = None
    district: DistrictFacts | None = None
    parts: Given = NOTHING_GIVEN  # of a merchant

    @property
    def is_in_merchant(self) -> bool:
        return self.topic == "merchants"

    @property
    def is_in_city(self) -> bool:
        """Whether this is on a side, in a district, or in a merchant."""
        return bool(self.side or self.district or self.is_in_merchant)


class Findings:
    """All that has been read from one file so far."""

    def __init__(self, players: Players) -> None:
        self.players, self.reader = players, players.reader
        self.player_names = tuple(players.listed_names)
        self.city = CityFacts(self.reader)
        self.florins: dict[str, GivenNumber] = {}
        self.merchants_read = 0
        self._listings: dict[tuple[DistrictFacts, str], tuple[Node, Node]] = {}

    def mention(self, node: Node) -> Mention:
        return mention_in(text_of(node), self.player_names)

    def with_part(self, scope: Scope, kind: str, part: Any, node: Scalar) -> Scope:
        """Add a merchant's player, building or revenue. It is "" if it could not be read."""
        if scope.parts.get(kind, part) != part and "" not in (part, scope.parts[kind]):
            self.reader.error(node, contradicts_key(node.text))
        return scope._replace(topic="merchants", parts={**scope.parts, kind: part})

    def on_side(self, scope: Scope, name: Scalar) -> Scope:
        side = self.city.side(name, keeps_name=scope.topic == "sides")
        if scope.district:
            self.city.describe(scope.district, side, Place(), name)
        elif scope.side and side is not scope.side:
            self.reader.conflict(scope.side.name, name)
            return scope
        return scope._replace(side=side)

    def place_in(self, scope: Scope, name: Scalar) -> tuple[Scope, Place]:
        """Return the district that a text means, and the scope with the side that it gives."""
        mention = self.mention(name)
        if mention.is_place and not mention.side:  # `district 1` is no name, as each side has one
            return scope, Place(None, mention.position, (name.text,))
        if mention.side and mention.position is not None and not self.city.is_district(name.text):
            is_other_side = mention.side in SIDES and scope.side in map(self.city.sides.get, SIDES)
            if not scope.side or is_other_side:
                scope = self.on_side(scope, Scalar.like(mention.side_name, name))
        is_numbered = mention.side or mention.topic == "districts"
        return scope, Place(name, mention.position if is_numbered else None, (name.text,))

    def enter(self, scope: Scope, place: Place, node: Node) -> Scope:
        """Return the scope within a district. A merchant only refers to one."""
        if scope.is_in_merchant:
            # With a stand-in for an unknown district, what is in it can still be checked.
            district = self.city.find(scope.side, place, node) or DistrictFacts(node, node)
            if scope.district and district.side and district is not scope.district:
                said = text_of(place.name) or " ".join(place.aliases) or str(place.position)
                self.reader.error(place.name or node, contradicts_key(said))
        elif scope.district:
            district = scope.district
            self.city.describe(district, scope.side, place, node)
        else:
            # A list of counts may name a district again, as for its second Graveyard.
            section = node if scope.topic in COUNTS else scope.section
            district = self.city.declare(scope.side, place, node, section)
        return scope._replace(side=district.side, district=district)

    def district_of(self, scope: Scope, node: Node) -> DistrictFacts | None:
        """Return the district that something is in. If it is in none, that is an error."""
        if not scope.district:
            message = _("this has no district; say where it stands, like `district: north 1`")
            self.reader.error(node, message)
        return scope.district

    def add_merchant(self, scope: Scope, merchant: Merchant, node: Node) -> None:
        """Add a merchant. One that is listed in two sections of the file is an error."""
        self.merchants_read += 1
        if not (district := self.district_of(scope, node)):
            return
        district.merchants.append(merchant._replace(location=node))
        section, first = self._listings.setdefault(
            (district, merchant.player), (scope.section, node)
        )
        if section is not scope.section:
            earlier, later = sorted((first, node), key=lambda at: at.line)
            message = _(
                "merchants are listed from line {line} on too; list them all in one way",
                line=earlier.line,
            )
            self.reader.error(later, message)
