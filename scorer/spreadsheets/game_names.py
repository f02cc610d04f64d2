"""Which game a cell, a heading or a tab's name may speak of."""

import re
from functools import lru_cache

from scorer.core.i18n.vocabulary import MONTHS, WEEKDAYS
from scorer.core.text import clipped, fold, near_matches
from scorer.games import GAMES
from scorer.spreadsheets.headers import meanings_in

_LIKE_A_GAME = 0.75
# Beside these, the calendar's words and those of headers, a word may be a game's name.
_ORDINARY = (
    "sheet log club league cup semi semifinal rematch same ditto idem spring summer autumn fall "
    "winter form responses foglio torneo semifinale rivincita primavera estate autunno inverno "
    "tabelle blatt liga halbfinale revanche frühling sommer herbst"
)


@lru_cache(maxsize=1024)
def games_named(text: str) -> list[str]:
    """Return the known games that it names, by their own names or their expansions'."""
    words = fold(text)
    return [
        name for name, game in GAMES.items() if any(it in words for it in (name, *game.expansions))
    ]


def game_nearly_named(text: str) -> str | None:
    """Return the known game that it may be a slip for."""
    words = re.findall(r"\w+", clipped(text))
    near = (near_matches(word, (*GAMES,), _LIKE_A_GAME) for word in ("".join(words), *words))
    return next((names[0] for names in near if names), None)


@lru_cache(maxsize=1024)
def may_name_another_game(text: str) -> bool:
    """Whether it names no known game, and has a word that means nothing here."""
    words = re.findall(r"[^\W\d_]{2,}", fold(clipped(text)))
    return not games_named(text) and not all(map(_is_ordinary, words))


def _is_ordinary(word: str) -> bool:
    is_month = word[2:] and any(month.startswith(word) for month in " ".join(MONTHS).split())
    is_weekday = word[:3] in WEEKDAYS.split() and bool(re.search(r"^...$|(day|d[iì]|tag)$", word))
    return (
        bool(is_month) or is_weekday or word in _ORDINARY.split() or None not in meanings_in(word)
    )
