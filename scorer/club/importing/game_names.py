"""Which game a cell, a heading or a tab's name may speak of."""

import re

from scorer.club.importing.headers import ROLES
from scorer.games import GAMES
from scorer.i18n.vocabulary import MONTHS
from scorer.text import clipped, fold, near_matches

_LIKE_A_GAME = 0.75
# Beside these, the months and the words of headers, a word may be a game's name.
_ORDINARY = (
    "sheet log club league cup final spring summer autumn fall winter form responses foglio torneo "
    "finale primavera estate autunno inverno tabelle blatt spiele liga frühling sommer herbst"
)


def games_named(text: str) -> list[str]:
    """Return the known games that it names, as `Lungarno + Luminara` does."""
    return [name for name in GAMES if name in fold(text)]


def game_nearly_named(text: str) -> str | None:
    """Return the known game that it may be a slip for."""
    words = re.findall(r"\w+", clipped(text))
    near = (near_matches(word, (*GAMES,), _LIKE_A_GAME) for word in ("".join(words), *words))
    return next((names[0] for names in near if names), None)


def may_name_another_game(text: str) -> bool:
    """Whether it names no known game, and has a word that means nothing here."""
    months = " ".join(MONTHS).split()
    return not games_named(text) and any(
        not (
            ROLES.meaning_of(word)
            or word in _ORDINARY.split()
            or any(m.startswith(word) for m in months)
        )
        for word in re.findall(r"[^\W\d_]{3,}", fold(clipped(text)))
    )
