"""Paths, streams and exit codes."""

import json
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from helpers import ENVIRONMENT, EXAMPLES, FRIDAY, HELSINKI, SCORER, process, run, swap

pytestmark = pytest.mark.usefixtures("folder")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, links or pipes")

WARNED = swap(FRIDAY, "2026-06-16", "03/04/2026")
WRONG = swap(FRIDAY, "Anna tower", "Ana tower")


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def scored(*paths, stdin=None):
    games = json.loads(run("score", *paths, "-f", "json", stdin=stdin).stdout)
    return [(Path(game["file"]).as_posix(), game["ok"]) for game in games]


def test_the_examples_give_what_they_expect():
    done = run("check", "--strict", EXAMPLES)
    assert (done.exit_code, done.stderr) == (0, "")
    assert done.stdout.startswith("Checked 12 files: 0 with errors")
    assert all("\nexpect:" in path.read_text(encoding="utf-8") for path in EXAMPLES.iterdir())


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Anna: 29", "Anna: 30", "26:11: {}: expected a total of 30 for Anna, but it is 29"),
        ("[Anna]", "[Bruno]", "29:12: {}: expected Bruno to win, but Anna won"),
        (": south", ": none", "24:16: {}: expected the darker side to be none, but it is south"),
    ],
)
def test_a_wrong_expect_fails_check_and_warns_score(old, new, problem):
    for command, level, code in ("check", "error", 1), ("score", "warning", 0):
        done = run(command, "-", stdin=swap(FRIDAY, old, new))
        assert (done.exit_code, done.stderr) == (code, f"<stdin>:{problem.format(level)}\n")


def test_a_folder_stands_for_its_game_files_in_order_and_each_counts_once():
    skipped = dict.fromkeys(["g/.hidden.yaml", "g/.git/a.yaml", "g/notes.txt"], WRONG)
    write(
        {"g/c.yaml": FRIDAY, "g/b/d.YML": HELSINKI, "g/a.yml": FRIDAY, "x.txt": FRIDAY, **skipped}
    )
    files = ["g/c.yaml", "g/a.yml", "g/b/d.YML", "x.txt", "<stdin>"]
    paths = ["g/c.yaml", "g", "x.txt", "g/b/../a.yml", "-", "-"]
    assert scored(*paths, stdin=FRIDAY) == [(file, True) for file in files]


def test_a_bad_file_stops_no_other():
    write({"bad.yaml": WRONG, "good.yaml": FRIDAY, "empty/notes.txt": ""})
    paths = ["bad.yaml", "missing.yaml", "empty", "good.yaml/x", "good.yaml"]
    assert scored(*paths) == [(path, path == "good.yaml") for path in paths]
    done = run("score", *paths)
    assert (done.exit_code, done.stdout) == (1, run("score", "good.yaml").stdout)
    assert done.stderr.splitlines()[:3] == [
        'bad.yaml:11:32: error: no player is called "Ana"; is one missing, or did you mean "Anna"?',
        "missing.yaml: error: there is no such file",
        "empty: error: this folder has no game file (.yaml or .yml)",
    ]


@posix
def test_a_folder_with_a_loop_a_dead_link_and_a_pipe():
    write({"g/good.yaml": FRIDAY})
    os.symlink(".", "g/again")
    os.symlink("nowhere", "g/dead.yaml")
    os.mkfifo("g/pipe.yaml")
    assert scored("g") == [("g/dead.yaml", False), ("g/good.yaml", True), ("g/pipe.yaml", False)]


def test_strict_makes_warnings_errors():
    assert run("score", "-", stdin=WARNED).exit_code == 0
    done = run("score", "-", "--strict", "-f", "jsonl", stdin=WARNED)
    game = json.loads(done.stdout)
    assert (done.exit_code, game["ok"], game["problems"][0]["level"]) == (1, False, "error")


@pytest.mark.parametrize(
    "line",
    [
        "score",
        "score a.yaml -f xml",
        "score a.yaml -f json --summary",
        "score a.yaml -o ./a.yaml",
        "score . -o a.yaml",
        "standings . -o a.yaml",
        "standings . --since soon",
        "standings . --since 2026-02-01 --until 2026-01-01",
        "new --players Anna",
        "new --players Anna,anna",
        "new --game chess",
        "enter b.yaml --date 03/04/2026",
    ],
)
def test_wrong_usage(line):
    write({"a.yaml": FRIDAY})
    done = run(*line.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert Path("a.yaml").read_text() == FRIDAY


@pytest.mark.parametrize("form", ["table", "markdown", "json", "jsonl", "csv", "html", "bgstats"])
def test_output_gets_what_standard_output_would(form):
    write({"out": "earlier"})
    assert run("score", EXAMPLES, "-f", form, "-o", "out").stdout == ""
    assert Path("out").read_text(encoding="utf-8") == run("score", EXAMPLES, "-f", form).stdout
    assert os.listdir() == ["out"]


def test_output_with_nothing_to_write_or_nowhere_to_write_it():
    write({"out": "earlier"})
    assert run("score", "missing.yaml", "-o", "out").exit_code == 1
    assert Path("out").read_text() == "earlier"
    done = run("score", EXAMPLES, "-o", "nowhere/out")
    assert (done.exit_code, "cannot be written" in done.stderr) == (1, True)


@posix
def test_output_that_fails_halfway_leaves_the_earlier_file():
    import resource

    write({"out": "earlier"})
    small = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))  # noqa: E731
    done = process("score", EXAMPLES, "-o", "out", preexec_fn=small)
    assert (done.returncode, b"cannot be written" in done.stderr) == (1, True)
    assert (os.listdir(), Path("out").read_text()) == (["out"], "earlier")


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_output_leaves_the_earlier_file(stop):
    write({"out": "earlier", "a.yaml": WARNED})
    command = [*SCORER, "score", "a.yaml", "-", "-o", "out"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background job inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=ENVIRONMENT, preexec_fn=heed, **pipes) as child:
        assert b"warning" in child.stderr.readline()  # so the first sheet is written
        child.send_signal(stop)
        child.stdin.close()  # a signal that comes just before a read is handled only after it
        assert (child.wait(60), child.stderr.read().strip()) == (128 + stop, b"")
    assert (sorted(os.listdir()), Path("out").read_text()) == (["a.yaml", "out"], "earlier")


@posix
def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("score", EXAMPLES, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_folder_or_file_that_may_not_be_read_stops_no_other(monkeypatch):
    def forbid(function, name):
        def guarded(path, *rest, **options):
            if str(path).endswith(name):
                raise PermissionError(13, "Permission denied")
            return function(path, *rest, **options)

        return guarded

    write({"g/a/b.yaml": FRIDAY, "g/locked.yaml": FRIDAY, "g/open.yaml": FRIDAY})
    # Root may read anything, so no mode bits would do.
    monkeypatch.setattr(os, "listdir", forbid(os.listdir, "a"))
    monkeypatch.setattr(os, "open", forbid(os.open, "locked.yaml"))
    assert scored("g") == [("g/a", False), ("g/locked.yaml", False), ("g/open.yaml", True)]
    assert run("check", "g").stderr.count("cannot be read: permission denied") == 2


def test_check_as_json(folder):
    files = {
        "a.yaml": "totals: {Anna: 2, Bruno: 1}",
        "b.yaml": "totals: {Anna: 2, Bruno: 1}\nexpect: {winners: Bruno}",
        "c.yaml": "club: One",
        "d.yaml": "club: Another",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    done = run("check", *files, "-f", "json")
    listed = json.loads(done.stdout)
    assert (done.exit_code, list(listed[0].items())) == (
        1,
        [("file", "a.yaml"), ("ok", True), ("problems", [])],
    )
    lines = [(one["ok"], [problem["line"] for problem in one["problems"]]) for one in listed[1:]]
    assert lines == [(False, [2]), (True, []), (False, [1])]
