"""A game's result, and what it leads to."""

import os

from helpers import FRIDAY_TOTALS, element, totals
from tapping import TODAY, on_both_fronts


def test_play_again_on_two_phones_is_one_game(phones, friday, folder):
    for phone in [phones("&file=a.yaml") for _ in range(2)]:
        phone.tap("Play again")
    assert {file.name for file in folder.iterdir()} == {"a.yaml", TODAY}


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
        phone.tap("Download the scoresheet")
    assert "Anna wins with 29 florins." in download.value.path().read_text()
    phone.tap("Play again")
    assert phone.page.locator(".totals bdi").all_inner_texts() == ["Anna", "Bruno", "Chiara"]
    phone.tap("Players, title and rules", "Discard this unfinished game…")
    assert sorted(os.listdir(folder)) == [".deleted", "a.yaml"]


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
