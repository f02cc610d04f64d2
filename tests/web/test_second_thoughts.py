"""A tap or a yes is about what the player saw, and nothing moves or is lost under a finger."""

import pytest

from helpers import FRIDAY_TOTALS, totals
from tapping import TODAY, on_both_fronts

MENU = "Players, title and rules"
CHANGED = "The game has changed meanwhile."


@pytest.fixture
def saved(folder):
    return lambda: (folder / TODAY).read_text()


@pytest.fixture
def pair(phones):
    """Two phones on one new game. On the site, they are two tabs."""

    def start(game="Lungarno"):
        one = phones()
        one.start("Anna, Bruno, Carla", game)
        return one, one.another_tab()

    return start


def answer_after_a_change(phone, change, lost):
    """The question is open. A yes must bring it back, with what would now be lost."""
    assert CHANGED not in phone.page.inner_text("#question")
    change()
    phone.tap("Yes, go on")
    assert phone.sees(CHANGED)
    assert lost in phone.page.inner_text("#question")


@on_both_fronts
def test_candles_set_behind_the_question_are_asked_about(pair, saved):
    one, other = pair()
    one.tap("1 candle", MENU, "Played with La Luminara")
    answer_after_a_change(one, lambda: other.tap("5 candles"), "5 so far")
    one.tap("No, leave it as it is")
    assert "5 candles" in saved()
    assert one.page.get_by_role("switch", name="La Luminara").is_checked()
    one.tap("Played with La Luminara", "Yes, go on")
    assert "candles:" not in saved()


@on_both_fronts
def test_a_merchant_added_behind_the_question_is_asked_about(pair, saved):
    one, other = pair()
    one.merchant("Carla", "tower", 1)
    one.tap(MENU, "Remove Carla, with all their answers")
    answer_after_a_change(one, lambda: other.merchant("Carla", "plaza", 2), "Carla plaza 2")
    assert "Carla plaza 2" in saved()
    one.tap("Yes, go on")
    assert "Carla" not in saved()


@on_both_fronts
def test_a_game_that_changes_behind_the_question_is_not_discarded(pair, saved):
    one, other = pair()
    one.tap("1 candle", MENU, "Discard this unfinished game…")
    answer_after_a_change(one, lambda: other.tap("Graveyards +1"), "Discard")
    assert "graveyards: 1" in saved()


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
def test_a_roof_painted_behind_the_question_is_asked_about(pair, saved):
    one, other = pair("Helsinki")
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


@on_both_fronts
def test_helsinkis_panel_stays_as_it_was_opened(pair):
    one, other = pair("Helsinki")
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


@on_both_fronts
def test_what_is_not_saved_is_counted_and_stays_with_its_game(phones, friday):
    phone = phones()
    phone.start("Anna, Bruno")
    for digit in "123":
        phone.tap("Add a merchant of Anna", digit, MENU, "Back to the game")
    assert phone.sees("Not saved (3): Anna in north 1: 3")
    phone.tap("All games")
    phone.touch(phone.page.locator(".card", has_text="a.yaml"))
    assert phone.page.is_hidden("#message")
    phone.tap("All games")
    phone.touch(phone.page.locator(".card", has_text=TODAY))
    phone.touch("#message")
    assert phone.page.locator("#unsaved li:visible").count() == 3


@on_both_fronts
def test_a_warning_about_candles_goes_with_its_cause(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district2.4")
    phone.tap("5 candles", "Accept the correction")
    assert "the city has 19 candles" in phone.page.inner_text("#message")
    phone.tap("0 candles")
    assert phone.page.is_hidden("#message")
    assert phone.page.inner_text("#status") == "✓ Saved"


def go_back(phone, to):
    phone.page.evaluate("history.back()")
    phone.page.wait_for_selector(f"[data-kind={to}]")
    phone.settle()


@on_both_fronts
def test_back_leaves_a_game_at_once_however_much_was_entered(phones):
    phone = phones()
    phone.start("Anna, Bruno, Chiara")
    phone.fill_in_friday()
    go_back(phone, to="home")


@on_both_fronts
def test_back_leads_from_a_correction_to_the_result_and_never_into_one(phones, friday):
    phone = phones()
    phone.touch(".card")
    phone.tap("Correct it", "Florins of Anna: 29", "9")
    go_back(phone, to="result")
    phone.tap("Review the correction", "Accept the correction", "All games")
    assert totals(friday.read_text())["Anna"] == 9 + 8
    go_back(phone, to="result")
    go_back(phone, to="home")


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
def test_share_uses_the_share_sheet_and_print_prints(phones, friday):
    phone = phones("&file=a.yaml")
    phone.page.evaluate("""() => {
        navigator.share = async ({text}) => { window.shared = text; };
        window.print = () => { window.printed = true; };
    }""")
    phone.tap("Share", "Print")
    assert "Anna wins. The darker side is south." in phone.page.evaluate("shared")
    assert phone.page.evaluate("printed")
    phone.page.emulate_media(media="print")
    assert phone.page.locator(":is(button, .button):visible").count() == 0


@on_both_fronts
def test_play_again_keeps_to_totals_only(phones, folder, saved):
    (folder / "a.yaml").write_text("totals: {Anna: 20, Bruno: 19}")
    phones("&file=a.yaml").tap(
        "Play again", "Give the totals", "1", "OK", "2", "OK", "See the result"
    )
    assert "totals: {Anna: 1, Bruno: 2}" in saved()


def test_back_saves_the_number_on_the_keypad(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("Florins of Anna: Florins?", "1", "8")
    phone.page.go_back()
    phone.settle()
    assert "Anna: 18" in saved()


def test_a_tap_in_the_city_says_where_a_merchant_moves_to(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.merchant("Anna", "tower", 5)
    phone.tap("Anna tower 5", "Move to…")
    phone.district("2.3")
    assert "Anna tower 5" in saved().partition("south:")[2]


def test_a_phone_is_told_when_another_has_finished_the_game(pair):
    one, other = pair()
    one.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "3", "OK", "See the result")
    assert other.sees("Someone has finished this game.")


def test_the_next_board_starts_with_the_roof_brush(phones):
    phone = phones()
    phone.start("Anna, Bruno", "Helsinki")
    phone.tap("Superstructure", "Anna, row 4, column 3: Empty", "Next: Bruno")
    phone.tap("Bruno, row 4, column 3: Empty")
    assert phone.page.get_by_role("button", name="Bruno, row 4, column 3: Roof").count() == 1


def test_the_second_half_of_a_double_tap_leaves_the_firsts_message(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district1.1")
    phone.tap("Graveyards +1", "Accept the correction")
    said = phone.page.inner_text("#message")
    phone.page.evaluate("document.getElementById('shield').className = 'spot'")
    phone.page.dispatch_event("#shield", "pointerup")
    assert "accepted" in said
    assert phone.page.inner_text("#message") == said
