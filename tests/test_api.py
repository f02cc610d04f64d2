import datetime
import json
import pickle

import pytest
import yaml

import scorer
from helpers import EXAMPLES, FRIDAY, HELSINKI, ROOT, run, swap


def test_a_result():
    path = EXAMPLES / "friday.yaml"
    result = scorer.score_file(path)
    assert (result.game, result.date) == ("lungarno", datetime.date(2026, 6, 16))
    assert (result.winners, result.players[0]) == (("Anna",), scorer.PlayerResult("Anna", 1, 29))
    assert [result.to_dict()] == json.loads(run("score", path, "-f", "json").stdout)
    assert scorer.score_text(HELSINKI).winners == ("Aino",)


def test_an_error_raises_with_its_problems():
    with pytest.raises(scorer.InvalidGame, match="<text>:11:32: error: no player") as caught:
        scorer.score_text(swap(FRIDAY, "Anna tower", "Ana tower"))
    [problem] = pickle.loads(pickle.dumps(caught.value)).problems  # as from a pool of processes
    assert (problem.level, problem.line, problem.column) == ("error", 11, 32)
    with pytest.raises(scorer.InvalidGame, match="no such file"):
        scorer.score_file("missing.yaml")


def test_bytes_do_for_a_path_and_for_a_text():
    with pytest.raises(scorer.InvalidGame, match="nope: error: there is no such file"):
        scorer.score_file(b"nope")
    assert scorer.score_text(FRIDAY.encode("utf-16")).winners == ("Anna",)


def test_the_details_of_lungarno():
    details = pickle.loads(pickle.dumps(scorer.score_text(FRIDAY))).lungarno
    assert (details.darker_side, details.decided_by) == ("south", "districts")
    assert details.sides == (scorer.Light("north", 7, 3), scorer.Light("south", 7, 2))
    anna = details.players["Anna"]
    assert (anna.florins, anna.revenue, [m.revenue for m in anna.merchants]) == (21, 8, [5, 3, 0])
    assert scorer.score_text("totals: {A: 1, B: 2}").lungarno is None


def test_the_details_of_helsinki():
    players = {"A": {"rows": 2, "columns": 1, "at_crossings": 1, "dry_roads": 9}, "B": {"rows": 0}}
    result = scorer.score_data({"game": "helsinki", "players": players})
    assert result.helsinki.players["A"].points == scorer.HelsinkiPoints(4, 2, 3, 0, 9)
    assert result.lungarno is None


def test_the_details_pass_strict_mypy_with_no_any(folder):
    mypy = pytest.importorskip("mypy.api", reason="mypy is not installed")
    code = """
import scorer
result = scorer.score_file("a.yaml")
if result.lungarno:
    side: str | None = result.lungarno.darker_side
    tie: bool = result.lungarno.decided_by == "tie"
    pay: int = result.lungarno.players["A"].revenue + result.lungarno.players["A"].merchants[0].base
if result.helsinki:
    points: int = result.helsinki.players["A"].points.rows
"""
    (folder / "mypy.ini").write_text(f"[mypy]\nmypy_path = {ROOT}\nfollow_imports = silent")
    said, _, status = mypy.run(["--strict", "--disallow-any-expr", "-c", code])
    assert status == 0, said


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_data_scores_as_its_file_does(path):
    data = yaml.safe_load(path.read_bytes())
    assert scorer.score_data(data).to_dict() == scorer.score_file(path).to_dict() | {
        "file": "<data>"
    }


def test_a_text_in_data_stays_text():
    result = scorer.score_data({"title": "Game #3: ~", "totals": {"null": 2, "a: b": 1.0}})
    assert (result.title, result.winners, result.problems) == ("Game #3: ~", ("null",), ())


ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"totals": {"A": -1, "B": 1}}, 'totals.A: "totals" must be a whole number'),
        ({"totals": {"A": 10**5000, "B": 1}}, 'totals.A: "totals" is past the limit'),
        ({"notes": ["a", {1}]}, "notes[1]: a game holds no value of the type set"),
        ({"notes": ENDLESS}, "limit of 32 levels"),
        ({"notes": ["a" * 1000] * 1000}, "limit of 256 KiB"),
    ],
    ids=range(5),
)
def test_a_problem_in_data_has_a_path_and_no_line(more, message):
    with pytest.raises(scorer.InvalidGame) as caught:
        scorer.score_data({"totals": {"A": 1, "B": 2}, **more})
    [problem] = caught.value.problems
    assert (problem.line, message in problem.message) == (None, True), problem


def test_each_function_points_to_the_other():
    with pytest.raises(TypeError, match="score_data"):
        scorer.score_text({"totals": {}})
    with pytest.raises(TypeError, match="score_text"):
        scorer.score_data("totals: {}")


@pytest.mark.parametrize(
    "text",
    [
        "totals: {Anna: 1+1, Bea: 1}",
        "players: {Anna: 1+1, Bea: 1}\nsides: {north: [{candles: 1+1, graveyards: 0+1, "
        "merchants: [Anna tower 2*2]}], south: [{candles: [0+1, 1]}]}",
    ],
)
def test_a_sum_is_given_as_a_plain_number(text):
    element = scorer.score_text(text).to_dict()
    assert yaml.safe_load(yaml.safe_dump(element))["winners"] == ["Anna"]
