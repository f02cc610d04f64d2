import ast
import re
import subprocess
import sys

import pytest

from helpers import ROOT
from scorer.games import GAMES

SOURCE = ROOT / "scorer"
LAYERS = [
    ["__main__"],
    ["cli"],
    ["__init__", "standings", "schema"],
    ["games", "output"],
    [*GAMES, "report", "expect"],
    ["game"],
    ["reading"],
    ["result"],
    ["sheet", "problems"],
    ["names"],
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
ONLY_IN = {"yaml": "reading", "typer": "cli", "tabulate": "output"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom | ast.Import):
            module = getattr(node, "module", None)
            yield from ([*filter(None, [module]), name.name] for name in node.names)


def test_imports_only_go_down():
    for path in SOURCE.rglob("*.py"):
        part = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for names in imported(path):
            package, other, *_ = [*".".join(names).split("."), ""]
            assert ONLY_IN.get(package, part) == part, path
            if package == "scorer" and other not in (part, "__version__"):
                assert DEPTH[other] > DEPTH[part], (path, other)
                assert part != "output" or other not in GAMES, path


@pytest.mark.parametrize(
    "words", ["candle|graveyard|merchant|florin", "\\broof|statue|superstructure"]
)
def test_shared_code_knows_no_word_of_a_game(words):
    for path in *SOURCE.glob("*.py"), *SOURCE.glob("reading/*.py"), *SOURCE.glob("output/*.*"):
        code = re.sub("#.*", "", path.read_text(encoding="utf-8"))
        assert not re.search(words, code, re.IGNORECASE), path


def test_importing_the_package_loads_neither_typer_nor_tabulate():
    code = "import scorer, sys; print({'typer', 'tabulate'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"
