"""What a sheet says of a game beside its totals, and what it leaves unsaid."""

import json
from pathlib import Path

import pytest
import yaml

from helpers import run

pytestmark = pytest.mark.usefixtures("folder")

GAME = Path("games/2026-03-06.yaml")
ADDED = {"title": "Final", "location": "Library", "notes": "Late", "counts": False}


def imported(text, *options):
    Path("sheet.csv").write_text(text)
    return run("import", "sheet.csv", "games", *options)


def add_to_game(fields):
    GAME.write_text(GAME.read_text() + yaml.safe_dump(fields))


def saved():
    keys = yaml.safe_load(GAME.read_text())
    return {key: value for key, value in keys.items() if key not in ("date", "uid")}


def test_an_unchanged_row_leaves_what_was_added_to_its_game():
    imported(sheet := "Date,Ada,Bea\n2026-03-06,25,25\n")
    add_to_game(ADDED | {"tie_won_by": "Bea"})
    before = GAME.read_text()
    assert imported(sheet, "--replace", "--strict").exit_code == 0
    assert GAME.read_text() == before


def test_a_corrected_row_keeps_what_the_sheet_has_no_column_for():
    imported("Date,Ada,Bea\n2026-03-06,25,19\n")
    add_to_game(ADDED)
    imported("Date,Ada,Bea\n2026-03-06,26,19\n", "--replace")
    assert saved() == ADDED | {"totals": {"Ada": 26, "Bea": 19}}
    imported("Date,Ada,Bea,Title,Counts\n2026-03-06,26,19,Semi,yes\n", "--replace")
    assert saved() == {
        "title": "Semi",
        "location": "Library",
        "notes": "Late",
        "totals": {"Ada": 26, "Bea": 19},
    }


@pytest.mark.parametrize(
    ("header", "options"),
    [("Location", []), ("Venue", []), ("Ort", []), ("Pub", ["--column", "Pub=location"])],
)
def test_a_column_gives_the_location(header, options):
    sheet = f"Date,{header},Player,Score\n2026-03-06,Library,Ada,25\n,,Bea,19\n"
    assert imported(sheet, "--strict", *options).exit_code == 0
    assert saved() == {"location": "Library", "totals": {"Ada": 25, "Bea": 19}}


def test_a_new_location_is_a_correction():
    imported(sheet := "Date,Venue,Ada,Bea\n2026-03-06,Pub,25,19\n", "--column", "Venue=ignore")
    again = imported(sheet)
    assert (again.exit_code, "Location: Pub" in again.stderr) == (1, True)
    assert imported(sheet, "--replace").exit_code == 0
    assert (list(Path("games").glob("*.yaml")), saved()["location"]) == ([GAME], "Pub")
    assert "there already" in imported(sheet).stdout


def test_rows_of_two_locations_are_two_games():
    rows = "Library,Ada,25", "Library,Bea,22", "Pub,Ciro,30", "Pub,Dino,28"
    imported("Date,Location,Player,Score\n" + "".join(f"2026-03-06,{row}\n" for row in rows))
    games = json.loads(run("score", "games", "-f", "json").stdout)
    found = {game["location"]: game["winners"] for game in games}
    assert found == {"Library": ["Ada"], "Pub": ["Ciro"]}


@pytest.mark.parametrize(("totals", "winner"), [("20,20,17", "Bea"), ("21,20,18", None)])
def test_a_ties_winner_stays_as_long_as_the_tie(totals, winner):
    imported("Date,Ada,Bea,Ciro\n2026-03-06,20,20,18\n")
    add_to_game({"tie_won_by": "Bea", "location": "Pub"})
    rows = f"2026-03-06,,{totals}\n2026-03-13,Bar,21,22,23\n"
    imported(f"Date,Venue,Ada,Bea,Ciro\n{rows}", "--replace")
    assert ",".join(map(str, saved()["totals"].values())) == totals
    assert (saved().get("tie_won_by"), saved()["location"]) == (winner, "Pub")


@pytest.mark.parametrize("options", [["--dry-run"], []])
@pytest.mark.parametrize("comment", ["", "# Ada had the flu\n"])
def test_a_replacement_says_all_that_it_changes_or_drops(options, comment):
    imported("Date,Ada,Bea,Ciro\n2026-03-06,20,20,18\n")
    add_to_game({"tie_won_by": "Bea"})
    GAME.write_text(comment + GAME.read_text())
    said = imported("Date,Ada,Bea,Ciro\n2026-03-06,20,20,20\n", "--replace", *options).stdout
    changes = said.partition(f"  {GAME}\n")[2]
    assert "Ciro: 20, was 18" in changes
    assert "Winner: Ada, Bea and Ciro, was Bea" in changes
    assert ("Comments: replacing the file drops them" in changes) == bool(comment)


def test_a_game_that_lost_rows_to_errors_is_not_shown_as_read():
    refused = imported("Date,Player,Score\n2026-06-01,Ada,2x\n2026-06-01,Bea,12\n")
    assert refused.exit_code == 1
    assert "1 game" not in refused.stderr
