"""Spreadsheets as people save them. All the results are invented."""

import codecs
import datetime
import json
import os
import random
import re
import subprocess
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest

from helpers import ENVIRONMENT, SCORER, run
from scorer.spreadsheets import cells

pytestmark = pytest.mark.usefixtures("folder")

BY_PLAYER = """Risultati;;;
;;;
Data;Tavolo;Giocatore;Punti
06/03/2026;1;Ada;25,0
06/03/2026;1;Nicolò;12+9-2
06/03/2026;2;Ciro;22
06/03/2026;2;Bea;27
;;;
13/03/2026;1;Ada;21
13/03/2026;1;Bea;24
"""
BY_GAME = "DATUM,Ada,Bea,Ciro,Nicolò\n6.3.26,25,,-,19\n6.3.26,,27,22,\n13.3.26,21,24,,\n"
IN_PAIRS = """Date played,Player 1,Player 2,Player 3,Score 2,Score 1,Score 3
6.3.26,Ada,Nicolò,,19,25,
6.3.26,Ciro,-,Bea,-,22,27
13.3.26,Ada,Bea,,24,21,
"""
GAMES = {
    "2026-03-06.yaml": ("2026-03-06", {"Ada": 25, "Nicolò": 19}),
    "2026-03-06-2.yaml": ("2026-03-06", {"Ciro": 22, "Bea": 27}),
    "2026-03-13.yaml": ("2026-03-13", {"Ada": 21, "Bea": 24}),
}
TYPED_CELLS = [
    ["Date", "Ada", "Bea", "Ciro", "Nicolò"],
    [datetime.date(2026, 3, 6), 25, None, None, 19.0],
    [datetime.datetime(2026, 3, 6), None, 27, 22, None],
    ["13 March 2026", "21", 24, None, None],
]


def imported(data, *options):
    if data is not None:
        Path("sheet").write_bytes(data.encode() if isinstance(data, str) else data)
    return run("import", "sheet", "games", *options)


def scored():
    return json.loads(run("score", "games", "-f", "json").stdout)


def games():
    return {
        os.path.basename(game["file"]): (
            game["date"],
            {p["name"]: p["total"] for p in game["players"]},
        )
        for game in scored()
    }


@pytest.mark.parametrize("text", [BY_PLAYER, BY_GAME, IN_PAIRS])
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(";" if ";" in text else ",", "\t").encode("utf-16"),
        lambda text: f"sep=;\n\n{text}\n\n".encode(),
    ],
)
def test_each_layout_however_it_is_saved(text, saved):
    done = imported(saved(text))
    assert games() == GAMES
    assert (
        done.stdout
        == "3 games were written to games.\nLungarno: 3\n4 players: Ada, Bea, Ciro and Nicolò\n"
    )


def test_a_workbook_with_real_dates_and_a_tab_of_something_else():
    book = openpyxl.Workbook()
    book.active.append(["Fees", 10])
    for row in [[], *TYPED_CELLS]:
        (book["2026"] if "2026" in book else book.create_sheet("2026")).append(row)
    book.save("sheet")
    assert 'passed over: "Sheet"' in imported(None).stderr
    assert games() == GAMES


def test_an_open_document():
    def cell(value):
        if isinstance(value, datetime.date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value:%F}"/>'
        text = f'office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f"<table:table-cell {text}" if value else "<table:table-cell/>"

    rows = "".join(
        f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in TYPED_CELLS
    )
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
        for part in ("office", "table", "text")
    )
    with zipfile.ZipFile("sheet", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        table = f'<table:table table:name="A">{rows}</table:table>'
        file.writestr(
            "content.xml", f"<office:document-content {spaces}>{table}</office:document-content>"
        )
    imported(None)
    assert games() == GAMES


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_exported_season_gives_the_same_standings(form):
    chance, names = random.Random(1), ["Ada", "=Bea", "-Ciro", "Dino; +1", "007", "Émile"]
    os.mkdir("old")
    for number in range(120):
        totals = {
            name: chance.randrange(20, 24) for name in chance.sample(names, chance.randint(2, 4))
        }
        game = {"game": chance.choice(["lungarno", "helsinki"]), "totals": totals}
        game["date"] = chance.choice(
            [None, *(f"2026-03-0{day}{time}" for day in "123" for time in ("", " 19:00", " 21:30"))]
        )
        game |= {"title": chance.choice([None, "=Final"]), "counts": chance.random() > 0.1}
        leaders = [name for name in totals if totals[name] == max(totals.values())]
        if game["game"] == "lungarno" and len(leaders) > 1 and number % 2:
            game["tie_won_by"] = chance.choice(leaders)
        Path(f"old/g{number}.yaml").write_text(json.dumps(game))
    assert run("score", "old", "-f", form, "-o", "sheet").exit_code == 0
    assert "120 games were written" in imported(None).stdout
    old, new = (run("standings", folder, "-f", "json").stdout for folder in ("old", "games"))
    assert (len(json.loads(new)), new) == (12, old)
    assert {game["title"] for game in scored()} == {None, "=Final"}


def test_a_second_run_adds_nothing_and_no_file_is_replaced():
    os.mkdir("games")
    Path("games/2026-03-06.yaml").write_text(other := "date: 2026-03-06\ntotals: {X: 1, Y: 2}\n")
    Path("games/mine.yaml").write_text("date: 2026-03-13\ntotals: {bea: 24, Ada: 21}\n")
    assert (
        "2 games were written to games.\nLungarno: 2\n1 game is there already."
        in imported(BY_GAME).stdout
    )
    assert (
        "0 games were written to games.\n3 games are there already." in imported(BY_PLAYER).stdout
    )
    assert Path("games/2026-03-06.yaml").read_text() == other
    assert games()["2026-03-06-3.yaml"] == GAMES["2026-03-06-2.yaml"]


def test_a_dry_run_only_shows():
    assert "2026-03-06-2.yaml: Lungarno: Ciro 22, Bea 27" in imported(BY_PLAYER, "--dry-run").stdout
    assert not os.path.exists("games")


def test_what_is_kept_passed_over_and_alike():
    header = "Date,Day,Title,Round,Where,Anna,Bruno,Anna R.,Winner,Notes"
    done = imported(
        f'{header}\n2026-03-06,Fri,Cup,1,pub,5,5,,Bruno,"wet, cold"\n2026-03-07,Sat,,2,pub,,4,6,,\n'
    )
    assert 'table: "Day" and "Round"; title: "Title"; location: "Where"' in done.stderr
    assert '"Anna R." and "Anna" look alike' in done.stdout
    assert [(game["title"], game["winners"]) for game in scored()] == [
        ("Cup", ["Bruno"]),
        (None, ["Anna R."]),
    ]
    assert "wet, cold" in Path("games/2026-03-06.yaml").read_text()


@pytest.mark.parametrize(
    ("option", "date"), [("--day-first", "2026-03-06"), ("--month-first", "2026-06-03")]
)
def test_an_ambiguous_column_of_dates_needs_an_option(option, date):
    sheet = "Date,A,B\n06/03/2026,21,22\n06/03/2026,23,24\n"
    assert imported(sheet).stderr.count("add --day-first or --month-first") == 1
    imported(sheet, option)
    assert [game["date"] for game in scored()] == [date, date]


@pytest.mark.parametrize(
    ("sheet", "error"),
    [
        (
            "Date,Name,Score\n1.1.26,A,1\n1.1.26,B,2\n1.1.26,a,3",
            'row 4: error: "a" is twice in the game that starts on row 2; if these are two games',
        ),
        (
            "Date,Name,Score\n" + "".join(f"1.1.26,{name},1\n" for name in "ABCDEF"),
            "row 7: error: the game that starts on row 2 has more than 5",
        ),
        ("Date,Name,Score\n,A,1\n1.1.26,B,2", "row 2: error: this row has no date"),
        ("Date,Name,Score\n1.1.26,A,1\n1.1.26,B,", 'row 3: error: "B" has no total'),
        ("Date,A,B\n1.1.26,1,2\n2.1.26,1,", "row 3: error: this game has fewer than 2"),
        ("Date,A,B\n1.1.26,1,2\n\n2.1.26,1,two", 'row 4: error: "two" under "B" is no total'),
        ("Date;A;B\n1.1.26;1;2,5", '"2,5" is no total'),
        ("Date;A;B\n1.1.26;1;2026-03-06", "is no total"),
        (
            "Date,A,B\n13/01/2026,1,2\n01/14/2026,1,2",
            'row 3: error: "01/14/2026" has its day and month the other way',
        ),
        ("Date,A,B\n31.2.2026,1,2", "is not a date"),
        ("Date,A,B,Winner\n1.1.26,1,2,A", "A is given as the winner"),
        ("Date,A,B,Winner\n1.1.26,2,2,C", '"C" is none of this game'),
        ("Date,Ada,Bea,Winner\n1.1.26,2,2,Ada & Bae", '"Bae" is none of this game'),
        ("Date,A,B,Winner\n1.1.26,1,2,X", '"X" is none of this game'),
        ("Date,A,B,C,Winner\n1.1.26,2,2,2,A & B", "name one of them as the winner, or all"),
        ("Date,A,M,N\n1.1.26,20,21,30", '"N" ("30") may or may not be a player'),
        (
            "Date,Game,A,B\n1.1.26,Helsinki,21,22\n2.1.26,,22,23",
            "row 3: error: this row names no game",
        ),
        ("Date,Game,A,B\n1.1.26,Catan,1,2", "may name other games"),
        ("Date,A,a\n1.1.26,1,2", "row 1: error: two columns are called"),
        ("Date,Player 1,Score 1,Player 2\n1.1.26,A,1,B", "give each player a row"),
        ("Date,Player 1,Score 1,Player 2,Score 3\n1.1.26,A,1,B,2", "give each player a row"),
        (
            "Date,Name,Score,Name,Score\n1.1.26,A,1,B,2,C,3",
            'the column G ("3") may change the results',
        ),
        ("Date,Name,Score,Name,Score\n1.1.26,A,1,-,2", 'the total "2" has no player'),
        ("Date,Name,Score,Opponent,Opponent score\n1.1.26,A,1,B,2", "may change the results"),
        ("Date,Name,Score,Name,Score\n1.1.26,A,1,B,\n2.1.26,A,3,B,4", '"B" has no total'),
        ("Date,Name,Score,Place\n1.1.26,A,14,1\n1.1.26,B,38,2", "does not follow the totals"),
        ("Date,A,B,C\n" + "1.1.26,1,3,2\n2.1.26,2,1,3\n" * 2, "may be places"),
        ("Date,A,B\n1.1.26,1,2,3", 'the column D ("3") may or may not be a player'),
        ('Date,A,B,Notes\n1.1.26,1,2,"wet\n2.1.26,1,2,\n', "quotation mark is not closed"),
        ("Date,A,B,C\n1.1.26,1,2,52*", '"52*" is no total'),
        ("1,2\n3,4", "no header row"),
        ("", "no header row"),
        (b"PK\x03\x04broken", "no spreadsheet that can be read"),
    ],
)
def test_an_error_names_its_row_and_nothing_is_written(sheet, error):
    done = imported(sheet)
    assert error in " ".join(done.stderr.split())
    assert (done.exit_code, os.path.exists("games")) == (1, False)


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        ("Date,Game,Name,Score\n1.1.26,Lungarno,A,21\n1.1.26,lungarno,B,22\n1.1.26,,C,24", ["C"]),
        ("Date,Name,Score,Winner\n1.1.26,A,2,A\n1.1.26,B,2,B", ["A", "B"]),
        ("Date,Name,Score,Winner\n1.1.26,A,2,X\n1.1.26,X,2,X", ["X"]),
        ("Date,A,X,Winner\n1.1.26,2,2,X", ["X"]),
        ("Date,Ada,Kitty,Bea\n1.1.26,20,30,25", ["Kitty"]),
        ("Date,Name,Total,Name,Total,Name,Total\n1.1.26,A,7,B,7,n/a,0", ["A", "B"]),
        ("Date,Name 1,Florins 1,Total 1,Name 2,Florins 2,Total 2\n1.1.26,A,9,10,B,1,20", ["B"]),
        ('Date;A;B;Notes\n1.1.26;20;22;"close; fun,"', ["B"]),
    ],
)
def test_one_game_and_its_winners(sheet, winners):
    imported(sheet)
    assert [game["winners"] for game in scored()] == [winners]


def test_a_game_does_not_count_if_any_of_its_rows_says_so():
    imported("Date,Name,Score,Counts\n1.1.26,A,1,\n1.1.26,B,2,no")
    assert "counts: no" in Path("games/2026-01-01.yaml").read_text()


def test_a_workbook_that_is_damaged_inside():
    workbook("A", [["Date", "A", "B"], ["2026-03-06", 1, 2]])
    whole = Path("sheet").read_bytes()
    start = whole.index(b"xl/worksheets/sheet1.xml") + 30
    damaged = whole[:start] + b"\xff" * 20 + whole[start + 20 :]
    assert "no spreadsheet that can be read" in imported(damaged).stderr


def test_past_the_limit(monkeypatch):
    monkeypatch.setattr(cells, "MOST_ROWS", 2)
    assert "past the limit of 2 rows" in imported(BY_GAME).stderr


def test_a_failed_write_takes_back_the_files_before_it(monkeypatch):
    os.mkdir("games")
    Path("games/2026-03-13.yaml").write_text("mine")
    with monkeypatch.context() as patch:  # as if it came between the look and the write
        patch.setattr(os, "listdir", lambda folder: [])
        assert "cannot be written" in imported(BY_GAME).stderr
    assert (os.listdir("games"), Path("games/2026-03-13.yaml").read_text()) == (
        ["2026-03-13.yaml"],
        "mine",
    )


def workbook(title, rows, merged=None):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    if merged:
        book.active.merge_cells(merged)
    book.save("sheet")


def test_a_tab_names_its_game_and_a_merged_date_is_each_rows():
    workbook("Helsinki 26", [["Date", "A", "B"], ["2026-03-06", 21, 22], [None, 4, 3]], "A2:A3")
    imported(None)
    assert [(game["game"], game["date"]) for game in scored()] == [("helsinki", "2026-03-06")] * 2


def test_a_row_of_sums_and_a_column_about_the_game_are_no_players():
    done = imported("Datum;Uta;Max;Dauer (Min)\nDi, 3. März 2026;1;2;60\nSumme;1;2;60")
    assert "worked out from the totals: row 3." in done.stderr
    assert games() == {"2026-03-03.yaml": ("2026-03-03", {"Uta": 1, "Max": 2})}


def test_a_rank_settles_a_tie():
    imported("Date,Name,Score,Place\n1.1.26,A,5,2\n1.1.26,B,5,1\n1.1.26,Total,10,")
    assert [game["winners"] for game in scored()] == [["B"]]


def test_a_total_far_above_the_rest_is_told():
    done = imported("Date,A,B\n1.1.26,30,40\n2.1.26,25,66\n3.1.26,634,35\n4.1.26,31,44")
    assert re.findall("row.*", done.stderr) == [
        "row 4: warning: A has 634, far more than the others; is it a typo?"
    ]


SHEET = "Date,Ada,Bea,Ciro,Counts\n1.1.26,21,22,,\n2.1.26,,23,24,\n3.1.26,25,,26,\n"
CORRECTED = SHEET.replace("23,24,", "23,29,")


def all_totals():
    return sorted(list(totals.values()) for _date, totals in games().values())


@pytest.mark.parametrize(
    ("option", "second_day"),
    [("--replace", [[29, 23]]), ("--keep-both", [[24, 23], [29, 23]]), ("--skip", [[24, 23]])],
)
def test_an_option_says_what_to_do_with_a_corrected_game(option, second_day):
    imported(SHEET)
    assert imported(CORRECTED, option, "--strict").exit_code == 0
    assert all_totals() == sorted([[22, 21], [26, 25], *second_day])
    assert len(list(Path("games").glob(".deleted/*"))) == (option == "--replace")


@pytest.mark.parametrize(
    "changed", [SHEET.replace("Ada", "Ada Neri"), SHEET.replace("4,\n", "4,no\n")]
)
def test_a_respelt_name_or_another_counts_is_a_correction(changed):
    imported(SHEET)
    imported(changed, "--replace")
    assert len(games()) == 3
    assert "3 games are there already" in imported(changed).stdout


def test_a_rematch_is_new_and_a_game_that_the_sheet_lacks_is_named():
    imported(SHEET)
    done = imported(SHEET.replace("2.1.26,,23,24,", "1.1.26,27,28,,"), "--strict")
    assert "1 game was written" in done.stdout
    assert "it still counts: games/2026-01-02.yaml" in done.stderr


def test_totals_with_another_player_say_who_came_and_went_and_claim_no_rename():
    imported("Date,Ada,Bea,Ciro,Elke\n1.1.26,20,,22,14\n")
    done = imported("Date,Ada,Bea,Ciro,Elke\n1.1.26,20,14,22,\n")
    said = " ".join(done.stderr.split())
    assert "Bea: 14, was –; Elke: –, was 14)" in said


def test_the_next_game_of_an_evening_with_one_other_player_is_new():
    imported("Date,Ada,Bea,Ciro\n1.1.26,20,25,22\n")
    assert imported("Date,Ada,Bea,Dino\n1.1.26,30,31,33\n", "--strict").exit_code == 0
    assert len(games()) == 2


def test_at_a_terminal_it_lists_the_differences_and_asks(terminal):
    imported(SHEET)
    Path("sheet").write_text(CORRECTED.replace("25,,26", "25,,27").replace("21,22,", "20,22,"))
    child = terminal("import", "sheet", "games")
    for difference, answer in ("Ada: 20, was 21", "s"), ("Ciro: 29, was 24", "r!"):
        child.expect_exact(difference)
        child.expect_exact("> ")
        child.sendline(answer)
    child.expect_exact("2 games were replaced")
    assert all_totals() == [[22, 21], [27, 25], [29, 23]]


def test_a_kill_leaves_only_whole_games_and_a_second_run_adds_the_rest():
    days = [datetime.date(2020, 1, 1) + datetime.timedelta(n) for n in range(1500)]
    Path("sheet").write_text(
        "Date,A,B\n" + "".join(f"{day},{n % 40 + 1},20\n" for n, day in enumerate(days))
    )
    with subprocess.Popen([*SCORER, "import", "sheet", "games"], env=ENVIRONMENT) as child:
        while child.poll() is None and not any(Path("games").glob("*.yaml")):
            time.sleep(0.005)
        child.kill()
    assert run("standings", "games").exit_code == 0
    imported(None)
    assert len(games()) == len(days)
