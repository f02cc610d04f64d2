"""A tap that would lose something asks, and a yes is about what the player saw."""

import os

import pytest

from helpers import FRIDAY
from tapping import MENU, TODAY, on_both_fronts

CHANGED = "The game has changed meanwhile."


def answer_after_a_change(phone, change, lost):
    """The question is open. A yes must bring it back, with what would now be lost."""
    assert CHANGED not in phone.page.inner_text("#question")
    change()
    phone.tap("Yes, go on")
    assert phone.sees(CHANGED)
    assert lost in phone.page.inner_text("#question")


@on_both_fronts
def test_a_count_asks_before_it_drops_a_painted_board(phones, saved):
    phone = phones()
    phone.start("Aino, Eero", "Helsinki")
    phone.tap("Aino, row 3, column 4: Empty", "Give counts", "Complete rows +1")
    phone.tap("No, leave it as it is")
    assert "...x..." in saved()


@on_both_fronts
def test_candles_set_behind_the_question_are_asked_about(two_tabs, saved):
    one, other = two_tabs()
    one.tap("1 candle", MENU, "Played with La Luminara")
    answer_after_a_change(one, lambda: other.tap("5 candles"), "5 so far")
    one.tap("No, leave it as it is")
    assert "5 candles" in saved()
    assert one.page.get_by_role("switch", name="La Luminara").is_checked()
    one.tap("Played with La Luminara", "Yes, go on")
    assert "candles:" not in saved()


@on_both_fronts
def test_a_merchant_added_behind_the_question_is_asked_about(two_tabs, saved):
    one, other = two_tabs()
    one.merchant("Carla", "tower", 1)
    one.tap(MENU, "Remove Carla, with all their answers")
    answer_after_a_change(one, lambda: other.merchant("Carla", "plaza", 2), "Carla plaza 2")
    assert "Carla plaza 2" in saved()
    one.tap("Yes, go on")
    assert "Carla" not in saved()


@on_both_fronts
def test_a_game_that_changes_behind_the_question_is_not_discarded(two_tabs, saved):
    one, other = two_tabs()
    one.tap("1 candle", MENU, "Discard this unfinished game…")
    answer_after_a_change(one, lambda: other.tap("Graveyards +1"), "Discard")
    assert "1 graveyard" in saved()


@on_both_fronts
@pytest.mark.parametrize(
    ("taps", "lost"),
    [(["Drop the correction"], "Graveyards in north 1"), ([MENU, "Delete this game…"], "Delete")],
)
def test_a_correction_that_grows_behind_the_question_is_kept(phones, friday, taps, lost):
    one = phones("&file=a.yaml&edit=&district=district1.1")
    other = one.another_tab()
    one.tap("1 candle", *taps)
    answer_after_a_change(one, lambda: other.tap("Graveyards +1"), lost)
    assert "1 candle, 1 graveyard" in friday.read_text()


@on_both_fronts
def test_a_roof_painted_behind_the_question_is_asked_about(two_tabs, saved):
    one, other = two_tabs("Helsinki")
    one.tap("Anna, row 3, column 4: Empty", "Give counts", "Complete rows +1")
    answer_after_a_change(one, lambda: other.tap("Anna, row 2, column 4: Empty"), "painted board")
    assert saved().count("...x...") == 2


@on_both_fronts
def test_nothing_is_asked_where_nothing_is_lost(phones, folder, saved):
    phone = phones()
    phone.start("Anna, Bruno, Carla")
    phone.tap(MENU, "Played with La Luminara", "Remove Carla, with all their answers")
    assert "Carla" not in saved()
    assert "candles:" not in saved()
    phone.tap("Discard this unfinished game…")
    assert not (folder / TODAY).exists()


@on_both_fronts
def test_it_asks_before_comments_are_lost(phones, folder):
    (folder / "a.yaml").write_text(FRIDAY)
    phone = phones("&file=a.yaml")
    phone.tap("Correct it")
    assert os.listdir(folder) == ["a.yaml"]
    phone.tap("Yes, go on")
    phone.district("1.1")
    phone.tap("2 candles")
    assert phone.sees("kept as a.yaml.bak")
    assert (folder / "a.yaml.bak").read_text() == FRIDAY
