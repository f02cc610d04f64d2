"""The base class of every change that a player can ask for."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from scorer.editing.draft import Draft


@dataclass(frozen=True)
class Edit(ABC):
    """One change that a player asks for.

    An edit with an `action` is also a request of the page: `do` is the action, and the other keys
    are the fields. Declaring it is enough, as `requests.py` finds it among the subclasses.
    """

    action: ClassVar[str | None] = None

    @abstractmethod
    def apply(self, draft: Draft) -> Draft:
        """Return the changed draft, which may fail its game's checks. Raises InvalidInput."""

    def confirmation(self, draft: Draft) -> str | None:
        """Return what the page asks first, if the edit would wipe out other entries."""
        return None


def apply_edits(draft: Draft, edits: Iterable[Edit]) -> Draft:
    """Apply the edits in turn. Raises InvalidInput."""
    for edit in edits:
        draft = edit.apply(draft)
    return draft
