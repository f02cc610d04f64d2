"""Typed changes to a city, such as `n3: +b pl 3` or `candle supply: 20`."""

import re
from collections.abc import Iterator

from scorer.games.lungarno import draft as edit
from scorer.games.lungarno import shorthand, words
from scorer.games.lungarno.city import SIDES, Merchant
from scorer.games.lungarno.draft import CityDraft, Plan
from scorer.games.lungarno.file.keys import RULES
from scorer.games.lungarno.vocabulary import VOCABULARY
from scorer.i18n import _, either
from scorer.model.draft import Edit, player_of
from scorer.parsing.prefixes import pick, spellings_of
from scorer.parsing.reader import YES_NO, closed_up, parse_amount
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_SIDES = Words(SIDES, vocabulary=VOCABULARY)
_POSITION = re.compile(r"(\D+?|.+(?= )) ?(\d{1,4})")
_SIGN = re.compile(r"(?:^|(?<=[ ,]))([-+−])")


def answer(draft: CityDraft, key: str, line: str) -> list[Edit]:
    if key not in draft.table.districts:
        return [edit.SetFlorins(player_of(key), parse_amount(line))]
    district = shorthand.parse_district(line, draft.players)
    return [edit.SetDistrict(key, district.candles, district.graveyards, district.merchants)]


def change(draft: CityDraft, target: str, line: str) -> list[Edit] | None:
    if key := _district(draft.table, target):
        return (
            list(_more_or_fewer(draft, key, line))
            if _SIGN.match(line)
            else answer(draft, key, line)
        )
    return house_rule(target, line)


def house_rule(target: str, line: str) -> list[Edit] | None:
    if not (rule := RULES.get(target)):
        return None
    if not line or rule != "graveyards_stack":
        return [edit.SetHouseRule(rule, parse_amount(line) if line else None)]
    if not (word := YES_NO.get(line)):
        raise InvalidInput(
            _("{key} is yes or no, not {found}", key=quoted(rule), found=quoted(line))
        )
    return [edit.SetHouseRule(rule, word == "yes")]


def name(draft: CityDraft, target: str, new: str) -> Edit | None:
    sides = spellings_of(draft.table.sides)
    if side := sides.get(fold(target)) or sides.get(_SIDES.get(target) or ""):
        return edit.NameSide(side, new)
    key = _district(draft.table, target)
    return edit.NameDistrict(key, new) if key else None


def _district(plan: Plan, target: str) -> str | None:
    """By its name, or by the start of its side and its number."""
    for key, named in (*edit.names(plan).items(), *edit.positions(plan)):
        if fold(named) == fold(target):
            return key
    if not (position := _POSITION.fullmatch(fold(target))):
        return None
    # `n3` will do, whatever the sides are called.
    for sides, spellings in (plan.sides, spellings_of(plan.sides)), (SIDES, _SIDES.spellings):
        if side := pick(position[1], spellings):
            key = edit.district_key(sides.index(side), int(position[2]))
            return key if key in plan.districts else None
    return None


def _more_or_fewer(draft: CityDraft, key: str, line: str) -> Iterator[Edit]:
    parts = _SIGN.split(closed_up(fold(line)))
    for sign, things in zip(parts[1::2], parts[2::2], strict=True):
        step = 1 if sign == "+" else -1
        items = [item for item in map(fold, things.split(",")) if item] or [sign]
        for item in items:
            if step < 0 and not (item[-1].isdigit() or shorthand.parse_count(item)):
                yield edit.RemoveMerchant(key, *_only_merchant(draft, key, item)[:3])
                continue
            for thing in shorthand.parse_things(item, draft.players):
                if isinstance(thing, Merchant):
                    yield (edit.AddMerchant if step > 0 else edit.RemoveMerchant)(key, *thing[:3])
                elif thing.of == "candles":
                    yield edit.SetCandles(key, step * thing.number, more=True)
                else:
                    yield edit.AddGraveyards(key, step * thing.number)


def _only_merchant(draft: CityDraft, key: str, item: str) -> Merchant:
    """The one that a player, or a player and a building, can mean here."""
    wanted: tuple[str, ...]
    if " " in item and item not in spellings_of(draft.players):
        wanted = shorthand.parse_owner(item, draft.players)
    else:
        wanted = (shorthand.parse_player(item, draft.players),)
    merchants = draft.table.districts[key].merchants
    matches = list(dict.fromkeys(one for one in merchants if one[: len(wanted)] == wanted))
    if not matches:
        raise InvalidInput(
            _("{district} has no such merchant", district=edit.labels(draft.table)[key])
        )
    if len(matches) > 1:
        params = {"found": quoted(item), "choices": either(map(words.merchant, matches))}
        raise InvalidInput(_("{found} could be {choices}; type more of it", **params))
    return matches[0]
