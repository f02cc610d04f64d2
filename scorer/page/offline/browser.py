"""What the worker calls, in the browser. Like the server, it hands each request to the session."""

import json
import sys
from base64 import b64decode, b64encode
from contextlib import suppress
from types import ModuleType
from typing import Any

from scorer.core.i18n import ENGLISH, _, use_language
from scorer.core.i18n.choosing import first_known
from scorer.core.model.result import Json
from scorer.core.parsing.links import not_a_shared_link
from scorer.core.problems import InvalidInput
from scorer.core.text import printable
from scorer.editing.requests import not_understood
from scorer.games import GAMES
from scorer.page.screens import transfer
from scorer.page.screens.actions import Action
from scorer.page.screens.session import Session
from scorer.page.screens.showing import Screen, Site
from scorer.page.screens.templating import render
from scorer.page.screens.view import View
from scorer.storage.memory import MemoryStore, StoredFile

if sys.platform == "emscripten":
    # segno imports this by way of `xml`, and never uses it. It would add 200 KB to the site.
    sys.modules["urllib.request"] = ModuleType("urllib.request")


class Browser:
    """Answers the worker's requests. Both are JSON, with files' bytes in base64.

    An answer's `writes` must be committed before it is shown. If they cannot be, or if another tab
    has written, the worker calls `load` again.
    """

    def __init__(self, site_address: str) -> None:
        self._store = MemoryStore()
        self._exported: dict[str, str] = {}  # by name, the version that was last exported
        self._opened: set[bytes] = set()  # the files that came in, and so exist elsewhere too
        self._session = Session(self._store, site=Site(site_address, self._count_unexported))

    def load(self, records: str) -> None:
        """Take over all the files that the browser has."""
        self._store.files, self._exported = {}, {}
        for record in json.loads(records):
            self._store.files[record["name"]] = StoredFile(
                b64decode(record["data"]), record["version"]
            )
            self._exported[record["name"]] = record.get("exported", "")

    def handle(self, text: str) -> str:
        """Answer one request."""
        request = json.loads(text)
        self._store.changed.clear()
        with use_language(first_known(request["languages"]) or ENGLISH):
            try:
                answer = self._answer(request, View.of(request.get("query", "")))
            except InvalidInput as error:
                answer = {"refusal": printable(str(error))}
        self._mark_opened_as_exported()
        return json.dumps({**answer, "writes": list(map(self._record, self._store.changed))})

    def _answer(self, request: dict[str, Any], view: View) -> Json:
        match request["kind"]:
            case "page":
                screen = self._screen(view, None)
                if view["file"] in self._store.files and request.get("isFromOutside"):
                    own = _("This shows one of your own games.")
                    screen = screen._replace(notices=[own, not_a_shared_link()])
                page = render(
                    "screens/page.html", screen.view, screen=screen, run=request["run"], key=""
                )
                return {"page": page}
            case "screen":
                action = Action(**request["action"]) if request.get("action") else None
                return {"screen": self._screen(view, action).to_dict()}
            case "offer":
                files = transfer.files_in(request["files"])
                for name, data in files:
                    with suppress(InvalidInput):  # which the session reports
                        self._opened |= {file.data for file in transfer.unpacked(name, data)}
                return self._session.files.offer_files(files)
            case "scoresheet":
                scoresheet, name = self._session.files.scoresheet(view["file"])
                return {"name": name, "data": b64encode(scoresheet.encode()).decode()}
            case "export":
                data, name = self._session.files.export(view["file"])
                names = [view["file"]] if view["file"] else self._store.names()
                versions = {name: self._store.files[name].version for name in names}
                return {"name": name, "data": b64encode(data).decode(), "versions": versions}
            case "exported":  # it has left the browser
                self._exported |= request["versions"]
                self._store.changed |= request["versions"].keys() & self._store.files.keys()
                return {}
        raise not_understood()

    def _screen(self, view: View, action: Action | None) -> Screen:
        screen = self._session.handle(view, action) if action else self._session.show(view)[0]
        # The site may lie under any path. Users' text has its quotes escaped.
        return screen._replace(html=screen.html.replace('href="/', 'href="./'))

    def _record(self, name: str) -> Json:
        if not (kept := self._store.files.get(name)):
            return {"name": name}
        data, exported = b64encode(kept.data).decode(), self._exported.get(name, "")
        return {"name": name, "data": data, "version": kept.version, "exported": exported}

    def _mark_opened_as_exported(self) -> None:
        for name, (data, version) in self._store.files.items():
            if data in self._opened and self._exported.get(name) != version:
                self._exported[name] = version
                self._store.changed.add(name)

    def _count_unexported(self) -> int:
        files = self._store.files
        return sum(files[name].version != self._exported.get(name) for name in self._store.names())


def warm_up() -> None:
    """Play a game that is thrown away, so that the first real tap is as quick as the rest."""
    session = Session(MemoryStore())
    for game in GAMES:
        start = Action("", game, {"do": "start", "game": game, "players": ["A", "B"]})
        screen, tap = session.handle(View(), start), {"do": "field", "key": "title", "text": "A"}
        session.handle(screen.view, Action("", f"{game} 2", tap, "", screen.game, screen.version))
