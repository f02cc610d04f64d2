"""A file that is not quite YAML is scored where it has one sure reading, and `fix` cleans it."""

from pathlib import Path

import pytest

import scorer
from helpers import FRIDAY, FRIDAY_TOTALS, HELSINKI, assert_problems, element, run, swap, totals

pytestmark = pytest.mark.usefixtures("folder")

GAME = Path("a.yaml")
# South is darker. Ada has 10 + (4 - 1) + (3 - 1), and Bea 12 + 5.
DUE = {"Ada": 15, "Bea": 17}
PLAIN = {
    "places": """\
Our Friday game

Florins in hand:
Ada 10
Bea 12

North 1: 2 candles, 1 graveyard, Ada in a tower with base 4
North 2: 1 candle, Bea palace 5
North 3: empty
South 1: no candles, Ada plaza 3
South 2: 1 candle
South 3: empty
""",
    "no indentation": """\
Players:
Ada: 10
Bea: 12
Sides:
North:
2 candles, 1 graveyard, Ada tower 4
1 candle, Bea palace 5
empty
South:
- 0 candles, Ada plaza 3
- 1 candle
- empty
""",
    "no colons": """\
Lungarno, 6 March 2026
----------------------
PLAYERS
1. Ada, 10 florins
2. Bea, 12 florins

NORTH SIDE
District 1 - candles: 2, graveyards: 1
Ada on a House Tower, base revenue 4
District 2
  candles = 1
  Merchants: Bea (Palace, 5)
District 3: empty

SOUTH SIDE
District 1: 0 candles
* Ada: plaza 3
District 2: 1 candle
District 3: empty
""",
    "merchants apart": """\
Spieler
Ada - 10
Bea - 12

Viertel
Nord 1: 2 Kerzen, 1 Friedhof
Nord 2: 1 Kerze
Nord 3: leer
Süd 1: 0 Kerzen
Süd 2: 1 Kerze
Süd 3: leer

Händler
Ada, Nord 1, Turm, 4
Bea, Nord 2, Palast, 5
Ada, Süd 1, Platz, 3
""",
}
MISPUNCTUATED = [
    (swap(FRIDAY, "Bruno: 22", "Bruno 22"), FRIDAY),
    (FRIDAY.replace("  ", "\t"), FRIDAY),
    (swap(FRIDAY, "# An invented", "An invented"), FRIDAY),
    (swap(FRIDAY, "tower 5]}", "tower 5}"), FRIDAY),
    (swap(HELSINKI, "  Eero:", "    Eero:"), HELSINKI),
]


def totals_of(game):
    return {player["name"]: player["total"] for player in game["players"]}


@pytest.mark.parametrize("text", PLAIN.values(), ids=PLAIN)
def test_plain_lines_are_scored_with_one_warning_and_fix_makes_them_clean(text):
    game = element(text)
    assert totals_of(game) == DUE
    assert [problem["level"] for problem in game["problems"]] == ["warning"]
    GAME.write_text(text, encoding="utf-8")
    assert run("fix", GAME, "--yes").exit_code == 0
    assert totals(GAME.read_bytes()) == DUE


@pytest.mark.parametrize(("text", "clean"), MISPUNCTUATED, ids=range(len(MISPUNCTUATED)))
def test_a_fault_of_punctuation_gives_the_same_game_and_a_warning(text, clean):
    game = element(text)
    assert game | {"problems": []} == element(clean)
    assert [problem["level"] for problem in game["problems"]] == ["warning"]


@pytest.mark.parametrize("text", [MISPUNCTUATED[0][0], PLAIN["places"]], ids="ab")
def test_scripts_that_check_still_refuse_it(text):
    GAME.write_text(text)
    assert run("score", GAME).exit_code == 0
    assert run("standings", ".").exit_code == 0
    assert run("score", GAME, "--strict").exit_code == 1
    assert run("check", GAME).exit_code == 1


def test_the_warning_gives_the_fix_and_the_api_has_it():
    result = scorer.score_text(swap(FRIDAY, "Bruno: 22", "Bruno 22"))
    assert {player.name: player.total for player in result.players} == FRIDAY_TOTALS
    assert "write `Bruno: 22`" in result.problems[0].message


def test_a_misspelt_word_stays_an_error_at_its_own_line():
    game = element(swap(PLAIN["places"], "Bea palace", "Bea palce"))
    assert not game["ok"]
    assert (game["problems"][-1]["line"], game["problems"][-1]["column"]) == (8, 24)


def test_a_line_that_is_indented_too_far_is_not_put_in_the_district_above():
    text = swap(PLAIN["no indentation"], "1 candle, Bea palace 5", "  Bea palace 5")
    game = element(text)
    assert not game["ok"] or totals_of(game) == DUE


def test_a_failed_expectation_keeps_its_line():
    text = PLAIN["no colons"] + "expect:\n  winners: Ada\n"
    assert element(text)["problems"][-1]["line"] == len(text.splitlines())


def test_paragraphs_get_one_message_and_the_sample():
    text = (
        "‸Ada and Bea played on Friday, and at the end Ada had 10 florins while Bea had 12.\n"
        "On the north side, the first district had two candles and a tower of Ada's worth 4.\n"
    )
    assert_problems(text, "error", "paragraphs")
    assert "A whole game looks like this" in run("score", "-", stdin=text[1:]).stderr


def test_enter_keeps_the_original_of_a_mended_file():
    GAME.write_text(PLAIN["places"])
    assert "kept as a.yaml.bak" in run("enter", GAME, stdin="Ada: 11\n\n").stderr
    assert Path("a.yaml.bak").read_text() == PLAIN["places"]
    assert element(GAME.read_bytes())["problems"] == []


def test_a_title_key_without_its_colon_is_no_part_of_the_title():
    game = element("title Cup\nplayers\n  Ada: 1\n  Bea: 2\nsides:\n north:\n - 1c\n south:\n - 2c")
    assert not game["ok"] or game["title"] == "Cup"


def test_keys_with_a_wrong_mark_are_not_taken_for_title_lines():
    game = element("title; Cup\ndate; 2026-04-10\ntotals: {Ada: 1, Bea: 2}")
    assert (game["title"], game["date"]) == ("Cup", "2026-04-10")
