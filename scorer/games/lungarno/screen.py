"""The city as a form: what can be tapped, and what `screen.html` needs."""

from collections.abc import Mapping
from itertools import chain

from scorer.games.lungarno import changes, rules, words
from scorer.games.lungarno import draft as plans
from scorer.games.lungarno.city import BUILDINGS
from scorer.games.lungarno.draft import CityDraft
from scorer.games.lungarno.house_rules import rules_for
from scorer.games.lungarno.sheet import draw_city
from scorer.i18n import _
from scorer.model.draft import Edit, player_key
from scorer.model.screen import Screen, View
from scorer.model.sheet import Cell, Grid, Line
from scorer.parsing.reader import parse_amount
from scorer.problems import InvalidInput


def _candles(draft: CityDraft, key: str, count: int) -> list[Edit]:
    return [plans.SetCandles(key, count)]


def _more_candles(draft: CityDraft, key: str) -> list[Edit]:
    return [plans.SetCandles(key, 1, more=True)]


def _graveyards(draft: CityDraft, key: str, more: int) -> list[Edit]:
    return [plans.AddGraveyards(key, more)]


def _add(draft: CityDraft, key: str, player: str, building: str, text: str) -> list[Edit]:
    return [plans.AddMerchant(key, player, building, _amount(text))]


def _remove(draft: CityDraft, key: str, owner: str, stands_in: str, base: int) -> list[Edit]:
    return [plans.RemoveMerchant(key, owner, stands_in, base)]


def _replace(
    draft: CityDraft,
    key: str,
    owner: str,
    stands_in: str,
    base: int,
    player: str,
    building: str,
    text: str,
) -> list[Edit]:
    return _remove(draft, key, owner, stands_in, base) + _add(draft, key, player, building, text)


def _florins(draft: CityDraft, player: str, text: str) -> list[Edit]:
    return [plans.SetFlorins(player, _amount(text))]


def _rule(draft: CityDraft, rule: str, text: str) -> list[Edit]:
    if not (edits := changes.house_rule(rule, text.strip())):
        raise InvalidInput(_("this request is not understood; reload the page"))
    return edits


def _luminara(draft: CityDraft, used: bool) -> list[Edit]:
    return [plans.UseLuminara(used)]


def _name_district(draft: CityDraft, key: str, text: str) -> list[Edit]:
    return [plans.NameDistrict(key, text)]


def _name_side(draft: CityDraft, side: str, text: str) -> list[Edit]:
    return [plans.NameSide(side, text)]


def _amount(text: str) -> int:
    if not text.strip():
        raise InvalidInput(_("first tap in the number"))
    return parse_amount(text)


def _context(draft: CityDraft, view: View) -> Mapping[str, object]:
    plan, score = draft.table, rules.score(plans.city_of(draft))
    labels, keys, key = plans.labels(plan), list(plan.districts), view["district"]
    unasked = [player for player in draft.players if player_key(player) in draft.unanswered]
    others = [player for player in unasked if player != view["florins"]]
    after = keys[keys.index(key) + 1 :] if key in keys else []
    district = plan.districts.get(key)
    merchants = {words.merchant(one): one for one in district.merchants} if district else {}
    return {
        "city": _tappable(draw_city(score), draft, view),
        "score": score,
        "names": labels,
        "district": district,
        "merchant": merchants.get(view["merchant"]),
        "unasked": unasked,
        "following": view.link(district=after[0])
        if after
        else view.link(florins=next(iter(unasked), None)),
        "next_florins": view.link(florins=next(iter(others), None)),
        "untouched": [name for key, name in labels.items() if key in draft.unanswered],
        "usual": rules_for(len(draft.players)),
        "buildings": BUILDINGS,
        "words": words,
    }


def _tappable(city: Grid, draft: CityDraft, view: View) -> Grid:
    keys = iter(chain(plans.keys_of(draft.table, 0), plans.keys_of(draft.table, 1)))

    def linked(cell: Cell, key: str) -> Cell:
        attributes = {"href": view.link(district=key), "id": key}
        attributes |= {"aria-current": "true"} if key == view["district"] else {}
        hint = [Line(_("tap to fill in"), "hint")] * (key in draft.unanswered)
        return Cell([*cell.lines, *hint], cell.tags, "a", attributes)

    bands = [
        band._replace(cells=[linked(c, next(keys)) for c in band.cells]) for band in city.bands
    ]
    return city._replace(bands=bands)


SCREEN = Screen(
    taps={
        "candles": _candles,
        "more candles": _more_candles,
        "graveyards": _graveyards,
        "add": _add,
        "remove": _remove,
        "replace": _replace,
        "florins": _florins,
        "rule": _rule,
        "luminara": _luminara,
        "name district": _name_district,
        "name side": _name_side,
    },
    context=_context,
    first_view={"district": plans.district_key(0, 1)},
    first_edits=[plans.UseLuminara(True)],
)
