import pytest

from helpers import EXAMPLES, FRIDAY, HELSINKI, named, run

OVERFLOWING = """[...document.querySelectorAll('body *')].filter(element => {
    const box = element.getBoundingClientRect();
    return box.left < 0 || box.right > 360;
}).map(element => element.outerHTML)"""
BRIGHTNESS = """cell => getComputedStyle(cell).backgroundColor.match(/\\d+/g)
    .slice(0, 3).reduce((sum, part) => sum + Number(part), 0)"""


@pytest.fixture
def load(browser, tmp_path):
    """Open a game's sheet on a phone. No page may ask for anything but itself."""
    file, requests = tmp_path / "sheet.html", []
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.on("request", lambda request: requests.append(request.url))

    def load(text):
        assert run("score", "-", "-f", "html", "-o", file, stdin=text.encode()).exit_code == 0
        page.goto(file.as_uri())
        return page

    yield load
    page.close()
    assert set(requests) == {file.as_uri()}


def test_the_city_and_its_totals(load):
    page = load(FRIDAY)
    assert page.locator(".ranking td:last-child").all_inner_texts() == ["29", "28", "28"]
    assert page.inner_text(".winner") == "Anna wins with 29 florins."
    assert page.inner_text(".darker .label") == "south: 7 candles, darker"
    drawn = [page.locator(f".{kind} i").count() for kind in ("candles", "graveyards", "merchant")]
    assert drawn == [14, 2, 9]
    north, south = (page.locator(".cells .cell").nth(n).evaluate(BRIGHTNESS) for n in (0, 4))
    assert south < north / 2


def test_the_boards_and_their_totals(load):
    page = load(HELSINKI)
    assert page.locator(".ranking td:last-child").all_inner_texts() == ["22", "16"]
    assert page.locator(".board .superstructure").count() == 7 + 1


@pytest.mark.parametrize("name", ["<b>x", "</title><script>x</script>", '"><img src=x>', "&lt;"])
def test_a_name_stays_text(load, name):
    page = load(named(name))
    assert (page.title(), page.inner_text(".winner")) == (name, f"{name} wins with 14 florins.")
    assert page.locator("b, script, img").count() == 0


def test_nothing_overflows_a_phone(load):
    texts = [path.read_text(encoding="utf-8") for path in EXAMPLES.iterdir()]
    for text in *texts, FRIDAY.replace("Anna", "W" * 80), HELSINKI.replace("Aino", "W" * 80):
        page = load(text)
        assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_batch_is_one_page_that_names_what_it_left_out():
    page = run(
        "score", EXAMPLES / "friday.yaml", "<lost>", "-", "-f", "html", stdin=HELSINKI
    ).stdout
    assert (page.count("<html"), page.count("<article"), page.count("</html>")) == (1, 2, 1)
    assert "&lt;lost&gt; has an error" in page


def test_the_winner_is_in_sight_at_once_and_an_untitled_game_is_named(load):
    page = load(FRIDAY.replace("title:", "#"))
    assert page.locator(".winner").bounding_box()["y"] < 200
    assert page.inner_text("h1") == "Lungarno, 2026-06-16"
