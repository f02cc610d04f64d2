"""A file's own names win over the lexicon, and a reading that is in doubt is refused."""

import random

import pytest

from helpers import assert_problems, city, element, totals
from scorer.games.lungarno.lexicon import LEXICON
from scorer.pipeline import build_report

PLAYERS = "players: {Anna: 14, Marco: 16}\n"
# South is darker, so Anna's tower pays 4, less 1 for each Graveyard.
APART = f"""{PLAYERS}sides: {{north: [Aa, Bb, Cc], south: [Dd, Ee, Ff]}}
merchants: [{{owner: Anna, type: tower, value: 4, district: Bb}}]
candles: {{Aa: 3, Bb: 1, Dd: 2}}
"""
BORGO = city("{name: Borgo, candles: 3}", "{candles: 2}")
PLAIN = """\
Players
Anna 20
Bruno 15

North
District 1
2 candles
Anna tower 3
District 2
District 3
Bruno plaza 4

South
District 1
1 candle
District 2
District 3
empty
"""


def lit(north, **others):
    """South is darker."""
    return city(north, "0c", **others)


@pytest.mark.parametrize(
    "name", ["Quarter", "Torre", "Piazza", "Arno", "Riva", "West End", "Base", "Ponte 2", "N"]
)
def test_a_district_may_have_a_known_word_as_its_name(name):
    assert totals(APART.replace("Aa", name)) == {"Anna": 18, "Marco": 16}


def test_districts_keep_their_order_whatever_they_are_called():
    names = {*LEXICON.words} - {"districts", "sides", "name", "id", "position", "revenue"}
    clean = []
    for name in map(str.title, sorted(names)):
        north = f"{{{name}: {{candles: 1, merchants: [Anna tower 4]}}, Bb: {{}}, Cc: {{}}}}"
        text = f"{PLAYERS}north: {north}\nsouth: [0c, 0c, 0c]\ngraveyards: {{north: [1, 0, 0]}}"
        if not element(text)["problems"]:
            clean.append(name)
            assert totals(text) == {"Anna": 17, "Marco": 16}, name
    assert {"Graveyards", "Merchants", "Tower"} <= set(clean)


def test_a_wrapper_is_opened_beside_the_usual_layout():
    text = city("1c, 2g, Anna tower 4", "0c", more="game: {rules: {graveyards_stack: no}}")
    assert totals(text) == {"Anna": 13, "Bruno": 10}


@pytest.mark.parametrize(
    ("graveyards", "due"),
    [
        ("[{district: Bb, comment: old}]", 17),
        ("[Bb, Bb]", 16),
        ("[district: Bb, district: Bb]", 16),
    ],
)
def test_each_listed_graveyard_counts(graveyards, due):
    assert totals(f"{APART}graveyards: {graveyards}")["Anna"] == due


@pytest.mark.parametrize(
    "text",
    [
        lit("1c, Anna tower 4", players="Anna 10 and Bruno 10"),
        lit("{candles: 1, type: graveyard, merchants: Anna tower 5}"),
        lit("1c, Anna tower 4", more="river: Arno").replace("north", "1").replace("south", "2"),
        lit("'1c, Anna: tower 3, palace 1'"),
    ],
)
def test_these_are_sure(text):
    assert totals(text) == {"Anna": 14, "Bruno": 10}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (APART + "graveyards: {Bb}", "needs a colon"),
        (BORGO + "merchants: [{Anna: tower 4, district: Borgo, position: 2}]", "disagrees"),
        (BORGO + "merchants: [{Anna: tower 4, district: Borgo, in: south 1}]", '"south" here'),
        (BORGO + "merchants: [{Anna: tower 4, district: Borgo, side: south}]", '"south" here'),
        (BORGO + "districts: [{name: Kinzica, side: north, position: 1}]", '"Borgo" on line 4'),
        (city("merchants: {who: Anna, type: tower, value: 4, merchant: no}"), "disagrees"),
        (city("{candles: 2, 2 candles: }"), "value"),
    ],
)
def test_a_contradiction_is_an_error(text, cause):
    problems = element(text)["problems"]
    assert [problem["level"] for problem in problems][:1] == ["error"]
    assert cause in problems[0]["message"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lit("1c, Anna tower 4, ‸no merchants"), "not understood"),
        (lit("{candles: 1, merchants: {Anna: {‸towers: 2}}}"), "how many buildings"),
        (lit("{candles: 1, id: ‸Anna tower 4}"), "as a name"),
        (lit("1c", players="{Anna: 1, ‸Total: 1}"), "no player's name"),
        (lit("1c", more="river: Arno\nnotes: [‸Anna tower 4, Anna won by a tower of 4]"), "notes"),
        (
            f"{PLAYERS}north:\n  1: 1c, 1g\n  2: 0c\n  3:\n    Anna: tower 4\n  graveyards: ‸1\n"
            "south: [0c, 0c, 0c]",
            "sum for the whole side",
        ),
    ],
)
def test_a_likely_reading_is_not_enough(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    "changes",
    [
        {"Anna": "Otto"},
        {"Anna": "Al"},
        {"District 3\nBruno": "District 3 Bruno"},
        {"District ": "### "},
        {"empty": "\nempty"},
        {"North": "Tramontana:", "South": "Mezzogiorno:"},
        {"2 candles\n": "2 candles\nNote: she placed it last\n"},
    ],
    ids=str,
)
def test_plain_lines_in_other_words(changes):
    text = PLAIN
    for old, new in changes.items():
        text = text.replace(old, new)
    due = {changes.get("Anna", "Anna"): 23, "Bruno": 19}
    assert {player["name"]: player["total"] for player in element(text)["players"]} == due


@pytest.mark.parametrize(
    "text",
    [
        PLAIN + "\nRemaining candles: 4",
        PLAIN + "Remaining candles: 4",
        PLAIN + "\nLeftover: 4 candles",
        PLAIN + "\nPalace: Anna 6",
        PLAIN.replace("15", "15\n\nGiugno 16"),
        PLAIN.replace("District 3\nBruno plaza 4", "").replace("North", "North (2 candles)"),
        PLAIN.replace("plaza 4", "plaza 4\nTotal candles: 3"),
        PLAIN.replace("District 2\n", "District 2: -3 candles\n", 1),
        PLAIN.replace("1 candle", "1"),
        PLAIN.replace("2 candles", "2 candles\n2 candles"),
        PLAIN.replace("North", "North (2 candles)"),
        PLAIN.replace("District 3\nBruno plaza 4", "District 3: Bruno plaza 4, a tower 3"),
        PLAIN.replace("plaza", "temple"),
    ],
)
def test_plain_lines_with_no_sure_reading_are_neither_scored_nor_rewritten(text):
    report = build_report("a.yaml", text.encode)
    assert (report.scored, report.fixed) == (None, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN + "Notes:\nclose one\n2 candles", '"2 candles" stands in the notes'),
        (PLAIN.replace("15", "15\nIn all 35"), "In all"),
        (PLAIN.replace("15", "15\nBetween Us 35"), "the sum of the others"),
        (PLAIN + "Notes:\nclose one\nBruno tower 9", '"Bruno tower 9" stands in the notes'),
    ],
)
def test_plain_lines_that_may_be_misplaced_are_refused(text, cause):
    assert not element(text)["ok"]
    assert any(cause in problem["message"] for problem in element(text)["problems"])


@pytest.mark.parametrize(
    "given",
    ["Ada 29, Bea 28", "[Ada - 29, Bea (28)]", "Ada 25+4 and Bea 28", "{Ada: 29 florins, Bea: 28}"],
)
def test_totals_are_written_as_florins_are(given):
    assert totals(f"totals: {given}") == {"Ada": 29, "Bea": 28}


def test_a_harmless_label_changes_nothing():
    """A label sends a file to the reader of any layout, which must agree with the usual one."""
    dice = random.Random(1)
    sides = ["north", "South", "North Bank", "south_side", "Nordufer", "Tramontana", "Side A"]
    sides += ["left", "Riva Destra", "A", "B", "Mezzogiorno", "west end"]
    names = ["Borgo", "Torre", "San Nicola", "Ponte 2", "Piazza Dante", "District 7", "Cimitero"]
    names += ["Riva", "West End", "Old Town"]
    players = ["Anna", "Florin", "Otto", "Al", "North", "Player 1", "Anna Maria", "Mercato", "Li"]
    for _ in range(300):
        one, other = dice.sample(players, 2)
        forms = [
            f"2 candles, {one} tower 4",
            f"{{candles: 1, graveyards: 1, merchants: [{other} plaza 3]}}",
            f"{{candles: [1, 0], merchants: {{{one}: [palace 2]}}}}",
            f"{{merchants: [{{player: {other}, building: tower, revenue: 2+3}}], candles: 0}}",
            "empty",
            "{}",
        ]
        text, unused = f"players: {{{one}: 10, {other}: 12}}\nsides:\n", dice.sample(names, 6)
        for side in dice.sample(sides, 2):
            start = dice.choice(["- ", "{}: "])
            text += f"  {side}:\n"
            text += "".join(
                f"    {start.format(unused.pop())}{dice.choice(forms)}\n" for _ in range(3)
            )
        usual, labelled = element(text), element(f"{text}river: Arno")
        assert usual["ok"], text
        assert labelled == usual, text
