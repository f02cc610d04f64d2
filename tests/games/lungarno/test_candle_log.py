import pytest

from helpers import assert_problems, city, element, totals

EARN = "Anna, tile: palace, district: north 1, merchant: yes"
BUY = "Anna, tile: shop, buy: yes"
PLACE = "Anna, tile: palace, district: north 2, merchant: yes, candles: "
OFFICE = "Bruno, tile: office, takes_back: "


def log(*turns, north=(), supply=10):
    lines = [f"\n  - {'‸' * ('‸' in turn)}{{player: {turn.lstrip('‸')}}}" for turn in turns]
    return city(north, more=f"rules: {{candle_supply: {supply}}}\nturns:" + "".join(lines))


@pytest.mark.parametrize(
    ("text", "supply", "earned", "bought", "placed", "held"),
    [
        (log(EARN), 9, 1, 0, 0, 1),
        (log(EARN, EARN), 9, 1, 0, 0, 1),
        (log(EARN.replace("Anna", "Bruno"), EARN), 8, 1, 0, 0, 1),
        (log(EARN.replace("yes", "no")), 10, 0, 0, 0, 0),
        (log(BUY, BUY, PLACE + "2"), 7, 1, 2, 2, 1),
        (log(BUY, EARN, supply=1), 0, 0, 1, 0, 1),
        (log(EARN, OFFICE + "1", EARN), 9, 1, 0, 0, 1),  # taking back undoes nothing else
    ],
)
def test_the_ledger(text, supply, earned, bought, placed, held):
    ledger = element(text)["luminara"]["ledger"]
    anna = {"name": "Anna", "earned": earned, "bought": bought, "placed": placed, "held": held}
    assert (ledger["supply"], ledger["players"][0]) == (supply, anna)
    assert totals(text) == {"Anna": 10, "Bruno": 10}  # a candle's price is not taken off again


@pytest.mark.parametrize(("players", "supply"), [("AB", 10), ("ABC", 15), ("ABCDE", 25)])
def test_the_supply_starts_at_five_candles_a_player(players, supply):
    florins = "{" + ", ".join(f"{name}: 0" for name in players) + "}"
    game = element(city(players=florins, more="turns: [{player: A, tile: other}]"))
    assert game["luminara"]["ledger"]["supply"] == supply


def test_only_placed_candles_light_a_side():
    game = element(log(BUY, BUY, BUY, PLACE + "1", north=["{}", "{name: Borgo, candles: 1}"]))
    assert [district["candles"] for district in game["districts"]] == [0, 1, 0, 0, 0, 0]
    assert (game["luminara"]["darker_side"], game["problems"]) == ("south", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (log(f"‸{PLACE}1"), "holds 0 … earned only after placing"),
        (log(BUY, f"‸{PLACE}2", PLACE + "1"), "places 2 candles but holds 1"),
        (log(BUY, BUY, BUY, f"‸{PLACE}3"), "2 candles at most"),
        (log(BUY, "‸Anna, tile: shop, district: north 1, candles: 1"), "candles go only on"),
        (log("‸Anna, tile: shop, district: north 1, merchant: yes"), "takes a merchant"),
        (log("‸Anna, tile: tower, buy: yes"), "only with a Shop"),
        (log(BUY, f"‸{BUY}", supply=1), "supply is empty"),
        (log(BUY, PLACE + "1", f"‸{OFFICE}2"), "holds a candle"),
        (log(BUY, OFFICE + "1", f"‸{OFFICE}1"), "already taken back in turn 2"),
        (log(BUY, f"‸{OFFICE}2"), "an earlier turn"),
        (log(BUY, f"‸{OFFICE}0"), "an earlier turn"),
        (log(BUY, "‸Anna, tile: other, takes_back: 1"), "only the Office"),
        (log("‸Anna, tile: tower, merchant: yes"), "no district"),
        (log(EARN, PLACE + "1").replace("north 1", "‸north 9"), '"north 9" is not known'),
        (log(EARN, north="{candles: ‸2}"), "gives 2 candles … places 0"),
    ],
)
def test_a_turn_that_breaks_a_rule(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (log(BUY, "‸Anna, tile: tower, district: north 1, candles: 1"), "no merchant"),
        (log("‸Anna, tile: tower, district: north 1, merchant: yes"), "`sides` lacks it"),
        (log("‸Anna, tile: graveyard, district: north 1"), "Graveyard … `sides` lacks it"),
    ],
)
def test_a_doubtful_turn(text, cause):
    assert_problems(text, "error" if "`sides`" in cause else "warning", cause)


def test_a_merchant_that_was_taken_back_is_not_missed():
    assert totals(log(EARN.replace("palace", "tower"), OFFICE + "1"))["Anna"] == 10
