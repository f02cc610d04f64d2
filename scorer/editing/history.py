"""One person's changes, so that they can take them back."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.changes import Conflict
from scorer.editing.draft import Draft

_MOST_UNDONE = 200

R = TypeVar("R")


class History:
    """The drafts before and after each change, the latest last."""

    def __init__(self) -> None:
        self._steps: deque[tuple[Draft, Draft]] = deque(maxlen=_MOST_UNDONE)

    def record(self, before: Draft, after: Draft) -> None:
        """Note a change that was saved."""
        if before != after:
            self._steps.append((before, after))

    def undo(self, save_changes: Callable[[Draft, Draft], R]) -> R:
        """Have `save_changes` save the last step backwards. If that fails, the step stays."""
        if not self._steps:
            raise InvalidInput(_("there is no change to take back"))
        before, after = self._steps[-1]
        try:
            outcome = save_changes(after, before)
        except Conflict:
            self._steps.pop()  # or it would block the steps before it for good
            raise
        self._steps.pop()
        return outcome
