"""Finding a game, and a player, among many."""

import pytest

from helpers import totals
from tapping import TODAY, on_both_fronts


@pytest.fixture(autouse=True)
def season(folder):
    (folder / "club.yaml").write_text("members: {Anna Rossi: [Anna], Chiara: }")
    for number in range(60):
        date, other = (
            f"2026-{number % 6 + 1:02}-{number // 6 + 1:02}",
            "Niccolò" if number % 2 else "Bea",
        )
        game = f"game: {'helsinki' if number < 3 else 'lungarno'}\ndate: {date}\n"
        (folder / f"{number}.yaml").write_text(
            f"{game}totals: {{Anna: {number}, {other}: 9}}", "utf-8"
        )


@pytest.mark.parametrize(
    "way_back", [lambda phone: phone.page.go_back(), lambda phone: phone.tap("All games")]
)
@on_both_fronts
def test_a_filtered_list_is_found_again_as_it_was_left(phones, way_back):
    phone = phones()
    phone.tap("Find a game")
    phone.page.fill("#filter", "niccolo rossi")
    phone.settle()
    assert phone.page.locator("summary:visible").all_inner_texts() == [
        f"{month} 2026 (10)" for month in ("June", "April", "February")
    ]
    card = phone.page.locator(".card:visible").nth(17)
    card.scroll_into_view_if_needed()
    place = card.bounding_box()
    phone.touch(card)
    way_back(phone)
    phone.page.wait_for_selector("#filter")
    assert (phone.page.input_value("#filter"), card.bounding_box()) == ("niccolo rossi", place)


@on_both_fronts
def test_the_standings_lead_to_a_player_and_on_to_a_game(phones):
    phone = phones("&standings=")
    phone.tap("Helsinki", "Niccolò", "2026-02-01")
    assert phone.sees("Niccolò wins with 9 points.")


@on_both_fronts
def test_a_typed_name_picks_its_member_and_only_once(phones):
    phone = phones()
    phone.tap("Anna Rossi")
    phone.page.fill("#join", "chiara, anna")
    phone.tap("Start Lungarno")
    assert phone.sees("anna is Anna Rossi, who plays already")
    assert sorted(phone.page.locator("[aria-pressed=true] bdi").all_inner_texts()) == [
        "Anna Rossi",
        "Chiara",
    ]


@on_both_fronts
def test_a_result_by_totals_alone(phones, folder):
    phone = phones()
    phone.tap("Bea", "Chiara")
    phone.touch("text=Give only the totals")
    phone.tap("Totals of Lungarno", "Give the totals", "7", "OK", "9", "OK", "See the result")
    assert totals((folder / TODAY).read_text()) == {"Bea": 7, "Chiara": 9}
