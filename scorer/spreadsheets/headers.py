"""What the words of a header mean, in English, Italian and German."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorer.core.i18n import _
from scorer.core.parsing.words import Words

# The roles that `--column` can give. These spellings come on top of those of a game file.
_ROLES = {
    "date": "day, when, date played, played on, giorno, giornata, serata, Tag, Spieltag,"
    " gespielt am",
    "time": "start, ora, orario, Uhrzeit, Zeit",
    "player": "name, first name, member, who, nome, socio, chi, Mitglied, Spielerin, Spielername,"
    " Vorname, wer",
    "total": "totals, tot, score, scores, points, pts, vp, result, results, totale, totali, punti,"
    " punteggio, punteggi, risultato, risultati, Summe, Punkte, Pkt, Punktzahl, Ergebnis,"
    " Ergebnisse, Endstand, Gesamt, Gesamtpunkte, Siegpunkte",
    "winner": "winners, won, win, tie won by, tie winner, tiebreak winner, vincitore, vincitrice,"
    " vinto, Sieger, Siegerin, Gewinner, gewonnen",
    "rank": "place, position, pos, placing, piazzamento, posizione, posto, classifica, Rang, Platz,"
    " Platzierung",
    "title": "event, evento",
    "notes": "comment, comments, remark, remarks, commento, commenti, Bemerkung, Bemerkungen,"
    " Anmerkung, Anmerkungen, Kommentar",
    "counts": "",
    "location": "sede, Spielort",
    "game": "board game, game played, gioco da tavolo, Brettspiel",
    "file": "Datei",
    # Any of these tells one game from another.
    "table": "id, no, nr, n, number, session, evening, night, numero, anno, Nummer, Abend,"
    " Spielabend",
    "ignore": "ignora, ignorieren",
}
# What else a header may say. Such a column is passed over, unless its figures raise a question.
_OTHERS = {
    "florins": "florin, fiorini, Gulden",  # the total, unless there are other parts
    "part": "revenue, rendita, rendite, Einnahmen, Einkommen",
    "sum": "avg, games, played, wins, best, highest, running, cumulative, summary, standings,"
    " ranking, leaderboard, stats, giocate, partite, vittorie, migliore, Spiele, Partien, gespielt,"
    " Siege, Mittelwert, Rangliste, Statistik, attendance, presenze, Teilnahmen",
    "duration": "",
    "surname": "last name, cognome, Nachname",
    "detail": "seat, order, turn order, colour, color, players, host, dealer, starter, email,"
    " first player, starting player, expansion, darker side, cost, fee, min, timestamp, margin,"
    " league points, colore, giocatori, espansione, spesa, quota, cassa, Farbe, Gastgeber,"
    " Startspieler, Erweiterung, Zeitstempel, Anzahl, Spielerzahl, Kosten, Kasse, members, soci,"
    " Mitglieder, Ligapunkte",
    "first": "st, winning, primo, Erster",
    "seat": "p, g, s, nd, rd, th, second, third, fourth, fifth, runner, loser, secondo, terzo,"
    " quarto, quinto, classificato, Zweiter, Dritter, Vierter, Fünfter",
    "filler": "of, the, on, in, by, up, any, which, what, final, grand, di, del, della, ha, quale,"
    " finale, der, am, hat, welches",
}
ROLES = Words(_ROLES, vocabulary=_ROLES)
_MEANINGS = Words([*_OTHERS, *_ROLES], vocabulary=_OTHERS | _ROLES)
# A header of several words has the meaning of the first row whose meanings are all among them.
_COMBINED = (
    ({"duration"}, "duration"),
    ({"detail"}, "detail"),
    ({"sum"}, "sum"),
    ({"part"}, "part"),
    ({"total", "seat"}, "total"),  # 2nd place score
    ({"total", "first"}, "total"),
    ({"total", "rank"}, "detail"),  # Place points
    ({"player", "table"}, "detail"),  # Player no.
    ({"player", "time"}, "detail"),  # Start player
    *(({role}, role) for role in ("total", "florins", "date", "location", "table", "notes")),
    *(({role}, role) for role in ("winner", "seat", "first", "rank", "time", "game", "title")),
    ({"player"}, "player"),
)
_WORD = re.compile(r"[^\W\d_]+|#")
_LONGEST_HEADER = 200


@lru_cache(maxsize=1024)
def meaning_of(header: str) -> str | None:
    """Return a role or another meaning. A header with a word that is not known has none."""
    if (whole := _MEANINGS.meaning_of(header.rstrip(":.°?"))) and whole != "filler":
        return whole
    if "%" in header:
        return "sum"
    without_aside = re.sub(r"\(.*", "", header)  # as in `Score (incl. bonus)`
    meanings = (
        meanings_in(header) if None not in meanings_in(header) else meanings_in(without_aside)
    )
    found = (meaning for needed, meaning in _COMBINED if needed <= meanings)
    return None if None in meanings else next(found, None)


def meanings_in(text: str) -> set[str | None]:
    """Return the meanings of a text's words, with None for any that has none."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s\b|[ªº°]", " ", text[:_LONGEST_HEADER])
    words = _WORD.findall(spaced)
    return {"table" if word == "#" else _MEANINGS.meaning_of(word) for word in words} - {"filler"}


def is_only(text: str, *meanings: str) -> bool:
    """Whether it has words, and each has one of these meanings."""
    return set() < meanings_in(text) <= set(meanings)


@lru_cache(maxsize=1024)
def names_a_sum(text: str) -> bool:
    """Whether it is a label such as `Total`, `Games played` or `Average score`."""
    meanings = meanings_in(text)
    return None not in meanings and bool(meanings & {"sum", "total"})


def given_in(header: str) -> tuple[str, str | None]:
    """Split a header like `Fee=player`, which says what `--column` would."""
    name, sign, word = header.rpartition("=")
    role = ROLES.meaning_of(word.strip()) if sign else None
    return (name.strip(), role) if role else (header, None)


def has_date_header(cells: Sequence[str]) -> bool:
    """Whether they are headers, one of which is a word for the date and no more."""
    headers = [cell.rpartition("=")[2].strip(" :") for cell in cells if cell]
    return len(headers) > 1 and "date" in map(ROLES.meaning_of, headers)


def is_seat(header: str) -> bool:
    """Whether a header names a seat or a place, like `Player 1`, `Winner`, `2nd` or `3° posto`."""
    is_numeral = bool(re.fullmatch(r"[1-5][.°º]?", header))
    return is_numeral or is_only(header, "first", "seat", "player", "winner", "rank")


def is_first_place(header: str) -> bool:
    """Whether a seat's header is like `Winner`, `1st` or `1. Platz`, and not like `Player 1`."""
    meanings = meanings_in(header)
    return bool(meanings & {"first", "winner"}) or ("1" in header and meanings <= {"rank"})


def numbers_a_game(text: str) -> bool:
    """Whether it is like `Game 2`, `R2` or `2ª giornata`."""
    meanings = meanings_in(text) - {"first", "seat"}
    is_worded = set() < meanings <= {"game", "table", "date"} and re.search(r"\d", text)
    return bool(is_worded or re.fullmatch(r"[GR] ?\d+", text))


def name_in(header: str) -> str:
    """Return the name in `Anna's score` or `Punti Anna`."""
    words = re.sub(r"['’]s\b|[()_:]", " ", header).split()
    return " ".join(word for word in words if meaning_of(word) != "total" and word != "-")


def role_in_words(role: str) -> str:
    """Return a role in the current language, by a word that `--column` takes too."""
    words = _(
        "date, time, player, total, winner, rank, title, notes, counts, location, game, file, "
        "table, ignore"
    )
    return dict(zip(_ROLES, words.split(", "), strict=True))[role]
