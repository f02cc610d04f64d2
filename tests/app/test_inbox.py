"""A game counts once, however it is corrected, opened again, deleted or restored."""

import io
import json
import random
import re
import zipfile
from html import unescape

import pytest
import yaml

from helpers import FRIDAY, ONE_IN, run, swap
from scorer.app.actions import Action
from scorer.app.session import Session
from scorer.app.showing import Site
from scorer.app.view import View
from scorer.problems import InvalidInput
from scorer.storage.folder import FolderStore
from sessions import MemoryStore, Phone

CORRECTED = swap(FRIDAY, "Chiara: 18", "Chiara: 23").split("expect:")[0]
BARE = "date: 2026-06-16\ntotals: {Anna: 29, Bruno: 28, Chiara: 28}\n"


def game(totals, when="2026-03-06", more=""):
    return f"date: {when}\ntotals: {{{totals}}}\n{more}"


def zipped(*texts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"new{number}.yaml", text)
    return "games.zip", packed.getvalue()


class Secretary(Phone):
    def __init__(self, store, in_browser=False):
        super().__init__(Session(store, site=Site("", lambda: 0) if in_browser else None))

    def open(self, *texts):
        """One file, or several in a zip."""
        files = [(f"new{number}.yaml", text.encode()) for number, text in enumerate(texts)]
        return self.open_together(*([zipped(*texts)] if texts[1:] else files))

    def open_together(self, *files):
        answer = self.session.files.offer_files(files)
        self.look(View(incoming=""))
        return answer["lines"][0]

    def buttons(self):
        found = re.findall(r'data-tap="([^"]*)"[^>]*>([^<]*)<', self.screen.html)
        return [(label.strip(), json.loads(unescape(tap))) for tap, label in found]

    def press(self, label, index=0):
        return self.tap(**[tap for name, tap in self.buttons() if name == label][index])


def outcome(existing, *opened):
    said = Secretary(MemoryStore(**{f"old{n}": text for n, text in enumerate(existing)})).open(
        *opened
    )
    kinds = {"same": r"(\d+) (?:was|were) here", "version": r"(\d+) wait", "new": r"(\d+) files? w"}
    counts = {kind: re.search(pattern, said) for kind, pattern in kinds.items()}
    return " ".join(
        kind for kind, count in counts.items() for _ in range(int(count[1]) if count else 0)
    )


AB = "Ada: 1, Bea: 2"
UNFINISHED = "date: 2026-03-06\nunfinished:\n  totals: {Ada: 1, Bea: 0}\n  id: g1\n"
AT_SEVEN = "2026-03-06 19:00"
CLUB = "members: {Ada Neri: [Ada]}"


@pytest.mark.parametrize(
    ("existing", "opened", "due"),
    [
        ([game(AB)], [game("Bea: 2, ada: 1")], "same"),
        ([FRIDAY], [json.dumps(yaml.safe_load(FRIDAY), default=str)], "same"),
        ([FRIDAY], [BARE], "same"),
        ([game(AB), CLUB], [game("Ada Neri: 1, Bea: 2")], "same"),
        ([FRIDAY], [BARE + "counts: no"], "version"),
        ([BARE], [FRIDAY], "version"),
        ([FRIDAY], [CORRECTED], "version"),
        ([FRIDAY], [swap(FRIDAY, "candles: 3", "candles: 2")], "version"),
        ([game(AB)], [game(AB, more="notes: wet")], "version"),
        ([game(AB)], [game("Adah: 1, Bea: 2")], "version"),
        ([game(AB)], [game(AB + ", Ciro: 3")], "version"),
        ([game(AB)], [game(AB, "2026-03-07")], "version"),
        ([game(AB)], [game(AB, more="game: helsinki")], "version"),
        ([UNFINISHED], [game(AB)], "version"),
        ([game(AB)], [UNFINISHED], "version"),
        ([CLUB], ["members: {Ada Neri: [Ada], Bea: }"], "version"),
        ([game(AB, "2026-03-06 19:00")], [game("Ada: 5, Bea: 2", "2026-03-06 19:59")], "version"),
        ([game(AB, AT_SEVEN)], [game("Ada: 5, Bae: 2", AT_SEVEN)], "version"),
        ([game(AB, AT_SEVEN)], [game("Adah: 5, Bea: 2", AT_SEVEN)], "version"),
        ([game(AB, "2026-03-06 19:00")], [game(AB, "2026-03-06 20:00")], "new"),
        ([game(AB)], [game("Ada: 5, Bea: 6", "2026-03-07")], "new"),
        ([game(AB)], [game("Ada: 1, Ciro: 7")], "new"),
        ([game(AB)], [game("Ada: 5, Bea: 6"), game(AB)], "same new"),
        ([game(AB)], [game(AB), game(AB)], "same new"),
    ],
)
def test_the_three_outcomes(existing, opened, due):
    assert outcome(existing, *opened) == due


def test_the_two_are_shown_with_what_differs_and_the_folders_game_stands_until_then():
    secretary = Secretary(store := MemoryStore(a=FRIDAY))
    secretary.open(CORRECTED)
    assert "Chiara: 33, was 28" in secretary.text
    assert "Florins of Chiara: 23 (was 18)" in secretary.text
    assert store.names() == ["a.yaml"]
    assert store["a.yaml"] == FRIDAY
    secretary.press("Replace")
    assert store["a.yaml"] == CORRECTED
    assert "Anna 29, Bruno 28, Chiara 28" in secretary.look(View(deleted=""))


def test_replace_all_leaves_what_is_not_one_to_one_or_would_lose_something():
    rematch = {"b": game(AB), "c": game("Ada: 3, Bea: 4")}
    kept = {"d": game("Ciro: 1, Dino: 2"), "e": game("Ada: 1, Bea: 0", "2026-04-01")}
    secretary = Secretary(store := MemoryStore(a=FRIDAY, **rematch, **kept))
    unfinished = UNFINISHED.replace("03-06", "04-01")
    secretary.open(
        swap(BARE, "29", "30"), game("Ada: 9, Bea: 9"), new := game("Ciro: 5, Dino: 2"), unfinished
    )
    assert "3 need a decision of their own" in secretary.press("Replace all")
    assert [store[f"{name}.yaml"] for name in "abcde"] == [
        FRIDAY,
        *rematch.values(),
        new,
        kept["e"],
    ]


def test_two_exports_that_are_opened_together_are_held_against_each_other():
    secretary = Secretary(store := MemoryStore())
    said = secretary.open_together(zipped(FRIDAY, game(AB)), zipped(FRIDAY, game("Ada: 5, Bea: 2")))
    assert said == "2 files were added. 1 was here already. 1 waits for your decision."
    secretary.press("Replace")
    assert [store[name] for name in store.names()] == [FRIDAY, game("Ada: 5, Bea: 2")]


def test_replace_all_takes_no_rematch_for_a_correction_and_neither_of_two_corrections():
    secretary = Secretary(store := MemoryStore(a=game(AB, AT_SEVEN), b=FRIDAY))
    secretary.open(game("Ada: 7, Bea: 3", "2026-03-06 19:45"), CORRECTED)
    secretary.open(swap(CORRECTED, "Chiara: 23", "Chiara: 24"))
    assert "3 need a decision of their own" in secretary.press("Replace all")
    assert (store["a.yaml"], store["b.yaml"]) == (game(AB, AT_SEVEN), FRIDAY)


def test_for_all_at_once_leaves_another_day_and_two_copies_of_one_correction():
    secretary = Secretary(store := MemoryStore(a=game(AB), b=FRIDAY))
    secretary.open(game(AB, "2026-04-24"))
    secretary.open(CORRECTED)
    secretary.open(CORRECTED + "notes: again")
    assert "3 need a decision of their own" in secretary.press("Replace all")
    assert "2 need a decision of their own" in secretary.press("Keep all")
    assert len(store.names()) == 3


@pytest.mark.parametrize(
    ("button", "said", "files"),
    [
        ("Replace all", "2 files are settled. 1 needs a decision of its own.", 3),
        ("Keep all", "2 files are settled. 1 needs a decision of its own.", 5),
        ("Skip all", "3 files are settled.", 3),
    ],
)
def test_for_all_at_once_drops_no_player_and_doubles_no_game(button, said, files):
    trio = game("Ada: 4, Bea: 5, Ciro: 6", "2026-03-08")
    store = MemoryStore(a=game(AB), b=game("Ada: 3, Bea: 4", "2026-03-07"), c=trio)
    secretary = Secretary(store)
    rows = "2026-03-06,Pub,1,2,\n2026-03-07,,3,7,\n2026-03-08,,,5,6\n"
    secretary.open_together(("a.csv", f"Date,Venue,Ada,Bea,Ciro\n{rows}".encode()))
    assert secretary.press(button).endswith(said)
    assert (len(store.names()), store["c.yaml"]) == (files, trio)


def test_a_game_that_a_sheet_of_its_dates_lacks_is_named():
    session = Session(MemoryStore(a=game("Ciro: 8, Dino: 9"), b=game(AB, "2026-05-01")))
    said = session.files.offer_files([("a.csv", b"Date,Ada,Bea\n2026-03-06,5,7\n")])["lines"]
    assert "No row matches 1 game from the sheet's dates, which still counts: a.yaml" in said


def test_a_waiting_file_is_held_against_what_comes_later():
    secretary = Secretary(store := MemoryStore(a=game("Ada: 8, Bea: 9", "2026-03-06 19:30")))
    secretary.open(game(AB, AT_SEVEN))
    store["b.yaml"] = game("Ada: 5, Bea: 2", AT_SEVEN)
    assert "Ada: 1, was 5" in secretary.look()


def test_a_tap_does_not_replace_a_game_that_has_changed_since_it_was_shown():
    secretary = Secretary(store := MemoryStore(a=game(AB)))
    secretary.open(game("Ada: 5, Bea: 2"))
    store["a.yaml"] = theirs = game("Ada: 7, Bea: 2")
    with pytest.raises(InvalidInput, match="changed meanwhile"):
        secretary.press("Replace")
    assert store["a.yaml"] == theirs
    assert "Ada: 5, was 7" in secretary.look()


def test_an_updated_club_file_is_offered_and_its_members_show():
    secretary = Secretary(MemoryStore(club=CLUB))
    secretary.open("members: {Ada Neri: [Ada], Zeno: }")
    assert "Zeno is a new member" in secretary.text
    assert "Keep both" not in secretary.text
    secretary.press("Replace")
    assert "Zeno" in secretary.look(View())


def test_a_file_with_typos_is_shown_with_all_its_errors_and_its_fix():
    secretary = Secretary(store := MemoryStore())
    secretary.open(swap(swap(FRIDAY, "candles: 3", "candels: 3"), "Anna tower", "Anna towre"))
    assert secretary.text.count("did you mean") == 2
    assert "{candles: 3, merchants: [Anna tower 5]}" in secretary.text
    secretary.press("Open it with this fix")
    assert store["new0.yaml"] == FRIDAY


@pytest.mark.parametrize("text", [FRIDAY, "totals: {Ada: x}"], ids=["finished", "with errors"])
def test_any_game_is_deleted_counts_nowhere_and_is_restored(folder, text):
    (folder / "2026").mkdir()
    (folder / "2026/a.yaml").write_text(text)
    (folder / "b.yaml").write_text(game(AB))
    secretary = Secretary(FolderStore("."))
    secretary.look(View(file="2026/a.yaml"))
    secretary.press("Delete this game…")
    assert "Checked 1 file" in run("check", ".").output
    secretary.look(View(deleted=""))
    assert "Empty this list" not in secretary.text
    secretary.press("Restore")
    assert (folder / "2026/a.yaml").read_text() == text
    assert list((folder / ".deleted").iterdir()) == []


def test_a_game_that_has_changed_since_it_was_seen_is_not_deleted():
    secretary = Secretary(store := MemoryStore(a=game(AB)))
    secretary.look(View(file="a.yaml"))
    store["a.yaml"] = game("Ada: 7, Bea: 2")
    secretary.tap("delete", agrees=False)
    store["a.yaml"] = game("Ada: 8, Bea: 2")
    yes = Action("p", "1", {"do": "delete"}, agreed=secretary.screen.consent.version)
    assert (
        "changed meanwhile" in secretary.session.handle(View(file="a.yaml"), yes).consent.question
    )
    assert store.names() == ["a.yaml"]


def test_in_a_browser_the_list_can_be_emptied():
    secretary = Secretary(store := MemoryStore(a=game(AB)), in_browser=True)
    secretary.look(View(file="a.yaml"))
    secretary.press("Delete this game…")
    secretary.look(View(deleted=""))
    secretary.press("Empty this list…")
    assert store.files == {}


def test_a_game_that_does_not_count_says_so_and_a_result_shows_its_notes():
    secretary = Secretary(MemoryStore(a=game(AB, more="counts: no\nnotes: [a first try, wet]")))
    assert "does not count in the standings" in secretary.text
    assert re.search("does not count .* a first try wet", secretary.look(View(file="a.yaml")))


def test_a_game_begun_on_the_page_gets_the_time_of_day():
    phone = Phone(Session(store := MemoryStore()))
    assert re.search(r"^date: \S+ \d\d:\d\d$", store[phone.start()], re.MULTILINE)


@pytest.mark.parametrize("seed", range(12)[::ONE_IN])
def test_random_steps_count_each_game_once_with_the_score_that_was_last_chosen(seed):
    """The model knows each game by its time. A careful secretary replaces only its own file."""
    dice, store = random.Random(seed), MemoryStore()
    secretary = Secretary(store)
    times = ["2026-03-06 19:00", "2026-03-06 19:40", "2026-03-06 21:00", "2026-03-13 19:00"]
    table = {when: game(f"Ada: {n}, Bea: 50", when) for n, when in enumerate(times)}
    exports, model, removed = [dict(table)], {}, []

    def settle(incoming):
        """Decide on what waits, and bring the model up to date."""
        secretary.look(View(incoming=""))
        while offers := secretary.session._inbox.offers():
            text, when = offers[0].file.data.decode(), str(offers[0].outcome.game.header.when)
            own = [old for old in offers[0].outcome.rivals if str(old.header.when) == when]
            assert bool(own) == (when in model), "its own earlier version must be offered"
            choice = dice.choice(["replace" if own else "keep both", "skip"])
            secretary.tap(
                "decide", id=offers[0].id, choice=choice, rival=own[0].name if own else ""
            )
            if choice == "skip":
                del incoming[when]
            elif own:
                removed.append(model[when])
            assert incoming.get(when, text) == text
        model.update(incoming)

    for step in range(25):
        action = dice.choice(["correct", "export", "open", "open", "open one", "delete", "restore"])
        if action == "correct":
            when = dice.choice(times)
            table[when] = game(f"Ada: {step + 10}, Bea: 50", when)
        elif action == "export":
            exports.append(dict(table))
        elif action.startswith("open"):
            files = list(dice.choice(exports).items())
            files = dict(dice.sample(files, 1) if action == "open one" else files)
            secretary.open(*files.values())
            settle(files)
        elif action == "delete" and model:
            text = model.pop(dice.choice(sorted(model)))
            secretary.look(View(file=next(name for name in store.names() if store[name] == text)))
            secretary.press("Delete this game…")
            removed.append(text)
        elif action == "restore" and (hidden := store.deleted().names()):
            id = dice.choice(hidden)
            text = store[f".deleted/{id}"]
            secretary.tap("restore", id=id)
            settle({text[6:22]: text})
        assert sorted(store[name] for name in store.names()) == sorted(model.values())
        kept = {file.data.decode() for file in store.files.values()}
        assert kept >= set(removed), "nothing that was deleted or replaced is lost"


def test_a_sheets_row_replaces_only_what_it_has_a_column_for(folder):
    (folder / "a.yaml").write_text(game(AB, more="counts: no\n"))
    phone = Secretary(FolderStore(str(folder)))
    assert "here already" in phone.open_together(("a.csv", b"Date,Ada,Bea\n2026-03-06,1,2\n"))
    phone.open_together(("a.csv", b"Date,Ada,Bea\n2026-03-06,1,3\n"))
    phone.press("Replace")
    saved = yaml.safe_load((folder / "a.yaml").read_text())
    assert (saved["totals"], saved["counts"]) == ({"Ada": 1, "Bea": 3}, False)


@pytest.mark.parametrize("changes_meanwhile", [False, True])
def test_a_sheets_new_location_is_offered_for_a_game_that_is_here(changes_meanwhile):
    phone = Secretary(store := MemoryStore(a=game(AB, more="# Ada had the flu\n")))
    sheet = "a.csv", b"Date,Venue,Ada,Bea\n2026-03-06,Pub,1,2\n"
    assert "1 waits" in phone.open_together(sheet)
    if changes_meanwhile:
        store["a.yaml"] += "title: Final\n"
    assert "Comments: replacing the file drops them" in phone.look()
    phone.press("Replace")
    assert yaml.safe_load(store["a.yaml"])["location"] == "Pub"
    assert "1 was here already" in phone.open_together(sheet)


def test_a_sheets_location_that_a_whole_game_does_not_get_is_reported():
    sheet = "a.csv", b"Date,Venue,Anna,Bruno,Chiara\n2026-06-16,Pub,29,28,28\n"
    lines = Session(MemoryStore(a=FRIDAY)).files.offer_files([sheet])["lines"]
    assert 'a.yaml has the whole game, and stays as it is; add "Pub" to it yourself.' in lines
