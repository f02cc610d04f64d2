import pytest

from helpers import FRIDAY, FRIDAY_TOTALS, city, element, totals


def lit(*counts):
    return [f"{{candles: {count}}}" for count in counts]


def test_the_worked_example():
    game = element(FRIDAY)
    assert totals(FRIDAY) == FRIDAY_TOTALS
    assert game["luminara"] == {
        "darker_side": "south",
        "decided_by": "districts",
        "sides": [
            {"name": "north", "candles": 7, "lit_districts": 3},
            {"name": "south", "candles": 7, "lit_districts": 2},
        ],
        "winners_without_darkness": ["Bruno"],
        "ledger": None,
    }
    assert game["districts"][4] == dict(side="south", name="San Martino", candles=4, graveyards=0)
    anna = game["players"][0]
    assert (anna["florins"], anna["revenue"]) == (21, 8)
    assert anna["merchants"][2] == {
        **{"side": "south", "district": "south 2", "building": "plaza"},
        **{"base": 1, "graveyard": -1, "darkness": -1, "floor": 1, "revenue": 0},
    }


@pytest.mark.parametrize(
    ("north", "south", "darker", "decided_by"),
    [
        (lit(1, 1, 1), lit(2, 2), "north", "candles"),
        (lit(2, 2), lit(3), "south", "candles"),
        (lit(2, 2), lit(5), "north", "candles"),  # the tie-break would say otherwise
        (lit(2, 2), lit(3, 1), "south", "districts"),
        (lit(1, 1), lit(2), "north", "districts"),
        (lit("[1, 1]"), lit(1, 1), "south", "districts"),
        (lit(3, 1), lit(2, 1, 1), None, "tie"),
        (lit(0), lit(0), None, "tie"),
    ],
)
def test_the_darker_side(north, south, darker, decided_by):
    luminara = element(city(north, south))["luminara"]
    assert (luminara["darker_side"], luminara["decided_by"]) == (darker, decided_by)


@pytest.mark.parametrize(
    ("building", "base", "graveyards", "candles", "stack", "revenue"),
    [
        ("tower", 5, 0, 2, "yes", 5),
        ("tower", 5, 0, 1, "yes", 5),  # a full tie
        ("tower", 5, 0, 0, "yes", 4),
        ("plaza", 5, 0, 0, "yes", 4),
        ("palace", 5, 0, 0, "yes", 5),
        ("palace", 5, 1, 0, "yes", 4),
        ("plaza", 5, "yes", 2, "yes", 4),
        ("plaza", 5, "false", 2, "yes", 5),
        ("tower", 5, 2, 0, "yes", 2),
        ("tower", 5, 2, 0, "no", 3),
        ("tower", 5, 0, 2, "no", 5),
        ("tower", 0, 0, 0, "yes", 0),
        ("plaza", 2, 3, 0, "yes", 0),
    ],
)
def test_a_merchant_facing_one_candle(building, base, graveyards, candles, stack, revenue):
    north = f"{{candles: {candles}, graveyards: {graveyards}, merchants: Anna {building} {base}}}"
    text = city(north, lit(1), more=f"rules: {{graveyards_stack: {stack}}}")
    assert totals(text) == {"Anna": 10 + revenue, "Bruno": 10}


def test_the_floor_is_per_merchant_and_a_graveyard_stays_in_its_district():
    north = ["{graveyards: 3, merchants: Anna plaza 1}", "{merchants: Anna tower 4}"]
    assert totals(city(north))["Anna"] == 10 + 0 + 4


def test_equal_totals_share_a_rank_in_the_order_of_the_file():
    game = element(city(players="{E: 1, D: 7, C: 3, B: 7, A: 3}", districts=4))
    ranks = [(player["name"], player["rank"]) for player in game["players"]]
    assert ranks == [("D", 1), ("B", 1), ("C", 3), ("A", 3), ("E", 5)]
    assert game["winners"] == ["D", "B"]


def test_a_file_with_no_number_of_candles_is_a_base_game():
    text = city("{candles: , merchants: [Anna tower 4]}")
    assert element(text)["luminara"] is None
    assert totals(text) == {"Anna": 14, "Bruno": 10}


def test_the_floor_holds_with_no_darker_side_too():
    north = "{candles: 0, graveyards: 3, merchants: Anna plaza 0}"
    game = element(city(north, lit(1), "{Anna: 11, Bruno: 10}"))
    assert game["luminara"]["winners_without_darkness"] == ["Anna"]
