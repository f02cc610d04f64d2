"""Files in the layouts that people choose without the manual."""

import random
from itertools import product
from pathlib import Path

import pytest

import layouts
from helpers import ONE_IN, assert_problems, city, element, run, swap, totals
from scorer.pipeline import attempt

PLAYERS = "players: {Anna: 10, Marco: 10}\n"
SOUTH = "south: [{candles: 0}, {}, {}]\n"
NAMED = f"{PLAYERS}sides: {{north: [Borgo, Ponte, Spina], south: [Kinzica, Porta, Vigna]}}\n"


def north(first, more=""):
    return f"{PLAYERS}north:\n  - {first}\n  - {{candles: 1}}\n  - {{}}\n{SOUTH}{more}"


def written(sides, merchants):
    dice = random.Random(f"{sides} {merchants}")
    game = layouts.invented(dice)
    layout = layouts.Layout(dice, dice.choice(layouts.PLAYERS), sides, merchants)
    return dice, layout.game(*game), layouts.totals_by_the_rules(*game)


@pytest.mark.parametrize(("sides", "merchants"), list(product(layouts.SIDES, layouts.MERCHANTS)))
def test_each_layout_gives_the_same_score_and_no_damage_another_in_silence(sides, merchants):
    dice, data, due = written(sides, merchants)
    game = element(layouts.as_text(data, dice))
    assert {player["name"]: player["total"] for player in game["players"]} == due
    names = [district["name"] for district in game["districts"]]
    assert names in (layouts.NAMES, layouts.NAMES[3:] + layouts.NAMES[:3])  # either side first

    text = layouts.as_text(data, dice)
    whole = layouts.essence(attempt(text).scored)
    damages = dice.sample([*layouts.each_key_dropped(data, dice)], 4)
    damages += [damage(text, dice) for damage in layouts.DAMAGES * (5 // ONE_IN)]
    for damaged in damages:
        read = attempt(damaged)
        if not read.problems:
            assert layouts.essence(read.scored) == whole, damaged


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (north("merchants: [‸{owner: Anna, value: 4}]"), "no building"),
        (north("merchants: [[‸Anna, 4]]"), "no building"),
        (north("merchants: [{owner: Anna, tower: 4, ‸bonus: 2}]"), "not known here"),
        (north("merchants: [{Anna: {owner: ‸Marco, tower: 4}}]"), "disagrees with a key"),
        (north("{candles: 1, num_candles: ‸2}"), 'as "1" on line 3'),
        (north("merchants: [a t 4]\n    ‸merchants: [a t 4]"), "twice"),
        (north("{graveyards: 2, buildings: [‸graveyard]}"), 'as "2" on line 3'),
        (north("{‸graveyard}"), "needs a colon"),
        (north("candles: 0\n    ‸graveyard:"), "needs a colon and a value"),
        (north("{merchants: [Anna tower 4, ‸plaza 2]}"), "has no player"),
        (north("{‸merhants: [Anna tower 4]}"), 'did you mean "merchants"'),
        (north("merchants:\n    - player: Anna\n      building: tower\n      ‸base:"), "a value"),
        (north("2 candles\n    ‸- Anna tower 4"), "indent"),
        (north("{Anna tower: ‸2 graveyards}"), "not understood"),
        (north("{}", "num_players: ‸3"), "names 2 players, not 3"),
        (PLAYERS + SOUTH + "north: {candles: [1, 2, 0], graveyards: ‸[1, 3]}", "each district"),
        (PLAYERS + SOUTH + "north: {candles: ‸4, districts: [1c, 2c, 0c]}", "add up to 3, not 4"),
        (north("Anna: ‸Place 4"), "could be plaza or palace"),
        (NAMED + "candles: ‸[3, 2, 1]", "in a district"),
        (north("‸Anna tower"), "has no base revenue"),
        (north("‸graveyrd"), 'did you mean "graveyard"'),
        (north("‸some candles"), "not understood"),
        (north("‸3"), "not understood"),
        (north("{candles: 0, ‸feature: graveyard}"), "not known here"),
        (north("{}", "‸winner: Marco"), "not known here"),
        (north("{}", "‸darkest: south"), "not known here"),
        (north("{}", "‸luminara: no"), "not known here"),
        (north("{}", "‸bonus: 2"), "not known here"),
        (north("{}", "‸tilte: Friday"), 'did you mean "title"'),
        (north("{}", "florins: {Anna: ‸11}"), 'as "10" on line 1'),
        (north("{}", "florins: {‸Bank: 11}"), 'no player is called "Bank"'),
        (NAMED + "districts: {‸Pontee: {candles: 1}}", 'mean "Ponte"'),
        (NAMED + "districts: {‸Duomo: {candles: 1}}", "on neither side"),
        (NAMED + "districts: {‸Ponte: {side: south}}", "on line 2 already"),
        (NAMED + "merchants: [{owner: Anna, tower: 4, district: ‸Borg}]", 'mean "Borgo"'),
        (NAMED + "merchants: [‸{owner: Anna, tower: 4, district: 2}]", "no one district"),
        (NAMED + "merchants: [‸Anna tower 4]", "has no district"),
        (
            NAMED + "districts: {Borgo: {Anna: tower 4}}\nmerchants: {Borgo: ‸Anna tower 4}",
            "listed from line 3 on too",
        ),
    ],
)
def test_nothing_is_guessed(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    "text",
    [
        north("Anna: tower 4", "venue: The Crown\nexpansions: [La Luminara]"),
        north("{towers: [{owner: Anna, value: 4}]}"),
        north("Merchant: Anna tower 1\n    Merchant: {owner: Anna, plaza: 3}"),
        north("Anna: tower 1\n    Anna: plaza 3"),
        north("District 1 (0 candles): [Anna tower 4]"),
        PLAYERS + "N1: a t 4\nN2: 1c\nNorth 3: empty\nS1: 0c\nS2:\nS3: {}",
        PLAYERS + "sides: [north, south]\ncandles: {north: [0, 1, 0], south: [0, 0, 0]}\n"
        "merchants: [Anna tower 4 in north 1]",
        north("{buildings: [{type: tower, value: 4, merchants: [Anna]}]}"),
        north("Borgo: 0c, a t 4"),
        north("Borgo: [0 candles, Anna tower 4]"),
        north("Borgo: [candles: 0 candles, merchants: [{who: Anna, in: {type: tower, value: 4}}]]"),
        NAMED + "candles: {Borgo: 1, Vigna: 0}\ngraveyards: [Borgo]\nmerchants: {Borgo: a t 5}",
        swap(NAMED, PLAYERS, "Anna: {money: 10, Borgo: tower 4}\nMarco: {money: 10 florins}\n"),
        north("district_1: {merchants: [Anna, tower, 4]}"),
        NAMED + "merchants: [[Anna, Borgo, tower, 4]]",
        NAMED + "merchants: [{name: Anna, kind: tower, worth: 4, location: Borgo}]",
        NAMED + "merchants: [{owner: Anna, tower: 4, side: north, district: 2}]",
        PLAYERS + "city: {Tramontana: [merchants: a t 4, ~, ~], Kinzica: [merchants: [], ~, ~]}",
    ],
)
def test_other_ways_to_say_it(text):
    assert totals(text) == {"Anna": 14, "Marco": 10}


def test_a_graveyard_in_a_districts_name_is_counted():
    text = PLAYERS + SOUTH + "north: {Borgo (graveyard): {candles: 1, Anna: tower 4}, B: , C: }"
    assert totals(text) == {"Anna": 10 + 4 - 1, "Marco": 10}


def test_a_label_on_a_merchant_is_refused():
    merchant = "merchants: [{player: Anna, building: palace, revenue: 4, ‸status: paid}]"
    assert_problems(north(merchant), "error", "may change this merchant's pay")


def test_a_value_that_is_lost_to_a_comment_is_refused():
    assert_problems(north("name: Borgo\n    candles: ‸#3"), "error", "comment")


def test_a_typo_in_another_layout_can_be_fixed(folder):
    Path("a.yaml").write_text(north("{candels: 2, merchants: [[Anna, tower, 4]]}"))
    assert "Anna 14, Marco 10" in run("fix", "a.yaml", "--yes").stdout


def test_reopening_rewrites_it_in_the_usual_layout_and_keeps_the_original(folder):
    Path("a.yaml").write_text(text := north("Anna: tower 4", "river: Arno"))
    assert "kept as a.yaml.bak" in run("enter", "a.yaml", stdin="\n").stderr
    assert Path("a.yaml.bak").read_text() == text
    read = attempt(Path("a.yaml").read_text())
    assert (read.is_rearranged, read.scored.score.players[0].total) == (False, 14)


@pytest.mark.parametrize(
    "text",
    [f"{PLAYERS}‸districts:\n  - {{candles: 1}}\n  - {{candles: 2}}", "‸a: {b: 1}\nc: [2]\nd: 3"],
)
def test_a_layout_that_is_not_understood_gets_one_error_and_a_whole_example(text):
    assert_problems(text, "error", "two named sides … `scorer new`")
    said = run("score", "-", stdin=text.replace("‸", "")).stderr
    example = said.partition("like this:\n")[2]
    assert ("{" in example, totals(example)) == (False, {"Anna": 14 + 3, "Marco": 16 + 2})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("player,florins\nAnna,14\nMarco,16\n", "CSV"),
        ("Our game\nside;district;note\nnorth;1;ask: why\n", "CSV"),
        ('<?xml version="1.0"?>\n<game>\n  <player name="Anna">note: x</player>\n</game>', "XML"),
    ],
)
def test_another_format_is_called_what_it_is(text, name):
    assert_problems(f"‸{text}", "error", f"a file in {name}")


def test_a_file_that_the_usual_reader_takes_is_never_rearranged():
    text = swap(
        city(), "  north:\n    - {}\n    - {}\n    - {}", "  north: {districts: , b: , c: }"
    )
    assert element(text)["districts"][0]["name"] == "districts"
