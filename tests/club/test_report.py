"""What the standings show, and what becomes of the file that they are written to."""

import json
from pathlib import Path

import pytest

from helpers import run

pytestmark = pytest.mark.usefixtures("season")


@pytest.fixture
def season(folder):
    """Ada has more wins, and Bea the better mean: 27 against 21.33."""
    Path("a.yaml").write_text("date: 2026-03-06\ntotals: {Ada: 22, Bea: 21}")
    Path("b.yaml").write_text("date: 2026-03-07\ntotals: {Ada: 22, Bea: 20}")
    Path("c.yaml").write_text("date: 2026-03-08\ntotals: {Ada: 20, Bea: 40}")
    Path("h.yaml").write_text("game: helsinki\ntotals: {Aino: 22, Eero: 21}")


def players(*options):
    return [
        row["player"] for row in json.loads(run("standings", ".", "-f", "json", *options).stdout)
    ]


def test_only_shows_one_game_and_by_gives_the_order():
    assert players("--only", "helsinki") == ["Aino", "Eero"]
    assert players("--only", "lungarno") == ["Ada", "Bea"]
    assert players("--only", "lungarno", "--by", "mean") == ["Bea", "Ada"]


def test_game_with_no_spreadsheet_is_wrong_usage():
    done = run("standings", ".", "--game", "helsinki")
    assert (done.exit_code, "--only" in done.stderr) == (2, True)


@pytest.mark.parametrize("form", ["table", "markdown", "html"])
def test_a_table_for_people_explains_itself_and_says_what_it_left_out(form):
    Path("bad.yaml").write_text("totals: {Ada: x, Bea: 2}")
    shown = run("standings", ".", "-f", form, "--by", "mean").stdout.replace("\\", "")
    for words in "Ranked by mean", "Rating starts at", "Left out: 1 file with errors.", "bad.yaml":
        assert words in shown


def test_an_error_leaves_the_output_alone_but_an_unfinished_game_does_not():
    run("enter", "open.yaml", stdin="Ada,Bea\n")
    run("standings", ".", "-o", "season.html")
    assert "1 unfinished game" in (good := Path("season.html").read_text())
    Path("r.csv").write_text("Date,Ada,Bea\n2026-04-01,2x,30\n")
    done = run("standings", ".", "r.csv", "-o", "season.html")
    assert (done.exit_code, Path("season.html").read_text()) == (1, good)
    assert "season.html was not written" in done.stderr


def test_a_usage_error_has_no_words_of_a_library():
    assert "'--by': 'x' is not one of" in run("standings", ".", "--by", "x").stderr
