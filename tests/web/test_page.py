"""Chromium at a phone's size, without what plain HTTP lacks, against the real server."""

import os

from helpers import FRIDAY, FRIDAY_TOTALS, element, run, totals
from tapping import TODAY, on_both_fronts


def test_two_phones_follow_each_other_and_undo_only_their_own(phones, folder):
    one = phones()
    one.start("Anna, Bruno")
    other = phones(f"&file={TODAY}&edit=&district=district1.1")
    one.tap("Add a merchant of Anna", "1", "+")
    other.merchant("Bruno", "plaza", 3)
    other.tap("2 candles")
    assert one.sees("north: 2 candles")
    one.tap("4", "House Tower")
    assert other.sees("Anna tower 5")
    other.tap("Undo", "Undo")
    assert "- 0 candles, Anna tower 5" in (folder / TODAY).read_text()


@on_both_fronts
def test_a_reload_or_back_loses_nothing(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("3 candles", "Add a merchant of Anna", "2", "×")
    phone.page.reload()
    phone.settle()
    phone.page.go_back()
    assert phone.sees("Candles: 3")
    phone.page.go_forward()
    assert phone.sees("before Graveyards and darkness")
    phone.tap("3", "Plaza")
    assert "3 candles, Anna plaza 6" in (folder / TODAY).read_text()


def test_a_game_passes_between_the_prompt_and_the_page(phones, folder):
    run("enter", "a.yaml", stdin="Anna,Bruno\n3c a t 5\n")
    phone = phones("&file=a.yaml&edit=&district=district2.1")
    phone.merchant("Bruno", "tower", 4)
    run("enter", "a.yaml", stdin="1c\n")
    assert phone.sees("north: 4 candles")
    phone.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "See the result")
    assert totals((folder / "a.yaml").read_text()) == {"Anna": 6, "Bruno": 2 + 3}


@on_both_fronts
def test_a_correction_counts_once_it_is_accepted_and_a_whatif_never(phones, friday):
    phone, before = phones("&file=a.yaml"), friday.read_text()
    phone.tap("What if…")
    phone.district("2.4")
    phone.tap("1 candle", "Graveyards +1", "Undo", "Close")
    phone.page.reload()
    phone.settle()
    assert phone.page.locator("#outcome tr").last.inner_text().split() == [
        "Winner",
        "Anna",
        "Bruno",
    ]
    assert (phone.sees("Never saved"), friday.read_text()) == (True, before)
    phone.tap("Back to the real result", "Correct it")
    phone.district("1.1")
    phone.tap(
        "Anna tower 5", "Give to…", "Give it to Bruno", "Bruno tower 5", "7", "Palace", "Close"
    )
    assert totals(friday.read_text()) == FRIDAY_TOTALS
    phone.tap("Accept the correction")
    assert totals(friday.read_text()) == {"Anna": 24, "Bruno": 35, "Chiara": 28}


@on_both_fronts
def test_the_result_can_be_shared_and_played_again(phones, friday, folder):
    phone = phones("&file=a.yaml")
    phone.tap("Share")
    assert phone.sees("Copied")
    with phone.page.expect_download() as download:
        phone.tap("Download the sheet")
    assert "Anna wins with 29 florins." in download.value.path().read_text()
    phone.tap("Play again")
    assert phone.page.locator(".totals bdi").all_inner_texts() == ["Anna", "Bruno", "Chiara"]
    phone.tap("Players, title and rules", "Discard this unfinished game…")
    assert sorted(os.listdir(folder)) == [".deleted", "a.yaml"]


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


@on_both_fronts
def test_the_clubs_members_and_its_standings_by_season(phones, folder):
    (folder / "club.yaml").write_text("club: Circolo\nmembers: {Anna Rossi: [Anna], Ugo: }")
    for year, other in (2025, "Bea"), (2026, "Carlo"):
        (folder / f"{year}.yaml").write_text(f"date: {year}-01-01\ntotals: {{Anna: 2, {other}: 1}}")
    phone = phones()
    assert phone.page.locator("#chips bdi").all_inner_texts() == [
        "Anna Rossi",
        "Carlo",
        "Bea",
        "Ugo",
    ]
    phone.tap("Standings", "2025")
    assert phone.page.locator(".standings td:nth-child(2)").all_inner_texts() == [
        "Anna Rossi",
        "Bea",
    ]
    phone.page.goto(phone.page.url.split("?")[0] + "?file=2025.yaml&edit=&player=Bea")
    phone.tap("3", "OK", "Accept the correction")
    assert phone.sees("Bea wins with 3 florins.")


@on_both_fronts
def test_each_phone_follows_its_own_browser_and_has_a_switch(phones, friday):
    italian, german = (phones("&file=a.yaml", locale=locale) for locale in ("it-IT", "de-AT"))
    assert (
        italian.sees("Anna vince con 29 fiorini."),
        german.sees("Anna gewinnt mit 29 Florin."),
    ) == (True, True)
    with italian.page.expect_navigation():
        italian.tap("English", wait=False)
    italian.tap("Correct it")
    assert italian.sees("south: 7 candles, darker")


@on_both_fronts
def test_a_tie_can_be_settled_and_shared_again(phones, folder):
    (folder / "a.yaml").write_text("totals: {Anna: 20, Bruno: 20}")
    phone = phones("&file=a.yaml")
    phone.tap("Bruno")
    assert element((folder / "a.yaml").read_text())["winners"] == ["Bruno"]
    phone.tap("Let them share the win after all")
    assert element((folder / "a.yaml").read_text())["winners"] == ["Anna", "Bruno"]


@on_both_fronts
def test_play_again_keeps_the_house_rules(phones, friday, folder):
    friday.write_text(friday.read_text() + "rules: {candle_supply: 20}\n")
    phones("&file=a.yaml").tap("Play again")
    assert "candle_supply: 20" in (folder / TODAY).read_text()


@on_both_fronts
def test_a_whatif_takes_another_player(phones, friday):
    phone = phones("&file=a.yaml&whatif=[]&settings=")
    phone.type("Another player", "Dario")
    assert phone.page.locator(".totals bdi").all_text_contents()[-1] == "Dario"


@on_both_fronts
def test_the_arrow_keys_move_over_a_board_and_past_the_statue(phones, folder):
    phone = phones(width=1280)
    phone.start("Aino, Eero", "Helsinki")
    phone.page.get_by_label("Aino, row 4, column 3").press("ArrowRight")
    phone.page.keyboard.press("Enter")
    phone.settle()
    assert "...ox.." in (folder / TODAY).read_text()


def test_a_link_that_is_not_ours_is_never_fetched(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.page.evaluate("""() => {
        document.querySelector("h1").innerHTML = '<a href="tel:123">123</a>';
        addEventListener("click", event => event.target.href && event.preventDefault());
    }""")
    phone.tap("123", "2 candles")
    assert "2 candles" in (folder / TODAY).read_text()


@on_both_fronts
def test_a_file_is_opened_and_exported_again(phones, folder):
    phone = phones()
    data = FRIDAY.encode() + b"#" * 100_000  # more than a tap may have
    phone.page.set_input_files(
        "#open-files", {"name": "a.yaml", "mimeType": "text/plain", "buffer": data}
    )
    phone.touch(".card")
    with phone.page.expect_download() as download:
        phone.tap("Export the game's file")
    assert download.value.path().read_bytes() == (folder / "a.yaml").read_bytes() == data
