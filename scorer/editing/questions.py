"""What must be asked to finish a game. The prompt asks in turn, and the page in any order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from scorer.core.i18n import _
from scorer.editing.draft import Draft, PlayerPart, TypedPart
from scorer.editing.edit import Edit
from scorer.editing.parts import SetAside


@dataclass(frozen=True)
class Question(TypedPart[bool], ABC):
    """One thing to ask. As a part, it records an answer that leaves no trace, such as "empty"."""

    is_quiet = True
    is_optional: ClassVar[bool] = False  # unanswered, it may be taken as empty
    is_partial: ClassVar[bool] = False  # of a longer answer, which is judged once it is whole

    @property
    @abstractmethod
    def topic(self) -> str:
        """Its name in a file, which is the same in any language."""

    @abstractmethod
    def advice(self, draft: Draft) -> str:
        """Return what is shown before the first question of this kind."""

    @abstractmethod
    def has_content(self, draft: Draft) -> bool:
        """Whether the draft holds something for it, and it is so answered."""

    @abstractmethod
    def answer(self, draft: Draft) -> str:
        """Return the answer so far, in words that `parse` reads back."""

    @abstractmethod
    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        """Return the edits for a line that answers it. Raises InvalidInput."""

    def doubt(self, draft: Draft) -> str | None:
        """Return what to ask before the page finishes a game, if an answer may be forgotten."""
        return None

    @property
    def earlier_answer(self) -> SetAside:
        """The part that holds an earlier answer."""
        return SetAside(self.player if isinstance(self, PlayerPart) else "", self.topic)

    def with_answer(self, draft: Draft) -> str:
        """Return its label and its answer, in one line."""
        return ": ".join([self.label(draft), self.answer(draft) or _("empty")])

    def is_open(self, draft: Draft) -> bool:
        """Whether it is still to be answered."""
        return not (draft[self] or self.has_content(draft))

    def mark_answered(self, draft: Draft) -> Draft:
        """Return the draft with this question answered."""
        return draft.update({self: True, self.earlier_answer: None})


@dataclass(frozen=True)
class PlayerQuestion(Question, PlayerPart[bool]):
    """The one question that a game asks of each player."""

    @property
    def topic(self) -> str:
        return "player"

    def correct(self, draft: Draft, line: str) -> Sequence[Edit]:
        """Return the edits for `Anna: line`, where the line has no sign. Raises InvalidInput."""
        return self.parse(draft, line)

    @abstractmethod
    def adjust(self, draft: Draft, line: str) -> Sequence[Edit]:
        """Return the edits for a line with a sign, such as `+2`. Raises InvalidInput."""


def saved_name(part: SetAside) -> str:
    """Return a question's name in a file, like `district1.2` or `player:Anna`."""
    return f"{part.topic}:{part.player}" if part.player else part.topic
