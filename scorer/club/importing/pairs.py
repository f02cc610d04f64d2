"""Finds the columns of a sheet in which each seat has a name and a total."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorer.club.importing.headers import Strength, is_only, is_seat, label_of
from scorer.club.importing.labels import Labels
from scorer.text import fold

Pairs = list[tuple[int, int]]  # the positions of a name and of its total


def pairs_in(header: Sequence[str], labels: Labels) -> Pairs:
    """Pair names with totals: as options say, or by their numbers, or else side by side."""
    names, totals = (labels.having(role) for role in ("player", "total"))
    is_given = any(labels[position].strength == Strength.GIVEN for position in names + totals)
    if is_given and len(names) == len(totals) > 1:
        return list(zip(names, totals, strict=True))
    ignored = {n for n in labels.having("ignore") if labels[n].strength == Strength.GIVEN}
    header = ["-" if position in ignored else text for position, text in enumerate(header)]
    return max(_numbered(header), _side_by_side(header), key=len)


def _numbered(header: Sequence[str]) -> Pairs:
    """Pair columns like `Player 1, Player 2, Score 1, Score 2`.

    Without numbers, they go in turn.
    """
    names, totals = (_repeated(header, role) for role in ("player", "total"))
    if len(names) < 2 or names.keys() != totals.keys():
        return []
    return [(position, totals[number]) for number, position in sorted(names.items())]


def _repeated(header: Sequence[str], role: str) -> dict[int, int]:
    """Return the positions of a role's columns by their numbers, if the headers differ only in
    those.
    """
    words = [re.sub(r"[\d#]", "", text).strip(" _-.") for text in header]
    labels = {n: label for n, word in enumerate(words) if (label := label_of(word)).role == role}
    surest = max((label.strength for label in labels.values()), default=None)
    positions = [position for position, label in labels.items() if label.strength == surest]
    if len({fold(words[position]) for position in positions}) != 1:
        return {}
    numbers = [_number_in(header[position]) for position in positions]
    if len(set(numbers)) < len(numbers):
        numbers = list(range(1, len(numbers) + 1))
    return dict(zip(numbers, positions, strict=True))


def _side_by_side(header: Sequence[str]) -> Pairs:
    """Pair columns like `Winner, Score, 2nd, Score`. A bare `Player` or `Rank` is no seat."""
    pairs = [
        (position, position + 1)
        for position, (name, total) in enumerate(pairwise(header))
        if label_of(total).role == "total" and is_seat(name)
        if _number_in(name) or not is_only(name, "player", "rank")
    ]
    numbers = ({_number_in(header[position]) for position in pair} - {0} for pair in pairs)
    return pairs if pairs[1:] and not any(len(own) > 1 for own in numbers) else []


def _number_in(text: str) -> int:
    return int("".join(re.findall("[0-9]", text))[:4] or 0)
