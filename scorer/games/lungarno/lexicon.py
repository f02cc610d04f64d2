"""The one lexicon: what each word of a city means, in English, Italian and German.

A meaning goes by its usual English word. Buildings come from their own table.
"""

from functools import cache, lru_cache

from scorer.core.parsing.prefixes import starting
from scorer.core.parsing.words import Words
from scorer.core.text import fold
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.vocabulary import VOCABULARY

COUNTS = ("candles", "graveyards")
DIRECTIONS = ("north", "south", "east", "west", "left", "right", "upper", "lower")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# The meanings that are the singular or plural of another.
_SINGULARS = {"graveyard": "graveyards", "merchant": "merchants"}
_PLURALS = {f"{building}s": building for building in BUILDINGS}

# Beside those in the vocabularies. Of two meanings that share a spelling, the later one gets it.
_SPELLINGS = {
    # What a key says of its value.
    "name": "names, nomi, Namen",
    "id": "",
    "players": "player, participants, owner, owned by, belongs to, who, whose, partecipanti,"
    " proprietario, Teilnehmer, Mitspieler, Besitzer, Eigentümer",
    "florins": "florin, fl, money, coins, cash, hand, purse, soldi, denaro, monete, mano, Geld,"
    " Gulden, Münzen, Florinen",
    "sides": "side, banks, bank, shores, shore, lati, lato, rive, riva, Seiten, Seite",
    "districts": "district, quarters, quarter, neighbourhoods, neighbourhood, neighborhoods,"
    " neighborhood, quartieri, quartiere, distretti, distretto, rioni, rione, Viertel,"
    " Stadtviertel, Stadtteile, Stadtteil, Bezirke, Bezirk, Distrikte, Distrikt",
    "position": "pos, index, number, nr, order, posizione, numero, Nummer",
    "location": "place, Standort",
    "count": "num, amount, total, sum, quantità, totale, somma, Anzahl, Zahl, gesamt, Summe",
    "candles": "candle, lumini, lumino, ceri",
    "graveyards": "graves, cemeteries, camposanti",
    "graveyard": "grave, cemetery, camposanto",
    "merchants": "Kaufleute",
    "merchant": "Kaufmann",
    "building": "buildings, tile, tiles, type, kind, edifici, tipo, Typ, Art",
    "revenue": "revenues, value, worth, base, income, valore, guadagno, reddito, ricavo, entrata,"
    " incasso, Wert, Grund, Basis, Grundwert, Grundertrag, Einnahme, Einnahmen, Grundeinnahme,"
    " Grundeinnahmen, Einkommen, Grundeinkommen, Basiseinkommen, Basisertrag, Basiswert",
    "notes": "note, description, comment, comments, descrizione, Beschreibung",
    "luminara": "la luminara, expansion, expansions, espansione, Erweiterung",
    "city": "game, lungarno, pisa, river, arno, board, table, map, layout, final, end, state,"
    " partita, gioco, città, fiume, Spiel, Partie, Stadt, Fluss",
    # Places.
    "north": "northern",
    "south": "southern",
    "east": "eastern, est, Ost, Osten",
    "west": "western, ovest, Westen",
    "left": "sinistra, sinistro, links, linke, linkes",
    "right": "destra, destro, rechts, rechte, rechtes",
    "upper": "top, oben, obere, oberes",
    "lower": "bottom, unten, untere, unteres",
    "first": "primo, erstes, erster",
    "second": "secondo, zweites, zweiter",
    "third": "terzo, drittes, dritter",
    "fourth": "quarto, viertes, vierter",
    "fifth": "quinto",
    "sixth": "sesto",
    # Buildings.
    **{plural: BUILDINGS[building].several for plural, building in _PLURALS.items()},
    **{name: building.one for name, building in BUILDINGS.items()},
    # Little words. Before a count, "a" is 1 and "none" is 0.
    "empty": "nothing, nobody, niente, nulla, nichts",
    "none": "no, nein, without, neither, nessun, senza, kein, ohne, weder",
    "nor": "or, né, o, noch, oder",  # after "none", it says the same of the next count
    "yes": "true",
    "a": "an, un, una, ein, eine, einem, einen, einer",
    "and": "plus",
    "remaining": "rimasti, rimanenti, übrig, übrige",
    "the": "in, on, at, of, with, for, by, per, has, have, had, is, its, this, each, standing,"
    " played, all, here, there, di, del, della, da, con, su, sul, sulla, nel, nella, al, il, la,"
    " lo, le, ha, vale, mit, im, am, auf, von, für, hat, der, dem, des, das",
}


def _words(*meanings: str) -> Words:
    spellings = {word: f"{VOCABULARY.get(word, '')},{_SPELLINGS[word]}" for word in meanings}
    return Words(meanings, vocabulary=spellings)


LEXICON = _words(*_SPELLINGS)
TILE_WORDS = Words(
    (*BUILDINGS, "shop", "office", "graveyard", "other"),
    vocabulary={**VOCABULARY, **{name: f"{it.one},{it.several}" for name, it in BUILDINGS.items()}},
)
COUNTED_WORDS = _words(*_PLURALS, *BUILDINGS, *COUNTS, "graveyard", "florins")


def meaning_of(word: str) -> str | None:
    """Return a word's meaning, which is the same for its singular and its plural."""
    meaning = LEXICON.meaning_of(word)
    return meaning and (_SINGULARS.get(meaning) or _PLURALS.get(meaning) or meaning)


def means_nothing(text: str) -> bool:
    """Whether a text says that there is none, as `no`, `nobody` or `empty` does."""
    return meaning_of(text) in ("none", "empty")


def goes_with(topic: str, word: str) -> bool:
    """Whether a word may stand round a number, as in `Anna has 14 florins in hand`."""
    return meaning_of(word) in (topic if topic in COUNTS else "florins", "the", "remaining")


def is_plural(word: str) -> bool:
    """Whether a word for a building, a Graveyard or a merchant is in the plural."""
    return LEXICON.meaning_of(word) in (*_PLURALS, *_SINGULARS.values())


@cache
def spellings_of(*meanings: str) -> dict[str, str]:
    """Return every spelling of these meanings, each with its meaning."""
    return {
        spelling: meaning
        for spelling in LEXICON.spellings
        if (meaning := meaning_of(spelling)) and meaning in meanings
    }


def split_compound(word: str) -> tuple[str, ...]:
    """Return the two known words in one such as "Nordufer", or nothing."""
    cuts = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    return next((cut for cut in cuts if {*map(meaning_of, cut)}.isdisjoint((None, "the", "a"))), ())


@lru_cache(maxsize=1024)
def meanings_starting(start: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the counts, and the buildings, that a few letters may stand for."""
    counts = ["candles"] if fold(start) == "c" else starting(start, _count_spellings())
    return tuple(counts), tuple(starting(start, spellings_of(*BUILDINGS)))


@cache
def _count_spellings() -> dict[str, str]:
    # Not every synonym, or `ca` would be a camposanto as much as a candle.
    return Words(COUNTS, vocabulary=VOCABULARY).spellings
