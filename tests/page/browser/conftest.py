import shutil

import pytest

from helpers import run
from sites import Hosted, SitePhone
from tapping import TODAY, Phone


@pytest.fixture(scope="session")
def built_site(browser, tmp_path_factory):
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("there is no Node.js on the PATH")
    done = run("site", site := tmp_path_factory.mktemp("site"))
    assert done.exit_code == 0, done.stderr
    return site


@pytest.fixture
def hosted(browser, built_site):
    yield (host := Hosted(built_site))
    host.stop()


@pytest.fixture
def front():
    return "serve"


@pytest.fixture
def phones(browser, front, folder, request):
    opened = []

    def phone(query="", **options):
        if front == "site":
            opened.append(
                SitePhone(browser, request.getfixturevalue("hosted"), folder, query, **options)
            )
        else:
            opened.append(Phone(browser, request.getfixturevalue("server").link + query, **options))
        return opened[-1]

    yield phone
    for one in opened:
        one.context.close()
        assert one.faults == []


@pytest.fixture
def friday(folder):
    """A finished game with no comments of anyone's own."""
    (folder / "a.yaml").write_text(run("new", "--example").stdout)
    return folder / "a.yaml"


@pytest.fixture
def saved(folder):
    return lambda: (folder / TODAY).read_text()


@pytest.fixture
def pair(phones):
    """Two phones on one new game."""

    def start(game="Lungarno", place="district=district1.1"):
        one = phones()
        one.start("Anna, Bruno", game)
        return one, phones(f"&file={TODAY}&edit=&{place}")

    return start


@pytest.fixture
def two_tabs(phones):
    """Two phones on one new game. On the site, they are two tabs."""

    def start(game="Lungarno"):
        one = phones()
        one.start("Anna, Bruno, Carla", game)
        return one, one.another_tab()

    return start
