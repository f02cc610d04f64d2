import pytest

from helpers import run
from tapping import Phone


@pytest.fixture
def phones(browser, server):
    opened = []

    def phone(query="", **options):
        opened.append(Phone(browser, server.link + query, **options))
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
