"""When two games are one, for `standings` and `import`."""

import datetime
import json
import random
from pathlib import Path

import pytest

from helpers import FRIDAY, run, swap

pytestmark = pytest.mark.usefixtures("folder")
ONE = "date: 2026-03-06\ntotals: {Ada: 25, Bea: 19}\n"
OTHER = "date: 2026-03-06\ntotals: {Ada: 15, Bea: 19}\n"
SHEET = "Date,Ada,Bea,Cy\n2026-03-06,25,19,20\n2026-03-13,20,21,\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def counted(*arguments):
    """The exit code, and each player's games and wins."""
    done = run("standings", *arguments, "-f", "json")
    rows = json.loads(done.stdout)
    return done.exit_code, {row["player"]: (row["games"], row["wins"]) for row in rows}


def at(time, text=ONE):
    return swap(text, "03-06", f"03-06 {time}")


def imported(sheet, *options):
    write({"a.csv": sheet})
    return run("import", "a.csv", "games", *options)


def files():
    return {path.name: path.read_text() for path in Path("games").glob("*.yaml")}


@pytest.mark.parametrize(
    ("first", "name", "second", "games"),
    [
        (ONE, "b", OTHER, 2),
        ("totals: {Ada: 5, Bea: 7}", "a 2", "totals: {Ada: 9, Bea: 8}", 2),
        (at("18:00"), "b", at("18:30"), 2),
        (f"{ONE}title: Final", "b", f"{ONE}title: Semi-final", 2),
        (f"{ONE}uid: g00000001", "b", f"{ONE}uid: g00000002", 2),
        (f"{ONE}uid: g00000001", "b", f"{ONE}uid: g00000001\nnotes: wet", 1),
        (ONE, "a (1)", ONE, 1),
        (ONE, "a - Copy", ONE, 1),
    ],
)
def test_files_that_are_surely_one_game_or_two(first, name, second, games):
    write({"a.yaml": first, f"{name}.yaml": second})
    code, players = counted(".", "--strict")
    assert (code, players["Ada"][0]) == (0, games)


def test_one_whole_city_counts_once_whoever_entered_it():
    write({"a.yaml": f"{FRIDAY}uid: g00000001", "b.yaml": f"{FRIDAY}uid: g00000002"})
    assert counted(".")[1]["Anna"] == (1, 1)
    assert "counts once" in run("standings", ".").stderr


@pytest.mark.parametrize(
    ("first", "name", "second", "cause"),
    [
        (ONE, "b", ONE, "same date, players and totals"),
        (f"{at('19:00')}uid: g00000001", "b", ONE, "same date, players and totals"),
        (f"{ONE}uid: g00000001", "b", f"{swap(OTHER, '03-', '04-')}uid: g00000001", "uid of"),
        (ONE, "a (1)", OTHER, "may be a version"),
        ("totals: {Ada: 5, Bea: 7}", "a_v3", "totals: {Ada: 7, Bea: 5}", "may be a version"),
        *(
            ("totals: {Ada: 5, Bea: 7}", name, "totals: {Ada: 9, Bea: 7}", "may be a version")
            for name in ("a 2", "a-DESKTOP-AB12CD", "a_v2")
        ),
        (ONE, "a (1)", swap(ONE, "03-06", "03-07"), "may be a version"),
        (ONE, "a.sync-conflict-20260307-101010-ABCDEFG", OTHER, "may be a version"),
        (ONE, "a (Ada's conflicted copy 2026-03-07)", OTHER, "may be a version"),
    ],
)
def test_a_doubt_names_both_files_and_counts_neither(first, name, second, cause):
    write({"a.yaml": first, f"{name}.yaml": second})
    said = run("standings", ".").stderr
    assert all(words in said for words in (cause, "a.yaml", f"{name}.yaml"))
    assert counted(".") == (1, {})


@pytest.mark.parametrize(
    ("column", "first", "second"),
    [("Table", 1, 2), ("Location", "Pub", "Hall"), ("Time", "19:45", "20:30")],
)
def test_replace_leaves_a_game_that_may_only_be_followed_by_a_rematch(column, first, second):
    imported(f"Date,{column},Ada,Bea\n2026-03-06,{first},30,22\n")
    before = files()
    done = imported(f"Date,{column},Ada,Bea\n2026-03-06,{second},21,28\n", "--replace")
    assert (done.exit_code, files()) == (1, before)
    assert "--replace cannot settle" in done.stderr


def test_replace_leaves_a_game_at_another_location_even_if_one_total_is_the_same():
    imported("Date,Location,Ada,Bea\n2026-03-06,Club,28,25\n")
    assert imported("Date,Location,Ada,Bea\n2026-03-06,Pub,28,31\n", "--replace").exit_code == 1


def test_a_spreadsheet_whose_year_is_corrected_brings_no_new_games():
    sheet = "Date,Ada,Bea\n2025-03-06,30,22\n2025-03-13,21,28\n2025-03-20,25,24\n"
    imported(sheet)
    assert imported(sheet.replace("2025", "2026")).exit_code == 1
    imported(sheet.replace("2025", "2026"), "--replace")
    assert (
        counted("games", "--since", "2026")
        == counted("games")
        == (0, {"Ada": (3, 2), "Bea": (3, 1)})
    )


def test_one_row_whose_year_is_corrected_is_known_among_new_ones():
    imported("Date,Ada,Bea\n2025-03-06,30,22\n")
    imported("Date,Ada,Bea\n2026-03-06,30,22\n2026-03-13,21,28\n2026-03-20,25,24\n", "--replace")
    assert counted("games") == (0, {"Ada": (3, 2), "Bea": (3, 1)})


def test_a_corrected_game_knows_its_old_copy():
    write({"a.yaml": ONE, "old.yaml": ONE})
    run("enter", "a.yaml", stdin="date: 2026-05-01\nrename Bea to Cy\nAda: 3\n\n")
    assert counted(".") == (1, {})


def test_the_hash_that_files_keep_never_changes():
    write({"a.yaml": ONE})
    run("enter", "a.yaml", stdin="Ada: 3\n\n")
    kept = Path(__file__).parents[1] / "formats/v1/corrected-with-uid.yaml"
    assert Path("a.yaml").read_text() == kept.read_text()


@pytest.mark.parametrize(
    ("date", "until", "due"),
    [
        ("16/06/26", "2026-06", (0, 1)),
        ("03/04/2026", "2026-04", (0, 1)),
        ("03/04/2026", "2026-02", (0, 0)),
        ("03/04/2026", "2026-03", (1, 0)),
        ("last Friday", "2026", (1, 0)),
    ],
)
def test_an_unclear_date_is_an_error_where_the_season_depends_on_it(date, until, due):
    write({"a.yaml": swap(ONE, "2026-03-06", date)})
    code, players = counted(".", "--until", until)
    assert (code, len(players) // 2) == due


def test_a_game_that_is_skipped_for_its_name_is_an_error():
    write({"a.yaml": ONE, "b.yaml.txt": OTHER})
    assert counted(".")[0] == 1


@pytest.mark.parametrize(
    ("more", "people"),
    [
        ({}, {"Niccolò"}),
        ({"c.yaml": "totals: {Niccolo: 1, Niccolò: 2}"}, {"Niccolò", "Niccolo"}),
        ({"c.yaml": "members: [Niccolo, Niccolò]"}, {"Niccolò", "Niccolo"}),
        ({"c.yaml": "members: {Nick: [Niccolò]}"}, {"Nick"}),
    ],
)
def test_names_that_differ_only_in_accents(more, people):
    write({"a.yaml": swap(ONE, "Ada", "Niccolo"), "b.yaml": swap(OTHER, "Ada", "Niccolò"), **more})
    assert counted(".")[1].keys() - {"Bea"} == people


def test_the_clubs_file_beside_a_spreadsheet_is_used():
    write({"club/club.yaml": "members: {Adele: [Ada]}", "club/a.csv": SHEET})
    assert counted("club/a.csv")[1]["Adele"] == (2, 1)
    assert "taken from club/club.yaml" in run("standings", "club/a.csv").stderr


def test_a_row_and_a_file_are_one_game_or_a_doubt():
    write({"games/a.yaml": "date: 2026-03-13\ntotals: {Bea: 21, Ada: 20}", "a.csv": SHEET})
    assert counted("games", "a.csv") == (0, {"Ada": (2, 1), "Bea": (2, 1), "Cy": (1, 0)})
    write({"a.csv": swap(SHEET, "21", "12")})
    assert counted("games", "a.csv") == (1, {"Ada": (1, 1), "Bea": (1, 0), "Cy": (1, 0)})


@pytest.mark.parametrize(
    ("old", "new"), [("25,19", "26,18"), ("03-06", "03-07"), ("Cy", "Ciro"), ("21,", "21,30")]
)
def test_a_corrected_row_stops_a_script_until_it_says_what_to_do(old, new):
    imported(SHEET)
    before, corrected = files(), swap(SHEET, old, new) + ("2026-04-03,1,9,\n" * (old != "03-06"))
    done = imported(corrected)
    assert (done.exit_code, "add --replace" in done.stderr, files()) == (1, True, before)
    assert imported(corrected, "--replace").exit_code == 0
    assert counted("games") == counted("a.csv")
    assert "0 games were written" in imported(corrected).stdout


@pytest.mark.parametrize(
    ("here", "sheet"),
    [
        ({"a": FRIDAY}, "Date,Anna,Bruno,Chiara\n2026-06-16,30,28,28\n"),
        ({"a": ONE, "b": OTHER}, "Date,Ada,Bea\n2026-03-06,30,31\n"),
        ({"a": swap(ONE, "19", "19, Cy: 20")}, "Date,Ada,Bea\n2026-03-06,25,19\n"),
    ],
    ids=["a city", "two rivals", "a player fewer"],
)
def test_what_replace_cannot_settle_stops_the_whole_run(here, sheet, terminal):
    write({f"games/{name}.yaml": text for name, text in here.items()})
    before, sheet = files(), sheet + "2026-07-03,21,29\n"
    assert (imported(sheet, "--replace").exit_code, files()) == (1, before)
    child = terminal("import", "a.csv", "games", "--replace")
    child.expect_exact("may be a version of")
    child.sendline("s")
    child.expect_exact("1 game was skipped")


def test_a_final_is_no_version_of_the_semi_final():
    imported("Date,Title,Ada,Bea\n2026-03-06,Semi-final,25,19\n")
    imported("Date,Title,Ada,Bea\n2026-03-06,Final,25,31\n", "--replace")
    assert counted("games") == (0, {"Ada": (2, 1), "Bea": (2, 1)})


def test_equal_rows_need_a_round_and_then_get_uids():
    assert imported("Date,Ada,Bea\n" + "2026-03-06,25,19\n" * 2).exit_code == 1
    for _ in range(2):
        imported("Date,Round,Ada,Bea\n2026-03-06,1,25,19\n2026-03-06,2,25,19\n")
        assert counted("games") == (0, {"Ada": (2, 2), "Bea": (2, 0)})


def test_a_deleted_game_comes_back_only_when_that_is_asked_for():
    write({"games/.deleted/2026-03-07 10.00.00.000000 1 a.yaml": ONE})
    sheet = "Date,Ada,Bea\n2026-03-06,25,19\n"
    assert (imported(sheet).exit_code, files()) == (1, {})
    assert (imported(sheet, "--keep-both").exit_code, len(files())) == (0, 1)


def test_chance_raises_no_question_in_a_large_club():
    dice, members = random.Random(1), [f"Member {letter}" for letter in "ABCDEFGHIJKL"]
    rows, texts, players = ["Date,Round,Player,Total"], {}, []
    for number in range(2000):
        day = datetime.date(2016, 1, 1) + datetime.timedelta(7 * (number // 4))
        is_rematch = number % 4 and dice.random() < 0.4
        players = players if is_rematch else dice.sample(members, dice.randint(2, 5))
        totals = {name: dice.randint(15, 40) for name in players}
        if number < 1000:
            rows += [f"{day},{number % 4 + 1},{name},{total}" for name, total in totals.items()]
        else:
            texts[f"games/{number}.yaml"] = f"date: {day} 1{number % 4}:00\ntotals: {totals}"
    write({"a.csv": "\n".join(rows), **texts})
    done = run("standings", "games", "a.csv", "-f", "html")
    assert (done.exit_code, "2000 games are counted" in done.stdout) == (0, True)
    assert "1000 games were written" in run("import", "a.csv", "games").stdout


def test_a_club_file_in_another_shape_is_shown_the_right_one():
    write({"a.yaml": ONE, "club.yaml": "Ada: Addie"})
    assert (
        "club.yaml: error: a club's file is written like `members: {"
        in run("standings", ".").stderr
    )
