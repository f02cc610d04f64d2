"""Small games, and ways to run them. In a test's text, ‸ marks the place of a problem."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from scorer.cli import app
from scorer.pipeline import build_report

os.environ["SCORER_LANG"] = "en"  # whatever the locale of whoever runs the tests

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
FRIDAY = (ROOT / "tests/friday-with-keys.yaml").read_text(encoding="utf-8")
FRIDAY_TOTALS = {"Anna": 29, "Bruno": 28, "Chiara": 28}
HELSINKI = (EXAMPLES / "helsinki.yaml").read_text(encoding="utf-8")
SCORER = [sys.executable, "-m", "scorer"]
ENVIRONMENT = {
    **{key: value for key, value in os.environ.items() if key != "NO_COLOR"},
    "PYTHONDONTWRITEBYTECODE": "1",  # or a test of a full disk would leave a broken .pyc
    "PROMPT_TOOLKIT_NO_CPR": "1",  # pexpect never tells where its cursor is
    "PYTHONPATH": str(ROOT),
    "PYTHONUTF8": "1",
    "TERM": "xterm",
}
# The slowest seeded searches try every case under `.ci/run`, and otherwise one in so many.
ONE_IN = 1 if os.environ.get("SCORER_TESTS") == "all" else 5


def city(north=(), south=(), players="{Anna: 10, Bruno: 10}", more="", districts=3):
    """A Lungarno file, its sides filled up with empty districts."""

    def side(given):
        given = [given] if isinstance(given, str) else list(given)
        return "".join(f"    - {d}\n" for d in given + ["{}"] * (districts - len(given)))

    return f"players: {players}\nsides:\n  north:\n{side(north)}  south:\n{side(south)}{more}\n"


def named(name):
    """A game in which `name` is the title and a district too, and wins by 14 to 10."""
    text = json.dumps(name)
    merchant = f"{{player: {text}, building: tower, revenue: 4}}"
    north = f"{{name: {text}, merchants: [{merchant}]}}"
    return city(north, players=f"{{{text}: 10, Bruno: 10}}", more=f"title: {text}")


def swap(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def element(data, is_check=False):
    """The JSON element for a file's text or bytes."""
    encoded = data.encode() if isinstance(data, str) else data
    return build_report("game.yaml", lambda: encoded, is_check=is_check).to_dict()


def totals(data):
    """Of a game that has no problem at all."""
    game = element(data)
    assert game["problems"] == []
    return {player["name"]: player["total"] for player in game["players"]}


def assert_problems(marked, level, *causes):
    """The file has a problem at each ‸ and no other, whose message holds its cause's words.

    Errors are those of `check`, which mends nothing.
    """
    *before, _ = parts = marked.split("‸")
    starts = ["".join(parts[: n + 1]).split("\n") for n in range(len(before))]
    game = element("".join(parts), is_check=level == "error")
    found = [(p["level"], p["line"], p["column"]) for p in game["problems"]]
    assert found == [(level, len(lines), len(lines[-1]) + 1) for lines in starts], game["problems"]
    for problem, cause in zip(game["problems"], causes, strict=True):
        for words in cause.split(" … "):
            assert words in problem["message"], (words, problem["message"])
    assert game["ok"] == ("players" in game) == (level == "warning")
    return game


def run(*arguments, stdin=None):
    """The command, in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False)


def process(*arguments, env=(), **options):
    """The command as a process of its own, with its streams as bytes."""
    return subprocess.run(
        [*SCORER, *map(str, arguments)],
        env=ENVIRONMENT | dict(env),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60, **options},
    )


def without_uid(text):
    """A file's text without the uid that it has got, which is random or a hash."""
    bare, count = re.subn(r"(?m)^uid: \w+\n", "", text)
    assert count == 1
    return bare
