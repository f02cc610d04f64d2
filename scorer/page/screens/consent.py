"""A tap that would lose something waits for a yes, which holds only for the game as it was then."""

from scorer.core.i18n import _
from scorer.page.screens.actions import Action


class ConsentNeeded(Exception):
    """A tap waits for a yes.

    To give it, the page sends the tap again with `version` as `agreed`.
    """

    def __init__(self, question: str, version: str) -> None:
        super().__init__(question)
        self.question, self.version = question, version


def require_consent(action: Action, question: str | None, version: str) -> None:
    """Raise ConsentNeeded, unless there is no question or the player said yes at this version."""
    if not question or action.agreed == version:
        return
    if action.agreed:
        question = "\n".join([_("The game has changed meanwhile."), question])
    raise ConsentNeeded(question, version)
