"""One file, from its bytes to its report."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from scorer.games import GAMES, TOTALS_ONLY, USUAL_GAME
from scorer.i18n import _
from scorer.model.attempt import Attempt
from scorer.model.club import kind_of_file, read_club
from scorer.model.expect import compare, read_expect
from scorer.model.game import AnyGame
from scorer.model.header import CORRECTION, HalfEntered, name_of_game, read_header
from scorer.model.report import Report, ScoredGame
from scorer.parsing.compose import refuse_long_aliases
from scorer.parsing.data import Data
from scorer.parsing.decode import decode, tidy
from scorer.parsing.fields import find_key, read_fields
from scorer.parsing.nodes import Map
from scorer.parsing.other_formats import name_other_format
from scorer.parsing.parse import parse
from scorer.parsing.reader import Reader
from scorer.parsing.warnings import warn_of_lost_values, warn_of_swallowing_names
from scorer.parsing.words import Words
from scorer.problems import (
    FatalProblem,
    Level,
    Problem,
    Problems,
    TooManyErrors,
    UnknownLayout,
    errors_in,
    problem_at,
    problems_to_show,
)

_GAME_NAMES = Words(GAMES)
_NOTES = Words(["notes"])


def build_report(
    file: str,
    load: Callable[[], bytes],
    strict: bool = False,
    unexpected: Level = "warning",
    find_fixes: bool = True,
) -> Report:
    """Read, check and score one file. `unexpected` is the level of a failed `expect`."""
    try:
        decoded = decode(data := load())
    except FatalProblem as refusal:
        return Report(file, (refusal.problem,))
    outcome = attempt(decoded.text)
    problems, fixed = outcome.problems, None
    if outcome.scored:
        problems += _unmet_expectations(outcome, unexpected)
    elif errors_in(problems) and (other_format := name_other_format(decoded.text)):
        problems = [other_format]
    elif errors_in(problems) and find_fixes:
        from scorer.repair.search import repair

        problems, text = repair(decoded.text, outcome, partial(attempt, c_parser_only=True))
        if text and not errors_in(attempt(text).problems):
            fixed = decoded.encode(text, like=data)
    shown = problems_to_show([*decoded.warnings, *problems], strict)
    scored, club = (None, None) if errors_in(shown) else (outcome.scored, outcome.club)
    return Report(
        file,
        shown,
        scored,
        source=decoded.text,
        fixed=fixed,
        correction_waits=bool(outcome.fields.get(CORRECTION)),
        player_locations=outcome.player_locations,
        is_club_file=bool(outcome.club),
        club=club,
        is_unfinished=isinstance(outcome.fatal, HalfEntered),
        example=_example(outcome, problems),
    )


def _example(outcome: Attempt, problems: Sequence[Problem]) -> str:
    is_unknown = isinstance(outcome.fatal, UnknownLayout) and outcome.fatal.problem in problems
    return GAMES[USUAL_GAME].resource("file/layout.yaml") if is_unknown else ""


def report_on_data(name: str, mapping: Mapping[str, object]) -> Report:
    """As `build_report`, for a game that a program has built."""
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
    """`load` gives the nodes, and the text that they came from."""
    usual = _attempt_layout(load)
    if not usual.reader or not (usual.fatal or errors_in(usual.reading_problems)):
        return usual
    nodes = usual.reader.root, usual.reader.source
    other = _attempt_layout(lambda: nodes, GAMES[USUAL_GAME])
    # A typo in the usual layout is best explained by the usual reader.
    understood = usual.fatal or _error_lines(usual) - _error_lines(other)
    return other if other.is_rearranged and understood else usual


def _error_lines(outcome: Attempt) -> set[int | None]:
    return {
        error.line
        for error in errors_in(outcome.problems if outcome.fatal else outcome.reading_problems)
    }


def _attempt_layout(
    load: Callable[[], tuple[Map, str]], rearranged_by: AnyGame | None = None
) -> Attempt:
    problems, result = Problems(), Attempt()
    try:
        reader = result.reader = Reader(*load(), problems)
        if "*" in reader.source:  # notes are never read, so they may be as long as they like
            pairs = reader.root.pairs()
            refuse_long_aliases(value for key, value in pairs if not _NOTES.get(key.text))
        if rearranged_by:
            warn_of_lost_values(reader)
            reader.all_keys = rearranged_by.keys
            if not (root := rearranged_by.rearrange(reader)):
                return result
            reader.root, result.is_rearranged = root, True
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


def game_of(reader: Reader, kind: str) -> AnyGame:
    """`kind` is as `kind_of_file` gives it. Raises FatalProblem."""
    return (TOTALS_ONLY if kind == "totals" else GAMES)[name_of_game(reader, _GAME_NAMES)]


def _score(reader: Reader, game: AnyGame, result: Attempt) -> None:
    reader.all_keys = game.keys
    try:
        fields = result.fields = read_fields(reader, reader.root, game.top_keys)
        header = read_header(reader, fields)
        table, rosters = game.read(reader, fields)
        result.expected = read_expect(reader, fields.get("expect"), rosters, game.vocabulary)
        result.player_locations = rosters["players"].locations
        warn_of_lost_values(reader)
        warn_of_swallowing_names(reader, game.counted)
    finally:
        result.reading_problems = list(reader.problems.all)
        if reader.problems.error_count:
            _refuse_another_game(reader.root, game)
    if score := game.check_and_score(table, reader.problems):
        result.scored = ScoredGame(game, header, score)


def _refuse_another_game(root: Map, game: AnyGame) -> None:
    """A file that was read as the wrong game has one problem, however many were found."""
    if find_key(root, game.unique_key):
        return
    for other in GAMES.values():
        if key := find_key(root, other.unique_key):
            message = _(
                "this looks like a game of {other}, not {game}; "
                "add the line `game: {name}` at the top, in place of any other game",
                other=other.title,
                game=game.title,
                name=other.name,
            )
            raise FatalProblem(key, message)
