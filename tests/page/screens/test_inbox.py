"""A game counts once, however it is corrected, opened again, deleted or restored."""

import io
import json
import random
import re
import zipfile
from html import unescape

import pytest
import yaml

from helpers import FRIDAY, ONE_IN, run, swap, without_uid
from scorer.club.season import Season
from scorer.core.problems import InvalidInput
from scorer.page.screens.actions import Action
from scorer.page.screens.session import Session
from scorer.page.screens.showing import Site
from scorer.page.screens.view import View
from scorer.storage.folder import FolderStore
from scorer.storage.summaries import Summaries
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
        super().__init__(
            Session(store, site=Site("https://example.org/", lambda: 0) if in_browser else None)
        )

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
        ([game(AB)], [game(AB, "2026-03-07")], "new"),
        ([game(AB)], [game(AB, more="game: helsinki")], "new"),
        ([UNFINISHED], [game(AB)], "version"),
        ([game(AB)], [UNFINISHED], "version"),
        ([CLUB], ["members: {Ada Neri: [Ada], Bea: }"], "version"),
        ([game(AB, "2026-03-06 19:00")], [game("Ada: 5, Bea: 2", "2026-03-06 19:59")], "version"),
        ([game(AB, AT_SEVEN)], [game("Ada: 5, Bae: 2", AT_SEVEN)], "new"),
        ([game(AB, more="uid: a")], [game("Cy: 5, Di: 6", "2026-05-01", "uid: a")], "version"),
        ([game(AB, AT_SEVEN, "uid: a")], [game(AB, "2026-03-06 19:19", "uid: b")], "version"),
        ([game(AB, AT_SEVEN, "uid: a")], [game(AB, "2026-03-06 19:20", "uid: b")], "new"),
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
    assert without_uid(store["a.yaml"]) == CORRECTED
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
    assert [store[f"{name}.yaml"] for name in "abce"] == [FRIDAY, *rematch.values(), kept["e"]]
    assert without_uid(store["d.yaml"]) == new


def test_two_exports_that_are_opened_together_are_held_against_each_other():
    secretary = Secretary(store := MemoryStore())
    said = secretary.open_together(zipped(FRIDAY, game(AB)), zipped(FRIDAY, game("Ada: 5, Bea: 2")))
    assert said == "2 files were added. 1 was here already. 1 waits for your decision."
    secretary.press("Replace")
    first, second = (store[name] for name in store.names())
    assert (first, without_uid(second)) == (FRIDAY, game("Ada: 5, Bea: 2"))


def test_replace_all_takes_no_other_uid_and_neither_of_two_corrections():
    secretary = Secretary(store := MemoryStore(a=game(AB, more="uid: a"), b=FRIDAY))
    secretary.open(game("Ada: 7, Bea: 3", more="uid: b"), CORRECTED)
    secretary.open(swap(CORRECTED, "Chiara: 23", "Chiara: 24"))
    assert "3 need a decision of their own" in secretary.press("Replace all")
    assert (store["a.yaml"], store["b.yaml"]) == (game(AB, more="uid: a"), FRIDAY)


def test_an_offer_keeps_its_replace_and_a_newer_version_takes_its_place():
    secretary = Secretary(store := MemoryStore(a=game(AB, more="uid: a\n")))
    secretary.open(game("Ada: 5, Bea: 2", more="uid: a\n"))
    secretary.open(FRIDAY)
    secretary.open(newest := game("Ada: 6, Bea: 2", "2026-03-07", "uid: a\n"))
    assert [label for label, _tap in secretary.buttons()] == ["Replace", "Keep both", "Skip"]
    secretary.press("Replace")
    assert store["a.yaml"] == newest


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
    store = MemoryStore(a=game("Ada: 4, Bea: 6"), b=game("Ada: 3, Bea: 4", "2026-03-07"), c=trio)
    secretary = Secretary(store)
    rows = "2026-03-06,Pub,4,6,\n2026-03-07,,3,7,\n2026-03-08,,,5,6\n"
    secretary.open_together(("a.csv", f"Date,Venue,Ada,Bea,Ciro\n{rows}".encode()))
    assert secretary.press(button).endswith(said)
    assert (len(store.names()), store["c.yaml"]) == (files, trio)


def test_a_game_that_a_sheet_of_its_dates_lacks_is_named():
    session = Session(MemoryStore(a=game("Ciro: 8, Dino: 9"), b=game(AB, "2026-05-01")))
    said = session.files.offer_files([("a.csv", b"Date,Ada,Bea\n2026-03-06,5,7\n")])["lines"]
    assert "No row matches 1 game on the spreadsheet's days; it still counts: a.yaml" in said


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
    assert "Zeno, was a guest" in secretary.text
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


class Club:
    """Games are entered and corrected on one phone, and reach the secretary's in every way."""

    def __init__(self, seed):
        self.dice, self.table, self.store = random.Random(seed), MemoryStore(), MemoryStore()
        self.phone, self.secretary = Secretary(self.table, in_browser=True), Secretary(self.store)
        self.sent = []  # each an upload's name, its bytes, and its games' texts
        self.model = {}  # the result that counts, by uid

    def enter(self):
        self.phone.look(View())
        self.phone.tap("start", game="lungarno", players=["Ada", "Bea"], totals=True)
        for name in "Ada", "Bea":
            self.phone.tap("total", player=name, text=str(self.dice.randint(20, 22)))
        self.phone.tap("finish")

    def correct(self):
        self.phone.look(View(file=(name := self.dice.choice(self.table.names())), edit=""))
        first, second = yaml.safe_load(self.table[name])["totals"]
        taps = [
            {"do": "total", "player": first, "text": str(self.dice.randint(1, 40))},
            {"do": "field", "key": "date", "text": f"2026-03-{self.dice.randint(10, 28)}"},
            {"do": "field", "key": "title", "text": f"Round {self.dice.randint(1, 9)}"},
            {"do": "rename", "player": second, "text": self.dice.choice(["Cy", "Di", "Bea"])},
        ]
        for tap in self.dice.sample(taps, self.dice.randint(1, len(taps))):
            self.phone.tap(**tap)
        self.phone.tap("finish")

    def share(self):
        self.phone.look(View(file=(name := self.dice.choice(self.table.names()))))
        link = re.search(r"#link=2\.[\w-]+", self.phone.screen.html)[0]
        self.sent.append(("Link", link.encode(), [self.table[name]]))

    def export(self):
        texts = [self.table[name] for name in self.table.names()]
        self.sent.append(("a.zip", self.phone.session.files.export("")[0], texts))

    def open(self):
        name, data, texts = self.dice.choice(self.sent)
        self.secretary.open_together((name, data))
        self.settle(texts)

    def copy(self):
        if names := self.store.names():
            self.store[f"copy {len(self.store.files)}.yaml"] = self.store[self.dice.choice(names)]
            self.check()
            self.store.put(self.store.names()[-1], None)

    def delete(self):
        if names := self.store.names():
            self.secretary.look(View(file=(name := self.dice.choice(names))))
            del self.model[yaml.safe_load(self.store[name])["uid"]]
            self.secretary.press("Delete this game…")

    def restore(self):
        if hidden := self.store.deleted().names():
            text = self.store[f".deleted/{(id := self.dice.choice(hidden))}"]
            self.secretary.tap("restore", id=id)
            self.settle([text])

    def settle(self, texts):
        """Take each version of a game, and skip what is only said to be like another."""
        games = {game["uid"]: game for game in map(yaml.safe_load, texts)}
        while offers := self.secretary.session._inbox.offers():
            uid, rivals = offers[0].verdict.game.header.uid, offers[0].verdict.rivals
            own = [old.name for old in rivals if old.header.uid == uid]
            assert bool(own) == (uid in self.model), "its own earlier version must be offered"
            choice = "replace" if own else "skip" if rivals else "keep both"
            choice = self.dice.choice([choice, choice, "skip"])
            self.secretary.tap("decide", id=offers[0].id, choice=choice, rival="".join(own))
            if choice == "skip":
                del games[uid]
        self.model |= {uid: game["totals"] for uid, game in games.items()}

    def check(self):
        season = Season(game.report for game in Summaries(self.store).newest_first())
        counted = [(game.uid, {p.name: p.total for p in game.players}) for game in season.games]
        assert (sorted(counted, key=lambda one: one[0]), season.doubts) == (
            sorted(self.model.items(), key=lambda one: one[0]),
            [],
        )


@pytest.mark.parametrize("seed", range(12)[::ONE_IN])
def test_random_steps_count_each_game_once_with_its_last_result(seed):
    club = Club(seed)
    steps = [club.enter, club.correct, club.correct, club.share, club.export, club.open, club.open]
    steps += [club.open, club.copy, club.delete, club.restore]
    for step in club.enter, club.share, club.open, *club.dice.choices(steps, k=40):
        step()
        club.check()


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
