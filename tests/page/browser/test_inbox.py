"""Games that go from a table to the club, and are corrected, deleted and restored there."""

import re

import pytest

from sites import SitePhone
from tapping import Phone, Served, on_both_fronts


@pytest.fixture
def table(browser, front, tmp_path_factory, request):
    """A phone whose games are kept apart from the club's."""
    folder = tmp_path_factory.mktemp("table")
    if front == "site":
        yield (phone := SitePhone(browser, request.getfixturevalue("hosted"), folder))
    else:
        with Served(folder) as served:
            yield (phone := Phone(browser, served.link))
    phone.context.close()


def enter_totals(phone, ada, bea):
    phone.page.fill("#join", "Ada, Bea")
    if not phone.page.is_visible("text=Totals of Lungarno"):
        phone.touch("text=Give only the totals")
    phone.tap("Totals of Lungarno", "Give the totals", ada, "OK", bea, "OK", "See the result")
    phone.tap("All games")


def exported(phone):
    with phone.page.expect_download() as download:
        phone.tap("Export all")
    return {"name": "games.zip", "mimeType": "x/y", "buffer": download.value.path().read_bytes()}


def open_file(phone, file, said):
    phone.page.set_input_files("#open-files", file)
    assert phone.sees(said)
    phone.settle()


def results(phone):
    return sorted(re.findall(r"Bea \d+, Ada \d+", phone.page.inner_text("main")))


@on_both_fronts
def test_each_game_ends_up_counted_once_with_its_last_score(phones, table):
    club = phones()
    enter_totals(table, "1", "7")
    enter_totals(table, "2", "8")
    open_file(club, first_export := exported(table), "2 files were added.")

    table.touch(".card:has-text('Bea 7')")
    table.tap("Correct it")
    table.touch(".totals button:has-text('Bea')")
    table.tap("9", "OK", "Accept the correction", "All games")
    open_file(club, exported(table), "Bea: 9, was 7")
    club.tap("Replace", "All games")
    assert results(club) == ["Bea 8, Ada 2", "Bea 9, Ada 1"]

    open_file(club, first_export, "Bea: 7, was 9")
    club.tap("Skip", "All games")
    club.touch(".card:has-text('Bea 8')")
    club.tap("Delete this game…", "Yes, go on")
    assert results(club) == ["Bea 9, Ada 1"]

    club.tap("Deleted and replaced games")
    club.touch("section:has-text('Bea 8') >> text=Restore")
    assert club.sees("1 file was added.")
    assert results(club) == ["Bea 8, Ada 2", "Bea 9, Ada 1"]
    club.tap("Standings")
    assert re.search(r"Bea\s+2\s+2\s+8\.50", club.page.inner_text("main"))


@on_both_fronts
def test_a_clubs_members_show_at_once(phones):
    phone = phones()
    file = {"name": "club.yaml", "mimeType": "text/plain", "buffer": b"members: [Ada, Zeno]"}
    open_file(phone, file, "1 file was added.")
    assert phone.page.locator("#chips bdi").all_inner_texts() == ["Ada", "Zeno"]


@on_both_fronts
def test_a_sheet_is_opened(phones):
    phone = phones()
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Date,Ada,Bea\n6.3.26,1,7"}
    open_file(phone, file, "1 file was added.")
    assert results(phone) == ["Bea 7, Ada 1"]
