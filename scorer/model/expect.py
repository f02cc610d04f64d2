"""The result that a file states for itself, and how the real one differs."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from scorer.model.game import Fact
from scorer.model.result import Score, winners
from scorer.problems import Place
from scorer.reading.keys import read_fields
from scorer.reading.nodes import List, Node, Scalar, is_blank
from scorer.reading.reader import Reader
from scorer.reading.roster import Roster, read_named
from scorer.reading.words import Keys
from scorer.text import fold, listed


class Expected(NamedTuple):
    totals: list[tuple[str, int, Place]]
    winners: tuple[list[str], Place] | None
    facts: list[tuple[str, str | None, Place]]


def read_expect(read: Reader, node: Node | None, facts: Mapping[str, str]) -> Expected:
    """`facts` gives the game's own keys, each with the kind of name that it takes."""
    if node is None:
        return Expected([], None, [])
    keys = Keys("expect", [*facts, "totals", "winners"], "winners: [Anna]", names=["winners"])
    fields = read_fields(read, node, keys)
    return Expected(
        _totals(read, fields.get("totals")),
        _winners(read, fields.get("winners")),
        [
            (fact, _name_or_none(read.rosters[kind], value), value)
            for fact, kind in facts.items()
            if (value := fields.get(fact))
        ],
    )


def compare(
    expected: Expected, score: Score, facts: Mapping[str, Fact[Any]]
) -> Iterator[tuple[Place, str]]:
    for name, total, place in expected.totals:
        real = next(player.total for player in score.players if player.name == name)
        if total != real:
            yield place, f"expected a total of {total} for {name}, but it is {real}"
    if expected.winners:
        names, place = expected.winners
        if set(names) != set(won := winners(score.players)):
            yield place, f"expected {listed(names or ['nobody'])} to win, but {listed(won)} won"
    for fact, value, place in expected.facts:
        if value != (found := facts[fact].of(score)):
            yield place, facts[fact].differs(value or "none", found or "none")


def _totals(read: Reader, node: Node | None) -> list[tuple[str, int, Place]]:
    totals: list[tuple[str, int, Place]] = []
    shape = "totals are written like `{Anna: 29, Bruno: 28}`"
    for _, key, value in read_named(Roster(read, "total"), node, shape):
        name = read.rosters["player"].find(key)
        total = None if is_blank(value) else read.number(value, "a total")
        if name is not None and total is not None:
            totals.append((name, total, value))
    return totals


def _winners(read: Reader, node: Node | None) -> tuple[list[str], Place] | None:
    players = read.rosters["player"]
    if node is None or (isinstance(node, Scalar) and is_blank(node) and not players.get(node.text)):
        return None
    names = [players.find(item) for item in (node.items if isinstance(node, List) else [node])]
    return [name for name in names if name], node


def _name_or_none(roster: Roster, node: Node) -> str | None:
    if isinstance(node, Scalar) and fold(node.text) in ("none", "neither"):
        return roster.get(node.text)
    return roster.find(node)
