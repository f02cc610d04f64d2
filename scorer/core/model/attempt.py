"""How far one text got on its way to a score."""

from collections.abc import Sequence

from scorer.core.model.club import Club
from scorer.core.model.expect import Expected
from scorer.core.model.report import Report, ScoredGame
from scorer.core.parsing.fields import Fields
from scorer.core.parsing.reader import Reader
from scorer.core.problems import FatalProblem, Location, Problem


class Attempt:
    """All that is known of one text. It is filled in stage by stage, until one of them fails."""

    def __init__(self) -> None:
        self.reader: Reader | None = None  # once the text is parsed
        self.reading_problems: list[Problem] = []  # found before the game's own checks
        self.fields: Fields = {}  # the file's own
        self.expected = Expected()
        self.scored: ScoredGame | None = None
        self.player_locations: Sequence[Location] = ()
        self.club: Club | None = None
        self.fatal: FatalProblem | None = None
        self.is_rearranged = False  # it was read in another layout than the usual one
        self.problems: list[Problem] = []  # all of them, or the refusal's alone

    @property
    def contents(self) -> object:
        """All that was read, without its places, so that two attempts can be compared."""
        expected = self.expected
        totals = {name: total for name, (total, _location) in expected.totals.items()}
        club = (self.club.name, self.club.members) if self.club else None
        return Report("", (), self.scored).to_dict(), totals, club
