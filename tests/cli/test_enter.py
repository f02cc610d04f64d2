import signal
from pathlib import Path

import pytest

from helpers import FRIDAY, FRIDAY_TOTALS, ROOT, element, run, totals

pytestmark = pytest.mark.usefixtures("folder")

NORTH = ["3c,a t 5", "2c,c pl 4", "1g,b pl 3", "2c,a pl 3,c t 4"]
SOUTH = ["4c,b t 4", "1c,1g,a pl 1", "2c,b pl 2", "c t 3"]
ANSWERS = ["Anna,Bruno,Chiara", *NORTH, *SOUTH, "21", "22", "18", ""]
PROMPTS = [
    "Players: ",
    *(f"{side} {n}: " for side in ("north", "south") for n in (1, 2, 3, 4)),
    *(f"Florins of {name}: " for name in FRIDAY_TOTALS),
    "answer it again: ",
]


def enter(*lines, options=()):
    return run("enter", "a.yaml", *options, stdin="".join(f"{line}\n" for line in lines).encode())


def saved():
    return Path("a.yaml").read_text(encoding="utf-8")


def test_the_worked_example_takes_13_short_lines():
    done = enter(*ANSWERS, options=["--title", "Game #3: Friday", "--date", "16 June 2026"])
    assert (done.exit_code, done.stdout) == (0, run("score", "a.yaml").stdout)
    assert "= 2 candles, Anna plaza 3, Chiara tower 4" in done.stderr
    assert "Base revenue is all that a merchant earns" in done.stderr
    assert totals(saved()) == FRIDAY_TOTALS
    assert saved() == (ROOT / "tests/formats/v1/entered.yaml").read_text()


def test_a_wrong_answer_is_explained_at_once_and_asked_again():
    done = enter("Anna", *ANSWERS[:2], "13c", "x t 4", *ANSWERS[2:9], "", "lots", *ANSWERS[9:])
    for cause in "2 to 5 names", "16 candles, but the supply is 15", "no player", "whole number":
        assert cause in done.stderr
    assert totals(saved()) == FRIDAY_TOTALS


def test_back_and_the_review_reopen_a_question():
    enter(ANSWERS[0], "9c", "back", *ANSWERS[1:9], "1", "22", "18", "99", "10", "21", "")
    assert totals(saved()) == FRIDAY_TOTALS


def test_a_finished_file_reopens_at_the_review():
    enter(*ANSWERS)
    before = saved()
    assert (enter("").exit_code, saved()) == (0, before)
    enter("11", "30", "")
    assert totals(saved()) == {**FRIDAY_TOTALS, "Bruno": 36}


def test_a_change_of_players_reopens_only_the_answers_that_it_breaks():
    again = ["2c,d pl 4", "2c,a pl 3,d t 4", "d t 3", "18"]
    assert enter(*ANSWERS[:-1], "1", "Anna,Bruno,Dario", *again, "").exit_code == 0
    assert totals(saved()) == {"Anna": 29, "Bruno": 28, "Dario": 28}


def test_fewer_players_reopen_a_district_that_passes_the_supply():
    done = enter("A,B,C", "5c", "5c", "", "", "5c", "", "", "", "1", "2", "3", "1", "A,B", "0c", "")
    assert "15 candles, but the supply is 10" in " ".join(done.stderr.split())
    assert totals(saved()) == {"A": 1, "B": 2}


def test_with_no_candles_it_is_a_base_game():
    enter("Anna,Bruno", "a t 4", *[""] * 5, "1", "2", "")
    assert (totals(saved()), element(saved())["luminara"]) == ({"Anna": 5, "Bruno": 2}, None)


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "A: B",
        "#3",
        '"Al"',
        "d'Or",
        "Zoë",
        "李",
        "007",
        "- x",
        "[a]",
        "Casa",
        "null",
        "“a”",
        "2c",
    ],
)
def test_a_name_reads_back_the_same(name):
    enter(f"{name},Bruno", f"{name} t 4")
    enter(*[""] * 5, "1", "2", "")
    assert totals(saved()) == {name: 5, "Bruno": 2}
    assert enter("").exit_code == 0


def test_other_commands_refuse_a_half_entered_file():
    assert enter(*ANSWERS[:-1]).exit_code == 1
    for command in "score", "check", "standings":
        done = run(command, "a.yaml")
        assert (done.exit_code, "half entered" in done.stderr) == (1, True)


@pytest.mark.parametrize("answers", [3, 13])
@pytest.mark.parametrize("addition", ["# who was late\n", "notes: rain\n", FRIDAY, "["])
def test_a_file_that_a_person_added_to_is_left_alone(answers, addition):
    enter(*ANSWERS[:answers])
    text = saved() + addition
    Path("a.yaml").write_text(text)
    assert (enter(*ANSWERS).exit_code, saved()) == (1, text)


def test_a_half_entered_file_of_format_1_goes_on():
    Path("a.yaml").write_bytes((ROOT / "tests/formats/v1/half-entered.yaml").read_bytes())
    enter(*ANSWERS[6:])
    assert totals(saved()) == FRIDAY_TOTALS


@pytest.mark.parametrize("stop", ["Ctrl-C", "SIGKILL", "SIGHUP"])
def test_nothing_is_lost_to_a_stop_at_each_question(terminal, stop):
    child = terminal("enter", "a.yaml")
    for prompt, answer in zip(PROMPTS, ANSWERS, strict=True):
        child.expect_exact(prompt)
        if stop == "Ctrl-C":
            child.sendintr()
        else:
            child.kill(getattr(signal, stop))
        assert "Traceback" not in child.read()
        child = terminal("enter", "a.yaml")
        child.expect_exact(prompt)
        child.sendline(answer)
    child.expect_exact("Anna wins with 29 florins.")
    assert totals(saved()) == FRIDAY_TOTALS


def test_a_line_can_be_edited(terminal):
    child = terminal("enter", "a.yaml")
    child.expect_exact("Players: ")
    child.sendline("Anna,Buno" + "\x1b[D" * 3 + "r")
    child.expect_exact("north 1: ")
    assert "= Anna, Bruno" in child.before


def test_a_file_that_changes_meanwhile_is_left_alone(terminal):
    child = terminal("enter", "a.yaml")
    child.expect_exact("Players: ")
    Path("a.yaml").write_text("mine")
    child.sendline("Anna,Bruno")
    assert ("changed meanwhile" in child.read(), saved()) == (True, "mine")
