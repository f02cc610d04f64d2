import json
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import EXAMPLES, FRIDAY, HELSINKI, city, element, run
from scorer.core.model.blocks import Table
from scorer.games.lungarno.close_calls import listing
from scorer.pipeline import build_report

NAMES = [f"{side} {n}" for side in ("north", "south") for n in (1, 2, 3)]


def lit(candles, bruno=10):
    owners = ["Anna", "", "", "Bruno", "", ""]
    districts = [
        f"{c} candles" + f", {o} tower 3" * bool(o) for c, o in zip(candles, owners, strict=True)
    ]
    return city(districts[:3], districts[3:], f"{{Anna: 10, Bruno: {bruno}}}")


def whatif(text, *changes):
    return json.loads(run("whatif", "-", *changes, "-f", "json", stdin=text).stdout)


def ending(text):
    return " ".join(run("score", "-", stdin=text).stdout.split())


@settings(max_examples=40)
@given(
    st.lists(st.integers(0, 3), min_size=6, max_size=6).filter(lambda c: sum(c) <= 10),
    st.integers(9, 11),
)
def test_the_close_calls_are_those_of_a_brute_force_recount(candles, bruno):
    real, found = element(lit(candles, bruno)), []
    for source, target in product([None, *NAMES], repeat=2):
        recount = [c - (n == source) + (n == target) for c, n in zip(candles, NAMES, strict=True)]
        if min(recount) >= 0 and sum(recount) <= 10:
            game = element(lit(recount, bruno))
            if game["winners"] != real["winners"]:
                darker = game["luminara"]["darker_side"]
                found.append(
                    {
                        "from": source,
                        "to": target,
                        "darker_side": darker,
                        "winners": game["winners"],
                    }
                )
    assert sorted(whatif(lit(candles, bruno))["close_calls"], key=str) == sorted(found, key=str)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (FRIDAY, "Count the candles again: one more on the south side, and Bruno would win."),
        (lit([3, 3, 3, 0, 0, 0]), "No single candle changes the winner."),
        # The supply is used up, and north has 6 against 4: only a move can tie the sides.
        (lit([2, 2, 2, 1, 1, 2]), "one moved from north 1, north 2 or north 3 to south"),
    ],
)
def test_the_sheet_ends_with_the_plainest(text, sentence):
    assert sentence in ending(text)[-200:]


def test_changes_may_pass_through_an_impossible_city_and_are_never_written(folder):
    (folder / "a.yaml").write_text(FRIDAY)
    answer = json.loads(run("whatif", "a.yaml", "s4: +2c", "n1: -1c", "-f", "json").stdout)
    assert answer["real"] == json.loads(run("score", "a.yaml", "-f", "json").stdout)[0]
    assert [(p["name"], p["total"]) for p in answer["changed"]["players"]] == [
        ("Bruno", 29),
        ("Anna", 27),
        ("Chiara", 27),
    ]
    assert answer["close_calls"] == whatif(FRIDAY)["close_calls"]
    assert ((folder / "a.yaml").read_text(), whatif(FRIDAY)["changed"]) == (FRIDAY, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("s4: +2c", "supply is 15"),
        ("s4: -1c", "too few"),
        ("n9: 1c", "n9"),
        ("more", "written like"),
    ],
)
def test_a_change_that_cannot_be_made(change, cause):
    done = run("whatif", "-", change, stdin=FRIDAY)
    assert (done.exit_code, done.stdout, cause in done.stderr) == (1, "", True)


def test_a_candle_log_and_helsinki_take_changes_too():
    log = (EXAMPLES / "candle-log.yaml").read_text()
    assert whatif(log, "n1: +2c")["changed"]["winners"] == ["Anna"]  # 21 against 20
    assert whatif(HELSINKI, "Aino: 1r")["changed"]["winners"] == ["Eero"]


def listed_rows(text):
    """Each row's moves, and its outcome."""
    blocks = listing(build_report("", text.encode).scored.score)
    rows = [row for block in blocks if isinstance(block, Table) for row in block.rows]

    def ends(cell):
        return [None if end == "the supply" else end for end in re.split(", | or ", cell)]

    return [(list(product(ends(row[0]), ends(row[1]))), *row[2:]) for row in rows]


@settings(max_examples=40)
@given(st.lists(st.integers(0, 3), min_size=6, max_size=6).filter(lambda c: sum(c) <= 10))
def test_the_table_has_each_close_call_once_and_no_other_move(candles):
    shown = [
        (*move, darker, winners)
        for moves, darker, winners in listed_rows(lit(candles))
        for move in moves
    ]
    due = [
        (call["from"], call["to"], call["darker_side"] or "neither", " and ".join(call["winners"]))
        for call in whatif(lit(candles))["close_calls"]
    ]
    assert sorted(shown, key=str) == sorted(due, key=str)
    for sources, targets in re.findall("moved from (.*) to (.*), and", ending(lit(candles))):
        assert not set(re.split(", | or ", sources)) & set(re.split(", | or ", targets))


def test_rows_with_one_outcome_are_merged():
    # North is darker after one more in the south, or any taken from the north. Neither is darker
    # after north 2 or north 4 goes below two candles, or south 2 gets a second.
    assert len(listed_rows(FRIDAY)) == 2 + 3


@pytest.mark.parametrize("form", ["json", "table"])
def test_too_many_close_calls_are_refused(form):
    north, south = (["1c"] * 1499 + [f"1c, {name} tower 3"] for name in ("Anna", "Bruno"))
    rules = "rules: {districts_per_side: 1500, candle_supply: 9999}"
    done = run("whatif", "-", "-f", form, stdin=city(north, south, more=rules))
    assert (done.exit_code, done.stdout) == (1, "")
    assert "limit of 100,000 close calls" in done.stderr
