"""Typed lines that every game understands, at the prompt and in `whatif`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from scorer.core.i18n import _
from scorer.core.model.header import DETAILS, OTHER_KEYS, SHOWN
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.parsing.pairs import names_and_numbers
from scorer.core.parsing.players import check_players, typed_players
from scorer.core.parsing.prefixes import ambiguous, pick, spellings_of, starting
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.editing import edits
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.editors import editor_of, game_questions
from scorer.editing.questions import Question
from scorer.games import TOTALS_ONLY

SIGNS = ("+", "-", "−")

_SETTINGS = Words((*(key for key in SHOWN if key not in DETAILS), "players", TIE_WON_BY))
_DETAILS = Words(DETAILS, vocabulary=OTHER_KEYS)
_RENAME = re.compile(rf"({'|'.join(Words(['rename']).spellings)}) +", re.IGNORECASE)
_TO = Words(["to"])
_TO_AFTER = {"rename": {"to"}, "rinomina": {"in", "a"}}  # any other verb is German
_TO_IN_GERMAN = {"in", "zu"}


@dataclass(frozen=True)
class WhoPlays(Question):
    """The first question of every game."""

    @property
    def topic(self) -> str:
        return "players"

    def label(self, draft: Draft) -> str:
        return _("Players")

    def advice(self, draft: Draft) -> str:
        return editor_of(draft).players_advice()

    def has_content(self, draft: Draft) -> bool:
        return bool(draft.players)

    def answer(self, draft: Draft) -> str:
        return ", ".join(draft.players)

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        if ":" in line and _SETTINGS.meaning_of(target := line.partition(":")[0]):
            raise InvalidInput(_("no player is called {name}", name=quoted(target)))
        pairs = names_and_numbers(line) if line != self.answer(draft) and '"' not in line else []
        if len({fold(name) for name, _number in pairs}) < 2:  # `Player 1, Player 2` are names
            names = check_players(typed_players(line, draft.players), draft.game.players)
            return [edits.SetPlayers(tuple(names), ask_again=True)]
        if draft.game not in TOTALS_ONLY.values():
            raise InvalidInput(_("give only the names here, or put a name with a number in quotes"))
        names = check_players((name for name, _number in pairs), draft.game.players)
        questions = map(editor_of(draft).player_question, names)
        totals = (asked.parse(draft, pair[1]) for asked, pair in zip(questions, pairs, strict=True))
        return [edits.SetPlayers(tuple(names)), *chain.from_iterable(totals)]


def all_questions(draft: Draft) -> list[Question]:
    """Return all the game's questions, in the order in which they are asked."""
    return [WhoPlays(), *game_questions(draft)]


def parse_command(draft: Draft, line: str) -> Sequence[Edit] | None:
    """Read `target: line`, `rename old to new`, or a game's own command.

    Return None for any other.
    """
    splits = [(line[: m.start()].strip(), line[m.end() :].strip()) for m in re.finditer(":", line)]
    for target, rest in splits:
        if (change := _change(draft, target, rest)) is not None:
            return change
    if verb := _RENAME.match(line):
        return [_rename(draft, fold(verb[1]), line[verb.end() :])]
    if not splits:
        return editor_of(draft).parse_command(draft, line) if draft.players else None
    target, rest = splits[0]
    if player := _player_meant(draft, target):
        return _for_player(draft, player, rest)
    if detail := _DETAILS.meaning_of(target):  # last, since `ort: 5` may be about Ortensia
        return [edits.SetField(detail, rest)]
    raise edits.unknown_name(target)


def _player_meant(draft: Draft, target: str) -> str | None:
    """Find a player by the start of their name, or by their line's label in the review."""
    for player in draft.players:
        if fold(target) == fold(editor_of(draft).player_question(player).label(draft)):
            return player
    return pick(target, spellings_of(draft.players)) if fold(target) else None


def _for_player(draft: Draft, player: str, line: str) -> Sequence[Edit]:
    question = editor_of(draft).player_question(player)
    return question.adjust(draft, line) if line.startswith(SIGNS) else question.correct(draft, line)


def _change(draft: Draft, target: str, line: str) -> Sequence[Edit] | None:
    """Read `target: line`. Try the target as a player before settings or districts."""
    refusal = None
    if player := spellings_of(draft.players).get(fold(target)):
        try:
            return _for_player(draft, player, line)
        except InvalidInput as error:
            refusal = error
    if setting := _SETTINGS.meaning_of(target):
        return _setting(draft, setting, line)
    change = editor_of(draft).parse_change(draft, target, line) if draft.players else None
    if change is None and draft.players:
        rules = Words(draft.game.house_rules, vocabulary=draft.game.vocabulary)
        change = [edits.SetHouseRule(rule, line)] if (rule := rules.meaning_of(target)) else None
    if change is None and refusal:
        raise refusal
    return change


def _setting(draft: Draft, setting: str, line: str) -> Sequence[Edit]:
    if setting == "players":
        return WhoPlays().parse(draft, line)
    if setting == TIE_WON_BY:
        player = pick(line, spellings_of(draft.players)) if line else None
        return [edits.SetTieWinner(player or line)]
    return [edits.SetField(setting, line)]


def _rename(draft: Draft, verb: str, line: str) -> Edit:
    """Read a rename. A name may hold a word for "to", so the verb's own language is tried first."""
    words = [word for word in re.finditer(r"(?<= )\S+(?= )", line) if _TO.meaning_of(word[0])]
    usual = _TO_AFTER.get(verb, _TO_IN_GERMAN)
    words = [word for word in words if word[0].lower() in usual] or words
    splits = [(line[: word.start()].strip(), line[word.end() :].strip()) for word in words]
    if not splits:
        raise InvalidInput(_("write it like `rename Paolo to Paola`"))
    players = spellings_of(draft.players)
    for old, new in reversed(splits):  # the longest name that is whole
        if new.partition(" ")[0] in usual:
            continue
        if player := players.get(fold(old)):
            return edits.Rename(player, new)
        if draft.players and (edit := editor_of(draft).parse_rename(draft, old, new)):
            return edit
    old, new = splits[-1]
    if len(matches := starting(old, players)) > 1:
        raise ambiguous(old, matches)
    if not (matches and old):
        raise edits.unknown_name(old)
    return edits.Rename(matches[0], new)
