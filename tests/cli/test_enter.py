import datetime
import os
import re
import signal
from itertools import cycle
from pathlib import Path

import pytest
import yaml

from helpers import EXAMPLES, FRIDAY, FRIDAY_TOTALS, ROOT, element, run, totals, without_uid
from scorer.page.screens.session import Session
from scorer.storage.folder import FolderStore
from sessions import Phone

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
    assert without_uid(saved()) == (ROOT / "tests/formats/v1/entered-in-words.yaml").read_text()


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
        'Al "Bo"',
        "Total",
        "1. Al",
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
@pytest.mark.parametrize("addition", [FRIDAY, "[1"])
def test_a_file_with_errors_is_left_alone(answers, addition):
    enter(*ANSWERS[:answers])
    text = saved() + addition
    Path("a.yaml").write_text(text)
    assert (enter(*ANSWERS).exit_code, saved()) == (1, text)


@pytest.mark.parametrize("text", [FRIDAY, (EXAMPLES / "candle-log.yaml").read_text()], ids="ab")
def test_a_pipe_rewrites_no_file_with_comments_or_a_candle_log(text):
    Path("a.yaml").write_text(text)
    assert (enter("Anna: 1", "").exit_code, saved()) == (1, text)


@pytest.mark.parametrize(("answer", "anna"), [("y", 38), ("n", 29)])
def test_a_terminal_asks_once_before_comments_are_lost(terminal, answer, anna):
    Path("a.yaml").write_text(FRIDAY)
    child = terminal("enter", "a.yaml")
    child.expect_exact("[y/N]")
    child.sendline(answer)
    for line in ["Anna: 25", "Anna: 30", ""] if answer == "y" else []:
        child.expect_exact("answer it again: ")
        child.sendline(line)
        child.expect("= Florins|Update `expect`")
    if answer == "y":
        child.sendline("y")
    child.read()
    assert totals(saved())["Anna"] == anna  # with no warning, so `expect` is up to date
    assert [path.read_text() for path in Path().glob("*.bak")] == [FRIDAY] * (answer == "y")


@pytest.mark.parametrize("first", [True, False], ids=["of 1.0.0", "of today"])
def test_a_comment_in_a_half_entered_file_is_kept_and_locks_nothing(first):
    enter(*ANSWERS[:6])
    draft = (ROOT / "tests/formats/v1/half-entered.yaml").read_text() if first else saved()
    Path("a.yaml").write_text(draft.replace("date:", "notes: rain # wet\ndate:") + "# hi\n")
    enter(*ANSWERS[6:])
    assert enter("Bruno: 22", "Anna: 21", "").exit_code == 0
    assert (totals(saved()), yaml.safe_load(saved())["notes"]) == (FRIDAY_TOTALS, "rain")
    assert saved().endswith("# wet\n# hi\n")


@pytest.mark.parametrize(
    ("lines", "changed"),
    [
        (["n3: +b pl 3"], {"Bruno": 28 + 2}),
        (["north 3: -b pl"], {"Bruno": 28 - 2}),
        (["n3: -1g"], {"Bruno": 28 + 1}),
        (["n3: a t 2*3+1"], {"Anna": 29 + 7, "Bruno": 28 - 2}),
        (["rename n3 to Borgo", "borgo: +1g +a t 5"], {"Anna": 29 + 3, "Bruno": 28 - 1}),
        (["s4: +2c", "n1: -1c"], {"Anna": 27, "Bruno": 29, "Chiara": 27}),  # north is darker
        (["Anna: 10+5+2"], {"Anna": 25}),
        (["ch: 20", "n1: 9c", "undo"], {"Chiara": 30}),
        (["n3: +1g", "graveyards stack: no"], {}),
        (["districts per side: 5", "a pa 4", ""], {"Anna": 29 + 4}),
        (["show", "help", "?", "n9: 1c", "n1: -9c", "n1: -c", "rename Anna to bruno", "x"], {}),
    ],
)
def test_changes_at_the_review(lines, changed):
    assert enter(*ANSWERS[:-1], *lines, "").exit_code == 0
    assert totals(saved()) == FRIDAY_TOTALS | changed


def test_a_change_at_a_question_returns_to_that_question():
    enter(
        *ANSWERS[:2], "2c", "g", "n2: +c pl 4", "n3: 1g b pl 3", "rename Anna to Ada", *ANSWERS[4:]
    )
    assert totals(saved()) == {"Ada": 29, "Bruno": 28, "Chiara": 28}


def test_a_line_that_was_a_valid_answer_stays_that_answer():
    enter("undo, title: x", "title: x t 4", *[""] * 5, "1", "2", "")
    assert totals(saved()) == {"undo": 1, "title: x": 6}


def test_an_impossible_city_is_shown_and_cannot_be_accepted():
    done = enter(*ANSWERS[:-1], "s4: +2c", "")
    assert (done.exit_code, done.stderr.count("the supply is 15")) == (1, 2)
    assert enter("n1: -1c", "").exit_code == 0


def test_the_review_sets_the_title_the_notes_and_names():
    enter(*ANSWERS[:-1], "title: Rain: again", "notes: wet", "rename north to Tramontana", "")
    game = yaml.safe_load(saved())
    assert (game["title"], game["notes"], *game["sides"]) == (
        "Rain: again",
        "wet",
        "Tramontana",
        "south",
    )


def test_a_finished_game_keeps_its_result_until_a_correction_is_accepted():
    enter(*ANSWERS)
    enter("Bruno: 30")
    for command in "score", "standings":
        done = run(command, "a.yaml", "--strict", "-f", "csv")
        assert (done.exit_code, "a correction is waiting" in done.stderr) == (0, True)
    assert totals(saved()) == FRIDAY_TOTALS
    assert (enter("").exit_code, totals(saved())["Bruno"], "correction" in saved()) == (
        0,
        36,
        False,
    )


def test_undo_takes_back_a_correction_that_waits():
    enter(*ANSWERS)
    before = saved()
    enter("Bruno: 30")
    assert (enter("undo").exit_code, saved()) == (1, before)


def test_with_no_file_it_names_one_and_goes_on_with_the_days_unfinished_game():
    for lines in ANSWERS, ANSWERS[:4], ANSWERS[4:]:
        run("enter", stdin="\n".join([*lines, ""]))
    today = datetime.date.today()
    assert sorted(os.listdir()) == [f"{today}-2.yaml", f"{today}.yaml"]
    assert totals(Path(f"{today}-2.yaml").read_text()) == FRIDAY_TOTALS


def test_a_terminal_offers_the_last_players_and_a_reopened_answer(terminal):
    enter(*ANSWERS)
    child = terminal("enter")
    child.expect_exact("Players: ")
    steps = [("", "= Anna, Bruno, Chiara"), ("3c", "= 3 candles"), ("back", "north 1: 3 candles")]
    for line, echo in [*steps, (", a t 5", "= 3 candles, Anna tower 5")]:
        child.sendline(line)
        child.expect(re.escape(echo).replace(r":\ ", ": .*"))


def test_helsinki_by_counts_and_by_board():
    rows = ["...x...", "...x...", "..xx...", "xxxoxxs", "xx", "...x...", "...x...", "...x..."]
    lines = ["Aino,Eero", "7r 3c", "2r, 3c, 3x, 3l", "board action dry 9", *rows[:3]]
    enter(*lines, options=["--game", "helsinki"])
    assert enter(*rows[3:], "").exit_code == 0
    assert totals(saved()) == {"Aino": 22, "Eero": 16}
    enter("Aino: 1r", "rename Eero to Eeva", "")
    assert totals(saved()) == {"Eeva": 16, "Aino": 2}
    assert enter("", options=["--game", "lungarno"]).exit_code == 2


@pytest.mark.parametrize(("third_row", "warnings"), [("...x...", 0), (".......", 1)])
def test_a_board_is_judged_once_its_last_row_is_in(third_row, warnings):
    rows = ["...x...", "...x...", third_row, "...o...", *["......."] * 3]
    said = enter("Aino,Eero", "board", *rows, options=["--game", "helsinki"]).stderr
    before_the_last_row, _, after_it = said.partition("row 7")
    assert "warning" not in before_the_last_row
    assert "= ......." not in before_the_last_row
    assert after_it.count("warning") == warnings


def test_a_long_error_keeps_its_indent():
    said = enter("Aino,Eero", "board", "xx", options=["--game", "helsinki"]).stderr
    error = said[said.index("  error") : said.rindex("Aino, row 1")].splitlines()
    assert [line[:2] for line in error] == ["  ", "  "]


def test_a_half_entered_file_of_format_1_goes_on():
    Path("a.yaml").write_bytes((ROOT / "tests/formats/v1/half-entered.yaml").read_bytes())
    enter(*ANSWERS[6:])
    assert totals(saved()) == FRIDAY_TOTALS


def test_nothing_is_lost_to_a_stop_at_each_question(terminal):
    child, stops = terminal("enter", "a.yaml"), cycle(["Ctrl-C", "SIGKILL", "SIGHUP"])
    for prompt, answer, stop in zip(PROMPTS, ANSWERS, stops, strict=False):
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


def test_tab_completes_a_members_name(terminal):
    Path("club.yaml").write_text("club: Circolo\nmembers: [Anna Rossi, Bruno]")
    child = terminal("enter", "a.yaml")
    child.expect_exact("Players: ")
    child.send("Ugo, an\t")
    child.expect("Rossi")
    child.sendline("")
    child.expect_exact("= Ugo, Anna Rossi")


def test_each_pasted_line_is_an_answer(terminal):
    child = terminal("enter", "a.yaml")
    child.expect_exact("Players: ")
    child.send("\x1b[200~" + "\n".join(ANSWERS[:-1]) + "\x1b[201~")
    child.expect_exact("Florins of Chiara: ")
    child.sendline("")
    child.expect_exact("answer it again: ")
    child.sendline("")
    child.expect_exact("Anna wins with 29 florins.")


@pytest.mark.parametrize("word", ["q", "quit"])
def test_q_saves_and_leaves(terminal, word):
    enter(*ANSWERS[:2])
    child = terminal("enter", "a.yaml")
    child.expect_exact("north 2: ")
    child.sendline(word)
    assert "Your answers are saved" in child.read()
    assert (child.wait(), "Anna tower 5" in saved()) == (0, True)


def test_it_takes_in_a_phones_tap_and_goes_on(terminal):
    enter(*ANSWERS[:2])
    child = terminal("enter", "a.yaml")
    child.expect_exact("north 2: ")
    phone = Phone(Session(FolderStore(".")), "a.yaml")
    phone.tap("add", key="district1.2", player="Bruno", building="plaza", text="1")
    phone.tap("candles", key="district1.3", count=1)
    child.sendline("2c")
    child.expect_exact("north 2 now has Bruno plaza 1")
    child.expect_exact("north 4: ")
    phone.tap("candles", key="district1.4", count=3)
    child.sendline("1c")
    child.expect_exact("changed this meanwhile: Candles in north 4")
    child.expect("north 4: .*1c")
    child.sendline("")
    child.expect_exact("south 1: ")
    assert "2 candles, Bruno plaza 1\n      - 1 candle\n      - 1 candle" in saved()


def test_a_new_game_takes_the_next_name_if_a_phone_got_there_first(terminal):
    child = terminal("enter")
    child.expect_exact("Players: ")
    name = Phone(Session(FolderStore("."))).start(players=["Ada", "Bea"])
    child.sendline("Anna,Bruno")
    child.expect_exact("north 1: ")
    assert ["Anna" in Path(one).read_text() for one in (name, name.replace(".y", "-2.y"))] == [
        False,
        True,
    ]


def test_a_paste_stops_at_a_refused_line(terminal, folder):
    child = terminal("enter", "a.yaml")
    child.expect_exact("Players: ")
    child.send("\x1b[200~Anna, Bruno\n1c b t x\n3c a t 2\n\x1b[201~")
    child.expect_exact("The rest of the paste is left out")
    child.expect_exact("north 1: ")
    assert "tower" not in (folder / "a.yaml").read_text()


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("7c", "7 candles"), (", 1g", "2 candles, 1 graveyard"), ("\x154c", "4 candles")],
)
def test_typing_replaces_an_earlier_answer_unless_it_adds_to_it(terminal, folder, typed, saved):
    enter("Anna, Bruno", "2c")
    child = terminal("enter", "a.yaml")
    child.expect_exact("north 2: ")
    child.sendline("back")
    child.expect_exact("north 1: ")
    child.sendline(typed)
    child.expect_exact("north 2: ")
    assert saved in (folder / "a.yaml").read_text()


def test_a_file_that_is_deleted_at_the_review_is_written_again(terminal, folder):
    enter(*ANSWERS, "")
    child = terminal("enter", "a.yaml")
    child.expect_exact("answer it again: ")
    (folder / "a.yaml").unlink()
    child.sendline("")
    child.expect_exact("Anna wins with 29 florins.")


def test_a_setting_at_the_first_question_is_no_list_of_players():
    enter("title: Friday, at the club", "players: Anna, Bruno, Chiara", *ANSWERS[1:])
    assert (element(saved())["title"], totals(saved())) == ("Friday, at the club", FRIDAY_TOTALS)


def test_a_name_with_a_comma_can_be_given_again():
    enter(*ANSWERS[:-1], "rename Anna to Rossi, Anna", "1", "Bruno, Rossi, Anna, Chiara", "")
    assert totals(saved()) == {"Rossi, Anna": 29, "Bruno": 28, "Chiara": 28}


def test_a_board_that_is_asked_for_twice_is_still_set_aside():
    rows = ["xxxxxxx"] * 3 + ["xxxoxxx"] + ["......."] * 3
    enter("Aino,Eero", "board", *rows, "Aino: board", "Aino: board", options=["--game", "helsinki"])
    assert yaml.safe_load(saved())["unfinished"]["set_aside"]["row4:Aino"] == "xxxoxxx"


def test_the_days_unfinished_totals_are_taken_up_again():
    run("enter", "--totals", stdin="Anna,Bruno\n5\n")
    run("enter", "--totals", stdin="7\n\n")
    assert [totals(path.read_text()) for path in Path().iterdir()] == [{"Anna": 5, "Bruno": 7}]


def test_a_comment_that_is_added_meanwhile_is_asked_about(terminal):
    enter(*ANSWERS)
    child = terminal("enter", "a.yaml")
    child.expect_exact("answer it again: ")
    Path("a.yaml").write_text(commented := f"# mine\n{saved()}")
    child.sendline("Anna: 25")
    child.expect_exact("[y/N]")
    child.sendline("n")
    child.read()
    assert saved() == commented


def test_an_italian_is_understood():
    done = enter(
        "Anna, Bruno e Chiara",
        "Anna, Bruno",
        "annulla",
        *ANSWERS[:9],
        "20 fiorini",
        *ANSWERS[10:12],
        "fiorini di Anna: 21",
        "scambia n1 con n2",
        "sì",
        options=["--lang", "it"],
    )
    assert '"Bruno e Chiara" può essere un giocatore o due' in done.stderr
    assert (done.exit_code, totals(saved())) == (0, FRIDAY_TOTALS)


def test_a_word_that_may_be_a_player_is_asked_again():
    done = enter(
        "Marco, Elena", "Marco torre 5 e piazza 3", "m t 5 e pl 3", "Marco torre 1 e 2 candele"
    )
    assert done.stderr.count('error: "e" may be Elena, or just a word') == 1
    assert "= Marco tower 5, Elena plaza 3" in done.stderr


def test_quotes_keep_a_team_together():
    done = enter("Anna, Tom and Sue", 'Anna, "Tom and Sue"', *[""] * 6, "1", "2", "")
    assert '"Tom and Sue" may be one player or two' in done.stderr
    assert totals(saved()) == {"Anna": 1, "Tom and Sue": 2}


def test_the_command_to_go_on_keeps_the_language():
    assert "scorer enter a.yaml --lang de" in enter("A, B", options=["--lang", "de"]).stderr


def test_totals_may_come_with_the_names():
    assert enter("Anna 25, Bruno 22", "", options=["--totals"]).exit_code == 0
    assert totals(saved()) == {"Anna": 25, "Bruno": 22}


def test_a_whole_game_takes_no_numbers_with_its_names():
    assert "give only the names" in enter("Anna 25, Bruno 22").stderr


def test_a_date_keeps_its_time_and_a_year_is_no_date():
    assert enter(options=["--date", "2026"]).exit_code == 2
    enter("Anna 25, Bruno 22", "", options=["--totals", "--date", "2026-06-16 19:30"])
    assert "date: 2026-06-16 19:30" in saved()
    sent = datetime.datetime(2026, 6, 16, 19, 30).astimezone(datetime.UTC)
    assert f"{sent:%H}%3A{sent:%M}%3A00" in run("score", "a.yaml", "-f", "bgstats").stdout


@pytest.mark.parametrize(("answer", "said"), [("b", "Bruno wins"), ("", "tie_won_by: Anna")])
def test_at_a_terminal_it_asks_who_won_a_tie(terminal, answer, said):
    child = terminal("enter", "a.yaml", "--totals")
    for question, line in ("Players: ", "Anna 25, Bruno 25"), ("to accept", ""), ("win: ", answer):
        child.expect_exact(question)
        child.sendline(line)
    child.expect(said.replace(" ", r"\s+"))


def test_a_template_of_an_earlier_release_has_no_comment_of_anyones_own():
    Path("a.yaml").write_bytes((ROOT / "tests/formats/v1/from-the-template.yaml").read_bytes())
    assert enter("Anna: 20", "").exit_code == 0
    assert totals(saved()) == {"Anna": 20, "Bruno": 12}
