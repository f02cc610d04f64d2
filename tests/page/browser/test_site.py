"""The static site in Chromium. Tests that need only one phone run on it from their own files."""

import gzip
import io
import json
import re
import shutil
import struct
import zipfile
from pathlib import Path

import pytest

from helpers import EXAMPLES, FRIDAY_TOTALS, run, totals
from scorer.page.offline import build
from scorer.page.offline.pyodide import VERSION
from tapping import TODAY

AS_JSON = """async ([build, pyodide, texts]) => {
    const {startPython} = await import(`${build}/runtime.js`);
    const python = await startPython(pyodide);
    const asJson = python.runPython(`
import json
from scorer.pipeline import build_report
lambda text: json.dumps(build_report("<stdin>", text.encode).to_dict())`);
    return texts.map(text => asJson(text));
}"""


@pytest.fixture
def front():
    return "site"


def downloaded(phone, name):
    with phone.page.expect_download() as download:
        phone.tap(name)
    return Path(download.value.path())


def test_a_game_outlives_the_host_and_goes_to_a_new_phone(phones, hosted, folder):
    phone, fresh = phones(), phones()
    phone.touch("#copies")
    phone.start("Anna, Bruno, Chiara")
    phone.fill_in_friday()
    phone.wait_until_kept_for_offline_use()
    hosted.stop()
    phone.page.goto(hosted.link)
    assert phone.sees("1 game is only in this browser")
    phone.touch(".card")
    assert totals(downloaded(phone, "Export the game's file").read_text()) == FRIDAY_TOTALS
    phone.tap("All games")
    assert "only in this browser, and has" not in phone.page.inner_text("main")
    archive = downloaded(phone, "Export all")
    assert zipfile.ZipFile(archive).namelist() == [TODAY]
    for said in "1 file was added.", "1 was here already.":
        fresh.page.set_input_files("#open-files", archive)
        assert fresh.sees(said)
    assert fresh.sees("Anna 29, Bruno 28, Chiara 28")
    assert "only in this browser, and has" not in fresh.page.inner_text("main")


def test_two_tabs_follow_each_other_and_lose_nothing(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    first, second = phone.page, phone.context.new_page()
    second.goto(first.url.replace("district1.1", "district2.1"))
    second.wait_for_selector(".panel h2:visible")
    for _ in range(3):
        for tab in first, second:
            tab.get_by_role("button", name="One more candle").tap()
    assert phone.sees("south: 3 candles")
    phone.settle()
    assert (folder / TODAY).read_text().count("3 candles") == 2


def test_full_storage_is_said_and_is_not_called_saved(phones, folder):
    phone = phones()
    phone.start("Anna, Bruno")
    [worker] = phone.page.workers
    worker.evaluate(
        "() => { IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; }"
    )
    phone.tap("3 candles")
    assert phone.sees("Candles in north 1: 3 – this browser's storage is full")
    assert phone.sees("north: 0 candles")
    assert phone.page.inner_text("#status") == "Not all saved"


def test_a_browser_that_cannot_run_it_is_told_in_its_language(browser, hosted):
    with browser.new_context(locale="it-IT") as context:
        context.add_init_script("delete window.WebAssembly")
        (page := context.new_page()).goto(hosted.link)
        assert "non può eseguire scorer" in page.inner_text("main")


def test_every_example_gives_the_same_json(phones, hosted):
    texts = [path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*.yaml"))]
    in_browser = phones().page.evaluate(AS_JSON, [hosted.build, f"pyodide-{VERSION}", texts])
    on_command_line = [run("score", "-", "-f", "jsonl", stdin=text).stdout for text in texts]
    assert list(map(json.loads, in_browser)) == list(map(json.loads, on_command_line)) != []


def test_only_a_site_is_replaced(hosted, folder, monkeypatch):
    packed = {"app.bin": b"", "library.zip": b"", "python.json": b'{"python": 3, "copyright": ""}'}
    monkeypatch.setattr(build, "_packed", lambda runtime: packed)
    shutil.copytree(hosted.server.site, "site")
    Path("site/CNAME").write_text("mine")
    assert run("site", "site").exit_code == 0
    assert (len(list(folder.glob("site/app-*"))), Path("site/CNAME").read_text()) == (1, "mine")
    assert "holds other files than a site" in run("site", ".").stderr


def test_what_is_needed_is_said(folder, monkeypatch):
    assert "is not the npm package of Pyodide" in run("site", "a", "--pyodide", ".").stderr
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    assert "needs Node.js" in run("site", "a").stderr
    assert list(folder.iterdir()) == []


def test_npms_reason_is_shown(folder, monkeypatch):
    if not shutil.which("npm"):
        pytest.skip("there is no npm on the PATH")
    for name in "XDG_CACHE_HOME", "npm_config_cache":
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("npm_config_offline", "true")
    assert "ENOTCACHED" in run("site", "a").stderr


def test_the_pinned_pyodide_skips_the_trampoline_on_ios(built_site):
    script = (built_site / f"pyodide-{VERSION}/pyodide.asm.mjs").read_text("utf-8")
    before, _call, _after = script.partition("trampolineModule=getWasmTrampolineModule()")
    assert re.search(r"isIOS=.*iPad\|iPhone.*if\(isIOS\)\{return 0\}", before[-400:])


def test_the_icons_are_pngs_of_their_stated_sizes(built_site):
    icons = {
        (i["src"], i["sizes"])
        for i in json.loads((built_site / "manifest.json").read_text())["icons"]
    }
    [apples] = re.findall(
        r'"apple-touch-icon" href="(.*?)"', (built_site / "index.html").read_text()
    )
    for name, sizes in {*icons, (apples, "180x180")}:
        kind, width, height = struct.unpack(">x3s12xII", (built_site / name).read_bytes()[:24])
        assert (kind, f"{width}x{height}") == (b"PNG", sizes)


def test_home_links_the_licences_of_all_that_is_shipped(phones, built_site):
    with (phone := phones()).context.expect_page() as opened:
        phone.tap("Licences")
    licences = opened.value.inner_text("body").lower()
    app = gzip.decompress(next(built_site.glob("app-*/app.bin")).read_bytes())
    packages = {name.split("/")[0] for name in zipfile.ZipFile(io.BytesIO(app)).namelist()}
    for package in packages - {"scorer", "templates"}:
        assert re.search(rf"{package} [\d.]+\s[\s\S]{{0,60}}copyright", licences), package
    for work in f"pyodide {VERSION}", "mozilla public license 2.0", "python.org/3.14/license":
        assert work in licences


@pytest.mark.parametrize(("is_granted", "is_wanted"), [(False, True), (True, True), (False, False)])
def test_a_finished_game_is_downloaded_unless_the_browser_keeps_it(phones, is_granted, is_wanted):
    page, downloads = (phone := phones()).page, []
    page.on("download", lambda download: downloads.append(download))
    page.evaluate(
        "yes => { window.asked = 0; navigator.storage.persist = () => ++asked && yes }", is_granted
    )
    if not is_wanted:
        phone.touch("#copies")
    assert page.get_attribute("#copies", "aria-checked") == str(is_wanted).lower()
    phone.start("Anna, Bruno, Chiara")
    phone.fill_in_friday()
    assert page.evaluate("asked") == 2  # at the first write, and at the end
    is_due = is_wanted and not is_granted
    assert page.is_visible("text=also saved as a download") == is_due
    while is_due and not downloads:
        page.wait_for_timeout(20)
    assert [totals(Path(one.path()).read_text()) for one in downloads] == [FRIDAY_TOTALS] * is_due


def test_the_worker_is_told_of_a_touch_screen(phones):
    [worker] = (page := phones().page).workers
    assert (
        worker.evaluate("navigator.maxTouchPoints") == page.evaluate("navigator.maxTouchPoints") > 0
    )


def test_the_site_is_under_7_mb(built_site):
    files = filter(Path.is_file, built_site.rglob("*"))
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 7_000_000
