"""The role that a column's header suggests, in English, Italian and German."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from scorer.parsing.words import Words

# Beside the words of a game file.
_SPELLINGS = {
    "date": "day, when, played, played on, date played, giorno, Tag, Spieltag",
    "time": "start, ora, orario, Uhrzeit, Zeit",
    "player": "name, player name, member, who, nome, socio, Mitglied, Spielerin, Spielername",
    "total": "totals, score, scores, points, pts, vp, florins, result, results, final score,"
    " totale, punti, punteggio, punteggi, fiorini, risultato, risultati, Summe, Punkte,"
    " Punktzahl, Ergebnis, Ergebnisse, Endstand, Gesamt, Gesamtpunkte, Siegpunkte, Florin",
    "winner": "winners, won, won by, win, vincitore, vincitrice, Sieger, Siegerin, Gewinner",
    "rank": "place, piazzamento, classifica, Rang, Platz, Platzierung",
    "title": "",
    "notes": "comment, comments, remarks, commento, commenti, Bemerkung, Bemerkungen, Kommentar",
    "counts": "",
    "location": "venue, luogo, Ort, Spielort",
    "game": "board game, gioco da tavolo, Brettspiel",
    "file": "",
    # Any of these tells one game from another.
    "table": "round, id, match, no, nr, n, number, tavolo, turno, partita, numero, Tisch, Runde,"
    " Partie, Nummer",
    # These hold numbers, and are still no player.
    "ignore": "position, seat, players, duration, length, minutes, mins, year, month, week, season,"
    " evening, cost, fee, average, avg, mean, timestamp, margin, games, wins, running, cumulative,"
    " revenue, ignora, posizione, posto, giocatori, durata, minuti, anno, mese, stagione, serata,"
    " spesa, quota, cassa, media, partite, vittorie, ignorieren, Dauer, Spieldauer, Minuten, Jahr,"
    " Monat, Woche, Saison, Abend, Anzahl, Spielerzahl, Kosten, Kasse, Schnitt, Durchschnitt,"
    " Siege, Partien",
}
ROLES = Words(_SPELLINGS, vocabulary=_SPELLINGS)
_PLAIN = Words(("date", "player", "total", "notes"), vocabulary={"total": "totale, Summe, Gesamt"})
_OTHERS = {
    "part": "florins, florin, fiorini",  # of a total, if there is more
    "sum": "total, totals, average, avg, mean, played, games, wins, best, highest, totale, totali,"
    " somma, media, giocate, partite, vittorie, Summe, Gesamt, Schnitt, Durchschnitt, gespielt,"
    " Spiele, Partien, Siege",
    "first": "st, winner, winning, primo, vincitore, Erster, Sieger, Gewinner",
    "seat": "p, g, s, nd, rd, th, second, third, fourth, fifth, runner, up, loser, secondo, terzo,"
    " quarto, quinto, posto, classificato, Zweiter, Dritter, Vierter, Fünfter",
    "opponent": "avversario, Gegner",
}
_KINDS = Words(_OTHERS, vocabulary=_OTHERS)
# As in `Player no.`, `Rank no.`, `Place points` and `Player time`.
_NO_ROLE = {"player", "table"}, {"rank", "table"}, {"rank", "total"}, {"player", "time"}
# If a header has words of several roles, the first of these wins.
_TELLING = (
    *("total", "date", "location", "table", "notes"),
    *("winner", "rank", "time", "game", "title", "player"),
)
_WORD = re.compile(r"[^\W\d_]+|#")
_LONGEST_HEADER = 200
_LONGEST_NAMELIKE = 3  # letters of a word, such as Day or No, that may well be part of a name


class Strength(IntEnum):
    """How sure a role is. Of two columns with one role, the surer has it."""

    SOME_WORDS = auto()  # `Anna's score`
    ALL_WORDS = auto()  # `Game Date`
    WHOLE = auto()  # the header is one known spelling, like `Points`
    OWN_WORD = auto()  # `Date` beside `Day`, or `Total` beside `Florins`
    GIVEN = auto()  # by an option


class Label(NamedTuple):
    """What a header suggests."""

    role: str | None
    strength: Strength


@lru_cache(maxsize=1024)
def label_of(header: str) -> Label:
    """Return the role that a header suggests. Of several words, the most telling one counts."""
    if role := ROLES.meaning_of(whole := header.rstrip(":.°")):
        return Label(role, Strength.OWN_WORD if _PLAIN.meaning_of(whole) else Strength.WHOLE)
    if re.search(r"(?i)%|\(min", header):
        return Label("ignore", Strength.ALL_WORDS)
    words = _words(re.sub(r"\(.*", "", header)) or _words(header)
    roles = {"table" if word == "#" else ROLES.meaning_of(word) for word in words}
    if None not in roles:
        return Label(_most_telling(roles) if roles else None, Strength.ALL_WORDS)
    roles = {ROLES.meaning_of(word) for word in _words(header) if len(word) > _LONGEST_NAMELIKE}
    roles -= {None, "player"}
    role = _most_telling(roles) if roles else None
    return Label(role if role in ("date", "total", None) else "ignore", Strength.SOME_WORDS)


def _most_telling(roles: set[str | None]) -> str:
    if "ignore" in roles or any(pair <= roles for pair in _NO_ROLE):
        return "ignore"
    return next((role for role in _TELLING if role in roles), "ignore")


def has_date_header(cells: Sequence[str]) -> bool:
    """Whether they are headers, one of which is a word for the date and no more."""
    labels = [label_of(cell) for cell in cells if cell]
    return len(labels) > 1 and any(role == "date" and how >= Strength.WHOLE for role, how in labels)


def has_word(text: str, kind: str) -> bool:
    """Whether a header has a word of this kind, which is one of `_OTHERS`."""
    return kind in map(_KINDS.meaning_of, _words(text))


def is_only(text: str, *kinds: str) -> bool:
    """Whether it has words, and each is of one of these kinds or roles."""
    words = _words(text)
    return bool(words) and all(
        word == "#" or _KINDS.meaning_of(word) in kinds or ROLES.meaning_of(word) in kinds
        for word in words
    )


def is_seat(header: str) -> bool:
    """Whether a header names a seat or a place, like `Player 1`, `Winner`, `2nd` or `3° posto`."""
    return is_only(header, "first", "seat", "player", "rank") or bool(
        re.fullmatch(r"[1-5][.°º]?", header)
    )


def without_role_words(header: str) -> str:
    """Return the name in `Anna's score` or `Punti Anna`."""
    words = re.sub(r"['’]s\b|[()_:]", " ", header).split()
    return " ".join(word for word in words if ROLES.meaning_of(word) != "total" and word != "-")


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s\b|[º°]", " ", text[:_LONGEST_HEADER])
    return _WORD.findall(spaced)
