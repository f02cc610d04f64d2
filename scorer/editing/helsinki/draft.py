"""The parts of a game of Helsinki that is being entered, and the players that they make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.editing.draft import Draft, Part, PlayerPart
from scorer.games.helsinki.board import (
    EMPTY,
    EMPTY_BOARD,
    ROOF,
    SPACES,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)


@dataclass(frozen=True)
class HasBoard(PlayerPart[bool]):
    """Whether a player gave a board. Without it, and with no cell, their counts are scored."""

    def label(self, draft: Draft) -> str:
        return _("Board of {name}", name=self.player)

    def describe(self, before: Draft, after: Draft) -> str | None:
        if has_board(after, self.player) or not has_cells(before, self.player):
            return None
        return _("{name} no longer has the board that was entered", name=self.player)


@dataclass(frozen=True)
class Cell(PlayerPart[str]):
    """A roof or a superstructure. An empty cell has no value."""

    space: int  # its index in SPACES

    def label(self, draft: Draft) -> str:
        row, column = SPACES[self.space]
        return _("{name}, row {row}, column {column}", name=self.player, row=row, column=column)

    def in_words(self, value: str | None) -> str:
        return sign_labels()[value or EMPTY]

    def describe(self, before: Draft, after: Draft) -> str | None:
        cells = {*before.all(Cell), *after.all(Cell)}
        changed = [
            cell for cell in cells if cell.player == self.player and before[cell] != after[cell]
        ]
        if not has_board(after, self.player):
            return None  # `HasBoard` says so
        if len(changed) == 1:
            return super().describe(before, after)
        return _("{count} cells on the board of {name}", count=len(changed), name=self.player)

    def is_loss(self, old: str | None, new: str | None) -> bool:
        return False


@dataclass(frozen=True)
class Count(PlayerPart[int]):
    of: str  # a field of `Counts`

    def label(self, draft: Draft) -> str:
        return f"{self.player}, {count_labels()[self.of]}"

    def in_words(self, value: int | None) -> str:
        return str(value or 0)


@dataclass(frozen=True)
class TookAction(PlayerPart[bool]):
    def label(self, draft: Draft) -> str:
        return _("2-point action of {name}", name=self.player)

    def in_words(self, value: bool | None) -> str:
        return _("yes") if value else _("no")


@dataclass(frozen=True)
class DryRoads(PlayerPart[int]):
    def label(self, draft: Draft) -> str:
        return _("Dry Roads card of {name}", name=self.player)


@dataclass(frozen=True)
class RowDue(PlayerPart[bool]):
    """A row of a board that is being typed, and has not come yet."""

    row: int
    is_quiet = True


def sign_labels() -> dict[str, str]:
    """Return the name of each sign that a cell can be painted with."""
    return {ROOF: _("Roof"), SUPERSTRUCTURE: _("Superstructure"), EMPTY: _("Empty")}


def count_labels() -> dict[str, str]:
    """Return the name of each field of `Counts`."""
    return {
        "rows": _("Complete rows"),
        "columns": _("Complete columns"),
        "at_crossings": _("Superstructures on two complete lines"),
        "on_lines": _("Superstructures on one complete line"),
    }


def has_cells(draft: Draft, name: str) -> bool:
    return any(cell.player == name for cell in draft.all(Cell))


def has_board(draft: Draft, name: str) -> bool:
    return bool(draft[HasBoard(name)]) or has_cells(draft, name)


def board_of(draft: Draft, name: str) -> Board:
    """Return a player's board, which is empty if they gave counts."""
    cells = list(EMPTY_BOARD)
    for cell in draft.all(Cell):
        if cell.player == name:
            cells[cell.space] = draft[cell] or cells[cell.space]
    return Board("".join(cells))


def player_of(draft: Draft, name: str) -> Player:
    """Return all that a player has. Raises InvalidInput if nobody has this name."""
    draft.require_player(name)
    counts = Counts(*(draft[Count(name, field)] or 0 for field in Counts._fields))
    square = board_of(draft, name) if has_board(draft, name) else counts
    return Player(name, square, bool(draft[TookAction(name)]), draft[DryRoads(name)])


def players_of(draft: Draft) -> list[Player]:
    """Return every player, in turn order."""
    return [player_of(draft, name) for name in draft.players]


def with_player(draft: Draft, player: Player) -> Draft:
    """Return the draft with all that this player has replaced."""
    return draft.update(dict(parts_of([player])))


def parts_of(players: Sequence[Player]) -> Iterator[tuple[Part, object]]:
    """Yield every part of each player, also those with no value."""
    for name, square, took_action, card, _locations in players:
        is_board = isinstance(square, Board)
        yield HasBoard(name), is_board or None
        for space, sign in enumerate(square.cells if isinstance(square, Board) else EMPTY_BOARD):
            yield Cell(name, space), sign if sign in (ROOF, SUPERSTRUCTURE) else None
        for field, count in (square if isinstance(square, Counts) else Counts())._asdict().items():
            yield Count(name, field), count or None
        yield TookAction(name), took_action or None
        yield DryRoads(name), card
