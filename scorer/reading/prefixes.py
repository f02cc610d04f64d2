"""At the prompt, the start of a word will do."""

from collections.abc import Iterable, Mapping

from scorer.language import _, either
from scorer.problems import WrongAnswer
from scorer.text import fold, quoted, unaccented


def spellings_of(names: Iterable[str]) -> dict[str, str]:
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
    """The one meaning, if there is any. Raises WrongAnswer if there are several."""
    if len(matches := starting(start, spellings)) > 1:
        places = {"found": quoted(start), "choices": either(matches)}
        raise WrongAnswer(_("{found} could be {choices}; type more of it", **places))
    return matches[0] if matches else None


def shortest_start(name: str, names: Iterable[str]) -> str:
    spellings = spellings_of(names)
    starts = (fold(name)[:length] for length in range(1, len(name)))
    return next((start for start in starts if starting(start, spellings) == [name]), name)
