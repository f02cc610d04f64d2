"""A link in place of a path."""

import base64
import json
import re
import zlib

import pytest

from helpers import FRIDAY_TOTALS, ROOT, run
from scorer.core.parsing import links
from scorer.core.problems import InvalidInput
from scorer.page.screens.session import Session
from scorer.page.screens.showing import Site
from scorer.page.screens.view import View
from sessions import MemoryStore, Phone

SITE = "https://example.org/scorer/"
SAMPLE = (ROOT / "tests/formats/v1/link.txt").read_text().strip()


def bomb():
    """A gigabyte of line ends. Its last pieces are missing, which nobody should get to see."""
    packer = zlib.compressobj()
    first, more = (packer.compress(b"\n" * 2**20) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return f"{SITE}#link=1.{base64.urlsafe_b64encode(first + more * 1023).decode()}"


@pytest.mark.parametrize("text", [SAMPLE, f"Anna wins. ({SAMPLE}).", SAMPLE[SAMPLE.index("#") :]])
def test_score_takes_a_link(text):
    [game] = json.loads(run("score", text, "-f", "json").stdout)
    assert {player["name"]: player["total"] for player in game["players"]} == FRIDAY_TOTALS


def test_a_link_that_is_cut_anywhere_says_so():
    packed = SAMPLE.partition("#link=")[2]
    for length in range(len(packed) - 6):
        with pytest.raises(InvalidInput, match="cut short"):
            links.unpack(packed[:length])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE[:-60] + "A" * 8 + SAMPLE[-52:], "this link is (damaged|cut short)"),
        (SAMPLE.replace("=1.", "=3."), "made by a newer scorer"),
        (f"{SITE}?file=2026-06-16.yaml", "Games stay on the phone that made them"),
        (SITE, "holds no game"),
        (bomb(), "past the limit of 256 KiB"),
    ],
    ids=range(5),
)
def test_any_other_address_is_refused_with_its_cause(text, cause):
    done = run("score", text)
    assert done.exit_code == 1
    assert re.search(cause, done.stderr)
    store = MemoryStore()
    assert re.search(cause, Session(store).files.offer_files([("Link", text.encode())])["lines"][0])
    assert store.names() == []


@pytest.mark.parametrize(
    "path", ["tests/page/browser/crowded.yaml", *sorted(ROOT.glob("examples/*.yaml"))], ids=str
)
def test_a_results_link_is_short_and_holds_the_same_game(path):
    store = MemoryStore(a=(ROOT / path).read_text("utf-8"))
    shown = Phone(session := Session(store, site=Site(SITE, lambda: 0))).look(View(file="a.yaml"))
    [link] = re.findall(r"https://example\S+", shown)
    assert session.files.offer_files([("Link", link.encode())])["waiting"] == 0
    assert store.names() == ["a.yaml"]
    assert len(link) <= 600 or "turns" in store["a.yaml"]


def test_a_link_where_a_file_is_due_is_named():
    assert "holds a game's link" in run("score", "-", stdin=f"Look: {SAMPLE}\n").stderr
    assert run("enter", SAMPLE, stdin="Anna, Bruno\n").exit_code == 2
