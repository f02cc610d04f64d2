"""No game is overwritten, and none is left out in silence."""

import json
import os
import sys
from pathlib import Path

import openpyxl
import pytest
import yaml

from helpers import FRIDAY, HELSINKI, ROOT, city, named, process, run, swap

pytestmark = pytest.mark.usefixtures("folder")

GAMES = {
    "Lungarno": FRIDAY.encode(),
    "Helsinki": HELSINKI.encode("utf-16"),
    "half entered": (ROOT / "tests/formats/v1/half-entered.yaml").read_bytes(),
    "with errors": swap(swap(FRIDAY, "players:", "playrs"), "]}", "}").encode(),
    "full-width": FRIDAY.replace(":", "：").encode(),
    "as JSON": json.dumps(yaml.safe_load(city())).encode(),
    "on one long line": json.dumps({"notes": "rain " * 400, **yaml.safe_load(city())}).encode(),
    "on one long line, with errors": json.dumps({"notes": "x" * 2000, "players": []}).encode(),
    "with a table in its notes": f"{city()}notes: 'a\n-- --  --\n--  --\n b'".encode(),
    "with its values on lines of their own": b"? totals\n: {Anna: 2, Bruno: 1}",
    "from a chat": f"```yaml\n{FRIDAY}```\n".encode(),
    "too large": FRIDAY.ljust(300_000).encode(),
    "with a title like a summary": f"title: Us, table 2. The final.\n{city()}".encode(),
    "a club": b"club: Circolo del ponte\n",
}


@pytest.mark.parametrize("path", ["g.yaml/", "nope/../g.yaml", "g.yaml/.", "link", "link/"])
@pytest.mark.parametrize(
    "command", ["score g.yaml -o", "score - -o", "standings . -o", "schema -o", "new", "enter"]
)
def test_no_path_gets_round_a_guard(command, path):
    Path("g.yaml").write_text(FRIDAY)
    os.symlink("g.yaml", "link")
    done = run(*command.split(), path, stdin="Anna,Bruno\n")
    assert (done.exit_code in (1, 2), Path("g.yaml").read_text()) == (True, FRIDAY)


@pytest.mark.parametrize("kind", GAMES)
def test_output_never_replaces_a_game_that_is_not_among_its_inputs(kind):
    Path("a.txt").write_bytes(GAMES[kind])
    done = run("score", "-f", "html", "-o", "a.txt", "-", stdin=FRIDAY)
    assert (done.exit_code, "holds a game" in done.stderr) == (2, True)
    assert Path("a.txt").read_bytes() == GAMES[kind]


@pytest.mark.parametrize("name", ["Anna", "players:", "Club", "club: x", "game: lungarno"])
@pytest.mark.parametrize(
    "command",
    [
        *(f"score - -f {form}" for form in ("table", "markdown", "json", "jsonl", "csv", "html")),
        *(f"standings - -f {form}" for form in ("table", "markdown", "json", "csv")),
        *("score - --summary", "score - --summary -f markdown", "schema"),
    ],
)
def test_our_own_output_is_no_game(command, name):
    for _ in range(2):
        assert run(*command.split(), "-o", "out", stdin=named(name)).exit_code == 0
    Path("g.yaml").write_text(FRIDAY)
    assert run("check", ".").stderr == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's names for a stream")
@pytest.mark.parametrize("target", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"])
def test_a_stream_is_written_to_and_never_replaced(target):
    Path("log").write_text("earlier\n")
    with open("log", "a") as log:
        process("score", "-", "--summary", "-o", target, input=FRIDAY.encode(), stdout=log)
    assert Path("log").read_text().startswith("earlier\nFriday at the club")


@pytest.mark.parametrize("command", ["new", "enter"])
def test_a_name_that_a_scan_skips_is_kept_with_a_warning(command):
    done = run(command, "friday", stdin="Anna,Bruno\n")
    assert (os.listdir(), "friday: warning: a folder's scan will skip" in done.stderr) == (
        ["friday"],
        True,
    )
    assert "warning" not in run(command, "friday.yml", stdin="Anna,Bruno\n").stderr


def test_a_scan_warns_of_each_game_that_it_skips():
    for name in "a.yaml", "friday", "friday.yaml.txt", ".hidden", "a.yaml.bak", "a.yaml~", "named":
        Path(name).write_text(FRIDAY)
    Path("notes.txt").write_text("players: bring snacks\n")
    Path("README.md").write_text(f"Our files look like this:\n\n```yaml\n{FRIDAY}```\n")
    done = run("score", ".", "named", "--summary")
    warned = [line.split(": warning: ")[0] for line in done.stderr.splitlines()]
    assert (done.exit_code, list(map(os.path.basename, warned))) == (
        0,
        ["friday", "friday.yaml.txt"],
    )
    assert run("check", ".", "--strict").exit_code == 1


def test_a_folder_nested_600_deep():
    path = "."
    for _ in range(600):
        os.mkdir(path := f"{path}/d")
    Path(path, "a.yaml").write_text(FRIDAY)
    assert run("check", "d").stdout.startswith("Checked 1 file: 0 with errors")


@pytest.mark.parametrize(
    ("name", "options", "form"),
    [
        ("x.html", [], "html"),
        ("x.CSV", [], "csv"),
        ("x.md", [], "markdown"),
        ("x.txt", [], "table"),
        ("x", [], "table"),
        ("x.pdf", ["-f", "csv"], "csv"),
    ],
)
@pytest.mark.parametrize("command", ["score", "standings"])
def test_an_outputs_name_gives_its_format(command, name, options, form):
    assert run(command, "-", "-o", name, *options, stdin=FRIDAY).exit_code == 0
    assert Path(name).read_text() == run(command, "-", "-f", form, stdin=FRIDAY).stdout


def test_an_extension_that_cannot_be_written_is_wrong_usage():
    done = run("standings", "-", "-o", "x.pdf", stdin=FRIDAY)
    assert (done.exit_code, "html or xlsx" in done.stderr, os.listdir()) == (2, True, [])


@pytest.mark.parametrize("command", ["score", "standings"])
def test_only_an_empty_spreadsheet_or_scorers_own_is_replaced(command):
    Path("kept.csv").write_text(kept := "Date,Ada,Bea\n2026-03-06,25,19\n")
    Path("a.csv").touch()
    openpyxl.Workbook().save("kept.xlsx")
    for name, code in ("kept.csv", 2), ("kept.xlsx", 2), *[("a.csv", 0), ("a.xlsx", 0)] * 2:
        assert run(command, "-", "-o", name, stdin=FRIDAY).exit_code == code, name
    assert Path("kept.csv").read_text() == kept


def test_a_disk_that_refuses_modes_is_written_to_and_each_file_is_synced(monkeypatch):
    def refuse(*_arguments, **_options):
        raise PermissionError

    synced = []
    monkeypatch.setattr(os, "chmod", refuse)
    monkeypatch.setattr(os, "fsync", synced.append)
    Path("a.txt").write_text("old")
    assert run("score", "-", "-o", "a.txt", stdin=FRIDAY).exit_code == 0
    Path("a.csv").write_text("Date,Ada,Bea\n2026-03-06,25,19\n")
    assert run("import", "a.csv", "games").exit_code == 0
    assert len(synced) == 4  # each file, and its folder
