"""Every screen, at every size: what a player would call broken."""

import re

import pytest

from helpers import EXAMPLES, named, run

FLAWS = """[...document.querySelectorAll('a, button, input, summary')].filter(one => {
    const box = one.getBoundingClientRect();
    const isBeside = box.right > innerWidth + 1 && !one.closest('.scroll');
    const isSmall = Math.min(box.width, box.height) < 43 && !one.closest('.painted');
    const isNamed = one.textContent.trim() || one.ariaLabel || one.labels?.length;
    return one.checkVisibility() && (isSmall || isBeside || !isNamed);
}).map(one => one.outerHTML)"""
OUT_OF_SIGHT = """[...document.querySelectorAll(
    '.panel:not(.menu) button, .painted button, .brushes button, #correction button'
)].filter(one => one.checkVisibility() && one.getBoundingClientRect().bottom > innerHeight + 1)
    .map(one => one.outerHTML)"""
SMALL_TEXT = """[...document.querySelectorAll('#screen *')].filter(one =>
    [...one.childNodes].some(node => node.nodeType === 3 && node.data.trim()) &&
    parseFloat(getComputedStyle(one).fontSize) < 11.99).map(one => one.outerHTML)"""
BROKEN_WORDS = """[...document.querySelectorAll('#screen *')].flatMap(one => [...one.childNodes])
    .flatMap(node => [...(node.data || '').matchAll(/\\p{L}+/gu)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
    })).map(word => word[0])"""
TRANSLATED = """name => [...document.querySelectorAll('#screen *')].filter(one => one.translate &&
    [...one.childNodes].some(node => node.data?.includes(name))).map(one => one.outerHTML)"""
CITY = "", "&settings=", "&district=district2.2", "&district=district1.1&merchant=Anna tower 5"
SCREENS = [
    *("", "standings=", "file=a.yaml", "file=a.yaml&whatif=[]&florins=Anna"),
    *(f"file=a.yaml&edit={place}" for place in CITY),
    *(f"file=b.yaml{place}" for place in ("", "&edit=", "&edit=&by=counts")),
]


@pytest.fixture(autouse=True)
def games(friday, folder):
    (folder / "b.yaml").write_text(run("new", "--example", "--game", "helsinki").stdout)


def found(phone, queries, *scripts):
    home, faults = phone.page.url.split("?")[0], {}
    for query in queries:
        phone.page.goto(f"{home}?{query}")
        is_too_wide = phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")
        faults[query] = [fault for script in scripts for fault in phone.page.evaluate(script)]
        faults[query] += ["too wide"] * is_too_wide
    return {query: each for query, each in faults.items() if each}


@pytest.mark.parametrize(("width", "height"), [(360, 553), (640, 360), (915, 412), (1280, 720)])
def test_every_control_is_large_named_and_in_sight(phones, width, height):
    phone = phones(width=width, height=height)
    assert found(phone, SCREENS, FLAWS, OUT_OF_SIGHT, SMALL_TEXT) == {}


@pytest.mark.parametrize("locale", ["de-DE", "it-IT"])
def test_no_long_word_is_broken_in_two(phones, locale):
    assert found(phones(locale=locale), SCREENS, FLAWS, OUT_OF_SIGHT, BROKEN_WORDS) == {}


def test_a_game_can_be_entered_with_text_at_twice_the_size(phones):
    phone = phones()
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert found(phone, [*SCREENS, ""], FLAWS) == {}
    phone.tap("Anna", "Bruno", "Chiara", "Start Lungarno")
    phone.fill_in_friday()
    assert phone.page.inner_text(".winner") == "Anna wins with 29 florins."


def test_names_stay_text_and_are_not_translated(phones, folder):
    name = '<img src=x>"{{7*7}}' + "W" * 50
    (folder / "<b>&#.yaml").write_text(named(name))
    five = (EXAMPLES / "five-players.yaml").read_text(encoding="utf-8")
    (folder / "five.yaml").write_text(re.sub("#.*", "", five), encoding="utf-8")
    phone = phones()
    phone.touch(phone.page.locator(".card", has_text="{{7*7}}"))
    assert phone.page.inner_text(".winner") == f"{name} wins with 14 florins."
    assert phone.page.evaluate(TRANSLATED, name) == []
    odd = phone.page.url.split("?")[1]
    queries = odd, f"{odd}&edit=&district=district1.1", "file=five.yaml&edit=&district=district1.3"
    assert found(phone, queries, FLAWS, "[...document.images]") == {}


def test_names_that_start_alike_can_be_told_apart(phones):
    phone = phones()
    phone.start("Alessandra, Alessandro")
    assert phone.page.locator(".totals bdi").all_inner_texts() == ["Ale…dra", "Ale…dro"]
