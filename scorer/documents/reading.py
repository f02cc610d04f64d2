"""From a file's bytes to its document."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile

from scorer.documents import writing
from scorer.documents.conflicts import reconcile
from scorer.documents.document import GameDocument
from scorer.editing import parts
from scorer.editing.changes import Change, changes
from scorer.editing.draft import AnyPart, Draft, PlayerPart
from scorer.games import GAMES, USUAL_GAME
from scorer.games.editors import EDITORS, draft_of
from scorer.i18n import _
from scorer.model.club import kind_of_file
from scorer.model.expect import Expected, read_expect
from scorer.model.header import CORRECTION, UNFINISHED, read_header, template_top
from scorer.parsing.comments import comments_in
from scorer.parsing.compose import refuse_long_aliases
from scorer.parsing.decode import LARGEST_FILE, decode, past_the_size_limit, tidy
from scorer.parsing.fields import Fields, key_of, read_fields, twice
from scorer.parsing.nodes import Map, Node, one_or_more
from scorer.parsing.parse import parse
from scorer.parsing.quoting import as_plain
from scorer.parsing.reader import Reader, text_of
from scorer.parsing.words import Keys, Words
from scorer.pipeline import attempt, build_report, game_of
from scorer.problems import FatalProblem, InvalidInput, Problem, Problems, TooManyErrors, errors_in

_BLOCKS = Words((UNFINISHED, CORRECTION))
_BOOKKEEPING = Words(("unanswered", "set_aside", "id", "before"))  # the keys that a block adds
_TABLE_KEYS = Words(("players", "totals"))


class CannotReopen(InvalidInput):
    """The file is neither being entered, nor a valid game that a draft can hold."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems[0].message)


def read_document(data: bytes) -> GameDocument:
    """Raises CannotReopen, with the typos behind the errors if they can be found."""
    try:
        return _read_bytes(data)
    except CannotReopen as error:
        report = build_report("", lambda: data)
        if report.scored and report.fixed:  # it is scored once it is mended
            document = replace(_read_bytes(report.fixed), text=report.source)
            return replace(
                document, is_rearranged=True, has_warnings=True, is_mended=True, needs_backup=True
            )
        is_explained = report.fixed or (not report.scored and UNFINISHED.encode() not in data)
        explained = report.problems if is_explained else ()
        raise CannotReopen(explained or error.problems) from None


def unfinished_draft(data: bytes) -> Draft | None:
    """None for any other file. It does not search for the typos behind errors."""
    with suppress(CannotReopen):
        document = _read_bytes(data)
        return None if document.accepted else document.draft
    return None


def read_back(text: str) -> GameDocument:
    """What a text that is about to be saved will give. Raises InvalidInput if that is nothing."""
    if len(data := text.encode("utf-8", "backslashreplace")) > LARGEST_FILE:
        raise InvalidInput(past_the_size_limit())
    return _read_bytes(data)


def lost_in_writing(draft: Draft) -> list[Change]:
    """The parts that no file could hold, such as the answers of someone who does not play."""
    try:
        reread = read_back(writing.document_text(GameDocument(draft))).draft
    except InvalidInput:
        strays = (part for part in draft.all(PlayerPart) if part.player not in draft.players)
        if (reread := draft.without(part for part in strays if not part.is_quiet)) == draft:
            raise
    differences = changes(reread, draft)
    return [change for change in differences if change.new is not None and not change.part.is_quiet]


@lru_cache(maxsize=16)  # a tap starts from the bytes that the tap before it has read back
def _read_bytes(data: bytes) -> GameDocument:
    try:
        text = tidy(decode(data).text)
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
        return GameDocument(_read_draft(text, top, {}))
    bookkeeping, table = _split(block, _BOOKKEEPING)
    if "Players" in map(text_of, block.items) and not bookkeeping:
        blank = _read_draft(text, top, {})
        if draft := blank.editor.from_first_release(blank, block):
            return GameDocument(draft)
    draft = _read_draft(text, Map(top.items + table.items, False, top.start), bookkeeping)
    return GameDocument(draft, identity=text_of(bookkeeping.get("id")))


def _finished(text: str, top: Map) -> GameDocument:
    accepted = _read_draft(text, top)
    if errors := accepted.errors():
        raise CannotReopen(errors)
    return GameDocument(accepted, accepted)


def _with_what_is_at_risk(document: GameDocument) -> GameDocument:
    """Someone's own layout, and the words that a warning is about, would be lost in rewriting."""
    if not document.accepted or document.text == writing.document_text(document):
        return document
    read = attempt(document.text)
    has_warnings = bool(read.reading_problems)
    needs_backup = document.needs_backup or read.is_rearranged or has_warnings
    return replace(
        document,
        is_rearranged=read.is_rearranged,
        has_warnings=has_warnings,
        needs_backup=needs_backup,
    )


def _with_correction(document: GameDocument, text: str, block: Map) -> GameDocument:
    accepted = document.draft
    bookkeeping, game = _split(block, _BOOKKEEPING)
    corrected = _read_draft(text, game, bookkeeping)
    if corrected.editor is not accepted.editor:
        raise FatalProblem(block.start, _("the correction is of another kind of game"))
    before = bookkeeping.get("before")
    base = _read_draft(text, before) if isinstance(before, Map) else None
    if not base or base.editor is not accepted.editor:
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
    """The values of these keys, and the rest."""
    picked, rest = {}, []
    for key, value in node.pairs():
        if name := keys.get(key.text):
            if name in picked:
                raise FatalProblem(key.start, twice(key_of(node, keys, name) or key, key))
            picked[name] = value
        else:
            rest += [key, value]
    return picked, Map(rest, False, node.start)


def _read_draft(text: str, game: Map, bookkeeping: dict[str, Node] | None = None) -> Draft:
    """Only a game that is being entered or corrected has `bookkeeping`, which may be empty."""
    reader, draft = Reader(game, text, Problems()), None
    is_finished, bookkeeping = bookkeeping is None, bookkeeping or {}
    has_table = is_finished or any(_TABLE_KEYS.get(key.text) for key, _value in game.pairs())
    with suppress(TooManyErrors):
        draft = _read_keys(reader, has_table)
    if not draft or reader.problems.error_count:
        raise CannotReopen(errors_in(reader.problems.all))
    if not has_table:
        return draft
    unanswered = set(map(text_of, one_or_more(bookkeeping.get("unanswered"))))
    if isinstance(set_aside := bookkeeping.get("set_aside"), Map):
        for question, answer in set_aside.pairs():
            topic, _colon, player = question.text.partition(":")
            draft = draft.set(parts.SetAside(player, topic), text_of(answer))
    return draft.editor.mark_answers(draft, unanswered, is_finished)


def _read_keys(reader: Reader, has_table: bool) -> Draft | None:
    """Until it has players, a game has only its header."""
    game = game_of(reader, kind_of_file(reader.root))
    reader.all_keys, keys = game.keys, game.top_keys
    if not has_table:
        optional = [key for key in keys.words if key not in keys.needed]
        fields = read_fields(reader, reader.root, Keys(optional, keys.example, keys.belongs))
        return Draft(EDITORS[game], {}).update(_header_parts(reader, fields, game.name))
    contents = game.read(reader)
    fields, rosters = contents.fields, contents.rosters
    header = _header_parts(reader, fields, game.name)
    expected = read_expect(reader, fields.get("expect"), rosters, game.vocabulary)
    if reader.problems.error_count:
        return None
    draft = draft_of(game, contents.table, rosters["players"].listed_names)
    return draft.update(header | _expected_parts(expected))


def _header_parts(reader: Reader, fields: Fields, game: str) -> dict[AnyPart, object]:
    header, notes = read_header(reader, fields), fields.get("notes")
    return {
        parts.Title(): header.title,
        parts.Date(): header.when or text_of(fields.get("date")) or None,
        parts.Notes(): as_plain(notes) if notes else None,
        # Defaults that were written out are kept.
        parts.Counted(): header.counts if fields.get("counts") else None,
        parts.WrittenOut("version"): bool(fields.get("version")) or None,
        parts.WrittenOut("game"): bool(fields.get("game") and game == USUAL_GAME) or None,
    }


def _expected_parts(expected: Expected) -> dict[AnyPart, object]:
    values: dict[AnyPart, object] = {}
    values |= {parts.ExpectedTotal(name): total for name, (total, _at) in expected.totals.items()}
    values |= {parts.ExpectedFact(key): name or "" for key, (name, _at) in expected.facts.items()}
    if expected.winners:
        values[parts.ExpectedWinners()] = tuple(expected.winners[0])
    return values


def _with_comments(document: GameDocument, text: str, root: Map) -> GameDocument:
    """Comments are kept in a file that scorer wrote, and would be lost from any other."""
    comments = comments_in(text, root)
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
    return {*re.findall("#.*", written), *notes}
