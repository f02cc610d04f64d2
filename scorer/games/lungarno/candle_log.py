"""Replay the turns under La Luminara's rules, to find each district's candles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorer.games.lungarno.city import BUILDINGS, CANDLES_PER_TILE, City, Ledger, Purse, Turn
from scorer.problems import Problems
from scorer.text import counted


def replay(city: City, problems: Problems) -> City:
    """The city with the candles that its log places, and with its ledger."""
    if not city.turns or city.rules.candle_supply is None:
        return city
    errors = problems.errors
    table = _Table(city.rules.candle_supply, list(city.florins))
    for turn in city.turns:
        if turn:
            for broken in table.broken_rules(turn):
                problems.error(turn.place, broken)
            if turn.candles and not turn.merchant and turn.tile in BUILDINGS:
                doubt = "these candles go on a tile with no merchant, which the rules may not allow"
                problems.warning(turn.place, f"{doubt}; they are counted")
        table.play(turn)
    if table.in_doubt or problems.errors > errors:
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
        self.played: list[Turn | None] = []
        self.taken_back: dict[int, int] = {}  # a turn's number: that of the Office's turn
        self.in_doubt = False  # after a turn that could not be read

    def broken_rules(self, turn: Turn) -> Iterator[str]:
        building = turn.tile in BUILDINGS
        held = self.purses[turn.player].held
        if turn.merchant and not building:
            yield "only a Palace, Plaza or House Tower takes a merchant"
        if turn.candles and not building:
            yield "candles go only on the Palace, Plaza or House Tower just placed"
        elif turn.candles > CANDLES_PER_TILE:
            yield f"a tile takes {CANDLES_PER_TILE} candles at most, not {turn.candles}"
        elif turn.candles > held and not self.in_doubt:
            late = ", and this turn's candle is earned only after placing" * self._earns(turn)
            yield f"{turn.player} places {counted(turn.candles, 'candle')} but holds {held}{late}"
        if not turn.district and (
            turn.tile == "graveyard" or (building and (turn.merchant or turn.candles))
        ):
            yield "this turn has no district; say where the tile went, like `district: north 1`"
        if turn.buy and turn.tile != "shop":
            yield "a candle can be bought only with a Shop"
        elif turn.buy and self.supply == 0 and not self.in_doubt:
            yield "the supply is empty, so there is no candle to buy"
        if turn.takes_back is not None and (broken := self._office(turn, turn.takes_back)):
            yield broken

    def _office(self, turn: Turn, number: int) -> str | None:
        if turn.tile != "office":
            return "only the Office takes a tile back"
        if not 1 <= number <= len(self.played):
            this = len(self.played) + 1
            return f"takes_back must be an earlier turn, counted from 1, and this is turn {this}"
        if (target := self.played[number - 1]) and target.candles:
            return f"the Office cannot take back the tile of turn {number}, which holds a candle"
        if number in self.taken_back:
            earlier = self.taken_back[number]
            return f"the tile of turn {number} was already taken back in turn {earlier}"
        return None

    def _earns(self, turn: Turn) -> bool:
        first_here = turn.merchant and (turn.player, turn.district) not in self.settled
        return first_here and self.supply > 0

    def play(self, turn: Turn | None) -> None:
        """A broken rule goes in the player's favour, so that no later turn is blamed for it."""
        self.played.append(turn)
        if turn is None:
            self.in_doubt = True
            return
        purse, earns = self.purses[turn.player], self._earns(turn)
        legal = turn.tile in BUILDINGS and turn.candles <= min(purse.held, CANDLES_PER_TILE)
        self.purses[turn.player] = Purse(
            purse.earned + earns, purse.bought + turn.buy, purse.placed + turn.candles * legal
        )
        self.supply = max(0, self.supply - earns - turn.buy)
        self.candles[turn.district] += turn.candles
        if turn.merchant:
            self.settled.add((turn.player, turn.district))
        if turn.takes_back and turn.tile == "office":
            self.taken_back.setdefault(turn.takes_back, len(self.played))


def _compare(city: City, table: _Table, problems: Problems) -> None:
    """Hold `sides`, which is what gets scored, against the log."""
    districts = {district.name: district for district in city.districts if district.sound}
    for name, district in districts.items():
        if district.candles is not None and district.candles != table.candles[name]:
            problems.error(
                district.places.get("candles"),
                f"{name} gives {counted(district.candles, 'candle')}, "
                f"but the candle log places {table.candles[name]} there",
            )
    merchants = Counter((m.player, m.building, d.name) for d in city.districts for m in d.merchants)
    graveyards = Counter({district.name: district.graveyards for district in city.districts})
    for number, turn in enumerate(table.played, 1):
        if not turn or number in table.taken_back or turn.district not in districts:
            continue
        lacks = f"in {turn.district}, but `sides` lacks it, so it is not scored"
        if turn.merchant and turn.tile != "palace":
            merchants[key := (turn.player, turn.tile, turn.district)] -= 1
            if merchants[key] < 0:
                merchant = f"a merchant of {turn.player} in a {BUILDINGS[turn.tile]}"
                problems.warning(turn.place, f"this turn puts {merchant} {lacks}")
        if turn.tile == "graveyard":
            graveyards[turn.district] -= 1
            if graveyards[turn.district] < 0:
                problems.warning(turn.place, f"this turn puts a Graveyard {lacks}")
