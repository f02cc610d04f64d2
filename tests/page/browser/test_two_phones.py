"""Two phones tap at random, while requests and answers are delayed and lost.

Each change is noted from what the screen showed. Each merchant has a base revenue of its own, and
each phone counts candles on its own side, so the file says which changes have landed, and where.
"""

import random
import re

import pytest

from helpers import run
from scorer.editing.documents.reading import read_document
from scorer.editing.editors import editor_of
from tapping import TODAY

LOSSY = """seed => {
    network.lag = 120;
    network.loses = () => (seed = seed * 48271 % 2147483647) % 100 < 18;
}"""
DISTRICTS = [f"{side} {number}" for side in ("north", "south") for number in (1, 2, 3)]


def open_district(phone, label):
    if phone.page.locator(".keypad:visible").count():  # as it stays, if a change was not taken
        phone.page.keyboard.press("Escape")
    phone.touch(phone.page.locator(".city .cell", has_text=label))
    return phone.page.inner_text(".panel:visible h2")


def take_unsaved(phone):
    lines = phone.page.evaluate("""() => {
        const lines = [...document.querySelectorAll("#unsaved li")].map(one => one.textContent);
        if (lines.length) {
            document.querySelector("#message").click();
            document.querySelector("[value=dismiss]").click();
        }
        return lines.filter(line => line.includes(" – "));
    }""")
    return [line.split(" – ")[0] for line in lines]


@pytest.mark.parametrize("seed", [1, 2])
def test_every_change_is_in_the_file_where_it_was_shown_or_is_listed(phones, folder, seed):
    run("enter", TODAY, stdin="Anna,Bruno\n")
    chance, options = random.Random(seed), {"lag": 0, "width": 1280, "height": 900}
    pair = [phones(f"&file={TODAY}&edit=", **options) for _ in range(2)]
    for number, phone in enumerate(pair):
        phone.page.evaluate(LOSSY, 1000 * seed + number + 1)
    merchants, candles, listed = {}, {}, []
    for base in range(1, 31):
        phone = pair[side := chance.randrange(2)]
        if chance.random() < 0.5:
            shown = open_district(phone, chance.choice(DISTRICTS))
            phone.merchant(player := chance.choice(["Anna", "Bruno"]), "tower", base)
            merchants[f"{player} in {shown}: tower {base}"] = shown, f"{player} tower {base}"
            listed += take_unsaved(phone)
        else:
            shown = open_district(phone, chance.choice(DISTRICTS[3 * side :][:3]))
            count = chance.randrange(2, 6)
            phone.tap(f"{count} candles")
            if f"Candles in {shown}: {count}" not in (lines := take_unsaved(phone)):
                candles[shown] = count
            listed += lines
    for phone in pair:
        phone.page.evaluate("() => { network.loses = () => false; }")
        phone.settle()
        listed += take_unsaved(phone)

    draft = read_document((folder / TODAY).read_bytes()).draft
    answers = {
        asked.label(draft): asked.answer(draft) for asked in editor_of(draft).questions(draft)
    }
    in_file = [
        (label, one) for label in DISTRICTS for one in re.findall(r"\w+ tower \d+", answers[label])
    ]
    assert sorted(in_file) == sorted(one for label, one in merchants.items() if label not in listed)
    assert {label: int(re.match(r"\d+", answers[label])[0]) for label in candles} == candles
    assert len(in_file) >= 3
