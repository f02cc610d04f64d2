import datetime
import json
import pickle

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
    [("entered", [29, 28, 28]), ("every-key", [15, 12]), ("helsinki", [12, 3])],
)
def test_files_of_format_1_still_open(name, totals):
    """These files are never edited: they stand for those that people keep."""
    result = scorer.score_file(ROOT / f"tests/formats/v1/{name}.yaml")
    assert ([player.total for player in result.players], result.problems) == (totals, ())


def test_bytes_do_for_a_path_and_for_a_text():
    with pytest.raises(scorer.InvalidGame, match="nope: error: there is no such file"):
        scorer.score_file(b"nope")
    assert scorer.score_text(FRIDAY.encode("utf-16")).winners == ("Anna",)
