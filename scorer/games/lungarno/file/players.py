"""Finds who plays. That comes first, since a player's name decides what other words mean."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing.fields import lacks_colon
from scorer.core.parsing.nodes import Map, Node, Pair, Scalar, map_of, one_or_more
from scorer.core.parsing.numbers import in_digits
from scorer.core.parsing.pairs import names_in, pairs_in
from scorer.core.parsing.players import Players
from scorer.core.parsing.reader import Reader, text_of
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import PLAYERS
from scorer.games.lungarno.file.mentions import mention_in


class PlayerEntry(NamedTuple):
    """A player's name, and what the file says of them there: their florins, or some keys."""

    name: Scalar
    body: Node | None = None
    other_names: Sequence[str] = ()  # such as a colour, by which a merchant may be owned


def florins_shape() -> str:
    return _("give each name with its florins in hand, like `Anna: 21`; write 0 for revenue only")


def read_players(players: Players, sections: Sequence[Node]) -> list[tuple[str, PlayerEntry]]:
    """Fill the roster from the first section that has names. A later one may add no new name."""
    reader = players.reader
    counts = [section for section in sections if in_digits(text_of(section)) is not None]
    lists = [section for section in sections if section not in counts]
    found: list[tuple[str, PlayerEntry]] = []
    for section in lists:
        entries = list(_entries(players, section, has_amounts=section is lists[-1]))
        if found:
            found += [(name, entry) for entry in entries if (name := players.find(entry.name))]
            continue
        for entry in entries:
            if name := players.declare(entry.name):
                found.append((name, entry))
                for other in entry.other_names:
                    players.add_alias(other, name)
        players.check_size(section, PLAYERS)
    for count in counts:
        if not lists:
            reader.error(count, florins_shape())
            players.complete = False
        elif players.size not in (None, in_digits(text_of(count))):
            message = _(
                "the file names {size} players, not {count}; is one missing?",
                size=players.size,
                count=text_of(count),
            )
            reader.error(count, message)
    return found


def _entries(players: Players, section: Node, has_amounts: bool) -> Iterator[PlayerEntry]:
    items = one_or_more(section)
    if all(isinstance(item, Scalar) for item in items):
        yield from _from_texts(players.reader, items, has_amounts)
        return
    for item in items:
        if not isinstance(item, Map):
            yield from _from_texts(players.reader, one_or_more(item), has_amounts=True)
        elif item is not section and _is_record(item):
            yield from _from_record(players, None, item)
        else:
            for key, value in item.pairs():
                yield from _from_pair(players, key, value)


def _is_record(item: Map) -> bool:
    """Whether an item is a record like `- name: Anna`. `- name: 21` is a player called "name"."""
    if len(item.items) == 2:
        key, value = next(item.pairs())
        return _is_name_key(key) and bool(text_of(value)) and in_digits(text_of(value)) is None
    has_text = any(text_of(value)[:1].isalpha() for _key, value in item.pairs())
    topics = (mention_in(key.text).topic for key, _value in item.pairs())
    return any(_is_name_key(key) for key, _value in item.pairs()) or (
        has_text and "florins" in topics
    )


def _is_name_key(key: Scalar) -> bool:
    mention = mention_in(key.text)
    return mention.topic in ("name", "players") and not (mention.unknown or key.text[-1].isdigit())


def _from_pair(players: Players, key: Scalar, value: Node) -> Iterator[PlayerEntry]:
    is_seat = mention_in(key.text).topic == "players" and not mention_in(key.text).unknown
    if isinstance(value, Map):
        yield from _from_record(players, key, value)
    elif lacks_colon(players.reader, key, value):
        yield from _from_texts(players.reader, [key], has_amounts=True)
    elif is_seat and text_of(value)[:1].isalpha():  # `player 1: Anna`
        yield from _from_texts(players.reader, [value], has_amounts=True)
    else:
        yield PlayerEntry(key, value)


def _from_record(players: Players, key: Scalar | None, record: Map) -> Iterator[PlayerEntry]:
    name, other_names = None, [key.text] if key else []
    rest: list[Pair] = []
    for inner, value in record.pairs():
        mention = mention_in(inner.text)
        if not name and _is_name_key(inner) and isinstance(value, Scalar) and value.text != "~":
            name = value if value.text else None
            continue
        if mention.unknown or mention.topic in ("id", "position"):
            other_names.append(text_of(value))
        if mention.unknown or mention.topic not in ("id", "position"):
            rest.append((inner, value))
    if name := name or key:
        yield PlayerEntry(name, map_of(rest, record), [*filter(None, other_names)])
    else:
        players.reader.error(record, _("this player has no name; write it like `name: Anna`"))
        players.complete = False


def _from_texts(reader: Reader, items: Sequence[Node], has_amounts: bool) -> list[PlayerEntry]:
    """Read texts like `Anna 14, Marco 16` or, without `has_amounts`, like `Anna, Marco`."""
    found = pairs_in(reader, items, partial(lexicon.goes_with, "florins")) if has_amounts else []
    return list(starmap(PlayerEntry, found) if found else map(PlayerEntry, names_in(reader, items)))
