"""Valid YAML that would give a wrong score, if it were taken as it stands."""

import datetime

import pytest
import yaml

from helpers import FRIDAY, FRIDAY_TOTALS, HELSINKI, assert_problems, city, element, swap, totals

pytestmark = pytest.mark.usefixtures("both_parsers")

LIT = "{candles: 0}"


@pytest.mark.parametrize(
    "text",
    [
        city("candles: ‸#3"),
        city("‸#1 3 candles, Anna tower 4"),
        city("2 candles, Anna tower 4 ‸#1 graveyard"),
        city("candles: ‸# 3"),
        city("graveyards: ‸#1\n      merchants: Anna tower 4"),
        city("merchants: ‸#Anna tower 4"),
        city("merchants:\n        - ‸#Anna tower 4"),
        city("{graveyards: ‸#1\n      }"),
        city(more="rules:\n  candle_supply: ‸#12"),
        swap(HELSINKI.split("expect")[0], "dry_roads: 9", "dry_roads: ‸#9"),
    ],
)
def test_a_hash_where_a_value_is_due(text):
    assert_problems(text, "error", "a # starts a comment")


@pytest.mark.parametrize("blank", [":", " ="])
def test_no_fix_makes_a_graveyard_of_a_blank(blank):
    lines = (
        f"Florins:\nAnna 14\nMarco 16\nNorth 1: Marco plaza 3, graveyard{blank}\nSouth 1: empty\n"
    )
    assert not element(lines)["ok"]
    assert element(lines.replace(f"graveyard{blank}", "no graveyard"))["players"][0]["total"] == 19


def test_an_ordinary_comment_stays_quiet():
    text = city(
        "candles:  # none yet, of 10\n      graveyards: 0  #none", more="notes: #mine\n  - a"
    )
    assert totals(text) == {"Anna": 10, "Bruno": 10}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (city("name: ‸San Martino\n        - Anna tower 4"), "several lines"),
        (city('name: ‸"San Martino\n        Anna"'), "several lines"),
        (city(players="[{name: ‸Anna\n  Maria, florins: 1}, {Bruno: 1}]"), "several lines"),
        (city("{name: ‸San Martino candles:3}"), "as a name, none of"),
        (city("{name: ‸San Martino candles 3}"), "as a name, none of"),
        (city("{name: ‸San Martino 1 Graveyard}"), "as a name, none of"),
        (city("{name: ‸San Martino Anna tower 4}"), "as a name, none of"),
        (city("name: ‸Borgo, 3 candles, Anna tower 4"), "as a name, none of"),
        (city("name: ‸Borgo, graveyard"), "as a name, none of"),
        ("totals: {Ada: 25, ‸Bea 20 Cy: 31}", "no player's name"),
        ("totals:\n  Ada: 25\n  ‸2. Bea: 20", "no player's name"),
        ("totals: {Ada: 25, Bea: 20, ‸Grand total: 45}", '`"Grand total"`'),
        ('{"totals": {"Ada": 25, "Bea": 20, ‸"Summe": 45}}', "`'Summe'`"),
        ('{"totals": {"Ada": ‸null, "Bea": 20}}', "whole number"),
        *(
            (f"totals: {{Ada: 25, Bea: 20, ‸{label}: 45}}", "no player's name")
            for label in (
                "Dauer",
                "Time",
                "Spielzeit",
                "1st",
                "Winner",
                "Punkte",
                "Playing time",
                "Game no",
                "Number of players",
                "Year",
            )
        ),
        (city(players="{Anna: 1, ‸candles: 1}"), "as a name"),
        ("totals: Ada ‸-3, Bea 2", "whole number"),
        (swap(city(), "south", "‸south candles=2"), "as a name, none of"),
    ],
)
def test_a_name_that_swallows_data(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    "name", ["Piazza 24 Maggio", "District 9", "Torre Guelfa", '"Via Torre 3"']
)
def test_a_name_that_is_only_a_name(name):
    assert element(city(f"{{name: {name}}}"))["problems"] == []


def test_two_equal_merchants_are_a_legal_position():
    assert totals(city("{merchants: [Anna tower 4, Anna tower 4]}"))["Anna"] == 18


@pytest.mark.parametrize(("days", "warnings"), [(28, 0), (32, 1), (36 * 365, 1)])
def test_a_date_more_than_a_month_ahead(days, warnings):
    date = datetime.date.today() + datetime.timedelta(days)
    game = element(city(more=f"date: {date}"))
    assert (game["date"], len(game["problems"])) == (str(date), warnings)


@pytest.mark.parametrize(
    ("name", "mention"), [("İpek", "ipek"), ("Işık", "IŞIK"), ("ipek", "İPEK")]
)
def test_the_turkish_i(name, mention):
    text = city(f"{{merchants: [{mention} tower 4]}}", players=f"{{{name}: 1, B: 1}}")
    assert totals(text) == {name: 5, "B": 1}


def test_an_exact_spelling_wins():
    text = city("{merchants: [Sıla tower 4, sila plaza 2]}", players="{Sıla: 0, Sila: 0}")
    assert totals(text) == {"Sıla": 4, "Sila": 2}


@pytest.mark.parametrize("dumper", [yaml.SafeDumper, getattr(yaml, "CSafeDumper", yaml.SafeDumper)])
def test_what_pyyaml_writes_in_its_quoted_style(dumper):
    game = {**yaml.safe_load(FRIDAY), "rules": None, "notes": None}
    text = yaml.dump(game, Dumper=dumper, default_style='"', default_flow_style=True, width=30)
    assert totals(text) == FRIDAY_TOTALS


@pytest.mark.parametrize(
    "text",
    [
        swap(FRIDAY, "Friday at the club", '"Friday at\n\tthe club"'),
        swap(FRIDAY, "Friday at the club", "Friday at\n \tthe club"),
        swap(FRIDAY, "Friday at the club", "\tFriday at the club\t"),
        swap(FRIDAY, "3, merchants", "3,\n    \tmerchants"),
        swap(FRIDAY, "sides:", "\t# a comment\n\t\nsides:") + "notes: |\n  a\n  \tb\n",
    ],
)
def test_a_tab_is_accepted_wherever_yaml_accepts_it(text):
    assert element(text) == element(FRIDAY)


def test_a_tab_does_not_join_a_line_to_the_text_above():
    assert_problems(city(more="notes: |\n‸\trules: {graveyards_stack: no}"), "error", "tab")


def test_a_doubled_key_is_only_that():
    assert_problems(swap(city(), "sides:", "sides:\n‸sides:"), "error", "twice")


def test_too_many_good_districts_are_not_blamed_on_a_dash():
    game = assert_problems(city([LIT] * 3 + [f"‸{LIT}"], LIT), "error", "4 districts")
    assert "dash" not in game["problems"][0]["message"]


@pytest.mark.parametrize(
    "text", ['totals: {Ada: 25, "Sum": 20}', """{"totals": {"Ada": 25, 'Sum': 20}}"""]
)
def test_quotes_vouch_for_a_name(text):
    assert totals(text) == {"Ada": 25, "Sum": 20}


def test_a_total_may_be_the_sum_of_the_others_by_chance():
    assert totals("totals: {Ada: 10, Bea: 12, Cy: 22}")["Cy"] == 22
