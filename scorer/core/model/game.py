"""What every game can do with a finished file. How one is entered is up to its `Editor`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from scorer.core.i18n.vocabulary import Vocabulary
from scorer.core.model.blocks import Block
from scorer.core.model.house_rules import HouseRule
from scorer.core.model.result import Json, PlayerResult, Score
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.parsing.fields import Fields
from scorer.core.parsing.outline import OutlineHeading
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.roster import Roster
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import Problems


@dataclass
class Contents:
    """What a game has read of a file."""

    table: Any  # what stands on the table at the end: a city, or the players' boards
    fields: Fields  # the file's top keys, with the header's among them
    rosters: Mapping[str, Roster]  # the names that `expect` may use: the `players`, and each fact's
    is_usual_layout: bool = True  # the one that scorer writes


class Fact(ABC):
    """A result beside the totals, such as the darker side. `expect` and the CSV have it too."""

    @abstractmethod
    def of(self, score: Any) -> str | None:
        """Return its value in this game."""

    @abstractmethod
    def label(self) -> str:
        """Return what a player calls it."""

    @abstractmethod
    def in_words(self, name: str) -> str:
        """Return a value, as a player reads it."""

    @abstractmethod
    def mismatch(self, expected: str, actual: str) -> str:
        """Return the message for a file that expects another value."""


class Game(ABC):
    """The rules and the file of one game.

    Each game has its own types of table and score, which only its own methods look into. Its
    folder also holds `example.yaml`, `file/schema.json` and `style.css`.
    """

    name: str  # the value of `game` in a file, and the name of its folder
    title: str
    expansions: Sequence[str] = ()  # words by which people also call it, in lower case
    bgg_id: int
    players: range
    keys: Sequence[Keys]  # the file's own keys first, then those of each of its parts
    unique_key: Words  # a key that only this game's files have
    telltale_keys: Sequence[str] = ()  # any of these makes a file look like a game
    vocabulary: Vocabulary
    unit = ""  # the one of the `counted` words that a total is in
    counted: Words  # the things that a file counts. Beside a number, they are never part of a name
    json_fields: tuple[Sequence[str], Sequence[str]]  # the names of those that `export` gives
    facts: Mapping[str, Fact] = {}
    house_rules: Mapping[str, HouseRule] = {}
    choices: Mapping[str, Sequence[str]] = {}  # word lists that its schema refers to by name
    csv_columns: Sequence[str] = ()  # each a fact, or one of a player's JSON fields
    first_player_starts = False

    @property
    def top_keys(self) -> Keys:
        """The keys at the left edge of a file."""
        return self.keys[0]

    @property
    def takes_tie_winner(self) -> bool:
        """Whether the players say who won a tie. If not, the game has its own tie-break."""
        return TIE_WON_BY in self.top_keys.words

    @abstractmethod
    def read(self, reader: Reader) -> Contents:
        """Read all of the file but its header and `expect`. Faults go to the reader."""

    def headings_in(self, line: str) -> Sequence[OutlineHeading]:
        """Return what a line may be the heading of, in a file of plain lines."""
        return []

    @abstractmethod
    def check_and_score(self, table: Any, problems: Problems) -> Score | None:
        """Check a table and score it. Return None if `problems` has an error, old or new."""

    @abstractmethod
    def rank(self, totals: Mapping[str, int]) -> Sequence[PlayerResult]:
        """Rank the players by this game's rule for ties, from totals in turn order."""

    @abstractmethod
    def scoresheet(self, score: Any) -> Iterable[Block]:
        """Return the result for people. The ranking is followed by the `verdict`."""

    @abstractmethod
    def verdict(self, players: Sequence[PlayerResult]) -> Iterable[Block]:
        """Say who won, in a sentence or a few."""

    def figures(self, score: Any) -> Sequence[object]:
        """Return all that stood on the table, in plain values and with no player's name.

        Stored uids are hashes of this, so it must stay as it is for the same game.
        """
        return ()

    def without_locations(self, score: Any) -> Score:
        """Return a score that is cheap to keep. Locations hold on to all of a file's nodes."""
        return cast(Score, score)

    def highlights(self, score: Any) -> Iterable[str]:
        """Return the sentences that end the game's summary, after the totals and the winner."""
        return ()

    @abstractmethod
    def export(self, score: Any) -> tuple[Json, list[Json]]:
        """Return the game's own JSON fields, and each player's."""

    @abstractmethod
    def template(self, players: Sequence[str]) -> str:
        """Return the game's part of a file to fill in."""

    @abstractmethod
    def list_close_calls(self, score: Any) -> Iterable[Block]:
        """Return the smallest miscounts that would change the winners. Raises InvalidInput."""

    def export_close_calls(self, score: Any) -> Sequence[Json]:
        """Return the close calls for programs."""
        return []

    def resource(self, name: str) -> str:
        """Return the text of a file in the game's folder."""
        from importlib.resources import files

        return (files("scorer.games") / self.name / name).read_text(encoding="utf-8")
