"""Expansion 1: whether some cards build a pavilion tile, and what the builder gets."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.text import counted, fold, listed, quoted

WILD = "wild"
HAND_LIMIT = 7
TILES = {(3, 3), (5, 2), (5, 5), (6, 2)}  # roofs, colours
NOT_COUNTED = "The base game's coat-of-arms actions are not taken into account."

_IN_WORDS = {2: "two", 3: "three", 5: "five"}
_ITEM = re.compile(r"(?:([1-9]\d{0,3}) ?(?:x )?)?([^\W\d][^\d]*)")


class Ruling(NamedTuple):
    reason: str | None  # why the tile may not be built
    bonuses: Sequence[str] = ()  # why each card is drawn
    hand: int | None = None
    discard: int | None = None

    def to_dict(self) -> dict[str, object]:
        return {
            "legal": not self.reason,
            "reason": self.reason,
            "superstructures": 0 if self.reason else 1,
            "draw": len(self.bonuses),
            "hand": self.hand,
            "discard": self.discard,
        }


def colours(text: str) -> Counter[str]:
    """Read `blue,green` or `3 blue, 2 red`. Raises ValueError, with the cause."""
    found: Counter[str] = Counter()
    for item in filter(None, map(fold, text.split(","))):
        if not (match := _ITEM.fullmatch(item)):
            raise ValueError(f"{quoted(item)} is not a colour; write them like `3 blue, 2 red`")
        found[WILD if match[2] in ("joker", "jokers", "wilds") else match[2]] += int(match[1] or 1)
    return found


def build(
    roofs: Counter[str],
    cards: Counter[str],
    touching: Sequence[str],
    hand: int | None,
    fives: int | None,
) -> Ruling:
    if refusal := _wrong_tile(roofs, fives) or _wrong_cards(roofs, cards):
        return Ruling(f"{refusal} {NOT_COUNTED}", (), hand, None if hand is None else 0)
    bonuses = []
    if len(roofs) == 5 and not cards[WILD]:
        bonuses.append("you built the five-colour tile with no wild card")
    if len(touching) >= 2:
        each = "both" if len(touching) == 2 else "all"
        bonuses.append(f"{listed(touching)} {each} touch roofs of their own colour")
    if hand is None:
        return Ruling(None, bonuses)
    held = hand - cards.total() + len(bonuses)
    return Ruling(None, bonuses, min(held, HAND_LIMIT), max(held - HAND_LIMIT, 0))


def sentences(roofs: Counter[str], ruling: Ruling) -> Iterator[str]:
    if ruling.reason:
        yield f"You may not build this tile. {ruling.reason}"
        return
    yield f"You may build the {roofs.total()}-roof tile in {_IN_WORDS[len(roofs)]} colours."
    yield "Take 1 superstructure."
    if ruling.bonuses:
        yield f"Draw {counted(len(ruling.bonuses), 'card')}: {', and '.join(ruling.bonuses)}."
    else:
        yield "Draw no card."
    if ruling.discard:
        yield f"Discard {counted(ruling.discard, 'card')}, down to the hand limit of {HAND_LIMIT}."
    if ruling.hand is not None:
        yield f"You have {counted(ruling.hand, 'card')} left."


def _wrong_tile(roofs: Counter[str], fives: int | None) -> str | None:
    if (roofs.total(), len(roofs)) not in TILES:
        commas = " Put commas between colours." * any(" " in colour for colour in roofs)
        return (
            f"Expansion 1 has no tile of {counted(roofs.total(), 'roof')} in "
            f"{counted(len(roofs), 'colour')}: its tiles have 3 roofs in 3 colours, "
            f"5 in 2, 5 in 5, or 6 in 2.{commas}"
        )
    if roofs.total() == 5 and fives and fives != len(roofs):
        return (
            f"This game uses the 5-roof tiles in {_IN_WORDS[fives]} colours, and never both kinds."
        )
    return None


def _wrong_cards(roofs: Counter[str], cards: Counter[str]) -> str | None:
    wilds = cards[WILD]
    coloured = cards - Counter({WILD: wilds})
    missing, extra = roofs - coloured, coloured - roofs
    faults = []
    if missing.total() > wilds:
        covered = f", and wild cards cover only {wilds} of these" if wilds else ""
        faults.append(f"Missing: {_spelt(missing)}{covered}.")
    if extra := extra + Counter({WILD: wilds - missing.total()}):
        faults.append(f"Left over: {_spelt(extra)}.")
    if wilds and not coloured:
        faults.append("Wild cards cannot be played on their own: one card must have a colour.")
    return " ".join(faults) or None


def _spelt(cards: Counter[str]) -> str:
    return listed(f"{count} {colour}" for colour, count in cards.items())
