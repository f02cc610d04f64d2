"""Read the two sides of the Arno and their districts."""

from scorer.games.lungarno.city import District, Side, Tile
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.merchants import read_merchants
from scorer.problems import Refusal
from scorer.reading.keys import home_of, read_fields
from scorer.reading.nodes import Collection, List, Map, Node, Scalar, is_blank
from scorer.reading.reader import YES_NO, Reader
from scorer.reading.roster import Roster, read_fields_of, read_named, warn_of_dashes
from scorer.text import listed, quoted

_SHAPE = f"the city is two named sides under `sides`, each with its districts: {keys.SIDES_SHAPE}"
_SIDE_SHAPE = f"a side is a list of districts, with a dash before each: `- {keys.DISTRICT.example}`"


def read_sides(read: Reader, node: Node | None) -> list[Side]:
    roster, districts = Roster(read, "side"), Roster(read, "district")
    _refuse_other_shapes(read, node)
    named = read_named(roster, node, _SHAPE)
    warn_of_dashes(roster, named)
    if node and roster.size is not None and roster.size != 2:
        _not_two(read, node, named)
        named = [side for side in named if isinstance(side[2], Collection)]
        roster.whole = False
    districts.whole = roster.size == 2
    return [Side(name, _side(read, name, key, value), key) for name, key, value in named]


def _refuse_other_shapes(read: Reader, node: Node | None) -> None:
    if isinstance(node, List):
        maps = [item for item in node.items if isinstance(item, Map)]
        if any(keys.DISTRICT.get(key.text) for item in maps for key, _ in item.pairs()):
            raise Refusal(node, f"these districts have no side; {_SHAPE}")
    if read.problems.errors and not (isinstance(node, Collection) and len(node.items) > 2):
        for key, value in list(read.root.pairs())[:50]:
            if isinstance(value, Collection) and not keys.FILE.nearest(key.text):
                raise Refusal(key, f"{quoted(key.text)} is not a key of the file; {_SHAPE}")


def _not_two(read: Reader, node: Node, named: list[tuple[str, Scalar, Node]]) -> None:
    if len(named) < 2:
        found = f"only {named[0][0]}" if named else "none"
        read.wrong(node, f"the city has two sides, but the file gives {found}; {_SHAPE}")
        return
    names = listed([name for name, _, _ in named[:6]])
    for _, key, _ in named[:6]:
        if home := home_of(read, key):
            read.wrong(key, f"{quoted(key.text)} stands where a side is due; {home}")
            return
    read.wrong(named[2][1], f"the city has two sides, but the file gives {len(named)}: {names}")


def _side(read: Reader, side: str, key: Scalar, node: Node) -> list[District]:
    roster = read.rosters["district"]
    if is_blank(node) or (isinstance(node, Collection) and not node.items):
        read.wrong(key, f"{side} has no district; {_SIDE_SHAPE}")
    elif isinstance(node, List):
        return [_district(read, item, f"{side} {n}") for n, item in enumerate(node.items, 1)]
    elif not isinstance(node, Map):
        read.wrong(node, _SIDE_SHAPE)
    elif stray := next((name for name, _ in node.pairs() if _is_no_name(name)), None):
        read.wrong(stray, _SIDE_SHAPE)
    else:
        return [
            _district(read, item, f"{side} {n}", name)
            for n, (name, item) in enumerate(node.pairs(), 1)
        ]
    roster.whole = False
    return []


def _is_no_name(key: Scalar) -> bool:
    return bool(keys.DISTRICT.get(key.text)) or (not key.style and key.text[:1] in "-–•")


def _district(read: Reader, node: Node, position: str, key: Scalar | None = None) -> District:
    """`position`, such as "north 1", is its name if it has none of its own."""
    problems, roster = read.problems, read.rosters["district"]
    errors, name, lone_key = problems.errors, position, None
    if is_blank(node):
        fields = {}
    elif key:
        fields = read_fields_of(read, key, node, keys.DISTRICT)
    else:
        fields = read_fields(read, node, keys.DISTRICT)
        if len(fields) == 1 and isinstance(node, Map) and not node.bracketed:
            [lone_key] = fields
    if named := key or fields.get("name"):
        name = read.name(named, "district") or position
        roster.also(position, name)
    roster.add(name, named if type(named) is Scalar else node)
    if problems.errors > errors:  # its name may be what could not be read
        roster.whole = False

    candles, graveyards = fields.get("candles"), fields.get("graveyards")
    count, tiles = None, []
    if type(candles) is List:
        tiles = _tiles(read, candles)
        count = sum(tile.candles for tile in tiles)
    elif candles:
        count = read.number(candles, "candles") or 0
    return District(
        name,
        key or node,
        count,
        _graveyards(read, graveyards) if graveyards else 0,
        read_merchants(read, fields.get("merchants")),
        tiles,
        fields,
        lone_key,
        problems.errors == errors and read.rosters["player"].whole,
    )


def _tiles(read: Reader, node: List) -> list[Tile]:
    return [
        Tile(read.number(item, "a tile's candles") or 0, item)
        for item in node.items
        if not is_blank(item)
    ]


def _graveyards(read: Reader, node: Node) -> int:
    if isinstance(node, Scalar) and not node.text.isdigit() and (word := YES_NO.get(node.text)):
        return int(word == "yes")
    return read.number(node, "graveyards") or 0
