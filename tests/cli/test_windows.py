"""What Windows does differently, as far as it can be shown elsewhere."""

import datetime
import errno
import io
import json
import os
import sys
from pathlib import Path
from unittest.mock import DEFAULT, Mock

import pytest
import typer

from helpers import FRIDAY, HELSINKI, process, run
from scorer import cli
from scorer.cli import terminal
from scorer.cli.console import open_console
from scorer.output import bgstats

pytestmark = pytest.mark.usefixtures("folder")


def test_typer_is_told_to_expand_no_argument(monkeypatch):
    for name in "app", "prepare_streams", "signal":
        monkeypatch.setattr(cli, name, Mock())
    cli.run()
    assert cli.app.call_args.kwargs["windows_expand_args"] is False


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("round [1].yaml", ["round [1].yaml"]),
        ("round*.yaml", ["round 1.yaml", "round [1].yaml"]),
        ("round [12].yaml", ["round [12].yaml"]),
        ("none*.yaml", ["none*.yaml"]),
    ],
)
def test_only_a_path_that_does_not_exist_is_expanded(path, files):
    Path("round 1.yaml").write_text(FRIDAY)
    Path("round [1].yaml").write_text(HELSINKI)
    assert [game["file"] for game in json.loads(run("score", path, "-f", "json").stdout)] == files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_piped_answers_are_decoded_as_files_are(encoding):
    answers = "Niccolò,Zoë\r\nniccolò t 4\r\n" + "\r\n" * 5 + "1\r\n2\r\n\r\n"
    process("enter", "a.yaml", input=answers.encode(encoding), env={"PYTHONIOENCODING": "cp1252"})
    assert "Niccolò 5, Zoë 2" in run("score", "a.yaml", "--summary").stdout


def test_a_closed_pipe_may_arrive_as_einval(monkeypatch):
    closed = Mock(**{"isatty.return_value": False, "flush.side_effect": OSError(errno.EINVAL, "")})
    monkeypatch.setattr(terminal, "silence_output", Mock())
    monkeypatch.setattr(sys, "stdout", closed)
    with pytest.raises(typer.Exit) as stop:
        terminal.print_out(["text"])
    assert stop.value.exit_code == 141


def test_colours_go_through_typer(monkeypatch):
    console, echo = io.StringIO(), Mock()
    console.isatty = lambda: True
    for stream in "stdout", "stderr":
        monkeypatch.setattr(sys, stream, console)
    monkeypatch.setattr(typer, "echo", echo)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    terminal.print_out([terminal.bold("a")])
    terminal.print_err("b", "red")
    terminal.print_warning("c", "d")
    assert ["\x1b[" in call.args[0] for call in echo.call_args_list] == [True] * 3
    assert console.getvalue() == ""


def test_the_schema_can_be_saved_without_the_shell():
    run("schema", "-o", "s.json")
    assert Path("s.json").read_bytes() == run("schema").stdout.encode()


@pytest.mark.parametrize(
    ("platform", "hint"),
    [
        ("win32", r'scorer fix games\a.yaml "my game.yaml"'),
        ("linux", r"scorer fix 'games\a.yaml' 'my game.yaml'"),
    ],
)
def test_a_hint_is_quoted_for_the_shell_at_hand(monkeypatch, platform, hint):
    monkeypatch.setattr(sys, "platform", platform)
    assert terminal.command_line("fix", r"games\a.yaml", "my game.yaml") == hint


def test_a_date_before_1970():
    class OnWindows(datetime.datetime):
        def astimezone(self, zone=None):
            raise OSError(errno.EINVAL, "Invalid argument")

    noon = OnWindows(1965, 6, 16, 12)
    assert abs(bgstats._in_utc(noon) - noon) <= datetime.timedelta(hours=14)


def test_a_file_that_is_held_for_a_moment_is_saved_after_it(monkeypatch):
    replace = Mock(
        side_effect=[PermissionError(errno.EACCES, "in use")] * 2 + [DEFAULT], wraps=os.replace
    )
    monkeypatch.setattr(os, "replace", replace)
    run("enter", "a.yaml", stdin="Anna,Bruno\n")
    assert (replace.call_count, os.listdir()) == (3, ["a.yaml"])


def test_prompt_toolkit_is_not_started_on_a_redirected_output(monkeypatch):
    for name in "stdin", "stderr", "stdout":
        monkeypatch.setattr(sys, name, Mock(**{"isatty.return_value": name != "stdout"}))
    console = open_console(list)
    assert (console.is_terminal, console.is_interactive) == (False, True)
