"""The words of ordinary speech that a district's line may hold, such as "and" or "no"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorer.games.lungarno.file.keys import BUILDING, COUNTED
from scorer.parsing.words import AND, Words
from scorer.text import fold

_FILLERS = Words(
    ["in"],
    vocabulary={
        "in": "on, at, with, for, worth, has, the, da, per, con, nel, nella, ha, vale, mit, im,"
        " auf, für, hat, der, dem, florins, florin, fl, fiorini, fiorino, Florine"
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
# Before a building, each of these may also be the start of a name.
_SHORT_WORDS = Words(
    ["a"], vocabulary={"a": "an, and, at, in, on, e, ed, il, la, lo, le, un, al, da, am, im"}
)
_NO_MERCHANTS = re.compile(r"\b(?:no merchants?|nessun mercante|keine? händler)\b")
_TIMES = re.compile(r"\b([1-9]\d*)x(?=\d)")  # `tower 5 x2` may be two merchants
_NUMBER_AND_WORD = re.compile(r"(\+|\b[^\W\d]+) ?\d+ ([^\W\d]+)\b(?! ?\d)")
_TOKEN = re.compile(r"[,;&]|[^\s,;&]+")


def in_shorthand(line: str, players: Sequence[str]) -> str:
    """`a candle and Anna in a tower for five` as `, 1 candle , anna tower 5`. Names stay whole.

    Where a word could be taken in two ways, the outcome is a line that cannot be read.
    """
    names = _words_of(players)
    short: list[str] = []
    words = _TOKEN.findall(_NO_MERCHANTS.sub(",", _TIMES.sub(r"\1*", fold(line))))
    for word, after in pairwise([*words, ""]):
        number = word if word.isdecimal() else _number(word, _NUMBERS, _ARTICLES)
        if word in names:
            short.append(word)
        elif number and _is_counted(after):  # so no merchant takes it for a base revenue
            short += [",", number]
        elif word in (";", "&", "plus") or AND.get(word):
            # In `no candles and graveyards`, there may be no Graveyard.
            short.append(word if "0" in short and _is_counted(after) else ",")
        elif _FILLERS.get(word):
            if short and short[-1][-1:].isdecimal():  # so what follows does not take that number
                short.append(",")
        elif not (BUILDING.get(after) and _is_article(word)):
            short.append(_number(word, _NUMBERS) or word.removesuffix("'"))  # as in `Niccolo'`
    # A stray `and` is no answer, though `no merchants` is, which has become a comma above.
    is_only_fillers = set(short) <= {","} and set(words) != {","}
    return line if is_only_fillers else " ".join(short)


def is_known(word: str) -> bool:
    """Whether this is one of those words."""
    return any(words.get(word) for words in (AND, _FILLERS, _NUMBERS, _ARTICLES))


def doubtful_initials(line: str, players: Sequence[str]) -> list[str]:
    """Like the `a` of `Marco tower 4, a plaza 3`, which may be Anna or not.

    There is a doubt only beside a name that is spelt out.
    """
    names, words = _words_of(players), _TOKEN.findall(fold(line))
    if names.isdisjoint(words):
        return []
    owners = (word for word, after in pairwise(words) if BUILDING.get(after))
    return [word for word in owners if word not in names and _SHORT_WORDS.get(word)]


def doubtful_graveyard(line: str) -> str | None:
    """In `tower 1 graveyard` or `4 + 1 graveyard`, the 1 may be revenue or count the Graveyard."""
    for match in _NUMBER_AND_WORD.finditer(fold(line)):
        before, word = match[1], match[2]
        is_graveyard = word == "f" or COUNTED.get(word) == "graveyards"  # `f` may be florins, too
        if is_graveyard and (before == "+" or BUILDING.get(before)):
            return match[0]
    return None


def _words_of(players: Sequence[str]) -> set[str]:
    return {word for player in players for word in fold(player).split()}


def _is_article(word: str) -> bool:
    return bool(_SHORT_WORDS.get(word)) or _number(word, _ARTICLES) == "1"


def _is_counted(word: str) -> bool:
    return COUNTED.get(word) in ("candles", "graveyards")


def _number(word: str, *kinds: Words) -> str | None:
    numbers = (kind.get(word) for kind in kinds if word.isalpha())
    return next(filter(None, numbers), None)
