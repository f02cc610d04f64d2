"""A tie for first that the players settled themselves."""

import json
from pathlib import Path

import pytest

from helpers import assert_problems, city, element, run

THREE = "{Anna: 10, Bruno: 10, Chiara: 10, Dario: 9}"
GAMES = pytest.mark.parametrize(
    "game", [city(players=THREE, districts=4), f"totals: {THREE}\n"], ids=["full", "totals"]
)


def ranks(game):
    return {player["name"]: player["rank"] for player in game["players"]}


@GAMES
def test_the_named_player_is_first_alone_and_the_other_leaders_second(game):
    text = f"{game}tie_won_by: bruno"
    assert ranks(element(text)) == {"Bruno": 1, "Anna": 2, "Chiara": 2, "Dario": 4}
    assert (element(text)["winners"], element(text)["problems"]) == (["Bruno"], [])
    sheet = run("score", "-", stdin=text).stdout
    assert "Bruno wins with 10 florins.\nBruno won the tie with Anna and Chiara" in sheet
    rows = json.loads(run("standings", "-", "-f", "json", stdin=text).stdout)
    assert [row["player"] for row in rows if row["wins"]] == ["Bruno"]


@GAMES
@pytest.mark.parametrize("name", ["Dario", "Ana"])
def test_anyone_else_is_refused(game, name):
    assert_problems(f"{game}tie_won_by: ‸{name}", "error", "write Anna, Bruno or Chiara")


def test_with_no_tie_it_has_no_effect():
    scored = assert_problems("totals: {Al: 2, Bo: 1}\ntie_won_by: ‸Bo", "warning", "no effect")
    assert scored["winners"] == ["Al"]


def test_a_sole_winner_has_no_tie_to_win():
    assert_problems("totals: {Anna: 2, Bruno: 1}\ntie_won_by: ‸Anna", "warning", "not tied")


def test_helsinki_has_its_own_tie_break():
    text = "game: helsinki\ntotals: {Aino: 1, Eero: 1}\n‸tie_won_by: Aino"
    assert_problems(text, "error", "not known here")


@GAMES
def test_it_survives_reopening_a_rename_and_a_whatif(folder, game):
    Path("a.yaml").write_text(f"{game}tie_won_by: Bruno")
    assert run("enter", "a.yaml", stdin="rename Bruno to Bea\n\n").exit_code == 0
    assert element(Path("a.yaml").read_text())["winners"] == ["Bea"]
    changed = json.loads(run("whatif", "a.yaml", "Dario: 1", "-f", "json").stdout)["changed"]
    assert changed["winners"] == ["Bea"]
