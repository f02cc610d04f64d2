"""The result that a file states for itself, and how the real one differs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from scorer.core.i18n import _, listed
from scorer.core.i18n.vocabulary import Vocabulary
from scorer.core.model.report import ScoredGame
from scorer.core.model.result import winners
from scorer.core.parsing.fields import read_fields
from scorer.core.parsing.nodes import List, Node, is_blank
from scorer.core.parsing.players import Players
from scorer.core.parsing.quoting import Plain
from scorer.core.parsing.reader import Reader, text_of
from scorer.core.parsing.roster import Roster
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import Location

_NONE = Words(["none"], {"none": ["neither"]})


class Expected(NamedTuple):
    """What a file's `expect` says. Each value comes with its place, except in a draft."""

    totals: Mapping[str, tuple[int, Location | None]] = {}
    winners: tuple[list[str], Location | None] | None = None
    facts: Mapping[str, tuple[str | None, Location | None]] = {}

    def as_plain(self) -> dict[str, Plain]:
        plain: dict[str, Plain] = {
            key: name or "none" for key, (name, _location) in self.facts.items()
        }
        if self.totals:
            plain["totals"] = {name: total for name, (total, _location) in self.totals.items()}
        return plain | ({"winners": self.winners[0]} if self.winners else {})


def expect_keys(facts: Iterable[str], vocabulary: Mapping[str, str] = {}) -> Keys:
    return Keys(
        [*facts, "totals", "winners"],
        "winners: [Anna]",
        lambda key: _('{key} belongs under "expect", so check its indentation', key=key),
        vocabulary=vocabulary,
        names=["winners"],
    )


def read_expect(
    reader: Reader, node: Node | None, rosters: Mapping[str, Roster], vocabulary: Vocabulary
) -> Expected:
    """Read `expect`. `rosters` has the names that it may use: the `players`, and each fact's."""
    if node is None:
        return Expected()
    facts = [key for key in rosters if key != "players"]
    fields = read_fields(reader, node, expect_keys(facts, vocabulary))
    return Expected(
        _totals(reader, fields.get("totals"), rosters["players"]),
        _winners(fields.get("winners"), rosters["players"]),
        {key: (_name(rosters[key], value), value) for key in facts if (value := fields.get(key))},
    )


def compare(expected: Expected, scored: ScoredGame) -> Iterator[tuple[Location | None, str]]:
    """Yield a message for each expectation that the game does not meet, with its location."""
    for player in scored.score.players:
        total, location = expected.totals.get(player.name, (player.total, None))
        if total != player.total:
            params = {"expected": total, "name": player.name, "found": player.total}
            yield (
                location,
                _("expected a total of {expected} for {name}, but it is {found}", **params),
            )
    if expected.winners:
        (names, location), won = expected.winners, winners(scored.score.players)
        if set(names) != set(won):
            params = {"expected": listed(names or ["[]"]), "found": listed(won)}
            yield location, _("expected {expected} to win, but {found} won", **params)
    for key, (name, location) in expected.facts.items():
        if name != (actual := scored.facts[key]):
            yield location, scored.game.facts[key].mismatch(name or "none", actual or "none")


def _totals(reader: Reader, node: Node | None, players: Roster) -> dict[str, tuple[int, Location]]:
    def shape() -> str:
        return _("totals are written like `{example}`", example="{Anna: 29, Bruno: 28}")

    totals: dict[str, tuple[int, Location]] = {}
    for _as_typed, key, value in Players(reader).read(node, shape):
        name = players.find(key)
        total = None if is_blank(value) else reader.number(value, "totals")
        if name is not None and total is not None:
            totals[name] = total, value
    return totals


def _winners(node: Node | None, players: Roster) -> tuple[list[str], Location] | None:
    if node is None or (is_blank(node) and not players.spelling_of(text_of(node))):
        return None
    names = [players.find(item) for item in (node.items if isinstance(node, List) else [node])]
    return [name for name in names if name], node


def _name(roster: Roster, node: Node) -> str | None:
    return (
        roster.spelling_of(text_of(node)) if _NONE.meaning_of(text_of(node)) else roster.find(node)
    )
