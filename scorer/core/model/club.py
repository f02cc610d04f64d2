"""A club's file: its members, and the other spellings of their names."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.fields import key_of, read_fields
from scorer.core.parsing.nodes import Map, Node, Scalar, one_or_more
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import InvalidInput, Position
from scorer.core.text import dotless, fold, quoted

KEYS = Keys(
    ("club", "members", "notes"),
    "club: Circolo del ponte",
    messages.belongs_at_the_left_edge,
)
_DECISIVE_KEYS = Words(("club", "members", "players", "sides", "totals"))


class Club(NamedTuple):
    """What a club's file holds."""

    name: str | None
    members: Mapping[str, str]  # by each folded spelling, their own included
    location: Position

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(self.members.values()))

    def member(self, name: str) -> str | None:
        """Return the member who has this spelling, or the one who has it but for a Turkish i."""
        if member := self.members.get(fold(name)):
            return member
        alike = {it for spelling, it in self.members.items() if dotless(spelling) == dotless(name)}
        return alike.pop() if len(alike) == 1 else None

    def require_distinct(self, players: Iterable[str]) -> None:
        """Raise InvalidInput if two of the names are one member's."""
        seated: dict[str, str] = {}
        for name in players:
            member = self.member(name) or name
            if (other := seated.setdefault(member, name)) != name:
                raise InvalidInput(same_member(other if name == member else name, member))


def same_member(name: str, member: str) -> str:
    """Return the message for one member under two spellings in a game."""
    return _(
        "In the club's file, {name} is {member}, who plays already. Give a guest another name.",
        name=name,
        member=member,
    )


def club_shape() -> str:
    """Return the message for a club's file that is laid out in some other way."""
    example = "members: {Anna Rossi: [Anna, Annie], Bruno: [Bru]}"
    return _("a club's file is written like `{example}`", example=example)


def kind_of_file(root: Map) -> str:
    """Return `club`, `totals` for a game with only those, or `players` for any other file."""
    texts = [key.text for key, _value in root.pairs()]
    keys = (
        {"players"}
        if "players" in texts
        else set(filter(None, map(_DECISIVE_KEYS.meaning_of, texts)))
    )
    if "totals" in keys and "players" not in keys:
        return "totals"
    return "club" if keys and keys <= {"club", "members"} else "players"


def read_club(reader: Reader) -> Club:
    """Read a club's file. Faults go to the reader."""
    reader.all_keys = [KEYS]
    fields = read_fields(reader, reader.root, KEYS)
    members: dict[str, str] = {}
    lines: dict[str, int] = {}
    for key, others in _members(fields.get("members")):
        if not (member := reader.name(key)):
            continue
        for node in [key, *one_or_more(others)]:
            if not (spelling := reader.name(node)):
                continue
            if "," in spelling and node is others and not (isinstance(node, Scalar) and node.style):
                reader.error(
                    node, _("several spellings go in square brackets, like `[Anna, Anna R.]`")
                )
            owner = members.setdefault(folded := fold(spelling), member)
            if owner != member or (node is key and folded in lines):
                message = _(
                    "{name} is given to {member} on line {line} already; keep one",
                    name=quoted(spelling),
                    member=owner,
                    line=lines[folded],
                )
                reader.error(node, message)
            lines.setdefault(folded, node.line)
    name, location = fields.get("club"), key_of(reader.root, KEYS, "club") or reader.root
    return Club(
        reader.text(name) if name else None, members, Position(location.line, location.column)
    )


def _members(node: Node | None) -> list[tuple[Node, Node | None]]:
    """Read the members: `name: spellings` pairs, or a list of them or of bare names."""
    pairs: list[tuple[Node, Node | None]] = []
    for item in one_or_more(node):
        pairs += item.pairs() if isinstance(item, Map) else [(item, None)]
    return pairs
