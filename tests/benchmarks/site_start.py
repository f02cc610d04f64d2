"""The site's size, its start on a second visit against a bare Pyodide's, and its first tap.

python tests/benchmarks/site_start.py
"""

import gzip
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from helpers import run
from scorer.page.offline.pyodide import pyodide_files
from sites import Hosted

ROUNDS = 5
BARE_PAGE = """<script type="module">
await (await import("./pyodide.mjs")).loadPyodide();
document.body.innerHTML = '<p id="picker">ready';
</script>"""
WHEN_READY = """new MutationObserver(() => {
    const ready = document.querySelector("body:not(.starting) #notices[data-jobs], p#picker");
    if (ready) window.ready ??= performance.now();
}).observe(document, {childList: true, attributes: true, subtree: true})"""
TAP = """name => new Promise(done => {
    const start = performance.now();
    const isAnswered = () => document.getElementById("notices").dataset.jobs === "0";
    document.querySelector(name).click();
    new MutationObserver(() => isAnswered() && done(performance.now() - start))
        .observe(document.body, {attributeFilter: ["data-jobs"], subtree: true});
})"""


def start(page, link):
    page.goto(link)
    page.wait_for_selector("body:not(.starting) #notices[data-jobs], p#picker", state="attached")
    return page.evaluate("window.ready")


def taps(page):
    """After the second that it takes to pick the players."""
    page.fill("#join", "Anna, Bruno")
    page.wait_for_timeout(1000)
    page.evaluate(TAP, "[data-do=start]")
    times = [page.evaluate(TAP, f'[data-sets="{number % 5 + 1}"]') for number in range(11)]
    return times[0] / statistics.median(times[1:])


if __name__ == "__main__":
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as scratch:
        site, bare = Path(scratch, "site"), Path(scratch, "bare")
        run("site", site)
        size = sum(
            len(gzip.compress(file.read_bytes())) for file in site.rglob("*.*") if file.is_file()
        )
        print(f"{size / 1e6:5.2f} MB gzipped")
        bare.mkdir()
        for name, data in (pyodide_files(None) | {"index.html": BARE_PAGE.encode()}).items():
            (bare / name).write_bytes(data)
        profile, chromium = Path(scratch, "profile"), shutil.which("chromium")
        browser = driver.chromium.launch_persistent_context(profile, executable_path=chromium)
        browser.add_init_script(WHEN_READY)
        page, links = browser.new_page(), [Hosted(folder).link for folder in (bare, site)]
        rounds = [[*(start(page, link) for link in links), taps(page)] for _ in range(ROUNDS + 1)]
        theirs, ours, first_tap = map(statistics.median, zip(*rounds[1:], strict=True))
        print(f"{ours / theirs:5.2f} times a bare Pyodide's start ({ours:.0f} and {theirs:.0f} ms)")
        print(f"{first_tap:5.2f} times a later tap, for the first one")
        browser.close()
