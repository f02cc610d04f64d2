"""The order of games, and what the command and the page say of the table."""

import json
from pathlib import Path

import pytest

from helpers import run, without_uid
from scorer.core.problems import InvalidInput
from scorer.page.screens.session import Session
from scorer.page.screens.view import View
from scorer.storage.folder import FolderStore
from sessions import Phone

pytestmark = pytest.mark.usefixtures("folder")
FIRST, SECOND = "totals: {Ada: 25, Bea: 20}\n", "totals: {Ada: 19, Bea: 24}\n"


def write(**files):
    for name, text in files.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")


def rows(*options):
    return json.loads(run("standings", ".", "-f", "json", *options).stdout)


def page(**view):
    phone = Phone(Session(FolderStore(".")))
    phone.look(View(view))
    return phone


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("2026-03-06", ""), ("2026-03-06-2", "")),
        (("2026-03-06-9", ""), ("2026-03-06-10", "")),
        (("opener", " 7pm"), ("final", " 22:00")),
    ],
)
def test_of_two_even_players_the_later_winner_is_rated_higher(first, second):
    for (name, time), totals in (first, FIRST), (second, SECOND):
        write(**{name: f"date: 2026-03-06{time}\n{totals}"})
    assert [row["player"] for row in rows("--by", "rating")] == ["Bea", "Ada"]


def test_a_time_survives_reopening():
    write(a=f"date: 2026-03-06 19:30\n{FIRST}")
    run("enter", "a.yaml", stdin="Ada: 1\n\n")
    assert (
        without_uid(Path("a.yaml").read_text())
        == "date: 2026-03-06 19:30\ntotals: {Ada: 1, Bea: 20}\n"
    )


def test_few_games_are_provisional_and_can_be_left_off():
    write(**{f"g{n}": f"date: 2026-03-0{n}\n{FIRST}" for n in (1, 2, 3, 4)})
    write(g5="totals: {Guest: 30, Ada: 1, Bea: 2}")
    listed = [(row["player"], row["provisional"], row["win_share"]) for row in rows()]
    assert listed == [("Ada", False, 0.8), ("Guest", True, 1), ("Bea", False, 0)]
    assert "* Provisional: under 5 games." in run("standings", ".").stdout
    ada, _guest, bea = rows()
    assert rows("--min-games", "5") == [ada, bea | {"rank": 2}]
    shown = run("standings", ".", "--min-games", "9", "-f", "html").stdout
    assert "3 players have too few games" in shown


def test_the_command_and_the_page_say_the_same_and_the_page_links_each_file():
    dated = "date: 2026-03-06\n"
    write(undated=FIRST, friendly=f"{dated}counts: no\n{FIRST}", waits=dated + SECOND)
    write(broken="totals: {Ada: 1, Bea: x}", **{"waits (conflicted copy)": dated + SECOND})
    run("enter", "waits (conflicted copy).yaml", stdin="Ada: 1\n")
    run("enter", "going.yaml", stdin="Ada,Bea\n")
    done, phone = run("standings", ".", "--since", "2026-01-01"), page(standings="2026")
    for sentence in (
        "Left out: 1 file with errors.",
        "Left out: 1 unfinished game.",
        "Left out of the season: 1 undated game.",
        "Left out: 1 game that is marked as not counting.",
        "1 game has a correction waiting",
        "1 game is there twice, and counts once.",
    ):
        assert sentence in done.stderr
        assert phone.text.index(sentence) < phone.text.index("Rank")
    for name in "undated", "friendly", "waits", "broken", "going", "waits+%28conflicted+copy%29":
        assert f'href="/?file={name}.yaml"' in phone.screen.html
    assert done.exit_code == 1


@pytest.mark.parametrize(
    "text",
    [
        "totals {Ada: 1, Bea: 2}",
        "totals\n  Ada: 1\n  Bea: 2",
        "club: C\nmembers\n  Ada:",
        "members\n  Ada: [A]",
    ],
)
def test_the_page_gives_a_missing_colon_as_check_does(text):
    write(a=text)
    [problem, *_] = json.loads(run("check", "a.yaml", "-f", "json").stdout)[0]["problems"]
    assert problem["message"].startswith("a colon is missing; write")
    assert f"(line {problem['line']}): a colon is missing" in page(file="a.yaml").text


def test_a_club_file_may_have_only_members():
    write(club="members:\n  Ada Neri: [Ada]", a=FIRST, b=SECOND.replace("Ada", "Ada Neri"))
    assert {row["player"]: row["games"] for row in rows()} == {"Ada Neri": 2, "Bea": 2}


def test_one_member_cannot_sit_down_twice():
    write(club="members:\n  Anna Rossi: [Anna]")
    with pytest.raises(InvalidInput, match="Anna is Anna Rossi, who plays already"):
        page().start(players=["Anna Rossi", "Anna"])
    (phone := page()).start(players=["Anna Rossi", "Bea"])
    with pytest.raises(InvalidInput, match="anna is Anna Rossi"):
        phone.tap("join", text="anna")


def test_level_players_are_in_alphabetical_order():
    write(a="totals: {Zeno: 1, Émile: 1, Fabio: 1}")
    assert [row["player"] for row in rows()] == ["Émile", "Fabio", "Zeno"]


def test_totals_alone_at_the_prompt():
    done = run("enter", "a.yaml", "--totals", "--game", "helsinki", stdin="Aino,Eero\n7\n7\n\n")
    assert "Eero wins" in done.stdout
    assert "totals: {Aino: 7, Eero: 7}" in Path("a.yaml").read_text()


def test_home_notices_a_new_file_in_a_subfolder():
    Path("2026").mkdir()
    write(broken="totals: {Ada: 1, Bea: x}")
    phone = page()
    before = phone.session.version("")
    write(**{"2026/a": FIRST})
    assert phone.session.version("") != before
    assert "2026/a.yaml" in phone.look()
