"""The real server on loopback, and a phone that taps its page."""

import subprocess
from urllib.parse import urlsplit

from helpers import ENVIRONMENT, SCORER

BROWSERS = "chromium", "chromium-browser", "google-chrome"
# A browser on loopback has all of these, and a phone on plain HTTP has none.
PLAIN_HTTP = """
for (const name of ["serviceWorker", "clipboard", "share", "canShare", "wakeLock", "locks"])
    delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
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
    def __init__(self, browser, link, width=360, height=740, **options):
        touch = {"has_touch": True, "is_mobile": width < 500, "locale": "en-GB", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **touch)
        self.context.add_init_script(PLAIN_HTTP)
        self.context.set_default_timeout(8000)
        self.page, self.taps, self.faults = self.context.new_page(), 0, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda line: "Policy" in line.text and self.faults.append(line.text)
        )
        self.page.goto(link)

    def tap(self, *names, wait=True):
        """Each by the name that a screen reader would give it."""
        for name in names:
            kinds = (
                self.page.get_by_role(r, name=name, exact=True)
                for r in ("button", "link", "switch")
            )
            button, link, switch = kinds
            self.touch(button.or_(link).or_(switch).first, wait)

    def touch(self, target, wait=True):
        (self.page.locator(target) if isinstance(target, str) else target).tap()
        self.taps += 1
        if wait:
            self.check_and_score()

    def check_and_score(self):
        for _ in range(500):
            if self.page.evaluate("queue.length") == 0:
                return
            self.page.wait_for_timeout(10)
        raise AssertionError("a tap got no answer")

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.get_by_label(label, exact=True).press("Enter")
        self.check_and_score()

    def start(self, names, game="Lungarno"):
        self.page.fill("#join", names)
        self.tap("Add", f"Start {game}")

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
