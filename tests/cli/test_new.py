import datetime
import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from helpers import EXAMPLES, FRIDAY, FRIDAY_TOTALS, HELSINKI, ROOT, element, run, swap, totals
from scorer.core.model.expect import expect_keys
from scorer.games import GAMES

pytestmark = pytest.mark.usefixtures("folder")

ODD = ["No", "A: B", "#3", '"Zoë" d\'Or \\', "null"]


def valid(text):
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(("names", "districts"), [(["Anna", "Bruno"], 6), (ODD, 8)])
def test_a_lungarno_file_is_refused_until_its_florins_are_filled_in(names, districts):
    assert run("new", "a.yaml", "--players", ",".join(names)).exit_code == 0
    text = Path("a.yaml").read_text(encoding="utf-8")
    assert ["no florins" in p["message"] for p in element(text)["problems"]] == [True] * len(names)
    players, sides = text.split("sides:")
    head, players = players.split("players:")
    filled = head + "players:" + players.replace(":\n", ": 7\n", len(names)) + "sides:" + sides
    assert totals(filled) == dict.fromkeys(names, 7)
    assert len(element(filled)["districts"]) == districts
    assert element(filled)["date"] == str(datetime.date.today())
    assert valid(text)


def test_a_helsinki_file_is_refused_until_a_board_is_filled_in():
    text = run("new", "--game", "helsinki", "--players", ",".join(ODD[:4])).stdout
    assert "every board is empty" in element(text)["problems"][0]["message"]
    assert totals(text.replace("...o...", "xxxoxxx")) == dict.fromkeys(ODD[:4], 2)
    assert valid(text)


@pytest.mark.parametrize(
    ("game", "expected"), [("lungarno", FRIDAY_TOTALS), ("helsinki", {"Aino": 22, "Eero": 16})]
)
def test_the_example_is_a_finished_game(game, expected):
    text = run("new", "--example", "--game", game).stdout
    assert totals(text) == expected
    assert valid(text)


def test_an_existing_file_is_kept_unless_forced():
    Path("a.yaml").write_text("mine")
    assert (run("new", "a.yaml").exit_code, Path("a.yaml").read_text()) == (1, "mine")
    assert run("new", "a.yaml", "--force").exit_code == 0
    assert Path("a.yaml").read_text() == run("new").stdout


OTHER_LAYOUTS = (
    "places",
    "side-lists",
    "plain-lines",
    "sums-and-words",
    "in-words",
    "words-without-commas",
    "flat-lists",
    "under-players",
)


def test_the_schema_accepts_the_readmes_file():
    assert valid((ROOT / "README.md").read_text("utf-8").split("```yaml")[1].split("```")[0])


@pytest.mark.parametrize(
    "path",
    # The schema knows only the usual layout, with English keys.
    [
        *EXAMPLES.iterdir(),
        *(p for p in ROOT.glob("tests/formats/*/*.yaml") if p.stem not in OTHER_LAYOUTS),
    ],
    ids=lambda path: path.name,
)
def test_the_schema_accepts(path):
    assert valid(path.read_text(encoding="utf-8", errors="replace"))


@pytest.mark.parametrize(
    ("text", "key"),
    [(FRIDAY, key) for key in ("title", "candles", "graveyards", "revenue", "winners")]
    + [(HELSINKI, key) for key in ("date", "board", "dry_roads")],
    ids=lambda value: value[:10],
)
def test_the_schema_rejects_a_misspelt_key(text, key):
    assert not valid(swap(text, f"{key}:", f"{key}x:"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_schema_has_the_keys_that_the_reader_has(game):
    def key_sets(part):
        if isinstance(part, dict) and "properties" in part:
            yield frozenset(part["properties"]) - {"unfinished"}
        for inner in (
            part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        ):
            yield from key_sets(inner)

    own = json.loads(game.resource("file/schema.json")).get("definitions", {})
    whole = json.loads(run("schema").stdout)["definitions"][game.name]
    read = {frozenset(keys.words) for keys in (*game.keys, expect_keys(game.facts))}
    assert set(key_sets([whole, own])) == read
