"""One typo is one error, where it was made, with its fix."""

import pytest

from helpers import FRIDAY, HELSINKI, assert_problems, city, swap

FIRST = "{candles: 3, merchants: [Anna tower 5]}"
LONG = "- {player: Bruno, building: tower, revenue: 4}"
ROWS = "\n      ".join(["", "..xxx..", ".sxsx..", "xxsxsxx", "sxsoxxx", "..xxx..", "..sxx.."])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Bruno: 22", "Bruno‸:22", "space is missing after the colon … `Bruno: 22`"),
        ("Anna: 21", "Anna‸:21", "`Anna: 21`"),
        ("date: 2026", "date‸:2026", "`date: 2026-06-16`"),
        ("Bruno: 22", "Bruno‸ 22", "colon is missing … `Bruno: 22`"),
        ("Bruno: 22", "Bruno‸; 22", "`Bruno: 22`"),
        ("south:", "south‸", "`south:`"),
        ("- " + FIRST, "‸-" + FIRST, "space is missing after the dash … `- {candles: 3"),
        ("- " + FIRST, "‸– " + FIRST, "plain dash"),
        ("- " + FIRST, "‸" + FIRST, "dash is missing"),
        ("# An invented", "‸An invented", "start it with #"),
        ("title: Friday at", "title: ‸Friday: at", '`title: "Friday: at the club"`'),
        ("Friday at the club", '"Friday at the club‸', "quotes"),
        ("3, merchants", "3‸ merchants", f"comma is missing … {FIRST}"),
        ("tower 5]}", "tower 5‸}", f"] is missing … {FIRST}"),
        ("tower 5]}", "tower 5]‸", f"}} is missing … {FIRST}"),
        ("tower 5]}", "tower 5‸}}", f"should be ] … {FIRST}"),
        ("[Anna tower 5]", "‸Anna tower 5]", f"[ is missing … {FIRST}"),
        (FIRST, "‸" + FIRST[1:-1], f"braces … {FIRST}"),
        ("  Bruno: 22", "   ‸Bruno: 22", "indent it by 2 spaces"),
        ("  Bruno: 22", "‸Bruno: 22", "indent it by 2 spaces"),
        ("      candles: [2", "     ‸candles: [2", "indent it by 6 spaces"),
    ],
)
def test_a_typo_that_stops_the_parser(old, new, cause):
    assert_problems(swap(FRIDAY, old, new), "error", cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{candles: 3", "{candles‸:3", "{candles: 3"),
        ("graveyards: 1,", "graveyards: ‸&1,", "leaves this value blank"),
        ("graveyards: 1,", "‸graveyard,", "needs a colon and a value"),
        ("[Anna plaza 3, Chiara tower 4]", "‸(Anna plaza 3, Chiara tower 4)", "square brackets"),
        (LONG, "- player: Bruno\n        ‸- building: tower\n          revenue: 4", "dash"),
        ("  Anna: 21", "  ‸-Anna: 21", "`Anna: 21`"),
        ("  Chiara: 18", "‸Chiara: 18", "indent it by 2 spaces"),
        ("expect:", "  ‸expect:", "indentation"),
    ],
)
def test_a_typo_that_is_still_yaml(old, new, cause):
    assert_problems(swap(FRIDAY, old, new), "error", cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  Eero:", "    ‸Eero:", "indent it by 2 spaces"),
        ("    board: |", "  ‸board: |", "indent it by 4 spaces"),
        ("      xxsxsxx", "    ‸xxsxsxx", "6 spaces"),
        (ROWS, ROWS.replace("      ", "    ").replace("..x", "‸..x", 1), "7 lines … by 6 spaces"),
    ],
)
def test_a_typo_on_a_board(old, new, cause):
    assert_problems(swap(HELSINKI, old, new), "error", cause)


def test_a_habit_is_reported_at_its_first_line():
    assert_problems(swap(FRIDAY.replace("- ", "-"), "-{", "‸-{"), "error", "after the dash")
    assert_problems(swap(FRIDAY.replace(": ", ":"), "title", "title‸"), "error", "after the colon")


def test_all_problems_come_at_once_in_line_order():
    north = ["{candles: ‸few, merchants: [‸Ana tower 4]}", "{‸graveyrd: 1, candles: [‸3]}"]
    text = city(north, "{candles: 0}", "{Anna: ‸x, Bruno: 1}", "‸colour: 4")
    assert_problems(text, "error", "florins", "few", "Ana", "graveyrd", "not 3", "colour")


def test_two_real_errors_are_not_explained_away():
    text = city(more="notes: |\n  It rained.\nexpect: {totals: {‸Yan: 1, ‸Zed: 2}}")
    assert_problems(text, "error", "Yan", "Zed")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('notes: ‸"' + "a " * 1000, "close its quotes"),
        ('title: "\\U‸FFFFFFFF"', "quotes"),
        ("notes: ‸[" + "a, " * 1000 + "a", "not closed"),
        ("notes: [" + "a, " * 1000 + "‸, b]", "extra comma"),
        ("notes: " + "a " * 1000 + "b‸: c", "does not fit"),
        ("rules: {‸<<: 3}", "takes an alias"),
        ("rules: {<<: {}, ‸<<: {}}", "twice"),
    ],
    ids=range(7),
)
def test_a_typo_with_no_simple_fix_still_has_its_place_and_cause(text, cause):
    assert_problems(city(more=text), "error", cause)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("{\n  Anna: 1‸\n  Bruno: 2\n}", "comma is missing"),
        ("[\n  {Anna: 1}‸\n  {Bruno: 2}\n]", "comma is missing"),
        ("{\n  Anna: 1,\n  Bruno: 2‸", "} is missing"),
        ("{\n  Anna: 1,\n  Bruno: 2\n‸]", "should be }"),
        ("\n  Anna: 1\n  Bruno: 2\n‸}", "no partner"),
    ],
)
def test_brackets_that_run_over_several_lines(players, cause):
    assert_problems(city(players=players), "error", cause)
