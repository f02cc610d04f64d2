"""Expansion 1: whether some cards build a pavilion tile, and what the builder gets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.core.i18n import _, listed

WILD = "wild"
HAND_LIMIT = 7
TILES = {(3, 3), (5, 2), (5, 5), (6, 2)}  # roofs, colours
SUPERSTRUCTURES = 1  # for any tile, whatever the cards show


class Build(NamedTuple):
    roofs: Counter[str]
    cards: Counter[str]
    touching: Sequence[str]  # the colours that touch an earlier roof of their own
    hand: int | None  # before playing
    fives: int | None  # the colours on this game's 5-roof tiles


class Ruling(NamedTuple):
    reason: str | None  # why the tile may not be built
    superstructures: int = 0
    for_no_wild: bool = False  # each of these two draws a card
    for_touching: bool = False
    hand: int | None = None
    discard: int | None = None
    is_other_tile: bool = False  # it is none of Expansion 1, so the base game may allow it

    @property
    def draw(self) -> int:
        return self.for_no_wild + self.for_touching


def rule_on(build: Build) -> Ruling:
    """Whether the cards build the tile, and what follows if they do."""
    roofs, cards, touching, hand, fives = build
    refusal = Ruling(None, hand=hand, discard=None if hand is None else 0)
    if (roofs.total(), len(roofs)) not in TILES:
        return refusal._replace(reason=" ".join(_other_tile(roofs)), is_other_tile=True)
    if faults := list(_wrong_fives(roofs, fives)) or list(_wrong_cards(roofs, cards)):
        faults.append(_("The base game's coat-of-arms actions are not taken into account."))
        return refusal._replace(reason=" ".join(faults))
    ruling = Ruling(None, SUPERSTRUCTURES, len(roofs) == 5 and not cards[WILD], len(touching) >= 2)
    if hand is None:
        return ruling
    held = hand - cards.total() + ruling.draw
    return ruling._replace(hand=min(held, HAND_LIMIT), discard=max(held - HAND_LIMIT, 0))


def _other_tile(roofs: Counter[str]) -> Iterator[str]:
    yield _("This is no tile of Expansion 1, which is all that scorer rules on.")
    yield _("Its tiles have 3 roofs in 3 colours, 5 in 2, 5 in 5, or 6 in 2.")
    if any(" " in colour for colour in roofs):
        yield _("Put commas between colours.")


def _wrong_fives(roofs: Counter[str], fives: int | None) -> Iterator[str]:
    if roofs.total() != 5 or fives == len(roofs):
        return
    if fives == 2:
        yield _("This game uses the 5-roof tiles in two colours, and never both kinds.")
    elif fives == 5:
        yield _("This game uses the 5-roof tiles in five colours, and never both kinds.")


def _wrong_cards(roofs: Counter[str], cards: Counter[str]) -> Iterator[str]:
    wilds = cards[WILD]
    coloured = cards - Counter({WILD: wilds})
    missing, extra = roofs - coloured, coloured - roofs
    if missing.total() > wilds > 0:
        yield _(
            "Missing: {cards}, and wild cards cover only {wilds} of these.",
            cards=_spelt(missing),
            wilds=wilds,
        )
    elif missing.total() > wilds:
        yield _("Missing: {cards}.", cards=_spelt(missing))
    if extra := extra + Counter({WILD: wilds - missing.total()}):
        yield _("Left over: {cards}.", cards=_spelt(extra))
    if wilds and not coloured:
        yield _("Wild cards cannot be played on their own: one card must have a colour.")


def _spelt(cards: Counter[str]) -> str:
    return listed(f"{count} {colour}" for colour, count in cards.items())
