"""Back and reload."""

from helpers import totals
from tapping import TODAY, go_back, on_both_fronts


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
