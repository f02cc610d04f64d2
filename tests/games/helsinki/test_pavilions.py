import json
import shlex

import pytest

from helpers import run

THREE = "blue,green,yellow"
FIVE = "blue,green,yellow,red,purple"


def ask(roofs, cards, more=""):
    return run("pavilion", "--roofs", roofs, "--cards", cards, *shlex.split(more))


def test_the_first_example_of_the_leaflet_draws_one_card():
    assert ask(THREE, "blue,green,wild", "--touching blue,green").stdout.splitlines() == [
        "You may build the 3-roof tile in three colours.",
        "Take 1 superstructure.",
        "Draw 1 card: blue and green both touch roofs of their own colour.",
    ]


def test_the_second_example_of_the_leaflet_draws_two_cards():
    assert "Draw 2 cards" in ask(FIVE, FIVE, f"--touching {FIVE}").stdout


@pytest.mark.parametrize(
    ("roofs", "cards", "more", "draw", "hand", "discard"),
    [
        (THREE, "Yellow, BLUE, green", "--fives 2", 0, None, None),
        (THREE, THREE, "--touching blue", 0, None, None),
        (THREE, "blue,joker,wild", f"--touching {THREE}", 1, None, None),
        ("3 blue,2 red", "blue,blue,blue,red,red", "--fives 2 --hand 5", 0, 0, 0),
        ("3 blue,2 red", "red,4 wild", "--touching blue,blue", 0, None, None),
        ("3 blue,3 red", "3 red,3 blue", "--fives 5 --touching red,blue --hand 7", 1, 2, 0),
        (FIVE, FIVE, "--fives 5", 1, None, None),
        (FIVE, FIVE.replace("red", "wild"), "", 0, None, None),
        (FIVE, FIVE, "--touching red,blue --hand 10", 2, 7, 0),
        (FIVE, FIVE, "--touching red,blue --hand 11", 2, 7, 1),
    ],
)
def test_a_build_that_is_allowed(roofs, cards, more, draw, hand, discard):
    answer = ask(roofs, cards, f"{more} -f json")
    gains = {"superstructures": 1, "draw": draw, "hand": hand, "discard": discard}
    assert json.loads(answer.stdout) == {"legal": True, "reason": None, **gains}
    assert answer.exit_code == 0


def test_the_hand_limit_in_words():
    assert ask(FIVE, FIVE, "--hand 12").stdout.splitlines()[-2:] == [
        "Discard 1 card, down to the hand limit of 7.",
        "You have 7 cards left.",
    ]


@pytest.mark.parametrize(
    ("roofs", "cards", "more", "reason"),
    [
        (FIVE, FIVE, "--fives 2", "in two colours"),
        ("3 blue,2 red", "3 blue,2 red", "--fives 5", "in five colours"),
        (THREE, "blue,green", "--touching blue,green", "Missing: 1 yellow."),
        (THREE, "blue,green,red", "", "Missing: 1 yellow. Left over: 1 red."),
        (THREE, f"{THREE},wild", "", "Left over: 1 wild."),
        ("3 blue,2 red", "2 blue,3 red", "", "Missing: 1 blue. Left over: 1 red."),
        (THREE, "3 wild", "", "on their own"),
    ],
)
def test_a_build_that_is_refused(roofs, cards, more, reason):
    answer = ask(roofs, cards, f"{more} -f json")
    ruling = json.loads(answer.stdout)
    assert (ruling["legal"], ruling["superstructures"], ruling["draw"]) == (False, 0, 0)
    assert reason in ruling["reason"]
    assert "coat-of-arms" in ruling["reason"]
    assert answer.exit_code == ask(roofs, cards, more).exit_code == 1


@pytest.mark.parametrize("roofs", ["3 blue", "2 blue,red", "5 blue", "blue"])
def test_a_tile_of_the_base_game_is_not_forbidden(roofs):
    answer = ask(roofs, roofs, "")
    assert answer.stdout.startswith("This is no tile of Expansion 1, which is all that scorer")
    assert (answer.exit_code, "may not" in answer.stdout) == (1, False)
    assert json.loads(ask(roofs, roofs, "-f json").stdout)["legal"] is False


@pytest.mark.parametrize("more", ["--touching red", "--hand 2", "--fives 3", "--roofs 3"])
def test_wrong_usage(more):
    answer = ask(THREE, THREE, more)
    assert (answer.exit_code, answer.stdout) == (2, "")
