"""What leaves the folder as a download, and what comes in under "Open files"."""

import datetime
from collections.abc import Sequence
from pathlib import PurePosixPath

from scorer.core.model.result import Json
from scorer.core.problems import InvalidInput
from scorer.core.text import printable
from scorer.games import GAMES
from scorer.output import html
from scorer.page.screens import sharing, transfer
from scorer.page.screens.inbox import Inbox
from scorer.page.screens.open_games import report_on
from scorer.storage.detect import has_spreadsheet_name, is_foreign, is_game
from scorer.storage.store import NoSuchGame, Store
from scorer.storage.summaries import Summaries, club_among


class Exchange:
    """Exports and opens files. Its methods raise InvalidInput or CannotSave."""

    def __init__(self, store: Store, summaries: Summaries, inbox: Inbox) -> None:
        self._store, self._summaries, self._inbox = store, summaries, inbox

    def scoresheet(self, name: str) -> tuple[str, str]:
        """Return a game's scoresheet as a page of its own, and a name to save it under."""
        report = report_on(name, self._store.file(name).read())
        if not report.scored:
            raise NoSuchGame
        return "".join(html.page([report], GAMES.values())), f"{PurePosixPath(name).stem}.html"

    def export(self, name: str) -> tuple[bytes, str]:
        """Return a game's file or, with no name, a zip of them all; and a name to save it under."""
        if not name:
            return transfer.zip_of(self._store), f"games-{datetime.date.today()}.zip"
        if not (data := self._store.file(name).read()) or is_foreign(data):
            raise NoSuchGame
        return data, PurePosixPath(name).name

    def offer_files(self, files: Sequence[tuple[str, bytes]]) -> Json:
        """Take files from the page.

        Return the `lines` to show, and how many files are `waiting`.
        """
        incoming, lines = [], []
        for name, data in files:
            try:
                found, said = self._unpacked(name, data)
                incoming += [upload for upload in found if upload or not said]
                lines += said
            except InvalidInput as error:
                lines.append(f"{name}: {error}")
        if incoming or not lines:
            lines[:0] = self._inbox.take(files[0][0] if len(files) == 1 else "", incoming)
        return {"lines": list(map(printable, lines)), "waiting": self._inbox.waiting}

    def _unpacked(self, name: str, data: bytes) -> tuple[list[list[transfer.Incoming]], list[str]]:
        """Return the game files of each source in an upload, and any remarks on it.

        Each link is a source of its own. Raises InvalidInput.
        """
        if has_spreadsheet_name(name) and not is_game(data):
            from scorer.page.screens.spreadsheets import games_of_spreadsheet

            club = club_among(self._summaries.newest_first())
            files, said = games_of_spreadsheet(name, data, club, self._store.names())
            return [files], said
        if linked := sharing.files_behind_links(data):
            return [[file] for file in linked[0]], linked[1]
        return [transfer.unpacked(name, data)], []
