"""A number that each player is asked for, such as the money in hand, or a total."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.core.parsing.numbers import parse_number
from scorer.core.problems import InvalidInput
from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.edit import Edit
from scorer.editing.questions import PlayerQuestion


@dataclass(frozen=True)
class Amount(PlayerPart[int]):
    """A number that a player has, such as a total. Zero is stored as None."""

    def in_words(self, value: int | None) -> str:
        return str(value or 0)


@dataclass(frozen=True)
class AmountQuestion(PlayerQuestion):
    """Takes a number or a sum, or with a sign, so many more or fewer."""

    @property
    @abstractmethod
    def part(self) -> Amount:
        """What it asks for."""

    def label(self, draft: Draft) -> str:
        return self.part.label(draft)

    def has_content(self, draft: Draft) -> bool:
        return bool(draft[self.part])

    def answer(self, draft: Draft) -> str:
        return "" if self.is_open(draft) else self.part.in_words(draft[self.part])

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        return [SetAmount(self, parse_number(line))]

    def adjust(self, draft: Draft, line: str) -> Sequence[Edit]:
        has, step = draft[self.part] or 0, parse_number(line[1:])
        if line[0] == "+":
            return [SetAmount(self, has + step)]
        if step > has:
            raise InvalidInput(_("{name} has only {count}", name=self.player, count=has))
        return [SetAmount(self, has - step)]


@dataclass(frozen=True)
class SetAmount(Edit):
    """Answers an `AmountQuestion`."""

    question: AmountQuestion
    amount: int

    def apply(self, draft: Draft) -> Draft:
        draft.require_player(self.question.player)
        return self.question.mark_answered(draft.set(self.question.part, self.amount or None))
