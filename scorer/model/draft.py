"""A game that is being entered, and the edits that every game has.

The prompt, the page and `whatif` only make edits and show the outcome. Undo is the draft before.
"""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from scorer.i18n import _
from scorer.model.expect import Expected
from scorer.model.game import AnyGame
from scorer.model.header import Header
from scorer.model.report import ScoredGame
from scorer.model.sheet import Block
from scorer.parsing.dates import parse_date
from scorer.parsing.players import check_players
from scorer.parsing.quoting import Plain
from scorer.problems import InvalidInput, Problem, Problems, TooManyErrors, arranged, errors_in
from scorer.text import fold, quoted

D = TypeVar("D")  # a game's own part of a draft
V = TypeVar("V")


class Question(NamedTuple):
    key: str  # `kind:subject`, like `player:Anna`; it is saved, and is the same in any language
    label: str
    answer: str  # so far, in words that read back the same
    advice: str = ""  # shown before the first question that has it
    is_part: bool = False  # of a longer answer, which gets no warning until it is whole


class Draft(NamedTuple, Generic[D]):
    game: AnyGame
    header: Header
    table: D
    players: tuple[str, ...] = ()
    unanswered: frozenset[str] = frozenset()  # the keys of questions
    # Answers that a change of players left unfit, in case the players change back.
    set_aside: Mapping[str, str] = {}
    expected: Expected = Expected()
    kept: Mapping[str, Plain] = {}  # the file's other keys, such as `notes`
    tie_winner: str | None = None

    @property
    def entry(self) -> "Entry[D]":
        return entry_of(self.game)

    def answered(self, key: str) -> "Draft[D]":
        aside = {other: answer for other, answer in self.set_aside.items() if other != key}
        return self._replace(unanswered=self.unanswered - {key}, set_aside=aside)

    def after(self, edits: Iterable["Edit"]) -> "Draft[D]":
        """Raises InvalidInput. The outcome may be a game that cannot be."""
        draft = self
        for edit in edits:
            draft = edit.apply(draft)
        return draft

    def check_and_score(self) -> tuple[ScoredGame | None, tuple[Problem, ...]]:
        """The game as it stands, with whatever is unanswered taken as nothing."""
        problems, score = Problems(), None
        with suppress(TooManyErrors):
            score = self.players and self.game.check_and_score(self.entry.records(self), problems)
        return ScoredGame(self.game, self.header, score) if score else None, arranged(
            problems.found
        )

    def errors(self) -> list[Problem]:
        return errors_in(self.check_and_score()[1])

    def need_player(self, name: str) -> None:
        if name not in self.players:
            raise InvalidInput(_("no player is called {name}", name=quoted(name)))


class Edit(Protocol):
    def apply(self, draft: Draft[Any]) -> Draft[Any]: ...


class Entry(NamedTuple, Generic[D]):
    """How one game is entered. Its folder's `entry.py` holds this, as `ENTRY`."""

    blank: D
    from_records: Callable[[Any], D]  # from what `Game.read` returns
    from_score: Callable[[Any], D]
    records: Callable[[Draft[D]], Any]  # for `Game.check_and_score`
    write: Callable[[Draft[D], bool], str]  # its part of a file; the flag is for a finished one
    seat: Callable[[Draft[D], bool], Draft[D]]  # fits the table to new players; see SetPlayers
    rename: Callable[[D, str, str], D]
    players_advice: Callable[[], str]
    questions: Callable[[Draft[D]], Sequence[Question]]  # those after the players
    answer: Callable[[Draft[D], str, str], Sequence[Edit]]  # to the question with this key
    forms: Callable[[Draft[D]], Sequence[tuple[str, str]]]  # for help: an example, and its effect
    status: Callable[[Draft[D], str | None], str]  # one line, at this question
    picture: Callable[[Draft[D]], Iterable[Block]]
    reopened: Callable[[D], D] = lambda table: table  # undoes what only a finished file says
    # What `target: line` and `rename target to name` do, if the game knows the target.
    change: Callable[[Draft[D], str, str], Sequence[Edit] | None] = lambda draft, target, line: None
    name: Callable[[Draft[D], str, str], Edit | None] = lambda draft, target, name: None
    settings: Callable[[Draft[D]], Iterable[str]] = lambda draft: ()  # house rules, for the review


def entry_of(game: AnyGame) -> Entry[Any]:
    """Loaded only when it is needed, so that scoring starts no slower."""
    entry: Entry[Any] = import_module(f"{type(game).__module__}.entry").ENTRY
    return entry


def new_draft(game: AnyGame, date: datetime.date) -> Draft[Any]:
    return Draft(game, Header(None, date), entry_of(game).blank)


def player_key(name: str) -> str:
    return f"player:{name}"


def player_of(key: str) -> str:
    """Whom a question is about, if anyone."""
    return key.partition(":")[2]


def rename_key(by_player: Mapping[str, V], old: str, new: str) -> dict[str, V]:
    return {new if player == old else player: own for player, own in by_player.items()}


class SetPlayers(NamedTuple):
    """With `set_aside`, answers that no longer fit are asked again; else a leaver's go."""

    names: Sequence[str]
    set_aside: bool = False

    def apply(self, draft: Draft[D]) -> Draft[D]:
        names = tuple(check_players(self.names, draft.game.players))
        expected = draft.expected.renamed({name: name for name in names})
        return draft.entry.seat(draft._replace(players=names, expected=expected), self.set_aside)


class Rename(NamedTuple):
    old: str
    new: str

    def apply(self, draft: Draft[D]) -> Draft[D]:
        draft.need_player(self.old)
        if not fold(self.new):
            raise InvalidInput(_("a name cannot be empty"))
        names = {name: name for name in draft.players} | {self.old: self.new.strip()}

        def renamed(key: str) -> str:
            kind, _colon, subject = key.partition(":")
            return f"{kind}:{names.get(subject, subject)}" if subject else key

        return draft._replace(
            players=tuple(check_players(list(names.values()), draft.game.players)),
            table=draft.entry.rename(draft.table, self.old, names[self.old]),
            unanswered=frozenset(map(renamed, draft.unanswered)),
            set_aside={renamed(key): answer for key, answer in draft.set_aside.items()},
            expected=draft.expected.renamed(names),
            tie_winner=names.get(draft.tie_winner or "", draft.tie_winner),
        )


class SetTitle(NamedTuple):
    text: str

    def apply(self, draft: Draft[D]) -> Draft[D]:
        return draft._replace(header=draft.header._replace(title=self.text.strip() or None))


class SetDate(NamedTuple):
    text: str

    def apply(self, draft: Draft[D]) -> Draft[D]:
        try:
            date = parse_date(self.text) if self.text.strip() else None
        except ValueError as error:
            raise InvalidInput(error) from None
        return _keeping(draft, "date", "")._replace(header=draft.header._replace(date=date))


class SetNotes(NamedTuple):
    text: str

    def apply(self, draft: Draft[D]) -> Draft[D]:
        return _keeping(draft, "notes", self.text.strip())


def _keeping(draft: Draft[D], key: str, text: str) -> Draft[D]:
    others = {other: value for other, value in draft.kept.items() if other != key}
    return draft._replace(kept=others | ({key: text} if text else {}))
