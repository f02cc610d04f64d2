"""Lungarno's words, as Italians and Germans type them."""

from scorer.core.i18n.vocabulary import Vocabulary

VOCABULARY: Vocabulary = {
    "sides": "sponde, sponda, Ufer",
    "north": "nord, Norden",
    "south": "sud, Süd, Süden",
    "name": "quartiere, quartieri, Viertel",
    "district": "quartiere, quartieri, Viertel",
    "candles": "candele, candela, Kerzen, Kerze",
    "graveyards": "cimiteri, cimitero, Friedhöfe, Friedhof",
    "graveyard": "cimitero, Friedhof",
    "merchants": "mercanti, mercante, Händler",
    "merchant": "mercante, Händler",
    "florins": "fiorini, fiorino, Florin, Florine",
    "building": "edificio, Gebäude",
    "revenue": "rendita, Ertrag",
    "shop": "bottega, Laden",
    "office": "ufficio, Amt, Kontor",
    "other": "altro, altra, anderes",
    "rules": "regole, regola, Regeln, Regel",
    "graveyards_stack": "cimiteri cumulativi, Friedhöfe summieren",
    "candle_supply": "riserva candele, Kerzenvorrat",
    "districts_per_side": "quartieri per sponda, Viertel pro Ufer",
    "turns": "turni, turno, Züge, Zug",
    "tile": "tessera, Plättchen",
    "buy": "compra, kauft",
    "takes_back": "riprende, nimmt zurück",
    "darker_side": "sponda più buia, dunkleres Ufer",
}
