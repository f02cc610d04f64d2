"""What must be asked to finish a game. The prompt asks in turn, and the page in any order."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from scorer.editing.draft import Draft, PlayerPart, TypedPart
from scorer.editing.edit import Edit
from scorer.editing.parts import SetAside
from scorer.i18n import _


@dataclass(frozen=True)
class Question(TypedPart[bool], ABC):
    """As a part of a draft, it records an answer that left nothing to show, such as "empty"."""

    is_quiet = True
    is_optional: ClassVar[bool] = False  # unanswered, it may be taken as empty
    is_partial: ClassVar[bool] = False  # of a longer answer, which is judged once it is whole

    @property
    @abstractmethod
    def topic(self) -> str:
        """Its name in a file, which is the same in any language."""

    @abstractmethod
    def advice(self, draft: Draft) -> str:
        """Shown before the first question that has it."""

    @abstractmethod
    def has_content(self, draft: Draft) -> bool:
        """Whatever has content is answered, however it got there."""

    @abstractmethod
    def answer(self, draft: Draft) -> str:
        """The answer so far, in words that `parse` reads back."""

    @abstractmethod
    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        """What a line that answers it does. Raises InvalidInput."""

    def doubts(self, draft: Draft, line: str) -> Iterable[str]:
        """Warnings about a line that `parse` takes, but that may have been meant otherwise."""
        return ()

    @property
    def aside(self) -> SetAside:
        """The part that holds an earlier answer."""
        return SetAside(self.player if isinstance(self, PlayerPart) else "", self.topic)

    def with_answer(self, draft: Draft) -> str:
        """Its label and its answer, in one line."""
        return ": ".join([self.label(draft), self.answer(draft) or _("empty")])

    def is_open(self, draft: Draft) -> bool:
        """Whether it is still to be answered."""
        return not (draft[self] or self.has_content(draft))

    def mark_answered(self, draft: Draft) -> Draft:
        """The draft in which this is not open."""
        return draft.update({self: True, self.aside: None})


@dataclass(frozen=True)
class PlayerQuestion(Question, PlayerPart[bool]):
    """Each game asks one thing of each player."""

    @property
    def topic(self) -> str:
        return "player"

    @abstractmethod
    def adjust(self, draft: Draft, line: str) -> Sequence[Edit]:
        """What a line with a sign does, such as `+2`. Raises InvalidInput."""


def saved_name(aside: SetAside) -> str:
    """A question in a file, like `district1.2` or `player:Anna`."""
    return f"{aside.topic}:{aside.player}" if aside.player else aside.topic
