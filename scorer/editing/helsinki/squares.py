"""Changes to one player's square, for the prompt and the page alike."""

from collections.abc import Iterable

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.draft import Draft
from scorer.editing.helsinki.draft import board_of, player_of
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import (
    CENTRE,
    EMPTY,
    ROOF,
    SPACES,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)


def painted(draft: Draft, name: str, signs: Iterable[tuple[int, str]]) -> Player:
    """Return the player with a sign on each of these spaces, and no counts. Raises InvalidInput."""
    player, cells = player_of(draft, name), list(board_of(draft, name).cells)
    for space, sign in signs:
        if space == SPACES.index(CENTRE):
            if sign == SUPERSTRUCTURE:
                raise InvalidInput(_("the centre holds the statue, and no superstructure; write o"))
        elif sign in (EMPTY, ROOF, SUPERSTRUCTURE) and 0 <= space < len(SPACES):
            cells[space] = sign
        else:
            raise InvalidInput(_("the statue stands on the centre: row 4, column 4"))
    return player._replace(board=Board("".join(cells)))


def with_count(player: Player, of: str, count: int) -> Player:
    """Return the player with this count, and with counts for a board. Raises InvalidInput."""
    if of not in Counts._fields or count < 0:
        raise InvalidInput(_("a count is 0 or more"))
    return player._replace(board=counts_of(player)._replace(**{of: count}))


def with_more(player: Player, of: str, more: int) -> Player:
    """Return the player with a count raised or, for a negative number, lowered."""
    return with_count(player, of, counts_of(player)._asdict().get(of, 0) + more)


def counts_of(player: Player) -> Counts:
    """Return the counts that the player gave, or those of their board."""
    points = rules.score_square(player).points
    return Counts(*(points[field].times for field in Counts._fields))
