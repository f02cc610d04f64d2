"""A field of every game is kept, shown, searched and exported."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from helpers import FRIDAY, HELSINKI, element, run, swap, totals
from scorer.page.screens.session import Session
from scorer.page.screens.view import View
from sessions import MemoryStore, Phone

TOTALS = "totals: {Anna: 2, Ortensia: 1}\n"


@pytest.mark.parametrize("key", ["location", "Ort", "luogo", "Venue", "where", "played at", "wo"])
@pytest.mark.parametrize("game", [FRIDAY, HELSINKI, TOTALS], ids=range(3))
def test_any_game_has_it(game, key):
    scored = element(f"{key}: Bar Sport\n{game}")
    assert scored["problems"] == []
    assert list(scored.items())[-1] == ("location", "Bar Sport")


@pytest.mark.parametrize("form", ["table", "markdown", "html", "csv", "bgstats"])
def test_each_format_has_it(form):
    written = run("score", "-", "-f", form, stdin=f"location: Bar Sport\n{TOTALS}").stdout
    assert "Bar Sport" in unquote(written)


def test_a_merchants_key_of_that_name_stays():
    game = """location: Pisa
players: {Anna: 1, Bea: 2}
sides: {north: [{}, {graveyards: 1}, {}], south: [{}, {}, {}]}
merchants: [{player: Anna, building: tower, revenue: 5, location: north 2}]"""
    assert totals(game) == {"Anna": 1 + 5 - 1, "Bea": 2}


def test_the_page_sets_shows_and_finds_it():
    phone = Phone(Session(MemoryStore(a=TOTALS, b=TOTALS)), "a.yaml")
    phone.tap("field", key="location", text="Bar Sport")
    phone.tap("finish")
    assert "Location: Bar Sport" in phone.look(View(file="a.yaml"))
    found = phone.look(View(all="", find="sport"))
    assert "a.yaml" in found
    assert "b.yaml" not in found


def test_the_prompt_sets_it_unless_a_player_is_meant(folder):
    Path("a.yaml").write_text(TOTALS)
    run("enter", "a.yaml", stdin="location: Pisa\nort: 5\n\n")
    [game] = json.loads(run("score", "a.yaml", "-f", "json").stdout)
    assert game["location"] == "Pisa"
    assert game["winners"] == ["Ortensia"]


@pytest.mark.parametrize("key", ["when", "played on", "quando", "Wann"])
@pytest.mark.parametrize("game", [swap(FRIDAY, "date: 2026-06-16\n", ""), TOTALS], ids=range(2))
def test_the_date_has_other_keys_too(game, key):
    scored = element(f"{key}: 22 December 2026\n{game}")
    assert (scored["date"], scored["problems"]) == ("2026-12-22", [])


@pytest.mark.parametrize("value", ["2026-03-06", "19:30", "6 March 2026 19:30"])
def test_a_date_in_its_place_gets_a_warning(value):
    [problem] = element(f"played at: {value}\n{TOTALS}")["problems"]
    assert "goes under `date`" in problem["message"]
