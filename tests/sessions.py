"""The page with no browser and no server: a store in memory, and phones that send actions."""

import html
import re
from contextlib import nullcontext
from itertools import count

from scorer.app.session import Action
from scorer.app.view import View
from scorer.storage.store import CannotSave, FileExists

NUMBERS = count()


class MemoryStore:
    def __init__(self, **texts):
        self.files, self.reads, self.is_full = {}, 0, False
        for name, text in texts.items():
            self[f"{name}.yaml"] = text

    def __getitem__(self, name):
        return self.files[name][0].decode()

    def __setitem__(self, name, text):
        self.files[name] = text.encode(), next(NUMBERS)

    def names(self):
        return [name for name in self.files if name.endswith(".yaml")]

    def file(self, name):
        return MemoryFile(self, name)

    def version(self):
        return str(len(self.files))


class MemoryFile:
    def __init__(self, store, name):
        self.store, self.name = store, name

    def version(self):
        return str(self.store.files[self.name][1]) if self.name in self.store.files else None

    def lock(self):
        return nullcontext()

    def read(self):
        self.store.reads += 1
        return self.store.files.get(self.name, [b""])[0]

    def create(self, data):
        if self.name in self.store.files:
            raise FileExists
        self.store[self.name] = data.decode()

    def update(self, old, new, backup=False):
        if self.store.is_full:
            raise CannotSave("no space left on device")
        assert self.read() == old
        if backup:
            self.store[f"{self.name}.bak"] = old.decode()
        self.store[self.name] = new.decode()
        return f"{self.name}.bak" if backup else None

    def remove(self):
        del self.store.files[self.name]


class Phone:
    """It sends each tap with the game and the version that it last saw."""

    def __init__(self, session, file=None):
        self.session, self.name = session, f"phone {next(NUMBERS)}"
        self.look(View({"file": file, "edit": ""} if file else {}))

    def look(self, view=None):
        self.screen = self.session.handle(self.screen.view if view is None else view)
        return self.text

    def tap(self, do, **fields):
        screen, tap = self.screen, {"do": do, **fields}
        action = Action(self.name, str(next(NUMBERS)), tap, "", screen.game, screen.version)
        self.screen = self.session.handle(screen.view, action)
        return self.text

    def start(self, game="lungarno", players=("Anna", "Bruno")):
        self.look(View())
        self.tap("start", game=game, players=list(players))
        return self.screen.view["file"]

    @property
    def text(self):
        inline = re.sub(r'<span translate="no">(.*?)</span>', r"\1", self.screen.html)
        words = html.unescape(re.sub("<[^>]*>", " ", inline)).split()
        return " ".join([*words, *self.screen.notices])
