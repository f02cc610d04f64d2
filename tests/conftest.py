import compileall
import gc
import shutil
import sys

import pexpect
import pytest
from hypothesis import settings

from helpers import ENVIRONMENT, ROOT, SCORER
from scorer.core.parsing import parse
from tapping import BROWSERS, Served

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Compile scorer once, so that the processes that tests start need not."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(ROOT / "scorer", quiet=1)


def pytest_collection_finish():
    """Spare the garbage collector the modules and tests, which it would look at over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    if terminalreporter.stats.get("skipped"):
        terminalreporter.write_line(
            "To run the browser tests too, run .ci/run (-rs lists the skips)."
        )


@pytest.fixture(params=["C", "pure"])
def both_parsers(request, monkeypatch):
    if request.param == "pure":
        # The search for a fix keeps the C parser, or it would take most of the tests' time.
        monkeypatch.setattr(parse, "_parsers_may_disagree", lambda text: True)
    elif not parse.FAST_PARSER:
        pytest.skip("this PyYAML has no C parser")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def terminal(folder):
    """Starts the command in a real pseudo-terminal, 80 columns wide."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminal")
    children = []

    def start(*arguments, **env):
        command, *rest = [*SCORER, *map(str, arguments)]
        child = pexpect.spawn(command, rest, env=ENVIRONMENT | env, encoding="utf-8", timeout=20)
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.ptyproc.delayafterclose = 0
        child.close()


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (path := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("there is no Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def server(folder):
    with Served(folder) as served:
        yield served
