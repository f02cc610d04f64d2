"""One file, from its bytes to its report."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.model.attempt import Attempt
from scorer.core.model.club import club_shape, kind_of_file, read_club
from scorer.core.model.expect import Expected, compare, read_expect
from scorer.core.model.game import Contents, Game
from scorer.core.model.header import Header, notes_in, read_values
from scorer.core.model.report import Report, ScoredGame
from scorer.core.model.top_keys import CORRECTION, HalfEntered, name_of_game
from scorer.core.parsing.compose import refuse_long_aliases
from scorer.core.parsing.data import Data
from scorer.core.parsing.decode import NotUnicode, decode, encode_like, tidy, to_text
from scorer.core.parsing.fields import find_key
from scorer.core.parsing.hidden_data import refuse_data_in_comments, refuse_data_in_names
from scorer.core.parsing.lines import split_lines, uncommented
from scorer.core.parsing.nodes import Map
from scorer.core.parsing.other_formats import name_csv, name_other_format, name_paragraphs
from scorer.core.parsing.parse import parse
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.words import Words
from scorer.core.problems import (
    FatalProblem,
    Level,
    Position,
    Problem,
    Problems,
    TooManyErrors,
    UnknownLayout,
    errors_in,
    problem_at,
    problems_to_show,
)
from scorer.games import GAMES, TOTALS_ONLY, headings_in, layout_example

_GAME_NAMES = Words(GAMES)
_NOTES = Words(["notes"])


def build_report(
    file: str,
    load: Callable[[], bytes],
    strict: bool = False,
    is_check: bool = False,
) -> Report:
    """Read, check and score one file.

    With `is_check`, a failed `expect` is an error, and so is punctuation that has to be mended.
    """
    try:
        text = decode(data := load())
    except NotUnicode as refusal:
        return _offer_conversion(file, data, refusal.problem)
    except FatalProblem as refusal:
        return Report(file, (refusal.problem,))
    reading = read_text(text, mends=not is_check)
    if reading.needs_example and os.path.basename(file) == "club.yaml":
        return Report(file, (problem_at("error", None, club_shape()),))
    outcome = reading.attempt
    unmet = map(
        reading.in_original, _unmet_expectations(outcome, "error" if is_check else "warning")
    )
    shown = problems_to_show([*reading.problems, *unmet], strict)
    scored, club = (None, None) if errors_in(shown) else (outcome.scored, outcome.club)
    return Report(
        file,
        shown,
        scored,
        source=text,
        fixed=encode_like(reading.fixed, data) if reading.fixed else None,
        is_fixable=reading.is_fixable,
        correction_waits=bool(outcome.fields.get(CORRECTION)),
        notes=notes_in(outcome.fields) if scored else (),
        player_locations=outcome.player_locations,
        is_club_file=bool(outcome.club),
        club=club,
        is_unfinished=isinstance(outcome.fatal, HalfEntered),
        example=layout_example() if reading.needs_example else "",
    )


def _offer_conversion(file: str, data: bytes, problem: Problem) -> Report:
    """Offer to convert a file from Windows-1252. Only a person can see whether that is right."""
    text = data.decode("cp1252", "replace")
    if "\ufffd" in text or "\0" in text:
        return Report(file, (problem,))
    converted = build_report(file, text.encode)
    message = _("this is not UTF-8; save it as that, or let `scorer fix` convert it")
    return Report(
        file,
        (replace(problem, message=message),),
        source=to_text(data, errors="replace"),
        fixed=converted.fixed or text.encode(),
        is_fixable=converted.is_valid or converted.is_fixable or converted.is_unfinished,
    )


class Reading(NamedTuple):
    """What came of a text, with the typos behind its errors."""

    attempt: Attempt  # at the text, or at the fixed one if that was taken in its place
    problems: list[Problem]
    fixed: str | None = None  # the text with those fixes that are sure
    is_fixable: bool = False  # they leave no error
    needs_example: bool = False
    in_original: Callable[[Problem], Problem] = lambda problem: problem  # from `attempt`'s text


def read_text(text: str, mends: bool = True) -> Reading:
    """Read a text.

    With `mends`, one whose only faults are sure ones of punctuation is read as fixed.
    """
    first = attempt(text)
    if not errors_in(first.problems):
        return Reading(first, first.problems)
    if other_format := name_other_format(text):
        return Reading(first, [other_format])
    from scorer.core.repair.search import repair

    quickly = partial(attempt, c_parser_only=True)
    found = repair(text, first, quickly, headings_in)
    fixed = attempt(found.fixed) if found.fixed else first
    if found.fixed and (problem := _lost_game(text, found.fixed, fixed)):
        return Reading(first, [problem])
    is_fixable = not errors_in(fixed.problems)
    if is_fixable and mends and not found.respells:
        warnings = [replace(problem, level="warning") for problem in found.problems]
        return Reading(fixed, warnings, found.fixed, True, in_original=found.in_original)
    if not is_fixable and (csv := name_csv(text)):
        return Reading(first, [csv])
    if not (is_fixable or fixed.fields) and (paragraphs := name_paragraphs(text)):
        return Reading(first, [paragraphs], needs_example=True)
    is_unknown = isinstance(first.fatal, UnknownLayout) and first.fatal.problem in found.problems
    return Reading(first, found.problems, found.fixed, is_fixable, is_unknown)


def _lost_game(text: str, fixed: str, outcome: Attempt) -> Problem | None:
    """Return an error if a fix would turn a game's name into a title or a comment."""
    kept = set(split_lines(fixed))
    for number, line in enumerate(split_lines(text), 1):
        words = re.findall(r"\w+", uncommented(line)) if line not in kept else []
        for name in filter(None, map(_GAME_NAMES.meaning_of, words)):
            if outcome.scored and outcome.scored.game.name != name:
                return problem_at("error", Position(number, 1), _other_game(GAMES[name]))
    return None


def report_on_data(name: str, mapping: Mapping[str, object]) -> Report:
    """Score a game that a program has built, as `build_report` does a file."""
    data = Data(mapping)
    outcome = _attempt(lambda: (data.parse(), ""))
    problems = tuple(
        map(
            data.with_path,
            problems_to_show(outcome.problems + _unmet_expectations(outcome, "warning")),
        )
    )
    return Report(name, problems, outcome.scored, club=outcome.club)


def _unmet_expectations(outcome: Attempt, level: Level) -> list[Problem]:
    differences = compare(outcome.expected, outcome.scored) if outcome.scored else ()
    return [problem_at(level, *difference) for difference in differences]


def attempt(text: str, c_parser_only: bool = False) -> Attempt:
    """Read, check and score a text as it stands."""
    return _attempt(lambda: (parse(tidied := tidy(text), c_parser_only), tidied))


def _attempt(load: Callable[[], tuple[Map, str]]) -> Attempt:
    """Read, check and score. `load` gives the nodes, and the text that they came from."""
    problems, result = Problems(), Attempt()
    try:
        reader = result.reader = Reader(*load(), problems)
        if "*" in reader.source:  # notes are never read, so they may be as long as they like
            pairs = reader.root.pairs()
            refuse_long_aliases(value for key, value in pairs if not _NOTES.meaning_of(key.text))
        if (kind := kind_of_file(reader.root)) == "club":
            result.club, result.reading_problems = read_club(reader), problems.all
        else:
            _score(reader, game_of(reader, kind), result)
    except FatalProblem as refusal:
        result.fatal = refusal.with_traceback(None)
    except TooManyErrors:
        pass
    result.problems = [result.fatal.problem] if result.fatal else problems.all
    return result


class GameAsRead(NamedTuple):
    """What a file gives, before its game's checks."""

    contents: Contents
    header_values: dict[str, object]  # by their keys in `FIELDS`
    expected: Expected


def game_of(reader: Reader, kind: str) -> Game:
    """Return the game that a file is of. `kind` is from `kind_of_file`. Raises FatalProblem."""
    game = (TOTALS_ONLY if kind == "totals" else GAMES)[name_of_game(reader, _GAME_NAMES)]
    reader.all_keys = game.keys
    return game


def read_game(reader: Reader, game: Game) -> GameAsRead:
    """Read all of a game's file. Faults go to the reader."""
    contents = game.read(reader)
    values = read_values(reader, contents.fields)
    expected = read_expect(reader, contents.fields.get("expect"), contents.rosters, game.vocabulary)
    refuse_data_in_comments(reader, game.counted)
    refuse_data_in_names(reader, game.counted)
    return GameAsRead(contents, values, expected)


def _score(reader: Reader, game: Game, result: Attempt) -> None:
    try:
        contents, header_values, result.expected = read_game(reader, game)
        result.fields, result.is_rearranged = contents.fields, not contents.is_usual_layout
        result.player_locations = contents.rosters["players"].locations
    finally:
        result.reading_problems = list(reader.problems.all)
        if reader.problems.error_count:
            _refuse_another_game(reader.root, game)
    if score := game.check_and_score(contents.table, reader.problems):
        result.scored = ScoredGame(game, Header.of(header_values), score)


def _refuse_another_game(root: Map, game: Game) -> None:
    """If a file was read as the wrong game, raise one FatalProblem in place of its errors."""
    if find_key(root, game.unique_key):
        return
    for other in GAMES.values():
        if key := find_key(root, other.unique_key):
            raise FatalProblem(key, _other_game(other))


def _other_game(game: Game) -> str:
    return _(
        "this looks like a game of {game}; "
        "add the line `game: {name}` at the top, in place of any other game",
        game=game.title,
        name=game.name,
    )
