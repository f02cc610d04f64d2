"""One short game of each kind in WebKit, which is Safari's engine, and in Firefox."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tapping import on_both_fronts

webdriver = pytest.importorskip("selenium.webdriver", reason="Selenium is not installed")
waiting = pytest.importorskip("selenium.webdriver.support.wait")

pytestmark = on_both_fronts
VISIBLE = """return [...document.querySelectorAll("button")].findLast(one =>
    one.checkVisibility({visibilityProperty: true}) &&
    (one.getAttribute("aria-label") ?? one.textContent.trim()) === arguments[0])"""


def program(name):
    return shutil.which(name) or pytest.skip(f"there is no {name} on the PATH")


@pytest.fixture
def webkit():
    driver = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        try:
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 1)  # so that it calls nobody but loopback
    for scheme in "http", "ssl":
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", 9)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@pytest.fixture(params=["webkit", "firefox"])
def play(request, front):
    browser = request.getfixturevalue(request.param)
    host = request.getfixturevalue("hosted" if front == "site" else "server")
    link = host.link + ("?" if front == "site" else "&")
    until = waiting.WebDriverWait(browser, 120, 0.05).until

    def play(*names):
        browser.get(f"{link}lang=en")
        until(
            lambda _: browser.find_element(
                "css selector", "body:not(.starting) #notices[data-jobs]"
            )
        )
        browser.find_element("id", "join").send_keys("Anna, Bruno")
        for name in names:
            # A question brings a shield of its own, so its button is waited for first.
            until(lambda _, name=name: browser.execute_script(VISIBLE, name))
            until(lambda _: not browser.find_element("id", "shield").is_displayed())
            until(lambda _, name=name: browser.execute_script(VISIBLE, name)).click()
        until(lambda _: "edit" not in browser.current_url)
        browser.refresh()  # so that what is shown is what was saved
        summary = until(lambda _: browser.find_element("id", "summary").text)  # once it shows
        return summary.partition(": ")[2].split(" http")[0]

    return play


def test_lungarno(play):
    city = "2 candles", "Add a merchant of Anna", "5", "House Tower", "Graveyards +1", "Close"
    result = play(
        "Start Lungarno", *city, "Florins in hand", "7", "OK", "9", "OK", "See the result"
    )
    assert result == f"Anna {7 + 5 - 1}, Bruno 9. Anna wins. The darker side is south."


def test_helsinki(play):
    row = [f"Anna, row 4, column {column}: Empty" for column in (1, 2, 3, 5, 6, 7)]
    result = play("Start Helsinki", *row, "Next: Bruno", "3", "See the result", "Yes, go on")
    assert result == "Bruno 3, Anna 2. Bruno wins."


def test_a_link_made_in_chromium_opens_in_webkit(phones, webkit, folder, front):
    shutil.copy(Path(__file__).parent / "crowded.yaml", "a.yaml")
    page = phones("&file=a.yaml").page
    shared, totals = page.inner_text("#summary"), page.locator(".ranking td").all_inner_texts()
    if front == "serve":  # whose address holds the secret
        assert "http" not in shared
        return
    webkit.get(shared.split()[-1].replace("#", "?lang=en#"))
    cells = waiting.WebDriverWait(webkit, 120, 0.05).until(
        lambda _: webkit.find_elements("css selector", "body:not(.starting) .ranking td")
    )
    assert [cell.text for cell in cells] == totals
    assert webkit.find_element("id", "summary").text == shared
