"""The files in `formats/` are never edited: they stand for those that people keep."""

import json
import shutil
from pathlib import Path

import pytest

import scorer
from helpers import ROOT, run
from scorer.page.screens.actions import Action
from scorer.page.screens.session import Session
from scorer.page.screens.view import View
from scorer.storage.folder import FolderStore

V1 = ROOT / "tests/formats/v1"
AFTER_NORTH_2 = (
    "1g b pl 3\n2c a pl 3 c t 4\n4c b t 4\n1c g a pl 1\n2c b pl 2\nc t 3\n21\n22\n18\n\n"
)


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("entered", [29, 28, 28]),
        ("entered-in-words", [29, 28, 28]),
        ("from-the-template", [14, 12]),
        ("every-key", [15, 12]),
        ("helsinki", [12, 3]),
        ("counts", [22, 13]),
        ("sums-and-words", [24, 19]),
        ("totals", [29, 28]),
        ("correction", [29, 28, 28]),
        ("correction-before", [29, 28, 10 + 10]),
        ("correction-conflict", [25 + 6, 29, 28]),
        ("location-and-sums", [29, 28]),
        ("with-uid", [29, 28, 28]),
        ("corrected-with-uid", [19, 3]),
        ("timed", [29, 28, 28]),
        ("imported", [28, 28]),
        ("in-words", [24, 22]),
        ("flat-lists", [24, 22]),
        ("under-players", [24, 22]),
        ("places", [24, 22]),
        ("side-lists", [24, 22]),
    ],
)
def test_a_game_still_scores(name, totals):
    result = scorer.score_file(V1 / f"{name}.yaml")
    assert ([player.total for player in result.players], result.problems) == (totals, ())


@pytest.mark.parametrize(
    ("name", "answers", "result"),
    [
        (
            "draft",
            "2c c pl 4\n2c a pl 3 c t 4\n4c b t 4\n1c g a pl 1\n2c b pl 2\nc t 3\n22\n18\n\n",
            "Anna 29, Bruno 28, Chiara 28.",
        ),
        ("correction", "\n", "Bruno 36, Anna 29, Chiara 28."),
        ("correction-before", "\n", "Bruno 36, Anna 29, Chiara 20."),
        ("correction-conflict", "\nkeep\n\n", "Bruno 36, Anna 28, Chiara 28."),
        (
            "unfinished-set-aside",
            f"players: Anna, Bruno, Chiara\n{AFTER_NORTH_2}",
            "Anna 29, Bruno 28, Chiara 28.",
        ),
        ("unfinished-board", ".......\n" * 3 + "1r\n\n", "Aino 5, Eero 2."),
        ("unfinished-totals", "28\n\n", "Anna 29, Bruno 28."),
    ],
    ids=lambda value: "" if " " in value or "\n" in value else value,
)
def test_what_was_being_entered_goes_on(folder, name, answers, result):
    shutil.copy(V1 / f"{name}.yaml", "a.yaml")
    assert run("enter", "a.yaml", stdin=answers).exit_code == 0
    assert result in run("score", "a.yaml", "--summary").stdout


def test_a_conflict_still_waits(folder):
    shutil.copy(V1 / "correction-conflict.yaml", "a.yaml")
    assert run("enter", "a.yaml", stdin="\n").exit_code == 1


def test_an_imported_game_keeps_all_that_its_sheet_gave():
    row = run("score", V1 / "imported.yaml", "-f", "csv").stdout.splitlines()[1]
    assert row.endswith('"Cup","2026-06-16","Bruno",1,28,"true","","","","21:00:00","false",""')


@pytest.mark.parametrize("name", ["club", "members"])
def test_a_clubs_file_still_opens(name):
    club = V1 / f"{name}.yaml"
    rows = json.loads(run("standings", club, V1 / "entered.yaml", "-f", "json").stdout)
    assert rows[0]["player"] == "Anna Rossi"
    with pytest.raises(scorer.InvalidGame, match="holds no game"):
        scorer.score_file(club)


def test_an_export_still_opens_whole(folder):
    Session(FolderStore(".")).files.offer_files([("export.zip", (V1 / "export.zip").read_bytes())])
    names = "members.yaml", "timed.yaml", "unfinished-totals.yaml"
    opened = {path.name: path.read_bytes() for path in Path().iterdir()}
    assert opened == {name: (V1 / name).read_bytes() for name in names}


def test_words_that_leave_a_doubt_still_score():
    result = scorer.score_file(V1 / "words-without-commas.yaml")
    assert [player.total for player in result.players] == [14, 13]


def test_plain_lines_still_score():
    result = scorer.score_file(V1 / "plain-lines.yaml")
    assert [player.total for player in result.players] == [16 + 3 + 4 + 1, 14 + 4 + 2 + 2]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_link_still_opens(version):
    summary = run(
        "score", (V1.parent / version / "link.txt").read_text().strip(), "--summary"
    ).stdout
    assert "Anna 29, Bruno 28, Chiara 28." in summary


def test_a_file_in_windows_1252_is_converted_by_fix(folder):
    shutil.copy(V1 / "windows-1252.yaml", "a.yaml")
    assert "+totals: {Niccolò: 29, Jürgen: 28}" in run("fix", "a.yaml", "--yes").stdout
    assert "Niccolò 29, Jürgen 28." in run("score", "a.yaml", "--summary").stdout
    assert Path("a.yaml.bak").read_bytes() == (V1 / "windows-1252.yaml").read_bytes()


def test_the_page_offers_that_fix_too(folder):
    shutil.copy(V1 / "windows-1252.yaml", "a.yaml")
    session, view = Session(FolderStore(".")), View(file="a.yaml")
    screen = session.handle(view)
    assert "totals: {Niccolò: 29, Jürgen: 28}" in screen.html
    session.handle(view, Action("phone", "1", {"do": "fix"}, seen=screen.version))
    assert scorer.score_file("a.yaml").winners == ("Niccolò",)


def test_an_unfinished_games_id_becomes_its_uid(folder):
    shutil.copy(V1 / "unfinished-totals.yaml", "a.yaml")
    run("enter", "a.yaml", stdin="28\n\n")
    assert "uid: g3160196f\n" in Path("a.yaml").read_text()
