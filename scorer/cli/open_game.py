"""The file that `scorer enter` works on, which may be new, and which others may change."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NoReturn

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.drafts import CannotReopen
from scorer.editing.documents.reading import read_document
from scorer.storage.game_file import Saved, save_change
from scorer.storage.saving import Target
from scorer.storage.store import ChangedMeanwhile


class UnreadableFile(InvalidInput):
    """Someone has broken the file since it was opened."""


class OpenGame:
    def __init__(self, names: Iterator[str], if_new: GameDocument) -> None:
        """Open the first of `names`.

        A new game takes the next if that is taken. Raises CannotReopen.
        """
        self._names = names
        self.may_rewrite = False
        self.target = Target(next(names))
        self._is_new = not (data := self.target.read()).strip()
        self.document = if_new if self._is_new else read_document(data)

    @property
    def name(self) -> str:
        return self.target.name

    @property
    def has_file(self) -> bool:
        return not self._is_new

    def reload(self) -> None:
        """Read the file again. If it cannot be read just now, that is reported at the next save."""
        with suppress(InvalidInput):
            self.document = self._read(self.target.read())

    def save(self, change: Callable[[GameDocument], GameDocument]) -> Saved:
        """Save a change. Raises InvalidInput if it can be tried again, and CannotSave if not."""
        with self.target.lock():
            while self._is_new and self.target.read().strip():
                self.target = Target(next(self._names, None) or self._replaced())
            before = self._read(data := self.target.read())
            saved = save_change(self.target, data, before, change(before), self.may_rewrite)
            if self.has_file and not data.strip() and saved.after is before:
                self.target.update(data, before.text.encode())
        self._is_new = self._is_new and saved.after is saved.before
        self.document = saved.after
        return saved

    def _read(self, data: bytes) -> GameDocument:
        if self._is_new or not data.strip():  # a file that was deleted is written again
            return self.document
        try:
            document = read_document(data)
        except CannotReopen as error:
            params = {"file": self.name, "line": error.problems[0].line or 1, "problem": error}
            message = _(
                "{file} now has an error on line {line}: {problem}. Fix it, and answer again",
                **params,
            )
            raise UnreadableFile(message) from None
        if not document.may_follow(self.document):
            self._replaced()
        return document

    def _replaced(self) -> NoReturn:
        raise ChangedMeanwhile(self.name)
