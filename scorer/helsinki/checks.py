"""Boards that cannot be (errors), or that look miscopied (warnings)."""

from collections.abc import Sequence

from scorer.helsinki.board import STATUE, Board, Player
from scorer.problems import Problems

SUPERSTRUCTURES_IN_BOX = 30


def check(players: Sequence[Player], problems: Problems) -> None:
    boards = [player.board for player in players if player.board]
    if boards and len(boards) == len(players) and not any(board.roofs for board in boards):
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
    apart, edge = dict(board.roofs), [STATUE]
    while edge:
        row, column = edge.pop()
        beside = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        edge += [space for space in beside if apart.pop(space, None)]
    if apart:
        (row, column), place = next(iter(apart.items()))
        roof = f"the roof in row {row}, column {column}"
        problems.warning(place, f"{roof} is not joined edge to edge to the statue")


def _superstructures(boards: Sequence[Board], problems: Problems) -> None:
    places = [board.roofs[space] for board in boards for space in sorted(board.superstructures)]
    if len(places) > SUPERSTRUCTURES_IN_BOX:
        problems.warning(
            places[SUPERSTRUCTURES_IN_BOX],
            f"the boards have {len(places)} superstructures, "
            f"but the box holds {SUPERSTRUCTURES_IN_BOX}",
        )
