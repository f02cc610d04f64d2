"""All that the prompt and the page can do to a document.

Each function raises InvalidInput, or returns the document as its file will read. If nothing has
changed it returns the very same document, and then nothing need be written.
"""

from collections.abc import Sequence
from dataclasses import replace

from scorer.core.i18n import _, listed
from scorer.core.model.tie import tie_fault
from scorer.core.model.uids import new_uid, uid_of
from scorer.core.problems import InvalidInput, errors_in
from scorer.editing.changes import Conflict, changes, merge
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.reading import lost_in_writing, read_back
from scorer.editing.documents.writing import document_text, finished_text
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit, apply_edits
from scorer.editing.editors import missing_answers
from scorer.editing.parts import TieWonBy


def edit(document: GameDocument, edits: Sequence[Edit]) -> GameDocument:
    """Apply edits. The outcome may be a game that cannot be, and then it cannot be accepted."""
    draft = apply_edits(document.draft, edits)
    return _with_draft(_without_settled_conflicts(document, edits, draft), draft)


def apply_changes(document: GameDocument, before: Draft, after: Draft) -> GameDocument:
    """Make the changes between two other drafts, such as those of an undo."""
    now = document.draft
    draft, conflicts = merge(before, after, now)
    if now != before and not conflicts:
        try:
            conflicts = lost_in_writing(draft)
        except InvalidInput:  # as for two sides of one name
            conflicts = [change for change in changes(before, after) if not change.part.is_quiet]
    if conflicts:
        raise Conflict([change.part for change in conflicts], now)
    return _with_draft(document, draft)


def accept(document: GameDocument) -> GameDocument:
    """Make the draft the game that is scored. A district that is unanswered is empty."""
    draft = document.draft_to_accept
    if conflicts := document.describe_conflicts():
        raise InvalidInput(conflicts[0])
    if not draft.players:
        raise InvalidInput(_("nothing is entered yet"))
    if missing := [question.label(draft) for question in missing_answers(draft)]:
        raise InvalidInput(_("this is not entered yet: {questions}", questions=listed(missing)))
    scored, problems = draft.check_and_score()
    if not scored:
        raise InvalidInput(errors_in(problems)[0].message)
    if fault := tie_fault(draft[TieWonBy()], scored.score.players):
        raise InvalidInput(fault)
    if document.is_finished and not (document.is_rearranged or document.has_correction):
        return document
    if not draft.header.uid:
        before = document.accepted.check_and_score()[0] if document.accepted else None
        draft = draft.with_header({"uid": uid_of(before) if before else new_uid()})
    return _as_saved(GameDocument(draft, draft, comments=document.comments))


def drop_correction(document: GameDocument) -> GameDocument:
    """Go back to the accepted game."""
    if not (document.accepted and document.has_correction):
        return document
    return _as_saved(replace(document, draft=document.accepted))


def overrule(document: GameDocument) -> GameDocument:
    """Let the correction hold wherever it disagrees with an edit of the file."""
    return _as_saved(replace(document, base=None)) if document.conflicts else document


def as_read_back(draft: Draft) -> Draft:
    """Return the draft as a file would give it back."""
    return _as_saved(GameDocument(draft)).draft


def _without_settled_conflicts(
    document: GameDocument, edits: Sequence[Edit], after: Draft
) -> GameDocument:
    """Drop each conflict for which the edits give one value, whichever side they start from."""
    base, accepted = document.base, document.accepted
    if not (base and accepted):
        return document
    for part, _old, _new in document.conflicts:
        try:
            other = apply_edits(document.draft.set(part, accepted[part]), edits)
        except InvalidInput:
            continue
        if other[part] == after[part] and document.draft[part] != accepted[part]:
            base = base.set(part, accepted[part])
    return document if base == document.base else _as_saved(replace(document, base=base))


def _with_draft(document: GameDocument, draft: Draft) -> GameDocument:
    accepted = document.accepted
    if accepted and not missing_answers(draft) and finished_text(draft) == finished_text(accepted):
        draft = accepted
    saved = _as_saved(replace(document, draft=draft))
    return document if saved.draft == document.draft else saved


def _as_saved(document: GameDocument) -> GameDocument:
    return read_back(document_text(document))
