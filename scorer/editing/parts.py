"""The parts that any game's draft may have."""

from dataclasses import dataclass
from typing import Self

from scorer.core.i18n import _, listed
from scorer.core.model.expect import Expected
from scorer.editing.draft import Draft, PlayerPart, TypedPart


@dataclass(frozen=True)
class WrittenOut(TypedPart[bool]):
    """A key such as `version`, which the file gives although it has its default."""

    key: str
    is_quiet = True


@dataclass(frozen=True)
class TieWonBy(TypedPart[str]):
    """The winner of a tie, as the file gives the name. It need not be a leader's."""

    def label(self, draft: Draft) -> str:
        return _("Winner of the tie")

    def renamed(self, value: str, old: str, new: str) -> tuple[Self, str]:
        return self, new if value == old else value


@dataclass(frozen=True)
class HouseRuleValue(TypedPart[int]):
    """One house rule. With no value, the usual rule holds."""

    key: str

    def label(self, draft: Draft) -> str:
        return draft.game.house_rules[self.key].label()

    def in_words(self, value: int | None) -> str:
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        return _("as usual") if value is None else str(value)


@dataclass(frozen=True)
class SetAside(PlayerPart[str]):
    """An answer kept while its question is asked again, or while that is out of the game."""

    topic: str  # with the player, who may be "", this names the question
    is_quiet = True


@dataclass(frozen=True)
class ExpectedTotal(PlayerPart[int]):
    """A player's total in the file's `expect`."""

    def label(self, draft: Draft) -> str:
        return _("Expected total of {name}", name=self.player)


@dataclass(frozen=True)
class ExpectedWinners(TypedPart[tuple[str, ...]]):
    """The winners in the file's `expect`."""

    def label(self, draft: Draft) -> str:
        return _("Expected winners")

    def in_words(self, value: tuple[str, ...] | None) -> str:
        return listed(value) if value else _("none")

    def renamed(self, value: tuple[str, ...], old: str, new: str) -> tuple[Self, tuple[str, ...]]:
        return self, tuple(new if name == old else name for name in value)


@dataclass(frozen=True)
class ExpectedFact(TypedPart[str]):
    """A fact in the file's `expect`. An empty text expects none, as when neither side is darker."""

    key: str

    def label(self, draft: Draft) -> str:
        return _("{fact}, as expected", fact=draft.game.facts[self.key].label())

    def in_words(self, value: str | None) -> str:
        return _("neither") if value == "" else super().in_words(value)


def house_rules_of(draft: Draft) -> dict[str, int]:
    """Return the house rules that are set, by key."""
    values = ((part.key, draft[part]) for part in draft.all(HouseRuleValue))
    return {key: value for key, value in values if value is not None}


def expected_of(draft: Draft) -> Expected:
    """Return what the game's `expect` says."""
    totals = {part.player: (draft[part] or 0, None) for part in draft.all(ExpectedTotal)}
    facts = {part.key: (draft[part] or None, None) for part in draft.all(ExpectedFact)}
    winners = draft[ExpectedWinners()]
    return Expected(totals, None if winners is None else (list(winners), None), facts)
