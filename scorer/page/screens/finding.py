"""Which games match what is typed under "Find a game"."""

import datetime
import re
from collections.abc import Collection, Mapping, Sequence

from scorer.core.i18n.vocabulary import MONTHS
from scorer.core.parsing.dates import possible_days
from scorer.core.text import fold, unaccented
from scorer.storage.summaries import GameSummary

_LONGEST_QUERY = 200  # characters
_LONGEST_DATE = 6  # words, as in "Thursday 7th of March 2024"


def find(query: str, games: Sequence[GameSummary], members: Mapping[str, str]) -> list[GameSummary]:
    """Return the games that have every word of the query, and its date if it has one.

    A word that some game has whole is matched whole, so that Maria is not Marianna. Any other is
    taken as the start of a word.
    """
    typed = unaccented(query[:_LONGEST_QUERY]).replace(",", " ").split()
    names = {word for game in games for name in game.players for word in unaccented(name).split()}
    days, terms = _days_and_terms(typed, names)
    if not (days or terms):
        return list(games)
    words = [_words_of(game, members) for game in games]
    whole = {term for term in terms if any(term in own for own in words)}

    def has(own: Collection[str], term: str) -> bool:
        return term in own if term in whole else any(word.startswith(term) for word in own)

    return [
        game
        for game, own in zip(games, words, strict=True)
        if (not days or game.header.date in days) and all(has(own, term) for term in terms)
    ]


def _days_and_terms(
    terms: list[str], names: Collection[str]
) -> tuple[set[datetime.date], list[str]]:
    """Take the longest date out of the terms. One like 3/4/2024 may be either of two days."""
    for length in range(_LONGEST_DATE, 0, -1):
        for start in range(len(terms) - length + 1):
            if terms[start] in names:  # or Maria would pass for "martedì"
                continue
            if days := possible_days(" ".join(terms[start : start + length])):
                return days, terms[:start] + terms[start + length :]
    return set(), terms


def _words_of(game: GameSummary, members: Mapping[str, str]) -> set[str]:
    texts = [game.name, game.header.title or "", game.game.title if game.game else ""]
    texts += filter(None, game.header.details)
    texts += [*game.players, *(members.get(fold(name), "") for name in game.players)]
    if date := game.header.date:  # for a part of a date, such as `2024-03`, `7.3.` or `march`
        texts += [f"{date} {date:%d.%m.%Y %d/%m/%Y %m.%Y %m/%Y}", *MONTHS[date.month - 1].split()]
        texts += [f"{date.day}{mark}{date.month}{mark}{date.year}" for mark in "./"]
    text = " ".join(map(unaccented, texts))
    return {*text.replace(",", " ").split(), *re.findall(r"\w+", text)}
