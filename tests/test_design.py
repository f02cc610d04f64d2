import ast
import re
import subprocess
import sys
from string import Formatter

import pytest

from catalogues import messages
from helpers import ROOT
from scorer.games import GAMES
from scorer.pipeline import build_report

SOURCE = ROOT / "scorer"
SHARED = (
    "*.py",
    "core/**/*.py",
    "page/server/*.py",
    "page/screens/*.py",
    "page/screens/*/*.js",
    "editing/*.py",
    "editing/documents/*.py",
    "storage/*.py",
    "output/*.*",
)
MODULES = list(SOURCE.rglob("*.py"))


def test_no_module_is_imported_by_a_name_in_a_string():
    for path in MODULES:
        assert not re.search("import_module|__import__", path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize(
    "words", ["candle|graveyard|merchant|florin", "\\broof|statue|superstructure"]
)
def test_shared_code_knows_no_word_of_a_game(words):
    for path in (path for shared in SHARED for path in SOURCE.glob(shared)):
        code = re.sub("#.*", "", path.read_text(encoding="utf-8"))
        is_stored_format = path.name == "links.py"  # whose dictionary can never change
        assert is_stored_format or not re.search(words, code, re.IGNORECASE), path


def test_importing_the_package_loads_neither_typer_nor_tabulate():
    code = "import scorer, sys; print({'typer', 'tabulate'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_every_message_is_a_whole_text_with_named_places_and_is_worded_when_it_is_needed():
    def calls(node, at_import):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
            yield node, at_import
        for child in ast.iter_child_nodes(node):
            yield from calls(
                child,
                at_import
                and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda),
            )

    extracted = messages()
    for path in MODULES:
        for call, at_import in calls(ast.parse(path.read_text(encoding="utf-8")), True):
            assert not at_import, (path, call.lineno)
            assert call.args[0].value in extracted, (path, call.lineno)
            for text in call.args[:2]:
                assert isinstance(text, ast.Constant), (path, call.lineno)
                locations = {location for _, location, _, _ in Formatter().parse(text.value)} - {
                    None
                }
                assert all(map(str.isidentifier, locations)), (path, call.lineno)
                given = {keyword.arg for keyword in call.keywords}
                assert None in given or locations <= given | {"count"}, (path, call.lineno)


def test_a_screen_is_made_with_neither_the_server_nor_typer():
    code = (
        "import scorer.page.screens.session, sys; print({'typer', 'starlette'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_each_game_exports_the_json_fields_that_it_names():
    for game in GAMES.values():
        scored = build_report("", game.resource("example.yaml").encode).scored
        own, players = game.export(scored.score)
        assert (tuple(own), tuple(players[0])) == game.json_fields


def test_every_data_attribute_is_listed_and_in_use():
    rows = (SOURCE / "page/screens/attributes.md").read_text().splitlines()[6:]
    listed = {name for row in rows for name in re.findall("`(.+?)`", row.split("|")[1])}
    code = "".join(
        path.read_text(encoding="utf-8")
        for path in SOURCE.rglob("*")
        if path.suffix in (".html", ".js", ".css", ".py")
    )
    assert set(re.findall(r"\bdata-([a-z-]+)", code)) == listed
