import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import EXAMPLES, FRIDAY, HELSINKI, city, element, run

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
