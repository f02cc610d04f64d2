"""A question about a pavilion as it is typed, and its ruling in sentences or as JSON."""

import re
from collections import Counter
from collections.abc import Iterator

from scorer.core.i18n import _, listed, ngettext
from scorer.core.model.result import Json
from scorer.core.parsing.words import Words
from scorer.core.text import fold, quoted
from scorer.games.helsinki.pavilions import HAND_LIMIT, WILD, Build, Ruling
from scorer.games.helsinki.vocabulary import VOCABULARY

_ITEM = re.compile(r"(?:([1-9]\d{0,3}) ?(?:x )?)?([^\W\d][^\d]*)")
_WILD = Words([WILD], {WILD: ("joker", "jokers", "wilds")}, VOCABULARY)


class WrongQuestion(Exception):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field  # of `Build`


def read_build(roofs: str, cards: str, touching: str, hand: int | None, fives: int | None) -> Build:
    tile, played = _colours(roofs, "roofs"), _colours(cards, "cards")
    touches = list(_colours(touching, "touching"))
    if not tile or WILD in tile:
        raise WrongQuestion("roofs", _("give a colour for each roof; only a card is wild"))
    if lacking := [colour for colour in touches if colour not in tile]:
        raise WrongQuestion(
            "touching", _("the tile has no {colour} roof", colour=quoted(lacking[0]))
        )
    if hand is not None and hand < played.total():
        message = ngettext(
            "a hand of {hand} cannot play {count} card",
            "a hand of {hand} cannot play {count} cards",
            played.total(),
            hand=hand,
        )
        raise WrongQuestion("hand", message)
    if fives not in (None, 2, 5):
        raise WrongQuestion("fives", _("5-roof tiles have 2 colours or 5"))
    return Build(tile, played, touches, hand, fives)


def _colours(text: str, field: str) -> Counter[str]:
    """Read `blue,green` or `3 blue, 2 red`."""
    colours: Counter[str] = Counter()
    for item in filter(None, map(fold, text.split(","))):
        if not (match := _ITEM.fullmatch(item)):
            message = _(
                "{found} is not a colour; write them like `3 blue, 2 red`", found=quoted(item)
            )
            raise WrongQuestion(field, message)
        colours[_WILD.meaning_of(match[2]) or match[2]] += int(match[1] or 1)
    return colours


def export(ruling: Ruling) -> Json:
    return {
        "legal": not ruling.reason,
        "reason": ruling.reason,
        "superstructures": ruling.superstructures,
        "draw": ruling.draw,
        "hand": ruling.hand,
        "discard": ruling.discard,
    }


def sentences(build: Build, ruling: Ruling) -> Iterator[str]:
    if ruling.reason:
        verdict = [] if ruling.is_other_tile else [_("You may not build this tile.")]
        yield " ".join([*verdict, ruling.reason])
        return
    roofs = build.roofs.total()
    yield {
        2: _("You may build the {roofs}-roof tile in two colours.", roofs=roofs),
        3: _("You may build the {roofs}-roof tile in three colours.", roofs=roofs),
        5: _("You may build the {roofs}-roof tile in five colours.", roofs=roofs),
    }[len(build.roofs)]
    yield ngettext(
        "Take {count} superstructure.", "Take {count} superstructures.", ruling.superstructures
    )
    yield _draw(build, ruling)
    if ruling.discard:
        yield ngettext(
            "Discard {count} card, down to the hand limit of {limit}.",
            "Discard {count} cards, down to the hand limit of {limit}.",
            ruling.discard,
            limit=HAND_LIMIT,
        )
    if ruling.hand is not None:
        yield ngettext("You have {count} card left.", "You have {count} cards left.", ruling.hand)


def _draw(build: Build, ruling: Ruling) -> str:
    if not ruling.for_touching:
        if ruling.for_no_wild:
            return _("Draw 1 card: you built the five-colour tile with no wild card.")
        return _("Draw no card.")
    colours = listed(build.touching)
    if ruling.for_no_wild:
        return _(
            "Draw 2 cards: you built the five-colour tile with no wild card, "
            "and {colours} touch roofs of their own colour.",
            colours=colours,
        )
    if len(build.touching) == 2:
        return _("Draw 1 card: {colours} both touch roofs of their own colour.", colours=colours)
    return _("Draw 1 card: {colours} all touch roofs of their own colour.", colours=colours)
