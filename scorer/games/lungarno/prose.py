"""The words of ordinary speech that a district's line may hold, such as "and" or "no"."""

import re
from collections.abc import Sequence

from scorer.games.lungarno.file.keys import COUNTED
from scorer.parsing.words import AND, Words
from scorer.text import fold

_FILLERS = Words(
    ["in"],
    vocabulary={
        "in": "on, at, with, for, worth, has, the, da, con, nel, nella, ha, vale, mit, im, auf,"
        " für, hat, der, dem, florins, florin, fl, fiorini, fiorino, Florine"
    },
)
_NUMBERS = Words(
    map(str, range(11)),
    vocabulary={
        "0": "zero, null",
        "1": "one, uno, eins",
        "2": "two, due, zwei",
        "3": "three, tre, drei",
        "4": "four, quattro, vier",
        "5": "five, cinque, fünf",
        "6": "six, sei, sechs",
        "7": "seven, sette, sieben",
        "8": "eight, otto, acht",
        "9": "nine, nove, neun",
        "10": "ten, dieci, zehn",
    },
)
# These are numbers only before candles or Graveyards.
_ARTICLES = Words(
    ("0", "1"),
    vocabulary={
        "0": "no, without, nessuna, nessun, senza, niente, kein, keine, ohne",
        "1": "a, an, un, una, ein, eine, einem, einer",
    },
)
_NO_MERCHANTS = re.compile(r"\b(?:no merchants?|nessun mercante|keine? händler)\b")
_TIMES = re.compile(r"\b([1-9]\d*)x(?=\d)")  # `tower 5 x2` may be two merchants
_TOKEN = re.compile(r"[,;&]|[^\s,;&]+")


def in_shorthand(line: str, players: Sequence[str]) -> str:
    """`a candle and Anna in a tower for five` as `1 candle , anna tower 5`. Names stay whole."""
    of_names = {word for player in players for word in fold(player).split()}
    tokens = _TOKEN.findall(_NO_MERCHANTS.sub(",", _TIMES.sub(r"\1*", fold(line))))
    short: list[str] = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token in (";", "&", "plus") or (AND.get(token) and token not in of_names):
            short.append(",")
        elif token in of_names or not token.isalpha():
            short.append(token if token in of_names else token.removesuffix("'"))  # `Niccolo'`
        elif _ARTICLES.get(token) and COUNTED.get(after) in ("candles", "graveyards"):
            short.append(_ARTICLES.get(token) or token)
        elif _FILLERS.get(token):
            if short and short[-1][-1:].isdecimal():  # so what follows does not take that number
                short.append(",")
        # After such a word, `a` is an article, and not Anna.
        elif not (_ARTICLES.get(token) == "1" and (AND.get(before) or _FILLERS.get(before))):
            short.append(_NUMBERS.get(token) or token)
    return " ".join(short)


def is_known(word: str) -> bool:
    """Whether this is one of those words."""
    return any(words.get(word) for words in (AND, _FILLERS, _NUMBERS, _ARTICLES))
