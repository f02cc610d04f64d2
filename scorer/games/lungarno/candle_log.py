"""Replay the turns under La Luminara's rules, to find each district's candles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorer.core.i18n import _, ngettext
from scorer.core.problems import Problems
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.checks import too_many_on_tile
from scorer.games.lungarno.city import City, Ledger, Purse, Turn


def replay(city: City, problems: Problems) -> City:
    """Return the city with the candles that its log places, and with its ledger."""
    # Each turn builds on those before it, so only a file that was read whole is replayed.
    if not city.turns or problems.error_count:
        return city
    table = _Table(city.rules.candle_supply or 0, list(city.florins))
    for turn in city.turns:
        for broken in table.play(turn):
            problems.error(turn.location, broken)
        if turn.candles and not turn.merchant and turn.tile in BUILDINGS:
            message = _(
                "these candles go on a tile with no merchant, which the rules may not allow; "
                "they are counted"
            )
            problems.warning(turn.location, message)
    if problems.error_count:
        return city
    _compare(city, table, problems)
    sides = [
        side._replace(districts=[d._replace(candles=table.candles[d.name]) for d in side.districts])
        for side in city.sides
    ]
    return city._replace(sides=sides, ledger=Ledger(table.supply, table.purses))


class _Table:
    """The candles and tiles, part of the way through the game."""

    def __init__(self, supply: int, players: Sequence[str]) -> None:
        self.supply = supply
        self.purses = dict.fromkeys(players, Purse())
        self.candles: Counter[str | None] = Counter()  # by district
        self.settled: set[tuple[str, str | None]] = set()  # each player's districts so far
        self.played: list[Turn] = []
        self.taken_back: dict[int, int] = {}  # a turn's number: that of the Office's turn

    def play(self, turn: Turn) -> list[str]:
        """Play a turn, and return the rules that it breaks.

        Each is let pass, to spare later turns.
        """
        purse, earns = self.purses[turn.player], self._earns(turn)
        unplaced = self._placing(turn, purse.held, earns)
        broken = [unplaced, *self._tile(turn), self._office(turn)]
        self.purses[turn.player] = Purse(
            purse.earned + earns,
            purse.bought + turn.buy,
            purse.placed + (0 if unplaced else turn.candles),
        )
        self.supply = max(0, self.supply - earns - turn.buy)
        self.candles[turn.district] += turn.candles
        self.played.append(turn)
        if turn.merchant:
            self.settled.add((turn.player, turn.district))
        if turn.takes_back and turn.tile == "office":
            self.taken_back.setdefault(turn.takes_back, len(self.played))
        return list(filter(None, broken))

    def _earns(self, turn: Turn) -> bool:
        first_here = turn.merchant and (turn.player, turn.district) not in self.settled
        return first_here and self.supply > 0

    def _placing(self, turn: Turn, held: int, earns: bool) -> str | None:
        if turn.candles and turn.tile not in BUILDINGS:
            return _("candles go only on the Palace, Plaza or House Tower just placed")
        if (message := too_many_on_tile(turn.candles)) or turn.candles <= held:
            return message
        if earns:
            return ngettext(
                "{name} places {count} candle but holds {held}, "
                "and this turn's candle is earned only after placing",
                "{name} places {count} candles but holds {held}, "
                "and this turn's candle is earned only after placing",
                turn.candles,
                name=turn.player,
                held=held,
            )
        return ngettext(
            "{name} places {count} candle but holds {held}",
            "{name} places {count} candles but holds {held}",
            turn.candles,
            name=turn.player,
            held=held,
        )

    def _tile(self, turn: Turn) -> Iterator[str]:
        building = turn.tile in BUILDINGS
        if turn.merchant and not building:
            yield _("only a Palace, Plaza or House Tower takes a merchant")
        if not turn.district and (
            turn.tile == "graveyard" or (building and (turn.merchant or turn.candles))
        ):
            yield _("this turn has no district; say where the tile went, like `district: north 1`")
        if turn.buy and turn.tile != "shop":
            yield _("a candle can be bought only with a Shop")
        elif turn.buy and self.supply == 0:
            yield _("the supply is empty, so there is no candle to buy")

    def _office(self, turn: Turn) -> str | None:
        if (number := turn.takes_back) is None:
            return None
        if turn.tile != "office":
            return _("only the Office takes a tile back")
        if not 1 <= number <= len(self.played):
            return _(
                "takes_back must be an earlier turn, counted from 1, and this is turn {turn}",
                turn=len(self.played) + 1,
            )
        if self.played[number - 1].candles:
            return _(
                "the Office cannot take back the tile of turn {turn}, which holds a candle",
                turn=number,
            )
        if number in self.taken_back:
            return _(
                "the tile of turn {turn} was already taken back in turn {earlier}",
                turn=number,
                earlier=self.taken_back[number],
            )
        return None


def _compare(city: City, table: _Table, problems: Problems) -> None:
    """Compare `sides`, which is what gets scored, with the log."""
    for district in city.districts:
        if district.candles is not None and district.candles != table.candles[district.name]:
            message = ngettext(
                "{district} gives {count} candle, but the candle log places {logged} there",
                "{district} gives {count} candles, but the candle log places {logged} there",
                district.candles,
                district=district.name,
                logged=table.candles[district.name],
            )
            problems.error(district.locations.get("candles"), message)
    merchants = Counter((m.player, m.building, d.name) for d in city.districts for m in d.merchants)
    graveyards = Counter({district.name: district.graveyards for district in city.districts})
    for number, turn in enumerate(table.played, 1):
        if number in table.taken_back or not turn.district:
            continue
        if turn.merchant and turn.tile != "palace":
            merchants[key := (turn.player, turn.tile, turn.district)] -= 1
            if merchants[key] < 0:
                message = _(
                    "this turn puts a merchant of {name} in {district}, "
                    "but `sides` lacks it; add it there, or correct the turn",
                    name=turn.player,
                    district=turn.district,
                )
                problems.error(turn.location, message)
        if turn.tile == "graveyard":
            graveyards[turn.district] -= 1
            if graveyards[turn.district] < 0:
                message = _(
                    "this turn puts a Graveyard in {district}, "
                    "but `sides` lacks it; add it there, or correct the turn",
                    district=turn.district,
                )
                problems.error(turn.location, message)
