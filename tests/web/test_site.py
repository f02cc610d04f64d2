"""The static site in Chromium. Tests that need only one phone run on it from their own files."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from helpers import EXAMPLES, FRIDAY_TOTALS, run, totals
from scorer.site import build
from tapping import TODAY

AS_JSON = """async ([build, texts]) => {
    const {startPython} = await import(`${build}/runtime.js`);
    const python = await startPython(document.getElementById("start").dataset.python);
    const asJson = python.runPython(`
import json
from scorer.pipeline import build_report
lambda text: json.dumps(build_report("<stdin>", text.encode).to_dict())`);
    return texts.map(text => asJson(text));
}"""


TAKE_THE_NEW_BUILD = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const old = registration.active;
    await registration.update();
    while (registration.active === old || registration.active.state !== "activated")
        await new Promise(resolve => setTimeout(resolve, 50));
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
    assert (folder / TODAY).read_text().count("{candles: 3}") == 2


def publish_a_new_build(hosted, site):
    old = hosted.build.rpartition("/")[2]
    shutil.copytree(hosted.server.site, site, dirs_exist_ok=True)
    (site / old).rename(site / "app-new")
    for name in "index.html", "service-worker.js":
        (site / name).write_text((site / name).read_text("utf-8").replace(old, "app-new"), "utf-8")
    hosted.server.site = site


def test_a_new_build_takes_over_at_the_next_start_and_keeps_the_games(
    phones, hosted, friday, tmp_path_factory
):
    phone = phones()
    phone.wait_until_kept_for_offline_use()
    old = hosted.build
    publish_a_new_build(hosted, tmp_path_factory.mktemp("new"))
    phone.page.evaluate(TAKE_THE_NEW_BUILD)
    hosted.stop()
    # A page that is still starting goes on to ask for the old build's files.
    assert phone.page.evaluate("file => fetch(file).then(got => got.ok)", f"{old}/page.js")
    phone.page.reload()
    assert phone.sees("Anna 29, Bruno 28, Chiara 28")
    assert phone.page.get_attribute("#start", "src") == "app-new/start.js"


def test_a_new_build_that_breaks_off_leaves_the_old_one(phones, hosted, friday, tmp_path_factory):
    phone = phones()
    phone.wait_until_kept_for_offline_use()
    old = phone.page.get_attribute("#start", "src")
    hosted.server.drops = "app-new/"
    publish_a_new_build(hosted, tmp_path_factory.mktemp("new"))
    phone.page.reload(wait_until="commit")
    assert phone.sees("Anna 29, Bruno 28, Chiara 28")
    assert phone.page.get_attribute("#start", "src") == old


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
    in_browser = phones().page.evaluate(AS_JSON, [hosted.build, texts])
    on_command_line = [run("score", "-", "-f", "jsonl", stdin=text).stdout for text in texts]
    assert list(map(json.loads, in_browser)) == list(map(json.loads, on_command_line)) != []


def test_only_a_site_is_replaced(hosted, folder, monkeypatch):
    packed = dict.fromkeys(("app.zip", "library.zip"), b"")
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
