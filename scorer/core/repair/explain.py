"""From the fixes that the search found to the errors that a person is shown."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from scorer.core.i18n import _
from scorer.core.problems import Position, Problem, problem_at
from scorer.core.repair.steps import Step
from scorer.core.repair.trial import Trial


def believable(steps: Sequence[Step]) -> list[Step]:
    """Return those of the first steps that can be trusted, though no valid game came of them."""
    return list(takewhile(_is_believable, steps))


def explain(steps: Sequence[Step], doubtful: Sequence[Step]) -> list[Problem]:
    """Return an error for each typo, and the problems that are left once they are fixed.

    `doubtful` has the steps that could also go another way.
    """
    if any(not step.before.stopped_at for step in doubtful):
        # The reader's own errors say what is wrong, without choosing between the ways.
        steps = list(takewhile(lambda step: step.before.stopped_at or step not in doubtful, steps))
    if not steps:
        return []
    problems = []
    for step in steps:
        message = step.fix.message()
        if step in doubtful:
            message += " " + _("(Check this: another fix would give another game.)")
        number = min(step.fix.lines)
        column = _original_column(step.before, number, step.fix.column + 1)
        location = Position(number + 1, min(column, len(step.before.original[number]) + 1))
        problems.append(problem_at("error", location, message))
    last = steps[-1].after
    left = [] if last.stopped_at else last.attempt.problems
    return problems + [in_original(problem, last) for problem in left]


def _is_believable(step: Step) -> bool:
    """Whether a step that gives no valid game at least ends errors, and brings no new one."""
    before, fix, after = step
    if fix.is_outline:
        return True
    if len(after.punctuated_names) > len(before.punctuated_names) and not before.stopped_at:
        return False
    if before.stopped_at:  # then every error is new, but none may lead up to the fix
        location = min(fix.lines), fix.column + 1
        return not after.parsed_part.stopped_at and not any(
            after.origin(error.line) == location[0] and (error.column or 0) <= location[1]
            for error in after.parsed_part.errors
        )
    return not before.attempt.fatal and after.all_errors < before.all_errors


def in_original(problem: Problem, trial: Trial) -> Problem:
    """Move a problem back to its place in the original text, from where a fix has shifted it."""
    number = trial.origin(problem.line)
    column = _original_column(trial, number, problem.column or 1)
    return replace(problem, line=number + 1, column=column)


def _original_column(trial: Trial, number: int, column: int) -> int:
    old, new = trial.original[number], trial.lines[number]
    if old[:column] == new[:column] or old[column - 1 : column + 2] == new[column - 1 : column + 2]:
        return column
    return max(1, min(column + len(old) - len(new), len(old)))
