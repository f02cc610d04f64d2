"""What each column of a sheet holds, by its header."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from scorer.i18n import _
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

# Beside the words of a game file, in English, Italian and German.
_OTHER_SPELLINGS = {
    "date": "day, when, played, played on, date played, giorno, Tag, Spieltag",
    "time": "start, ora, orario, Uhrzeit, Zeit",
    "player": "name, player name, member, who, nome, socio, Mitglied, Spielerin, Spielername",
    "total": "totals, score, points, pts, vp, florins, result, final score, totale, punti,"
    " punteggio, fiorini, risultato, Summe, Punkte, Punktzahl, Ergebnis, Gesamt, Florin",
    "winner": "winners, won, won by, win, vincitore, Sieger, Gewinner",
    "rank": "place, piazzamento, classifica, Rang, Platz, Platzierung",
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
    " fee, average, mean, timestamp, posizione, posto, giocatori, durata, minuti, anno,"
    " mese, stagione, serata, spesa, quota, cassa, media, Dauer, Minuten, Jahr, Monat, Woche,"
    " Saison, Abend, Anzahl, Kosten, Kasse, Schnitt",
}
_HEADERS = Words(_OTHER_SPELLINGS, vocabulary=_OTHER_SPELLINGS)
# A role's own word, which wins over any other header of that role.
_PLAIN = Words(("date", "player", "total", "notes"), vocabulary={"total": "totale, Summe, Gesamt"})
_SUMS = Words(
    ["total"],
    vocabulary={
        "total": "totals, sum, average, mean, totale, totali, somma, media, Summe, Gesamt,"
        " Schnitt, Durchschnitt"
    },
)
_OPPONENT = Words(["opponent"], vocabulary={"opponent": "avversario, Gegner"})
_LONGEST_INITIALS = 2
_NUMBERING = re.compile(r"(?i)[ _-]*(?:#|\b(?:no|nr|n|id|number)\b[.°]?|_id)$")


class Columns(NamedTuple):
    """Each by its position."""

    roles: dict[str, int]
    groups: dict[int, str]  # with their headers
    players: dict[int, str]  # each headed by a name, with that player's totals below
    pairs: list[tuple[int, int]]  # a name and its total, as under `Player 1` and `Score 1`
    passed_over: list[str]

    @property
    def is_by_game(self) -> bool:
        """Whether a row is a whole game. If not, it is one player's total."""
        return bool(self.players or self.pairs)


def is_header(cells: Sequence[str]) -> bool:
    return sum(map(bool, cells)) > 1 and "date" in map(_role, cells)


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    """Raises InvalidInput."""
    columns = Columns({}, {}, {}, _pairs(header), [])
    used = {position for row in rows for position, cell in enumerate(row) if cell}
    used -= {position for pair in columns.pairs for position in pair}
    headers = {at: header[at] if at < len(header) else "" for at in sorted(used)}
    is_by_player = not columns.pairs and {"player", "total"} <= set(map(_role, header))
    may_name_players = not (is_by_player or columns.pairs)
    plain_roles = set(map(_PLAIN.get, headers.values()))
    for at, text in headers.items():
        if not text and columns.pairs and _has_numbers(rows, at):
            raise _unnamed(at)
        if _OPPONENT.get(text):  # whose total would be passed over
            raise _unknown_layout()
        role = _role(text)
        # Beside `Date` and `Total`, a column like `Day` or `Florins` is something else.
        if role and role in plain_roles and not _PLAIN.get(text):
            role = "other"
        if role == "group":
            columns.groups[at] = text
        elif role and role != "other" and (is_by_player or role not in ("player", "total")):
            if columns.roles.setdefault(role, at) != at:
                raise _twice(headers[columns.roles[role]], text)
        elif may_name_players and not (role or _is_about_games(text)) and _has_numbers(rows, at):
            columns.players[at] = _player(text, at, columns.players)
        else:
            columns.passed_over.append(text or _letter(at))
    if columns.is_by_game:  # so nothing needs to tell games apart
        _refuse_possible_initials(columns.groups.values(), columns.players.values())
        columns.passed_over.extend(columns.groups.values())
        columns.groups.clear()
    elif rows and not is_by_player:
        raise _unknown_layout()
    return columns


def _unknown_layout() -> InvalidInput:
    message = _(
        "give each player a row, with the columns Player and Total; or give each game a row, "
        "with a column for each player, or with Player 1, Total 1, Player 2 and so on"
    )
    return InvalidInput(message)


def _unnamed(position: int) -> InvalidInput:
    return InvalidInput(_("column {letter} has numbers, but no name", letter=_letter(position)))


def _pairs(header: Sequence[str]) -> list[tuple[int, int]]:
    """`Player 1, Score 1, Player 2, Score 2`, in any order. Without numbers, they go in turn."""
    names, totals = (_repeated(header, role) for role in ("player", "total"))
    if len(names) < 2 or names.keys() != totals.keys():
        return []
    return [(position, totals[number]) for number, position in sorted(names.items())]


def _repeated(header: Sequence[str], role: str) -> dict[int, int]:
    """The positions of a role's columns by their numbers, if the headers differ only in those."""
    words = {at: re.sub(r"[\d#]", "", text).strip(" _-") for at, text in enumerate(header)}
    positions = [at for at, word in words.items() if _role_of_words(word) == role]
    positions = [at for at in positions if _PLAIN.get(words[at])] or positions
    if len({fold(words[at]) for at in positions}) != 1:
        return {}
    numbers = [int("".join(re.findall("[0-9]", header[at]))[:4] or 0) for at in positions]
    if len(set(numbers)) < len(numbers):
        numbers = list(range(1, len(numbers) + 1))
    return dict(zip(numbers, positions, strict=True))


def _refuse_possible_initials(headers: Iterable[str], players: Collection[str]) -> None:
    """Beside the players A and M, a column N may be Nina's or number the games."""
    if players and all(len(player) <= _LONGEST_INITIALS for player in players):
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
        raise _unnamed(position)
    if twin := next((other for other in others.values() if fold(other) == fold(header)), None):
        raise _twice(twin, header)
    return header


def _twice(one: str, other: str) -> InvalidInput:
    params = {"one": quoted(one), "other": quoted(other)}
    return InvalidInput(_("the columns {one} and {other} mean the same; rename one", **params))


def _letter(position: int) -> str:
    rest, last = divmod(position, 26)
    return (_letter(rest - 1) if rest else "") + chr(ord("A") + last)
