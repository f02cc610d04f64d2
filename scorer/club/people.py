"""Who is who, across many games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorer.text import dotless, fold, unaccented


class Spelling(NamedTuple):
    name: str  # as first written
    file: str  # where first seen
    met: set[str]  # the folded names that share a game with it


class People:
    def __init__(self) -> None:
        self._spellings: dict[str, Spelling] = {}

    def meet(self, names: Iterable[str], file: str) -> None:
        """Note the players of one game."""
        folded = {fold(name): name for name in names}
        for key, name in folded.items():
            self._spellings.setdefault(key, Spelling(name, file, set())).met.update(folded)

    def names(self) -> dict[str, str]:
        """The person behind each folded name. `Işık` is `IŞIK`, unless such names share a game."""
        alike: dict[str, list[str]] = defaultdict(list)
        for key in self._spellings:
            alike[dotless(key)].append(key)
        names: dict[str, str] = {}
        for keys in alike.values():
            distinct = any(len(self._spellings[key].met.intersection(keys)) > 1 for key in keys)
            names |= {key: self._spellings[key if distinct else keys[0]].name for key in keys}
        return names

    def likely_twins(self) -> Iterator[tuple[Spelling, Spelling]]:
        """Each name that is one slip from an earlier one, which it never meets."""
        names, seen = self.names(), defaultdict[str, list[str]](list)
        for key, spelling in self._spellings.items():
            stems = list(_stems(key))
            alike = (other for stem in stems for other in seen[stem] if names[other] != names[key])
            if other := next((other for other in alike if other not in spelling.met), None):
                yield spelling, self._spellings[other]
            for stem in stems:
                seen[stem].append(key)


def _stems(name: str) -> Iterator[str]:
    """Names one slip apart share a stem, which spares comparing every pair of them."""
    letters = unaccented(name).replace(" ", "")
    yield letters
    if len(letters) > 3:  # Jo and Bo are two people, and so are Player 1 and Player 2
        yield from (
            letters[:n] + letters[n + 1 :] for n, c in enumerate(letters) if not c.isdigit()
        )
