"""A game that is being entered: a value for each of its named parts."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from scorer.i18n import _
from scorer.model.game import AnyGame
from scorer.model.report import ScoredGame
from scorer.problems import (
    InvalidInput,
    Problem,
    Problems,
    TooManyErrors,
    errors_in,
    problems_to_show,
)
from scorer.text import quoted

if TYPE_CHECKING:
    from scorer.editing.editor import AnyEditor

V = TypeVar("V")
P = TypeVar("P", bound="AnyPart")


@dataclass(frozen=True)
class Part(Generic[V]):
    """Names one thing that can change by itself, such as the title. `V` is its value."""

    is_quiet: ClassVar[bool] = False  # it is only bookkeeping, and is never put into words

    @property
    def group(self) -> Hashable:
        """Shared by parts that are really one list, where one may take another's place."""
        return None

    def label(self, draft: Draft) -> str:
        """What a player calls it, like "Total of Anna"."""
        raise NotImplementedError

    def in_words(self, value: V | None) -> str:
        """A value, as a player reads it."""
        return _("none") if value is None else str(value)

    def describe(self, before: Draft, after: Draft) -> str | None:
        """Its change between two drafts, or None if that makes no difference to a player."""
        old, new = self.in_words(before[self]), self.in_words(after[self])
        if old == new:
            return None
        return _("{part}: {new} (was {old})", part=self.label(after), new=new, old=old)

    def is_loss(self, old: V | None, new: V | None) -> bool:
        """Whether this change takes away something that was entered."""
        return new is None

    def renamed(self, value: V, old: str, new: str) -> tuple[Self, V]:
        """The part and its value, once a player has a new name."""
        return self, value


@dataclass(frozen=True)
class PlayerPart(Part[V]):
    """It follows its player through a rename, and leaves the game with them."""

    player: str

    def renamed(self, value: V, old: str, new: str) -> tuple[Self, V]:
        return (replace(self, player=new) if self.player == old else self), value


AnyPart = Part[Any]


@dataclass(frozen=True)
class Players(Part[tuple[str, ...]]):
    """Their names, in turn order."""

    def label(self, draft: Draft) -> str:
        return _("Players")

    def in_words(self, value: tuple[str, ...] | None) -> str:
        return ", ".join(value) if value else _("none")

    def renamed(self, value: tuple[str, ...], old: str, new: str) -> tuple[Self, tuple[str, ...]]:
        return self, tuple(new if name == old else name for name in value)


@dataclass(frozen=True)
class Draft:
    """It is never changed: each method that would do so returns another."""

    editor: AnyEditor
    parts: Mapping[AnyPart, object]
    worked_out: dict[object, object] = field(default_factory=dict, compare=False, repr=False)

    def __getitem__(self, part: Part[V]) -> V | None:
        return cast("V | None", self.parts.get(part))

    def all(self, kind: type[P]) -> Iterator[P]:
        """The parts of one kind that have a value, oldest first."""
        return (part for part in self.parts if isinstance(part, kind))

    def set(self, part: Part[V], value: V | None) -> Draft:
        """With None, the part has no value."""
        return self.update({part: value})

    def update(self, values: Mapping[AnyPart, object]) -> Draft:
        """As `set`, for several parts."""
        merged = {**self.parts, **values}
        return Draft(self.editor, {k: value for k, value in merged.items() if value is not None})

    def without(self, parts: Iterable[AnyPart]) -> Draft:
        """With no value for any of these."""
        return self.update(dict.fromkeys(parts))

    def renamed(self, old: str, new: str) -> Draft:
        """With a player's new name in every part."""
        parts = (part.renamed(value, old, new) for part, value in self.parts.items())
        return Draft(self.editor, dict(parts))

    @property
    def game(self) -> AnyGame:
        return self.editor.game

    @cached_property
    def players(self) -> tuple[str, ...]:
        return self[Players()] or ()

    def require_player(self, name: str) -> None:
        """Raises InvalidInput, unless someone of exactly this name plays."""
        if name not in self.players:
            raise InvalidInput(_("no player is called {name}", name=quoted(name)))

    def check_and_score(self) -> tuple[ScoredGame | None, tuple[Problem, ...]]:
        """The game as it stands, with whatever is unanswered taken as nothing."""
        problems, scored = Problems(), None
        with suppress(TooManyErrors):
            scored = self.editor.score(self, problems) if self.players else None
        return scored, problems_to_show(problems.all)

    def errors(self) -> list[Problem]:
        """Why the game cannot be as it stands."""
        return errors_in(self.check_and_score()[1])


def once_per_draft(function: Callable[[Draft], V]) -> Callable[[Draft], V]:
    """Keeps a function's result with its draft, which never changes. It must hold no wording."""

    @wraps(function)
    def kept(draft: Draft) -> V:
        if function not in draft.worked_out:
            draft.worked_out[function] = function(draft)
        return cast("V", draft.worked_out[function])

    return kept
