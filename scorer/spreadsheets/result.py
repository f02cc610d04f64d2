"""One game's result, as its rows in a spreadsheet are added to it."""

import re
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from scorer.core.i18n import _
from scorer.core.model.game import Game
from scorer.core.model.header import Header
from scorer.core.model.result import leaders
from scorer.core.parsing.players import check_players
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.spreadsheets.options import Origin, Remark
from scorer.spreadsheets.values import BLANKS, is_marked, rank_of, total_of

_SHARED_WIN = Words(
    ["tie"], vocabulary={"tie": "draw, shared, pareggio, pari, Gleichstand, unentschieden"}
)
_BETWEEN_NAMES = re.compile(r"[,;/&+]| (?:and|e|und) ")


@dataclass
class Result:
    """One game of a spreadsheet. Its methods raise InvalidInput."""

    origin: Origin
    row: int  # its first
    game: Game
    header: Header
    file: str  # that scorer once scored it from, if the spreadsheet says so
    table: Hashable  # its table, round or the like
    stated: frozenset[str]  # which of "counts" and "winner" the spreadsheet has a column for
    totals: dict[str, int] = field(default_factory=dict)
    zeros: dict[str, int] = field(default_factory=dict)  # the column of each who has a bare 0
    winners: list[str] = field(default_factory=list)  # as far as the spreadsheet names any
    ranked_first: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Each with its row's player, if any. It may name a player whose row is still to come.
    _winner_cells: list[tuple[str, str]] = field(default_factory=list)

    def remark(self, message: str) -> Remark:
        """Return a remark at the game's first row."""
        return Remark(self.origin, self.row, message)

    @property
    def totals_line(self) -> str:
        """The totals in the spreadsheet's order, like `Ada 25, Bea 19`."""
        return ", ".join(f"{name} {total}" for name, total in self.totals.items())

    def place(self, file: str) -> str:
        return self.remark("").place(file)

    def add_total(self, name: str, position: int, cell: str, advice: str = "") -> None:
        """Add a player's total.

        If the game has no room for the player, the error gives `advice`.
        """
        total, most = total_of(cell), self.game.players[-1]
        check_players([name], range(2))
        params = {"name": quoted(name), "row": self.row, "most": most}
        if fold(name) in map(fold, self.totals):
            cause = _("{name} is twice in the game that starts on row {row}", **params)
        elif len(self.totals) == most:
            cause = _("the game that starts on row {row} has more than {most} players", **params)
        else:
            self.totals[name] = total
            self.zeros |= {name: position} if cell == "0" else {}
            return
        raise InvalidInput("; ".join(filter(None, (cause, advice))))

    def add_details(self, player: str, cells: Mapping[str, str]) -> None:
        """Add what a row says beside its totals. `cells` are by their column's role."""
        if player and rank_of(cells.get("rank", "")) == 1:
            self.ranked_first.append(player)
        if (winner := cells.get("winner", "")) not in BLANKS:
            self._winner_cells.append((player, winner))
        if (counts := cells.get("counts")) and not is_marked(counts, "counts"):
            self.header = self.header._replace(counts=False)

    def add_note(self, note: str) -> None:
        if note and note not in self.notes:
            self.notes.append(note)

    def complete(self) -> None:
        """Check the game and find its winners, once all its rows are added."""
        if len(self.totals) < (least := self.game.players[0]):
            message = _(
                "this game has fewer than {least} players with a total; "
                "a game's rows share its date, and no blank row parts them",
                least=least,
            )
            raise InvalidInput(message)
        named = {name for cell in self._winner_cells for name in self.winners_in(*cell)}
        self.winners = [name for name in self.totals if name in named]

    def unsettled_tie(self) -> list[str]:
        """Return those who are level, if the rules then go by a turn order that is not given."""
        level = leaders(self.totals)
        is_settled = self.game.takes_tie_winner or len(self.winners or self.ranked_first) == 1
        return [] if is_settled or len(level) == 1 else list(level)

    def winners_in(self, player: str, cell: str) -> list[str]:
        """Return the players that a Winner cell names.

        A Winner cell has a name or several, a word for a tie, or a yes or no for its player.
        """
        players = {fold(name): name for name in self.totals}
        if fold(cell) in players:
            return [players[fold(cell)]]
        if _SHARED_WIN.meaning_of(cell):
            return []
        if player:
            with suppress(InvalidInput):
                return [player] if is_marked(cell, "winner") else []
        bare = re.sub(r"\([^()]*\)|[ :]\d+$", "", cell)  # as in `Ada (tie-break)` or `Ada 30`
        names = [name.strip(" :") for name in _BETWEEN_NAMES.split(bare) if name.strip()]
        for name in names or [cell]:
            if fold(name) not in players:
                message = _("the winner {name} is none of this game's players", name=quoted(name))
                raise InvalidInput(message)
        return [players[fold(name)] for name in names]
