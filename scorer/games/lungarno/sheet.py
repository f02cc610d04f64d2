"""The score sheet: the city, the darker side, where each florin went, and the winner."""

from collections.abc import Iterator, Sequence
from typing import Literal

from scorer.games.lungarno.city import BUILDINGS, District, Ledger, Side
from scorer.games.lungarno.rules import LIT, Luminara, Payment, Settlement
from scorer.model.result import in_rank_order, verdict, winners
from scorer.model.sheet import Band, Block, Cell, Grid, Line, Sentence, Table
from scorer.text import counted, listed

_Column = Literal["base", "graveyard", "darkness", "floor", "revenue"]
_ADJUSTMENTS: Sequence[_Column] = ("graveyard", "darkness", "floor")


def sheet(settlement: Settlement) -> list[Block]:
    ledger = settlement.city.ledger
    return [
        _city(settlement),
        *(_ledger(ledger) if ledger else ()),
        Sentence(_darkness(settlement.luminara)),
        *_revenues(settlement),
        *_ranking(settlement),
    ]


def _colour(settlement: Settlement, player: str) -> str:
    return f"seat{list(settlement.city.florins).index(player) + 1}"


def _city(settlement: Settlement) -> Grid:
    north, south = (_side(settlement, side) for side in settlement.city.sides)
    return Grid([north, Band([], "Arno", "river"), south], "city")


def _side(settlement: Settlement, side: Side) -> Band:
    cells = [Cell(list(_district(settlement, district))) for district in side.districts]
    if not settlement.luminara:
        return Band(cells, side.name, "side")
    label = f"{side.name}: {counted(sum(d.candles or 0 for d in side.districts), 'candle')}"
    if side.name == settlement.luminara.darker_side:
        return Band(cells, f"{label}, darker", "side darker")
    return Band(cells, label, "side")


def _district(settlement: Settlement, district: District) -> Iterator[Line]:
    yield Line(district.name, "name")
    if district.candles:
        yield Line(counted(district.candles, "candle"), "candles", district.candles)
    if count := district.graveyards:
        yield Line(counted(count, "Graveyard") if count > 1 else "Graveyard", "graveyards", count)
    for player, building, base, _ in district.merchants:
        tags = f"merchant {building} {_colour(settlement, player)}"
        yield Line(f"{player} {building} {base}", tags, 1)


def _ledger(ledger: Ledger) -> Iterator[Block]:
    rows = [[name, *map(str, (*purse, purse.held))] for name, purse in ledger.purses.items()]
    yield Table(["Candles", "Earned", "Bought", "Placed", "Held"], rows)
    yield Sentence(f"The supply has {counted(ledger.supply, 'candle')} left.")


def _darkness(luminara: Luminara | None) -> str:
    if not luminara:
        return "No candles are given, so the game was scored without La Luminara."
    dark, light = sorted(luminara.sides, key=lambda side: side.name != luminara.darker_side)
    candles, lit = counted(dark.candles, "candle"), f"with at least {LIT} candles"
    if luminara.decided_by == "tie":
        districts = counted(dark.lit_districts, "district")
        return f"Neither side is darker. Each has {candles}, and {districts} {lit}."
    if luminara.decided_by == "candles":
        why = f"It has {candles}, against {light.candles} for {light.name}."
    else:
        why = (
            f"Both sides have {candles}, and {dark.name} has fewer districts {lit} "
            f"({dark.lit_districts} against {light.lit_districts})."
        )
    cost = "Merchants in its House Towers and Plazas earn 1 florin less."
    return f"The darker side is {dark.name}. {why} {cost}"


def _revenues(settlement: Settlement) -> Iterator[Block]:
    everyone = [payment for payments in settlement.payments.values() for payment in payments]
    used = [name for name in _ADJUSTMENTS if any(payment[name] for payment in everyone)]
    columns: list[_Column] = ["base", *used, "revenue"]
    for player in in_rank_order(settlement.players):
        payments = settlement.payments[player.name]
        rows = [
            [p["district"], BUILDINGS[p["building"]], *_figures([p], columns)] for p in payments
        ]
        yield Table(
            header=[player.name, "Building", *map(str.capitalize, columns)],
            rows=rows or [["no merchants", *[""] * (len(columns) + 1)]],
            words=(0, 1),
            total=["Total", "", *_figures(payments, columns)],
            tags=_colour(settlement, player.name),
        )
    if "floor" in used:
        yield Sentence("Floor: a merchant never earns less than 0.")


def _figures(payments: Sequence[Payment], columns: Sequence[_Column]) -> Iterator[str]:
    for column in columns:
        amount = sum(payment[column] for payment in payments)
        yield str(amount) if column not in _ADJUSTMENTS else f"{amount:+}" if amount else ""


def _ranking(settlement: Settlement) -> Iterator[Block]:
    florins = settlement.city.florins
    rows = [
        [str(p.rank), p.name, str(florins[p.name]), str(p.total - florins[p.name]), str(p.total)]
        for p in in_rank_order(settlement.players)
    ]
    yield Table(["Rank", "Player", "In hand", "Revenue", "Total"], rows, words=(1,), tags="ranking")
    best = max(player.total for player in settlement.players)
    yield Sentence(f"{verdict(settlement.players)} with {counted(best, 'florin')}.", strong=True)
    others = settlement.winners_without_darkness
    if others != winners(settlement.players):
        outcome = "shared the win" if len(others) > 1 else "won"
        alone = " alone" * (len(others) == 1 and others[0] in winners(settlement.players))
        yield Sentence(
            f"The candles decided it: with no darker side, "
            f"{listed(others)} would have {outcome}{alone}."
        )
