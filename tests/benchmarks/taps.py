"""From a tap to its paint, with the browser's CPU slowed four times, and the first load's size.

python tests/benchmarks/taps.py
"""

import shutil
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from games import game
from helpers import run
from tapping import Phone, Served

# From the finger's lifting, until after the frame that shows the server's answer.
TIMER = """() => { window.painted = new Promise(done => addEventListener("pointerup", event => {
    const version = document.getElementById("screen").dataset.version;
    const watcher = new MutationObserver(() => {
        if (document.getElementById("screen").dataset.version === version) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp)));
    });
    watcher.observe(document.body, {attributes: true, subtree: true});
}, {once: true})); }"""
LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0)"


def phone_with(games, browser, stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    (folder / "a.yaml").write_text(run("new", "--example").stdout)
    for number in range(games):
        (folder / f"{number}.yaml").write_text(game(number), encoding="utf-8")
    server = stack.enter_context(Served(folder))
    phone = Phone(browser, server.link)
    print(f"{phone.page.evaluate(LOADED) / 1000:5.0f} KB for the first load, of {games + 1} games")
    phone.page.goto(f"{server.link}&file=a.yaml&edit=&district=district1.1")
    phone.tools = phone.context.new_cdp_session(phone.page)
    return phone


def milliseconds(phone, name):
    """Slowing a page keeps a core busy, so only the one that is tapped is slowed."""
    box = phone.page.get_by_role("button", name=name, exact=True).bounding_box()
    phone.tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.evaluate(TIMER)
    # A bare touch: a locator's own checks would run in the slowed page, and be timed with it.
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    painted = phone.page.evaluate("painted")
    phone.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return painted


if __name__ == "__main__":
    with sync_playwright() as driver, ExitStack() as stack:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        phones = [phone_with(games, browser, stack) for games in (0, 1999)]
        taps = ["2 candles", "Graveyards +1", "3 candles", "Graveyards −1"] * 10
        times = [[milliseconds(phone, name) for phone in phones] for name in taps]  # in turns
        few, many = map(statistics.median, zip(*times, strict=True))
        print(f"{few:5.0f} ms from a tap to its paint, at the median")
        print(f"{many / few:5.2f} times that with 2,000 games")
