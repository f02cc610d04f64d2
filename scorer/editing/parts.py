"""The parts that any game's draft may have."""

from dataclasses import dataclass
from typing import Self

from scorer.editing.draft import Draft, Part, PlayerPart
from scorer.i18n import _, listed
from scorer.model.expect import Expected
from scorer.model.header import Header
from scorer.parsing.dates import When
from scorer.parsing.quoting import Plain, as_yaml


@dataclass(frozen=True)
class Title(Part[str]):
    """With no value, a game goes by its date or its file."""

    def label(self, draft: Draft) -> str:
        return _("Title")


@dataclass(frozen=True)
class Date(Part[When | str]):
    """A date that cannot be read is kept as its text."""

    def label(self, draft: Draft) -> str:
        return _("Date")


@dataclass(frozen=True)
class Notes(Part[Plain]):
    """A text or, as a file may have them, a list."""

    def label(self, draft: Draft) -> str:
        return _("Notes")

    def in_words(self, value: Plain) -> str:
        return super().in_words(value) if isinstance(value, str | None) else as_yaml(value)


@dataclass(frozen=True)
class Counted(Part[bool]):
    """Whether the standings count the game. With no value, they do."""

    def label(self, draft: Draft) -> str:
        return _("Counts in the standings")

    def in_words(self, value: bool | None) -> str:
        return _("no") if value is False else _("yes")


@dataclass(frozen=True)
class WrittenOut(Part[bool]):
    """A key such as `version`, which the file gives although it has its default."""

    key: str
    is_quiet = True


@dataclass(frozen=True)
class TieWonBy(Part[str]):
    """A name as the file gives it, which need not be a leader's."""

    def label(self, draft: Draft) -> str:
        return _("Winner of the tie")

    def renamed(self, value: str, old: str, new: str) -> tuple[Self, str]:
        return self, new if value == old else value


@dataclass(frozen=True)
class HouseRuleValue(Part[int]):
    """With no value, the usual rule holds."""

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
    """From the file's `expect`."""

    def label(self, draft: Draft) -> str:
        return _("Expected total of {name}", name=self.player)


@dataclass(frozen=True)
class ExpectedWinners(Part[tuple[str, ...]]):
    """From the file's `expect`."""

    def label(self, draft: Draft) -> str:
        return _("Expected winners")

    def in_words(self, value: tuple[str, ...] | None) -> str:
        return listed(value) if value else _("none")

    def renamed(self, value: tuple[str, ...], old: str, new: str) -> tuple[Self, tuple[str, ...]]:
        return self, tuple(new if name == old else name for name in value)


@dataclass(frozen=True)
class ExpectedFact(Part[str]):
    """An empty text expects that the game has no such name, as when neither side is darker."""

    key: str

    def label(self, draft: Draft) -> str:
        return _("{fact}, as expected", fact=draft.game.facts[self.key].label())

    def in_words(self, value: str | None) -> str:
        return _("neither") if value == "" else super().in_words(value)


def header_of(draft: Draft) -> Header:
    """The title, the date, and whether the game counts."""
    date = draft[Date()]
    counts = draft[Counted()] is not False
    return Header(draft[Title()], date if isinstance(date, When) else None, counts)


def house_rules_of(draft: Draft) -> dict[str, int]:
    """Those that are set, by key."""
    values = ((part.key, draft[part]) for part in draft.all(HouseRuleValue))
    return {key: value for key, value in values if value is not None}


def expected_of(draft: Draft) -> Expected:
    """What the game's `expect` says."""
    totals = {part.player: (draft[part] or 0, None) for part in draft.all(ExpectedTotal)}
    facts = {part.key: (draft[part] or None, None) for part in draft.all(ExpectedFact)}
    winners = draft[ExpectedWinners()]
    return Expected(totals, None if winners is None else (list(winners), None), facts)
