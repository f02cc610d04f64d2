"""The manual is run, so that it cannot go stale."""

import os
import pkgutil
import re
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer

from helpers import ENVIRONMENT, EXAMPLES, ROOT, element, run
from scorer.cli import app

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}
GUIDES = ROOT / "docs/guides"
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def blocks(language):
    fenced = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=path.stem)
        for path, text in sorted(PAGES.items())
        if path.parent != GUIDES
        for block in fenced.findall(text)
    ]


@pytest.fixture
def shell(folder):
    if not shutil.which("bash"):
        pytest.skip("there is no bash")
    shutil.copytree(EXAMPLES, "examples")
    shutil.copytree(ROOT / "docs/season", "docs/season")
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    return lambda script: subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        env=ENVIRONMENT | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.parametrize("block", blocks("console"))
def test_sample_output_is_what_the_product_prints(shell, block):
    for command, output in COMMAND.findall(block):
        assert shell(command).stdout == output


@pytest.mark.parametrize("guide", ["after-a-game", "a-season"])
def test_a_guide_works_from_top_to_bottom(shell, folder, guide):
    steps = re.findall(
        r"(?:`([^`\n]+)`:\n\n)?```\w+\n(.*?)```", PAGES[GUIDES / f"{guide}.md"], re.S
    )
    assert len(steps) > 4
    for file, block in steps:
        if file:
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_text(block, "utf-8")
        for command, output in COMMAND.findall(block):
            done = shell(f"PYTHONUNBUFFERED=1 {command} 2>&1")
            pattern = re.escape(output).replace(re.escape("...\n"), r"(?:.*\n)*")
            assert re.fullmatch(pattern, done.stdout), (command, done.stdout)
            assert done.returncode == ("error:" in output)


@pytest.mark.parametrize("block", blocks("sh"))
def test_commands_succeed(shell, block):
    done = shell(block)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("block", blocks("python"))
def test_python_runs(block, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block)
    assert "2 to 5 players" in capsys.readouterr().out


@pytest.mark.parametrize("block", [one for one in blocks("yaml") if "players:" in one.values[0]])
def test_whole_games_have_no_problem(block):
    assert element(block)["problems"] == []


def test_the_readmes_file_gives_the_result_beside_it():
    game, result = re.findall(r"```(?:yaml|text)\n(.*?)```", PAGES[ROOT / "README.md"], re.S)
    assert result in run("score", "-", stdin=game).stdout


def test_the_list_of_commands_and_options_is_the_products():
    def options(command):
        names = {name for param in command.params for name in param.opts}
        return {name for name in names if name.startswith("--")} - {"--lang"}

    product = typer.main.get_command(app)
    rows = re.findall(r"^\| `scorer ?(\w*)(.*)", PAGES[ROOT / "docs/commands.md"], re.MULTILINE)
    listed = {name: set(re.findall(r"--[\w-]+", text)) for name, text in rows}
    assert listed == {name: options(c) for name, c in {"": product, **product.commands}.items()}


def test_the_contributors_page_names_code_that_exists():
    page = PAGES[ROOT / "docs/contributing.md"]
    files = re.findall(r"`([\w/]+\.(?:py|js|html))`", page)
    names = set(re.findall(r"`(?!city\.)(\w+(?:\.\w+)+)`", page)) - {*files, "pyproject.toml"}
    assert len(files) > 5 < len(names)
    for file in files:
        assert list(ROOT.glob(f"scorer/**/{file}")), file
    for name in names:
        assert callable(pkgutil.resolve_name(f"scorer.{name}")), name


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for file, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', text):
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[target].lower(), re.MULTILINE)
                assert anchor in ["-".join(re.findall(r"\w+", h)) for h in headings], (page, anchor)


@pytest.mark.parametrize("command", typer.main.get_command(app).commands)
def test_each_command_has_help_with_an_example(command):
    text = run(command, "-h").stdout
    assert re.search(rf"Examples?:\n +scorer {command}", text)
    assert not re.search(r"\{[A-Z]+\}|<(list|str|int)", text)


def test_the_help_groups_the_commands_and_cuts_no_line():
    text = run("--help").stdout
    groups = re.findall(r"^(\w[\w ]*):\n((?:  \w+ .*\.\n)+)", text, re.MULTILINE)
    assert [title for title, _ in groups] == ["Scoring", "Entering a game", "The club", "The rest"]
    listed = [line.split()[0] for _, lines in groups for line in lines.splitlines()]
    assert sorted(listed) == sorted(typer.main.get_command(app).commands)
    assert "...\n" not in text.partition("\n")[2]


def test_a_file_with_no_command_is_told_which_to_use(folder):
    (folder / "my game.yaml").touch()
    done = run("my game.yaml")
    assert done.exit_code == 2
    assert re.search("run: scorer score .my game.yaml.", done.stderr)


def test_the_version():
    assert run("--version").stdout == f"scorer {version('lungarno-scorer')}\n"
