"""What `fix` makes of typos: the game as it was, or nothing."""

import random
from functools import cache, reduce

import pytest

import typos
from helpers import FRIDAY, HELSINKI, ONE_IN, city, element, swap, totals
from scorer import pipeline
from scorer.core.parsing import parse
from scorer.pipeline import build_report

TWO = city("{candles: 3, merchants: [Anna tower 4, Anna plaza 2]}", "{candles: 1}")
TWO_PLAYERS = "{Anna: 10, Bruno: 10}"


element = cache(element)  # several checks of one text need only one search


@cache
def fixed(text):
    report = build_report("game.yaml", text.encode)
    return report.fixed.decode() if report.is_fixable else None


def advice(text):
    return " ".join(problem["message"] for problem in element(text)["problems"])


def test_a_typo_in_any_line_of_the_examples():
    dice, outcomes = random.Random(1), []
    for text in typos.TEXTS:
        for number in typos.content_lines(text)[::ONE_IN]:
            typo = typos.one_typo(dice, text.split("\n")[number])
            outcomes.append(typos.outcome(text, typos.with_lines(text, {number: typo})))
    assert "another game" not in outcomes
    assert typos.share_restored(outcomes) >= (0.95 if ONE_IN == 1 else 0.9)  # of a small sample


def test_three_typos_in_a_file():
    dice = random.Random(1)
    outcomes = [
        typos.outcome(text, typos.three_typos(dice, text)) for text in (typos.TEXTS * 3)[::ONE_IN]
    ]
    assert "another game" not in outcomes
    assert typos.share_restored(outcomes) >= 0.8


@pytest.mark.parametrize(
    "mistyped",
    [
        swap(TWO, "candles: 3", "candles: #3"),
        swap(TWO, TWO_PLAYERS, "\n  Anna: 10, Bruno: 10"),
        swap(TWO, TWO_PLAYERS, "Anna: 10\n  Bruno: 10"),
        swap(TWO, TWO_PLAYERS, "\nAnna: 10\nBruno: 10"),
        swap(TWO, TWO_PLAYERS, "\n  Anna: 10\n  Bruno = 10"),
        swap(TWO, TWO_PLAYERS, "\n  Anna:: 10\n  Bruno: 10"),
        swap(TWO, "tower", "towre"),
        TWO.replace("candles", "candels"),
        TWO.replace(": ", "：").replace(":", "："),
        TWO.replace("  ", "\t"),
        TWO.replace("- ", "-"),
        TWO.replace("- ", ""),
        TWO.replace("[", "(").replace("]", ")"),
    ],
)
def test_a_sure_fix(mistyped):
    assert totals(fixed(mistyped)) == {"Anna": 10 + 4 + 2, "Bruno": 10}


@pytest.mark.parametrize("colon", ["：", ";"])
def test_a_fix_leaves_no_space_at_the_end_of_a_line(colon):
    assert fixed(swap(TWO, "sides:", f"sides{colon}")) == TWO


def test_the_pure_parser_finds_the_same_fix(monkeypatch):
    monkeypatch.setattr(parse, "FAST_PARSER", None)
    assert fixed(swap(TWO, "3,", "3")) == TWO


def test_a_block_that_is_one_space_too_deep():
    start, stop = FRIDAY.index("    - name: San"), FRIDAY.index("    - {candles: 1, g")
    block = "".join(f" {line}" for line in FRIDAY[start:stop].splitlines(keepends=True))
    mistyped = FRIDAY[:start] + block + FRIDAY[stop:]
    assert ([p["line"] for p in element(mistyped)["problems"]], fixed(mistyped)) == ([16], FRIDAY)


@pytest.mark.parametrize(
    "mistyped",
    [
        *(
            swap(FRIDAY, "Anna: 21", f"Anna: {n}")
            for n in ("-21", "- 21", "2.1", "2,1", "2 1", ".21")
        ),
        swap(FRIDAY, "Anna: 21", "Anna: 25-4"),
        swap(FRIDAY, "Anna: 21", "Anna: 21#3"),
        swap(FRIDAY, "Anna tower 5", "Anna tower -5"),
        swap(FRIDAY, "Anna tower 5", "Anna big tower 5"),
        swap(FRIDAY, "graveyards: 1,", "graveyard,"),
        swap(FRIDAY, "      candles: [2", "      graveyard\n      candles: [2"),
        swap(FRIDAY, "[2, 2]", "2,2"),
        swap(FRIDAY, "candles: 3", "candles: 13"),
        swap(FRIDAY, "sides:", "candle_supply: 20\nsides:"),
        FRIDAY + "Anna tower 4\n",
        *(
            swap(HELSINKI, "xxsxsxx", row)
            for row in ("xxsxsxx.", ".xxsxsxx", "xxs.xsxx", "x x s x s x x .")
        ),
    ],
    ids=lambda text: None,
)
def test_figures_and_words_are_for_a_person_to_fix(mistyped):
    assert (element(mistyped)["ok"], fixed(mistyped)) == (False, None)
    assert "start it with #" not in advice(mistyped)


def test_a_name_spelt_twice_may_be_a_missing_player():
    mistyped = TWO.replace("Anna ", "Ana ")
    assert (fixed(mistyped), "is one missing" in advice(mistyped)) == (None, True)


@pytest.mark.parametrize(
    ("player", "owner"), [("Brunp", "Bruno"), ("Bruno", "Brunp"), ("Brno", "Bruno")]
)
def test_a_person_decides_between_two_spellings_that_each_stand_once(player, owner):
    text = city(f"{{merchants: [{owner} tower 4]}}", players=f"{{Anna: 1, {player}: 2}}")
    assert (element(text)["ok"], fixed(text)) == (False, None)


def test_a_name_near_two_players_is_not_respelt():
    assert not fixed(city("{merchants: [Mari tower 4]}", players="{Maria: 1, Mario: 2}"))


def test_two_fixes_that_give_different_games_are_not_sure():
    north = "graveyards: 1\n    merchants: Anna tower 4\n      candles: 2"
    mistyped = city([north, "{}"], "{candles: 0}", more="rules: {districts_per_side: 3}")
    assert totals(fixed(mistyped))["Anna"] == 10 + 4 - 1
    either = city(more="title: Friday rules: {graveyards_stack: no}")
    assert (fixed(either), "another game" in advice(either)) == (None, True)


def test_a_title_keeps_its_own_punctuation():
    assert element(fixed(city(more="title: Round 2: the final")))["title"] == "Round 2: the final"


def test_no_line_is_moved_into_a_note():
    mistyped = city(more="notes: |\n  It rained.\n rules: {graveyards_stack: no}")
    assert fixed(mistyped) == mistyped.replace(" rules", "rules")


def test_wrong_totals_neither_guide_nor_hinder_the_search():
    wrong = TWO + "expect:\n  totals:\n    Anna: 30\n    Bruno: 27\n"
    report = build_report("game.yaml", wrong.encode, is_check=True)
    assert ["expected a total" in problem.message for problem in report.problems] == [True, True]
    assert fixed(swap(wrong, "sides:", "sides")) == wrong


def test_the_search_is_bounded_on_a_file_at_the_size_limit(monkeypatch):
    read = []
    monkeypatch.setattr(pipeline, "tidy", lambda text: read.append(len(text)) or text)
    huge = swap(FRIDAY, "Bruno: 22", "Bruno 22") + "notes:\n" + "  - a note\n" * 23_000
    assert element(huge)["problems"][0]["line"] == 7
    assert read == [len(huge)]


def test_a_merchant_that_strayed_out_of_its_district():
    north = "graveyards: 1\n      merchants:\n        - Anna tower 4\n    - Bruno plaza 3"
    assert "starts a new district" in advice(city(north))
    assert "starts a new district" in advice(city(north, ["{}"] * 3, districts=2))


@pytest.mark.parametrize("slips", [("candels", "towr"), ("candels", "gravyard", "towr")])
def test_several_misspelt_words_are_all_fixed_also_in_one_line(slips):
    right = (
        "players:\n  Anna: 14\n  Marco: 16\nsides:\n  north:\n    - 3 candles, Anna tower 4\n"
        "    - 1 graveyard\n  south:\n    - Marco plaza 5\n"
    )
    meant = {"candels": "candles", "towr": "tower", "gravyard": "graveyard"}
    assert fixed(reduce(lambda text, slip: swap(text, meant[slip], slip), slips, right)) == right


def test_a_word_that_needs_a_person_holds_up_no_other():
    right = city("3 candles, Anna tower 4", "Bruno plazza 5")
    text = swap(swap(right, "candles", "candels"), "tower", "towr")
    assert build_report("game.yaml", text.encode).fixed.decode() == right
