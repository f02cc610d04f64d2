"""Each file of the site is cut or stalls, on a first visit and in an upgrade."""

import re
import shutil

import pytest

# The page's waits of many seconds pass ten times as quickly. The one for Python's start does not.
HURRY = """const wait = setTimeout;
self.setTimeout = (then, delay, ...rest) =>
    wait(then, delay >= 4000 && delay !== 20000 ? delay / 10 : delay, ...rest);"""
MESSAGES = {"cut": "The download broke off", "stall": "The download has stalled"}
FAULTS = pytest.mark.parametrize("fault", MESSAGES)
HOME = "body:not(.starting) #picker"
# Resolves when the worker of the newer build has failed or taken over.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise(done => worker.addEventListener("statechange", done, {once: true}));
}"""
FORGET = """async ([path, build]) => {
    for (const name of (await caches.keys()).filter(name => name.endsWith(build)))
        await (await caches.open(name)).delete(path, {ignoreVary: true});
}"""


@pytest.fixture
def front():
    return "site"


@pytest.fixture
def page(browser, hosted):
    with browser.new_context(locale="en-GB") as context:
        context.add_init_script(HURRY)
        yield context.new_page()


def files_of(site):
    """Those that a start needs."""
    paths = [*site.glob("app-*/*"), *site.glob("pyodide-*/*")]
    return sorted(path.relative_to(site).as_posix() for path in paths)


def build_of(page):
    return page.get_attribute("link[rel=stylesheet]", "href").split("/")[0]


def wait_until_asked_for(name, page, hosted):
    ending = name.removesuffix("index.html") or "/"
    for _ in range(3000):
        if any(path.endswith(ending) for path in hosted.server.asked):
            return
        page.wait_for_timeout(10)
    pytest.fail(f"{name} was never asked for")


def visit_a_part_of_the_page(page, hosted, up_to, query=""):
    """It stalls. Chromium may drop any bytes that come together with a cut, the first ones too."""
    index = (hosted.server.site / "index.html").read_bytes()
    hosted.mend()
    hosted.spoil("stall", "index.html", after=index.index(up_to.encode()))
    page.goto(hosted.link + query, wait_until="commit")
    for _ in range(3000):
        if page.evaluate("'markPageWhole' in self"):
            return
        page.wait_for_timeout(10)
    pytest.fail("the page's first script never ran")


def publish_a_new_build(hosted, site):
    old = hosted.build.rpartition("/")[2]
    shutil.copytree(hosted.server.site, site, dirs_exist_ok=True)
    (site / old).rename(site / "app-new")
    worker = site / "service-worker.js"
    worker.write_text(worker.read_text("utf-8").replace(old, "app-new"), "utf-8")
    # The page's policy names its script by its hash, which is now another.
    index = (site / "index.html").read_text("utf-8").replace(old, "app-new")
    (site / "index.html").write_text(re.sub("<meta http-equiv.*", "", index), "utf-8")
    hosted.server.site = site


@FAULTS
def test_a_first_visit_says_what_is_wrong_with_any_file_and_goes_on(page, hosted, fault):
    for name in files_of(hosted.server.site):
        page.goto(f"{hosted.link}.nojekyll/", wait_until="commit")  # which is no page of ours
        page.evaluate(FORGET, [hosted.link + name, ""])
        hosted.mend()
        hosted.spoil(fault, name)
        page.goto(hosted.link, wait_until="commit")
        page.get_by_text(MESSAGES[fault]).wait_for()
        assert page.is_visible("text=Try again"), name
    hosted.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector(HOME)
    page.get_by_text("Ready for use with no network").wait_for()


def test_progress_follows_the_bytes_and_try_again_goes_on(page, hosted):
    sizes = {
        name: (hosted.server.site / name).stat().st_size for name in files_of(hosted.server.site)
    }
    [wasm] = [name for name in sizes if name.endswith(".wasm")]
    hosted.spoil("stall", wasm)
    page.goto(hosted.link)
    due = sum(sizes.values()) - sizes[wasm] + sizes[wasm] // 2
    page.wait_for_selector(f'progress[value="{due}"][max="{sum(sizes.values())}"]')
    page.get_by_text(MESSAGES["stall"]).wait_for()
    hosted.server.fault_of = lambda name: None  # the connection that has stalled stays as it is
    page.click("text=Try again")
    page.wait_for_selector(HOME)


@FAULTS
def test_a_page_that_ends_at_any_tag_says_so_and_goes_on(page, hosted, fault):
    for tag in "<style>", "</head>", "<h1>", "<button", "<noscript>", "const TEXTS":
        visit_a_part_of_the_page(page, hosted, tag)
        if fault == "cut":
            hosted.server.is_mended.set()  # a stall ends as a cut
        page.get_by_text("Try again").wait_for()
        page.screenshot()  # which waits until something is painted
        said = page.inner_text("html").split()
        assert " ".join(said) == "Only a part of this page has arrived. Try again", tag
    hosted.server.fault_of = lambda name: None
    page.click("text=Try again")
    page.wait_for_selector(HOME)
    assert page.is_hidden("text=Only a part")


def test_a_part_of_a_page_keeps_its_language_and_address_until_the_network_is_back(page, hosted):
    visit_a_part_of_the_page(page, hosted, "</head>", "?lang=de#link=1.abc")
    page.get_by_text("Diese Seite ist nur zum Teil angekommen.").wait_for()
    hosted.spoil("stall", *files_of(hosted.server.site))
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector("progress[value]")
    assert page.url == f"{hosted.link}?lang=de#link=1.abc"


def test_a_page_that_goes_on_after_a_stall_withdraws_its_notice(page, hosted):
    visit_a_part_of_the_page(page, hosted, "<noscript>")
    page.get_by_text("Only a part").wait_for()
    hosted.resume()
    page.wait_for_selector(HOME)
    assert page.is_hidden("text=Only a part")


@FAULTS
def test_without_its_service_worker_it_promises_nothing_until_that_has_come(page, hosted, fault):
    hosted.spoil(fault, "service-worker.js")
    page.goto(hosted.link)
    page.wait_for_selector(HOME)
    assert page.is_hidden("text=Ready for use with no network")
    hosted.mend()
    page.get_by_text("Ready for use with no network").wait_for()


@pytest.mark.parametrize("ending", ["app.bin", "./"])
def test_what_the_browser_has_dropped_from_its_cache_is_fetched_again(page, hosted, ending):
    page.goto(hosted.link)
    page.get_by_text("Ready for use with no network").wait_for()
    names = [name for name in [*files_of(hosted.server.site), "./"] if name.endswith(ending)]
    page.evaluate(FORGET, [hosted.link + names[0], ""])
    page.reload()
    page.get_by_text("Ready for use with no network").wait_for()
    hosted.stop()
    page.reload()
    page.wait_for_selector(HOME)


@pytest.mark.parametrize("ending", ["worker.js", "python.js", "page.js", ".wasm", "app.bin"])
def test_a_file_that_is_cut_when_it_is_fetched_again_blames_no_browser(page, hosted, ending):
    [name] = [name for name in files_of(hosted.server.site) if name.endswith(ending)]
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    hosted.server.headers["Cache-Control"] = "no-store"
    hosted.server.fault_of = lambda asked: (
        asked == name and sum(path.endswith(name) for path in hosted.server.asked) > 1 and "cut"
    )
    page.goto(hosted.link)
    page.get_by_text("scorer could not start. If the network is poor").wait_for()
    hosted.mend()
    page.click("text=Try again")
    page.wait_for_selector(HOME)


@FAULTS
def test_the_cached_build_starts_until_a_new_one_is_whole(
    phones, hosted, friday, fault, tmp_path_factory
):
    hosted.server.headers["Vary"] = "Accept, Origin, User-Agent"
    page = (phone := phones()).page
    phone.wait_until_kept_for_offline_use()
    old = build_of(page)
    publish_a_new_build(hosted, site := tmp_path_factory.mktemp("new"))
    new_files = [name for name in files_of(site) if not name.startswith("pyodide")]
    for name in "service-worker.js", "index.html", *new_files:
        page.evaluate(FORGET, [hosted.link + name, "app-new"])
        hosted.server.asked.clear()
        hosted.spoil(fault, name)
        page.evaluate(f"window.updated = ({UPDATE})(); 0")
        wait_until_asked_for(name, page, hosted)
        assert old in page.evaluate("fetch('./').then(response => response.text())"), name
        hosted.server.is_mended.set()  # a stall ends as a cut
        page.evaluate("updated")
    hosted.spoil(fault, "app-new/app.bin", "index.html")
    page.reload()
    assert phone.sees("Anna 29, Bruno 28, Chiara 28")
    assert build_of(page) == old
    hosted.mend()
    page.evaluate(UPDATE)
    page.evaluate(UPDATE)  # the first may only have seen the end of the spoilt one
    hosted.stop()
    # A page that is still starting goes on to ask for the old build's files.
    assert page.evaluate("file => fetch(file).then(got => got.ok)", f"{old}/page.js")
    page.reload()
    assert phone.sees("Anna 29, Bruno 28, Chiara 28")
    assert build_of(page) == "app-new"
