import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from string import Formatter

import pytest

from catalogues import messages
from helpers import ROOT
from scorer.games import GAMES
from scorer.pipeline import build_report

SOURCE = ROOT / "scorer"
LAYERS = [
    ["__main__"],
    ["cli"],
    ["web", "site"],
    ["app"],
    ["__init__"],
    ["api", "club"],
    ["output", "storage"],
    ["documents"],
    ["pipeline"],
    ["games", "repair"],
    ["editing"],
    ["model"],
    ["parsing"],
    ["problems"],
    ["i18n", "text"],
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
ONLY_IN = {"yaml": "parsing", "typer": "cli", "tabulate": "output", "starlette": "web"}
SHARED = (
    "*.py",
    "parsing/*.py",
    "repair/*.py",
    "model/*.py",
    "i18n/*.py",
    "web/*.py",
    "app/*.py",
    "app/*/*.js",
    "editing/*.py",
    "documents/*.py",
    "output/*.*",
)
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.rglob("*.py")
}


def imported(path, for_types=True):
    """The modules that a file imports, wherever in it."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    if not for_types:
        tree.body = [node for node in tree.body if "if TYPE_CHECKING:" not in ast.unparse(node)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in node.names:
                inner = f"{node.module}.{name.name}"
                yield inner if inner in MODULES else node.module


def part_of(module):
    return [*module.split("."), "__init__"][1]


def test_imports_only_go_down():
    for module, path in MODULES.items():
        part = part_of(module)
        for other in imported(path):
            assert ONLY_IN.get(other.split(".")[0], part) == part, path
            if other in MODULES and part_of(other) != part:
                assert DEPTH[part_of(other)] > DEPTH[part], (path, other)
                assert (part, part_of(other)) != ("output", "games"), path


def test_no_module_is_imported_by_a_name_in_a_string():
    for path in MODULES.values():
        assert not re.search("import_module|__import__", path.read_text(encoding="utf-8")), path


def test_only_the_list_of_games_the_api_and_pavilion_name_a_game():
    for module, path in MODULES.items():
        if part_of(module) not in ("games", "api", "__init__") and module != "scorer.cli.pavilion":
            named = [other for other in imported(path) if re.match(r"scorer\.games\.\w+", other)]
            assert not [other for other in named if other.split(".")[2] in GAMES], path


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


def test_no_files_import_each_other_in_a_circle():
    graph = {
        module: set(imported(path, for_types=False)) & MODULES.keys()
        for module, path in MODULES.items()
    }
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)  # or it raises CycleError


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
    for path in MODULES.values():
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
    code = "import scorer.app.session, sys; print({'typer', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_each_game_exports_the_json_fields_that_it_names():
    for game in GAMES.values():
        scored = build_report("", game.resource("example.yaml").encode).scored
        own, players = game.export(scored.score)
        assert (tuple(own), tuple(players[0])) == game.json_fields
