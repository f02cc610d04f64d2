"""The real server on loopback, and a phone that taps its page."""

import copy
import datetime
import subprocess
from urllib.parse import urlsplit

import pytest

from helpers import ENVIRONMENT, SCORER

on_both_fronts = pytest.mark.parametrize("front", ["serve", "site"])
TODAY = f"{datetime.date.today()}.yaml"
BROWSERS = "chromium", "chromium-browser", "google-chrome"
# A browser on loopback has all of these, and a phone on plain HTTP has none.
PLAIN_HTTP = """
for (const name of ["serviceWorker", "clipboard", "share", "canShare", "wakeLock", "locks"])
    delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
"""
# A poor network: each way takes half the lag, and a request or its answer may be lost.
NETWORK = """
window.network = {lag: 0, loses: () => false};
const realFetch = fetch, halfway = async () => {
    if (network.lag) await new Promise(done => setTimeout(done, network.lag / 2));
    if (network.loses()) throw new TypeError("lost");
};
window.fetch = async (...request) => {
    await halfway();
    const response = await realFetch(...request);
    await halfway();
    return response;
};
"""
FRIDAY_CITY = [
    (3, 0, ["Anna tower 5"]),
    (2, 0, ["Chiara plaza 4"]),
    (0, 1, ["Bruno plaza 3"]),
    (2, 0, ["Anna plaza 3", "Chiara tower 4"]),
    (4, 0, ["Bruno tower 4"]),
    (1, 1, ["Anna plaza 1"]),
    (2, 0, ["Bruno plaza 2"]),
    (0, 0, ["Chiara tower 3"]),
]


class Served:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        command = [*SCORER, "serve", str(self.folder), "--port", str(self.port), "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, env=ENVIRONMENT, **pipes)
        self.link = self.process.stdout.readline().strip()
        self.port, self.key = urlsplit(self.link).port, self.link.partition("key=")[2]

    def kill(self):
        self.process.kill()
        assert "Traceback" not in (said := self.process.communicate()[1]), said

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class Phone:
    """With a `lag` in milliseconds, even of 0, it never waits for an answer."""

    start_up = PLAIN_HTTP

    def __init__(self, browser, link, width=360, height=553, lag=None, **options):
        touch = {"has_touch": True, "is_mobile": width < 500, "locale": "en-GB", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **touch)
        self.context.add_init_script(f"{self.start_up}{NETWORK}network.lag = {lag or 0};")
        self.waits = lag is None
        self.context.set_default_timeout(30000)  # only a busy machine needs as long
        self.page, self.taps, self.faults = self.context.new_page(), 0, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda line: "Policy" in line.text and self.faults.append(line.text)
        )
        self.page.goto(link)

    def another_tab(self):
        """At the same address. It stands for a second phone, also on the site."""
        other = copy.copy(self)
        other.page = self.context.new_page()
        other.page.goto(self.page.url)
        other.settle()
        return other

    def tap(self, *names, wait=True):
        """Each by the name that a screen reader would give it."""
        for name in names:
            kinds = (
                self.page.get_by_role(r, name=name, exact=True)
                for r in ("button", "link", "switch")
            )
            button, link, switch = kinds
            self.touch(button.or_(link).or_(switch).last, wait)  # the last lies on top

    def touch(self, target, wait=True):
        self.page.bring_to_front()  # a tab behind another draws only once a second
        (self.page.locator(target) if isinstance(target, str) else target).tap()
        self.taps += 1
        if wait and self.waits:
            self.settle()

    def settle(self):
        """Wait until everything is answered, and the address has caught up."""
        self.page.wait_for_selector(
            '#notices[data-jobs="0"], #confirm:not([hidden])', state="attached", timeout=60000
        )
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.get_by_label(label, exact=True).press("Enter")
        self.settle()

    def start(self, names, game="Lungarno"):
        self.page.fill("#join", names)
        self.tap(f"Start {game}")

    def district(self, key):
        self.touch(f'[id="district{key}"]')

    def merchant(self, player, building, base):
        names = {"tower": "House Tower", "plaza": "Plaza", "palace": "Palace"}
        self.tap(f"Add a merchant of {player}", *str(base), names[building])

    def fill_in_friday(self):
        for candles, graveyards, merchants in FRIDAY_CITY:
            self.tap(*[f"{candles} candle{'s' * (candles > 1)}"] * bool(candles))
            self.tap(*["Graveyards +1"] * graveyards)
            for merchant in merchants:
                self.merchant(*merchant.split())
            self.tap("Next ›")
        self.tap(*"21", "OK", *"22", "OK", *"18", "OK", "See the result")

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()
        return True


LAGS = [0, 250, 700]


def double_tap(phone, name):
    box = phone.page.get_by_role("button", name=name, exact=True)
    box.scroll_into_view_if_needed()
    box = box.bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.settle()


def unsaved(phone):
    return phone.page.locator("#unsaved li").all_inner_texts()


MENU = "Players, title and rules"


def go_back(phone, to):
    phone.page.evaluate("history.back()")
    phone.page.wait_for_selector(f"[data-kind={to}]")
    phone.settle()
