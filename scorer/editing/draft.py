"""A game that is being entered: a value for each of its named parts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, Generic, Self, TypeVar, cast, overload

from scorer.core.i18n import _
from scorer.core.model.game import Game
from scorer.core.model.header import FIELDS, Header
from scorer.core.model.report import ScoredGame
from scorer.core.problems import (
    InvalidInput,
    Problem,
    Problems,
    TooManyErrors,
    errors_in,
    problems_to_show,
)
from scorer.core.text import quoted

V = TypeVar("V")
P = TypeVar("P", bound="Part")


@dataclass(frozen=True)
class Part:
    """Names one thing that can change by itself, such as the title. None is its lack of a value."""

    @property
    def is_quiet(self) -> bool:
        """Whether it is only bookkeeping, and is never put into words."""
        return False

    @property
    def group(self) -> Hashable:
        """A key that parts share if they are really one list, where one may replace another."""
        return None

    def label(self, draft: Draft) -> str:
        """Return what a player calls it, like "Total of Anna"."""
        raise NotImplementedError

    def in_words(self, value: Any) -> str:
        """Write a value as a player reads it."""
        return _("none") if value is None else str(value)

    def describe(self, before: Draft, after: Draft) -> str | None:
        """Describe its change between two drafts, unless that makes no difference to a player."""
        old, new = self.in_words(before[self]), self.in_words(after[self])
        if old == new:
            return None
        return _("{part}: {new} (was {old})", part=self.label(after), new=new, old=old)

    def is_loss(self, old: Any, new: Any) -> bool:
        """Whether this change takes away something that was entered."""
        return new is None

    def renamed(self, value: Any, old: str, new: str) -> tuple[Self, Any]:
        """Return the part and its value as they are once a player has a new name."""
        return self, value


@dataclass(frozen=True)
class TypedPart(Part, Generic[V]):
    """A part whose value has the type `V`, which `draft[part]` then has too."""


@dataclass(frozen=True)
class PlayerPart(TypedPart[V]):
    """A part that follows its player through a rename, and leaves the game with them."""

    player: str

    def renamed(self, value: V, old: str, new: str) -> tuple[Self, V]:
        return (replace(self, player=new) if self.player == old else self), value


@dataclass(frozen=True)
class HeaderPart(Part):
    """One of the fields that every game has, by its key in `FIELDS`."""

    key: str

    @property
    def is_quiet(self) -> bool:
        return FIELDS[self.key].is_hidden

    def label(self, draft: Draft) -> str:
        return FIELDS[self.key].label()

    def in_words(self, value: Any) -> str:
        return FIELDS[self.key].in_words(value)


@dataclass(frozen=True)
class Players(TypedPart[tuple[str, ...]]):
    """The players' names, in turn order."""

    def label(self, draft: Draft) -> str:
        return _("Players")

    def in_words(self, value: tuple[str, ...] | None) -> str:
        return ", ".join(value) if value else _("none")

    def renamed(self, value: tuple[str, ...], old: str, new: str) -> tuple[Self, tuple[str, ...]]:
        return self, tuple(new if name == old else name for name in value)


class Converter(ABC):
    """Goes between one game's own records and the parts of a draft, and keeps those in step."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def parts_of(self, table: Any, /) -> Iterator[tuple[Part, object]]:
        """Yield the parts of what `Game.read` gave. Raises FatalProblem if no draft can hold it."""

    @abstractmethod
    def table_of(self, draft: Draft) -> object:
        """Return the table for `Game.check_and_score`."""

    @abstractmethod
    def table_from_score(self, score: Any) -> object:
        """Return the table that a score was worked out from, for a what-if."""

    @abstractmethod
    def write(self, draft: Draft, finished: bool) -> str:
        """Write the game's own keys for a file."""

    def fit_to_players(self, before: Draft, after: Draft, ask_again: bool) -> Draft:
        """Adapt `after` to a change of players. With `ask_again`, reopen what does not fit."""
        return after

    def fit_to_rules(self, before: Draft, after: Draft) -> Draft:
        """Adapt `after` to a change of house rule. Raises InvalidInput if it cannot be."""
        return after


@dataclass(frozen=True)
class Draft:
    """A game that is being entered.

    It never changes: each method that would do so returns another.
    """

    converter: Converter
    parts: Mapping[Part, object]
    worked_out: dict[object, object] = field(default_factory=dict, compare=False, repr=False)

    @overload
    def __getitem__(self, part: TypedPart[V]) -> V | None: ...
    @overload
    def __getitem__(self, part: Part) -> Any: ...
    def __getitem__(self, part: Part) -> Any:
        return self.parts.get(part)

    def all(self, kind: type[P]) -> Iterator[P]:
        """Return the parts of one kind that have a value, oldest first."""
        return (part for part in self.parts if isinstance(part, kind))

    def set(self, part: Part, value: object) -> Draft:
        """Return the draft with one part set. With None, the part has no value."""
        return self.update({part: value})

    def update(self, values: Mapping[Part, object]) -> Draft:
        """Return the draft with several parts set."""
        merged = {**self.parts, **values}
        return Draft(self.converter, {k: value for k, value in merged.items() if value is not None})

    def without(self, parts: Iterable[Part]) -> Draft:
        """Return the draft with no value for any of these parts."""
        return self.update(dict.fromkeys(parts))

    def renamed(self, old: str, new: str) -> Draft:
        """Return the draft with a player's new name in every part."""
        parts = (part.renamed(value, old, new) for part, value in self.parts.items())
        return Draft(self.converter, dict(parts))

    @property
    def game(self) -> Game:
        return self.converter.game

    @cached_property
    def players(self) -> tuple[str, ...]:
        return self[Players()] or ()

    @property
    def header(self) -> Header:
        return Header.of({key: self[HeaderPart(key)] for key in FIELDS})

    def with_header(self, values: Mapping[str, object]) -> Draft:
        """Return the draft with these values, by their keys in `FIELDS`."""
        return self.update({HeaderPart(key): value for key, value in values.items()})

    def require_player(self, name: str) -> None:
        """Raise InvalidInput, unless someone of exactly this name plays."""
        if name not in self.players:
            raise InvalidInput(_("no player is called {name}", name=quoted(name)))

    def check_and_score(self) -> tuple[ScoredGame | None, tuple[Problem, ...]]:
        """Score the game as it stands, with whatever is unanswered taken as nothing."""
        problems, score = Problems(), None
        with suppress(TooManyErrors):
            if self.players:
                score = self.game.check_and_score(self.converter.table_of(self), problems)
        scored = ScoredGame(self.game, self.header, score) if score else None
        return scored, problems_to_show(problems.all)

    def errors(self) -> list[Problem]:
        """Return the reasons why the game cannot be as it stands."""
        return errors_in(self.check_and_score()[1])


def once_per_draft(function: Callable[[Draft], V]) -> Callable[[Draft], V]:
    """Cache a function's result with its draft. The result must hold no translated text."""

    @wraps(function)
    def kept(draft: Draft) -> V:
        if function not in draft.worked_out:
            draft.worked_out[function] = function(draft)
        return cast("V", draft.worked_out[function])

    return kept
