"""The words of every game's file and prompt, as Italians and Germans type them.

They work whatever the language. A game's own words are in its `vocabulary.py`.
"""

from collections.abc import Mapping

Vocabulary = Mapping[str, str]  # by the English word: the others, with commas between

SHARED: Vocabulary = {
    "players": "giocatori, giocatore, Spieler",
    "player": "giocatore, Spieler",
    "name": "nome",
    "game": "gioco, Spiel",
    "title": "titolo, Titel",
    "date": "data, Datum",
    "location": "venue, where, luogo, dove, Ort, wo",
    "notes": "note, nota, Notizen, Notiz",
    "version": "versione",
    "counts": "conta, zählt",
    "expect": "atteso, erwartet",
    "totals": "totali, totale, Summen, Summe",
    "sum": "total, totals, tot, subtotal, overall, altogether, together, combined, all, in all,"
    " everyone, average, mean, totale, totali, somma, in tutto, insieme, tutti, media, Summe,"
    " gesamt, insgesamt, zusammen, Gesamtsumme, Zwischensumme, Schnitt, Durchschnitt",
    "points": "point, score, pts, pt, punti, Punkte, Pkt",
    "duration": "length, time, minutes, mins, playtime, durata, minuti, Dauer, Spieldauer,"
    " Spielzeit, Minuten",
    "table": "round, rounds, match, week, month, year, season, tavolo, turno, partita, mese,"
    " stagione, Tisch, Runde, Runden, Partie, Woche, Monat, Jahr, Saison",
    "winners": "winner, vincitori, vincitore, Sieger, Gewinner",
    "tie_won_by": "tiebreak, spareggio, pareggio vinto da, spareggio vinto da, Gleichstand gewinnt",
    "none": "nessuno, nessuna, keine, keins, keines",
    "club": "circolo, Verein, Klub",
    "members": "soci, socio, membri, Mitglieder, Mitglied",
    "yes": "sì, s, ja, j",
    "no": "nein",
    "empty": "vuoto, vuota, leer",
    "back": "indietro, zurück",
    "undo": "annulla, rückgängig",
    "show": "mostra, zeigen, zeige",
    "help": "aiuto, Hilfe",
    "quit": "esci, Ende, beenden",
    "keep": "tieni, behalten, behalte",
    "swap": "scambia, tausche, tauschen",
    "rename": "rinomina, umbenennen, benenne",
    "to": "in, a, zu",
    "and": "e, ed, und",
}
MONTHS = (
    "january gennaio januar jänner",
    "february febbraio februar",
    "march marzo märz",
    "april aprile",
    "may maggio mai",
    "june giugno juni",
    "july luglio juli",
    "august agosto",
    "september settembre",
    "october ottobre oktober",
    "november novembre",
    "december dicembre dezember",
)
WEEKDAYS = "mon tue wed thu fri sat sun lun mar mer gio ven sab dom die mit don fre sam son"
