"""Reads the value of a key for candles or Graveyards, wherever that key stands."""

from functools import partial

from scorer.core.i18n import _
from scorer.core.parsing.nodes import List, Node, Scalar, is_blank, one_or_more
from scorer.core.parsing.numbers import number_in
from scorer.core.parsing.pairs import without_unit
from scorer.core.parsing.reader import YES_NO, Reader, text_of
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import Tile
from scorer.games.lungarno.file.facts import GivenNumber, Place
from scorer.games.lungarno.file.scope import Findings, Scope


def number_for(topic: str, node: Node) -> int | None:
    """Return a number, perhaps with its unit, as in `14 florins`.

    For a count, also `none` or `yes`.
    """
    text = text_of(node)
    if lexicon.means_nothing(text) and topic != "revenue":
        return 0
    if topic == "graveyards" and (answer := YES_NO.meaning_of(text)):
        return int(answer == "yes")
    return number_in(without_unit(text, partial(lexicon.goes_with, topic)).strip())


def read_number(reader: Reader, topic: str, node: Node) -> int:
    """Read a number as `number_for` does. Anything else is an error, and gives 0."""
    number = number_for(topic, node)
    return (reader.number(node, topic) or 0) if number is None else number


def read_counts(found: Findings, node: Node, scope: Scope) -> None:
    """Read a district's count or tiles, a side's sum or list, or the districts with a Graveyard."""
    reader, topic, items = found.reader, scope.topic, one_or_more(node)
    is_list = isinstance(node, List)
    has_number = any(number_for(topic, item) is not None for item in items)
    if scope.district and is_list and topic == "candles":
        scope.district.tiles = [Tile(read_number(reader, topic, item), item) for item in items]
        total = sum(tile.candles for tile in scope.district.tiles)
        found.city.set_count(scope.district.counts, topic, GivenNumber(total, node, scope.section))
    elif items and (whole := scope.district or (has_number and not is_list and scope.side)):
        fact = GivenNumber(read_number(reader, topic, node), node, scope.section)
        found.city.set_count(whole.counts, topic, fact)
    else:
        _read_for_several_districts(found, node, scope, has_number)


def _read_for_several_districts(
    found: Findings, node: Node, scope: Scope, has_number: bool
) -> None:
    reader, topic, items = found.reader, scope.topic, one_or_more(node)
    if topic == "graveyards" and not has_number:
        for name in (piece for item in items for piece in _names_in(found, item)):
            if district := found.enter(*found.place_in(scope, name), name).district:
                district.graveyard_tiles.append(name)
    elif isinstance(node, List) and scope.side and _has_one_for_each(node, scope):
        for position, item in enumerate(node.items, 1):
            inner = found.enter(scope, Place(position=position), item)
            if not is_blank(item):
                read_counts(found, item, inner)
    elif any(number_for(topic, item) != 0 for item in items):
        reader.error(node, _("give {key} in a district, or for each district of a side", key=topic))


def _has_one_for_each(counts: List, scope: Scope) -> bool:
    """Whether a list has a count for each district.

    A shorter one, like `[1, 3]`, may name districts.
    """
    known = len(scope.side.districts) if scope.side else 0
    has_no_gap = scope.side and all(map(scope.side.at, range(1, known + 1)))
    return bool(has_no_gap and len(counts.items) == known) or (
        scope.topic == "candles" and not known
    )


def _names_in(found: Findings, node: Node) -> list[Scalar]:
    text = node if isinstance(node, Scalar) else Scalar.like("", node)
    return [text] if found.city.is_district(text.text) else found.reader.split(text) or [text]
