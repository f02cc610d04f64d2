"""The second half of a double tap lands on nothing else."""

from helpers import FRIDAY_TOTALS, totals
from tapping import TODAY, double_tap, on_both_fronts


def test_a_merchant_that_is_added_moves_no_button(pair):
    one, other = pair()
    boxes = """[...document.querySelectorAll('.panel .even button, .stepper button')]
        .map(one => one.getBoundingClientRect().toJSON())"""
    before = other.page.evaluate(boxes)
    one.merchant("Anna", "tower", 99)
    assert other.sees("likely a typo")
    assert other.page.evaluate(boxes) == before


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


def test_a_double_tap_on_a_merchant_types_no_digit(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district1.1")
    double_tap(phone, "Anna tower 5")
    assert phone.page.input_value("#merchant-number") == "5"


@on_both_fronts
def test_a_double_tap_starts_one_game_removes_one_player_and_steps_twice(phones, folder, saved):
    phone = phones()
    phone.page.fill("#join", "Anna, Bruno, Carla, Dario")
    double_tap(phone, "Start Lungarno")
    assert [file.name for file in folder.iterdir()] == [TODAY]
    double_tap(phone, "Graveyards +1")
    assert "2 graveyards" in saved()
    phone.tap("Players, title and rules")
    double_tap(phone, "Remove Anna, with all their answers")
    assert phone.page.locator(".totals bdi").all_text_contents() == ["Bruno", "Carla", "Dario"]


@on_both_fronts
def test_a_tap_on_a_message_accepts_nothing_and_accepting_can_be_undone(phones, friday):
    phone = phones("&file=a.yaml&edit=&florins=Bruno")
    phone.tap("3", "0", "OK")
    phone.district("1.1")
    phone.tap("Graveyards +1", "Undo")
    phone.touch("text=Taken back. Graveyards in north 1 >> visible=true")
    phone.tap("Close")
    assert totals(friday.read_text()) == FRIDAY_TOTALS
    phone.tap("Accept the correction")
    assert totals(friday.read_text())["Bruno"] == 30 + 6
    phone.tap("Undo")
    assert totals(friday.read_text()) == FRIDAY_TOTALS
    phone.tap("Review the correction")
    assert phone.sees("Florins of Bruno: 30 (was 22)")


def test_the_second_half_of_a_double_tap_leaves_the_firsts_message(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district1.1")
    phone.tap("Graveyards +1", "Accept the correction")
    said = phone.page.inner_text("#message")
    phone.page.evaluate("document.getElementById('shield').className = 'spot'")
    phone.page.dispatch_event("#shield", "pointerup")
    assert "accepted" in said
    assert phone.page.inner_text("#message") == said
