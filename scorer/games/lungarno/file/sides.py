"""Read the two sides of the Arno and their districts."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from scorer.games.lungarno import prose
from scorer.games.lungarno.city import District, Side, Tile
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.merchants import read_merchants
from scorer.games.lungarno.shorthand import (
    LONGEST_MERCHANT,
    Contents,
    UnknownPlayer,
    parse_contents,
)
from scorer.i18n import _, listed, ngettext
from scorer.parsing.fields import locations_of, misplaced, read_fields
from scorer.parsing.nodes import UNREAD, Collection, List, Map, Node, Scalar, is_blank, one_or_more
from scorer.parsing.prefixes import by_initials, by_whole_name
from scorer.parsing.reader import YES_NO, Reader, text_of
from scorer.parsing.roster import Named, Roster, read_fields_of
from scorer.problems import InvalidInput, UnknownLayout
from scorer.text import near_matches, quoted, unaccented

_MOST_NAMED = 6
_LONG_WORD = re.compile(r"[^\W\d]{3,}")
_BARE_MERCHANT = re.compile(r"[^\d,][^,]*\d")


class Sides(Roster):
    def repeated(self, name: str, count: int, lines: str) -> str:
        return ngettext(
            "the side {name} is here twice on line {lines}; each needs a name of its own",
            "the side {name} is here twice, on lines {lines}; each needs a name of its own",
            count,
            name=name,
            lines=lines,
        )

    def unknown(self, text: str, guess: str | None) -> str:
        return _(
            "no side is called {name}; the file has {all}",
            name=quoted(text),
            all=listed(self.listed_names),
        )


class Districts(Roster):
    def repeated(self, name: str, count: int, lines: str) -> str:
        return ngettext(
            "the district {name} is here twice on line {lines}; each needs a name of its own",
            "the district {name} is here twice, on lines {lines}; each needs a name of its own",
            count,
            name=name,
            lines=lines,
        )

    def unknown(self, text: str, guess: str | None) -> str:
        params = {
            "name": quoted(text),
            "guess": quoted(guess or ""),
            "all": listed(self.listed_names),
        }
        if guess:
            return _("no district is called {name}; did you mean {guess}?", **params)
        return _("no district is called {name}; the file has {all}", **params)


def read_sides(
    node: Node | None, sides: Sides, districts: Districts, players: Roster
) -> list[Side]:
    reader = sides.reader
    _refuse_districts_without_sides(reader, node)
    named = sides.read(node, keys.sides_shape)
    if node and sides.size not in (None, 2):
        _not_two(reader, node, named)
        named = [side for side in named if isinstance(side[2], Collection)]
        sides.complete = False
    districts.complete = sides.complete
    return [
        Side(name, _side(name, key, value, districts, players), key) for name, key, value in named
    ]


def _refuse_districts_without_sides(reader: Reader, node: Node | None) -> None:
    """Such a file has one problem, which is its shape."""
    if isinstance(node, List):
        maps = [item for item in node.items if isinstance(item, Map)]
        if any(keys.DISTRICT.in_english(key.text) for item in maps for key, _value in item.pairs()):
            raise UnknownLayout(node, keys.sides_shape())
    misspelt = any(keys.FILE.get(miss.meant) == "sides" for miss in reader.near_misses)
    if node is UNREAD and not misspelt:
        for key, value in reader.root.pairs():
            if isinstance(value, Collection) and not keys.FILE.get(key.text):
                raise UnknownLayout(key, keys.sides_shape())


def _not_two(reader: Reader, node: Node, named: Named) -> None:
    for _name, key, _value in named:
        if message := misplaced(reader, key):
            reader.error(key, message)
            return
    if not named:
        reader.error(node, keys.sides_shape())
        return
    message = ngettext(
        "the city has two sides, but the file gives only {names}",
        "the city has two sides, but the file gives {count}: {names}",
        len(named),
        names=listed(name for name, _key, _value in named[:_MOST_NAMED]),
    )
    reader.error(named[2][1] if len(named) > 2 else node, message)


def _side(side: str, key: Scalar, node: Node, districts: Roster, players: Roster) -> list[District]:
    reader, params = districts.reader, {"side": side, "example": keys.DISTRICT.example}
    if isinstance(node, Collection) and node.bracketed and (bare := _unquoted_words(node)):
        reader.error(bare, needs_quotes())
        districts.complete = False
        return []
    if is_blank(node) or (isinstance(node, Collection) and not node.items):
        reader.error(key, _("{side} has no district; write each like `- {example}`", **params))
    elif isinstance(node, List):
        warn_of_strayed_items(reader, node)
        return [
            _district(f"{side} {number}", None, item, districts, players)
            for number, item in enumerate(node.items, 1)
        ]
    elif isinstance(node, Map) and not any(_is_no_name(name) for name, _item in node.pairs()):
        return [
            _district(f"{side} {number}", name, item, districts, players)
            for number, (name, item) in enumerate(node.pairs(), 1)
        ]
    else:
        names = [name for name, _item in node.pairs()] if isinstance(node, Map) else []
        message = _("a side is a list of districts, each like `- {example}`", **params)
        reader.error(next(filter(_is_no_name, names), node), message)
    districts.complete = False
    return []


def needs_quotes() -> str:
    return _("between brackets, a district in words needs quotes, or its commas would split it")


def warn_of_strayed_items(reader: Reader, side: List) -> None:
    """Of a side's items that look like parts of the district above them."""
    _warn_of_split_districts(reader, side)
    _warn_of_strayed_merchants(reader, side)


def _unquoted_words(side: Collection) -> Node | None:
    items = side.items
    if isinstance(side, Map):
        items = [item for name, item in side.pairs() if not _is_no_name(name)]
    return next(
        (item for item in items if type(item) is Scalar and not (item.style or is_blank(item))),
        None,
    )


def _is_no_name(key: Scalar) -> bool:
    return bool(keys.DISTRICT.in_english(key.text)) or (not key.style and key.text[:1] in "-–•")


def _warn_of_split_districts(reader: Reader, side: List) -> None:
    """`- candles: 2` and then `- merchants: ...` are two districts, and likely meant as one."""
    only_keys = [
        keys.DISTRICT.get(text_of(item.items[0]))
        if type(item) is Map and len(item.items) == 2 and not item.bracketed
        else None
        for item in side.items
    ]
    for (first, second), item in zip(pairwise(only_keys), side.items[1:], strict=True):
        if first and second and first != second:
            message = _(
                "this dash starts a new district; if its key belongs to the district above, "
                "delete the dash, and if not, put the district in braces"
            )
            reader.problems.warning(item, message)


def _warn_of_strayed_merchants(reader: Reader, side: List) -> None:
    """One step too far to the left, a merchant is a district in words."""
    for above, item in pairwise(side.items):
        if type(item) is Scalar and type(above) is Map and not above.bracketed:
            key, merchants = above.items[-2:]
            is_open = is_blank(merchants) or (type(merchants) is List and not merchants.bracketed)
            if (
                is_open
                and keys.DISTRICT.get(text_of(key)) == "merchants"
                and _BARE_MERCHANT.fullmatch(item.text)
            ):
                message = _(
                    "this merchant starts a new district; if it belongs to the one above, "
                    "indent it, and if not, give this district's candles too"
                )
                reader.problems.warning(item, message)


def _district(
    position: str, key: Scalar | None, node: Node, districts: Roster, players: Roster
) -> District:
    """`position`, such as "north 1", is its name if it has none of its own."""
    reader, name = districts.reader, position
    errors = reader.problems.error_count
    if type(node) is Scalar:
        fields = {}
    elif key:
        fields = read_fields_of(reader, key, node, keys.DISTRICT)
    else:
        fields = read_fields(reader, node, keys.DISTRICT)
    if named := key or fields.get("name"):
        name = reader.name(named) or position
        districts.add_alias(position, name)
    districts.add(name, named if type(named) is Scalar else node)
    if reader.problems.error_count > errors:  # its name may be what could not be read
        districts.complete = False

    if type(node) is Scalar and not is_blank(node):
        return _in_words(node, players)._replace(name=name, location=key or node)
    candles, graveyards = fields.get("candles"), fields.get("graveyards")
    count, tiles = None, []
    if type(candles) is List:
        tiles = [Tile(reader.number(tile, "candles") or 0, tile) for tile in one_or_more(candles)]
        count = sum(tile.candles for tile in tiles)
    elif candles:
        count = reader.number(candles, "candles") or 0
    return District(
        name,
        key or node,
        count,
        _graveyards(reader, graveyards) if graveyards else 0,
        read_merchants(reader, fields.get("merchants"), players),
        tiles,
        locations_of(fields),
    )


def _in_words(node: Scalar, players: Roster) -> District:
    """`3 candles, Anna tower 5`, or `3c, a t 5`."""
    try:
        counts, merchants = read_words(players.reader, node, tuple(players.listed_names))
    except UnknownPlayer as error:
        start = max(0, node.text.casefold().find(error.name))
        if players.find(_piece(node, start, start + len(error.name))):
            players.reader.error(node, str(error))
    except InvalidInput as error:
        if word := _misspelt_word(node, players):
            players.reader.error(word, players.reader.unknown(word, keys.COUNTED))
        else:
            players.reader.error(node, str(error))
    else:
        return District(
            "",
            candles=counts.get("candles"),
            graveyards=counts.get("graveyards", 0),
            merchants=[merchant._replace(location=node) for merchant in merchants],
            locations={"candles": node, "graveyards": node},
        )
    return District("")


def _piece(node: Scalar, start: int, stop: int) -> Scalar:
    return node.piece(node.text[start:stop], node.line, node.column + start + len(node.style))


def _misspelt_word(node: Scalar, players: Roster) -> Scalar | None:
    """Such as `candels`, so that `fix` can respell it."""
    names, spellings = unaccented(" ".join(players.listed_names)), tuple(keys.COUNTED.spellings)
    for match in _LONG_WORD.finditer(node.text[:LONGEST_MERCHANT]):
        word = unaccented(match[0])
        is_known = word in names or prose.is_known(word) or any(word in s for s in spellings)
        if not is_known and near_matches(word, spellings):
            return _piece(node, *match.span())
    return None


def read_words(reader: Reader, node: Scalar, players: tuple[str, ...]) -> Contents:
    """A district in words, as a file may have it. Raises InvalidInput."""
    contents = _parse_words(node.text, players)
    reader.lines_in_words.append(node)
    if "graveyards" in contents.counts and (words := prose.doubtful_graveyard(node.text)):
        message = _("{found} can be read in two ways; put commas in it", found=quoted(words))
        reader.problems.warning(node, message)
    return contents


@lru_cache(maxsize=64)  # an alias repeats a text at no cost to the file's size
def _parse_words(text: str, players: tuple[str, ...]) -> Contents:
    # Whole names come first: beside a Giulia, `g c 3` is still a Graveyard and 3 candles.
    with suppress(InvalidInput):
        return parse_contents(text, players, by_whole_name)
    contents = parse_contents(text, players, by_initials)
    for word in prose.doubtful_initials(text, players):
        if by_initials(word, players):
            message = _(
                "{found} may be a player or a word; write the whole name", found=quoted(word)
            )
            raise InvalidInput(message)
    return contents


def _graveyards(reader: Reader, node: Node) -> int:
    if word := YES_NO.get(text_of(node)):
        return int(word == "yes")
    return reader.number(node, "graveyards") or 0
