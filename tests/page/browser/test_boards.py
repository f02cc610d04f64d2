"""Helsinki's boards."""

import pytest

from helpers import totals
from tapping import LAGS, MENU, TODAY, on_both_fronts


def drag(phone, first, last):
    """In one jump, as a quick finger's events come."""
    for label, button in (first, phone.page.mouse.down), (last, phone.page.mouse.up):
        phone.page.get_by_label(label).hover()
        button()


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


def test_a_board_whose_player_is_renamed_takes_no_paint(pair, saved):
    one, other = pair("Helsinki", "player=Bruno")
    one.tap("Players, title and rules")
    one.type("Player 2", "Bea")
    assert other.sees("no longer in the game")
    before = saved()
    other.touch(other.page.get_by_label("row 1, column 1").locator("visible=true"))
    assert saved() == before


@on_both_fronts
def test_helsinkis_panel_stays_as_it_was_opened(two_tabs):
    one, other = two_tabs("Helsinki")
    result = one.page.get_by_role("button", name="See the result")
    place = result.bounding_box()
    one.tap("Give counts", "Complete rows +1", "Bruno: ?", "Anna: 2", "Complete rows −1")
    assert one.page.locator(".painted:visible").count() == 0
    assert result.bounding_box() == place
    other.tap("Bruno: ?")
    one.tap("Bruno: ?", "Give counts", "Complete rows +1")
    other.page.get_by_role("button", name="Bruno: 2").wait_for()
    assert other.page.locator(".painted:visible").count() == 1
    other.tap(MENU)
    other.type("Player 2", "Bea")
    assert one.sees("no longer in the game")
    assert result.bounding_box() == place


def test_the_next_board_starts_with_the_roof_brush(phones):
    phone = phones()
    phone.start("Anna, Bruno", "Helsinki")
    phone.tap("Superstructure", "Anna, row 4, column 3: Empty", "Next: Bruno")
    phone.tap("Bruno, row 4, column 3: Empty")
    assert phone.page.get_by_role("button", name="Bruno, row 4, column 3: Roof").count() == 1


@on_both_fronts
def test_the_arrow_keys_move_over_a_board_and_past_the_statue(phones, folder):
    phone = phones(width=1280)
    phone.start("Aino, Eero", "Helsinki")
    phone.page.get_by_label("Aino, row 4, column 3").press("ArrowRight")
    phone.page.keyboard.press("Enter")
    phone.settle()
    assert "...ox.." in (folder / TODAY).read_text()
