"""Words and names that are cut short."""

from collections.abc import Iterable, Mapping, Sequence

from scorer.core.i18n import _, either
from scorer.core.problems import InvalidInput
from scorer.core.text import LONGEST_NAME, dotless, fold, quoted, unaccented

# The longest start of a name that may stand for it.
WHOLE_NAMES = 0
INITIALS = 2  # in a file, where `Mari` is no Maria: it may be a player who is missing
ANY_START = LONGEST_NAME  # at the prompt, which reads back what it understood


def spellings_of(names: Iterable[str]) -> dict[str, str]:
    """Return each name by its folded form."""
    return {fold(name): name for name in names}


def starting(start: str, spellings: Mapping[str, str]) -> list[str]:
    """Return the meanings of the spellings that start so. A whole word beats a longer one."""
    if fold(start) in spellings:
        return [spellings[fold(start)]]
    start = unaccented(start)
    return list(
        {meant: 0 for word, meant in spellings.items() if unaccented(word).startswith(start)}
    )


def pick(start: str, spellings: Mapping[str, str]) -> str | None:
    """Return the one meaning, if there is any. Raises InvalidInput if there are several."""
    if len(matches := starting(start, spellings)) > 1:
        raise ambiguous(start, matches)
    return matches[0] if matches else None


def ambiguous(typed: str, choices: Iterable[str]) -> InvalidInput:
    """Return the error for a start that fits several things."""
    params = {"found": quoted(typed), "choices": either(choices)}
    return InvalidInput(_("{found} could be {choices}; type more of it", **params))


def names_meant(typed: str, names: Sequence[str], longest_start: int = WHOLE_NAMES) -> list[str]:
    """Return the name that was typed, or else all those that start so.

    This is the one name matcher.
    """
    spellings = spellings_of(names)
    if whole := spellings.get(fold(typed)):
        return [whole]
    alike = [name for name in names if dotless(name) == dotless(typed)]
    if len(alike) == 1:
        return alike
    return starting(typed, spellings) if 0 < len(fold(typed)) <= longest_start else []


def shortest_start(name: str, names: Iterable[str]) -> str:
    """Return the fewest letters that tell a name from the others."""
    spellings = spellings_of(names)
    starts = (fold(name)[:length] for length in range(1, len(name)))
    return next((start for start in starts if starting(start, spellings) == [name]), name)
