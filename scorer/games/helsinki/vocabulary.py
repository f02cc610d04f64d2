"""Helsinki's words, as Italians and Germans type them."""

from scorer.core.i18n.vocabulary import Vocabulary

VOCABULARY: Vocabulary = {
    "board": "plancia, Tableau, Brett",
    "rows": "righe, riga, Reihen, Reihe, Zeilen, Zeile",
    "columns": "colonne, colonna, Spalten, Spalte",
    "at_crossings": "incroci, incrocio, agli incroci, Kreuzungen, Kreuzung, an Kreuzungen",
    "on_lines": "linee, linea, sulle linee, Linien, Linie, auf Linien",
    "two_points": "azione, due punti, Aktion, zwei Punkte",
    "dry_roads": "strade asciutte, trockene Straßen",
    "wild": "jolly",
}
