"""The scoresheet: the city, where each florin went, the winner, and the darker side."""

from collections.abc import Iterable, Iterator, Sequence

from scorer.core.i18n import _, listed, ngettext
from scorer.core.model.badges import badges
from scorer.core.model.blocks import Band, Block, Cell, Grid, Line, Sentence, Table, colour_tag
from scorer.core.model.house_rules import rules_in_force
from scorer.core.model.result import PlayerResult, in_rank_order, winners
from scorer.games.lungarno import close_calls, words
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import District, Ledger, Merchant
from scorer.games.lungarno.house_rules import HOUSE_RULES
from scorer.games.lungarno.rules import (
    DARKNESS_COST,
    LEAST_REVENUE,
    LIT,
    Luminara,
    Pay,
    Score,
    winners_without_darkness,
)

_ADJUSTMENTS = ("graveyard", "darkness", "floor")
_MOST_IN_A_COLUMN = 3  # merchants, on a phone


def scoresheet(score: Score) -> Iterator[Block]:
    yield draw_city(score)
    if score.city.ledger:
        yield from _ledger(score.city.ledger)
    yield from rules_in_force(HOUSE_RULES, score.city.rules, len(score.players))
    yield from _revenues(score)
    yield _ranking(score)
    yield from verdict(score.players)
    yield Sentence(" ".join(_darkness(score.luminara)))
    yield from map(Sentence, _without_darkness(score))
    if score.luminara:
        yield Sentence(close_calls.verdict(close_calls.close_calls(score)))


def draw_city(score: Score) -> Grid:
    """Draw the two sides, with the river between them."""
    bands = [_side(score, 0), Band([], "Arno", "river", fill="~"), _side(score, 1)]
    players = tuple(score.city.florins)
    legend = [
        Line(name, colour_tag(players, name), badge=badges(players)[name]) for name in players
    ]
    legend += [Line(words.building(kind), kind, icons=1) for kind in BUILDINGS]
    return Grid(bands, "city", legend=legend)


def _side(score: Score, number: int) -> Band:
    side = score.city.sides[number]
    label = name = words.place_name(side.name)
    tags = "side"
    if score.luminara:
        count = score.luminara.sides[number].candles
        label = ngettext("{side}: {count} candle", "{side}: {count} candles", count, side=name)
        if side.name == score.darker_side:
            tags = "side darker"
            label = ngettext(
                "{side}: {count} candle, darker",
                "{side}: {count} candles, darker",
                count,
                side=name,
            )
    cells = [
        Cell(
            list(_district(score, district)),
            "crowded" if district.merchants[_MOST_IN_A_COLUMN:] else "",
        )
        for district in side.districts
    ]
    # Each label stands on the outer edge, away from the river.
    return Band(cells, label, tags, label_below=number > 0)


def _district(score: Score, district: District) -> Iterator[Line]:
    yield Line(words.place_name(district.name), "name")
    if count := district.candles:
        yield Line(words.candles(count), "candles", count, str(count))
    if count := district.graveyards:
        text = words.graveyards(count) if count > 1 else _("Graveyard")
        yield Line(text, "graveyards", count, str(count))
    yield from (
        draw_merchant(merchant, tuple(score.city.florins)) for merchant in district.merchants
    )


def draw_merchant(merchant: Merchant, players: tuple[str, ...]) -> Line:
    """Draw a merchant. In brief, it is its owner's badge, its building and its base revenue."""
    tags = f"merchant {merchant.building} {colour_tag(players, merchant.player)}"
    badge = badges(players)[merchant.player]
    return Line(words.merchant(merchant), tags, 1, str(merchant.base), badge)


def _ledger(ledger: Ledger) -> Iterator[Block]:
    rows = [[name, *map(str, (*purse, purse.held))] for name, purse in ledger.purses.items()]
    yield Table([_("Candles"), _("Earned"), _("Bought"), _("Placed"), _("Held")], rows)
    yield Sentence(
        ngettext(
            "The supply has {count} candle left.",
            "The supply has {count} candles left.",
            ledger.supply,
        )
    )


def darker_side(luminara: Luminara) -> str:
    """Return the sentence that names the darker side."""
    if not luminara.darker_side:
        return _("Neither side is darker.")
    return _("The darker side is {side}.", side=words.place_name(luminara.darker_side))


def _darkness(luminara: Luminara | None) -> Iterator[str]:
    if not luminara:
        yield words.without_luminara()
        return
    dark, light = sorted(luminara.sides, key=lambda side: side.name != luminara.darker_side)
    yield darker_side(luminara)
    if luminara.decided_by == "tie":
        if dark.lit_districts:  # which takes several candles
            yield ngettext(
                "Each has {candles} candles, and {count} district with at least {lit} candles.",
                "Each has {candles} candles, and {count} districts with at least {lit} candles.",
                dark.lit_districts,
                candles=dark.candles,
                lit=LIT,
            )
        else:
            yield ngettext(
                "Each has {count} candle, and 0 districts with at least {lit} candles.",
                "Each has {count} candles, and 0 districts with at least {lit} candles.",
                dark.candles,
                lit=LIT,
            )
        return
    if luminara.decided_by == "candles":
        yield ngettext(
            "It has {count} candle, against {more} for {other}.",
            "It has {count} candles, against {more} for {other}.",
            dark.candles,
            more=light.candles,
            other=words.place_name(light.name),
        )
    else:
        yield ngettext(
            "Both sides have {count} candle, and {side} has fewer districts "
            "with at least {lit} candles ({fewer} against {more}).",
            "Both sides have {count} candles, and {side} has fewer districts "
            "with at least {lit} candles ({fewer} against {more}).",
            dark.candles,
            side=words.place_name(dark.name),
            lit=LIT,
            fewer=dark.lit_districts,
            more=light.lit_districts,
        )
    yield ngettext(
        "Merchants in its House Towers and Plazas earn {count} florin less.",
        "Merchants in its House Towers and Plazas earn {count} florins less.",
        DARKNESS_COST,
    )


def _revenues(score: Score) -> Iterator[Block]:
    headers = {
        "base": _("Base"),
        "graveyard": _("Graveyard"),
        "darkness": _("Darkness"),
        "floor": _("Waived"),
        "revenue": _("Revenue"),
    }
    everyone = [pay for merchants in score.pay.values() for pay in merchants]
    for column in _ADJUSTMENTS:
        if not any(getattr(pay, column) for pay in everyone):
            del headers[column]
    for player in in_rank_order(score.players):
        merchants = score.pay[player.name]
        rows = [
            [words.place_name(p.district), words.building(p.building), *_figures([p], headers)]
            for p in merchants
        ]
        yield Table(
            header=[player.name, _("Building"), *headers.values()],
            rows=rows or [[_("no merchants"), *[""] * (len(headers) + 1)]],
            words=(0, 1),
            total=[_("Total"), "", *_figures(merchants, headers)],
            tags=colour_tag(score.city.florins, player.name),
        )
    if "floor" in headers:
        yield Sentence(_("Waived: a merchant never earns less than {least}.", least=LEAST_REVENUE))


def _figures(pay: Sequence[Pay], columns: Iterable[str]) -> Iterator[str]:
    for column in columns:
        amount = sum(getattr(merchant, column) for merchant in pay)
        yield str(amount) if column not in _ADJUSTMENTS else f"{amount:+}" if amount else ""


def _ranking(score: Score) -> Table:
    """Return the table that explains the result by itself: each of its rows adds up."""
    parts = {"base": _("Base"), "graveyard": _("Graveyards")}
    if score.luminara:
        parts["darkness"] = _("Darkness")
    if any(pay.floor for merchants in score.pay.values() for pay in merchants):
        parts["floor"] = _("Waived")
    rows, brief = [], []
    for player in in_rank_order(score.players):
        start = [str(player.rank), player.name, str(score.city.florins[player.name])]
        figures = (figure or "0" for figure in _figures(score.pay[player.name], parts))
        rows.append([*start, *figures, str(player.total)])
        brief.append([*start, str(score.revenues[player.name]), str(player.total)])
    start = [_("Rank"), _("Player"), _("In hand")]
    in_brief = Table([*start, _("Revenue"), _("Total")], brief, words=(1,), tags="ranking")
    header = [*start, *parts.values(), _("Total")]
    return in_brief._replace(header=header, rows=rows, in_brief=in_brief)


def verdict(players: Sequence[PlayerResult]) -> list[Block]:
    winner, *others = in_rank_order(players)
    blocks: list[Block] = [Sentence(_winner(players), strong=True)]
    if beaten := [other.name for other in others if other.total == winner.total and other.rank > 1]:
        params = {"name": winner.name, "names": listed(beaten)}
        blocks.append(Sentence(_("{name} won the tie with {names}, as recorded.", **params)))
    return blocks


def _winner(players: Sequence[PlayerResult]) -> str:
    names, total = winners(players), in_rank_order(players)[0].total
    if len(names) == 1:
        return ngettext(
            "{name} wins with {count} florin.",
            "{name} wins with {count} florins.",
            total,
            name=names[0],
        )
    return ngettext(
        "{names} share the win with {count} florin.",
        "{names} share the win with {count} florins.",
        total,
        names=listed(names),
    )


def _without_darkness(score: Score) -> Iterator[str]:
    others, actual = winners_without_darkness(score), winners(score.players)
    if others == actual:
        return
    if len(others) > 1:
        yield _(
            "The candles decided it: with no darker side, {names} would have shared the win.",
            names=listed(others),
        )
    elif others[0] in actual:
        yield _(
            "The candles decided it: with no darker side, {name} would have won alone.",
            name=others[0],
        )
    else:
        yield _(
            "The candles decided it: with no darker side, {name} would have won.", name=others[0]
        )
