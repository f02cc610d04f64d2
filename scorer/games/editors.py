"""Each game's editor. Scoring never imports this, and so starts no slower for them."""

from collections.abc import Iterable

from scorer.editing.draft import Draft, Players
from scorer.editing.editor import AnyEditor
from scorer.editing.parts import Date
from scorer.games import TOTALS_ONLY
from scorer.games.helsinki import HELSINKI
from scorer.games.helsinki.editor import HelsinkiEditor
from scorer.games.lungarno import LUNGARNO
from scorer.games.lungarno.editor import LungarnoEditor
from scorer.games.totals.editor import TotalsEditor
from scorer.model.game import AnyGame
from scorer.parsing.dates import When

EDITORS: dict[AnyGame, AnyEditor] = {
    LUNGARNO: LungarnoEditor(LUNGARNO),
    HELSINKI: HelsinkiEditor(HELSINKI),
    **{game: TotalsEditor(game) for game in TOTALS_ONLY.values()},
}


def draft_of(game: AnyGame, table: object, players: Iterable[str]) -> Draft:
    """From what `Game.read` returns. Raises FatalProblem if a draft cannot hold it."""
    editor = EDITORS[game]
    return Draft(editor, {Players(): tuple(players)}).update(dict(editor.parts_of(table)))


def new_draft(game: AnyGame, when: When) -> Draft:
    """A game that has only its date so far."""
    return Draft(EDITORS[game], {Date(): when})
