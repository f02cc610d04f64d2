"""The buildings that take a merchant. The reader, the rules and the schema all use this table."""

from collections.abc import Callable
from typing import NamedTuple

from scorer.core.i18n import _


class Building(NamedTuple):
    """One kind of building. `one` and `several` are people's words for it, with commas between."""

    title: Callable[[], str]
    short_title: Callable[[], str]
    one: str
    several: str
    loses_in_darkness: bool


BUILDINGS = {
    "tower": Building(
        title=lambda: _("House Tower"),
        short_title=lambda: _("tower"),
        one="house tower, tower house, torre, casa torre, Turm, Wohnturm, Turmhaus, Hausturm",
        several="house towers, torri, case torri, case torre, Türme, Wohntürme",
        loses_in_darkness=True,
    ),
    "plaza": Building(
        title=lambda: _("Plaza"),
        short_title=lambda: _("plaza"),
        one="square, piazza, Platz",
        several="squares, piazzas, piazze, Plätze",
        loses_in_darkness=True,
    ),
    "palace": Building(
        title=lambda: _("Palace"),
        short_title=lambda: _("palace"),
        one="palazzo, Palast",
        several="palazzi, Paläste",
        loses_in_darkness=False,
    ),
}
