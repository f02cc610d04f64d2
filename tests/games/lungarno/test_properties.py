import json

from hypothesis import given
from hypothesis import strategies as st

from helpers import element


@st.composite
def games(draw):
    names = ["Anna", "Bruno", "Chiara", "Dario", "Elena"][: draw(st.integers(2, 5))]
    merchant = st.builds(
        "{} {} {}".format,
        st.sampled_from(names),
        st.sampled_from(["tower", "plaza", "palace"]),
        st.integers(0, 6),
    )
    district = st.fixed_dictionaries(
        {
            "candles": st.integers(0, 3),
            "graveyards": st.integers(0, 3),
            "merchants": st.lists(merchant, max_size=2),
        }
    )
    count = 3 if len(names) == 2 else 4
    side = st.lists(district, min_size=count, max_size=count)
    return {
        "players": {name: draw(st.integers(0, 30)) for name in names},
        "sides": {"north": draw(side), "south": draw(side)},
        "rules": {"candle_supply": 25, "graveyards_stack": draw(st.booleans())},
    }


def scored(game):
    return element(json.dumps(game))


def totals(game):
    return {player["name"]: player["total"] for player in scored(game)["players"]}


@given(games())
def test_rows_add_up_and_no_revenue_is_negative(game):
    for player in scored(game)["players"]:
        for m in player["merchants"]:
            assert m["base"] + m["graveyard"] + m["darkness"] + m["floor"] == m["revenue"] >= 0
            assert m["floor"] == 0 or m["revenue"] == 0
        assert player["revenue"] == sum(m["revenue"] for m in player["merchants"])
        assert player["total"] == game["players"][player["name"]] + player["revenue"]


@given(games(), st.data())
def test_no_order_changes_a_total(game, data):
    north, south = (data.draw(st.permutations(side)) for side in game["sides"].values())
    players = dict(data.draw(st.permutations(list(game["players"].items()))))
    shuffled = {**game, "players": players, "sides": {"north": south, "south": north}}
    assert totals(shuffled) == totals(game)


@given(games(), st.sampled_from(["north", "south"]), st.integers(0, 2))
def test_adding_a_candle_never_makes_its_side_the_darker_one(game, side, position):
    before = scored(game)["luminara"]["darker_side"]
    game["sides"][side][position]["candles"] += 1
    assert scored(game)["luminara"]["darker_side"] != side or before == side


@given(games(), st.data())
def test_candles_are_conserved(game, data):
    supply = start = game["rules"]["candle_supply"] = data.draw(st.integers(0, 12))
    game["sides"] = {side: [{}] * len(districts) for side, districts in game["sides"].items()}
    held, settled, game["turns"] = dict.fromkeys(game["players"], 0), set(), []
    for _ in range(data.draw(st.integers(1, 20))):
        player = data.draw(st.sampled_from(list(held)))
        district = data.draw(st.sampled_from(["north 1", "north 2", "south 1", "south 3"]))
        turn = {"player": player, "district": district}
        if supply and data.draw(st.booleans()):
            turn |= {"tile": "shop", "buy": True}
            gain = 1
        else:
            candles = data.draw(st.integers(0, min(2, held[player])))
            turn |= {"tile": "palace", "merchant": True, "candles": candles}
            held[player] -= candles
            gain = int(supply > 0 and (player, district) not in settled)
            settled.add((player, district))
        held[player], supply = held[player] + gain, supply - gain
        game["turns"].append(turn)

    luminara = scored(game)["luminara"]
    purses = luminara["ledger"]["players"]
    placed = sum(side["candles"] for side in luminara["sides"])
    assert placed == sum(purse["placed"] for purse in purses)
    assert luminara["ledger"]["supply"] + sum(purse["held"] for purse in purses) + placed == start
    assert {purse["name"]: purse["held"] for purse in purses} == held
