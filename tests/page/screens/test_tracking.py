"""Two phones, a prompt and an editor work on one game at once, against a plain model.

The model is a dict. Each hand's undo is a stack of (key, old, new), and takes a value back only
if it still stands.
"""

import random
import re
from pathlib import Path

import pytest
import yaml

from helpers import ONE_IN, run
from scorer.cli.console import Console
from scorer.cli.open_game import OpenGame
from scorer.cli.prompt import Prompt
from scorer.core.problems import InvalidInput
from scorer.editing.documents import changing
from scorer.page.screens.session import Session
from scorer.storage.folder import FolderStore
from sessions import Phone

FILE = Path("a.yaml")
KEYS = [("florins", "Anna"), ("florins", "Bruno"), ("title", "")]
KEYS += [(what, number) for what in ("candles", "graveyards", "merchant") for number in (1, 2)]


def in_file():
    text = yaml.safe_load(FILE.read_text())
    game = text["unfinished"]
    values = {("florins", name): florins for name, florins in game["players"].items()}
    for number, district in enumerate(game["sides"]["north"][:2], 1):
        for what in "candles", "graveyards":
            values[what, number] = sum(map(int, re.findall(rf"(\d+) {what[:-1]}", district)))
        values["merchant", number] = district.count("tower")
    return values | {("title", ""): int(text["title"].split()[1])}


def as_tap(key, new):
    if not key:
        return "undo", {}
    what, which = key
    district = {"key": f"district1.{which}"}
    if what == "merchant":
        if new:
            return "add", district | {"player": "Anna", "building": "tower", "text": "4"}
        return "remove", district | {"owner": "Anna", "stands_in": "tower", "base": 4}
    return {
        "florins": ("florins", {"player": which, "text": str(new)}),
        "title": ("field", {"key": "title", "text": f"Game {new}"}),
        "candles": ("candles", district | {"count": new}),
        "graveyards": ("set graveyards", district | {"count": new}),
    }[what]


def as_line(key, new):
    if not key:
        return "undo"
    what, which = key
    lines = {"florins": f"{which}: {new}", "title": f"title: Game {new}"}
    return lines.get(what, f"n{which}: ={new}{what[0]}")


class Table(Console):
    """Whenever the prompt waits for a line, the other hands get some turns first."""

    def __init__(self, dice, capsys):
        self.dice, self.capsys, self.turns = dice, capsys, 60
        session = Session(FolderStore("."))
        self.phones = [Phone(session, FILE.name) for _ in range(2)]
        self.model = in_file()
        self.stacks = {hand: [] for hand in (*self.phones, self)}
        self.typed, self.refusals, self.undos, self.counter = None, 0, 0, 0

    def ask(self, prompt, default="", status=""):
        said = self.capsys.readouterr().err
        if self.typed:
            self.outcome(self, *self.typed, refusal=said.partition("error: ")[2])
        while self.dice.random() < 0.7:
            self.dice.choice([self.tap, self.tap, self.tap, self.edit_by_hand])()
        self.turns -= 1
        if not self.turns:
            raise EOFError
        self.typed = self.choose(self)
        return as_line(*self.typed)

    def choose(self, hand):
        """A key and its new value, or no key for an undo."""
        if self.stacks[hand] and self.dice.random() < 0.35:
            return None, None
        key = self.dice.choice([one for one in KEYS if one[0] != "merchant" or hand is not self])
        if key[0] == "merchant":
            return key, 1 - self.model[key]
        if key[0] in ("candles", "graveyards"):
            return key, self.dice.choice([n for n in range(4) if n != self.model[key]])
        self.counter += 1
        return key, self.counter

    def tap(self):
        phone = self.dice.choice(self.phones)
        if self.dice.random() < 0.6:
            phone.look()
        key, new = self.choose(phone)
        action, fields = as_tap(key, new)
        try:
            phone.tap(action, **fields)
        except InvalidInput as error:
            self.outcome(phone, key, new, refusal=str(error))
        else:
            self.outcome(phone, key, new, refusal="")

    def edit_by_hand(self):
        self.model["florins", "Bruno"] = florins = self.dice.randint(1000, 9999)
        text = re.sub(r"Bruno: \d+", f"Bruno: {florins}", FILE.read_text())
        Path("saved").write_text(text)
        Path("saved").replace(FILE)

    def outcome(self, hand, key, new, refusal):
        if key is None:
            key, old, mine = self.stacks[hand].pop()
            assert bool(refusal) == (self.model[key] not in (old, mine)), (key, refusal)
            self.undos += not refusal
            self.model[key] = self.model[key] if refusal else old
        elif not refusal:
            self.stacks[hand].append((key, self.model[key], new))
            self.model[key] = new
        if refusal:
            self.refusals += 1
            assert {"merchant": "Anna tower 4"}.get(key[0], key[0].title()) in refusal
        assert in_file() == self.model


def play(seed, capsys):
    run("enter", FILE, "--title", "Game 0", stdin="Anna,Bruno\n" + "0c\n" * 6 + "0\n0\n")
    table = Table(random.Random(seed), capsys)
    with pytest.raises(EOFError):
        Prompt(OpenGame(iter([FILE.name]), None), table).run()
    return table


@pytest.mark.parametrize("seed", range(4)[::ONE_IN])
def test_every_confirmed_change_is_in_the_file_or_was_undone_or_refused_by_name(
    folder, capsys, seed
):
    table = play(seed, capsys)
    assert (table.undos > 10, table.refusals > 5) == (True, True)


def test_it_fails_if_undo_puts_back_the_whole_earlier_draft(folder, capsys, monkeypatch):
    monkeypatch.setattr(changing, "merge", lambda before, after, now: (after, []))
    with pytest.raises(AssertionError):
        play(0, capsys)
