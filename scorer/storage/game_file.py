"""A game file that is open for entering. Every change is saved at once."""

from typing import Any

from scorer.drafts import Saved, reopen
from scorer.model.draft import Draft
from scorer.storage.saving import Target


class GameFile:
    def __init__(self, target: Target, if_new: Draft[Any] | None = None) -> None:
        """Raises CannotReopen, or CannotSave."""
        self.target, self._data = target, target.read()
        self.saved = Saved(if_new) if if_new and not self._data.strip() else reopen(self._data)

    def save(self, saved: Saved) -> str | None:
        """Returns the name of the backup, if comments are lost. Never overwrites a change."""
        if self._data.strip() and saved == self.saved and not saved.is_rearranged:
            return None
        data = saved.text().encode("utf-8", "backslashreplace")
        is_rewritten = self.saved.loses_comments or self.saved.is_rearranged
        backup = self.target.update(self._data, data, backup=is_rewritten)
        self._data, self.saved = data, saved._replace(loses_comments=False, is_rearranged=False)
        return backup
