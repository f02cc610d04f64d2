"""The words of ordinary speech that a district's line may hold, such as "and" or "no"."""

import re
from collections.abc import Iterator, Sequence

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
    ["a"], vocabulary={"a": "an, e, ed, il, la, lo, le, un, una, al, am, im, in, on, at, da, ein"}
)
_NO_MERCHANTS = re.compile(r"\b(?:no merchants?|nessun mercante|keine? händler)\b")
_TIMES = re.compile(r"\b([1-9]\d*)x(?=\d)")  # `tower 5 x2` may be two merchants
_TOKEN = re.compile(r"[,;&]|[^\s,;&]+")


def in_shorthand(line: str, players: Sequence[str]) -> str:
    """`a candle and Anna in a tower for five` as `, 1 candle , anna tower 5`. Names stay whole.

    Where a word could be taken in two ways, the outcome is a line that cannot be read.
    """
    names = _words_of(players)
    short: list[str] = []
    line = _NO_MERCHANTS.sub(",", _TIMES.sub(r"\1*", fold(line)))
    for _before, word, after in _with_neighbours(line):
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
        elif not (
            BUILDING.get(after) and (_SHORT_WORDS.get(word) or _number(word, _ARTICLES) == "1")
        ):
            short.append(_number(word, _NUMBERS) or word.removesuffix("'"))  # as in `Niccolo'`
    return " ".join(short)


def is_known(word: str) -> bool:
    """Whether this is one of those words."""
    return any(words.get(word) for words in (AND, _FILLERS, _NUMBERS, _ARTICLES))


def doubtful_initials(line: str, players: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Like the `a` of `Marco tower 4, a plaza 3`, which may be Anna or not, with the word before.

    There is a doubt only beside a name that is spelt out.
    """
    names, words = _words_of(players), list(_with_neighbours(fold(line)))
    if any(word in names for _before, word, _after in words):
        for before, word, after in words:
            if (
                word not in names
                and BUILDING.get(after)
                and (_SHORT_WORDS.get(word) or AND.get(word))
            ):
                yield before, word


def doubtful_graveyard(line: str) -> str | None:
    """In `Anna tower 1 graveyard` the revenue may be missing, and `tower 5 f` may mean florins."""
    words = _TOKEN.findall(fold(line))
    for building, number, word, after in zip(
        words, words[1:], words[2:], [*words[3:], ""], strict=False
    ):
        is_graveyard = word == "f" or COUNTED.get(word) == "graveyards"
        if is_graveyard and BUILDING.get(building) and number.isdecimal() and not after.isdecimal():
            return f"{building} {number} {word}"
    return None


def _words_of(players: Sequence[str]) -> set[str]:
    return {word for player in players for word in fold(player).split()}


def _with_neighbours(line: str) -> Iterator[tuple[str, str, str]]:
    words = _TOKEN.findall(line)
    return zip(["", *words], words, [*words[1:], ""], strict=False)


def _is_counted(word: str) -> bool:
    return COUNTED.get(word) in ("candles", "graveyards")


def _number(word: str, *kinds: Words) -> str | None:
    numbers = (kind.get(word) for kind in kinds if word.isalpha())
    return next(filter(None, numbers), None)
