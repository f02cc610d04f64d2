"""The words that people choose when they have not read the manual."""

import re
from functools import lru_cache

from scorer.games.lungarno.file import keys
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.parsing.nodes import Node, Scalar
from scorer.parsing.numbers import in_digits
from scorer.parsing.reader import YES_NO, text_of
from scorer.parsing.words import Words
from scorer.text import clipped, near_matches, unaccented

_OTHER_WORDS = {
    "players": "participants, partecipanti, Teilnehmer",
    "florins": "florin, player florins, money, coins, cash, "
    "soldi, denaro, monete, Geld, Gulden, Münzen",
    "sides": "side, banks, bank, river banks, river bank, river sides, river side, shores, "
    "lati, lato, rive, riva, Seiten, Seite, Flussufer, Flussseiten, Flussseite",
    "districts": "district, quarters, quarter, neighbourhoods, neighborhoods, quartieri, "
    "quartiere, distretti, distretto, Viertel, Stadtviertel, Stadtteile, Stadtteil, Bezirke, "
    "Bezirk",
    "position": "index, number, order, posizione, numero, Nummer",
    "candles": "candle, lumini, ceri",
    "graveyards": "graveyard, graves, cemeteries, cemetery",
    "merchants": "merchant, buildings, tiles, edifici, Kaufleute, Kaufmann",
    "player": "owner, owned by, who, di, proprietario, Besitzer, Eigentümer",
    "building": "type, kind, building type, tipo, tipo edificio, Typ, Art, Gebäudetyp",
    "location": "place, where, in, on, at, luogo, dove, Ort, Standort",
    "revenue": "value, worth, base, income, building value, valore, guadagno, Wert, Grundwert, "
    "Grundertrag, Einnahmen",
    "notes": "note, description, comment, comments, descrizione, Beschreibung",
    "tower": "towers, house towers, case torri, case torre, Wohntürme, Turmhaus",
    "plaza": "plazas, piazzas, squares",
    "palace": "palaces",
}
_VOCABULARY = {
    word: f"{VOCABULARY.get(word, '')},{_OTHER_WORDS.get(word, '')}"
    for word in VOCABULARY.keys() | _OTHER_WORDS
} | {"name": ""}


def _words(*words: str, **also: str) -> Words:
    """Of two words that share a spelling, the later one gets it."""
    return Words(words, {word: [other] for word, other in also.items()}, _VOCABULARY)


FILE = _words(*keys.FILE.words, "florins", "districts", "merchants", "candles", "graveyards")
PLAYER = _words("player", "name", "florins", "merchants", merchants="Gebäude")
SIDE = _words("sides", "name", "districts")
DISTRICT = _words(
    *("name", "districts", "sides", "position", "id", "candles", "graveyards", "merchants"),
    merchants="Gebäude",
    sides="location",
)
MERCHANT = _words(
    *("player", "building", "location", "revenue", "districts", "sides", "merchants"), player="name"
)
CITY_KEYS = (_words("candles"), _words("merchants"))  # keys that only a city has

_BUILDINGS = _words("tower", "plaza", "palace")
_GRAVEYARD = _words("graveyards")
_NOTHING = Words(("empty", "none"), {"none": ["nothing", "niente", "nichts"]})
_GAME_DATA = _words("players", "florins", "candles", "graveyards", "merchants", "revenue")
_DIRECTIONS = Words(
    ("north", "south", "east", "west", "left", "right", "upper", "lower"),
    {"north": ["northern", "n"], "south": ["southern", "s"], "upper": ["top"], "lower": ["bottom"]},
    {
        **VOCABULARY,
        "east": "est, Ost, Osten",
        "west": "ovest, Westen",
        "left": "sinistra, sinistro, links, linkes",
        "right": "destra, destro, rechts, rechtes",
    },
)
_SIDE_WORD = re.compile(r"(?:river)?(?:side|bank|shore)|sponda|riva|lato|ufer|seite")
_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[^\W\d_]+|\d+")  # also in camelCase
_POSITION = re.compile(r"(?:([^\W\d_]+)[ _-]?)?(\d{1,4})")
_FILLERS = {"base", "count", "has", "in", "hand", "mano", "name", "num", "number", "of", "di"}
_WRAPPERS = {
    *("game", "lungarno", "city", "pisa", "river", "arno", "board", "table", "map", "layout"),
    *("final", "end", "state", "partita", "gioco", "citta", "fiume", "spiel", "stadt", "fluss"),
}
_NUMBERS = {
    *("zero", "one", "two", "three", "four", "five", "six", "uno", "una", "due", "tre"),
    *("quattro", "cinque", "eins", "ein", "eine", "zwei", "drei", "vier", "funf"),
}
_TAKES_NO_NAME = _words("candles", "graveyards", "merchants", "name")
_KEYS_FOR_TEXT = (*keys.FILE.words, "name", "district", "side", "player", "owner")


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[str, ...]:
    return tuple(map(unaccented, _WORD.findall(clipped(text))))


def meaning(key: Node, among: Words) -> str | None:
    """Little words add nothing, so `florins_in_hand` and `num_candles` are understood."""
    text = text_of(key)
    if not re.fullmatch(r"[\w -]+", text):
        return None
    return among.get(text) or among.get(" ".join(w for w in _split(text) if w not in _FILLERS))


def without_unit(value: Node, fact: str) -> Node:
    """`14 florins` is 14, where florins are due."""
    number, _space, unit = text_of(value).rpartition(" ")
    if number and isinstance(value, Scalar) and _GAME_DATA.get(unit) == fact:
        return value.piece(number, value.line, value.column)
    return value


def is_wrapper(key: Node) -> bool:
    """Such as `city` or `final_state`."""
    words = _split(text_of(key))
    return bool(words) and _WRAPPERS.issuperset(words)


def side_name(node: Node) -> str:
    """`north_side` and `Nordufer` are called `north` and `Nord`."""
    text = text_of(node)
    bare = re.sub(_SIDE_WORD.pattern, "", text, flags=re.IGNORECASE).strip(" _-")
    return bare if len(bare) > 1 and _DIRECTIONS.get(bare) else text


def is_side(key: Node) -> bool:
    """Such as `north`, `left_bank` or `side_a`."""
    words = _split(text_of(key))
    is_lettered = len(words) == 2 and _SIDE_WORD.fullmatch(words[0]) and len(words[1]) == 1
    return bool(is_lettered or _DIRECTIONS.get(side_name(key)))


def building(node: Node) -> str | None:
    return keys.BUILDING.get(text_of(node)) or _BUILDINGS.get(text_of(node))


def is_graveyard(node: Node) -> bool:
    return bool(_GRAVEYARD.get(text_of(node)))


def is_nothing(node: Node) -> bool:
    """`empty` or `none`."""
    return bool(_NOTHING.get(text_of(node)))


def position(node: Node) -> int | None:
    """The number in `2` or `district_2`."""
    match = _POSITION.fullmatch(text_of(node))
    is_plain = match and (not match[1] or DISTRICT.get(match[1]) == "districts")
    return int(match[2]) if match and is_plain else None


def identity(node: Node) -> object:
    """What two spellings of one value share, such as `Sant'Antonio` and `sant_antonio`."""
    text = text_of(node)
    if (number := in_digits(text)) is not None:
        return number
    return building(node) or _DIRECTIONS.get(side_name(node)) or "".join(_split(text)) or node


def is_game_data(text: str) -> bool:
    """Whether it has a number, or a word for something that is counted."""
    return any(word.isdecimal() or word in _NUMBERS or _is_counted(word) for word in _split(text))


def could_be_value(text: str) -> bool:
    """Whether it says yes or no, or has a building or a side in it."""
    words = _split(text)
    is_answer = bool(YES_NO.get(text) or _NOTHING.get(text))
    return is_answer or any(keys.BUILDING.get(word) or _DIRECTIONS.get(word) for word in words)


def is_near_a_key(text: str) -> bool:
    """Whether it may be a typo for a key that takes plain text."""
    return text != "name" and bool(near_matches(clipped(text), _KEYS_FOR_TEXT))


@lru_cache(maxsize=1024)
def _is_counted(word: str) -> bool:
    near = near_matches(word, tuple(_TAKES_NO_NAME.spellings), cutoff=0.8)
    return bool(_GAME_DATA.get(word) or near) and word != "name"
