"""What is known of one player, district or merchant, gathered from wherever the file says it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from scorer.games.lungarno.file.layouts import synonyms
from scorer.games.lungarno.shorthand import merchant_readings
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.i18n import _
from scorer.parsing.fields import lacks_colon, needs_value, twice
from scorer.parsing.nodes import List, Map, Node, Scalar, is_blank
from scorer.parsing.reader import Reader, shown, text_of
from scorer.parsing.words import Words
from scorer.text import LONGEST_NAME, fold, occurrences

Pair = tuple[Scalar, Node]

MOST_NAMES = 24  # of one kind: in a message, and in the search for names among labels

_PLAIN = re.compile(r"[^\W\d_](?:[^\W\d]|[ '’.()-])*")
_ONE_GRAVEYARD = Words(["graveyard"], vocabulary=VOCABULARY)


class Record:
    """`section` is the part of the file that it was last seen in."""

    def __init__(self, reader: Reader, location: Node, section: Node | None = None) -> None:
        self.reader, self.location, self.section = reader, location, section
        self.facts: dict[str, Node] = {}
        self.merchants: list[Node] = []  # as the file has them
        self.owned: list[Pair] = []  # more merchants, under keys such as `Anna` or `towers`
        self.others: list[Pair] = []  # keys that are not understood

    def set(self, fact: str, value: Node) -> None:
        """A fact may be given twice, but not with two values."""
        value = synonyms.without_unit(value, fact)
        first = self.facts.setdefault(fact, value)
        if first is not value and synonyms.identity(first) != synonyms.identity(value):
            report_conflict(self.reader, first, value)

    def merge(self, other: "Record") -> None:
        """Take in what another section says of the same thing."""
        for fact, value in other.facts.items():
            self.set(fact, value)
        self.merchants += other.merchants
        self.owned += other.owned
        self.others += other.others
        self.section = other.section

    def read(
        self,
        node: Map,
        among: Words,
        is_owner: Callable[[Scalar, Node], bool],
        renamed: Mapping[str, str] = {},
    ) -> None:
        """Take in some keys. `is_owner` knows those that have merchants under them."""
        for key, value in unique_pairs(self.reader, node, among):
            if is_owner(key, value):
                self.owned.append((key, value))
            elif not (fact := synonyms.meaning(key, among)) or lacks_colon(self.reader, key, value):
                self.others.append((key, value))
            elif is_blank(value):
                if _ONE_GRAVEYARD.get(key.text):  # which may well mean that there is one
                    self.reader.error(key, needs_value(key))
            elif fact == "merchants" or (fact == "location" and isinstance(value, Map)):
                self.merchants.append(value)
            else:
                self.set(renamed.get(fact, fact), value)


class Labels:
    """Tells a plain label, like `river: Arno`, from a key that could hold game data."""

    def __init__(self, reader: Reader, names: Iterable[str]) -> None:
        self._reader, self._names = reader, list(names)

    def without(self, pairs: Iterable[Pair]) -> list[Pair]:
        """The pairs that are no labels."""
        kept = []
        for key, value in pairs:
            if self._is_label(key, value):
                self._reader.passed_over += [key, value]
            else:
                kept.append((key, value))
        return kept

    def _is_label(self, key: Scalar, value: Node) -> bool:
        items = value.items if isinstance(value, List) else [value]
        return (
            bool(items)
            and self._is_plain(key)
            and not synonyms.is_near_a_key(key.text)
            and all(self._is_plain(item) and not is_blank(item) for item in items)
        )

    def _is_plain(self, node: Node) -> bool:
        text = text_of(node)
        if not is_plain_name(text) or synonyms.could_be_value(text):
            return False
        return not any(occurrences(fold(name), fold(text)) for name in self._names)


def is_plain_name(text: str) -> bool:
    """Short, and with neither a number, nor punctuation, nor a word for what is counted."""
    is_plain = len(text) <= LONGEST_NAME and _PLAIN.fullmatch(text)
    return bool(is_plain) and not synonyms.is_game_data(text)


def entries(node: Node, is_name: Callable[[Scalar], bool]) -> Iterator[tuple[Scalar | None, Node]]:
    """Each thing in a mapping or a list, with its name if that is a key above it."""
    if isinstance(node, Map):
        yield from node.pairs()
        return
    for item in node.items if isinstance(node, List) else [node]:
        if isinstance(item, Map) and len(item.items) == 2 and is_name(next(item.pairs())[0]):
            yield from item.pairs()
        else:
            yield None, item


def unique_pairs(reader: Reader, node: Map, among: Words) -> Iterator[Pair]:
    """A key that is repeated is an error, as a dash may be missing before it."""
    seen: dict[str, Scalar] = {}
    for key, value in node.pairs():
        meaning = synonyms.meaning(key, among) or synonyms.building(key)
        if (first := seen.setdefault(meaning or fold(key.text), key)) is key:
            yield key, value
        elif merchant_readings(text_of(value).replace(",", " ")):
            message = _("{key} is here twice; put its merchants in one list", key=shown(key))
            reader.error(key, message)
        else:
            reader.error(key, twice(first, key))


def report_conflict(reader: Reader, first: Node, second: Node) -> None:
    params = {"one": shown(first), "line": first.line, "other": shown(second)}
    message = _("this is given as {other} here, but as {one} on line {line}; keep one", **params)
    reader.error(second, message)


def text_at(text: str, location: Node) -> Scalar:
    """A value that the file implies, at the line that implies it."""
    return Scalar.at(text, location.line, location.column)


def named(key: str, value: Node) -> Pair:
    """A value under its usual key."""
    return text_at(key, value), value


def as_map(pairs: Iterable[Pair], location: Node) -> Map:
    return Map([node for pair in pairs for node in pair], True, location.start)
