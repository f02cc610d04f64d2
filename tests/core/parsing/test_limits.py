import json
import sys

import pytest

from helpers import (
    FRIDAY,
    FRIDAY_TOTALS,
    assert_problems,
    city,
    element,
    process,
    run,
    swap,
    totals,
)

BOMB = "k0: &k0 [a, a, a]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(60))
MERGES = "k0: &k0 {a: 1}\n" + "".join(
    f"k{n + 1}: &k{n + 1} {{<<: [*k{n}, *k{n}]}}\n" for n in range(60)
)
PAST_A_LIMIT = {
    "alias bomb": (BOMB, "50,000 values"),
    "merge bomb": (MERGES, "50,000 values"),
    "alias to itself": ("notes: &a [*a]", "inside itself"),
    "open brackets": ("[" * 100_000, "32 levels"),
    "one level too deep": ("notes: " + "[" * 32 + "]" * 32, "32 levels"),
    "a huge city with an error": (city(["x: 1"] * 1100), "3,000 values"),
    "one byte too large": (FRIDAY.ljust(256 * 1024 + 1), "256 KiB"),
}


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.usefixtures("both_parsers")
@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_refusal_names_the_limit(case):
    text, limit = PAST_A_LIMIT[case]
    [problem] = element(text)["problems"]
    assert limit in problem["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_every_limit_holds_within_a_gibibyte(folder):
    for number, (text, _) in enumerate(PAST_A_LIMIT.values()):
        (folder / f"{number}.yaml").write_text(text)
    with open("/dev/zero", "rb") as endless:
        done = process("score", ".", "-", "-f", "json", stdin=endless, preexec_fn=cap_memory)
    limits = [limit for _, limit in PAST_A_LIMIT.values()] + ["256 KiB"]
    for game, limit in zip(json.loads(done.stdout), limits, strict=True):
        assert limit in game["problems"][0]["message"]


def test_a_file_at_the_limits_is_scored():
    assert totals(FRIDAY.ljust(256 * 1024)) == FRIDAY_TOTALS
    assert totals(city(players=f"{{{'A' * 80}: 9999, B: 0}}")) == {"A" * 80: 9999, "B": 0}


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("{A: ‸10000, B: 1}", "9,999"),
        ("{A: ‸" + "9" * 5000 + ", B: 1}", "9,999"),
        ("{‸" + "A" * 81 + ": 1, B: 1}", "80 characters"),
    ],
    ids=["number", "huge number", "name"],
)
def test_a_value_past_its_limit(players, cause):
    assert_problems(city(players=players), "error", cause)


def test_fifty_problems_are_shown_and_the_rest_counted():
    *shown, rest = element(city(more="".join(f"key{n}: 1\n" for n in range(60))))["problems"]
    assert [problem["line"] for problem in shown] == list(range(11, 61))
    assert "10 more problems" in rest["message"]


def test_warnings_do_not_crowd_out_an_error():
    text = "notes:\n" + "  - Game #3\n" * 60 + swap(city(), "Anna: 10", "Anna: x")
    assert "error" in [problem["level"] for problem in element(text)["problems"][:50]]


def test_a_long_district_that_aliases_repeat_is_refused():
    text = city([f"&long {'a t 5 ' * 300}", *["*long"] * 200])
    [problem] = element(text)["problems"]
    assert "aliases written out, the file is past the limit of 256 KiB" in problem["message"]


def test_notes_that_aliases_repeat_are_scored_but_not_reopened(folder):
    text = city(more=f"notes: [&long {'rain ' * 20_000}{', *long' * 20_000}]")
    (folder / "a.yaml").write_text(text)
    assert totals(text) == {"Anna": 10, "Bruno": 10}
    done = run("enter", "a.yaml", stdin="\n")
    assert (done.exit_code, "limit of 256 KiB" in done.stderr) == (1, True)


@pytest.mark.parametrize("text", ["totals: {Ada: %s, Bea: 1", "a\n%s\n%s!"])
def test_a_number_of_100_000_digits_is_refused(text):
    assert not element(text.replace("%s", "1" * 100_000))["ok"]
