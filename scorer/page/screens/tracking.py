"""What a session remembers of one game: which game it is, who changed what, and each one's undo."""

import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from scorer.editing.changes import Change, Conflict, Name, changes
from scorer.editing.documents.document import GameDocument
from scorer.editing.draft import Draft, Part
from scorer.editing.history import History

_MOST_VERSIONS = 500
_MOST_PHONES = 100


class _Version(NamedTuple):
    version: str
    phone: str | None  # None for a change from outside, such as an editor's
    changes: Sequence[Change]
    ending: str = ""  # "accepted" or "dropped", if it ended a correction


class TrackedGame:
    """One game and its recent changes. `token` identifies it, as another game may take its name."""

    def __init__(self, document: GameDocument, version: str) -> None:
        self.token = secrets.token_hex(4)
        self.document, self.version = document, version
        self.may_rewrite = False
        self.before_accepting: GameDocument | None = None  # if that was the last change
        self._histories: dict[str, History] = {}
        self._versions = deque([_Version(version, None, ())], maxlen=_MOST_VERSIONS)

    def history(self, phone: str) -> History:
        if phone not in self._histories and len(self._histories) >= _MOST_PHONES:
            del self._histories[next(iter(self._histories))]
        return self._histories.setdefault(phone, History())

    def forget_history(self, phone: str) -> None:
        self._histories[phone] = History()

    def update(self, document: GameDocument, version: str, phone: str | None) -> None:
        """Note what the file holds now, and which phone changed it."""
        if version != self.version or document.draft != self.document.draft:
            made = _noticeable(self.document.draft, document.draft)
            ending = "dropped" if document.accepted == self.document.accepted else "accepted"
            has_ended = self.document.has_correction and not document.has_correction
            self._versions.append(_Version(version, phone, made, ending if has_ended else ""))
            self.before_accepting = None
        self.document, self.version = document, version

    def refuse_if_unseen(self, after: Draft, phone: str, seen: str) -> None:
        """Raise Conflict if a phone would change what others have changed since it looked."""
        unseen = self._unseen(phone, seen)
        made = _noticeable(self.document.draft, after)
        if clashes := [change.part for change in made if change.part in unseen]:
            raise Conflict(clashes, self.document.draft)

    def refuse_if_any_unseen(self, phone: str, seen: str) -> None:
        """Raise Conflict if others have changed anything since a phone looked."""
        if unseen := self._unseen(phone, seen):
            raise Conflict(unseen, self.document.draft)

    def unseen_ending(self, phone: str, seen: str) -> str:
        """Say what others have done with the correction that a phone saw, if none waits now."""
        endings = (version.ending for version in self._since(seen) if version.phone != phone)
        return "" if self.document.has_correction else next(filter(None, endings), "")

    def own_renames(self, phone: str, seen: str) -> list[tuple[str, str]]:
        """Return a phone's renames since its screen was made, oldest first."""
        own = (version for version in self._since(seen) if version.phone == phone)
        made = (change for version in reversed(list(own)) for change in version.changes)
        return [(str(old), str(new)) for part, old, new in made if isinstance(part, Name)]

    def _unseen(self, phone: str, seen: str) -> list[Part]:
        others = (version for version in self._since(seen) if version.phone != phone)
        return [change.part for version in others for change in version.changes]

    def _since(self, seen: str) -> Iterator[_Version]:
        """Yield the versions after `seen`, latest first."""
        return takewhile(lambda version: version.version != seen, reversed(self._versions))


def _noticeable(before: Draft, after: Draft) -> list[Change]:
    """Return the changes that a player would notice."""
    return [
        Change(part, old, new)
        for part, old, new in changes(before, after)
        if not part.is_quiet and part.in_words(old) != part.in_words(new)
    ]
