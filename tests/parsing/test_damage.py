import re
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import EXAMPLES, ONE_IN, city, element
from scorer.parsing import parse
from scorer.pipeline import attempt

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
