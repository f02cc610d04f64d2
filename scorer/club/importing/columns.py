"""What each column of a sheet holds, by its header."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorer.i18n import _
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

# Beside the words of a game file, in English, Italian and German.
_OTHER_SPELLINGS = {
    "date": "day, when, played, played on, giorno, Tag, Spieltag",
    "time": "start, ora, orario, Uhrzeit, Zeit",
    "player": "name, player name, member, who, nome, socio, Mitglied, Spielerin, Spielername",
    "total": "totals, score, points, pts, vp, florins, result, final score, totale, punti,"
    " punteggio, fiorini, risultato, Summe, Punkte, Punktzahl, Ergebnis, Gesamt, Florin",
    "winner": "winners, won, win, vincitore, Sieger, Gewinner",
    "rank": "place, piazzamento, Rang, Platz",
    "title": "",
    "notes": "comment, comments, remarks, commento, commenti, Bemerkung, Bemerkungen, Kommentar",
    "counts": "",
    "game": "",
    "file": "",
    # Any of these tells one game from another.
    "group": "table, round, id, match, no, nr, n, number, tavolo, turno, partita, numero, Tisch,"
    " Runde, Partie, Nummer",
    # These hold numbers, and are still no player.
    "other": "position, seat, players, duration, minutes, year, month, week, season, evening, cost,"
    " fee, average, mean, posizione, posto, giocatori, durata, minuti, anno, mese,"
    " stagione, serata, spesa, quota, media, Dauer, Minuten, Jahr, Monat, Woche, Saison, Abend,"
    " Anzahl, Kosten, Schnitt",
}
_HEADERS = Words(_OTHER_SPELLINGS, vocabulary=_OTHER_SPELLINGS)
_PLAIN = Words(("date", "player", "total", "notes"), vocabulary={"total": "totale, Summe, Gesamt"})
_SUMS = Words(
    ["total"],
    vocabulary={
        "total": "totals, sum, average, mean, totale, totali, somma, media, Summe, Gesamt,"
        " Schnitt, Durchschnitt"
    },
)
_LONGEST_INITIALS = 2
_NUMBERING = re.compile(r"(?i)[ _-]*(?:#|\b(?:no|nr|n|id|number)\b[.°]?|_id)$")


class Columns(NamedTuple):
    """Each by its position. With `players`, a row is a game, and otherwise one player's total."""

    roles: dict[str, int]
    groups: list[int]
    players: dict[int, str]
    passed_over: list[str]


def is_header(cells: Sequence[str]) -> bool:
    return sum(map(bool, cells)) > 1 and "date" in map(_role, cells)


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    """Raises InvalidInput."""
    columns = Columns({}, [], {}, [])
    used = {position for row in rows for position, cell in enumerate(row) if cell}
    headers = {at: header[at] if at < len(header) else "" for at in sorted(used)}
    roles = {at: _role(text) for at, text in headers.items()}
    is_by_player = {"player", "total"} <= set(map(_role, header))
    named_plainly = set(map(_PLAIN.get, headers.values()))
    for at, text in headers.items():
        # Beside `Date` and `Total`, a column like `Day` or `Florins` is something else.
        role = (
            "other" if roles[at] in named_plainly - {None} and not _PLAIN.get(text) else roles[at]
        )
        if role == "group":
            columns.groups.append(at)
        elif role and role != "other" and (is_by_player or role not in ("player", "total")):
            if columns.roles.setdefault(role, at) != at:
                raise _twice(headers[columns.roles[role]], text)
        elif not (role or is_by_player or _is_about_games(text)) and _has_numbers(rows, at):
            columns.players[at] = _player(text, at, columns.players)
        else:
            columns.passed_over.append(text or _letter(at))
    if columns.players:  # so each row is a game, and nothing needs to tell them apart
        groups = [headers[at] for at in columns.groups]
        _refuse_possible_initials(groups, columns.players.values())
        columns.passed_over.extend(groups)
    elif rows and not is_by_player:
        raise InvalidInput(
            _("give one column Player and one Total, or head a column with each player's name")
        )
    return columns


def _refuse_possible_initials(headers: Iterable[str], players: Iterable[str]) -> None:
    """Beside the players A and M, a column N may be Nina's or number the games."""
    if all(len(player) <= _LONGEST_INITIALS for player in players):
        for header in headers:
            if header.isalpha() and len(header) <= _LONGEST_INITIALS:
                message = _(
                    "the column {name} may be a player or a number; give it a longer name",
                    name=quoted(header),
                )
                raise InvalidInput(message)


def _role(header: str) -> str | None:
    if header == "#" or (
        _NUMBERING.search(header)
        and _role_of_words(_NUMBERING.sub("", header)) in ("game", "group")
    ):
        return "group"
    return _role_of_words(header)


def _role_of_words(header: str) -> str | None:
    return _HEADERS.get(header.rstrip(":.°"))


def _is_about_games(header: str) -> bool:
    """Like `Duration (min)` or `Score 1`. `Player 1` may be what someone is called."""
    words = [word for word in re.findall(r"[^\W\d_]+", header) if len(word) > 3]
    return any(_role(word) not in (None, "player") for word in words)


def is_sum(cell: str) -> bool:
    """Whether a row that has this for its date or its player only sums up the others."""
    return bool(_SUMS.get(cell.rstrip(":")))


def _has_numbers(rows: Sequence[Sequence[str]], position: int) -> bool:
    return any(re.match(r"[-=]?\d", row[position]) for row in rows if position < len(row))


def _player(header: str, position: int, others: dict[int, str]) -> str:
    if not header:
        raise InvalidInput(_("column {letter} has numbers, but no name", letter=_letter(position)))
    if twin := next((other for other in others.values() if fold(other) == fold(header)), None):
        raise _twice(twin, header)
    return header


def _twice(one: str, other: str) -> InvalidInput:
    params = {"one": quoted(one), "other": quoted(other)}
    return InvalidInput(_("the columns {one} and {other} mean the same; rename one", **params))


def _letter(position: int) -> str:
    rest, last = divmod(position, 26)
    return (_letter(rest - 1) if rest else "") + chr(ord("A") + last)
