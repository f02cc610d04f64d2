"""Who won a tie for first, where the players settle it with the base game's rulebook."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.core.i18n import _, either
from scorer.core.model.result import PlayerResult, leaders
from scorer.core.parsing.nodes import Node, is_blank
from scorer.core.parsing.reader import text_of
from scorer.core.parsing.roster import Roster
from scorer.core.problems import Location, Problems
from scorer.core.text import quoted

TIE_WON_BY = "tie_won_by"  # its key in a file


class TieWinner(NamedTuple):
    """Who is said to have won a tie. The name may be None, and need not be a player's."""

    name: str | None = None
    location: Location | None = None


def read_tie_winner(node: Node | None, players: Roster) -> TieWinner:
    """Read the winner of a tie, with a player's name as `players` spells it."""
    if not node or (is_blank(node) and not players.spelling_of(text_of(node))):
        return TieWinner()
    name = players.reader.name(node)
    return TieWinner(players.spelling_of(name) or name, node) if name else TieWinner()


def is_tied_for_first(name: str, players: Sequence[PlayerResult]) -> bool:
    """Whether this player has the highest total, and another has it too."""
    tied = leaders({player.name: player.total for player in players})
    return len(tied) > 1 and name in tied


def tie_fault(name: str | None, players: Sequence[PlayerResult]) -> str | None:
    """Return what is wrong, if there is a tie for first and its winner is not in it."""
    tied = leaders({player.name: player.total for player in players})
    if not name or len(tied) == 1 or name in tied:
        return None
    params = {"name": quoted(name), "tied": either(tied)}
    return _("{name} cannot have won the tie for first; write {tied}, or no winner", **params)


def check_tie_winner(
    winner: TieWinner, players: Sequence[PlayerResult], problems: Problems
) -> None:
    """Report a name that settles no tie. In a draft, whose totals still change, it is no error."""
    if winner.location and (fault := tie_fault(winner.name, players)):
        problems.error(winner.location, fault)
    elif winner.name and not is_tied_for_first(winner.name, players):
        message = _(
            "{name} is given as the winner of a tie, but is not tied for first; it has no effect",
            name=quoted(winner.name),
        )
        problems.warning(winner.location, message)
