"""Any run of edits saves and reopens to the same draft."""

import datetime
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import EXAMPLES, FRIDAY, ONE_IN, ROOT, city, element, run, swap
from scorer.core.parsing.dates import When
from scorer.core.problems import InvalidInput
from scorer.editing.changes import describe
from scorer.editing.documents import changing
from scorer.editing.documents.commands import parse_command
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.reading import read_document
from scorer.editing.documents.writing import document_text
from scorer.editing.edit import apply_edits
from scorer.editing.editors import new_draft
from scorer.editing.edits import Rename
from scorer.games import GAMES

NAMES = st.sampled_from(["Anna", "Bruno", "No", "Zoë d'Or", "#3", "a: b", "null", "Casa", "n1"])
PLAYERS = st.lists(NAMES, min_size=2, max_size=4, unique=True).map(", ".join)
WHERE = st.builds("{}{}".format, st.sampled_from("ns"), st.integers(1, 4))
NUMBER = st.integers(0, 6)
THING = (
    st.builds("{}c".format, NUMBER)
    | st.just("1g")
    | st.builds("{} {} {}".format, NAMES, st.sampled_from(["t", "pl", "pa"]), NUMBER)
)
TEXT = st.text(max_size=8)
SHARED = st.one_of(
    PLAYERS.map("players: {}".format),
    st.builds("rename {} to {}".format, NAMES, NAMES | TEXT),
    st.builds("{}: {}".format, st.sampled_from(["title", "notes"]), TEXT),
)
LINES = {
    "lungarno": st.one_of(
        SHARED,
        st.builds("{}: {}".format, WHERE, st.lists(THING, max_size=3).map(", ".join)),
        st.builds("{}: {}{}".format, WHERE, st.sampled_from("+-"), THING),
        st.builds(
            "{}: {}".format,
            NAMES | st.sampled_from(["candle supply", "districts per side"]),
            NUMBER,
        ),
        st.builds("rename {} to {}".format, WHERE | st.just("north"), NAMES),
    ),
    "helsinki": st.one_of(
        SHARED,
        st.builds("{}: {}r {}c {}x dry {}".format, NAMES, NUMBER, NUMBER, NUMBER, NUMBER),
        st.builds("{}: board action".format, NAMES),
    ),
}


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60 // ONE_IN)
@given(st.data())
def test_any_run_of_edits_saves_and_reopens_to_the_same_draft(game, data):
    document = GameDocument.new(new_draft(GAMES[game], When(datetime.date(2026, 6, 16))))
    for line in [
        "players: Anna, Bruno, No",
        *data.draw(st.lists(LINES[game], min_size=6, max_size=14)),
    ]:
        with suppress(InvalidInput):
            edits = parse_command(document.draft, line) or []
            meant = apply_edits(document.draft, edits)
            document = changing.edit(document, edits)
            lost = [said for said in describe(meant, document.draft) if "Name of" not in said]
            assert [said for said in lost if "(was" in said or "no longer" in said] == []
            if data.draw(st.integers(0, 5)) == 5:
                document = changing.accept(document)
        assert document_text(read_document(document.text.encode())) == document.text


CHANGES = [
    *("n1: +b pl 3", "n1: -1c", "s2: 1c 1g", "Anna: 7", "rename north to Borgo", "title: x"),
    *("rename No to Yes", "candle supply: 20", "districts per side: 5", "notes: wet"),
]


@settings(max_examples=25 // ONE_IN)
@given(st.lists(st.sampled_from(CHANGES), min_size=1, max_size=5, unique=True), st.data())
def test_each_undo_takes_back_one_change(tmp_path_factory, lines, data):
    path = tmp_path_factory.mktemp("undo") / "a.yaml"
    run("enter", path, stdin="Anna, Bruno, No\n3c a t 5\n")
    start = path.read_bytes()

    def after(typed):
        path.write_bytes(start)
        run("enter", path, stdin="".join(f"{line}\n" for line in typed))
        return path.read_bytes()

    kept = data.draw(st.integers(0, len(lines) - 1))
    assert after(lines) != after(lines[:kept])
    assert after(lines + ["undo"] * (len(lines) - kept)) == after(lines[:kept])


@pytest.mark.parametrize(
    "path", [p for p in EXAMPLES.glob("*.yaml") if "log" not in p.name], ids=lambda p: p.stem
)
def test_a_reopened_example_is_written_as_the_same_game(path):
    text = document_text(read_document(path.read_bytes()))
    assert element(text) == element(path.read_bytes())
    assert yaml.safe_load(text)["expect"] == yaml.safe_load(path.read_bytes())["expect"]


def test_every_value_survives():
    text = (ROOT / "tests/formats/v1/every-key.yaml").read_text()
    text = swap(text[: text.index("turns:")], "[one, two]", '\n  - "a #1"\n  - Anna: [late, ~]')
    before = yaml.safe_load(swap(text, "2026-06-16", "03/04/2026"))
    after = yaml.safe_load(
        document_text(read_document(swap(text, "2026-06-16", "03/04/2026").encode()))
    )
    for key in "game", "version", "title", "date", "notes", "rules":
        assert after[key] == before[key]
    assert after["sides"]["north"][0] == {
        "name": "Borgo",
        "candles": [1, 0],
        "merchants": ["Anna tower 3"],
    }


@pytest.mark.parametrize(
    ("text", "loses"),
    [
        (FRIDAY, True),
        (city(more="notes: |  # mine\n  a"), True),
        (city(more='title: "a\n  # b"\nnotes: |\n  # c'), False),
        (run("new", "--example").stdout, False),
        (
            run("new")
            .stdout.replace(":\n  B", ": 1\n  B")
            .replace("o:\n", "o: 1\n")
            .replace("ra:", "ra: 1"),
            False,
        ),
    ],
    ids=range(5),
)
def test_which_comments_are_someones_own(text, loses):
    assert read_document(text.encode()).loses_comments == loses


def test_renaming_to_nothing_drops_no_player():
    draft = read_document(city(players="{A: 1, B: 2, C: 3}").encode()).draft
    with pytest.raises(InvalidInput, match="cannot be empty"):
        Rename("A", " ").apply(draft)
