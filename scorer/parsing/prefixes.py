"""Words and names that are cut short."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from scorer.i18n import _, either
from scorer.problems import InvalidInput
from scorer.text import fold, only_alike, quoted, unaccented

_LONGEST_INITIALS = 2

# From what was typed, and all the names, to those that it may stand for.
NameMatcher = Callable[[str, Sequence[str]], list[str]]


def spellings_of(names: Iterable[str]) -> dict[str, str]:
    """Each name by its folded form."""
    return {fold(name): name for name in names}


def starting(start: str, spellings: Mapping[str, str]) -> list[str]:
    """The meanings of the spellings that start so. A whole word beats a longer one."""
    if fold(start) in spellings:
        return [spellings[fold(start)]]
    start = unaccented(start)
    return list(
        {meant: 0 for word, meant in spellings.items() if unaccented(word).startswith(start)}
    )


def pick(start: str, spellings: Mapping[str, str]) -> str | None:
    """The one meaning, if there is any. Raises InvalidInput if there are several."""
    if len(matches := starting(start, spellings)) > 1:
        raise ambiguous(start, matches)
    return matches[0] if matches else None


def ambiguous(typed: str, choices: Iterable[str]) -> InvalidInput:
    """The error for a start that fits several things."""
    params = {"found": quoted(typed), "choices": either(choices)}
    return InvalidInput(_("{found} could be {choices}; type more of it", **params))


def by_whole_name(typed: str, names: Sequence[str]) -> list[str]:
    """A `NameMatcher` that takes no short form."""
    name = spellings_of(names).get(fold(typed)) or only_alike(typed, names)
    return [name] if name else []


def by_initials(typed: str, names: Sequence[str]) -> list[str]:
    """A `NameMatcher` for files, where `Mari` is no Maria: it may be a player who is missing."""
    is_short = 0 < len(fold(typed)) <= _LONGEST_INITIALS
    return by_whole_name(typed, names) or (by_start(typed, names) if is_short else [])


def by_start(typed: str, names: Sequence[str]) -> list[str]:
    """A `NameMatcher` for the prompt, which reads back what it understood."""
    return starting(typed, spellings_of(names))


def shortest_start(name: str, names: Iterable[str]) -> str:
    """The fewest letters that tell a name from the others."""
    spellings = spellings_of(names)
    starts = (fold(name)[:length] for length in range(1, len(name)))
    return next((start for start in starts if starting(start, spellings) == [name]), name)
