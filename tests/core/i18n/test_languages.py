"""What players read and type in Italian and German, and what stays as it is."""

import json
from pathlib import Path

import pytest
from wcwidth import wcswidth

import scorer
from helpers import EXAMPLES, FRIDAY, FRIDAY_TOTALS, city, element, run, swap, totals
from scorer.core.i18n import use_language
from scorer.core.i18n.choosing import browsers_language
from scorer.editing.changes import describe
from scorer.editing.documents.commands import all_questions, parse_command
from scorer.editing.documents.reading import read_document
from scorer.editing.edit import apply_edits
from scorer.editing.editors import editor_of

WRONG = swap(FRIDAY, "Anna: 21", "Anna: x")
ITALIAN = """\
titolo: Venerdì
data: martedì 16 giugno 2026
giocatori: [{nome: Anna, fiorini: 10}, {nome: Bruno, fiorini: 10}]
regole: {cimiteri cumulativi: sì, quartieri per sponda: 2}
sponde:
  nord:
    - {candele: 1, cimitero: si, mercanti: [Anna torre 5]}
    - 1 candela, Bruno palazzo 2
  sud:
    - {quartiere: Kinzica, candele: 3, mercante: {giocatore: Bruno, edificio: piazza, rendita: 2}}
    - vuoto
atteso: {sponda più buia: nord, vincitori: [Bruno]}
"""
GERMAN = """\
Titel: Freitag
Datum: 16. Juni 2026
Spieler: {Anna: 10, Bruno: 10}
Regeln: {Friedhoefe summieren: ja, Viertel pro Ufer: 2}
Ufer:
  Nord:
    - {Kerzen: 1, Friedhöfe: 1, Händler: [Anna Turm 5]}
    - 1 Kerze, Bruno Palast 2
  Süd:
    - {Viertel: Kinzica, Kerzen: 3, Friedhof: nein, Haendler: Bruno Platz 2}
    - leer
"""


@pytest.fixture
def locale(monkeypatch):
    for name in "SCORER_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    return lambda **variables: [monkeypatch.setenv(*pair) for pair in variables.items()]


@pytest.mark.parametrize(
    ("variables", "options", "wins"),
    [
        ({}, [], "Anna wins"),
        ({"LANG": "it_IT.UTF-8"}, [], "Vince Anna"),
        ({"LANG": "it_IT", "LC_MESSAGES": "de_CH"}, [], "Anna gewinnt"),
        ({"LC_MESSAGES": "de_CH", "LC_ALL": "C"}, [], "Anna wins"),
        ({"LC_ALL": "de_DE", "LANGUAGE": "fr:it"}, [], "Vince Anna"),
        ({"LANGUAGE": "it", "SCORER_LANG": "de"}, [], "Anna gewinnt"),
        ({"SCORER_LANG": "de"}, ["--lang", "it"], "Vince Anna"),
    ],
)
def test_which_language(locale, variables, options, wins):
    locale(**variables)
    assert wins in run("score", "-", "--summary", *options, stdin=FRIDAY).stdout


def test_a_browsers_languages_go_by_their_weight():
    assert browsers_language("fr-CH, en;q=0.5, de;q=0.8, it;q=0") == "de"


@pytest.mark.parametrize(
    "command", ["score -f json", "score -f csv", "score -f bgstats", "standings -f json"]
)
def test_data_never_follows_the_locale(locale, folder, command):
    Path("wrong.yaml").write_text(WRONG)
    english = run(*command.split(), "wrong.yaml", "-", stdin=FRIDAY)
    locale(LANG="de_DE.UTF-8")
    german = run(*command.split(), "wrong.yaml", "-", stdin=FRIDAY)
    assert german.stdout == english.stdout
    assert german.stderr.startswith('wrong.yaml:6:9: error: "florins" muss eine ganze Zahl')
    with pytest.raises(scorer.InvalidGame, match="whole number"):
        scorer.score_text(WRONG)


def test_only_an_explicit_language_translates_a_message_in_json(locale):
    locale(LANG="it_IT")
    for options, words in ([], "whole number"), (["--lang", "it"], "numero intero"):
        [game] = json.loads(run("score", "-", "-f", "json", *options, stdin=WRONG).stdout)
        assert words in game["problems"][0]["message"]


@pytest.mark.parametrize(("code", "district"), [("it", "nord 1"), ("de", "Süd 2")])
def test_a_sheet_translates_north_and_south_and_fits_80_columns(code, district):
    assert district in run("score", "-", "--lang", code, stdin=FRIDAY).stdout
    sheets = run("score", EXAMPLES, "--lang", code).stdout
    assert ("north" in sheets, max(map(wcswidth, sheets.splitlines()))) == (False, 80)


@pytest.mark.parametrize("text", [ITALIAN, GERMAN], ids=["it", "de"])
def test_keys_and_values_in_a_file(text):
    assert totals(text) == {"Anna": 10 + 5 - 1 - 1, "Bruno": 10 + 2 + 2}
    assert element(text)["date"] == "2026-06-16"


@pytest.mark.parametrize("date", ["3 marzo 2026", "3. März 2026", "3 Maerz 2026", "mar 3, 2026"])
def test_the_months(date):
    assert element(city(more=f"date: {date}"))["date"] == "2026-03-03"


def test_a_name_that_is_now_a_word_keeps_its_meaning():
    named = "{Cimitero: {merchants: Florin tower 4}, Kerze: , Nome: }"
    sides = f"sides: [{{Quartiere: {named}}}, {{Ufer: [~, ~, ~]}}]"
    assert totals(f"players: [{{Florin: 1}}, {{Nome: 2}}]\n{sides}") == {"Florin": 5, "Nome": 2}


def test_words_at_the_prompt_work_in_any_language_and_the_file_stays_english(folder):
    north = ["3 candele, a torre 5", "9 Kerzen", "zurück", "2k c Platz 4", "1 cimitero b piazza 3"]
    rest = ["2c a pl 3 c Turm 4", "4c b t 4", "1c 1f a pi 1", "2c b pl 2", "c t 3", "21", "22", "1"]
    changes = [
        "sud 4: +1 candela",
        "annulla",
        "rinomina nord 1 in Borgo",
        "Chiara: 18",
        "Titel: Freitag",
        "",
    ]
    lines = "\n".join(["Anna,Bruno,Chiara", *north, *rest, *changes, ""])
    assert "Fiorini di Anna" in run("enter", "a.yaml", "--lang", "it", stdin=lines).stderr
    assert totals(Path("a.yaml").read_text()) == FRIDAY_TOTALS
    assert '  north:\n    - "Borgo": 3 candles, Anna tower 5' in Path("a.yaml").read_text()


@pytest.mark.parametrize("code", ["en", "it", "de"])
@pytest.mark.parametrize(
    "text",
    [
        swap(FRIDAY, "graveyards: 1", "graveyards: 2"),
        "game: helsinki\nplayers: {A: {rows: 1, columns: 2, at_crossings: 1, on_lines: 3}, "
        "B: {Spalten: 1, azione: sì, dry_roads: 9}}",
    ],
    ids="LH",
)
def test_every_answer_and_every_form_in_the_help_reads_back(code, text):
    draft = read_document(text.encode()).draft
    with use_language(code):
        for question in all_questions(draft):
            edits = question.parse(draft, question.answer(draft))
            assert describe(draft, apply_edits(draft, edits)) == []
        for example, _ in editor_of(draft).help_rows(draft):
            assert ": -" in example or parse_command(draft, example)


def test_jolly_is_a_wild_card():
    done = run(
        "pavilion", "--roofs", "blu,verde,giallo", "--cards", "blu,verde,jolly", "--lang", "it"
    )
    assert (done.exit_code, done.stdout.split(" la ")[0]) == (0, "Puoi costruire")
