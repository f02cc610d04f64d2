"""Boards that cannot be (errors), or that look miscopied (warnings)."""

from collections.abc import Sequence

from scorer.core.i18n import _, either
from scorer.core.problems import Problems
from scorer.games.helsinki.board import (
    CENTRE,
    DRY_ROADS,
    EMPTY,
    PLAYERS,
    ROOF,
    SIZE,
    SPACES,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)

SUPERSTRUCTURES_IN_BOX = 30

_BESIDE = {(r, c): [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] for r, c in SPACES}


def check(players: Sequence[Player], problems: Problems) -> None:
    """Add to `problems` whatever is wrong or unlikely."""
    boards = [player.board for player in players if isinstance(player.board, Board)]
    if (
        not problems.error_count
        and len(boards) == len(players)
        and all(set(board.cells) == {EMPTY, STATUE} for board in boards)
    ):
        advice = _("write x for a roof, and s for one with a superstructure")
        problems.error(boards[0].location, _("every board is empty"), advice)
    for player in players:
        if isinstance(player.board, Board):
            _joined(player.name, player.board, problems)
    for player in players:
        if isinstance(player.board, Counts) and (fault := _impossible(player.name, player.board)):
            problems.error(player.locations.get(fault[0]), fault[1])
    _superstructures(players, problems)
    _dry_roads(players, problems)


def _joined(name: str, board: Board, problems: Problems) -> None:
    apart, joined = set(board.spaces(ROOF + SUPERSTRUCTURE)), [CENTRE]
    for space in joined:
        for other in _BESIDE[space]:
            if other in apart:
                apart.remove(other)
                joined.append(other)
    if apart:
        row, column = first = min(apart)
        message = _(
            "the roof of {name} in row {row}, column {column} is not joined edge to edge "
            "to the statue",
            name=name,
            row=row,
            column=column,
        )
        problems.warning(board.location_of(first), message)


def _impossible(name: str, counts: Counts) -> tuple[str, str] | None:
    """Return the count that no board can have beside the others, and why."""
    rows, columns, at_crossings, on_lines = counts
    if max(rows, columns) > SIZE or (rows == SIZE) != (columns == SIZE):
        message = _(
            "{name} cannot have these complete lines; a board has 7 rows and 7 columns, "
            "and all 7 of one are complete only if all 7 of the other are",
            name=name,
        )
        return "rows" if rows > columns else "columns", message
    crossings = rows * columns
    beside = SIZE * (rows + columns) - 2 * crossings
    # With 6 complete lines one way, the statue's space must be on a complete line.
    statue = 1 if max(rows, columns) >= SIZE - 1 else 0
    if at_crossings > (most := crossings if beside else crossings - statue):
        message = _(
            "{name} has too many superstructures at crossings; these lines have room for {most}",
            name=name,
            most=most,
        )
        return "at_crossings", message
    if on_lines > (most := beside - statue if at_crossings == crossings else beside):
        message = _(
            "{name} has too many superstructures on one line; these lines have room for {most}",
            name=name,
            most=most,
        )
        return "on_lines", message
    return None


def _superstructures(players: Sequence[Player], problems: Problems) -> None:
    built = [
        board.cells.count(SUPERSTRUCTURE)
        if isinstance(board, Board)
        else board.at_crossings + board.on_lines
        for board in (player.board or Counts() for player in players)
    ]
    room = SUPERSTRUCTURES_IN_BOX
    for player, count in zip(players, built, strict=True):
        if count > room:
            location = player.locations.get("at_crossings") or player.locations.get("on_lines")
            if isinstance(player.board, Board):
                location = player.board.location_of(player.board.spaces(SUPERSTRUCTURE)[room])
            message = _(
                "the boards have {count} superstructures, but the box holds {most}",
                count=sum(built),
                most=SUPERSTRUCTURES_IN_BOX,
            )
            problems.warning(location, message)
            return
        room -= count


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
            problems.error(player.locations.get("dry_roads"), message)
        elif holders.setdefault(card, player.name) != player.name:
            message = _(
                "{one} and {other} both hold the Dry Roads card of {card}",
                one=holders[card],
                other=player.name,
                card=card,
            )
            problems.error(player.locations.get("dry_roads"), message)
    # With fewer players, which cards are in the game is not known.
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
            problems.warning(holder.locations.get("dry_roads"), message)
