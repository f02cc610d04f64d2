"""Typing stays in the field where it began, whatever happens to the game meanwhile."""

import pytest

from scorer.editing.documents.reading import read_document
from tapping import TODAY, on_both_fronts

FIELDS = ["#player-Bruno", "#player-Dario", "#title", "#notes", "#join", "#name-side1"]
CHANGES = {
    "remove": lambda phone: phone.tap("Remove Bruno, with all their answers"),
    "move up": lambda phone: phone.tap("Move Bruno up"),
    "move down": lambda phone: phone.tap("Move Chiara up"),
    "rename": lambda phone: phone.type("Player 2", "Berto"),
    "rename another": lambda phone: phone.type("Player 1", "Ada"),
    "fewer districts": lambda phone: phone.tap("Districts to a side −1"),
}
VALUES = """Object.fromEntries(
    [...document.querySelectorAll("#menu :is(input, textarea)")].map(one => [one.id, one.value]))"""


def open_menu(phone):
    if not phone.page.is_visible("#menu"):
        phone.tap("Players, title and rules")
    phone.page.evaluate("document.querySelectorAll('#menu details').forEach(it => it.open = true)")


def players(folder):
    return read_document((folder / TODAY).read_bytes()).draft.players


@pytest.mark.parametrize("change", CHANGES)
def test_typing_stays_in_its_field_or_is_refused(phones, folder, change):
    one = phones(height=2500)
    one.start("Anna, Bruno, Chiara, Dario")
    other, start = phones(f"&file={TODAY}&edit=", height=2500), (folder / TODAY).read_bytes()
    last_district = "#" + one.page.locator("#menu [id^=name-]:is(input)").last.get_attribute("id")
    for field in (*FIELDS, last_district.replace(".", "\\.")):
        (folder / TODAY).write_bytes(start)
        for phone in one, other:
            phone.page.reload()
            open_menu(phone)
        typed = other.page.input_value(field)
        other.page.focus(field)
        other.page.keyboard.press("End")
        other.page.keyboard.type("Ro")
        CHANGES[change](one)
        version = one.page.get_attribute("#screen", "data-version")
        other.page.wait_for_selector(f'#screen[data-version="{version}"]')
        other.page.keyboard.type("ssi")
        values = other.page.evaluate(VALUES)
        holding = [name for name, value in values.items() if "Ro" in value or "ssi" in value]
        if other.page.locator(field).count():
            assert (len(holding), other.page.input_value(field)) == (1, typed + "Rossi"), field
        else:
            assert holding == [], field
            assert other.sees("The field that you were typing in has gone")
        other.page.keyboard.press("Tab")
        other.settle()


@on_both_fronts
@pytest.mark.parametrize("waits", [True, False])
def test_typing_goes_on_after_enter(phones, folder, waits):
    (phone := phones()).start("Anna, Bruno")
    open_menu(phone)
    phone.page.fill("#player-Anna", "Anas")
    phone.page.keyboard.press("Enter")
    if waits:
        phone.settle()
    phone.page.keyboard.type("tasia", delay=30)
    phone.page.keyboard.press("Enter")
    phone.settle()
    assert players(folder) == ("Anastasia", "Bruno")


def test_a_change_that_is_on_its_way_overwrites_no_later_typing(phones):
    (phone := phones()).start("Anna, Bruno")
    open_menu(phone)
    phone.page.route("**/*", lambda _held: None)
    phone.page.fill("#player-Anna", "Anas")
    phone.page.keyboard.press("Enter")
    phone.page.keyboard.type("t")
    phone.page.evaluate("document.dispatchEvent(new CustomEvent('queue'))")
    assert phone.page.input_value("#player-Anna") == "Anast"


def test_a_name_that_is_typed_twice_starts_no_game(phones, folder):
    (phone := phones()).start("Anna, Anna, Bruno")
    assert phone.sees("Anna is playing already")
    assert (phone.page.input_value("#join"), list(folder.iterdir())) == ("Anna", [])
