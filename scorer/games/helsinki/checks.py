"""Boards that cannot be (errors), or that look miscopied (warnings)."""

from collections.abc import Sequence

from scorer.games.helsinki.board import (
    CENTRE,
    EMPTY,
    ROOF,
    SPACES,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Player,
)
from scorer.problems import Problems

SUPERSTRUCTURES_IN_BOX = 30

_BESIDE = {(r, c): [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] for r, c in SPACES}


def check(players: Sequence[Player], problems: Problems) -> None:
    boards = [player.board for player in players if player.board]
    if (
        boards
        and len(boards) == len(players)
        and all(set(board.cells) == {EMPTY, STATUE} for board in boards)
    ):
        problems.error(
            boards[0].place,
            "every board is empty; write x for a roof, and s for one with a superstructure",
        )
    for board in boards:
        _joined(board, problems)
    _superstructures(boards, problems)
    holders: dict[int, str] = {}
    for name, _, _, card, place in players:
        if card and holders.setdefault(card, name) != name:
            problems.error(
                place, f"{holders[card]} and {name} both hold the Dry Roads card of {card}"
            )


def _joined(board: Board, problems: Problems) -> None:
    apart, joined = set(board.spaces(ROOF + SUPERSTRUCTURE)), [CENTRE]
    for space in joined:
        for other in _BESIDE[space]:
            if other in apart:
                apart.remove(other)
                joined.append(other)
    if apart:
        row, column = first = min(apart)
        roof = f"the roof in row {row}, column {column}"
        problems.warning(board.place_of(first), f"{roof} is not joined edge to edge to the statue")


def _superstructures(boards: Sequence[Board], problems: Problems) -> None:
    if sum(board.cells.count(SUPERSTRUCTURE) for board in boards) > SUPERSTRUCTURES_IN_BOX:
        built = [(board, space) for board in boards for space in board.spaces(SUPERSTRUCTURE)]
        board, space = built[SUPERSTRUCTURES_IN_BOX]
        problems.warning(
            board.place_of(space),
            f"the boards have {len(built)} superstructures, "
            f"but the box holds {SUPERSTRUCTURES_IN_BOX}",
        )
