"""Reads a file in any layout: sorts its top keys, finds the players, and walks the rest."""

from collections.abc import Iterator
from itertools import chain, islice

from scorer.core.i18n import _, listed, ngettext
from scorer.core.parsing import messages
from scorer.core.parsing.fields import Fields, read_fields
from scorer.core.parsing.nodes import (
    Collection,
    Map,
    Node,
    Pair,
    Scalar,
    is_blank,
    map_of,
    walk,
)
from scorer.core.parsing.players import Players
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.roster import Roster
from scorer.core.problems import FatalProblem, UnknownLayout
from scorer.core.text import near_matches, quoted
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import SIDES, Side
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.mentions import DATA, Mention, holds, mention_in
from scorer.games.lungarno.file.players import (
    PlayerEntry,
    florins_shape,
    read_players,
)
from scorer.games.lungarno.file.problems import near_keys, report_typo
from scorer.games.lungarno.file.scope import Findings, Scope
from scorer.games.lungarno.file.walk import Walker
from scorer.games.lungarno.lines.tags import PLAYER

_MOST_NAMED = 6
_MOST_VALUES = 3000  # five times those of a full city


def read_any_layout(
    players: Players, sides: Roster, districts: Roster
) -> tuple[Fields, dict[str, int], list[Side]]:
    """Return the file's header keys, the florins and the sides. Raises UnknownLayout."""
    reader = players.reader
    _refuse_a_huge_city(reader.root)
    header, player_sections, rest = _sort_top_keys(reader)
    fields = read_fields(reader, map_of(header, reader.root), keys.HEADER)
    if not player_sections:
        _report_no_players(reader, rest)
        players.complete = sides.complete = districts.complete = False
        return fields, {}, []
    entries = read_players(players, player_sections)
    found = Findings(players)
    walker, errors = Walker(found), reader.problems.error_count
    walker.read(map_of(rest, reader.root), Scope(reader.root))
    _check_sides(found, rest, has_errors=reader.problems.error_count > errors)
    florins = _read_entries_of_players(found, walker, entries)
    sides.complete = districts.complete = not reader.problems.error_count
    return fields, florins, found.city.build(sides, districts)[: len(SIDES)]


def _refuse_a_huge_city(root: Map) -> None:
    values = (walk(value) for key, value in root.pairs() if not keys.HEADER.meaning_of(key.text))
    if past := next(islice(chain.from_iterable(values), _MOST_VALUES, None), None):
        message = _("by here the file is past the limit of {most:,} values", most=_MOST_VALUES)
        raise FatalProblem(past, message)


def _sort_top_keys(reader: Reader) -> tuple[list[Pair], list[Node], list[Pair]]:
    """Sort the top keys into the header, the values that name the players, and the rest."""
    header, loose_players, rest = [], [], []
    sections: dict[str, list[Node]] = {"players": [], "florins": []}
    for key, value in _top_pairs(reader.root):
        mention = mention_in(key.text)
        if keys.HEADER.meaning_of(key.text) or mention == mention_in("notes"):
            header.append(
                (key if keys.HEADER.meaning_of(key.text) else Scalar.like("notes", key), value)
            )
            continue
        if mention.unknown and _gives_florins(value):
            loose_players.append((key, value))
        elif mention.unknown or mention.topic not in ("players", "florins"):
            rest.append((key, value))
        elif not is_blank(value):
            sections[mention.topic].append(value)
    values = sections["players"] + sections["florins"]
    return header, values + [map_of(loose_players, reader.root)] * bool(loose_players), rest


def _top_pairs(node: Map) -> Iterator[Pair]:
    """Yield the top keys. A wrapper such as `city` is opened, and its keys count as the file's."""
    for key, value in node.pairs():
        if isinstance(value, Map) and mention_in(key.text) == Mention("city"):
            yield from _top_pairs(value)
        else:
            yield key, value


def _report_no_players(reader: Reader, pairs: list[Pair]) -> None:
    """Report that the players are missing, as nothing else can be judged. Raises UnknownLayout."""
    for key, _value in pairs:
        unknown = mention_in(key.text).unknown
        if {"players", "florins"} & {*map(lexicon.meaning_of, near_keys(unknown, 0.75))}:
            report_typo(reader, key, unknown, 0.75)
            return
        if near_matches(key.text, ("totals",), 0.75):
            reader.error(key, messages.near_miss(quoted(key.text), "totals"))
            return
    if pairs and not any(holds(node, *DATA, "sides") for pair in pairs for node in pair):
        raise UnknownLayout(pairs[0][0], keys.sides_shape())
    reader.error(reader.root, keys.FILE.needed["players"]())


def _gives_florins(value: Node) -> bool:
    """Whether the key above it is a player's name."""
    if isinstance(value, Map):
        return any(mention_in(key.text).topic == "florins" for key, _value in value.pairs())
    return isinstance(value, Scalar) and value.text[:1].isdecimal() and holds(value, "florins")


def _read_entries_of_players(
    found: Findings, walker: Walker, entries: list[tuple[str, PlayerEntry]]
) -> dict[str, int]:
    """Read the players' florins, and the merchants that are listed under them."""
    reader = found.reader
    lacking: dict[str, Scalar | None] = {}  # where each is named, unless their entry has an error
    for name, (key, body, _other_names) in entries:
        errors = found.reader.problems.error_count
        if body:
            walker.read(body, Scope(entries[0][1].name, "florins", parts={PLAYER: name}))
        lacking[name] = (
            key if found.reader.problems.error_count == errors and lacking.get(name, key) else None
        )
    missing = [(name, key) for name, key in lacking.items() if key and name not in found.florins]
    if missing and not any(body for _name, (_key, body, _others) in entries):
        reader.error(missing[0][1], florins_shape())
    else:
        for name, key in missing:
            message = _(
                "{name} has no florins; write those in hand, or 0 for revenue only", name=name
            )
            reader.error(key, message)
    return {name: found.florins[name].number if name in found.florins else 0 for name in lacking}


def _check_sides(found: Findings, pairs: list[Pair], has_errors: bool) -> None:
    reader, sides = found.reader, list(found.city.sides.values())
    if (
        not sides
        and not reader.seen.near_misses
        and (layout := next((k for k, v in pairs if isinstance(v, Collection)), None))
    ):
        raise UnknownLayout(layout, keys.sides_shape())
    if not sides and not has_errors:
        reader.error(reader.root, keys.FILE.needed["sides"]())
    elif len(sides) > len(SIDES) or (len(sides) == 1 and not has_errors):
        message = ngettext(
            "the city has two sides, but the file gives only {names}",
            "the city has two sides, but the file gives {count}: {names}",
            len(sides),
            names=listed(side.name.text for side in sides[:_MOST_NAMED]),
        )
        reader.error(sides[min(len(sides) - 1, len(SIDES))].name, message)
    for side in sides[: len(SIDES)]:
        if not (
            side.districts
            or has_errors
            or any(not district.side for district in found.city.districts)
        ):
            params = {"side": side.name.text, "example": keys.DISTRICT.example}
            message = _("{side} has no district; write each like `- {example}`", **params)
            reader.error(side.name, message)
