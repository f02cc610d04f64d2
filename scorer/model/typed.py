"""Typed lines that every game understands, and the pieces that a game's own are made of."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from scorer.i18n import _
from scorer.model.draft import (
    Draft,
    Edit,
    Question,
    Rename,
    SetDate,
    SetNotes,
    SetPlayers,
    SetTitle,
    player_key,
)
from scorer.parsing.players import check_players, split_players
from scorer.parsing.prefixes import pick, spellings_of
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

WHO = "players"  # the key of the first question

_SETTINGS = Words(("title", "date", "notes", "players"))
_RENAME = re.compile(rf"(?:{'|'.join(Words(['rename']).spellings)}) +", re.IGNORECASE)
_TO = re.compile(rf" +(?=(?:{'|'.join(Words(['to']).spellings)}) +(.*))", re.IGNORECASE)


def questions(draft: Draft[Any]) -> list[Question]:
    first = Question(WHO, _("Players"), ", ".join(draft.players), draft.entry.players_advice())
    return [first, *(draft.entry.questions(draft) if draft.players else ())]


def is_open(draft: Draft[Any], key: str) -> bool:
    return not draft.players if key == WHO else key in draft.unanswered


def answer(draft: Draft[Any], key: str, line: str) -> Sequence[Edit]:
    if key == WHO:
        return [SetPlayers(check_players(split_players(line), draft.game.players), set_aside=True)]
    return draft.entry.answer(draft, key, line)


def change(draft: Draft[Any], line: str) -> Sequence[Edit] | None:
    """`target: line` or `rename old to new`. None if the line is neither."""
    splits = [(line[: m.start()].strip(), line[m.end() :].strip()) for m in re.finditer(":", line)]
    for target, rest in splits:
        if (edits := _change(draft, target, rest)) is not None:
            return edits
    if start := _RENAME.match(line):
        return [_rename(draft, line[start.end() :])]
    for target, rest in splits[:1]:
        if not (player := _player_starting(draft, target)):
            raise InvalidInput(_("nothing in this game is called {name}", name=quoted(target)))
        return answer(draft, player_key(player), rest)
    return None


def _change(draft: Draft[Any], target: str, line: str) -> Sequence[Edit] | None:
    """A player may be called anything, so only a player's kind of answer is theirs."""
    refusal = None
    if player := spellings_of(draft.players).get(fold(target)):
        try:
            return answer(draft, player_key(player), line)
        except InvalidInput as error:
            refusal = error
    if setting := _SETTINGS.get(target):
        if setting == WHO:
            return answer(draft, WHO, line)
        setters: Mapping[str, type[SetTitle | SetDate | SetNotes]]
        setters = {"title": SetTitle, "date": SetDate, "notes": SetNotes}
        return [setters[setting](line)]
    edits = draft.entry.change(draft, target, line) if draft.players else None
    if edits is None and refusal:
        raise refusal
    return edits


def _rename(draft: Draft[Any], line: str) -> Edit:
    splits = [(line[: to.start()], to[1]) for to in _TO.finditer(line)]
    for old, new in splits:
        if player := spellings_of(draft.players).get(fold(old)):
            return Rename(player, new)
        if edit := draft.entry.name(draft, old, new):
            return edit
    for old, new in splits[:1]:
        if player := _player_starting(draft, old):
            return Rename(player, new)
        raise InvalidInput(_("nothing in this game is called {name}", name=quoted(old)))
    raise InvalidInput(_("write it like `rename Paolo to Paola`"))


def _player_starting(draft: Draft[Any], start: str) -> str | None:
    return pick(start, spellings_of(draft.players)) if fold(start) else None
