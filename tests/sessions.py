"""The page with no browser and no server: a store in memory, and phones that send actions."""

import html
import re
from itertools import count

from scorer.page.screens.actions import Action
from scorer.page.screens.view import View
from scorer.storage import memory
from scorer.storage.store import CannotSave

NUMBERS = count()


class MemoryStore(memory.MemoryStore):
    """Its files are texts. It counts its reads, and can be full."""

    def __init__(self, **texts):
        super().__init__()
        self.reads, self.is_full = 0, False
        for name, text in texts.items():
            self[f"{name}.yaml"] = text

    def __getitem__(self, name):
        return self.files[name].data.decode()

    def __setitem__(self, name, text):
        self.put(name, text.encode())

    def file(self, name):
        return MemoryFile(self, name)


class MemoryFile(memory.MemoryFile):
    def read(self):
        self._store.reads += 1
        return super().read()

    def update(self, old, new, backup=False):
        if self._store.is_full:
            raise CannotSave("no space left on device")
        assert self.read() == old
        return super().update(old, new, backup)


class Phone:
    """It sends each tap with the game and the version that it last saw."""

    def __init__(self, session, file=None):
        self.session, self.name = session, f"phone {next(NUMBERS)}"
        self.look(View({"file": file, "edit": ""} if file else {}))

    def look(self, view=None):
        self.screen = self.session.handle(self.screen.view if view is None else view)
        return self.text

    def tap(self, do, agrees=True, **fields):
        screen, tap = self.screen, {"do": do, **fields}
        action = Action(self.name, str(next(NUMBERS)), tap, "", screen.game, screen.version)
        self.screen = self.session.handle(screen.view, action)
        if agrees and (consent := self.screen.consent):
            self.screen = self.session.handle(screen.view, action._replace(agreed=consent.version))
        return self.text

    def start(self, game="lungarno", players=("Anna", "Bruno")):
        self.look(View())
        self.tap("start", game=game, players=list(players))
        return self.screen.view["file"]

    @property
    def text(self):
        inline = re.sub(
            r'<span (?:translate="no"|class="date")>(.*?)</span>', r"\1", self.screen.html
        )
        words = html.unescape(re.sub("<[^>]*>", " ", inline)).split()
        return " ".join([*words, *self.screen.notices])
