"""A document as the text of its file.

A game that is being entered stands under `unfinished`. A finished game's changes stand under
`correction` until they are accepted, with the game `before` them. The difference between those two
is what gets applied, so that an edit of the file in the meantime is kept.
"""

from textwrap import indent

from scorer.core.model.header import FIELDS
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.model.top_keys import CORRECTION, UNFINISHED, VERSION
from scorer.core.parsing.quoting import Plain, as_yaml
from scorer.editing import parts
from scorer.editing.documents.document import GameDocument
from scorer.editing.draft import Draft, HeaderPart
from scorer.editing.editors import game_questions
from scorer.editing.questions import saved_name
from scorer.games import USUAL_GAME

UNFINISHED_NOTE = "# This game is half entered. To go on, run `scorer enter` on this file."
CORRECTION_NOTE = "# These changes count once they are accepted: run `scorer enter` on this file."
BEFORE_NOTE = "# the game as it was when the correction began; leave it as it is"
KEPT_NOTE = "# Comments that were added while the game was being entered:"


def document_text(document: GameDocument) -> str:
    """Write a document as a text that reads back as the same document."""
    draft, accepted = document.draft, document.accepted
    if not accepted:
        block = _table(draft, finished=False) + _open_questions(draft)
        text = f"{UNFINISHED_NOTE}\n{_top(draft)}{UNFINISHED}:\n{_indented(block)}"
    else:
        text = finished_text(accepted)
        if not document.is_finished:
            block = _top(draft) + _table(draft, finished=False) + _open_questions(draft)
            block += (
                f"before:  {BEFORE_NOTE}\n{_indented(finished_text(document.base or accepted))}"
            )
            text += f"{CORRECTION_NOTE}\n{CORRECTION}:\n{_indented(block)}"
    if document.comments:
        text += "".join(f"{line}\n" for line in (KEPT_NOTE, *document.comments))
    return text


def finished_text(draft: Draft) -> str:
    """Return the file of a finished game, with whatever is unanswered taken as nothing."""
    return _top(draft) + _table(draft, finished=True)


def _top(draft: Draft) -> str:
    is_named = draft[parts.WrittenOut("game")] or draft.game.name != USUAL_GAME
    version = VERSION if draft[parts.WrittenOut("version")] else None
    text = _keys({"game": draft.game.name if is_named else None, "version": version})
    return text + "".join(
        f"{key}: {field.in_file(value)}\n"
        for key, field in FIELDS.items()
        if (value := draft[HeaderPart(key)]) is not None
    )


def _table(draft: Draft, finished: bool) -> str:
    if not draft.players:
        return ""
    expected = parts.expected_of(draft).as_plain()
    last = _keys({TIE_WON_BY: draft[parts.TieWonBy()], "expect": expected or None})
    return draft.converter.write(draft, finished) + last


def _open_questions(draft: Draft) -> str:
    unanswered = sorted(
        saved_name(question.earlier_answer)
        for question in game_questions(draft)
        if question.is_open(draft)
    )
    set_aside = {saved_name(part): draft[part] for part in draft.all(parts.SetAside)}
    return _keys({"unanswered": unanswered, "set_aside": set_aside or None})


def _keys(values: dict[str, Plain]) -> str:
    return "".join(
        f"{key}: {as_yaml(value)}\n" for key, value in values.items() if value is not None
    )


def _indented(text: str) -> str:
    return indent(text, "  ")
