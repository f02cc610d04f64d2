"""Chromium at a phone's size, without what plain HTTP lacks, against the real server."""

import datetime
import os
import re
import shutil

import pytest

from helpers import EXAMPLES, FRIDAY, FRIDAY_TOTALS, element, named, run, totals
from tapping import Phone

TODAY = f"{datetime.date.today()}.yaml"
FLAWS = """[...document.querySelectorAll('a, button, input, summary')].filter(one => {
    const box = one.getBoundingClientRect(), beside = box.right > 360 && !one.closest('.scroll');
    return one.checkVisibility() && (box.width < 43.9 || box.height < 43.9 || beside ||
        !(one.textContent.trim() || one.ariaLabel || one.labels?.length));
}).map(one => one.outerHTML)"""
BROKEN_WORDS = """[...document.querySelectorAll('#screen *')].flatMap(one => [...one.childNodes])
    .flatMap(node => [...(node.data || '').matchAll(/\\p{L}+/gu)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
    })).map(word => word[0])"""


@pytest.fixture
def phones(browser, server):
    opened = []

    def phone(query="", **options):
        opened.append(Phone(browser, server.link + query, **options))
        return opened[-1]

    yield phone
    for one in opened:
        one.context.close()
        assert one.faults == []


@pytest.fixture
def friday(folder):
    """A finished game with no comments of anyone's own."""
    (folder / "a.yaml").write_text(run("new", "--example").stdout)
    return folder / "a.yaml"


def test_the_readmes_game_takes_at_most_57_taps(phones, friday, folder):
    phone = phones()
    phone.tap("Anna", "Bruno", "Chiara", "Start Lungarno")
    phone.fill_in_friday()
    assert phone.page.inner_text(".winner") == "Anna wins with 29 florins."
    assert totals((folder / TODAY).read_text()) == FRIDAY_TOTALS
    assert phone.taps <= 57


def test_helsinki_by_drag_and_by_counts(phones, folder):
    phone = phones()
    phone.start("Aino, Eero", "Helsinki")
    first, last = (phone.page.get_by_label(f"row 4, column {n}").bounding_box() for n in (1, 7))
    phone.page.mouse.move(first["x"] + 20, first["y"] + 20)
    phone.page.mouse.down()
    phone.page.mouse.move(last["x"] + 20, last["y"] + 20, steps=20)
    phone.page.mouse.up()
    phone.check_and_score()
    assert phone.page.locator(".complete").count() == 7
    phone.tap("Superstructure", "Aino, row 4, column 1: Roof", "Took the 2-point action", "9")
    phone.tap("Next: Eero", "Give counts", "Complete rows +1", "Complete columns +1")
    phone.tap("Superstructures on two complete lines +1", "See the result")
    assert totals((folder / TODAY).read_text()) == {"Aino": 2 + 1 + 2 + 9, "Eero": 2 + 2 + 3}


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
    assert "- {candles: 0, merchants: [Anna tower 5]}" in (folder / TODAY).read_text()


def test_a_reload_or_back_loses_nothing(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("3 candles", "Add a merchant of Anna", "2", "×")
    phone.page.reload()
    phone.page.go_back()
    assert phone.sees("Candles: 3")
    phone.page.go_forward()
    assert phone.sees("before Graveyards and darkness")
    phone.tap("3", "Plaza")
    assert "{candles: 3, merchants: [Anna plaza 6]}" in (folder / TODAY).read_text()


def test_taps_wait_while_the_connection_is_down(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.context.set_offline(True)
    phone.tap("2 candles", "Graveyards +1", "Graveyards +1", wait=False)
    assert (phone.sees("No connection"), phone.sees("Saving…")) == (True, True)
    phone.context.set_offline(False)
    assert phone.sees("✓ Saved")
    assert "{candles: 2, graveyards: 2}" in (folder / TODAY).read_text()


def test_a_killed_server_loses_no_saved_tap_and_the_page_lists_the_others(phones, server, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("2 candles")
    server.kill()
    phone.tap("Graveyards +1", wait=False)
    server.start()
    assert phone.sees("Scan the new code")
    assert phone.page.locator("#unsaved li").all_inner_texts() == ["north 1: Graveyards +1"]
    assert "- {candles: 2}" in (folder / TODAY).read_text()


def test_a_game_passes_between_the_prompt_and_the_page(phones, folder):
    run("enter", "a.yaml", stdin="Anna,Bruno\n3c a t 5\n")
    phone = phones("&file=a.yaml&edit=&district=district2.1")
    phone.merchant("Bruno", "tower", 4)
    run("enter", "a.yaml", stdin="1c\n")
    assert phone.sees("north: 4 candles")
    phone.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "See the result")
    assert totals((folder / "a.yaml").read_text()) == {"Anna": 6, "Bruno": 2 + 3}


def test_a_correction_counts_once_it_is_accepted_and_a_whatif_never(phones, friday):
    phone, before = phones("&file=a.yaml"), friday.read_text()
    phone.tap("What if…")
    phone.district("2.4")
    phone.tap("1 candle", "Graveyards +1", "Undo", "Close")
    phone.page.reload()
    assert phone.page.locator(".rest tr").last.inner_text().split() == ["Winner", "Anna", "Bruno"]
    assert (phone.sees("Never saved"), friday.read_text()) == (True, before)
    phone.tap("Back to the real result", "Correct it")
    phone.district("1.1")
    phone.tap("Anna tower 5", "Give it to Bruno", "7", "Palace", "Close")
    assert totals(friday.read_text()) == FRIDAY_TOTALS
    phone.tap("Accept the correction")
    assert totals(friday.read_text()) == {"Anna": 24, "Bruno": 35, "Chiara": 28}


def test_the_result_can_be_shared_and_played_again(phones, friday, folder):
    phone = phones("&file=a.yaml")
    phone.tap("Copy the summary")
    assert phone.sees("Copied")
    with phone.page.expect_download() as download:
        phone.tap("Download the sheet")
    assert "Anna wins with 29 florins." in download.value.path().read_text()
    phone.tap("Play again")
    assert phone.page.locator(".totals span").all_inner_texts() == ["Anna", "Bruno", "Chiara"]
    phone.tap("Players, title and rules")
    phone.touch("summary")
    phone.tap("Yes, delete its file")
    assert os.listdir(folder) == ["a.yaml"]


def test_players_title_and_house_rules_can_be_changed_later(phones, friday):
    phone = phones("&file=a.yaml&edit=&settings=")
    phone.type("Player 2", "Bea")
    phone.type("Title", "Saturday")
    phone.type("Date", "soon")
    assert phone.sees("is not a date")
    phone.tap("OK", "Remove Chiara, with all their answers")
    phone.tap("Played with La Luminara", "Back to the game", "Keep the city, as a house rule")
    phone.tap("Accept the correction")
    game = element(friday.read_text())
    assert (game["title"], game["luminara"], game["winners"]) == ("Saturday", None, ["Bea"])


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


def test_the_keyboard_alone_adds_a_merchant(phones, friday):
    page = (phone := phones("&file=a.yaml&edit=", width=1280)).page
    for name in "south 4", "Add a merchant of Anna":
        page.get_by_role("link", name=name).press("Enter")
        phone.check_and_score()
    page.keyboard.type("2*2")
    for key in "Enter", "Tab", "Enter":
        page.keyboard.press(key)
    assert phone.sees("Anna plaza 4")


def test_names_stay_text_and_every_target_is_large_named_and_in_sight(phones, folder):
    name = '<img src=x>"{{7*7}}' + "W" * 50
    (folder / "<b>&#.yaml").write_text(named(name))
    for example in "five-players", "helsinki":
        text = (EXAMPLES / f"{example}.yaml").read_text(encoding="utf-8")
        (folder / f"{example}.yaml").write_text(re.sub("#.*", "", text), encoding="utf-8")
    shutil.copy(folder / "helsinki.yaml", folder / "copy.yml")
    phone = phones()
    phone.touch(phone.page.locator(".card", has_text="{{7*7}}"))
    assert phone.page.inner_text(".winner") == f"{name} wins with 14 florins."
    home, odd = phone.page.url.split("?")[0], phone.page.url.split("?")[1]
    city = "file=five-players.yaml&edit="
    parts = "", "&settings=", "&district=district1.3", "&district=district1.3&player=Anna"
    boards = "file=helsinki.yaml&edit="
    for query in (
        "",
        odd,
        f"{odd}&edit=&district=district1.1",
        *(city + p for p in parts),
        boards,
        f"{boards}&by=counts",
    ):
        phone.page.goto(f"{home}?{query}")
        assert phone.page.evaluate(FLAWS) == [], query
        assert phone.page.evaluate(
            "[document.documentElement.scrollWidth, document.images.length]"
        ) == [360, 0]


def test_the_clubs_members_and_its_standings_by_season(phones, folder):
    (folder / "club.yaml").write_text("club: Circolo\nmembers: {Anna Rossi: [Anna], Ugo: }")
    for year, other in (2025, "Bea"), (2026, "Carlo"):
        (folder / f"{year}.yaml").write_text(f"date: {year}-01-01\ntotals: {{Anna: 2, {other}: 1}}")
    phone = phones()
    assert phone.page.locator(".chip").all_inner_texts() == ["Anna Rossi", "Carlo", "Bea", "Ugo"]
    phone.tap("Standings", "2025")
    assert phone.page.locator(".standings td:nth-child(2)").all_inner_texts() == [
        "Anna Rossi",
        "Bea",
    ]
    phone.page.goto(phone.page.url.split("?")[0] + "?file=2025.yaml&edit=&player=Bea")
    phone.tap("3", "OK", "Accept the correction")
    assert phone.sees("Bea wins with 3 florins.")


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
    start = german.page.url + "&edit="
    for part in "", "&settings=", "&district=district2.2", "&district=district2.2&player=Anna":
        german.page.goto(start + part)
        assert (
            german.page.evaluate(FLAWS),
            german.page.evaluate("document.documentElement.scrollWidth"),
        ) == ([], 360)


@pytest.mark.parametrize("locale", ["de-DE", "it-IT"])
def test_no_long_word_is_broken_in_two(phones, friday, folder, locale):
    (folder / "b.yaml").write_text(run("new", "--example", "--game", "helsinki").stdout)
    phone, broken = phones(locale=locale), []
    home = phone.page.url.split("?")[0]
    city = "", "&settings=", "&district=district2.2", "&district=district2.2&player=Anna"
    for query in (
        *("", "file=a.yaml", "file=a.yaml&whatif=[]"),
        *(f"file=a.yaml&edit={part}" for part in city),
        *(f"file=b.yaml{part}" for part in ("", "&edit=", "&edit=&by=counts")),
    ):
        phone.page.goto(f"{home}?{query}")
        broken += phone.page.evaluate(BROKEN_WORDS)
    assert broken == []
