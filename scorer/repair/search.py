"""The search: try every small fix near the errors, take the one that helps most, and go on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from scorer.model.attempt import Attempt
from scorer.parsing.lines import LINE_END, has_content
from scorer.problems import Problem
from scorer.repair.explain import explain
from scorer.repair.fix import LONGEST_LINE, Fix, Lines
from scorer.repair.layout import breaks, moves, outline, unevenness
from scorer.repair.spelling import respellings
from scorer.repair.trial import Distance, Step, Trial
from scorer.repair.typos import typos

_NEAREST = 8  # lines around the first error
_OTHER_ERRORS = 3  # whose own lines are tried too
_MOST_STEPS = 20
_LARGEST_FILE = 32 * 1024  # the budget would not see a larger one through a single step
_BUDGET = 6_000_000  # characters to read in all: some thousands of trials of an ordinary game


class Repair(NamedTuple):
    problems: list[Problem]  # an error for each typo, and what is left once they are fixed
    fixed: str | None = None  # the text, if it is then a valid game and every fix is sure


class _OutOfBudget(Exception):
    pass


def repair(text: str, first: Attempt, attempt: Callable[[str], Attempt]) -> Repair:
    """`first` is the attempt at `text` itself, which failed."""
    if len(text) > _LARGEST_FILE:
        return Repair(first.problems)
    parts = LINE_END.split(text)
    lines, ends = tuple(parts[::2]), [*parts[1::2], ""]
    as_one = "\n".join(lines)
    search = _Search(len(text))
    trial = Trial(lines, lines, lambda new: first if new == as_one else attempt(new))
    steps: list[Step] = []
    doubtful: list[Step] | None = None  # until a valid game is reached
    with suppress(_OutOfBudget):
        while (
            len(steps) < _MOST_STEPS and trial.may_have_typos and (best := search.best_steps(trial))
        ):
            steps.append(best[0])
            trial = best[0].after
        if trial.is_valid:
            doubtful = [step for step in steps if search.has_rival(step, trial)]
    problems = explain(steps, doubtful) or first.problems
    if doubtful is None or doubtful or not all(step.fix.sure for step in steps):
        return Repair(problems)
    fixed = zip(trial.lines, ends, strict=True)
    return Repair(problems, "".join(new.replace("\n", end or ends[0]) + end for new, end in fixed))


class _Search:
    def __init__(self, size: int) -> None:
        self._trials_left = _BUDGET // (size + 1)
        self._found: dict[Lines, list[Step]] = {}

    def best_steps(self, trial: Trial) -> list[Step]:
        """The fixes that help most, and equally; the likeliest is first."""
        if trial.lines not in self._found:
            fixes: dict[Lines, Fix] = {}
            for fix in _candidates(trial):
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
        """With all the other fixes made, does a best fix of this typo give another game?"""
        undone = {n: step.before.lines[n] for n in step.fix.lines}
        alone = final.with_lines(step.fix._replace(lines=undone).applied(final.lines))
        rivals = [alone] if alone.is_valid else [step.after for step in self.best_steps(alone)]
        contents = final.attempt.contents
        return any(rival.is_valid and rival.attempt.contents != contents for rival in rivals)


def _candidates(trial: Trial) -> Iterator[Fix]:
    lines, attempt = trial.lines, trial.attempt
    for miss in attempt.reader.near_misses[:_NEAREST] if attempt.reader else []:
        location = miss.location.line, miss.location.column
        for said in attempt.reading_problems + attempt.problems:
            if (said.line, said.column) == location:
                yield from respellings(lines, miss, trial.origin(said.line), said.message)
    usable = [n for n, line in enumerate(lines) if has_content(line) and len(line) <= LONGEST_LINE]
    errors = sorted(trial.errors or attempt.reading_problems, key=lambda error: error.line or 0)
    errors += [attempt.fatal.problem] if attempt.fatal else []
    error_lines = [problem.line for problem in errors] + [name.line for name in trial.strays]
    wrong = [n for n in dict.fromkeys(map(trial.origin, error_lines)) if n in usable]
    wrong = wrong[:_OTHER_ERRORS] + wrong[_OTHER_ERRORS:][-1:]
    if not wrong:
        return
    # A typo is noticed where it stands or below, so the lines above count as nearer.
    nearest = sorted(usable, key=lambda n: max(wrong[0] - n, 2 * (n - wrong[0])))[:_NEAREST]
    suspects = list(dict.fromkeys(nearest + wrong))
    yield from typos(lines, suspects, [] if trial.stopped_at else wrong)
    yield from breaks(lines, suspects[: _NEAREST // 2])
    yield from moves(lines, list(dict.fromkeys([*suspects, *outline(lines, wrong[0])])))


class _Cost(NamedTuple):
    """Of a step. Less is better, and an earlier field counts for more."""

    swallows_lines: bool
    distance: Distance
    errors_above: int
    is_unsure: bool
    is_rearranged: bool
    warnings: int


def _cost(step: Step) -> _Cost:
    after, seen, moved = step.after, step.after.parsed_part, step.fix.lines
    # Many lines moved into a text or a board may well parse, and are then wrong where they stand.
    swallowed = len(moved) > 1 and any(line in moved for line in after.wrong_lines)
    wrong_above = _NEAREST if seen.stopped_at else len(seen.errors) + len(seen.strays)
    is_odd = after.attempt.is_rearranged
    return _Cost(swallowed, after.distance, wrong_above, not step.fix.sure, is_odd, after.warnings)


def _oddness(step: Step) -> tuple[int, int]:
    return unevenness(step.after.lines), len(step.fix.lines)
