"""A city whose players or house rules have changed, so that it may no longer fit them."""

import math
from contextlib import suppress
from dataclasses import dataclass

from scorer.core.i18n import _, ngettext
from scorer.core.parsing.prefixes import WHOLE_NAMES
from scorer.core.problems import InvalidInput
from scorer.editing.draft import Draft, Part
from scorer.editing.edit import apply_edits
from scorer.editing.editor import Offer
from scorer.editing.lungarno.answers import parse_district, spell_out
from scorer.editing.lungarno.draft import (
    districts_of,
    furthest_filled,
    is_filled,
    rules_of,
    with_district,
)
from scorer.editing.lungarno.edits import CityEdit
from scorer.editing.lungarno.parts import DistrictKey, ShortSide
from scorer.editing.lungarno.questions import DistrictQuestion, FlorinsQuestion
from scorer.editing.parts import HouseRuleValue
from scorer.games.lungarno.city import District
from scorer.games.lungarno.house_rules import CANDLES_PER_PLAYER

MOST_DISTRICTS = 20  # to a side, so that a typo opens no flood of questions

_DISTRICTS = HouseRuleValue("districts_per_side")
_SUPPLY = HouseRuleValue("candle_supply")


def fit_to_players(before: Draft, after: Draft, ask_again: bool) -> Draft:
    """Adapt the city to its players. With `ask_again`, answers that do not fit are set aside."""
    if ask_again or len(before.players) != len(after.players):
        after = _with_full_sides(after)
    if not ask_again:
        return after
    for player in {*before.players} - {*after.players}:
        if answer := FlorinsQuestion(player).answer(before):
            after = after.set(FlorinsQuestion(player).earlier_answer, answer)
    for question in map(FlorinsQuestion, after.players):
        with suppress(InvalidInput):
            after = apply_edits(after, question.parse(after, after[question.earlier_answer] or ""))
    return _refit_districts(before, after)


def fit_to_rules(before: Draft, after: Draft) -> Draft:
    """Adapt the city to its number of districts. Only empty ones may leave it."""
    if before[_DISTRICTS] == after[_DISTRICTS]:
        return after
    count = rules_of(after).districts_per_side or 0
    if count > MOST_DISTRICTS:
        raise InvalidInput(_("a side has 1 to {most} districts", most=MOST_DISTRICTS))
    for key in districts_of(before):
        if count < key.number <= (rules_of(before).districts_per_side or 0) and is_filled(
            after, key
        ):
            message = _(
                "{district} would leave the city; empty it first", district=key.label(after)
            )
            raise InvalidInput(message)
    return _with_full_sides(after)


def offer(draft: Draft) -> Offer | None:
    """Offer house rules, where the city is larger than its players' rules allow."""
    if not KeepCity().needed_rules(draft):
        return None
    rules = rules_of(draft)
    reason = ngettext(
        "{players} players have {count} district to a side and {candles} candles, "
        "and this city has more.",
        "{players} players have {count} districts to a side and {candles} candles, "
        "and this city has more.",
        rules.districts_per_side or 0,
        players=len(draft.players),
        candles=rules.candle_supply,
    )
    return Offer(reason, _("Keep the city, as a house rule"), KeepCity())


@dataclass(frozen=True)
class KeepCity(CityEdit):
    """Sets the house rules that the city needs as it stands."""

    action = "keep city"

    def apply(self, draft: Draft) -> Draft:
        kept = draft.update(self.needed_rules(draft))
        return _refit_districts(kept, kept)

    def needed_rules(self, draft: Draft) -> dict[Part, int]:
        rules = rules_of(draft)
        needed: dict[Part, int] = {}
        if (furthest := furthest_filled(draft)) > (rules.districts_per_side or 0):
            needed[_DISTRICTS] = furthest
        districts = (
            _set_aside_district(draft, key) or district
            for key, district in districts_of(draft).items()
        )
        if (candles := sum(district.candles or 0 for district in districts)) > (
            rules.candle_supply or 0
        ):
            needed[_SUPPLY] = math.ceil(candles / CANDLES_PER_PLAYER) * CANDLES_PER_PLAYER
        return needed


def _with_full_sides(draft: Draft) -> Draft:
    return draft.without(draft.all(ShortSide))


def _refit_districts(before: Draft, after: Draft) -> Draft:
    """Keep or bring back each district that fits, and ask again for the others."""
    rules, old, new = rules_of(after), districts_of(before), districts_of(after)
    allowed = rules.districts_per_side or 0
    # A city that has too many districts is kept whole, until the players say what holds.
    candles_left = math.inf if furthest_filled(after) > allowed else rules.candle_supply or 0
    for key in {**old, **new}:
        question = DistrictQuestion(key)
        district = None
        if key in old and not question.is_open(before):
            after = after.set(question.earlier_answer, spell_out(old[key]))
            if key in new and (key.number > allowed or new[key].merchants == old[key].merchants):
                district = new[key]
        elif key in new:
            district = _set_aside_district(after, key)
        if district and (district.candles or 0) <= candles_left:
            candles_left -= district.candles or 0
            after = question.mark_answered(with_district(after, key, district))
        elif after[question.earlier_answer] is not None:
            after = with_district(after, key, District("")).set(question, None)
    return after


def _set_aside_district(draft: Draft, key: DistrictKey) -> District | None:
    """Return an answer that was set aside, if all its players are there."""
    if (answer := draft[DistrictQuestion(key).earlier_answer]) is not None:
        with suppress(InvalidInput):
            return parse_district(answer, draft.players, WHOLE_NAMES)
    return None
