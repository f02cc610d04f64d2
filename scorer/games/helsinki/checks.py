"""Boards that cannot be (errors), or that look miscopied (warnings)."""

from collections.abc import Sequence

from scorer.games.helsinki.board import (
    CENTRE,
    DRY_ROADS,
    EMPTY,
    PLAYERS,
    ROOF,
    SPACES,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Player,
)
from scorer.language import _, either
from scorer.problems import Problems

SUPERSTRUCTURES_IN_BOX = 30

_BESIDE = {(r, c): [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] for r, c in SPACES}


def check(players: Sequence[Player], problems: Problems) -> None:
    boards = [player.board for player in players if player.board]
    if not problems.errors and all(set(board.cells) == {EMPTY, STATUE} for board in boards):
        message = _("every board is empty; write x for a roof, and s for one with a superstructure")
        problems.error(boards[0].place, message)
    for board in boards:
        _joined(board, problems)
    _superstructures(boards, problems)
    _dry_roads(players, problems)


def _joined(board: Board, problems: Problems) -> None:
    apart, joined = set(board.spaces(ROOF + SUPERSTRUCTURE)), [CENTRE]
    for space in joined:
        for other in _BESIDE[space]:
            if other in apart:
                apart.remove(other)
                joined.append(other)
    if apart:
        row, column = first = min(apart)
        message = _(
            "the roof in row {row}, column {column} is not joined edge to edge to the statue",
            row=row,
            column=column,
        )
        problems.warning(board.place_of(first), message)


def _superstructures(boards: Sequence[Board], problems: Problems) -> None:
    if sum(board.cells.count(SUPERSTRUCTURE) for board in boards) > SUPERSTRUCTURES_IN_BOX:
        built = [(board, space) for board in boards for space in board.spaces(SUPERSTRUCTURE)]
        board, space = built[SUPERSTRUCTURES_IN_BOX]
        message = _(
            "the boards have {count} superstructures, but the box holds {most}",
            count=len(built),
            most=SUPERSTRUCTURES_IN_BOX,
        )
        problems.warning(board.place_of(space), message)


def _dry_roads(players: Sequence[Player], problems: Problems) -> None:
    holders: dict[int, str] = {}
    for player in players:
        if (card := player.dry_roads) is None:
            continue
        if card not in DRY_ROADS:
            message = _(
                "a Dry Roads card is {cards}, not {card}; with none, leave it blank",
                cards=either(map(str, DRY_ROADS)),
                card=card,
            )
            problems.error(player.places.get("dry_roads"), message)
        elif holders.setdefault(card, player.name) != player.name:
            message = _(
                "{one} and {other} both hold the Dry Roads card of {card}",
                one=holders[card],
                other=player.name,
                card=card,
            )
            problems.error(player.places.get("dry_roads"), message)
    # With fewer players, which cards are in the game is not known to us.
    if len(players) == PLAYERS[-1] and holders:
        lowest = min(holders)
        if free := [card for card in DRY_ROADS if card > lowest and card not in holders]:
            message = _(
                "{name} holds the Dry Roads card of {card}, but nobody holds the {higher}; "
                "they are taken highest first",
                name=holders[lowest],
                card=lowest,
                higher=free[-1],
            )
            holder = next(player for player in players if player.name == holders[lowest])
            problems.warning(holder.places.get("dry_roads"), message)
