"""Game files out of one store and into another."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import FRIDAY
from scorer.page.screens import transfer
from scorer.page.screens.session import Session
from scorer.storage.folder import FolderStore
from sessions import MemoryStore

GAME = "totals: {Anna: 1, Bruno: 2}"


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


@pytest.fixture
def games(folder):
    (folder / "games").mkdir()
    return folder / "games"


def opened(games, data, name="a.zip"):
    return Session(FolderStore(str(games))).files.offer_files([(name, data)])["lines"]


def test_no_path_is_trusted_and_no_file_is_replaced(games, folder):
    (games / "a.yaml").write_text(FRIDAY)
    names = "../a.yaml", "/etc/b.yml", "..\\..\\c.yaml.txt", "x/.hidden.yaml"
    files = {name: f"title: Game {number}\n{GAME}" for number, name in enumerate(names)}
    assert opened(games, zipped(files)) == [
        "a.zip: 3 files were added.",
    ]
    assert {path.name for path in folder.rglob("*.y*")} == {"a.yaml", "a-2.yaml", "b.yml", "c.yaml"}
    assert (games / "a.yaml").read_text() == FRIDAY


def test_what_is_there_is_skipped_and_what_is_refused_is_named(games):
    (games / "a.yaml").write_text(f"# mine\n{GAME}")
    (games / "club.yaml").write_text("club: One")
    files = {
        "b.yaml": GAME,
        "club.yaml": "club: Two",
        "faulty.yaml": "totals: {Anna: 1}",
        "huge.yaml": " " * 300_000,
        "list.txt": "milk",
    }
    assert opened(games, zipped(files)) == [
        "a.zip: 1 was here already. 2 wait for your decision.",
        "huge.yaml: the file is past the limit of 256 KiB",
        "list.txt: this is not a game file",
    ]


def test_an_export_opens_whole(games, folder):
    (folder / "old").mkdir()
    files = {
        "a.yaml": GAME,
        "a-2.yaml": GAME,
        "b.yaml": "unfinished: {id: g1}",
        "c.yaml": "club: C",
    }
    for name, text in files.items():
        (folder / "old" / name).write_text(text)
    opened(games, transfer.zip_of(FolderStore("old")))
    assert {path.name: path.read_text() for path in games.iterdir()} == files


def test_a_backup_in_a_browser_is_exported_and_does_not_come_back_as_a_game(games):
    store = MemoryStore(a=f"# mine\n{GAME}")
    store.file("a.yaml").update(store["a.yaml"].encode(), b"totals: {Anna: 3, Bruno: 2}", True)
    exported = transfer.zip_of(store)
    assert zipfile.ZipFile(io.BytesIO(exported)).read("a.yaml.bak").startswith(b"# mine")
    assert opened(games, exported) == ["a.zip: 1 file was added."]


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
@pytest.mark.parametrize("in_their_place", [b"", b"12345"])
def test_a_zip_with_five_wrong_bytes(games, compression, in_their_place):
    whole = zipped({"a.yaml": FRIDAY}, compression)
    assert "damaged" in opened(games, whole[:60] + in_their_place + whole[65:])[0]


def test_a_damaged_zip_and_one_past_the_limit(games, monkeypatch):
    assert (
        "damaged" in opened(games, zipped({"a.yaml": FRIDAY}).replace(b"a.yaml", b"b.yaml", 1))[0]
    )
    monkeypatch.setattr(transfer, "MOST_IN_ZIP", 1)
    assert "past the limit" in opened(games, zipped({"a.yaml": GAME, "b.yaml": GAME}))[0]


def test_a_name_in_a_zip_without_the_flag_for_utf8(games):
    data = zipped({"xx.yaml": GAME}).replace(b"xx.yaml", "é.yaml".encode())
    opened(games, data)
    assert [path.name for path in games.iterdir()] == ["é.yaml"]


def test_one_zip_twice_at_once_adds_each_game_once(games):
    data = zipped({f"{n}.yaml": f"totals: {{Anna: {n}, Bruno: 2}}" for n in range(100)})
    with ThreadPoolExecutor() as pool:  # each with a session of its own, as two servers would be
        said = sorted(pool.map(lambda _: opened(games, data)[0], range(2)))
    assert said == [
        "a.zip: 0 files were added. 100 were here already.",
        "a.zip: 100 files were added.",
    ]
    assert len(list(games.iterdir())) == 100
