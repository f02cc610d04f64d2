"""Changes on their way to scorer, over a network that is slow or lost."""

import re

import pytest

from helpers import FRIDAY_TOTALS, totals
from tapping import LAGS, MENU, TODAY, on_both_fronts, unsaved


@pytest.mark.parametrize("lag", LAGS)
def test_the_readmes_game_in_55_taps(phones, saved, lag):
    phone = phones(lag=lag)
    phone.touch("#join")
    phone.start("Anna, Bruno, Chiara")
    phone.fill_in_friday()
    phone.settle()
    assert phone.page.inner_text(".winner") == "Anna wins with 29 florins."
    assert totals(saved()) == FRIDAY_TOTALS
    assert phone.taps <= 55


def test_offline_each_tap_waits_for_its_own_district_or_is_listed(phones, saved):
    phone = phones(lag=700)
    phone.start("Anna, Bruno")
    phone.settle()
    phone.page.evaluate("() => { network.lag = 3000; network.loses = () => true; }")
    phone.tap("3 candles", "Next ›", "2 candles", "Next ›")
    phone.page.evaluate("network.lag = 0")
    assert phone.sees("Candles in north 2: 2: not saved yet")
    phone.tap("1 candle")
    phone.page.evaluate("() => { network.loses = () => false; }")
    phone.settle()
    phone.tap("Graveyards +1")
    phone.settle()
    assert unsaved(phone) == ["Candles in north 3: 1 – there was no connection"]
    assert phone.page.inner_text("#status") == "Not all saved"
    north = re.findall(r"\d+ candle.*", saved())[:3]
    assert north == ["3 candles", "2 candles", "0 candles, 1 graveyard"]
    phone.touch("#message")
    phone.tap("Dismiss")
    assert phone.page.inner_text("#status") == "✓ Saved"


def test_a_killed_server_loses_no_saved_tap_and_the_page_lists_the_others(phones, server, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.tap("2 candles")
    server.kill()
    phone.tap("Graveyards +1", wait=False)
    server.start()
    assert phone.sees("Scan the new code")
    assert [line.split(" – ")[0] for line in unsaved(phone)] == ["Graveyards in north 1: 1"]
    assert "- 2 candles" in saved()


def test_a_lost_cookie_is_not_called_a_restart(phones):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.context.clear_cookies()
    phone.tap("2 candles", wait=False)
    assert phone.sees("This browser is no longer let in")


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
