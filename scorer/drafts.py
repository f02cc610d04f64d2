"""A draft and its file: from the bytes to the draft, and back.

A game that is being entered stands under `unfinished`. A finished game's changes stand under
`correction` until they are accepted. Both hold a game's ordinary keys, and the open questions.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from textwrap import indent
from typing import Any, NamedTuple

from scorer.games import GAMES, USUAL_GAME
from scorer.games.lungarno.file.first_drafts import answers_of_first_release, draft_of_first_release
from scorer.i18n import _
from scorer.model.club import kind_of_file
from scorer.model.draft import Draft, Edit, entry_of
from scorer.model.expect import read_expect
from scorer.model.header import CORRECTION, UNFINISHED, VERSION, read_header, template_top
from scorer.model.tie import TIE_WON_BY, read_tie_winner
from scorer.parsing.comments import comments_in
from scorer.parsing.compose import refuse_long_aliases
from scorer.parsing.decode import LARGEST_FILE, decode, tidy
from scorer.parsing.fields import read_fields
from scorer.parsing.nodes import Map, one_or_more
from scorer.parsing.parse import parse
from scorer.parsing.quoting import Plain, as_plain, as_yaml
from scorer.parsing.reader import Reader, text_of
from scorer.parsing.words import Keys, Words
from scorer.pipeline import attempt, build_report, game_of
from scorer.problems import FatalProblem, InvalidInput, Problem, Problems, TooManyErrors, errors_in

_OWN_KEYS = Words((UNFINISHED, CORRECTION, "unanswered", "set_aside"))
_TABLE_KEYS = Words(("players", "totals"))
_UNFINISHED_NOTE = "# This game is half entered. To go on, run `scorer enter` on this file."
_CORRECTION_NOTE = "# These changes count once they are accepted: run `scorer enter` on this file."
_KEPT_NOTE = "# Comments that were added while the game was being entered:"


class CannotReopen(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)


class Saved(NamedTuple):
    """What a file holds."""

    draft: Draft[Any]
    accepted: Draft[Any] | None = None  # the game that `score` sees
    comments: tuple[str, ...] = ()  # someone's own, which are written again
    loses_comments: bool = False  # it has others, which writing it afresh would drop
    is_rearranged: bool = False  # it is in another layout than the one that is written

    @property
    def is_finished(self) -> bool:
        return self.draft == self.accepted

    def accept(self) -> "Saved":
        """Whatever is unanswered is taken as nothing. Raises InvalidInput if the game cannot be."""
        if errors := self.draft.errors():
            raise InvalidInput(errors[0].message)
        finished = _read_back(_game(self.draft, finished=True)).draft
        return self._replace(draft=finished, accepted=finished)

    def text(self) -> str:
        draft, accepted = self.draft, self.accepted
        if not accepted:
            block = _block(UNFINISHED, _table(draft, False), draft)
            text = f"{_UNFINISHED_NOTE}\n{_top(draft)}{block}"
        else:
            text = _game(accepted, finished=True)
            if not self.is_finished:
                text += f"{_CORRECTION_NOTE}\n{_block(CORRECTION, _game(draft, False), draft)}"
        return text + "".join(
            f"{line}\n" for line in self.comments and (_KEPT_NOTE, *self.comments)
        )


def edited(draft: Draft[Any], edits: Iterable[Edit]) -> Draft[Any]:
    """As `Draft.after`, but an edit is refused if no file could hold its outcome."""
    after = draft.after(edits)
    _read_back(Saved(after).text())
    return after


@lru_cache(maxsize=8)  # a tap reads the file that the screen before it has just read
def reopen(data: bytes) -> Saved:
    """Raises CannotReopen for anything but a draft, or a valid game that a draft can hold."""
    try:
        saved = _read(tidy(decode(data).text))
        if not (saved.accepted and saved.accepted.errors()):
            return saved
        faults: Iterable[Problem] = ()
    except FatalProblem as refusal:
        faults = [refusal.problem]
    except CannotReopen as error:
        faults = error.problems
    # Reading it as a finished game may find the typo behind the errors.
    report = build_report("", lambda: data)
    explained = report.fixed or (not report.scored and UNFINISHED.encode() not in data)
    raise CannotReopen(report.problems if explained or not faults else faults)


def unfinished_draft(data: bytes) -> Draft[Any] | None:
    """None for any other file. Unlike `reopen`, it does not search for the typos behind errors."""
    with suppress(FatalProblem, CannotReopen):
        saved = _read(tidy(decode(data).text))
        return None if saved.accepted else saved.draft
    return None


def _top(draft: Draft[Any]) -> str:
    (title, date, counts), kept = draft.header, draft.kept
    lines = {
        "game": draft.game.name if "game" in kept or draft.game.name != USUAL_GAME else None,
        "version": VERSION if "version" in kept else None,
        "title": title and as_yaml(title),
        "date": as_yaml(kept["date"]) if "date" in kept else date,
        "notes": as_yaml(kept["notes"]) if "notes" in kept else None,
        "counts": as_yaml(counts) if "counts" in kept else None,
    }
    return "".join(f"{key}: {value}\n" for key, value in lines.items() if value)


def _table(draft: Draft[Any], finished: bool) -> str:
    if not draft.players:
        return ""
    expected = draft.expected.as_plain()
    last = {TIE_WON_BY: draft.tie_winner, "expect": expected}
    lines = (f"{key}: {as_yaml(value)}\n" for key, value in last.items() if value)
    return draft.entry.write(draft, finished) + "".join(lines)


def _game(draft: Draft[Any], finished: bool) -> str:
    return _top(draft) + _table(draft, finished)


def _block(key: str, game: str, draft: Draft[Any]) -> str:
    game += f"unanswered: {as_yaml(sorted(draft.unanswered))}\n"
    game += f"set_aside: {as_yaml(draft.set_aside)}\n" * bool(draft.set_aside)
    return f"{key}:\n{indent(game, '  ')}"


def _read_back(text: str) -> Saved:
    # A correction holds the game twice.
    if len(text.encode("utf-8", "replace")) > LARGEST_FILE // 2:
        raise InvalidInput(_("the file is past the limit of {most} KiB", most=LARGEST_FILE // 2048))
    try:
        return _read(tidy(text))
    except FatalProblem as refusal:
        raise InvalidInput(refusal) from None
    except CannotReopen as error:
        raise InvalidInput(error.problems[0].message) from None


def _read(text: str) -> Saved:
    root = parse(text)
    refuse_long_aliases(root.items)
    blocks = {_OWN_KEYS.get(key.text): value for key, value in root.pairs()}
    inner = blocks.get(UNFINISHED) or blocks.get(CORRECTION)
    inner = inner if isinstance(inner, Map) else None
    if UNFINISHED not in blocks:
        read = attempt(text)
        usual = read.reader.root if read.reader and read.scored else root
        accepted = _draft(text, usual, finished=True)
        saved = Saved(_draft(text, inner) if inner else accepted, accepted)
        saved = saved._replace(is_rearranged=read.is_rearranged)
    elif inner and (answers := answers_of_first_release(inner)):
        saved = Saved(draft_of_first_release(_draft(text, root), answers))
    else:
        items = root.items + (inner.items if inner else [])
        saved = Saved(_draft(text, Map(items, False, root.start)))
    comments = comments_in(text, root)
    start = 0 if inner else [*comments, _KEPT_NOTE].index(_KEPT_NOTE)
    ours = _our_comments(saved.draft.game.name) if comments else set()
    return saved._replace(
        comments=tuple(comment for comment in comments[start:] if comment not in ours),
        loses_comments=not ours.issuperset(comments[:start]),
    )


@cache
def _our_comments(name: str) -> set[str]:
    game = GAMES[name]
    # The comments of an entered game are among those of the example.
    written = template_top(game.title, name) + game.template(["A"]) + game.resource("example.yaml")
    ours = set(re.findall("#.*", written))
    return ours | {_UNFINISHED_NOTE, _CORRECTION_NOTE, _KEPT_NOTE}


def _draft(text: str, game: Map, finished: bool = False) -> Draft[Any]:
    own = {_OWN_KEYS.get(key.text): value for key, value in game.pairs()}
    items = [item for pair in game.pairs() if not _OWN_KEYS.get(pair[0].text) for item in pair]
    reader, draft = Reader(Map(items, False, game.start), text, Problems()), None
    has_table = finished or any(_TABLE_KEYS.get(key.text) for key, _value in game.pairs())
    with suppress(TooManyErrors):
        draft = _from_keys(reader, blank=not has_table)
    if not draft or reader.problems.errors:
        raise CannotReopen(errors_in(reader.problems.found))
    if finished:
        return draft._replace(table=draft.entry.reopened(draft.table))
    aside = own.get("set_aside")
    return draft._replace(
        unanswered=frozenset(map(text_of, one_or_more(own.get("unanswered")))),
        set_aside={k.text: text_of(v) for k, v in aside.pairs()} if isinstance(aside, Map) else {},
    )


def _from_keys(reader: Reader, blank: bool) -> Draft[Any] | None:
    """A `blank` draft has no players yet."""
    game = game_of(reader, kind_of_file(reader.root))
    reader.all_keys, keys, entry = game.keys, game.keys[0], entry_of(game)
    if blank:
        keys = Keys(
            [key for key in keys.words if key not in keys.needed], keys.example, keys.belongs
        )
    fields = read_fields(reader, reader.root, keys)
    header = read_header(reader, fields)
    # What the header does not hold: the notes, a date that could not be read, and that some
    # keys were given, though they say what goes without saying.
    keep = ["version", "counts", "notes"]
    keep += ["date"] * (not header.date) + ["game"] * (game.name == USUAL_GAME)
    kept: dict[str, Plain] = {
        key: as_plain(node) if key in ("date", "notes") else True
        for key in keep
        if (node := fields.get(key))
    }
    if blank:
        return Draft(game, header, entry.blank, kept=kept)
    table, rosters = game.read(reader, fields)
    players = tuple(rosters["players"].some)
    expected = read_expect(reader, fields.get("expect"), rosters, game.vocabulary)
    if reader.problems.errors:
        return None
    expected = expected.renamed({name: name for name in players})
    tie_winner = read_tie_winner(fields.get(TIE_WON_BY), rosters["players"]).name
    draft = Draft(game, header, entry.from_records(table), players, expected=expected, kept=kept)
    return draft._replace(tie_winner=tie_winner)
