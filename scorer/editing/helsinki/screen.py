"""What `screen.html` needs of the players' squares."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorer.core.problems import InDraft, Problem, Problems
from scorer.editing.draft import Draft
from scorer.editing.helsinki import draft as parts
from scorer.editing.helsinki.questions import SquareQuestion
from scorer.editing.helsinki.squares import counts_of
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import (
    DRY_ROADS,
    SIZE,
    SPACES,
    Board,
    Counts,
    Player,
)
from scorer.games.helsinki.checks import check


class ShownCell(NamedTuple):
    sign: str
    label: str
    is_complete: bool  # it is on a complete row or column


class ShownSquare(NamedTuple):
    name: str
    total: int
    is_open: bool
    cells: Sequence[ShownCell]
    counts: Mapping[str, int]
    has_counts: bool
    has_rows_due: bool
    took_action: bool
    card: int
    problems: Sequence[Problem]  # that this player's answers are the cause of


def screen(draft: Draft) -> Mapping[str, object]:
    players = parts.players_of(draft)
    problems = Problems()
    check([_located(player, InDraft(n)) for n, player in enumerate(players, 1)], problems)
    scores = [rules.score_square(player) for player in players]
    squares = [
        ShownSquare(
            player.name,
            score.total,
            SquareQuestion(player.name).is_open(draft),
            list(_cells(draft, player, score)),
            counts_of(player)._asdict(),
            isinstance(player.board, Counts) and any(player.board),
            any(row.player == player.name for row in draft.all(parts.RowDue)),
            player.two_points,
            player.dry_roads or 0,
            [problem for problem in problems.all if problem.line == number],
        )
        for number, (player, score) in enumerate(zip(players, scores, strict=True), 1)
    ]
    return {
        "squares": squares,
        "size": SIZE,
        "count_labels": parts.count_labels(),
        "brushes": parts.sign_labels(),
        "cards": DRY_ROADS,
    }


def _cells(draft: Draft, player: Player, square: rules.Square) -> Iterator[ShownCell]:
    board = parts.board_of(draft, player.name)
    rows, columns = square.complete_rows or (), square.complete_columns or ()
    for space, (sign, (row, column)) in enumerate(zip(board.cells, SPACES, strict=True)):
        label = parts.Cell(player.name, space).label(draft)
        yield ShownCell(sign, label, row in rows or column in columns)


def _located(player: Player, here: InDraft) -> Player:
    board = player.board
    if isinstance(board, Board):
        board = Board(board.cells, here, lambda space: here)
    return player._replace(
        board=board, locations=dict.fromkeys((*Counts._fields, "dry_roads"), here)
    )
