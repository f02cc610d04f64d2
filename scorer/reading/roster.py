"""Things that a file names itself, such as its players, and the later mentions of them."""

import re
from itertools import islice

from scorer.reading.keys import Fields, key_of, lacks_colon, read_fields, twice
from scorer.reading.nodes import UNREAD, List, Map, Node, Scalar, is_blank
from scorer.reading.reader import Reader, whole_number
from scorer.reading.words import Keys
from scorer.text import LONGEST_NAME, fold, listed, nearest, quoted

_DASHED = re.compile(r"[-–•] ?[^\W\d]")
_STRAY_SIGNS = {"-{}": "starts with a dash", "{},": "ends with a comma"}


class Roster:
    def __init__(self, read: Reader, kind: str) -> None:
        self.read = read
        self.kind = kind
        self.whole = True  # false if a name could not be read: then no mention is called unknown
        self.miscounted = False
        self._names: dict[str, tuple[str, Node]] = {}
        self._others: dict[str, str] = {}
        read.rosters[kind] = self

    @property
    def size(self) -> int | None:
        """How many there are, unless an error leaves that in doubt."""
        return len(self._names) if self.whole and not self.miscounted else None

    def add(self, name: str, place: Node) -> bool:
        first = self._names.get(folded := fold(name))
        if first:
            self.miscounted = True
            message = f"the {self.kind} {quoted(name)} is here {twice(first[1], place)}"
            self.read.problems.error(place, f"{message}; each needs a name of its own")
        else:
            self._names[folded] = name, place
        return not first

    def also(self, text: str, name: str) -> None:
        """Let `text` stand for `name`, unless it is a name itself."""
        self._others[fold(text)] = name

    def get(self, text: str) -> str | None:
        """The name as it was first written."""
        entry = self._names.get(fold(text))
        return entry[0] if entry else self._others.get(fold(text))

    def find(self, node: Node) -> str | None:
        """As `get`, but an unknown name is an error."""
        read = self.read
        if not isinstance(node, Scalar):
            return read.name(node, self.kind)
        text = node.text[: 3 * LONGEST_NAME]
        if name := self.get(text) or self.get(text.strip("\"'“”„‘’«»")):
            return name
        for form, slip in _STRAY_SIGNS.items():
            if meant := self._names.get(fold(form.format(text))):
                read.problems.error(meant[1], f"{quoted(meant[0])} {slip}; delete it")
                return None
        if self.whole:
            read.wrong(node, f"no {self.kind} is called {quoted(node.text)}{self._advice(text)}")
        return None

    def _advice(self, text: str) -> str:
        names = [name for name, _ in islice(self._names.values(), 12)]
        if self.read.problems.crowded or not names:
            return ""
        if "," in text and all(map(self.get, text.split(","))):
            return f"; write several as a list, like `[{text}]`"
        if guess := nearest(text, names):
            return f"; did you mean {quoted(guess)}?"
        return f"; the file has {listed(names)}"


def read_named(
    roster: Roster, node: Node | None, shape: str, long_form: Keys | None = None
) -> list[tuple[str, Scalar, Node]]:
    """Read `name: value` pairs, or a list of them, into `roster`. `shape` says how they go.

    With `long_form`, an item of the list may have those keys instead, `name` among them.
    Its value is then the item itself.
    """
    read = roster.read
    named = []
    for key, value in _pairs(roster, node, shape, long_form):
        if lacks_colon(read, key, value):
            _unreadable(roster, key, shape)
        elif (name := read.name(key, roster.kind)) is None:
            roster.whole = False
        elif roster.add(name, key):
            named.append((name, key, value))
    return named


def read_players(
    read: Reader, node: Node | None, allowed: range, shape: str, long_form: Keys
) -> list[tuple[str, Scalar, Node]]:
    roster = Roster(read, "player")
    named = read_named(roster, node, shape, long_form)
    warn_of_dashes(roster, named)
    if node and (size := roster.size) is not None and size not in allowed:
        message = f"the game is for {allowed[0]} to {allowed[-1]} players, not {size}"
        read.wrong(named[allowed[-1]][1] if size > allowed[-1] else node, message)
        roster.miscounted = True
    return named


def read_fields_of(read: Reader, key: Scalar, node: Node, keys: Keys) -> Fields:
    """The keys of something that `key` names. A `name` among them must not say otherwise."""
    fields = read_fields(read, node, keys)
    name = fields.get("name")
    if name and not (isinstance(name, Scalar) and fold(name.text[:99]) == fold(key.text)):
        read.wrong(name, f"this is called {quoted(key.text)} on line {key.line}; keep one name")
    return fields


def warn_of_dashes(roster: Roster, named: list[tuple[str, Scalar, Node]]) -> None:
    for name, key, _ in named:
        if _DASHED.match(name) and not key.style:
            roster.read.problems.warning(
                key,
                f"the dash was read as part of the name {quoted(name)}; "
                "write a plain dash and a space for a list, or put the name in quotes",
            )


def _pairs(
    roster: Roster, node: Node | None, shape: str, long_form: Keys | None
) -> list[tuple[Scalar, Node]]:
    if node is None:
        return []
    pairs: list[tuple[Scalar, Node]] = []
    for item in node.items if isinstance(node, List) else [node]:
        if not isinstance(item, Map):
            if not is_blank(item):
                _unreadable(roster, item, shape)
        elif long_form and item is not node and _is_long(item, long_form):
            key = key_of(item, long_form, "name")
            name = item.items[item.items.index(key) + 1] if key else UNREAD
            if isinstance(name, Scalar) and name.text != "~":
                pairs.append((name, item))
            else:
                _unreadable(
                    roster, item, f"this {roster.kind} has no name; write `{long_form.example}`"
                )
        else:
            pairs += item.pairs()
    return pairs


def _is_long(item: Map, keys: Keys) -> bool:
    """`- name: 21` is a player called "name", but `- name: Anna` is the long form."""
    known = [value for key, value in item.pairs() if keys.get(key.text)]
    lone = len(item.items) == 2 and isinstance(item.items[1], Scalar) and item.items[1].text
    return bool(known) and not (
        lone and key_of(item, keys, "name") and whole_number(lone) is not None
    )


def _unreadable(roster: Roster, node: Node, message: str) -> None:
    """A list in the wrong shape is one mistake, however long it is."""
    if roster.whole:
        roster.read.wrong(node, message)
    else:
        roster.read.slipped(node)
    roster.whole = False
