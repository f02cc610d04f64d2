"""The page's logic. A and B are two phones."""

import builtins
import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from helpers import ENVIRONMENT, FRIDAY, ROOT, city, element, run, swap, totals
from scorer.core.parsing import links
from scorer.core.problems import InvalidInput
from scorer.editing.changes import Conflict
from scorer.page.screens.actions import Action
from scorer.page.screens.session import Session
from scorer.page.screens.sharing import link_to
from scorer.page.screens.view import View
from scorer.pipeline import build_report
from scorer.storage.folder import FolderStore
from scorer.storage.store import CannotSave
from sessions import MemoryStore, Phone

N1, N4 = "district1.1", "district1.4"
GAME = city("{candles: 1, merchants: [Anna tower 4]}", "{candles: 0}")


@pytest.fixture
def store():
    return MemoryStore(a=GAME)


@pytest.fixture
def session(store):
    return Session(store)


@pytest.fixture
def two(session):
    a = Phone(session)
    name = a.start()
    return a, Phone(session, name), name


def test_it_runs_with_no_file_system(session, store, monkeypatch):
    Phone(session).start()  # which loads the templates
    with monkeypatch.context() as patch:
        for module, name in (builtins, "open"), (os, "open"), (os, "stat"), (os, "scandir"):
            patch.setattr(module, name, None)
        name = (phone := Phone(session)).start()
        phone.tap("candles", key=N1, count=2)
    assert "2 candles" in store[name]


def test_a_tap_reads_the_file_at_most_twice(two, store):
    store.reads = 0
    two[0].tap("candles", key=N1, count=2)
    assert store.reads <= 2


def test_a_request_that_is_sent_again_counts_once(session, store):
    screen = session.handle(View(file="a.yaml", edit=""))
    tap = {"do": "add", "key": N1, "player": "Bruno", "building": "plaza", "text": "7"}
    for _ in range(2):
        session.handle(screen.view, Action("p", "1", tap, "", screen.game, screen.version))
    assert store["a.yaml"].count("Bruno plaza 7") == 1


def test_a_and_b_each_name_a_side_and_a_undoes(two, store):
    a, b, name = two
    a.tap("name side", side="north", text="Borgo")
    b.tap("name side", side="south", text="Kinzica")
    assert "Side 1: north (was Borgo)" in a.tap("undo")
    assert store[name].index("north:") < store[name].index("Kinzica:")


def test_a_sets_candles_b_adds_a_merchant_and_a_undoes(two, store):
    a, b, name = two
    a.tap("candles", key=N1, count=2)
    b.tap("add", key=N1, player="Bruno", building="plaza", text="3")
    a.tap("undo")
    assert "- 0 candles, Bruno plaza 3" in store[name]
    assert N1 not in store[name].partition("unanswered")[2]


def test_an_undo_of_what_another_has_changed_is_refused_by_name(two, store):
    a, b, name = two
    b.tap("field", key="title", text="Game 1")
    a.look()
    a.tap("field", key="title", text="Game 2")
    b.look()
    b.tap("field", key="title", text="Gara 2")
    with pytest.raises(Conflict, match="Title"):
        a.tap("undo")
    assert "title: Gara 2" in store[name]


def test_a_tap_on_a_screen_that_is_out_of_date_is_refused_by_name(two, store):
    a, b, name = two
    a.tap("candles", key=N1, count=2)
    with pytest.raises(Conflict, match="Candles in north 1"):
        b.tap("candles", key=N1, count=3)
    b.tap("set graveyards", key=N1, count=1)
    assert "2 candles, 1 graveyard" in store[name]


def test_an_undo_that_failed_on_a_full_disk_takes_back_the_same_change(two, store):
    a, _b, name = two
    a.tap("florins", player="Anna", text="7")
    a.tap("florins", player="Bruno", text="8")
    store.is_full = True
    with pytest.raises(CannotSave):
        a.tap("undo")
    store.is_full = False
    a.tap("undo")
    assert "Anna: 7\n    Bruno: 0" in store[name]


def test_a_discarded_games_name_is_not_given_again(two, store):
    a, b, name = two
    a.tap("discard")
    assert a.start() != name
    with pytest.raises(InvalidInput, match="no such game"):
        b.tap("candles", key=N1, count=2)


@pytest.mark.parametrize("answers", ["Anna,Bruno\n", "Anna,Bruno\n2c\n\n\n0c\n\n\n1\n2\n\n"])
@pytest.mark.parametrize("names_its_game", [True, False])
def test_old_taps_and_old_undo_never_reach_a_game_that_takes_the_name(
    folder, answers, names_its_game
):
    name = (phone := Phone(Session(FolderStore(".")))).start()
    phone.tap("candles", key=N1, count=2)
    os.rename(name, "friday.yaml")
    run("enter", name, stdin=answers)
    before = Path(name).read_text()
    if not names_its_game:  # as in release 1.1.0
        phone.screen = phone.screen._replace(game="", version="")
    for do, fields in ("undo", {}), ("florins", {"player": "Anna", "text": "9"}):
        with pytest.raises(InvalidInput, match="another game"):
            phone.tap(do, **fields)
    assert Path(name).read_text() == before


def test_fewer_players_drop_nothing_and_the_city_may_be_kept(session, store):
    name = (phone := Phone(session)).start(players=["Anna", "Bruno", "Chiara"])
    phone.tap("add", key=N4, player="Anna", building="palace", text="4")
    assert "2 players have 3 districts to a side and 10 candles" in phone.tap(
        "leave", player="Chiara"
    )
    for player in "Anna", "Bruno":
        phone.tap("florins", player=player, text="1")
    with pytest.raises(InvalidInput, match="4 districts"):
        phone.tap("finish")
    phone.tap("keep city")
    phone.tap("finish")
    assert totals(store[name]) == {"Anna": 5, "Bruno": 1}


def test_a_board_with_rows_to_come_is_unfinished(folder):
    rows = "xxxxxxx\n" * 3
    run("enter", "a.yaml", "--game", "helsinki", stdin=f"Aino,Eero\nboard\n{rows}")
    phone = Phone(Session(FolderStore(".")), "a.yaml")
    phone.tap("set count", player="Eero", of="rows", count=1)
    phone.tap("action", player="Aino", taken=True)
    with pytest.raises(InvalidInput, match="Aino, row 4"):
        phone.tap("finish")
    phone.tap("finish board", player="Aino")
    phone.tap("finish")
    assert totals(Path("a.yaml").read_text()) == {"Aino": 3 * 2 + 2, "Eero": 2}


def test_comments_go_only_with_a_change_and_the_backup_is_named(session, store):
    store["b.yaml"] = FRIDAY
    (phone := Phone(session, "b.yaml")).tap("drop comments")
    phone.tap("florins", player="Anna", text="21")
    assert (store["b.yaml"], "b.yaml.bak" in store.files) == (FRIDAY, False)
    assert "kept as b.yaml.bak" in phone.tap("florins", player="Anna", text="1")
    assert store["b.yaml.bak"] == FRIDAY


def test_a_correction_lists_its_changes_and_may_update_what_the_file_expects(session, store):
    store["a.yaml"] += "expect: {totals: {Anna: 14}, winners: [Anna]}"
    shown = (phone := Phone(session, "a.yaml")).tap("florins", player="Bruno", text="30")
    assert ("Florins of Bruno: 30 (was 10)" in shown, "update the expected" in shown) == (
        True,
        True,
    )
    phone.tap("finish", expect=True)
    assert "expect: {totals: {Anna: 14}, winners: [Bruno]}" in store["a.yaml"]


def test_a_conflict_with_an_edit_of_the_file_stops_until_it_is_settled(session, store):
    (phone := Phone(session, "a.yaml")).tap("florins", player="Bruno", text="30")
    store["a.yaml"] = swap(store["a.yaml"], "Bruno: 10", "Bruno: 40")
    assert "Florins of Bruno: the correction has 30" in phone.look()
    with pytest.raises(InvalidInput, match="edited meanwhile, to 40"):
        phone.tap("finish")
    phone.tap("overrule")
    phone.tap("finish")
    assert totals(store["a.yaml"])["Bruno"] == 30


@pytest.mark.parametrize("command", ["finish", "drop correction"])
def test_a_correction_is_not_accepted_or_dropped_with_changes_unseen(session, store, command):
    (one := Phone(session, "a.yaml")).tap("florins", player="Bruno", text="30")
    Phone(session, "a.yaml").tap("florins", player="Anna", text="50")
    before = store["a.yaml"]
    if command == "finish":
        with pytest.raises(InvalidInput, match="changed this meanwhile: Florins of Anna"):
            one.tap(command)
    else:
        one.tap(command, agrees=False)
        assert "Florins of Anna: 50" in one.screen.consent.question
    assert store["a.yaml"] == before


def test_undo_follows_a_player_whom_another_phone_renames(session, store):
    one = Phone(session, "a.yaml")
    one.tap("add", key=N1, player="Bruno", building="palace", text="9")
    Phone(session, "a.yaml").tap("rename", player="Bruno", text="Bea")
    one.tap("undo")
    assert "palace 9" not in store["a.yaml"]


SERVER = """
import sys
from scorer.page.screens.session import Session
from scorer.storage.folder import FolderStore
from sessions import Phone

phone = Phone(Session(FolderStore(".")), "a.yaml")
print("ready", flush=True)
sys.stdin.readline()
for base in range(40):
    phone.tap("add", key="district1.1", player=sys.argv[1], building="palace", text=str(base))
for _ in range(15):
    phone.start()
"""


def test_two_servers_on_one_folder_lose_no_tap_and_no_game(folder):
    run("enter", "a.yaml", stdin="Anna,Bruno\n")
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = ENVIRONMENT | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "tests")])}
    servers = [
        subprocess.Popen([sys.executable, "-c", SERVER, name], env=env, **options)
        for name in ("Anna", "Bruno")
    ]
    assert [server.stdout.readline() for server in servers] == ["ready\n"] * 2
    for server in servers:
        print(file=server.stdin, flush=True)
    assert [server.wait(60) for server in servers] == [0, 0]
    assert (Path("a.yaml").read_text().count(" palace "), len(os.listdir())) == (80, 31)


def test_a_tie_can_be_settled_and_a_game_left_out_of_the_standings(session, store):
    store["b.yaml"] = "totals: {Anna: 5, Bruno: 5}"
    phone = Phone(session, "b.yaml")
    phone.tap("tie", player="Bruno")
    phone.tap("field", key="counts", text="no")
    phone.tap("finish")
    assert (element(store["b.yaml"])["winners"], "counts: no" in store["b.yaml"]) == (
        ["Bruno"],
        True,
    )


@pytest.mark.parametrize(
    ("text", "said"), [("totls: {Ada: 21, Bea: 22}", 'did you mean "totals"'), ("", "Error")]
)
def test_a_file_that_home_lists_opens_is_exported_and_can_be_deleted(text, said):
    session = Session(store := MemoryStore(a=text))
    phone = Phone(session)
    assert said in phone.look(View(file="a.yaml"))
    assert zipfile.ZipFile(io.BytesIO(session.files.export("")[0])).namelist() == ["a.yaml"]
    phone.tap("delete")
    assert store.names() == []


def test_another_programs_file_can_be_deleted():
    phone = Phone(session := Session(store := MemoryStore(a="password: secret")))
    phone.screen = session.show(View(file="a.yaml"))[0]
    phone.tap("delete")
    assert store.names() == []


def test_a_deleted_game_says_so_and_offers_restore():
    session = Session(MemoryStore(a="totals: {Ada: 21, Bea: 22}"))
    Phone(session, "a.yaml").tap("delete")
    screen = session.show(View(file="a.yaml"))[0].html
    assert "This game was deleted." in screen
    assert ">Restore<" in screen


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [("finish", "drop correction", "has accepted"), ("drop correction", "finish", "has dropped")],
)
def test_a_correction_that_another_phone_has_ended_is_told(first, second, said):
    session = Session(store := MemoryStore(a="totals: {Ada: 21, Bea: 22}"))
    (one := Phone(session, "a.yaml")).tap("field", key="title", text="Final")
    other = Phone(session, "a.yaml")
    one.tap(first)
    before = store["a.yaml"]
    assert f"Someone {said} the correction meanwhile" in other.tap(second)
    assert store["a.yaml"] == before


def test_a_helsinki_player_with_no_board_and_no_counts_is_asked_about():
    (phone := Phone(Session(MemoryStore()))).start("helsinki")
    phone.tap("set count", player="Anna", of="rows", count=2)
    phone.tap("action", player="Bruno", taken=True)
    phone.tap("finish", agrees=False)
    assert phone.screen.consent.question.splitlines() == [
        "Bruno has no board and no counts, and gets 0 for them.",
        "Is that right?",
    ]


def test_a_helsinki_player_who_was_never_touched_gets_0_after_a_yes():
    (phone := Phone(Session(MemoryStore()))).start("helsinki")
    phone.tap("set count", player="Anna", of="rows", count=2)
    phone.tap("finish")
    assert "Anna wins with 4 points" in phone.look(View(file=phone.screen.view["file"]))


def test_a_link_holds_no_comment_even_beside_a_candle_log():
    text = Path("examples/candle-log.yaml").read_text("utf-8") + "# Anna's phone: 555\n"
    link = link_to("site", build_report("a.yaml", text.encode), None)
    assert b"#" not in (data := links.unpack(link.partition("=")[2]))
    assert b"turns" in data
