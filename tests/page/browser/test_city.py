"""Lungarno's city."""

import re

from tapping import on_both_fronts


def test_a_merchant_that_is_gone_takes_no_tap(pair, saved):
    one, other = pair()
    one.merchant("Anna", "tower", 5)
    other.tap("Anna tower 5")
    one.tap("Anna tower 5", "Remove")
    assert other.sees("no longer in the game")
    before = saved()
    other.tap("3", "Plaza")
    assert saved() == before


@on_both_fronts
def test_a_merchant_moves_to_another_district_and_back_by_one_undo(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.merchant("Anna", "tower", 5)
    before = saved()
    phone.tap("Anna tower 5")
    phone.tap("Move to…", "Move it to south 2")
    districts = re.findall(r"- (?:\d|empty).*", saved())
    assert ["Anna tower 5" in district for district in districts] == [0, 0, 0, 0, 1, 0]
    phone.tap("Undo")
    assert saved() == before


@on_both_fronts
def test_a_warning_about_candles_goes_with_its_cause(phones, friday):
    phone = phones("&file=a.yaml&edit=&district=district2.4")
    phone.tap("5 candles", "Accept the correction")
    assert "the city has 19 candles" in phone.page.inner_text("#message")
    phone.tap("0 candles")
    assert phone.page.is_hidden("#message")
    assert phone.page.inner_text("#status") == "✓ Saved"


def test_a_tap_in_the_city_says_where_a_merchant_moves_to(phones, saved):
    phone = phones()
    phone.start("Anna, Bruno")
    phone.merchant("Anna", "tower", 5)
    phone.tap("Anna tower 5", "Move to…")
    phone.district("2.3")
    assert "Anna tower 5" in saved().partition("south:")[2]
