import random
import re
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import typos
from helpers import EXAMPLES, ONE_IN, city, element
from scorer.core.parsing import parse
from scorer.pipeline import attempt, build_report

TEXTS = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.iterdir())]
PARSER_WORDS = re.compile("mapping|scalar|token|sequence|stream|while parsing|not allowed in")


@st.composite
def damaged(draw):
    text = TEXTS[draw(st.integers(0, len(TEXTS) - 1))]
    for _ in range(draw(st.integers(1, 3))):
        parts = text.splitlines(keepends=True) if draw(st.booleans()) else list(text)
        at = draw(st.integers(0, len(parts) - 2))
        one, other = parts[at : at + 2]
        deleted, doubled, swapped = other, one + one + other, other + one
        indented = " " * draw(st.integers(0, 8)) + one.lstrip(" ") + other
        parts[at : at + 2] = [draw(st.sampled_from([deleted, doubled, swapped, indented]))]
        text = "".join(parts)
    return text


@settings(max_examples=150 // ONE_IN)
@given(damaged())
def test_a_damaged_file_gives_a_result_or_located_problems_with_either_parser(text):
    game, lines = element(text), text.split("\n")
    assert game["ok"] != any(problem["level"] == "error" for problem in game["problems"])
    for problem in game["problems"]:
        assert 1 <= problem["line"] <= len(lines)
        assert 1 <= problem["column"] <= len(lines[problem["line"] - 1]) + 1
        assert not PARSER_WORDS.search(problem["message"])
    as_it_stands = attempt(text)  # with no search for a fix, which the pure parser makes slow
    with patch.object(parse, "FAST_PARSER", None):
        in_pure_python = attempt(text)
    assert in_pure_python.problems == as_it_stands.problems
    assert in_pure_python.contents == as_it_stands.contents


@pytest.mark.parametrize("found", ["title: |#", "title: >-# x", "title: !a!b c", "notes: [?::]"])
def test_what_fuzzing_found_the_parsers_to_dispute(found):
    game = element(city(more=found), is_check=True)
    assert [(problem["level"], problem["line"]) for problem in game["problems"]] == [("error", 11)]
    problems = attempt(city(more=found)).problems
    with patch.object(parse, "FAST_PARSER", None):
        assert attempt(city(more=found)).problems == problems


IN_WORDS = """\
game: lungarno
players:
  Maria: 14
  Mario: 16
sides:
  north:
    - 3 candles, Maria tower 4
    - 2 candles, 1 graveyard, Mario plaza 3
    - 1 candle, Maria plaza 2
  south:
    - 2 candles, Mario tower 5
    - empty
    - 1 graveyard, Maria tower 4
"""
IN_BLOCKS = """\
players:
  - name: Maria
    florins: 14
  - name: Mario
    florins: 16
sides:
  north:
    - name: Borgo
      candles: 3
      graveyards: 1
      merchants:
        - Maria tower 4
        - Mario plaza 3
    - candles: 2
    - empty
  south:
    - candles: 1
      merchants:
        - player: Mario
          building: tower
          revenue: 5
    - graveyards: 1
    - empty
"""
PLAIN_LINES = """\
Players:
Maria 14
Mario 16
North 1: 3 candles, Maria tower 4
North 2: 1 graveyard, Mario plaza 3
North 3: empty
South 1: 2 candles, Mario tower 5
South 2: empty
South 3: 1 candle
"""
TIE_IN_HELSINKI = "game: helsinki\ntotals:\n  Aino: 20\n  Eero: 20\n"
SETTLED_TIE = "counts: no\ntie_won_by: Bea\ntotals: {Ada: 20, Bea: 20, Cy: 12}\n"


def slips_in(line):
    """The typos of the finger, and a stray mark after each word."""
    ends = [word.end() for word in re.finditer(r"\w+", line)]
    stray = [line[:end] + mark + line[end:] for end in ends for mark in ".,:"]
    return [*(new for kind in typos.typos_of(line).values() for new in kind), *stray]


def what_counts(data):
    """The game, whether it counts, and each player's rank and total. None if it is refused."""
    if not (scored := build_report("game.yaml", lambda: data).scored):
        return None
    results = [(player.rank, player.total) for player in scored.score.players]
    return scored.game.name, scored.header.counts, results


@pytest.mark.parametrize(
    "text",
    [IN_WORDS, IN_BLOCKS, PLAIN_LINES, TIE_IN_HELSINKI, SETTLED_TIE],
    ids=["words", "blocks", "lines", "helsinki", "tie"],
)
def test_a_slip_gives_the_same_game_or_an_error_and_so_does_its_fix(text):
    due, lines = what_counts(text.encode()), text.split("\n")
    slips = [{n: new} for n, line in enumerate(lines) for new in slips_in(line)]
    assert due
    wrong = []
    for slip in random.Random(1).sample(slips, len(slips) // ONE_IN):
        data = typos.with_lines(text, slip).encode()
        fixed = build_report("game.yaml", lambda data=data: data).fixed or data
        wrong += [slip for one in {data, fixed} if what_counts(one) not in (due, None)]
    assert wrong == []
