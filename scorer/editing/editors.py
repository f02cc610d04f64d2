"""Each game's editor. Scoring never imports this, and so starts no slower for them."""

from collections.abc import Iterable, Sequence

from scorer.core.model.game import Game
from scorer.core.parsing.dates import When
from scorer.core.parsing.nodes import Map
from scorer.editing.draft import Draft, HeaderPart, Players
from scorer.editing.editor import Editor, Offer
from scorer.editing.helsinki import HelsinkiEditor
from scorer.editing.lungarno import LungarnoEditor, first_release
from scorer.editing.questions import Question
from scorer.editing.totals import TotalsEditor
from scorer.games import TOTALS_ONLY
from scorer.games.helsinki import HELSINKI
from scorer.games.lungarno import LUNGARNO

EDITORS: dict[Game, Editor] = {
    LUNGARNO: LungarnoEditor(LUNGARNO),
    HELSINKI: HelsinkiEditor(HELSINKI),
    **{game: TotalsEditor(game) for game in TOTALS_ONLY.values()},
}


def editor_of(draft: Draft) -> Editor:
    """Return the editor of the draft's kind of game."""
    return EDITORS[draft.game]


def blank_draft(game: Game) -> Draft:
    """Return a draft with nothing in it."""
    return Draft(EDITORS[game], {})


def new_draft(game: Game, when: When) -> Draft:
    """Return a draft that has only its date so far."""
    return blank_draft(game).set(HeaderPart("date"), when)


def draft_of(game: Game, table: object, players: Iterable[str]) -> Draft:
    """Return the draft of what `Game.read` gave. Raises FatalProblem if no draft can hold it."""
    draft = blank_draft(game).set(Players(), tuple(players))
    return draft.update(dict(draft.converter.parts_of(table)))


def from_first_release(blank: Draft, unfinished: Map) -> Draft | None:
    """Return the game that release 1.0.0 left half entered, if this is one."""
    return first_release.draft_from(blank, unfinished) if blank.game is LUNGARNO else None


def game_questions(draft: Draft) -> Sequence[Question]:
    """Return the questions that follow the players' names. There are none without the names."""
    return editor_of(draft).questions(draft) if draft.players else ()


def offer_for(draft: Draft) -> Offer | None:
    """Return a way out, if the draft is impossible and its game has one."""
    return editor_of(draft).offer(draft) if draft.players else None


def missing_answers(draft: Draft) -> list[Question]:
    """Return the open questions that a finished game needs. The others are taken as empty."""
    return [
        question
        for question in game_questions(draft)
        if question.is_open(draft)
        and (not question.is_optional or question.earlier_answer in draft.parts)
    ]
