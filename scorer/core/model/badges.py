"""Players where space is short: a badge for each, and the shortest name that tells them apart."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from scorer.core.text import unaccented


@lru_cache(maxsize=64)
def badges(players: tuple[str, ...]) -> Mapping[str, str]:
    """Return one or two letters for each player, which differ from everyone else's."""
    chosen: dict[str, str] = {}
    for seat, name in enumerate(players, 1):
        rivals = [other for other in players if other != name and _start(other) == _start(name)]
        taken = set(map(unaccented, chosen.values()))
        free = (badge for badge in _initials(name, rivals) if unaccented(badge) not in taken)
        chosen[name] = next(free, f"{_letters(name)[0].upper()}{seat}")
    return chosen


@lru_cache(maxsize=64)
def short_names(players: tuple[str, ...]) -> Mapping[str, str]:
    """Return each player's first name, with the last one's initial or more where that is needed."""

    def forms(name: str) -> list[str]:
        first, *others = name.split() or [name]
        return [first, f"{first} {others[-1][0]}." if others else first, name]

    def shortest(name: str) -> str:
        for step, form in enumerate(forms(name)):
            others = (forms(other)[step] for other in players if other != name)
            if unaccented(form) not in map(unaccented, others):
                return form
        return name

    return {name: shortest(name) for name in players}


def _initials(name: str, rivals: list[str]) -> Iterator[str]:
    """Yield the possible badges, best first. `rivals` are the names with the same first letter."""
    first, *rest = list(_letters(name))
    if not rivals:
        yield first.upper()
    if (last := _last_initial(name)) and last not in map(_last_initial, rivals):
        yield first.upper() + last
    for index, letter in enumerate(rest, 1):
        theirs = (unaccented(_letters(rival)[index : index + 1]) for rival in rivals)
        if unaccented(letter) not in theirs:
            yield first.upper() + letter.lower()
    yield from (first.upper() + letter.lower() for letter in reversed(rest))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name))) or name[:1] or "?"


def _start(name: str) -> str:
    return unaccented(_letters(name)[0])


def _last_initial(name: str) -> str:
    _first, *others = name.split() or [name]
    return _letters(others[-1])[0].upper() if others else ""
