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
    steps: list[Step] = []
    sure: list[Step] = []
    with suppress(_OutOfBudget):
        while (
            len(steps) < _MOST_STEPS and trial.may_have_typos and (best := search.best_steps(trial))
        ):
            steps.append(best[0])
            trial = best[0].after
    fixed_lines = {number for step in steps if not step.fix.is_outline for number in step.fix.lines}
    if fixed_lines & trial.doubtful_lines:  # a fix has only made an error into a doubt
        return Repair(first.problems)
    steps = steps if trial.is_valid else believable(steps)
    with suppress(_OutOfBudget):
        sure = [step for step in steps if not search.has_rival(step, steps[-1].after)]
    if not trial.is_valid:  # then a line that is still wrong may have been made worse
        sure = [step for step in sure if _clears_its_lines(step, steps[-1].after)]
    doubtful = [step for step in steps if step not in sure]
    problems = explain(steps, doubtful if trial.is_valid else []) or first.problems
    in_doubt = {number for step in doubtful for number in step.fix.lines}
    # Each fix builds on those before it in its lines.
    if not (sure := [step for step in sure if in_doubt.isdisjoint(step.fix.lines)]):
        return Repair(problems)
    new_lines = reduce(lambda old, step: step.fix.applied(old), sure, lines)
    if len(sure) < len(steps) and trial.with_lines(new_lines).stopped_at:
        return Repair(problems)  # some fixes hold only together
    fixed = zip(new_lines, ends, strict=True)
    return Repair(
        problems,
        "".join(new.replace("\n", end or ends[0] or "\n") + end for new, end in fixed),
        respells=any(step.fix.respells for step in steps),
        in_original=partial(in_original, trial=trial),
    )


class _Search:
    def __init__(self, size: int, find_headings: FindHeadings) -> None:
        self._find_headings = find_headings
        self._trials_left = _BUDGET // (size + 1)
        self._found: dict[Lines, list[Step]] = {}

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
        """Whether another best fix of this typo gives another game, with all the other
        fixes made.
        """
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
    """Return the step to a valid game that only adds spaces. It is the commonest, and the least."""
    fixes = missing_spaces(trial.lines)
    steps = (Step(trial, fix, trial.with_lines(fix.applied(trial.lines))) for fix in fixes)
    return next((step for step in steps if step.after.is_valid and step.helps), None)


def _respell_two_words(one: Fix, other: Fix) -> bool:
    is_one_word = (one.lines.keys(), one.column) == (other.lines.keys(), other.column)
    return one.respells and other.respells and not is_one_word


def _clears_its_lines(step: Step, final: Trial) -> bool:
    """Whether no error is left in them. A word that is respelt, or a habit, is right anyway.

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
