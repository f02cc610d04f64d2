"""From a tap to its paint, against two bare pages, with the browser's CPU slowed four times.

python tests/benchmarks/taps.py
"""

import shutil
import statistics
import sys
import tempfile
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from games import game
from helpers import run
from tapping import Phone, Served

ROUNDS = 40
EDITS = "2 candles", "Graveyards +1", "3 candles", "Graveyards −1"
# From the finger's lifting, until after the frame that shows a new value of an expression.
TIMER = """() => { const read = () => %s, before = read();
    window.painted = new Promise(done => addEventListener("pointerup", event => {
        const watcher = new MutationObserver(() => {
            if (read() === before) return;
            watcher.disconnect();
            const stop = () => done(performance.now() - event.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        });
        watcher.observe(document.body, {attributes: true, childList: true, subtree: true});
    }, {once: true, capture: true})); }"""
NUMBER = "document.querySelector('p').textContent"
PANEL = "document.querySelector('.panel:not([hidden])').id"
ANSWER = "document.getElementById('screen').dataset.version"
LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0)"
BARE_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width">
<p>0</p><button id="a">count</button><button id="b">fetch</button><script>
const count = () => document.querySelector("p").textContent++;
a.onclick = count;
b.onclick = async () => { await (await fetch("/byte")).text(); count(); };
</script>"""


class BarePages(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self):
        body = b"1" if self.path == "/byte" else BARE_PAGE
        self.send_response_only(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)


def bare_phone(browser):
    server = ThreadingHTTPServer(("127.0.0.1", 0), BarePages)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return Phone(browser, f"http://127.0.0.1:{server.server_port}/", height=740)


def phone_with(games, browser, stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    (folder / "a.yaml").write_text(run("new", "--example").stdout)
    for number in range(games):
        (folder / f"{number}.yaml").write_text(game(number), encoding="utf-8")
    server = stack.enter_context(Served(folder))
    phone = Phone(browser, server.link, height=740)
    print(f"{phone.page.evaluate(LOADED) / 1000:5.0f} KB for the first load, of {games + 1} games")
    phone.page.goto(f"{server.link}&file=a.yaml&edit=&district=district1.1")
    return phone


def milliseconds(phone, name, shown):
    """Slowing a page keeps a core busy, so only the one that is tapped is slowed."""
    box = phone.page.get_by_role("button", name=name).last.bounding_box()
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.evaluate(TIMER % shown)
    # A bare touch: a locator's own checks would run in the slowed page, and be timed with it.
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    painted = phone.page.evaluate("painted")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return painted


def one_round(number, bare, few, many):
    edit = EDITS[number % len(EDITS)]
    times = [
        milliseconds(bare, "count", NUMBER),
        milliseconds(bare, "fetch", NUMBER),
        statistics.mean(milliseconds(few, name, PANEL) for name in ("Next ›", "north 1")),
    ]
    return [*times, milliseconds(few, edit, ANSWER), milliseconds(many, edit, ANSWER)]


if __name__ == "__main__":
    with sync_playwright() as driver, ExitStack() as stack:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        phones = [bare_phone(browser), *(phone_with(games, browser, stack) for games in (0, 1999))]
        rounds = [one_round(number, *phones) for number in range(ROUNDS)]
        count, fetch, move, edit, among_many = map(statistics.median, zip(*rounds, strict=True))
        print(f"{move / count:5.2f} times the bare tap for a move ({move:.0f} and {count:.0f} ms)")
        print(
            f"{edit / fetch:5.2f} times the bare fetch for an edit ({edit:.0f} and {fetch:.0f} ms)"
        )
        print(f"{among_many / edit:5.2f} times that edit with 2,000 games")
