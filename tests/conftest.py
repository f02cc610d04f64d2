import pytest
from hypothesis import settings

from scorer.reading import parse

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(params=["C", "pure"])
def both_parsers(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.setattr(parse, "FAST_PARSER", None)
    elif not parse.FAST_PARSER:
        pytest.skip("this PyYAML has no C parser")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
