"""A game goes from one phone to another as a link."""

import shutil

import pytest

from helpers import FRIDAY_TOTALS, ROOT, totals
from tapping import on_both_fronts

SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text; }; 0"
SAMPLE = (ROOT / "tests/formats/v1/link.txt").read_text().strip()


@pytest.fixture
def front():
    return "site"


def shared_link(phone):
    phone.page.evaluate(SHARE_SHEET)
    phone.tap("Share")
    summary, _space, link = phone.page.evaluate("shared").rpartition(" ")
    assert summary.endswith("The darker side is south.")
    return link


def follow(phone, link):
    phone.page.goto("about:blank")
    phone.page.goto(link)
    phone.settle()


def test_a_friend_sees_tries_keeps_and_replaces_it(phones, hosted, friday, folder):
    sender = phones("&file=a.yaml")
    first = shared_link(sender)
    sender.tap("Correct it", "Florins of Bruno: 28", "3", "0", "OK", "Accept the correction")
    corrected = shared_link(sender)
    sender.tap("QR code")
    assert sender.page.is_visible(".code svg")
    friday.unlink()
    follow(friend := phones(), first)
    assert friend.sees("Anna wins with 29 florins.")
    friend.tap("What if…", "Florins of Chiara: 28", "4", "0", "OK")
    friend.page.reload()
    assert friend.sees("Never saved")
    assert friend.page.locator("#outcome tr").last.inner_text().split() == [
        "Winner",
        "Anna",
        "Chiara",
    ]
    friend.tap("Back to the real result")
    assert list(folder.iterdir()) == []
    with friend.page.expect_navigation():
        friend.tap("Deutsch", wait=False)
    friend.tap("Partie behalten")
    assert totals((folder / "2026-06-16.yaml").read_text()) == FRIDAY_TOTALS
    follow(friend, corrected)
    friend.tap("Partie behalten", "Ersetzen")
    assert totals((folder / "2026-06-16.yaml").read_text())["Bruno"] == 30 + 6
    assert [path for path in hosted.server.asked if "link" in path or "Chiara" in path] == []


@on_both_fronts
def test_open_files_takes_a_pasted_link(phones, folder):
    phone = phones()
    phone.type("Or paste a game's link", f"Look: {SAMPLE[:-20]}")
    assert phone.sees("this link is cut short")
    phone.type("Or paste a game's link", f"Anna wins. {SAMPLE}.")
    assert phone.sees("1 file was added.")
    phone.settle()
    assert totals((folder / "2026-06-16.yaml").read_text()) == FRIDAY_TOTALS


def test_a_link_that_is_cut_short_says_so(phones, hosted):
    follow(phone := phones(), hosted.link + SAMPLE[SAMPLE.index("#") : -20])
    assert phone.sees("this link is cut short")


def test_an_address_of_a_file_says_where_games_stay(phones, hosted, folder):
    shutil.copy(ROOT / "tests/formats/v1/entered.yaml", "a.yaml")
    phone = phones()
    for name in "a.yaml", "another.yaml":
        follow(phone, f"{hosted.link}?file={name}")
        assert phone.sees("Games stay on the phone that made them.")
