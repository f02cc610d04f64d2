"""Things that a file names itself, such as its players, and the later mentions of them."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from scorer.core.i18n import _, either
from scorer.core.parsing import messages
from scorer.core.parsing.fields import Fields, key_of, lacks_colon, read_fields
from scorer.core.parsing.nodes import UNREAD, List, Map, Node, Scalar, is_blank
from scorer.core.parsing.numbers import in_digits
from scorer.core.parsing.prefixes import WHOLE_NAMES, ambiguous, names_meant
from scorer.core.parsing.reader import Reader, text_of
from scorer.core.parsing.words import Keys
from scorer.core.text import LONGEST_NAME, fold, quoted

_MOST_SUGGESTED = 24  # no real game has more names, and a huge file must not cost its square
_DASHED = re.compile(r"[-–•] ?[^\W\d]")

Named = list[tuple[str, Scalar, Node]]  # each name, where it stands, and its value


class Roster:
    """The names of one kind that a file declares, such as those of its districts."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        # False once a name could not be read. Then none is called unknown, and none is counted.
        self.complete = True
        self._names: dict[str, tuple[str, Node]] = {}
        self._others: dict[str, str] = {}

    def unknown(self, text: str, guess: str | None) -> str:
        """Return the message for a name that the file has not declared."""
        if guess:
            return messages.near_miss(quoted(text), guess)
        params = {"found": quoted(text), "choices": either(self.listed_names)}
        return _("{found} is not known here; write {choices}", **params)

    @property
    def size(self) -> int | None:
        return len(self._names) if self.complete else None

    @property
    def listed_names(self) -> list[str]:
        """The names: all of them in any real game, and only the first few of a huge file."""
        return [name for name, _node in islice(self._names.values(), _MOST_SUGGESTED)]

    @property
    def locations(self) -> list[Node]:
        return [node for _name, node in self._names.values()]

    def add(self, name: str, node: Node) -> bool:
        if first := self._names.get(folded := fold(name)):
            params = {"name": quoted(name), "line": first[1].line}
            message = _("{name} is on line {line} already; give each a name of its own", **params)
            self.reader.error(node, message)
            self.complete = False
        else:
            self._names[folded] = name, node
        return not first

    def declare(self, node: Scalar) -> str | None:
        """Add the name that a node holds. None if that is no name, or is there already."""
        if (name := self.reader.name(node)) is None:
            self.complete = False
        if name is None or not self.add(name, node):
            return None
        if _DASHED.match(name) and not node.style:
            message = _(
                "the dash may be part of the name {name}, or start a list; "
                "write a plain dash and a space for a list, or put the name in quotes",
                name=quoted(name),
            )
            self.reader.error(node, message)
        return name

    def add_alias(self, text: str, name: str) -> None:
        """Let `text` stand for `name`, unless it is a name itself."""
        self._others[fold(text)] = name

    def spelling_of(self, text: str) -> str | None:
        """Return the name as it was first written."""
        if entry := self._names.get(fold(text)):
            return entry[0]
        return self._others.get(fold(text)) or next(
            iter(names_meant(text, self.listed_names)), None
        )

    def find(self, node: Node, longest_start: int = WHOLE_NAMES) -> str | None:
        """Find a name, perhaps by a start of so many letters. An unknown one is an error."""
        if not isinstance(node, Scalar):
            return self.reader.name(node)
        text = node.text[: 3 * LONGEST_NAME]  # a name may shrink as it is folded
        name = self.spelling_of(text) or self.spelling_of(text.strip("\"'“”„‘’«»"))
        if not name and len(names := names_meant(text, self.listed_names, longest_start)) == 1:
            return names[0]
        if not name and names:
            self.reader.error(node, str(ambiguous(text, names)))
            return None
        if not name and self.complete:
            guess = self.reader.guess(
                node, {name: name for name in self.listed_names}, is_name=True
            )
            self.reader.error(node, self.unknown(text, guess))
        return name

    def read(self, node: Node | None, shape: Callable[[], str], keys: Keys | None = None) -> Named:
        """Add the names of `name: value` pairs, or of a list of them. `shape` says how they go.

        An item of the list may have `keys` instead, `name` among them. It is then its own value.
        """
        named = []
        for key, value in _pairs(node, keys):
            if (
                not isinstance(key, Scalar)
                or value is UNREAD
                or lacks_colon(self.reader, key, value)
            ):
                if self.complete:  # a list in the wrong shape is one mistake, however long
                    self.reader.error(key, shape())
                self.complete = False
            elif name := self.declare(key):
                named.append((name, key, value))
        return named


def read_fields_of(reader: Reader, key: Scalar, node: Node, keys: Keys) -> Fields:
    """Read the keys of something that `key` names. A `name` among them must not say otherwise."""
    fields = read_fields(reader, node, keys)
    if (name := fields.get("name")) and fold(text_of(name)[: 3 * LONGEST_NAME]) != fold(key.text):
        params = {"name": quoted(key.text), "line": key.line}
        reader.error(name, _("this is called {name} on line {line}; keep one name", **params))
    return fields


def _pairs(node: Node | None, keys: Keys | None) -> Iterator[tuple[Node, Node]]:
    """Yield names with their values. An item of the wrong shape has UNREAD for its value."""
    for item in node.items if isinstance(node, List) else [node] if node else []:
        if not isinstance(item, Map):
            yield from [] if is_blank(item) else [(item, UNREAD)]
        elif keys and item is not node and _has_keys(item, keys):
            key = key_of(item, keys, "name")
            name = item.items[item.items.index(key) + 1] if key else UNREAD
            yield (name, item) if isinstance(name, Scalar) and name.text != "~" else (item, UNREAD)
        else:
            yield from item.pairs()


def _has_keys(item: Map, keys: Keys) -> bool:
    """Whether an item has keys, as `- name: Anna` has. `- name: 21` is a player called "name"."""
    names = [value for key, value in item.pairs() if keys.meaning_of(key.text) == "name"]
    is_named = any(isinstance(name, Scalar) and in_digits(name.text) is None for name in names)
    if len(item.items) == 2 and names and text_of(names[0]):
        return is_named
    return is_named or any(keys.in_english(key.text) for key, _value in item.pairs())
