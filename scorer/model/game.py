"""The one record that a game exports."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from scorer.model.result import Score
from scorer.model.sheet import Block
from scorer.reading.keys import Fields
from scorer.reading.reader import Reader
from scorer.reading.words import Keys

S = TypeVar("S", bound=Score)


class Game(NamedTuple, Generic[S]):
    """Beside these, a game's folder holds `example.yaml`, `schema.json` and `style.css`."""

    name: str  # the value of `game` in a file, and the folder's name
    title: str
    bgg_id: int
    players: range
    keys: Sequence[Keys]  # the file's own keys first, then those of each of its parts
    telltale: str  # a key that only this game's files have
    score: Callable[[Reader, Fields], S | None]  # None if the file has an error
    sheet: Callable[[S], Iterable[Block]]
    template: Callable[[Sequence[str]], str]  # the game's part of a new file, for these players
    facts: Mapping[str, str]  # its own keys of `expect`, and the kind of name that each takes
    csv_columns: Sequence[str] = ()  # each a fact, or one of a player's JSON fields
    first_player_starts: bool = False

    def resource(self, name: str) -> str:
        from importlib.resources import files

        return (files(f"scorer.games.{self.name}") / name).read_text(encoding="utf-8")
