"""The keypad: what becomes of a number that is being typed."""

from helpers import totals
from tapping import TODAY, double_tap, on_both_fronts, unsaved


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


@on_both_fronts
def test_accepting_a_correction_takes_the_number_being_typed(phones, friday):
    phone = phones("&file=a.yaml&edit=&florins=Bruno")
    phone.tap("3", "0", "Accept the correction")
    assert totals(friday.read_text())["Bruno"] == 30 + 6


@on_both_fronts
def test_a_keypad_opens_fresh(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Add a merchant of Anna", "1", "Close")
    phone.merchant("Anna", "plaza", 2)
    assert ", Anna plaza 2\n" in saved()


def test_a_bounce_skips_no_district_and_opens_no_other_keypad(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.page.evaluate("performance.now = () => 1; 0")  # however slow this machine is
    double_tap(phone, "Next ›")
    assert phone.page.inner_text(".panel:visible h2") == "north 2"
    phone.tap("Add a merchant of Bruno", "4")
    double_tap(phone, "House Tower")
    assert phone.page.inner_text(".panel:visible h2") == "north 2"


def test_a_number_outlasts_a_file_that_breaks_for_a_moment(phones, folder, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Add a merchant of Anna", "1", "2")
    whole = saved()
    (folder / TODAY).write_text(whole + "oops: [\n")
    assert phone.sees("Not saved (1): Anna in north 1: 12")
    (folder / TODAY).write_text(whole)
    phone.tap("Plaza")
    assert "Anna plaza 12" in saved()
    assert phone.page.inner_text("#status") == "✓ Saved"


def test_back_saves_the_number_on_the_keypad(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Florins of Anna: Florins?", "1", "8")
    phone.page.go_back()
    phone.settle()
    assert "Anna: 18" in saved()


@on_both_fronts
def test_the_keyboard_alone_adds_a_merchant(phones, friday):
    page = (phone := phones("&file=a.yaml&edit=", width=1280)).page
    for name in "south 4", "Add a merchant of Anna":
        page.get_by_role("button", name=name).press("Enter")
        phone.settle()
    page.keyboard.type("2*2")
    for key in "Enter", "Tab", "Enter":
        page.keyboard.press(key)
    assert phone.sees("Anna plaza 4")
    for name in "Add a merchant of Anna", "south 4":
        assert page.get_by_role("button", name=name).evaluate(
            "one => one.matches(':focus-visible')"
        )
        page.keyboard.press("Escape")
