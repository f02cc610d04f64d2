"""The search: try every small fix near the errors, take the one that helps most, and go on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

from scorer.core.model.attempt import Attempt
from scorer.core.parsing.lines import LINE_END, has_content
from scorer.core.parsing.outline import FindHeadings
from scorer.core.problems import Problem
from scorer.core.repair.explain import believable, explain, in_original
from scorer.core.repair.fix import LONGEST_LINE, Fix, Lines
from scorer.core.repair.layout import as_outline, breaks, lines_above, moves, unevenness
from scorer.core.repair.spelling import respellings
from scorer.core.repair.steps import Step
from scorer.core.repair.trial import Distance, Trial
from scorer.core.repair.typos import missing_spaces, typos

_NEAREST = 8  # lines around the first error
_OTHER_ERRORS = 3  # whose own lines are tried too
_MOST_STEPS = 20
_LARGEST_FILE = 32 * 1024  # the budget would not see a larger one through a single step
_BUDGET = 6_000_000  # characters to read in all: some thousands of trials of an ordinary game


class Repair(NamedTuple):
    """What the search found."""

    problems: list[Problem]  # an error for each typo, and what is left once they are fixed
    fixed: str | None = None  # the text with those fixes that are sure, if there are any
    respells: bool = False  # one of them changes a word
    in_original: Callable[[Problem], Problem] = lambda problem: problem  # from the fixed text


class _OutOfBudget(Exception):
    pass


def repair(
    text: str, first: Attempt, attempt: Callable[[str], Attempt], find_headings: FindHeadings
) -> Repair:
    """Search for the fixes of a text. `first` is the attempt at the text itself, which failed."""
    if len(text) > _LARGEST_FILE:
        return Repair(first.problems)
    parts = LINE_END.split(text)
    lines, ends = tuple(parts[::2]), [*parts[1::2], ""]
    as_one = "\n".join(lines)
    search = _Search(len(text), find_headings)
    trial = Trial(lines, lines, lambda new: first if new == as_one else attempt(new))
    steps = search.path_from(trial)
    trial = steps[-1].after if steps else trial
    fixed_lines = {number for step in steps if not step.fix.is_outline for number in step.fix.lines}
    if fixed_lines & trial.doubtful_lines:  # a fix has only made an error into a doubt
        return Repair(first.problems)
    steps = steps if trial.is_valid else believable(steps)
    sure = search.sure_ones(steps, trial.is_valid)
    doubtful = [step for step in steps if step not in sure]
    problems = explain(steps, doubtful if trial.is_valid else []) or first.problems
    if not (sure := _clear_of(sure, doubtful)):
        return Repair(problems)
    new_lines = reduce(lambda old, step: step.fix.applied(old), sure, lines)
    if len(sure) < len(steps) and trial.with_lines(new_lines).stopped_at:
        return Repair(problems)  # some fixes hold only together
    respells = any(step.fix.respells for step in steps)
    return Repair(problems, _joined(new_lines, ends), respells, partial(in_original, trial=trial))


def _clear_of(steps: list[Step], doubtful: list[Step]) -> list[Step]:
    """Return the steps that share no line with a doubtful one, as each builds on those before."""
    in_doubt = {number for step in doubtful for number in step.fix.lines}
    return [step for step in steps if in_doubt.isdisjoint(step.fix.lines)]


def _joined(lines: Lines, ends: list[str]) -> str:
    """Join lines with the ends that they had."""
    pairs = zip(lines, ends, strict=True)
    return "".join(line.replace("\n", end or ends[0] or "\n") + end for line, end in pairs)


class _Search:
    def __init__(self, size: int, find_headings: FindHeadings) -> None:
        self._find_headings = find_headings
        self._trials_left = _BUDGET // (size + 1)
        self._found: dict[Lines, list[Step]] = {}

    def path_from(self, trial: Trial) -> list[Step]:
        """Take the best step again and again, until the text is a valid game or none helps."""
        steps: list[Step] = []
        with suppress(_OutOfBudget):
            while len(steps) < _MOST_STEPS and trial.may_have_typos and self.best_steps(trial):
                steps.append(self.best_steps(trial)[0])
                trial = steps[-1].after
        return steps

    def sure_ones(self, steps: list[Step], lead_to_a_game: bool) -> list[Step]:
        """Return the steps that could go no other way."""
        with suppress(_OutOfBudget):
            sure = [step for step in steps if not self.has_rival(step, steps[-1].after)]
            # With no valid game, a line that is still wrong may have been made worse.
            return [it for it in sure if lead_to_a_game or _clears_its_lines(it, steps[-1].after)]
        return []

    def best_steps(self, trial: Trial) -> list[Step]:
        """Return the fixes that help most, and equally; the likeliest is first."""
        if trial.lines not in self._found and (step := _by_spaces_alone(trial)):
            self._found[trial.lines] = [step]
        if trial.lines not in self._found:
            fixes: dict[Lines, Fix] = {}
            is_as_typed = trial.lines == trial.original
            outlined = as_outline(trial.lines, self._find_headings) if is_as_typed else ()
            for fix in (*_candidates(trial), *outlined):
                fixes.setdefault(fix.applied(trial.lines), fix)
                if len(fixes) > self._trials_left:
                    raise _OutOfBudget
            self._trials_left -= len(fixes)
            steps = (Step(trial, fix, trial.with_lines(lines)) for lines, fix in fixes.items())
            helpful = [(_cost(step), step) for step in steps if step.helps]
            least = min((cost for cost, _step in helpful), default=None)
            best = (step for cost, step in helpful if cost == least)
            self._found[trial.lines] = sorted(best, key=_oddness)
        return self._found[trial.lines]

    def has_rival(self, step: Step, final: Trial) -> bool:
        """Whether this typo has an equally good fix that gives another game."""
        undone = {n: step.before.lines[n] for n in step.fix.lines}
        alone = final.with_lines(step.fix._replace(lines=undone).applied(final.lines))
        if final.is_valid:
            rivals = [alone] if alone.is_valid else [step.after for step in self.best_steps(alone)]
            contents = final.attempt.contents
            return any(rival.is_valid and rival.attempt.contents != contents for rival in rivals)
        # With no game to compare, they must give the very same keys and values.
        others = (other for other in self.best_steps(step.before) if believable([other]))
        return any(
            other.after.values != step.after.values and not _respell_two_words(step.fix, other.fix)
            for other in others
        )


def _by_spaces_alone(trial: Trial) -> Step | None:
    """Return a fix that only adds spaces, if that is enough. No fix is commoner, or smaller."""
    fixes = missing_spaces(trial.lines)
    steps = (Step(trial, fix, trial.with_lines(fix.applied(trial.lines))) for fix in fixes)
    return next((step for step in steps if step.after.is_valid and step.helps), None)


def _respell_two_words(one: Fix, other: Fix) -> bool:
    is_one_word = (one.lines.keys(), one.column) == (other.lines.keys(), other.column)
    return one.respells and other.respells and not is_one_word


def _clears_its_lines(step: Step, final: Trial) -> bool:
    """Whether a fix's lines have no error left. A respelling, or a fix of many lines, is trusted.

    Only a valid game proves an outline, or a new dash.
    """
    fix = step.fix
    wrong = final.parsed_part.wrong_lines
    old = step.before.lines
    has_new_dash = any(new.count("-") > old[number].count("-") for number, new in fix.lines.items())
    if not fix.respells and (
        fix.is_outline or has_new_dash or final.stopped_at or final.attempt.fatal
    ):
        return False
    return fix.respells or len(fix.lines) > 1 or fix.lines.keys().isdisjoint(wrong)


def _candidates(trial: Trial) -> Iterator[Fix]:
    lines, attempt = trial.lines, trial.attempt
    for miss in attempt.reader.seen.near_misses[:_NEAREST] if attempt.reader else []:
        location = miss.location.line, miss.location.column
        for said in attempt.reading_problems + attempt.problems:
            if (said.line, said.column) == location:
                yield from respellings(lines, miss, trial.origin(said.line), said.message)
    usable = [n for n, line in enumerate(lines) if has_content(line) and len(line) <= LONGEST_LINE]
    errors = sorted(trial.errors or attempt.reading_problems, key=lambda error: error.line or 0)
    errors += [attempt.fatal.problem] if attempt.fatal else []
    error_lines = [problem.line for problem in errors] + [
        name.line for name in trial.punctuated_names
    ]
    wrong = [n for n in dict.fromkeys(map(trial.origin, error_lines)) if n in usable]
    wrong = wrong[:_OTHER_ERRORS] + wrong[_OTHER_ERRORS:][-1:]
    if not wrong:
        return
    # A typo is noticed where it stands or below, so the lines above count as nearer.
    nearest = sorted(usable, key=lambda n: max(wrong[0] - n, 2 * (n - wrong[0])))[:_NEAREST]
    suspects = list(dict.fromkeys(nearest + wrong))
    yield from typos(lines, suspects)
    yield from breaks(lines, suspects[: _NEAREST // 2])
    yield from moves(lines, list(dict.fromkeys([*suspects, *lines_above(lines, wrong[0])])))


class _Cost(NamedTuple):
    """The cost of a step. Less is better, and an earlier field counts for more."""

    swallows_lines: bool
    may_hide_errors: bool  # as one that stops the reading early would
    distance: Distance
    errors_above: int
    hides_words: bool
    is_rearranged: bool
    warnings: int


def _cost(step: Step) -> _Cost:
    after, seen, moved = step.after, step.after.parsed_part, step.fix.lines
    # Many lines moved into a text or a board may well parse, and are then wrong where they stand.
    swallowed = (
        len(moved) > 1
        and not step.fix.is_outline
        and any(line in moved for line in after.wrong_lines)
    )
    wrong_above = _NEAREST if seen.stopped_at else len(seen.errors) + len(seen.punctuated_names)
    is_odd = after.attempt.is_rearranged
    is_clean_respelling = step.fix.respells and after.all_errors < step.before.all_errors
    may_hide_errors = not (after.is_valid or is_clean_respelling)
    return _Cost(
        swallowed,
        may_hide_errors,
        after.distance,
        wrong_above,
        step.fix.hides_words,
        is_odd,
        after.warnings,
    )


def _oddness(step: Step) -> tuple[int, int]:
    return unevenness(step.after.lines), len(step.fix.lines)
