"""House rules, as one table that the file, the schema, the prompt, the page and the result share.

A game declares a dataclass, and gives each of its fields a `yes_or_no` or a `count`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, fields
from typing import Any, NamedTuple

from scorer.core.i18n import _
from scorer.core.model.blocks import Table
from scorer.core.parsing.nodes import Node
from scorer.core.parsing.numbers import parse_number
from scorer.core.parsing.reader import Reader, parse_yes_or_no
from scorer.core.problems import InvalidInput
from scorer.core.text import quoted


class HouseRule(NamedTuple):
    """One row of the table. `default` is given the number of players."""

    key: str
    type: type[bool] | type[int]
    default: Callable[[int], int]
    label: Callable[[], str]
    least: int = 0

    def read(self, reader: Reader, node: Node) -> int | None:
        """Read its value in a file."""
        if self.type is bool:
            return reader.flag(node, self.key)
        number = reader.number(node, self.key)
        if number is not None and number < self.least:
            params = {"key": quoted(self.key), "least": self.least}
            reader.error(node, _("{key} must be {least} or more", **params))
        return number

    def parse(self, text: str) -> int:
        """Read its value as someone types it. Raises InvalidInput."""
        if self.type is bool:
            return parse_yes_or_no(text, self.key)
        if (number := parse_number(text)) < self.least:
            params = {"key": quoted(self.label()), "least": self.least}
            raise InvalidInput(_("{key} must be {least} or more", **params))
        return number

    def example(self, players: int) -> str:
        """Return a value that is not the usual one."""
        usual = self.default(players)
        return self.in_words(not usual if self.type is bool else usual + 1)

    def in_words(self, value: int) -> str:
        """Write a value as a player reads and types it."""
        if self.type is bool:
            return _("yes") if value else _("no")
        return str(value)


def yes_or_no(default: bool, label: Callable[[], str]) -> Any:
    """Declares a house rule that is on or off."""
    return field(metadata={"rule": HouseRule("", bool, lambda players: default, label)})


def count(default: Callable[[int], int], label: Callable[[], str], least: int = 0) -> Any:
    """Declares a house rule that is a number."""
    return field(metadata={"rule": HouseRule("", int, default, label, least)})


def table_of(rules: type) -> dict[str, HouseRule]:
    """Return the house rules that a dataclass declares, by key."""
    return {
        declared.name: declared.metadata["rule"]._replace(key=declared.name)
        for declared in fields(rules)
    }


def rules_in_force(table: Mapping[str, HouseRule], rules: object, players: int) -> Iterator[Table]:
    """Yield a scoresheet's table of the rules that differ from the usual ones, if any do."""
    rows: list[Sequence[str]] = [
        [rule.label(), rule.in_words(getattr(rules, key)), rule.in_words(rule.default(players))]
        for key, rule in table.items()
        if getattr(rules, key) != rule.default(players)
    ]
    if rows:
        yield Table([_("House rules"), _("This game"), _("Usually")], rows)
