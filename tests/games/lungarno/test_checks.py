import pytest

from helpers import assert_problems, city, swap, totals

THREE = "{Anna: 1, Bruno: 1, Chiara: 1}"
ONE_SIDE = "players: {Anna: 1, Bruno: 1}\nsides:\n  ‸north: [{}, {}, {}]\n"

ERRORS = [
    (city(players="‸{Anna: 1}"), "2 to 5 players, not 1"),
    (city(players="{A: 1, B: 1, C: 1, D: 1, E: 1, ‸F: 1}", districts=4), "2 to 5 players, not 6"),
    (city(players="\n  Anna: 1\n  ‸ANNA: 2"), "on line 2 already"),
    (swap(city(), "south", "‸North"), "North … lines 3 and 7"),
    (city("{name: Borgo}", "{name: ‸borgo}"), "on line 4 already"),
    (city("{name: Borgo}", "{name: ‸Borgo}"), "on line 4 already"),
    (
        city("{merchants: [‸Ana tower 4]}"),
        'no player is called "Ana"; is one missing, or did you mean "Anna"?',
    ),
    (ONE_SIDE.replace("‸", "") + "  ‸south: []", "south has no district"),
    (ONE_SIDE, "two sides … only north"),
    (city(more="  ‸east: [{}, {}, {}]"), "two sides … north, south and east"),
    (city("{candles: 6}", "{candles: ‸5}"), "11 candles … supply is 10 … candle_supply"),
    (city("{candles: 0}", "{candles: ‸5}", more="rules: {candle_supply: 4}"), "5 … 4"),
    (city("{candles: [2, ‸3]}", "{candles: 0}"), "2 candles at most, not 3"),
    (city(["{}"] * 3 + ["‸{}"]), "4 districts … has 3 … districts_per_side"),
    (city(["{}"] * 4 + ["‸{}"], players=THREE, districts=4), "5 districts … has 4"),
    (city(["graveyards: 1", "‸merchants: Anna tower 1"]), "delete the dash"),
    (city("merchants:\n        - Anna tower 1\n        - ‸graveyards: 1"), "among the merchants"),
    (city(more="rules: {districts_per_side: ‸0}"), "1 or more"),
]
WARNINGS = [
    (swap(city(["{}"] * 3, ["{}"] * 2, districts=0), "south", "‸south"), "2 districts … has 3"),
    (city(more="rules: {candle_supply: ‸26}"), "26 … box holds 25"),
    (city("{merchants: [" + "Anna tower 1, " * 5 + "‸Anna plaza 1]}"), "more than the 5 merchants"),
    (city("{candles: ‸13}", "{candles: 0}", THREE, districts=4), "13 candles … 12 at most"),
    (city("{candles: ‸[1, 1, 1, 1, 1, 1, 1]}", "{candles: 0}"), "7 tiles"),
    (city("{merchants: [‸Anna tower 31]}"), "31 … typo"),
    (city("{graveyards: ‸4}"), "4 Graveyards"),
    (swap(city("{candles: 2}"), "south", "‸south"), "south gives none … `candles: 0`"),
]
JUST_ALLOWED = [
    city("{candles: 5}", "{candles: 5}"),
    city("{candles: [2, 2, 2, 2, 2, 2]}", "{candles: 12}", more="rules: {candle_supply: 25}"),
    city("{graveyards: 3}", "{merchants: [Bruno tower 30" + ", Bruno plaza 0" * 4 + "]}"),
    city(["candles: 1", "candles: 2"], ["{candles: 0}", "{graveyards: 1}"]),
    city(districts=5, more="rules: {districts_per_side: 5}"),
]


@pytest.mark.parametrize(("text", "cause"), ERRORS)
def test_a_position_that_cannot_be(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(("text", "cause"), WARNINGS)
def test_a_position_that_looks_miscounted(text, cause):
    assert_problems(text, "warning", cause)


@pytest.mark.parametrize("text", JUST_ALLOWED)
def test_a_position_at_the_edge_passes(text):
    assert totals(text)["Anna"] == 10
