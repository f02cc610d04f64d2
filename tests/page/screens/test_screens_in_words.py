"""What the page finds and says, with no browser."""

import pytest

from helpers import FRIDAY
from scorer.core.model.badges import badges, short_names
from scorer.page.screens.session import Session
from scorer.page.screens.view import View
from sessions import MemoryStore, Phone

GAMES = {
    "one": "date: 2024-03-07\ntotals: {Maria: 2, Niccolò: 1}",
    "two": "date: 2024-07-03\ntitle: Sommerfest\ntotals: {Marianna: 2, Anne-Marie: 1}",
    "three": "date: 2024-03-17\ntotals: {Marianna: 2, Bea: 1}",
}


def look(store, **view):
    return Phone(Session(store)).look(View(view))


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("Maria", "one"),
        ("maria niccolo", "one"),
        ("Marian", "two three"),
        ("Marie", "two"),
        ("sommer", "two"),
        *((date, "one") for date in ("7.3.2024", "7. März 2024", "March 7th, 2024", "2024-3-7")),
        ("7/3/2024", "one two"),
        ("Marianna 7/3/2024", "two"),
        ("2024-03", "one three"),
        ("marzo", "one three"),
        ("8.3.2024", ""),
    ],
)
def test_find_takes_whole_names_and_any_date(query, names):
    shown = look(MemoryStore(**GAMES), all="", find=query)
    assert [name for name in GAMES if f"{name}.yaml" in shown] == names.split()


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        ("Anna, Bruno", "A B"),
        ("Alessandro, Alessandra, Alberto", "Ao Aa Ab"),
        ("Maria Rossi, Maria Bianchi, Émile, Eva", "MR MB Ém Ev"),
        ("Maria, Marianna", "Ma Mn"),
        ("Al, Ål, Ąl", "Al Å2 Ą3"),
    ],
)
def test_badges_differ(names, initials):
    assert list(badges(tuple(names.split(", "))).values()) == initials.split()


def test_a_short_name_is_as_long_as_it_must_be():
    names = "Ugo Neri", "Anna Rossi", "Anna Russo", "Anna Verdi"
    assert list(short_names(names).values()) == ["Ugo", "Anna Rossi", "Anna Russo", "Anna V."]


def test_a_result_and_the_standings_give_no_advice_on_yaml():
    short = "players: {Marianna: 1, Bea: 2}\nsides: {north: [{candles: 1}], south: [{}, {}, {}]}"
    twin, uncounted = "totals: {Mariana: 2, Bea: 1}", "counts: no\ntotals: {A: 1, B: 2}"
    store = MemoryStore(a=short, b=twin, c=uncounted)
    result, standings = look(store, file="a.yaml"), look(store, standings="")
    assert "north has 1 district, but this game has 3 to a side" in result
    assert "south gives none" in result
    assert "is one of them misspelt?" in standings
    for advice in "write", "`", "counts:":
        assert advice not in result + standings


def test_a_broken_file_shows_its_causes_and_folds_away_the_advice():
    store = MemoryStore(a="players: {Anna: 1, Bea: 2}\nsides: 5", b="players: {A: 1, B: 2}\nx: [1]")
    shown, folded = look(store, file="a.yaml").split("For whoever edits the file")
    assert "Error (line 2)" in shown
    assert "candles:" not in shown
    assert "candles:" in folded
    shown, folded = look(store, file="b.yaml").split("For whoever edits the file")
    assert "A whole game" not in shown
    assert "A whole game looks like this" in folded


def test_a_correction_keeps_the_sums_that_it_does_not_change():
    sums = FRIDAY.replace("Anna: 21", "Anna: 20 + 1").replace("Chiara plaza 4", "Chiara plaza 2x2")
    phone = Phone(Session(store := MemoryStore(a=sums)), "a.yaml")
    phone.tap("drop comments")
    phone.tap("florins", player="Bruno", text="20+3")
    phone.tap("finish")
    for kept in "Anna: 20+1", "Chiara plaza 2*2", "Bruno: 23":
        assert kept in store["a.yaml"]


@pytest.mark.parametrize(
    ("totals", "is_kept"), [({"Anna": 21}, False), ({"Anna": 9, "Bea": 9}, True)]
)
def test_a_correction_drops_the_winner_of_a_tie_that_it_ends(totals, is_kept):
    store = MemoryStore(a="totals: {Anna: 20, Bea: 20}\ntie_won_by: Bea")
    phone = Phone(Session(store), "a.yaml")
    for player, total in totals.items():
        shown = phone.tap("total", player=player, text=str(total))
    assert ("Winner of the tie: none (was Bea)" in shown) != is_kept
    phone.tap("finish")
    assert ("tie_won_by" in store["a.yaml"]) == is_kept


def test_undo_says_so_when_another_phone_has_taken_the_change_back():
    one = Phone(session := Session(MemoryStore()))
    file = one.start()
    one.tap("set graveyards", key="district1.1", count=1)
    one.tap("set graveyards", key="district1.1", count=2)
    Phone(session, file).tap("set graveyards", key="district1.1", count=1)
    one.tap("undo")
    assert one.screen.notices == ["Nothing changed: that was taken back already."]


def test_house_rules_that_come_before_the_players_are_kept():
    store = MemoryStore(a="rules: {graveyards_stack: no}\nunfinished:\n")
    Phone(Session(store), "a.yaml").tap("join", text="Anna, Bea")
    assert "graveyards_stack: no" in store["a.yaml"]


def test_play_again_joins_no_rematch_of_a_game_that_had_the_name_before():
    session = Session(store := MemoryStore(a="totals: {Anna: 2, Bea: 1}"))
    one, other = Phone(session), Phone(session)
    one.look(View(file="a.yaml"))
    one.tap("start", game="lungarno")
    store["a.yaml"] = "game: helsinki\ntotals: {Aino: 2, Eero: 1}"
    other.look(View(file="a.yaml"))
    assert "Aino" in other.tap("start", game="helsinki")


@pytest.mark.parametrize("name", ["Anna", "Zed"])
def test_with_no_tie_a_ties_winner_has_no_effect_and_no_win_can_be_shared(name):
    result = look(MemoryStore(a=f"totals: {{Anna: 2, Bea: 1}}\ntie_won_by: {name}"), file="a.yaml")
    assert "is not tied for first" in result
    assert "share the win" not in result


def test_another_programs_file_is_never_shown():
    screen, _error = Session(MemoryStore(a="password: secret")).show(View({"file": "a.yaml"}))
    assert "does not look like a game" in screen.html
    assert "Delete this game" in screen.html
    assert "secret" not in screen.html
