import datetime
import json
import pickle
import shutil

import pytest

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


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("entered", [29, 28, 28]),
        ("every-key", [15, 12]),
        ("helsinki", [12, 3]),
        ("counts", [22, 13]),
        ("sums-and-words", [24, 19]),
        ("totals", [29, 28]),
        ("correction", [29, 28, 28]),
    ],
)
def test_files_of_format_1_still_open(name, totals):
    """These files are never edited: they stand for those that people keep."""
    result = scorer.score_file(ROOT / f"tests/formats/v1/{name}.yaml")
    assert ([player.total for player in result.players], result.problems) == (totals, ())


def test_bytes_do_for_a_path_and_for_a_text():
    with pytest.raises(scorer.InvalidGame, match="nope: error: there is no such file"):
        scorer.score_file(b"nope")
    assert scorer.score_text(FRIDAY.encode("utf-16")).winners == ("Anna",)


@pytest.mark.parametrize(
    ("name", "answers", "result"),
    [
        (
            "draft",
            "2c c pl 4\n2c a pl 3 c t 4\n4c b t 4\n1c g a pl 1\n2c b pl 2\nc t 3\n22\n18\n\n",
            "Anna 29, Bruno 28",
        ),
        ("correction", "\n", "Bruno 36, Anna 29"),
    ],
    ids=["draft", "correction"],
)
def test_what_was_being_entered_in_format_1_goes_on(folder, name, answers, result):
    shutil.copy(ROOT / f"tests/formats/v1/{name}.yaml", "a.yaml")
    run("enter", "a.yaml", stdin=answers)
    assert f"{result}, Chiara 28." in run("score", "a.yaml", "--summary").stdout


def test_a_clubs_file_of_format_1_still_opens():
    paths = [ROOT / f"tests/formats/v1/{name}.yaml" for name in ("club", "entered")]
    assert json.loads(run("standings", *paths, "-f", "json").stdout)[0]["player"] == "Anna Rossi"
    with pytest.raises(scorer.InvalidGame, match="holds no game"):
        scorer.score_file(paths[0])
