"""Who is who, across many games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from scorer.text import dotless, fold, unaccented

_MOST_COMPARED = 10  # names with one stem, so that a huge folder does not cost its square


class People:
    """Tells who is who. `members` gives the member for each folded spelling; others are guests."""

    def __init__(self, tables: Iterable[Sequence[str]], members: Mapping[str, str]) -> None:
        self._members = members
        self._spelt: dict[str, str] = {}  # each folded name, as first written
        distinct = set()  # `Işık` is `IŞIK`, unless such names share a game
        tables = dict.fromkeys(map(tuple, tables))
        for names in tables:
            for name in names:
                self._spelt.setdefault(fold(name), name)
            distinct |= {dotless(a) for a, b in combinations(names, 2) if dotless(a) == dotless(b)}
        loose: dict[str, str] = {}
        for key, name in (*members.items(), *self._spelt.items()):
            loose.setdefault(dotless(key), name)
        self._person = {
            key: members.get(key) or (name if dotless(key) in distinct else loose[dotless(key)])
            for key, name in (*members.items(), *self._spelt.items())
        }
        self._met = {
            frozenset(pair) for names in tables for pair in combinations(map(self.who, names), 2)
        }

    def who(self, name: str) -> str:
        """Return the name under which this spelling counts."""
        return self._person.get(fold(name), name)

    def is_member(self, name: str) -> bool:
        """Whether the club's file has this spelling."""
        return fold(self.who(name)) in self._members

    def likely_twins(self) -> Iterator[tuple[str, str]]:
        """Yield spellings that may be one person's: alike, never in one game, and not both
        members'.
        """
        told = set()
        for key, other in self._alike():
            name, known = (
                self._spelt.get(folded) or self._members[folded] for folded in (key, other)
            )
            pair = frozenset((self.who(name), self.who(known)))
            if len(pair) == 2 and not self._are_two(pair) and key not in told and pair not in told:
                told |= {key, pair}
                yield (name, known) if key in self._spelt else (known, name)

    def may_be_one(self, name: str, other: str) -> bool:
        """Whether two people's names are alike, and nothing shows that they are two."""
        pair = frozenset((name, other))
        return pair in self._alike_people and not self._are_two(pair)

    def _are_two(self, pair: frozenset[str]) -> bool:
        return pair in self._met or all(map(self.is_member, pair))

    @cached_property
    def _alike_people(self) -> set[frozenset[str]]:
        return {frozenset(self._person[key] for key in pair) for pair in self._alike()}

    def _alike(self) -> Iterator[tuple[str, str]]:
        keys = list(self._person)
        short = {unaccented(key).rstrip("."): key for key in keys}
        seen: dict[str, list[str]] = defaultdict(list)
        for key in keys:
            yield from ((key, short[start]) for start in _starts(key) if start in short)
            for stem in _stems(key):
                yield from ((key, other) for other in seen[stem][:_MOST_COMPARED])
                seen[stem].append(key)


def _starts(name: str) -> Iterator[str]:
    """Yield the short forms of a name: `Anna Rossi` may also go by `Anna`, or by `Anna R.`."""
    words = unaccented(name).split()
    for count in range(1, len(words)):
        if not words[count].isdigit():
            yield " ".join(words[:count])
            yield " ".join([*words[:count], words[count][0]])


def _stems(name: str) -> Iterator[str]:
    """Yield stems that names one typo apart share, which spares comparing every pair."""
    letters = unaccented(name).replace(" ", "")
    yield letters
    if len(letters) > 3:  # Jo and Bo are two people, and so are Player 1 and Player 2
        yield from (
            letters[:n] + letters[n + 1 :] for n, c in enumerate(letters) if not c.isdigit()
        )
