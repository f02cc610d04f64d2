"""The page as a whole: Home, its languages, and several hands on one game."""

import re

from helpers import FRIDAY, ROOT, run, totals
from tapping import TODAY, on_both_fronts


def test_a_phone_is_told_when_another_has_finished_the_game(two_tabs):
    one, other = two_tabs()
    one.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "3", "OK", "See the result")
    assert other.sees("Someone has finished this game.")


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


def test_a_game_passes_between_the_prompt_and_the_page(phones, folder):
    run("enter", "a.yaml", stdin="Anna,Bruno\n3c a t 5\n")
    phone = phones("&file=a.yaml&edit=&district=district2.1")
    phone.merchant("Bruno", "tower", 4)
    run("enter", "a.yaml", stdin="1c\n")
    assert phone.sees("north: 4 candles")
    phone.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "See the result")
    assert totals((folder / "a.yaml").read_text()) == {"Anna": 6, "Bruno": 2 + 3}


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


@on_both_fronts
def test_the_guide_to_phones_works_from_top_to_bottom(phones):
    guide = (ROOT / "docs/guides/phones.md").read_text("utf-8")
    (phone := phones()).page.fill("#join", re.search("the names, `(.*?)`", guide)[1])
    steps = re.findall(r"\*\*(.+?)\*\*|^> (.*)", guide, re.MULTILINE)
    for button, result in steps:
        if result:
            assert phone.sees(result)
            continue
        # A screen reader's name for a button says more than the button shows.
        shown, player = re.escape(button), re.escape(button.removeprefix("+ "))
        name = rf"^({shown}( candles?)?|Graveyards {shown}1|Florins of {shown}:.*)$"
        name = rf"^Add a merchant of {player}$" if button.startswith("+ ") else name
        phone.touch(
            phone.page.get_by_role("button", name=re.compile(name))
            .or_(phone.page.get_by_role("link", name=button, exact=True))
            .last
        )
    assert sum(bool(result) for _button, result in steps) == 2
