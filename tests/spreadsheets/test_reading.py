"""Sheets as secretaries keep them, read with no edit. All the results are invented."""

import json
import os
from pathlib import Path

import openpyxl
import pytest

from helpers import run
from scorer.page.screens.session import Session
from scorer.spreadsheets.options import Options
from scorer.spreadsheets.reading import Spreadsheet
from sessions import MemoryStore

pytestmark = pytest.mark.usefixtures("folder")

FIRST, SECOND = {"Ada": 25, "Bea": 19}, {"Ada": 21, "Bea": 24}
DUE = [("2026-03-06", FIRST), ("2026-03-13", SECOND)]
PLAIN = "Date,Ada,Bea\n2026-03-06,25,19\n2026-03-13,21,24\n"
ROWS = [line.split(",") for line in PLAIN.split()]


def read(data, **options):
    data = data.encode() if isinstance(data, str) else data
    return Spreadsheet(lambda: data).read(Options(**options))


def games_of(reading):
    assert reading.errors() == []
    return [(game.header.date and str(game.header.date), game.totals) for game in reading.games]


def said(remarks):
    return " ".join(remark.message for remark in remarks)


def book(hidden=(), **tabs):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        (tab := workbook.create_sheet(name)).sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            tab.append(row)
    workbook.save("a.xlsx")
    return Path("a.xlsx").read_bytes()


def ranked(*arguments):
    done = run("standings", *arguments, "-f", "json")
    return {row["player"]: (row["games"], row["best"]) for row in json.loads(done.stdout)}, done


@pytest.mark.parametrize(
    "text",
    [
        "Date,Player,Score\n6.3.26,Ada,25\n,Bea,19\n13.3.26,Ada,21\n,Bea,24",
        "Date,Player,Score\nFri 6 March 2026\n,Ada,25\n,Bea,19\n46094\n,Ada,21\n,Bea,24",
        "Cup 2026\nPlayer,6 Mar,13 Mar (final),Total\nAda,25,21,46\nBea,19,24,43",
        ",Game 1,Game 2,Best\nDate,06-Mar-26,13-Mar-26\nAda,25,21,25\nBea,19,24,24",
        "Cup 2026\nGame 1, 6 March\nName,Score\nAda,25\nBea,19\n\n"
        "Game 2, 13 March\nName,Score\nAda,21\nBea,24",
        "Game Date,player_name,Florins,Revenue,total_points\n2026-03-06,Ada,14,11,25\n"
        "2026-03-06,Bea,16,3,19\n2026-03-13,Ada,20,1,21\n2026-03-13,Bea,4,20,24",
        "Date,Player,Total\n6.3.26,Ada,25\n13.3.26,Ada,21\n6.3.26,Bea,19\n13.3.26,Bea,24",
        "Date,Player,Total\n6.3.26,Ada,25\n,Bea,19\n,Cy,absent\n,Subtotal,44\n"
        "13.3.26,Ada,21\n,Bea,24\n,,0\n20.3.26,Ada,0\n,Bea,0",
        "Name,6.3.26,13.3.26,Played,Average\nAda,25,21,2,23\nBea,19,24,2,21.5",
        "Date,Ada,Bea,Average,Snacks,Playtime\n6.3.26,25,19,22,crisps,30\n13.3.26,21,24,22.5,,25",
        "Date,Ada,Bea\nMarch\n6.3.26,25,19\nSpring cup final\n13.3.26,21,24\n20.3.26,0,0",
        "Date,Winner,Score,2nd,Score\n06/03/26,Ada,25,Bea,19\n13/03/26,Bea,24,Ada,21",
        "Date,P1,,P2,\n,Name,Score,Name,Score\n6.3.26,Ada,25,Bea,19\n13.3.26,Ada,21,Bea,24",
        'Date,Result\n6.3.26,"Ada 25, Bea 19"\n13.3.26,Ada: 21; Bea: 24',
        "Date,1st,2nd\n6.3.26,Ada (25),Bea (19)\n13.3.26,Bea (24),Ada (21)",
        "Date,Ada's score,Bea's score\n6.3.26,25,19\n13.3.26,21,24",
        "Timestamp,Ada,Bea,Sum,Length (min)\n3/6/2026 21:04,25,19,44,30\n3/13/2026,21,24,45,25",
        PLAIN + "Total,46,43\nGames played,2,2\nAverage,23,21.5\nKept by Ada since 2020",
        PLAIN + ",46,43",
        "Season 2025/26\nDate,Ada,Bea\n6 Mar,25,19\n13 Mar,21,24",
        "League,From,2026-01-01,To,2026-06-30\n" + PLAIN,
        "Date,Game,Ada,Bea,Win %\n6.3.26,Lungarno,25,19,50\n13.3.26,Game 2,21,24,50",
        "Date,Table,,Player,Total\n6.3.26,1,,Ada,25\n,,,Bea,19\n13.3.26,1,,Ada,21\n,,,Bea,24",
        PLAIN + "2026-03-20,cancelled",
        "Date,Ada,Bea,,Player,Wins\n6.3.26,25,19,,Ada,1\n13.3.26,21,24",
        "Date,Game,Ada,Bea\n6.3.26,Lungarno + Luminara,25,19\n7.3.26,7 Wonders,51,64\n"
        "13.3.26,lungarno,21,24",
    ],
)
def test_what_people_keep(text):
    assert games_of(reading := read(text)) == DUE
    assert reading.warnings == []


@pytest.mark.parametrize(
    "text",
    [
        "Ada,Bea\n25,19\n21,24",
        "game_id,Name,Score\n1,Ada,25\n1,Bea,19\n2,Ada,21\n2,Bea,24",
        "Player,Game 1,Game 2,Total\nAda,25,21,46\nBea,19,24,43",
    ],
)
def test_with_no_dates(text):
    assert games_of(read(text)) == [(None, FIRST), (None, SECOND)]


@pytest.mark.parametrize(
    "rows",
    [
        "6.3.26,Ada,25,1\n6.3.26,Bea,19,2\n6.3.26,Ciro,25,1\n6.3.26,Dan,22,2",
        "6.3.26,Ada,25,\n,Bea,19,\n6.3.26,Ciro,25,\n,Dan,22,",
    ],
)
def test_ranks_or_a_date_that_is_written_again_part_two_games(rows):
    games = games_of(read("Date,Player,Total,Rank\n" + rows))
    assert [totals for _date, totals in games] == [FIRST, {"Ciro": 25, "Dan": 22}]


@pytest.mark.parametrize(
    ("text", "due"),
    [
        (
            "Date,Player,Total,Rank,Florins\n6.3.26,A,30,1,12\n,B,28,2,11\n"
            "7.3.26,A,31,1,14\n,C,20,2,9",
            [{"A": 30, "B": 28}, {"A": 31, "C": 20}],
        ),
        (
            ",6.3.26,,7.3.26,\nPlayer,Game 1,Game 2,Game 1,Game 2\nA,25,20,21,22\nB,19,30,12,23",
            [{"A": a, "B": b} for a, b in ((25, 19), (20, 30), (21, 12), (22, 23))],
        ),
    ],
)
def test_chance_and_odd_names_lose_no_total(text, due):
    assert [totals for _date, totals in games_of(read(text))] == due


def test_a_tab_may_be_named_by_its_date():
    tabs = {
        f"{day} March 2026": [("Name", "Score"), *it.items()]
        for day, it in ((6, FIRST), (13, SECOND))
    }
    assert games_of(read(book(**tabs))) == DUE
    assert games_of(read(book(**{"6 Mar 2026": [[*FIRST], [25, 19], [21, 24]]}))) == [
        ("2026-03-06", totals) for totals in (FIRST, SECOND)
    ]


def test_a_season_gives_each_month_its_year_wherever_its_row_stands():
    games = games_of(read("2025/26\nDate,A,B\n12 Dec,21,22\n13 Mar,23,20\n3 Oct,25,26"))
    assert [date for date, _totals in games] == ["2025-12-12", "2026-03-13", "2025-10-03"]


def test_a_rank_with_a_hash_settles_a_tie_and_a_short_year_may_be_of_the_last_century():
    [game] = read("Date,Player,Total,Rank\n13/03/98,Ada,25,#2\n,Bea,25,#1").games
    assert (str(game.header.date), game.ranked_first) == ("1998-03-13", ["Bea"])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Date,Ada,Bea\n6.3.26,255,19", "Ada has 255, far more"),
        ("Date,Ada,Bea\n6.3.2066,4,19", "more than a month ahead"),
    ],
)
def test_what_is_unusual_counts_as_it_was_typed(text, warning):
    assert games_of(reading := read(text))
    assert warning in said(reading.warnings)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ada,Bea\n6.3.26,45,4",
        "Date,Ada,Bea\n6.3.26,104,88",
        "Date,Player,Total\n6.3.26,Ada,25\n,Bea,0",
        "Date,Ada,Bea,Dealer\n6.3.26,25,19,Bea",
        "Date,Ada,Bea,Snacks\n6.3.26,25,19,crisps\n7.3.26,21,24,cake",
        "Date,Ada,Bea,Misc\n6.3.26,25,19,it rained all night",
    ],
)
def test_a_wide_margin_or_a_column_of_words_gets_no_warning(text):
    assert games_of(reading := read(text))
    assert not reading.warnings


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Date,Ada,Bea,Ciro\n6.3.26,25,19,#REF!", "D2 shows #REF!"),
        ("Date,Ada,Bea,Ciro\n6.3.26,25,19,#ÜBERLAUF!", "D2 shows #ÜBERLAUF!"),
        ("Name,6.3.26,7.3.26\nAda,1,2\nBea,3,#N/A", "C3 shows #N/A"),
        ("Date,Game,Ada,Bea\n6.3.26,Lungano,1,2", 'did you mean "Lungarno"'),
        (PLAIN + "Helsinki\n7.4.26,1,2", "names a game"),
        ("Player,Table,6.3.26,7.3.26\nAda,1,2,3\nBea,2,4,5", "several tables"),
    ],
)
def test_errors(text, error):
    assert error in said(read(text).errors())


OTHER = [ROWS[0], ["2026-04-01", 10, 7]]


def test_at_a_terminal_it_asks(terminal):
    book(Results=[["Date", "Ada", "Florin", "Bea"], ["6.3.26", 25, 31, 19]], Catan=OTHER)
    child = terminal("standings", "a.xlsx")
    child.expect("2. Leave it out")
    child.sendline("2")
    child.expect("Florin=player")
    child.sendline("yes")
    child.sendline("1")
    child.expect("1 game: Lungarno, 2026-03-06: Ada 25, Florin 31, Bea 19")
    child.expect("Par is the number of wins")
    child.expect("Rating starts at 1000")


def test_the_account():
    Path("a.csv").write_text(
        "No,Date,Game,Ada,Bea,Sum\n1,6.3.26,Lungarno,25,19,44\n2,,Catan,19,10,29\n,Total,,44,29"
    )
    assert ranked("a.csv")[1].stderr.splitlines() == [
        'Columns: table: "No"; date: "Date"; game: "Game"; player: "Ada" and "Bea".',
        'Passed over, as no part of a result: "Sum".',
        "Left out, as worked out from the totals: row 4.",
        'Left out, as rows of other games: "Catan" (1).',
        "1 game: Lungarno, 2026-03-06: Ada 25, Bea 19.",
    ]


def test_a_game_in_a_sheet_and_in_a_folder_counts_once():
    os.mkdir("games")
    Path("games/a.csv").write_text(PLAIN)
    Path("games/first.yaml").write_text("date: 2026-03-06\ntotals: {Bea: 19, Ada: 25}")
    assert ranked("games")[0] == {"Ada": (1, 25), "Bea": (1, 19)}
    assert ranked("games/a.csv", "games", "--strict")[0] == {"Ada": (2, 25), "Bea": (2, 24)}

    Path("games/first.yaml").write_text("date: 2026-03-06\ntotals: {Bea: 19, Ada: 26}")
    table, done = ranked("games/a.csv", "games", "--strict")
    assert (table["Ada"], done.exit_code) == ((1, 21), 1)
    assert "may be a version of games/first.yaml" in " ".join(done.stderr.split())


def test_a_sheet_with_an_error_is_left_out_whole():
    Path("a.csv").write_text(PLAIN.replace("24", "two"))
    table, done = ranked("a.csv")
    assert (table, done.exit_code) == ({}, 1)


@pytest.mark.parametrize(
    ("period", "games"),
    [("--since 2026", 2), ("--until 2026-02", 1), ("--until 2026-03", 3), ("--until 2025", 1)],
)
def test_a_year_or_a_month_bounds_a_season(period, games):
    Path("a.csv").write_text(PLAIN.replace("03-13", "03-31") + "2025-12-31,21,22")
    assert ranked("a.csv", *period.split())[0]["Ada"][0] == games


@pytest.mark.parametrize("command", ["score", "check"])
def test_other_commands_name_those_for_a_sheet(command):
    book(A=ROWS)
    done = run(command, "a.xlsx")
    assert (done.exit_code, "scorer standings a.xlsx" in done.stderr) == (1, True)
    assert "scorer import a.xlsx" in done.stderr


def test_open_files_takes_a_sheet_once():
    session = Session(store := MemoryStore())
    lines = session.files.offer_files([("a.xlsx", book(A=ROWS))])["lines"]
    assert lines[0] == "a.xlsx: 2 files were added."
    assert (
        "2 were here already" in session.files.offer_files([("a.csv", PLAIN.encode())])["lines"][0]
    )
    assert sorted(store.names()) == ["2026-03-06.yaml", "2026-03-13.yaml"]
