"""The menu of players, title and rules."""

import pytest

from helpers import element
from tapping import MENU, on_both_fronts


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


def test_the_menus_button_closes_it_again(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Players, title and rules", "Players, title and rules")
    assert phone.page.inner_text(".panel:visible h2") == "north 1"


@on_both_fronts
@pytest.mark.parametrize("query", ["&file=a.yaml&edit=", "&file=a.yaml&whatif=[]"])
def test_a_players_arrow_follows_the_name_that_was_just_typed(phones, friday, query):
    phone = phones(f"{query}&settings=")
    phone.page.evaluate("network.lag = 300")
    phone.page.get_by_label("Player 3", exact=True).fill("Carla")
    phone.tap("Move Chiara up")
    assert phone.page.locator(".totals bdi").all_text_contents() == ["Anna", "Carla", "Bruno"]
    assert phone.page.locator("#unsaved li").count() == 0


def test_a_players_cross_follows_the_name_that_was_just_typed(phones, saved):
    phone = phones(lag=300)
    phone.start("Anna, Bruno, Carla")
    phone.tap(MENU)
    phone.page.get_by_label("Player 3", exact=True).fill("Cleo")
    phone.tap("Remove Carla, with all their answers")
    phone.settle()
    assert phone.page.locator(".totals bdi").all_text_contents() == ["Anna", "Bruno"]


@on_both_fronts
def test_the_menu_keeps_the_focus(phones, friday):
    page = (phone := phones("&file=a.yaml&edit=&settings=")).page
    phone.type("Player 2", "Bea")
    assert page.evaluate("document.activeElement.value") == "Bea"
    page.get_by_label("Move Chiara up").press("Enter")
    phone.settle()
    assert page.evaluate("document.activeElement.ariaLabel") == "Move Chiara up"
    for _ in range(25):
        page.keyboard.press("Tab")
        assert page.evaluate("!document.activeElement.closest('main, #totals, #correction')")


@on_both_fronts
def test_players_title_and_house_rules_can_be_changed_later(phones, friday):
    phone = phones("&file=a.yaml&edit=&settings=")
    phone.type("Player 2", "Bea")
    phone.touch("text=Title, date, location and notes")
    phone.type("Title", "Saturday")
    phone.type("Date", "soon")
    assert phone.sees("is not a date")
    phone.touch("#message")
    phone.tap("Dismiss", "Remove Chiara, with all their answers")
    assert phone.sees("Chiara plaza 4")
    phone.tap("Yes, go on", "Played with La Luminara")
    assert phone.sees("all the candles go: 14")
    phone.tap("Yes, go on", "Back to the game", "Keep the city, as a house rule")
    phone.tap("Accept the correction")
    game = element(friday.read_text())
    assert (game["title"], game["luminara"], game["winners"]) == ("Saturday", None, ["Bea"])
