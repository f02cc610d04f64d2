"""Who is who, across many games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from scorer.club.identity import GameRecord
from scorer.core.model.club import Club
from scorer.core.model.result import PlayerResult
from scorer.core.text import fold, unaccented

_MOST_COMPARED = 10  # names with one stem, so that a huge folder does not cost its square


class People:
    """Tells who is who, among the players at some tables. Whoever the club lacks is a guest."""

    def __init__(self, tables: Iterable[Sequence[str]], club: Club | None) -> None:
        tables = dict.fromkeys(map(tuple, tables))
        self._members = club.members if club else {}
        self._spelt: dict[str, str] = {}  # each folded name, as first written
        for name in (name for names in tables for name in names):
            self._spelt.setdefault(fold(name), name)
        known = {key: club.member(key) if club else None for key in self._spelt}
        self._person = {key: known[key] or name for key, name in self._spelt.items()}
        self._person |= self._members
        self._join_accents(self._pairs_in(tables))
        self._met = self._pairs_in(tables)

    def _pairs_in(self, tables: Iterable[Sequence[str]]) -> set[frozenset[str]]:
        return {
            frozenset(pair) for names in tables for pair in combinations(map(self.who, names), 2)
        }

    def _join_accents(self, met: set[frozenset[str]]) -> None:
        """Make one person of `Niccolo` and `Niccolò`, unless they meet or are both members."""
        alike: dict[str, list[str]] = defaultdict(list)
        for key in self._person:
            alike[unaccented(key)].append(key)
        for keys in alike.values():
            people = list(dict.fromkeys(self._person[key] for key in keys))
            members = list(filter(self.is_member, people))
            if not (members[1:] or met.intersection(map(frozenset, combinations(people, 2)))):
                accented = [name for name in people if fold(name) != unaccented(name)]
                self._person |= dict.fromkeys(keys, (members or accented or people)[0])

    def who(self, name: str) -> str:
        """Return the name under which this spelling counts."""
        return self._person.get(fold(name), name)

    def as_members(self, game: GameRecord) -> GameRecord:
        """Return a game with each player under the name that they count under."""
        if all(self.who(name) == name for name in game.names):
            return game
        players = [PlayerResult(self.who(p.name), p.rank, p.total) for p in game.players]
        return replace(game, players=players)

    def is_member(self, name: str) -> bool:
        """Whether the club's file has this spelling."""
        return fold(self.who(name)) in self._members

    def possible_misspellings(self) -> Iterator[tuple[str, str]]:
        """Yield pairs of alike names that never share a game, unless both are members."""
        told = set()
        for key, other in self._alike():
            name, known = (
                self._spelt.get(folded) or self._members[folded] for folded in (key, other)
            )
            pair = frozenset((self.who(name), self.who(known)))
            if len(pair) == 2 and not self._are_two(pair) and key not in told and pair not in told:
                told |= {key, pair}
                yield (name, known) if key in self._spelt else (known, name)

    def _are_two(self, pair: frozenset[str]) -> bool:
        return pair in self._met or all(map(self.is_member, pair))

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
