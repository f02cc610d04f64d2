"""The key decides what a value means, not YAML's guess at its type."""

import json

import pytest
import yaml

from helpers import FRIDAY, FRIDAY_TOTALS, HELSINKI, assert_problems, city, element, swap, totals

pytestmark = pytest.mark.usefixtures("both_parsers")


@pytest.mark.parametrize("name", ["No", "Yes", "null", "007", "1e5", "off", "name", "Who?"])
def test_a_name_stays_as_typed(name):
    merchants = f"[{name} tower 1, {{player: {name}, building: plaza, revenue: 2}}]"
    text = city(f"{{merchants: {merchants}}}", players=f"[{name}: 10, Bruno: 10]")
    assert totals(text + f"expect: {{winners: {name}}}") == {name: 13, "Bruno": 10}


@pytest.mark.parametrize("written", ["A\ufdd0", '"A\\uFDD0"'])
def test_the_stand_in_for_a_question_mark_is_never_taken_from_a_name(written):
    assert totals(city(players=f"{{{written}: 1, Who?: 2}}")) == {"A\ufdd0": 1, "Who?": 2}


@pytest.mark.parametrize("ten", ["010", '"10"', "+10", "10.0", "!!int 10", "ten", "7 + 3", "2x5"])
def test_the_spellings_of_a_number(ten):
    assert totals(city(players=f"{{Anna: {ten}, Bruno: 9999}}")) == {"Anna": 10, "Bruno": 9999}


@pytest.mark.parametrize("text", ["-1", "2.5", "1:30", "0x10", "1e3", "many", "1_0", "1.000", "²"])
def test_what_is_no_number(text):
    assert_problems(city(players=f"\n  Anna: ‸{text}\n  Bruno: 1"), "error", f"digits … {text}")


@pytest.mark.parametrize("blank", ["~", "null", "", " "])
def test_a_blank_is_a_key_left_out(blank):
    keys = "name", "candles", "graveyards", "merchants"
    district = "{" + ", ".join(f"{key}: {blank}".rstrip() for key in keys) + "}"
    keys = "game", "title", "date", "notes", "version", "expect", "rules", "turns"
    assert element(city(district, more="".join(f"{k}: {blank}\n" for k in keys))) == element(city())


def test_case_unicode_form_and_spacing_make_no_difference():
    merchants = "{Merchant: [NICCOLO\u0300 TOWER 4, maria   d’este plaza 2], CANDLE: 1}"
    south = "{Graveyard: Yes, candles: 0}"
    text = city(merchants, south, "{Niccolò: 0, Maria d'Este: 0}", "Expect: {Darker Side: SOUTH}")
    assert totals(text) == {"Niccolò": 4, "Maria d'Este": 2}


def test_players_and_sides_as_lists():
    text = FRIDAY
    for key in "Anna: 21", "Bruno: 22", "Chiara: 18", "north:", "south:":
        text = swap(text, f"  {key}", f"  - {key}")
    assert totals(text) == FRIDAY_TOTALS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (city(more="‸Sides: {}"), "lines 2 and 11"),
        (city("candles: 1\n      ‸candle: 2", "{candles: 0}"), "lines 4 and 5"),
        (city("{graveyards: 1, ‸graveyards: 1}"), "twice on line 4"),
        (swap(HELSINKI, "dry_roads: 9", "‸Two Points: no"), "lines 17 and 18"),
        (city("{‸candels: 1}", "{candles: 0}"), 'did you mean "candles"?'),
        (swap(city(), "players", "‸playrs"), 'did you mean "players"?'),
        (city(more="‸candles: 3"), "belongs in a district"),
        (city(more="game: ‸helsinky"), 'did you mean "helsinki"?'),
        (city(more="version: ‸2\ncolour: red"), "upgrade"),
        (city(more="version: ‸one"), "must be 1"),
    ],
)
def test_repeated_and_unknown_keys(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    "date",
    [
        *["2026-06-16", "2026/06/16", "16/06/2026", "06/16/2026", "16.06.2026", "16.6.2026"],
        *["16 June 2026", "June 16, 2026", "Tuesday, 16th Jun 2026", "2026-06-16 21:30"],
        *["2026-06-16T21:30:00+02:00", "16/06/2026 9:30 pm"],
    ],
)
def test_the_spellings_of_a_date(date):
    game = element(city(more=f"version: 1\ndate: {date}"))
    assert (game["date"], game["problems"]) == ("2026-06-16", [])


@pytest.mark.parametrize(("date", "day"), [("03.04.2026", "04-03"), ("04/04/2026", "04-04")])
def test_dates_that_only_look_ambiguous(date, day):
    assert element(city(more=f"date: {date}"))["date"] == f"2026-{day}"


@pytest.mark.parametrize(
    ("date", "cause"),
    [("03/04/2026", "2026-03-04 or 2026-04-03"), ("2026-02-30", "not a date"), ("today", "not a")],
)
def test_a_doubtful_date_is_dropped(date, cause):
    assert assert_problems(city(more=f"date: ‸{date}"), "warning", cause)["date"] is None


@pytest.mark.parametrize("time", ["19:75", "25:00", "19.30.99"])
def test_an_impossible_time_gets_a_warning_and_the_day_stands(time):
    game = assert_problems(
        city(more=f"date: ‸2026-06-16 {time}"), "warning", f'"{time}" is not a time'
    )
    assert game["date"] == "2026-06-16"


@pytest.mark.parametrize("title", ["1984", "yes", "2026-06-16", "Game#3", "At 8:30"])
def test_a_title_is_any_text(title):
    game = element(city(more=f"title: {title}  # a remark\nnotes: [one, 2]"))
    assert (game["title"], game["problems"]) == (title, [])


@pytest.mark.parametrize("key", ["title: ", "notes: ", "notes:\n  - "])
def test_text_cut_short_by_a_comment(key):
    assert_problems(city(more=f"{key}Game ‸#3"), "warning", '"Game #3"')


def test_anchors_merges_and_document_marks():
    north = ["&a {candles: 2, merchants: [&m Anna tower 4]}", "*a", "{<<: *a, candles: 1}"]
    text = "---\n" + city(north, "{candles: 0, merchants: [*m]}") + "...\n"
    assert totals(text) == {"Anna": 10 + 4 + 4 + 4 + 3, "Bruno": 10}
    assert element(text)["luminara"]["sides"][0]["candles"] == 5


@pytest.mark.parametrize("layout", [{"indent": "\t"}, {"separators": (",", ":")}])
def test_json_is_yaml(layout):
    text = json.dumps({**yaml.safe_load(FRIDAY), "date": None, "title": "🎲 é"}, **layout)
    assert (totals(text), element(text)["title"]) == (FRIDAY_TOTALS, "🎲 é")
