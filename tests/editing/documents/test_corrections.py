"""What is typed into a file by hand, while it is being entered or corrected."""

import re
import shutil
from pathlib import Path

import pytest

from helpers import FRIDAY_TOTALS, ROOT, run, swap, totals

pytestmark = pytest.mark.usefixtures("folder")
FILE = Path("a.yaml")


def enter(*lines, options=()):
    done = run("enter", FILE, *options, stdin="".join(f"{line}\n" for line in lines))
    done.said = " ".join(done.stderr.split())
    return done


def by_hand(old, new):
    FILE.write_text(swap(FILE.read_text(), old, new))


@pytest.fixture
def friday(folder):
    shutil.copy(ROOT / "tests/formats/v1/entered.yaml", FILE)


@pytest.mark.usefixtures("friday")
@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        ("n3: +a pl 3", {"Anna": 29 + 2}),
        ("Anna: 22", {"Anna": 30}),
        ("Bruno: 40", {}),
        ("title: Saturday", {}),
    ],
)
def test_an_edit_of_the_file_and_a_waiting_correction_both_stand(correction, changed):
    enter(correction)
    by_hand("Bruno: 22", "Bruno: 40")
    assert enter("").exit_code == 0
    assert totals(FILE.read_text()) == FRIDAY_TOTALS | {"Bruno": 46} | changed
    assert "correction" not in FILE.read_text()


@pytest.mark.usefixtures("friday")
def test_an_edit_follows_a_player_whom_the_correction_renames():
    enter("rename Bruno to Bea")
    by_hand("Bruno: 22", "Bruno: 40")
    assert "Corrected: Bruno is now called Bea" in enter("").said
    assert totals(FILE.read_text())["Bea"] == 46


@pytest.mark.usefixtures("friday")
@pytest.mark.parametrize(
    ("settled_by", "bruno"), [("keep", 30), ("Bruno: 30", 30), ("Bruno: 40", 40), ("Bruno: 7", 7)]
)
def test_a_true_conflict_stops_and_is_named(settled_by, bruno):
    enter("Bruno: 30")
    by_hand("Bruno: 22", "Bruno: 40")
    stopped = enter("Anna: 1", "")
    assert (stopped.exit_code, totals(FILE.read_text())["Bruno"]) == (1, 46)
    assert "Florins of Bruno: the correction has 30, but the file was edited" in stopped.said
    assert enter(settled_by, "").exit_code == 0
    assert totals(FILE.read_text()) == {"Anna": 9, "Bruno": bruno + 6, "Chiara": 28}


def test_a_correction_of_release_1_1_0_keeps_a_backup():
    shutil.copy(ROOT / "tests/formats/v1/correction.yaml", FILE)
    by_hand("Chiara: 18", "Chiara: 40")
    before = FILE.read_text()
    said = enter("").said
    assert ("Florins of Chiara: 18 (was 40)" in said, "kept as a.yaml.bak" in said) == (True, True)
    assert Path("a.yaml.bak").read_text() == before


@pytest.mark.usefixtures("friday")
def test_from_a_pipe_an_outdated_expect_is_offered_and_takes_no_line():
    FILE.write_text(FILE.read_text() + "expect: {winners: [Anna]}\n")
    assert "type `expect`" in enter("Bruno: 30", "11", "30").said
    assert enter("expect", "").exit_code == 0
    assert FILE.read_text().endswith("expect: {winners: [Bruno]}\n")


def test_what_has_content_is_answered():
    enter("Anna,Bruno")
    by_hand("Bruno: 0", "Bruno: 7")
    by_hand("- empty", "- {merchants: [Anna tower 4]}")
    assert enter(*[""] * 5, "1", "").exit_code == 0
    assert totals(FILE.read_text()) == {"Anna": 5, "Bruno": 7}


def test_in_helsinki_too():
    enter("Aino,Eero", options=["--game", "helsinki"])
    by_hand("rows: 0", "rows: 2")
    assert enter("1c", "").exit_code == 0
    assert totals(FILE.read_text()) == {"Aino": 4, "Eero": 2}


def test_fewer_players_drop_nothing():
    enter("Anna,Bruno,Chiara", "", "", "", "a pa 4, c pa 1", *[""] * 4, "1", "2", "3")
    stopped = enter("1", "Anna,Bruno", "")
    assert "2 players have 3 districts to a side and 10 candles" in stopped.said
    assert "north 4 no longer has Chiara palace 1" in stopped.said
    assert (stopped.exit_code, "Anna palace 4" in FILE.read_text()) == (1, True)
    assert enter("keep", "").exit_code == 0
    assert totals(FILE.read_text()) == {"Anna": 5, "Bruno": 2}


def test_candles_past_the_smaller_supply_may_be_kept_too():
    enter("A,B,C", "5c", "5c", "", "", "5c, a t 3", "", "", "", "1", "2", "3")
    assert enter("1", "A,B", "keep", "").exit_code == 0
    assert totals(FILE.read_text()) == {"A": 1 + 3 - 1, "B": 2}


@pytest.mark.parametrize(
    ("game", "answers"), [("helsinki", ["1r", "2r"]), ("lungarno", [*[""] * 6, "2", "4"])]
)
def test_a_name_in_another_case_keeps_its_answer(game, answers):
    enter("Aino,eero", *answers, "1", "Aino,Eero", "", options=["--game", game])
    assert totals(FILE.read_text()) == {"Aino": 2, "Eero": 4}


def by_hand_above_the_correction(old, new):
    game, note, rest = FILE.read_text().partition("\ncorrection:")
    assert old in game
    FILE.write_text(game.replace(old, new) + note + rest)


@pytest.mark.usefixtures("friday")
def test_while_a_conflict_waits_another_part_can_go_back_to_its_first_value():
    enter("Anna: 30")
    by_hand("Anna: 21", "Anna: 25")
    by_hand_above_the_correction("Bruno: 22", "Bruno: 40")
    enter("Bruno: 22", "keep", "")
    assert totals(FILE.read_text()) == FRIDAY_TOTALS | {"Anna": 30 + 8}


@pytest.mark.usefixtures("friday")
def test_a_correction_follows_a_player_who_is_renamed_by_hand():
    enter("n3: -b pl", "Bruno: 0")
    by_hand_above_the_correction("Bruno", "Bruna")
    by_hand_above_the_correction("Anna: 21", "Anna: 50")
    assert enter("").exit_code == 0
    assert totals(FILE.read_text()) == {"Anna": 58, "Bruna": 3 + 1, "Chiara": 28}


@pytest.mark.usefixtures("friday")
def test_two_new_names_for_one_player_are_a_conflict_that_costs_no_other_edit():
    enter("rename Bruno to Bea")
    by_hand_above_the_correction("Bruno", "Bruna")
    by_hand_above_the_correction("Anna: 21", "Anna: 50")
    assert "has Bea, but the file was edited meanwhile, to Bruna" in enter("").said
    enter("keep", "")
    assert totals(FILE.read_text()) == {"Anna": 58, "Bea": 28, "Chiara": 28}


@pytest.mark.usefixtures("friday")
@pytest.mark.parametrize("correction", ["n1: -a t, +a t 6", "swap n1 n2"])
def test_a_merchant_added_by_hand_where_the_correction_takes_one_away_is_a_conflict(correction):
    enter(correction)
    by_hand_above_the_correction("Anna tower 5", "Anna tower 7")
    for _ in range(2):  # and it stays one
        stopped = enter("Chiara: +1", "")
        assert "Anna tower 7 in north 1: the correction has none" in stopped.said
    assert enter("keep", "").exit_code == 0
    assert "Anna tower 7" not in FILE.read_text()


@pytest.mark.usefixtures("friday")
def test_every_edit_that_keep_would_overrule_is_named():
    FILE.write_text("totals: {Anna: 1, Bruno: 2, Carla: 3}\n")
    enter("Carla: 9")
    by_hand_above_the_correction(", Carla: 3", "")
    by_hand_above_the_correction("Anna: 1", "Anna: 5")
    said = enter("").said
    assert "edited meanwhile, to Anna, Bruno" in said
    assert "Total of Anna: the correction has 1, but the file was edited meanwhile, to 5" in said


@pytest.mark.usefixtures("friday")
def test_an_odd_correction_is_backed_up_and_a_second_one_is_refused():
    first = FILE.read_text()
    FILE.write_text(f"{first}correction: Anna really had 25\n")
    enter("title: Saturday", "")
    assert "really had 25" in Path("a.yaml.bak").read_text()
    FILE.write_text(f"{first}correction: {{}}\ncorrection: {{}}\n")
    assert "twice" in enter("").said
    FILE.write_text(f"{first}correction: {{totals: {{Anna: 1, Bruno: 2}}}}\n")
    assert "another kind of game" in enter("").said


def test_players_with_a_capital_is_not_taken_for_the_first_releases_form():
    enter("Anna,Bruno", "3c a t 5")
    FILE.write_text(re.sub(r"players:.*\n.*\n.*\n", "Players: Anna, Bruno\n", FILE.read_text()))
    enter("1c")
    assert "Anna tower 5" in FILE.read_text()


def test_a_title_is_set_in_a_file_with_no_players_yet():
    FILE.write_text("title: old\nunfinished: {id: g1}\n")
    enter("Anna,Bruno", options=["--title", "new"])
    assert "title: new" in FILE.read_text()


def test_a_rename_at_the_players_own_question_is_no_error():
    said = enter("Aino,Eero", "rename Aino to Aina", options=["--game", "helsinki"]).said
    assert ("error" in said, said.count("Aina: ") > 0) == (False, True)


def test_a_change_to_a_question_still_to_come_says_that_it_is_skipped():
    assert "north 2 is answered now, and is skipped" in enter("Anna,Bruno", "n2: +1c").said
