"""The one record that a game exports."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from scorer.i18n.vocabulary import Vocabulary
from scorer.model.house_rules import HouseRule
from scorer.model.result import Json, PlayerResult, Score
from scorer.model.sheet import Block
from scorer.parsing.fields import Fields
from scorer.parsing.nodes import Map
from scorer.parsing.reader import Reader
from scorer.parsing.roster import Roster
from scorer.parsing.words import Keys, Words
from scorer.problems import Problems

T = TypeVar("T")  # what stands on the table at the end: a city, or the players' boards
S = TypeVar("S", bound=Score)


class Fact(NamedTuple, Generic[S]):
    """A name that scoring finds beside the totals. It can be expected, and has a CSV column."""

    label: Callable[[], str]
    of: Callable[[S], str | None]
    shown: Callable[[str], str]  # the name, as a player reads it
    differs: Callable[[str, str], str]  # the message, from what was expected and what was found


class Game(NamedTuple, Generic[T, S]):
    """Beside these, a game's folder holds `example.yaml`, `file/schema.json` and `style.css`."""

    name: str  # the value of `game` in a file
    folder: str  # under `games/`
    title: str
    bgg_id: int
    players: range
    keys: Sequence[Keys]  # the file's own keys first, then those of each of its parts
    unique_key: Words  # a key that only this game's files have
    vocabulary: Vocabulary
    counted: Words  # those that a number follows, and so have no business in a name
    # Beside the table come the names that `expect` may use: the `players`, and each fact's.
    read: Callable[[Reader, Fields], tuple[T, Mapping[str, Roster]]]
    check_and_score: Callable[[T, Problems], S | None]  # checks, then scores if there is no error
    sheet: Callable[[S], Iterable[Block]]
    export: Callable[[S], tuple[Json, list[Json]]]  # its own JSON fields, and each player's
    # These three also serve a game of which only the totals are known.
    rank: Callable[[Mapping[str, int]], Sequence[PlayerResult]]
    verdict: Callable[[Sequence[PlayerResult]], Iterable[Block]]
    json_fields: tuple[Sequence[str], Sequence[str]]  # the names of those that `export` gives
    template: Callable[[Sequence[str]], str]  # the game's part of a new file, for these players
    facts: Mapping[str, Fact[S]] = {}
    csv_columns: Sequence[str] = ()  # each a fact, or one of a player's JSON fields
    first_player_starts: bool = False
    house_rules: Mapping[str, HouseRule] = {}
    rearrange: Callable[[Reader], Map | None] = lambda reader: None  # from another layout

    def resource(self, name: str) -> str:
        from importlib.resources import files

        return (files(f"scorer.games.{self.name}") / name).read_text(encoding="utf-8")
