"""The games that phones have opened, each followed through the changes of its file."""

from contextlib import suppress

from scorer.core.model.report import Report, ScoredGame
from scorer.core.parsing import links
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.drafts import CannotReopen
from scorer.editing.documents.reading import read_document
from scorer.editing.requests import not_understood
from scorer.page.screens import sharing
from scorer.page.screens.tracking import TrackedGame
from scorer.page.screens.view import View
from scorer.pipeline import build_report
from scorer.storage.detect import is_foreign, is_game
from scorer.storage.store import File, NoSuchGame, Store


class OpenGames:
    """Knows which game each file holds, also when another game takes a file's name."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._games: dict[str, TrackedGame] = {}  # by name, also once a file is gone
        self._gone: set[str] = set()

    def last_known(self, name: str) -> TrackedGame | None:
        """Return the game that had this name at the last look, even if it is gone."""
        return self._games.get(name)

    def note_gone(self, name: str) -> None:
        """Note that the file is gone, so that whatever takes its name is another game."""
        self._gone.add(name)

    def version(self, name: str) -> str:
        """Return a text that changes whenever the file does."""
        with suppress(NoSuchGame):
            return self._store.file(name).version() or "gone"
        return "gone"

    def track(self, file: File, data: bytes, version: str) -> TrackedGame:
        """Take in what a file holds now, which may be another game than before."""
        try:
            document = read_document(data)
        except CannotReopen:
            if not is_game(data):
                self._gone.add(file.name)
            if is_foreign(data) or not file.version():
                raise NoSuchGame from None
            raise
        game = self._games.get(file.name)
        if game and file.name not in self._gone and self._is_same(game, document, version):
            game.update(document, version, phone=None)
            return game
        self._gone.discard(file.name)
        self._games[file.name] = TrackedGame(document, version)
        return self._games[file.name]

    def scored(self, view: View) -> ScoredGame:
        """Return the finished game that an address shows. Raises InvalidInput."""
        if links.KEY in view:
            report, _file = sharing.linked_game(view[links.KEY])
        else:
            report = report_on(view["file"], self._store.file(view["file"]).read())
        if not report.scored:
            raise not_understood()
        return report.scored

    def _is_same(self, game: TrackedGame, document: GameDocument, version: str) -> bool:
        if version == game.version:
            return True
        if not document.may_follow(game.document):
            return False
        # A finished game has no identity, but its file keeps its version under a new name.
        others = self._store.names() if document.accepted else ()
        return not any(self.version(name) == game.version for name in others)


def report_on(name: str, data: bytes) -> Report:
    """Score a file. Raises NoSuchGame for one that does not look like a game."""
    if is_foreign(data):
        raise NoSuchGame
    return build_report(name, lambda: data)
