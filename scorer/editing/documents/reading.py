"""From a file's bytes to its document."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile

from scorer.core.i18n import _
from scorer.core.model.top_keys import CORRECTION, UNFINISHED, template_top
from scorer.core.parsing.comments import located_comments
from scorer.core.parsing.compose import refuse_long_aliases
from scorer.core.parsing.decode import LARGEST_FILE, decode, past_the_size_limit, tidy
from scorer.core.parsing.fields import key_of, twice
from scorer.core.parsing.nodes import Map, Node
from scorer.core.parsing.parse import parse
from scorer.core.parsing.reader import text_of
from scorer.core.parsing.words import Words
from scorer.core.problems import FatalProblem, InvalidInput
from scorer.editing.changes import Change, changes
from scorer.editing.documents import writing
from scorer.editing.documents.conflicts import reconcile
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.drafts import CannotReopen, read_draft
from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.editors import from_first_release
from scorer.games import GAMES
from scorer.pipeline import attempt, build_report

_BLOCKS = Words((UNFINISHED, CORRECTION))
_BOOKKEEPING = Words(("unanswered", "set_aside", "id", "before"))  # the keys that a block adds


_OF_EARLIER_TEMPLATES = (  # comments that scorer wrote up to 1.3.0, and so nobody's own
    "#   - {candles: 3, graveyards: 1, merchants: [Anna tower 5, Bruno plaza 2]}",
    "# it has not been paid yet. A blank is 0; without La Luminara, give no candles.",
)


def read_document(data: bytes) -> GameDocument:
    """Open a file for editing. Raises CannotReopen, with the typos behind any errors."""
    try:
        return _read_bytes(data)
    except CannotReopen as error:
        report = build_report("", lambda: data)
        if report.scored and report.fixed:  # it is scored once it is mended
            document = replace(_read_bytes(report.fixed), text=report.source)
            return replace(document, is_rearranged=True, needs_backup=True)
        is_explained = report.fixed or (not report.scored and UNFINISHED.encode() not in data)
        explained = report.problems if is_explained else ()
        raise CannotReopen(explained or error.problems) from None


def unfinished_draft(data: bytes) -> Draft | None:
    """Return the draft of an unfinished game, or None for any other file.

    No typos are looked for.
    """
    with suppress(CannotReopen):
        document = _read_bytes(data)
        return None if document.accepted else document.draft
    return None


def read_back(text: str) -> GameDocument:
    """Read a text that is about to be saved. Raises InvalidInput if it gives no document."""
    if len(data := text.encode("utf-8", "backslashreplace")) > LARGEST_FILE:
        raise InvalidInput(past_the_size_limit())
    return _read_bytes(data)


def lost_in_writing(draft: Draft) -> list[Change]:
    """Return the parts that no file could hold, such as the answers of a removed player."""
    try:
        reread = read_back(writing.document_text(GameDocument(draft))).draft
    except InvalidInput:
        orphans = (part for part in draft.all(PlayerPart) if part.player not in draft.players)
        if (reread := draft.without(part for part in orphans if not part.is_quiet)) == draft:
            raise
    differences = changes(reread, draft)
    return [change for change in differences if change.new is not None and not change.part.is_quiet]


@lru_cache(maxsize=16)  # a tap starts from the bytes that the tap before it has read back
def _read_bytes(data: bytes) -> GameDocument:
    try:
        text = tidy(decode(data))
        root = parse(text)
        refuse_long_aliases(root.items)
        return _with_what_is_at_risk(_with_comments(_read_blocks(text, root), text, root))
    except FatalProblem as error:
        raise CannotReopen([error.problem]) from None


def _read_blocks(text: str, root: Map) -> GameDocument:
    blocks, top = _split(root, _BLOCKS)
    if UNFINISHED in blocks:
        return _unfinished(text, top, blocks[UNFINISHED])
    document = _finished(text, top)
    if isinstance(correction := blocks.get(CORRECTION), Map):
        return _with_correction(replace(document, has_correction=True), text, correction)
    return replace(document, needs_backup=True) if correction else document


def _unfinished(text: str, top: Map, block: Node) -> GameDocument:
    if not isinstance(block, Map):
        return GameDocument(read_draft(text, top, {}))
    bookkeeping, table = _split(block, _BOOKKEEPING)
    if "Players" in map(text_of, block.items) and not bookkeeping:
        blank = read_draft(text, top, {})
        if draft := from_first_release(blank, block):
            return GameDocument(draft)
    draft = read_draft(text, Map(top.items + table.items, False, top.start), bookkeeping)
    uid = draft.header.uid or text_of(bookkeeping.get("id"))  # as releases up to 1.3.0 called it
    return GameDocument(draft.with_header({"uid": uid or None}))


def _finished(text: str, top: Map) -> GameDocument:
    accepted = read_draft(text, top)
    if errors := accepted.errors():
        raise CannotReopen(errors)
    return GameDocument(accepted, accepted)


def _with_what_is_at_risk(document: GameDocument) -> GameDocument:
    """Note whether rewriting the file would lose its own layout, or words that have a warning."""
    if not document.accepted or document.text == writing.document_text(document):
        return document
    read = attempt(document.text)
    needs_backup = document.needs_backup or read.is_rearranged or bool(read.reading_problems)
    return replace(document, is_rearranged=read.is_rearranged, needs_backup=needs_backup)


def _with_correction(document: GameDocument, text: str, block: Map) -> GameDocument:
    accepted = document.draft
    bookkeeping, game = _split(block, _BOOKKEEPING)
    corrected = read_draft(text, game, bookkeeping)
    if corrected.game is not accepted.game:
        raise FatalProblem(block.start, _("the correction is of another kind of game"))
    before = bookkeeping.get("before")
    base = read_draft(text, before) if isinstance(before, Map) else None
    if not base or base.game is not accepted.game:
        # Release 1.1.0 kept no `before`, so an edit of the file cannot be told from the correction.
        return replace(document, draft=corrected, needs_backup=True)
    draft, conflicts, base = reconcile(base, corrected, accepted, _can_be_written)
    return replace(document, draft=draft, conflicts=conflicts, base=base if conflicts else None)


def _can_be_written(draft: Draft) -> bool:
    try:
        return not lost_in_writing(draft)
    except InvalidInput:
        return False


def _split(node: Map, keys: Words) -> tuple[dict[str, Node], Map]:
    """Return the values of these keys, and the rest."""
    picked, rest = {}, []
    for key, value in node.pairs():
        if name := keys.meaning_of(key.text):
            if name in picked:
                raise FatalProblem(key.start, twice(key_of(node, keys, name) or key, key))
            picked[name] = value
        else:
            rest += [key, value]
    return picked, Map(rest, False, node.start)


def _with_comments(document: GameDocument, text: str, root: Map) -> GameDocument:
    """Note the file's comments.

    They are kept in a file that scorer wrote, and lost from any other.
    """
    comments = [comment for _place, comment in located_comments(text, root)]
    is_ours = bool(_split(root, _BLOCKS)[0])
    # In a finished game, only the comments below our note are written again.
    at_risk = [] if is_ours else list(takewhile(lambda text: text != writing.KEPT_NOTE, comments))
    ours = _our_comments(document.draft.game.name) if comments else set()
    loses_comments = not ours.issuperset(at_risk)
    return replace(
        document,
        text=text,
        comments=tuple(comment for comment in comments[len(at_risk) :] if comment not in ours),
        loses_comments=loses_comments,
        needs_backup=document.needs_backup or loses_comments,
    )


@cache
def _our_comments(name: str) -> set[str]:
    game = GAMES[name]
    # The comments of an entered game are among those of the example.
    written = template_top(game.title, name) + game.template(["A"]) + game.resource("example.yaml")
    notes = writing.UNFINISHED_NOTE, writing.CORRECTION_NOTE, writing.BEFORE_NOTE, writing.KEPT_NOTE
    return {*re.findall("#.*", written), *notes, *_OF_EARLIER_TEMPLATES}
