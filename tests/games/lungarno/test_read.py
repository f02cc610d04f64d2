import random

import pytest

from helpers import assert_problems, city, element, swap, totals
from scorer.pipeline import attempt

pytestmark = pytest.mark.usefixtures("both_parsers")

PLAYERS = "players: {Anna: 10, Bruno: 10}\n"


@pytest.mark.parametrize(
    "merchants",
    [
        "[Anna tower 4, Anna plaza 3]",
        "[Anna: tower 4, Anna: plaza 3]",
        "[Anna: [tower 4, plaza 3]]",
        "{Anna: [tower 4, plaza 3], Bruno: tower 0}",
        "[{player: Anna, building: tower, revenue: 4}, Anna plaza 3]",
        "Anna tower 7",
        "{Anna: tower 7}",
        "{Anna: tower 4, anna: plaza 3}",
        "{Anna: tower 4 plaza 3}",
        "[Anna tower: 7]",
        "[Anna 7 tower]",
        "[Anna's merchant in a tower worth 7]",
        "Anna plaza 4 and tower 3",
        "[{player: Anna, building: {type: tower, value: 7}}]",
        "{player: Anna, building: tower, revenue: 7}",
    ],
)
def test_the_forms_of_a_merchant(merchants):
    assert totals(city(f"{{merchants: {merchants}}}")) == {"Anna": 17, "Bruno": 10}


@pytest.mark.parametrize(
    ("building", "spellings"),
    [
        ("tower", "Tower,house tower,house_tower,HOUSE-TOWER,torre,casa  torre"),
        ("plaza", "plaza,Piazza,square"),
        ("palace", "palace,palazzo"),
    ],
)
def test_the_spellings_of_a_building(building, spellings):
    for spelling in spellings.split(","):
        anna = element(city(f"{{merchants: [Anna {spelling} 4]}}"))["players"][0]
        assert (anna["total"], anna["merchants"][0]["building"]) == (14, building)


def test_names_may_hold_spaces_digits_and_the_words_of_the_file():
    merchants = "{merchants: [Player 2 tower 4, Anna Plaza plaza 3, {player: tower 5}]}"
    text = city(merchants, players="{Player 2: 0, Anna Plaza: 0, player: 0}", districts=4)
    assert totals(text) == {"Player 2": 4, "Anna Plaza": 3, "player": 5}


def test_the_forms_of_players_and_districts():
    text = """\
players: [{name: Anna, florins: 1}, {name: Bruno, florins: 2}]
sides:
  Tramontana:
    Borgo: {candles: 1}
    Ponte:
    Spina: {merchants: Anna tower 3}
  Mezzogiorno:
    -
    - {district: Kinzica, candles: [2, 0, 1]}
    - {}
"""
    assert totals(text) == {"Anna": 3, "Bruno": 2}
    assert [(d["name"], d["candles"]) for d in element(text)["districts"]] == [
        *[("Borgo", 1), ("Ponte", 0), ("Spina", 0)],
        *[("Mezzogiorno 1", 0), ("Kinzica", 3), ("Mezzogiorno 3", 0)],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (city(players="{Anna: 1, ‸Bruno: }"), "Bruno has no florins … 0 for revenue only"),
        (city(players="[‸Anna, Bruno]"), "0 for revenue only"),
        ("‸" + swap(city(), PLAYERS, ""), "no players"),
        ("‸" + PLAYERS, "no sides"),
        (PLAYERS + "‸sides:\n  - {candles: 1}\n  - {candles: 2}", "two named sides"),
        (city("{merchants: [‸Anna tower]}"), "no base revenue"),
        (city("{merchants: [‸Anna 4]}"), "no building"),
        (city("{merchants: [Anna ‸towr 4]}"), 'did you mean "tower"?'),
        (city("{merchants: [Anna ‸shop 4]}"), "tower, plaza or palace"),
        (city("{merchants: [Anna tower ‸-1]}"), "from 0 to"),
        (city("{merchants: [‸{player: Anna, building: tower}]}"), "no revenue"),
        (city("{merchants: {Anna‸ tower 4}}"), "colon is missing"),
        (city("{merchants: {‸Anna: }}"), "needs a colon and a value"),
        (city("{merchants: {Anna: ‸4}}"), "no building"),
        (city("{merchants: {Anna: tower ‸x}}"), "whole number"),
        (city("candles: ‸2, 1", "candles: 0"), "[2, 1]"),
        (city("candles: ‸2 1", "candles: 0"), "one whole number"),
        (PLAYERS + "sides: {north: ‸7, south: [{}, {}, {}]}", "a list of districts"),
        (PLAYERS + "sides: {‸north: {candles: 7}, south: [{}, {}, {}]}", "has no district"),
        (city(more="turns: ‸none"), "turns are a list"),
        (city(more="title: ‸[a]"), "quotes"),
        (city(more="‸title:\n  - a\n  - b"), "must be text"),
        (city(more="date: ‸[2026]"), "2026-06-16"),
        (city(more="expect: {winners: ‸Anna Bruno}"), "no player is called"),
        (city(more="expect:\n  winners: ‸Anna, Bruno"), "[Anna, Bruno]"),
        (
            city("{merchants: ‸Al house tower 1}", players="{Al: 1, Al House: 1}"),
            "`Al tower 1` … `Al House tower 1`",
        ),
    ],
)
def test_what_cannot_be_read(text, cause):
    assert_problems(text, "error", cause)


def test_a_sum_for_florins_or_a_base_revenue():
    merchants = (
        "[Anna tower 2*3+1, Anna: plaza 2 × 2, {player: Anna, building: palace, revenue: 1 + 1}]"
    )
    text = city(f"{{merchants: {merchants}}}", players="{Anna: 10+5+2, Bruno: 0}")
    assert totals(text) == {"Anna": 17 + 7 + 4 + 2, "Bruno": 0}


def test_a_district_in_words():
    north = ["3 candles, 1 Graveyard, Anna tower 5", "empty"]
    south = "  south: ['1 candle, Bruno plaza 2+2', {}, {}]"
    assert totals(city(north).split("  south")[0] + south) == {"Anna": 14, "Bruno": 13}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (city(players="{Anna: ‸10-5, Bruno: 0}"), "whole number"),
        (city(players="{Anna: ‸100*100, Bruno: 0}"), "9,999"),
        (city("3 candles, ‸Ann tower 5", "0c"), 'did you mean "Anna"'),
        (city("3 candles and a ‸cat"), "not understood"),
        (PLAYERS + "sides: {north: [‸1 candle, Anna tower 5, 0c], south: [{}, {}, {}]}", "quotes"),
    ],
)
def test_sums_and_words_that_cannot_be_read(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    "district",
    ["3c, a t 5", "3c an t5", *(f"{{candles: 3, merchants: {m}}}" for m in ("a t 5", "{A: t 5}"))],
)
def test_a_file_takes_what_the_prompt_takes(district):
    assert totals(city(district, "0c")) == {"Anna": 15, "Bruno": 10}


@pytest.mark.parametrize(
    ("district", "cause"),
    [
        ("‸Mari t 5", 'no player is called "Mari"'),
        ("{merchants: [‸Mari t 5]}", 'no player is called "Mari"'),
        ("‸m t 5", "could be Maria or Marco"),
        ("{merchants: [‸ma t 5]}", "could be Maria or Marco"),
    ],
)
def test_a_name_in_a_file_is_whole_or_has_one_or_two_letters(district, cause):
    assert_problems(city(district, players="{Maria: 1, Marco: 2}"), "error", cause)


def test_initials_change_nothing_that_whole_names_can_read():
    game = element(city("g c 3", "0c", players="{Giulia: 1, Marco: 2}"))
    assert (game["districts"][0]["candles"], game["districts"][0]["graveyards"]) == (3, 1)


@pytest.mark.parametrize(
    ("line", "anna"),
    [
        ("1 candle, Anna tower 5 +2g", 10 + 5 - 2),
        ("one candle and Anna in the plaza for 2 florins", 10 + 2),
        ("1 candle, Anna tower 5 g", 10 + 5 - 1),
        ("1 candle, a tower 5", 10 + 5),
        ("1 candle, Bruno tower 1, a pl 3", 10 + 3),
    ],
)
def test_a_district_in_ordinary_words(line, anna):
    assert totals(city(line, "0 candles"))["Anna"] == anna


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bruno tower 5, ‸a plaza 3", '"a" may be Anna, or just a word'),
        ("2 candles, ‸a tower worth 5", "may be Anna"),
        ("‸Bruno in a tower", "has no base revenue"),
        ("‸Anna in the tower with 2 graveyards", "has no base revenue"),
        ("‸Anna plaza no graveyard", "has no base revenue"),
        ("‸Anna 2 towers", "has no base revenue"),
        ("‸Anna one tower", "has no base revenue"),
        ("‸Anna's tower", "has no base revenue"),
        ("‸Anna tower, 2 graveyards", "has no base revenue"),
        ("‸Ana tower seven", 'did you mean "Anna"'),
        ("Anna tower 4, ‸Al plaza 3", 'no player is called "Al"'),
        ("2 candles, Anna ‸place 4", "could be plaza or palace"),
        ("‸2 candles with a merchant", "is not understood"),
        ("3 ‸candels, Anna tower 4", 'did you mean "candles"'),
        ("‸Anna 5, 2 candles", "has no building"),
        ("‸3, Anna tower 4", "is not understood"),
    ],
)
def test_words_that_leave_a_doubt(line, cause):
    assert_problems(city(line, "0 candles"), "error", cause)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("‸Anna tower 5 f", "`Anna tower 5, 1 Graveyard` or `Anna tower 5`"),
        ("‸Anna tower 3 + 1 graveyard", "`Anna tower 3, 1 Graveyard` … `Anna tower 4, 1 Grave"),
        ("‸Anna tower 3+1 g", "`Anna tower 3, 1 Graveyard` … `Anna tower 4, 1 Grave"),
        ("‸graveyards, Anna tower 4", "does not say how many"),
        ("und ‸Friedhöfe, Anna Turm 4", "does not say how many"),
        ("Bruno has a tower for 5, ‸a plaza for 3", "may be Anna, or just a word"),
        ("Bruno plaza 3 and ‸a tower 4", "may be Anna, or just a word"),
        ("‸Anna towers 2", "how many buildings"),
        *(
            (f"Anna tower 4, ‸graveyard {blank}", "does not say how many")
            for blank in ("-", "__", "...", "... Anna plaza 3", "( )", '""')
        ),
    ],
)
def test_a_line_with_two_readings_is_refused(line, cause):
    assert_problems(city(f"0 candles, {line}", "0c"), "error", cause)


@pytest.mark.parametrize(
    ("line", "revenues"),
    [
        ("Anna tower 5 graveyard", (5 - 1, 0)),
        ("0 candles graveyard Anna plaza 4", (4 - 1, 0)),
        ("Anna tower 4, plaza 3", (4 + 3, 0)),
        ("b t 4, a pl 3", (3, 4)),
        ("nothing at all", (0, 0)),
        ("0 candles, Anna: tower 6", (6, 0)),
        ("Anna tower 4, Friedhof: nein", (4, 0)),
        ("no candles or graveyards, Anna tower 4", (4, 0)),
        ("weder Kerzen noch Friedhöfe, Anna Turm 4", (4, 0)),
        ("0 candles, Anna: tower 6, Bruno: plaza 3", (6, 3)),
        ("graveyard, Anna 1 plaza, Bruno 3 tower", (1 - 1, 3 - 1)),
        ("\u2068Anna\u2069 tower \u202a4\u202c", (4, 0)),
    ],
)
def test_a_line_with_one_reading_is_scored(line, revenues):
    by_name = {player["name"]: player["revenue"] for player in element(city(line))["players"]}
    assert (by_name["Anna"], by_name["Bruno"]) == revenues


def test_a_line_shows_all_its_errors_at_once():
    line = "3 ‸candels, ‸Ana tower 4, Bruno ‸palce 2, ‸Anna palace"
    assert_problems(city(line, "0c"), "error", "candles", "Anna", "palace", "no base revenue")


def test_one_wrong_word_on_many_lines_is_one_error():
    text = city(["‸Anna tower 4", "Anna plaza 2"], "Anna tower 1", "{Hannah: 1, Bruno: 1}")
    assert_problems(text, "error", 'no player is called "Anna" … (also on lines 5, 8)')


@pytest.mark.parametrize(
    "name", ["San Nicola", "Piazza Dante", "Torre Guelfa", "Ponte di Mezzo", "san_nicola", "李"]
)
def test_a_bare_name_is_an_empty_district(name):
    game = element(city(name))
    assert game["problems"] == []
    assert game["districts"][0]["name"] == name


@pytest.mark.parametrize("line", ["same as above", "See the photo", "Ditto", "TODO", "TO DO"])
def test_a_bare_line_that_does_not_look_like_a_name_is_refused(line):
    assert_problems(city(f"‸{line}"), "error", f"`{line}: empty`")
    assert element(city(f"{line}: empty"))["districts"][0]["name"] == line


def test_one_word_is_a_name_among_other_names():
    assert element(city(["Borgo", "Duomo: 0c"], "0c"))["districts"][0]["name"] == "Borgo"


@pytest.mark.parametrize("line", ["camposanto", "grave yard", "1 cemetery", "{cemetery: 1}"])
def test_a_word_means_the_same_in_a_line_and_as_a_key(line):
    assert element(city(line))["districts"][0]["graveyards"] == 1


def test_words_at_random_are_refused_or_lose_no_merchant():
    buildings = ["tower", "piazza", "Turm"]
    words = "Anna Bruno a and e und in no keine two 2 5 , , candles Kerzen graveyard Friedhöfe towr"
    chance, scored = random.Random(1), 0
    for _ in range(800):
        line = [chance.choice(["Anna", "Bruno"]), chance.choice(buildings), "4"]
        for _ in range(chance.randint(1, 3)):
            line.insert(chance.randint(1, len(line)), chance.choice(words.split() + buildings))
        text = city(" ".join(line), "0c")
        if game := attempt(text).scored:
            scored += 1
            merchants = sum(map(len, game.score.pay.values()))
            assert merchants == sum(word in buildings for word in line), line
    assert scored > 30


def test_a_merchant_that_has_become_a_name_is_told():
    assert_problems(city("‸Anna towr 5: 2 candles", "0 candles"), "error", "as a name")


def test_a_blank_tie_winner_is_none():
    assert totals(city(more="tie_won_by: null")) == {"Anna": 10, "Bruno": 10}


@pytest.mark.parametrize(
    "players",
    [
        *("Anna 14, Bruno 16", "[Anna 14, Bruno 16]", "Anna - 14, Bruno - 16"),
        *("Anna 11 + 3, Bruno 16", "Anna (14 florins), Bruno (16)", "[[Anna, 14], [Bruno, 16]]"),
        "\n  - Anna, 14 florins\n  - Bruno has 16 florins in hand",
        "2\nflorins: {Anna: 14, Bruno: 16}",
    ],
)
def test_florins_with_no_colon(players):
    assert totals(city(players=players)) == {"Anna": 14, "Bruno": 16}


@pytest.mark.parametrize(
    "text",
    [
        city("{merchants: [{player: [Anna], merchants: [tower 4]}]}"),
        city('Borgo: "0 graveyards, Anna tower 5"', more="graveyards: {Borgo: 2}"),
        "game: helsinki\nplayers: {A: {rows: 5, at_crosings: 0, on_lines: 31}, B: {rows: 1}}",
    ],
    ids=["a list for a player", "a 0 that is contradicted", "a misspelt count"],
)
def test_an_odd_file_is_refused_with_a_line(text):
    game = element(text)
    assert (game["ok"], game["problems"][0]["line"] > 0) == (False, True)
