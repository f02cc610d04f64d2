"""Players who do not wait for an answer, over a network that is slow or lost."""

import re

import pytest

from helpers import FRIDAY_TOTALS, totals
from tapping import TODAY, on_both_fronts

LAGS = [0, 250, 700]


def drag(phone, first, last):
    """In one jump, as a quick finger's events come."""
    for label, button in (first, phone.page.mouse.down), (last, phone.page.mouse.up):
        phone.page.get_by_label(label).hover()
        button()


def double_tap(phone, name):
    box = phone.page.get_by_role("button", name=name, exact=True)
    box.scroll_into_view_if_needed()
    box = box.bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.settle()


def unsaved(phone):
    return phone.page.locator("#unsaved li").all_inner_texts()


@pytest.fixture
def saved(folder):
    return lambda: (folder / TODAY).read_text()


@pytest.fixture
def pair(phones):
    """Two phones on one new game."""

    def start(game="Lungarno", place="district=district1.1"):
        one = phones()
        one.start("Anna, Bruno", game)
        return one, phones(f"&file={TODAY}&edit=&{place}")

    return start


@pytest.mark.parametrize("lag", LAGS)
def test_the_readmes_game_in_55_taps(phones, saved, lag):
    phone = phones(lag=lag)
    phone.touch("#join")
    phone.start("Anna, Bruno, Chiara")
    phone.fill_in_friday()
    phone.settle()
    assert phone.page.inner_text(".winner") == "Anna wins with 29 florins."
    assert totals(saved()) == FRIDAY_TOTALS
    assert phone.taps <= 55


@pytest.mark.parametrize("lag", LAGS)
def test_helsinki_by_drag_and_by_counts(phones, saved, lag):
    phone = phones(lag=lag)
    phone.start("Aino, Eero", "Helsinki")
    phone.touch(phone.page.get_by_label("Aino, row 4, column 1"))
    drag(phone, "Aino, row 4, column 1", "Aino, row 4, column 7")
    phone.tap("Superstructure")
    for column in 1, 2:
        phone.touch(phone.page.get_by_label(f"Aino, row 4, column {column}"))
    phone.tap("Took the 2-point action", "9")
    phone.tap("Next: Eero", "Give counts", "Complete rows +1", "Complete columns +1")
    phone.tap("Complete rows +1", "Superstructures on two complete lines +1", "See the result")
    phone.settle()
    assert "ssxoxxx" in saved()
    assert totals(saved()) == {"Aino": 2 + 1 + 1 + 2 + 9, "Eero": 3 * 2 + 3}


@on_both_fronts
def test_a_drag_is_undone_as_one(phones, saved):
    phone = phones()
    phone.start("Aino, Eero", "Helsinki")
    phone.touch(phone.page.get_by_label("Aino, row 3, column 4"))
    drag(phone, "Aino, row 4, column 1", "Aino, row 4, column 7")
    phone.tap("Undo")
    assert phone.sees("Taken back.")
    assert phone.page.locator('[data-space][data-value="x"]').count() == 1
    assert "...o..." in saved()


def test_offline_each_tap_waits_for_its_own_district_or_is_listed(phones, saved):
    phone = phones(lag=700)
    phone.start("Anna, Bruno")
    phone.settle()
    phone.page.evaluate("() => { network.lag = 3000; network.loses = () => true; }")
    phone.tap("3 candles", "Next ›", "2 candles", "Next ›")
    phone.page.evaluate("network.lag = 0")
    assert phone.sees("Candles in north 2: 2: not saved yet")
    phone.tap("1 candle")
    phone.page.evaluate("() => { network.loses = () => false; }")
    phone.settle()
    phone.tap("Graveyards +1")
    phone.settle()
    assert unsaved(phone) == ["Candles in north 3: 1 – there was no connection"]
    assert phone.page.inner_text("#status") == "Not all saved"
    north = re.findall(r"\d+ candle.*", saved())[:3]
    assert north == ["3 candles", "2 candles", "0 candles, 1 graveyard"]
    phone.touch("#message")
    phone.tap("Dismiss")
    assert phone.page.inner_text("#status") == "✓ Saved"


def test_a_killed_server_loses_no_saved_tap_and_the_page_lists_the_others(phones, server, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("2 candles")
    server.kill()
    phone.tap("Graveyards +1", wait=False)
    server.start()
    assert phone.sees("Scan the new code")
    assert [line.split(" – ")[0] for line in unsaved(phone)] == ["Graveyards in north 1: 1"]
    assert "- 2 candles" in saved()


def test_a_lost_cookie_is_not_called_a_restart(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.context.clear_cookies()
    phone.tap("2 candles", wait=False)
    assert phone.sees("This browser is no longer let in")


def test_a_merchant_that_is_gone_takes_no_tap(pair, saved):
    one, other = pair()
    one.merchant("Anna", "tower", 5)
    other.tap("Anna tower 5")
    one.tap("Anna tower 5", "Remove")
    assert other.sees("no longer in the game")
    before = saved()
    other.tap("3", "Plaza")
    assert saved() == before


def test_a_merchant_that_is_added_moves_no_button(pair):
    one, other = pair()
    boxes = """[...document.querySelectorAll('.panel .even button, .stepper button')]
        .map(one => one.getBoundingClientRect().toJSON())"""
    before = other.page.evaluate(boxes)
    one.merchant("Anna", "tower", 99)
    assert other.sees("likely a typo")
    assert other.page.evaluate(boxes) == before


def test_a_board_whose_player_is_renamed_takes_no_paint(pair, saved):
    one, other = pair("Helsinki", "player=Bruno")
    one.tap("Players, title and rules")
    one.type("Player 2", "Bea")
    assert other.sees("no longer in the game")
    before = saved()
    other.touch(other.page.get_by_label("row 1, column 1").locator("visible=true"))
    assert saved() == before


@on_both_fronts
def test_text_is_saved_when_its_field_is_left(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Players, title and rules")
    phone.touch("text=Title, date, location and notes")
    phone.page.get_by_label("Notes").fill("one\ntwo")
    assert phone.page.inner_text("#status") == "Not all saved"
    phone.page.get_by_label("Another player").fill("Carla, Dario")
    phone.tap("Back to the game")
    phone.page.reload()
    assert phone.page.input_value("#notes") == "one\ntwo"
    assert phone.page.locator(".totals bdi").count() == 4
    assert "Dario" in saved()


@on_both_fronts
def test_a_typed_number_is_saved_or_listed_when_its_keypad_is_left(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Florins of Anna: Florins?", "2", "5")
    assert phone.page.inner_text("#status") == "Not all saved"
    phone.tap("Florins of Bruno: Florins?")
    assert ("Anna: 25" in saved(), phone.page.inner_text("#status")) == (True, "✓ Saved")
    phone.tap("Close")
    phone.district("1.1")
    phone.tap("Add a merchant of Anna", "7", "Players, title and rules")
    assert unsaved(phone) == ["Anna in north 1: 7 – no building was chosen"]
    phone.tap("Back to the game")
    phone.merchant("Anna", "plaza", 7)
    assert phone.page.inner_text("#status") == "✓ Saved"


def test_a_number_for_a_player_who_is_renamed_meanwhile_is_listed(pair):
    one, other = pair()
    other.tap("Add a merchant of Bruno", "8")
    one.tap("Players, title and rules")
    one.type("Player 2", "Bea")
    assert other.sees("Bruno in north 1: 8 – This is no longer in the game")


def test_quick_taps_on_one_spot_enter_one_merchant_after_another(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Add a merchant of Bruno")
    tower, plaza, two = (
        phone.page.get_by_role("button", name=name, exact=True).bounding_box()
        for name in ("House Tower", "Plaza", "2")
    )
    for box in two, tower, tower, two, plaza:  # under House Tower lies Anna's button
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        phone.page.wait_for_timeout(200)
    phone.settle()
    assert "0 candles, Bruno tower 2, Anna plaza 2" in saved()


def test_the_menus_button_closes_it_again(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Players, title and rules", "Players, title and rules")
    assert phone.page.inner_text(".panel:visible h2") == "north 1"


@on_both_fronts
def test_a_merchant_moves_to_another_district_and_back_by_one_undo(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.merchant("Anna", "tower", 5)
    before = saved()
    phone.tap("Anna tower 5")
    phone.tap("Move to…", "Move it to south 2")
    districts = re.findall(r"- \{.*", saved())
    assert ["Anna tower 5" in district for district in districts] == [0, 0, 0, 0, 1, 0]
    phone.tap("Undo")
    assert saved() == before


@on_both_fronts
def test_accepting_a_correction_takes_the_number_being_typed(phones, friday):
    phone = phones("&file=a.yaml&edit=&florins=Bruno")
    phone.tap("3", "0", "Accept the correction")
    assert totals(friday.read_text())["Bruno"] == 30 + 6


def test_a_double_tap_on_a_merchant_types_no_digit(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district1.1")
    double_tap(phone, "Anna tower 5")
    assert phone.page.input_value("#merchant-number") == "5"


def test_play_again_on_two_phones_is_one_game(phones, friday, folder):
    for phone in [phones("&file=a.yaml") for _ in range(2)]:
        phone.tap("Play again")
    assert {file.name for file in folder.iterdir()} == {"a.yaml", TODAY}


@on_both_fronts
def test_a_count_asks_before_it_drops_a_painted_board(phones, saved):
    phone = phones()
    phone.start("Aino, Eero", "Helsinki")
    phone.tap("Aino, row 3, column 4: Empty", "Give counts", "Complete rows +1")
    phone.tap("No, leave it as it is")
    assert "...x..." in saved()


@on_both_fronts
def test_a_keypad_opens_fresh(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Add a merchant of Anna", "1", "Close")
    phone.merchant("Anna", "plaza", 2)
    assert "[Anna plaza 2]" in saved()


@on_both_fronts
def test_a_double_tap_starts_one_game_removes_one_player_and_steps_twice(phones, folder, saved):
    phone = phones()
    phone.page.fill("#join", "Anna, Bruno, Carla, Dario")
    double_tap(phone, "Start Lungarno")
    assert [file.name for file in folder.iterdir()] == [TODAY]
    double_tap(phone, "Graveyards +1")
    assert "graveyards: 2" in saved()
    phone.tap("Players, title and rules")
    double_tap(phone, "Remove Anna, with all their answers")
    assert phone.page.locator(".totals bdi").all_text_contents() == ["Bruno", "Carla", "Dario"]


def test_a_bounce_skips_no_district_and_opens_no_other_keypad(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.page.evaluate("performance.now = () => 1; 0")  # however slow this machine is
    double_tap(phone, "Next ›")
    assert phone.page.inner_text(".panel:visible h2") == "north 2"
    phone.tap("Add a merchant of Bruno", "4")
    double_tap(phone, "House Tower")
    assert phone.page.inner_text(".panel:visible h2") == "north 2"
