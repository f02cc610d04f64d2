"""Every screen, at every size: what a player would call broken."""

import re
from pathlib import Path

import pytest

from helpers import EXAMPLES, named, run
from tapping import on_both_fronts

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
# Text that reaches out of its own control or cell, or of anything that cuts it off for good.
CLIPPED = """[...document.querySelectorAll('body *')].flatMap(one => [...one.childNodes])
    .filter(node => node.nodeType === 3 && node.data.trim()).filter(node => {
        const parent = node.parentNode, range = new Range();
        if (!parent.checkVisibility({visibilityProperty: true}) || parent.closest('svg, textarea'))
            return false;
        if (parent.closest('.words')?.offsetWidth === 1) return false; // for screen readers
        range.selectNode(node);
        const text = range.getBoundingClientRect(), slack = parent.closest('.back, .undo') ? 9 : 3;
        let [acrossToo, downToo] = [true, true];
        for (let box = parent; box; box = box.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(box);
            const edge = box.getBoundingClientRect();
            acrossToo &&= overflowX !== 'auto' || box.matches('.tables');
            downToo &&= overflowY !== 'auto';
            const holds = box.matches('button, .button, th, td, .merchant');
            const isBeside = text.left < edge.left - 1 || text.right > edge.right + 1;
            const isBelow = text.top < edge.top - slack || text.bottom > edge.bottom + slack;
            if (isBeside && acrossToo && (holds || overflowX !== 'visible')) return true;
            if (isBelow && downToo && (holds || overflowY === 'hidden')) return true;
        }
    }).map(node => node.data.trim())"""
# A control on which a tap would land on something else, wherever the player scrolls.
COVERED = """[...(document.querySelector('.dialog:not([hidden])') ?? document)
    .querySelectorAll('a, button, input, summary')].filter(one => {
        if (!one.checkVisibility({visibilityProperty: true})) return false;
        one.scrollIntoView({block: 'center', inline: 'center'});
        const box = one.getClientRects()[0];
        return [[.5, .5], [.2, .2], [.8, .8]].some(([across, down]) => {
            const at = [box.x + box.width * across, box.y + box.height * down];
            return !one.contains(document.elementFromPoint(...at) ?? one);
        });
    }).map(one => one.outerHTML)"""
IS_ALL_IN_SIGHT = """selector => [...document.querySelectorAll(selector)].every(one => {
    const box = one.getBoundingClientRect();
    const corners = [[box.left + 5, box.top + 3], [box.right - 5, box.bottom - 3]];
    return corners.every(at => one.contains(document.elementFromPoint(...at)));
})"""
SMALL_TEXT = """[...document.querySelectorAll('#screen *')].filter(one =>
    [...one.childNodes].some(node => node.nodeType === 3 && node.data.trim()) &&
    parseFloat(getComputedStyle(one).fontSize) < 11.99).map(one => one.outerHTML)"""
BROKEN_WORDS = """[...document.querySelectorAll('#screen *')].flatMap(one => [...one.childNodes])
    .filter(node => node.parentNode.closest('.words')?.offsetWidth !== 1)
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


CROWDED = (Path(__file__).parent / "crowded.yaml").read_text()  # five long names, 20 merchants
SOUTH_3 = "file=c.yaml&edit=&district=district2.3"
CROWDED_SCREENS = [
    *("", "standings=", "standings=&player=Alessandra", "all=", "deleted=", "incoming="),
    *(f"file=c.yaml{place}" for place in ("", "&edit=", "&edit=&settings=", "&whatif=[]")),
    *(
        f"{SOUTH_3}{place}"
        for place in ("", "&player=Alessandra", "&merchant=Maria Chiara tower 8")
    ),
    "file=c.yaml&edit=&florins=Massimiliano Buonaventura",
    *(f"file=six.yaml{place}" for place in ("", "&edit=&district=district2.6")),
    *(f"file={name}.yaml" for name in ("b", "new", "new-helsinki", "totals")),
    *("file=new-helsinki.yaml&by=counts", "file=totals.yaml&edit="),
]


@pytest.fixture
def crowded(folder):
    names = "Alessandro,Alessandra,Massimiliano Buonaventura,Maria Chiara"
    wider = CROWDED.replace("  south:", "    - {}\n    - {}\n  south:") + "    - {}\n" * 2
    (folder / "c.yaml").write_text(CROWDED)
    (folder / "six.yaml").write_text("rules: {districts_per_side: 6}\n" + wider)
    (folder / "totals.yaml").write_text(f"totals: {{{names.replace(',', ': 7, ')}: 7}}")
    run("enter", "new.yaml", stdin=f"{names},Maria Antonietta\n")
    run("enter", "new-helsinki.yaml", "--game", "helsinki", stdin=f"{names}\n")


@pytest.fixture(autouse=True)
def games(friday, folder):
    (folder / "b.yaml").write_text(run("new", "--example", "--game", "helsinki").stdout)


def found(phone, queries, *scripts):
    home, faults = phone.page.url.split("?")[0], {}
    for query in queries:
        phone.page.goto(f"{home}?{query}")
        phone.settle()
        is_too_wide = phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")
        faults[query] = [fault for script in scripts for fault in phone.page.evaluate(script)]
        faults[query] += ["too wide"] * is_too_wide
    return {query: each for query, each in faults.items() if each}


@pytest.mark.parametrize(("width", "height"), [(360, 553), (640, 360), (915, 412), (1280, 720)])
def test_every_control_is_large_named_and_in_sight(phones, width, height):
    phone = phones(width=width, height=height)
    assert found(phone, SCREENS, FLAWS, OUT_OF_SIGHT, SMALL_TEXT) == {}


@pytest.mark.parametrize(("width", "height"), [(360, 740), (740, 360)])
@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "it-IT"])
def test_no_text_is_clipped_and_no_control_covered(phones, crowded, locale, width, height):
    phone = phones(locale=locale, width=width, height=height)
    assert found(phone, CROWDED_SCREENS, FLAWS, CLIPPED, BROKEN_WORDS, COVERED) == {}


@on_both_fronts
def test_a_full_city_shows_at_once_also_beside_a_keypad_and_a_message(phones, crowded):
    phone = phones(f"&{SOUTH_3}", height=740, locale="de-DE")
    for taps in ["5 Kerzen"], ["Rückgängig"], ["Händler von Alessandra hinzufügen"]:
        phone.tap(*taps)
        phone.page.wait_for_selector("#shield", state="hidden")
        assert phone.page.locator(".city .merchant").count() == 20
        assert phone.page.evaluate(IS_ALL_IN_SIGHT, ".city :is(.cell, .label), .totals button")
        assert phone.page.evaluate(CLIPPED) + phone.page.evaluate(COVERED) == []


@pytest.mark.parametrize(("width", "height"), [(360, 553), (740, 360)])
def test_the_result_opens_with_the_winner_the_totals_and_what_to_do(phones, crowded, width, height):
    phone = phones("&file=c.yaml", width=width, height=height, locale="de-DE")
    assert phone.page.locator(".opening tbody tr").count() == 5
    assert phone.page.evaluate(IS_ALL_IN_SIGHT, ".opening :is(.winner, tr, button, a)")


def test_a_game_can_be_entered_with_text_at_twice_the_size(phones, crowded):
    phone = phones()
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert found(phone, [*CROWDED_SCREENS, ""], FLAWS, COVERED) == {}
    phone.start("Anna, Bruno, Chiara")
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
    assert phone.page.locator(".totals bdi").all_inner_texts() == ["Alessandra", "Alessandro"]
    assert phone.page.locator(".totals .badge").all_inner_texts() == ["Aa", "Ao"]


def test_on_a_short_screen_what_matters_shows_below_the_city(phones):
    phone = phones()
    phone.start("Anna, Bruno, Carla")
    phone.tap("Close", "Florins in hand", "1", "OK", "2", "OK", "3", "OK")
    assert phone.sees("Taken as empty")
    assert phone.page.evaluate(IS_ALL_IN_SIGHT, "#outcome .warning")
    whatif = phones("&file=a.yaml&whatif=[]")
    whatif.tap("Florins of Chiara: 28", "4", "0", "OK")
    whatif.page.wait_for_selector("#shield", state="hidden")
    assert whatif.page.evaluate(IS_ALL_IN_SIGHT, "#outcome tr")


@pytest.mark.parametrize("locale", ["de-DE", "it-IT"])
def test_no_two_buttons_of_a_dialog_read_alike(phones, locale):
    dialogs = phones(locale=locale).page.locator(".dialog").all()
    labels = [dialog.locator("button").all_text_contents() for dialog in dialogs]
    assert labels
    assert [len({label.strip() for label in each}) for each in labels] == list(map(len, labels))
