"""Each single miscounted candle that would change the winners."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from scorer.core.i18n import _, either, listed, ngettext
from scorer.core.model.blocks import Block, Sentence, Table
from scorer.core.model.result import Json, winners
from scorer.core.problems import InvalidInput
from scorer.games.lungarno import rules, words
from scorer.games.lungarno.city import City
from scorer.games.lungarno.rules import Light, Score

MOST_LISTED = 100_000  # a real city has 100 at most


class _Change(NamedTuple):
    """What a candle more or fewer in some districts does to their side."""

    side: int
    candles: int
    lit_districts: int


class CloseCall(NamedTuple):
    """A candle taken from any of `sources` and put in any of `targets`; either may be empty."""

    sources: Sequence[str]
    targets: Sequence[str]
    darker_side: str | None
    winners: Sequence[str]
    sides: tuple[str | None, str | None]  # of the sources and the targets
    anywhere: bool = False  # on those sides, the district does not matter

    def pairs(self) -> Iterator[tuple[str | None, str | None]]:
        nowhere: Sequence[str | None] = [None]
        ends = product(self.sources or nowhere, self.targets or nowhere)
        return ((source, target) for source, target in ends if source != target)

    def without_overlap(self) -> Iterator["CloseCall"]:
        """Yield the same moves, in parts that have no district at both ends."""
        both = set(self.sources) & set(self.targets)
        others = [source for source in self.sources if source not in both]
        if others or not both:
            yield self._replace(sources=others)
        for source in filter(both.__contains__, self.sources):
            if targets := [target for target in self.targets if target != source]:
                yield self._replace(sources=[source], targets=targets)


def close_calls(score: Score) -> list[CloseCall]:
    """Return the close calls. Districts in which a candle does the same are tried together."""
    if not score.luminara:
        return []
    city, lights = score.city, score.luminara.sides
    room = sum(light.candles for light in lights) < (city.rules.candle_supply or 0)

    @cache
    def winners_if(darker_side: str | None) -> list[str]:
        return winners(rules.rank(city, rules.revenues_of(rules.pay_merchants(city, darker_side))))

    by_sides: dict[object, list[CloseCall]] = defaultdict(list)
    for (taken, sources), (put, targets) in product(_changes(score, -1), _changes(score, +1)):
        darker = rules.find_darker_side(_changed(lights, taken, put)).darker_side
        sides = lights[taken.side].name if taken else None, lights[put.side].name if put else None
        call = CloseCall(sources, targets, darker, winners_if(darker), sides)
        if (taken or room) and any(call.pairs()):
            by_sides[sides].append(call)
    calls = [
        call._replace(anywhere=all(other.winners == call.winners for other in alike))
        for alike in by_sides.values()
        for call in alike
        if call.winners != winners(score.players)
    ]
    return sorted(calls, key=lambda call: (not call.anywhere, all(call.sides)))


def _changes(score: Score, step: int) -> list[tuple[_Change | None, list[str]]]:
    districts: dict[_Change | None, list[str]] = {None: []}
    for number, side in enumerate(score.city.sides):
        for district in side.districts:
            if (had := district.candles or 0) + step >= 0:
                newly_lit = int(rules.is_lit(had + step)) - int(rules.is_lit(had))
                change = _Change(number, step, newly_lit)
                districts.setdefault(change, []).append(district.name)
    return list(districts.items())


def _changed(lights: Sequence[Light], *changes: _Change | None) -> list[Light]:
    changed = list(lights)
    for side, candles, lit in filter(None, changes):
        name, had, had_lit = changed[side]
        changed[side] = Light(name, had + candles, had_lit + lit)
    return changed


def _listable(score: Score) -> list[CloseCall]:
    """Return the close calls. Raises InvalidInput if a huge city has too many to list."""
    calls = close_calls(score)
    if sum(max(1, len(call.sources)) * max(1, len(call.targets)) for call in calls) > MOST_LISTED:
        raise InvalidInput(
            _("this city is past the limit of {most:,} close calls", most=MOST_LISTED)
        )
    return calls


def export(score: Score) -> list[Json]:
    return [
        {"from": source, "to": target, "darker_side": call.darker_side, "winners": call.winners}
        for call in _listable(score)
        for source, target in call.pairs()
    ]


def listing(score: Score) -> Iterator[Block]:
    if not score.luminara:
        yield Sentence(words.without_luminara())
        return
    calls = _listable(score)
    yield Sentence(verdict(calls))
    if calls:
        header = [_("A candle from"), _("To"), _("Darker side"), _("Would win")]
        yield Table(header, list(_rows(calls, score.city)), words=range(len(header)))


def _rows(calls: Sequence[CloseCall], city: City) -> Iterator[list[str]]:
    """Sources share a row where the same targets give the same outcome."""
    ends = [*(district.name for district in city.districts), None]
    order = {end: number for number, end in enumerate(ends)}
    outcomes: dict[tuple[str, str], dict[str | None, set[str | None]]] = {}
    for call in calls:
        outcome = words.place_name(call.darker_side or _("neither")), listed(call.winners)
        for source, target in call.pairs():
            outcomes.setdefault(outcome, defaultdict(set))[source].add(target)

    def spelt(districts: Iterable[str | None]) -> str:
        in_order = sorted(districts, key=order.__getitem__)
        return either(words.place_name(name) if name else _("the supply") for name in in_order)

    for outcome, targets_of in outcomes.items():
        sources_of: dict[frozenset[str | None], list[str | None]] = defaultdict(list)
        for source, targets in targets_of.items():
            sources_of[frozenset(targets)].append(source)
        for shared, sources in sources_of.items():
            yield [spelt(sources), spelt(shared), *outcome]


def verdict(calls: Sequence[CloseCall]) -> str:
    """Return the plainest close call, and whether there are others."""
    if not calls:
        return _("No single candle changes the winner.")
    first = calls[0]
    others = [call for call in calls[1:] if not first.anywhere or call.sides != first.sides]
    parts = first.without_overlap()
    sentence = _sentence(next(parts))
    if others or any(parts):
        return " ".join([sentence, _("Other close calls change it too.")])
    return sentence


def _either(districts: Sequence[str]) -> str:
    return either(map(words.place_name, districts)) if districts else ""


def _sentence(call: CloseCall) -> str:
    # Along one side, it is the districts that tell a move's ends apart.
    by_side = call.anywhere and call.sides[0] != call.sides[1]
    source, target = (words.place_name(side or "") for side in call.sides)
    if not by_side:
        source, target = _either(call.sources), _either(call.targets)
    count, params = (
        len(call.winners),
        {"source": source, "target": target, "names": listed(call.winners)},
    )
    match by_side, bool(source), bool(target):
        case True, False, True:
            return ngettext(
                "Count the candles again: one more on the {target} side, and {names} would win.",
                "Count the candles again: one more on the {target} side, "
                "and {names} would share the win.",
                count,
                **params,
            )
        case True, True, False:
            return ngettext(
                "Count the candles again: one fewer on the {source} side, and {names} would win.",
                "Count the candles again: one fewer on the {source} side, "
                "and {names} would share the win.",
                count,
                **params,
            )
        case False, False, True:
            return ngettext(
                "Count the candles again: one more in {target}, and {names} would win.",
                "Count the candles again: one more in {target}, and {names} would share the win.",
                count,
                **params,
            )
        case False, True, False:
            return ngettext(
                "Count the candles again: one fewer in {source}, and {names} would win.",
                "Count the candles again: one fewer in {source}, and {names} would share the win.",
                count,
                **params,
            )
    return ngettext(
        "Count the candles again: one moved from {source} to {target}, and {names} would win.",
        "Count the candles again: one moved from {source} to {target}, "
        "and {names} would share the win.",
        count,
        **params,
    )
