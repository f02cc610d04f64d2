"""What has two readings is asked about, and each way out gives the reading that it names."""

import json
import shlex
from pathlib import Path

import pytest

from helpers import run
from scorer.page.screens.session import Session
from sessions import MemoryStore

pytestmark = pytest.mark.usefixtures("folder")

TWO = "Date,Ada,Bea\n2026-03-06,25,19\n"
# Each player's games and wins.
ADA, BEA = {"Ada": (1, 1), "Bea": (1, 0)}, {"Ada": (1, 0), "Bea": (1, 1)}
EVEN = {"Ada": (2, 1), "Bea": (2, 1)}
TWO_TABLES = ADA | {"Cy": (1, 1), "Di": (1, 0)}


def standings(text, options=""):
    Path("a.csv").write_text(text, encoding="utf-8")
    done = run("standings", "a.csv", "-f", "json", *shlex.split(options))
    table = {row["player"]: (row["games"], row["wins"]) for row in json.loads(done.stdout)}
    return table if done.exit_code == 0 else " ".join(done.stderr.split())


QUESTIONS = [
    (
        "Date,Player,Score,Penalty,Net\n6.3.26,Ada,24,1,23\n,Bea,25,3,22",
        '--column "Net=total" --column "Penalty=ignore"',
        ADA,
    ),
    ("Date,Player,Score,Total\n6.3.26,Ada,20,130\n,Bea,29,119", '--column "Score=total"', BEA),
    ("Date,Name,Puan\n6.3.26,Ada,25\n,Bea,19", '--column "Puan=total"', ADA),
    ("Date,Name,Florins,Revenue\n6.3.26,Ada,14,12\n,Bea,16,3", '--column "Florins=total"', BEA),
    (
        "Date,Ada,Bea,Fee\n6.3.26,25,19,30",
        '--column "Fee=player"',
        {"Ada": (1, 0), "Bea": (1, 0), "Fee": (1, 1)},
    ),
    (
        "Date,Ada,Bea,Fee,Total\n6.3.26,25,19,20,64",
        '--column "Fee=player"',
        ADA | {"Fee": (1, 0)},
    ),
    ("Date,Ada,Florin,Bea\n6.3.26,25,31,19", '--column "Florin=ignore"', ADA),
    ("Date,Ada,Bea,Süre\n6.3.26,25,19,75", '--column "Süre=ignore"', ADA),
    ("Date,Ada,Bea,Dino\n6.3.26,25,19,w5", '--column "Dino=ignore"', ADA),
    ("Date,Ada,Bea,Dino\n6.3.26,25,19,twenty two", '--column "Dino=ignore"', ADA),
    (
        "Date,Ada,Bea,Guests\n6.3.26,25,19,Cy 20",
        '--column "Guests=total"',
        ADA | {"Cy": (1, 0)},
    ),
    (
        "Date,Winner,Score,2nd,Score,Guest,Guest score\n6.3.26,Ada,25,Bea,19,Cy,12",
        '--column "Guest=player" --column "Guest score=total"',
        ADA | {"Cy": (1, 0)},
    ),
    ("Date,Ada,Bea,Sieg\n6.3.26,25,25,Ada", '--column "Sieg=winner"', ADA),
    ("Date,Ada,Bea,Rated\n6.3.26,25,19,yes\n7.3.26,20,29,no", '--column "Rated=counts"', ADA),
    ("Date,What,Ada,Bea\n6.3.26,Lungarno,25,19\n7.3.26,Azul,28,30", '--column "What=game"', ADA),
    ("Date,Title,Ada,Bea\n6.3.26,Lungarno,25,19\n7.3.26,Azul,28,30", '--column "Title=game"', ADA),
    ("Date,Game,Ada,Bea\n6.3.26,Alpha,25,19\n6.3.26,Beta,20,24", '--column "Game=table"', EVEN),
    (
        "Date,Group,Player,Total\n6.3.26,A,Ada,25\n6.3.26,A,Bea,19\n6.3.26,B,Cy,30\n6.3.26,B,Di,28",
        '--column "Group=table"',
        TWO_TABLES,
    ),
    (
        "Data,Nome,Casato,Punti\n6.3.26,Ada,Neri,25\n6.3.26,Ada,Rossi,19",
        '--column "Casato=player"',
        {"Ada Neri": (1, 1), "Ada Rossi": (1, 0)},
    ),
    ("Date,Name,Score,Position\n6.3.26,Ada,19,1\n,Bea,25,2", '--column "Position=ignore"', BEA),
    (
        "Date,Ada,Bea\n6.3.26,1,2\n7.3.26,2,1",
        '--column "Ada=player" --column "Bea=player"',
        EVEN,
    ),
    (
        "Date,Ada,Bea\n6.3.26,25,19\n7.3.26,45,49\n8.3.26,77,66",
        '--column "Ada=player" --column "Bea=player"',
        {"Ada": (3, 2), "Bea": (3, 1)},
    ),
    ("Date,Player,Score\n6.3.26,Ada,49-46\n,Bea,46", '--column "Score=total"', BEA),
    ("Date,Ada,Bea,Cy\n6.3.26,25,19,0\n7.3.26,20,24,0", '--absent "0"', EVEN),
    ("Date,Ada,Bea,Cy\n6.3.26,25,19,DNF\n7.3.26,20,24,21", '--absent "DNF"', EVEN | {"Cy": (1, 0)}),
    (TWO + "Azul\n2026-03-13,20,24", "--game lungarno", EVEN),
    (TWO + "2026-03-13 (Azul),20,24", "--game lungarno", EVEN),
    (TWO + "April,Bea,Ada\n2026-04-13,20,24", '--row "3=end"', ADA),
    ("Name,G1,G2,Handicap\nAda,25,20,22\nBea,19,24,21", '--row "D=ignore"', EVEN),
    (
        "Date,Name,Total\n6.3.26,Ada,25\n,Bea,19\n7.3.26,Ada*,20\n,Bea,24",
        '--column "Name=player"',
        {"Ada": (1, 1), "Ada*": (1, 0), "Bea": (2, 1)},
    ),
    (TWO + ",,Cy\n2026-04-13,20,24", '--row "3=end"', ADA),
    (
        "KW,Date,Ada,Bea\n21,6.3.26,25,19\n22,7.3.26,20,24\n23,8.3.26,27,23",
        '--column "KW=ignore"',
        {"Ada": (3, 2), "Bea": (3, 1)},
    ),
    (
        "Date,Name,Total\n6.3.26,Ada & Cy,25\n,Bea,19",
        '--column "Name=player"',
        {"Ada & Cy": (1, 1), "Bea": (1, 0)},
    ),
    (TWO + ",20,24", '--row "3=keep"', EVEN),
    (TWO + "\nPlayer,Games,Wins\nAda,1,1\nBea,1,0", '--row "4=end"', ADA),
    ("Date,Name,Total\n6.3.26,Ada,25\n,Bea,19\n,Sum,22", '--row "4=ignore"', ADA),
    ("Date,Game,Ada,Bea\n6.3.26,Helsinki,25,25", '--row "2=Ada"', ADA),
    ("Date,Ada,Bea\n06/03/2026,25,19", "--day-first", ADA),
    ("Date,Ada,Bea\n26-03-06,25,19", "--year-first", ADA),
    ("Club 2025\nDate,Ada,Bea\n19 Dec,25,19\n9 Jan,20,24", "--year 2025/26", EVEN),
]


@pytest.mark.parametrize(("text", "options", "due"), QUESTIONS)
def test_a_question_names_the_option_that_answers_it(text, options, due):
    refusal = standings(text)
    for option in options.split(" --"):
        assert option in refusal
    assert standings(text, options) == due


@pytest.mark.parametrize(
    ("text", "options", "due"), [case for case in QUESTIONS if case[1].startswith("--column")]
)
def test_a_header_can_say_what_the_option_does(text, options, due):
    header, _end, rows = text.partition("\n")
    roles = dict(option.split("=") for option in shlex.split(options)[1::2])
    cells = (f"{name}={roles[name]}" if name in roles else name for name in header.split(","))
    assert standings(",".join(cells) + "\n" + rows) == due


def test_a_player_who_always_has_the_sum_of_the_others_may_be_none():
    assert "Toplam=ignore" in standings("Date,Ada,Bea,Toplam\n6.3.26,20,18,38")
    assert "may be no player" in standings("Date,Name,Total\n6.3.26,Ada,25\n,Bea,19\n,Toplam,44")


def test_all_questions_come_at_once_and_show_some_cells():
    refusal = standings("Date,Ada,Bea,Cy,Fee\n06/03/2026,25,19,0,30\n07/03/2026,20,24,21,28")
    for part in '"Fee" ("30", "28")', "--day-first", '--absent "0"':
        assert part in refusal


def test_the_years_that_options_give():
    assert standings("Date,Ada,Bea\n26-03-06,25,19", "--year-first --since 2026") == ADA
    text = "Date,Ada,Bea\n19 Dec,25,19\n9 Jan,20,24"
    assert standings(text, "--year 2025/26 --until 2025") == ADA


def test_the_page_names_no_option():
    data = b"Date,Ada,Bea,Fee\n03/07/2026,25,19,30\n"
    said = " ".join(Session(MemoryStore()).files.offer_files([("a.csv", data)])["lines"])
    assert '"Fee=ignore"' in said
    assert "like 2026-06-16" in said
    assert "--" not in said


@pytest.mark.parametrize(
    "rows",
    [
        "Table 1\n6.3.26,Ada,25\n6.3.26,Bea,19\nTable 2\n6.3.26,Cy,30\n6.3.26,Di,28",
        "6.3.26,Ada,25\n6.3.26,Bea,19\n,,\n6.3.26,Cy,30\n6.3.26,Di,28",
        "6.3.26,Ada,25\n,Bea,19\n,Total,44\n6.3.26,Cy,30\n,Di,28",
    ],
)
def test_a_heading_a_blank_row_or_a_sum_parts_two_games(rows):
    assert standings("Date,Player,Total\n" + rows) == TWO_TABLES


@pytest.mark.parametrize(
    "text",
    [
        "Player,6.3.26,7.3.26\nTable 1\nAda,30,22\nBea,25,35\nTable 2\nCy,20,28\nDi,33,19",
        "Player,6.3.26,7.3.26\nAda,30,22\nBea,25,35\n\nCy,20,28\nDi,33,19",
        "Player,6.3.26,7.3.26\nAda,30,22\nBea,25,35\nPlayer,6.4.26,7.4.26\nCy,20,28\nDi,33,19",
        "Table,Player,6.3.26,7.3.26\n1,Ada,30,22\n1,Bea,25,35\n2,Cy,20,28\n2,Di,33,19",
        ",Table 1,,Table 2\nDate,Ada,Bea,Cy,Di\n6.3.26,30,22,25,35",
    ],
)
def test_tables_among_the_players_columns_are_never_one_game(text):
    assert "several tables" in standings(text)


@pytest.mark.parametrize(
    ("text", "due"),
    [
        (",Lungarno,Azul\nPlayer,6.3.26,7.3.26\nAda,25,20\nBea,19,24", ADA),
        (",Lungarno,Azul,\nPlayer,6.3.26,7.3.26,8.3.26\nAda,25,20,21\nBea,19,24,22", ADA),
        ("Datum,1. Platz,Punkte,2. Platz,Punkte\n6.3.26,Ada,30,Bea,30", ADA),
        ("N.,Socio,1ª giornata,2ª giornata,Tot.\n1,Ada,25,20,45\n2,Bea,19,24,43", EVEN),
        ("Date:,2026-03-06\n\nPlayer,Total\nAda,25\nBea,19\n\nWinner:,Ada", ADA),
        ("No.,Date,Player,Score\n1,6.3.26,Ada,25\n2,6.3.26,Bea,19", ADA),
        ("Date,Ada,Bea,,League,Wins\n6.3.26,25,19,,Ada,1\n7.3.26,20,24,,Bea,1", EVEN),
    ],
)
def test_what_stands_round_the_results_is_read_with_them(text, due):
    assert standings(text) == due
