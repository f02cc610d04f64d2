"""What `screen.html` needs of a city."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.core.model.blocks import Band, Cell
from scorer.core.problems import InDraft, Problem, Problems, TooManyErrors
from scorer.editing.draft import Draft
from scorer.editing.lungarno.draft import city_of, district_keys, has_luminara
from scorer.editing.lungarno.parts import DistrictKey, DistrictName, Florins, SideName
from scorer.editing.lungarno.questions import DistrictQuestion, FlorinsQuestion
from scorer.games.lungarno import rules, words
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import SIDES, City, District, Merchant
from scorer.games.lungarno.scoresheet import draw_city, draw_merchant


class ShownDistrict(NamedTuple):
    key: str
    label: str
    position: str
    own_name: str | None
    is_open: bool
    candles: int
    graveyards: int
    merchants: Sequence[Merchant]
    picture: Cell
    problems: Sequence[Problem]  # that it is the cause of


class ShownSide(NamedTuple):
    name: str
    own_name: str | None
    usual_name: str  # in the player's language
    band: Band
    districts: Sequence[ShownDistrict]


def screen(draft: Draft) -> Mapping[str, object]:
    score, keys = rules.score(city := city_of(draft)), district_keys(draft)
    bands = [band for band in draw_city(score).bands if band.cells]
    cells = [cell for band in bands for cell in band.cells]
    problems = _located_problems(city)
    districts = {
        key: ShownDistrict(
            str(key),
            key.label(draft),
            words.place_name(key.position(draft)),
            draft[DistrictName(key)],
            DistrictQuestion(key).is_open(draft),
            district.candles or 0,
            district.graveyards,
            tuple(district.merchants),
            _in_brief(cell, key, draft),
            tuple(problem for problem in problems if problem.line == number),
        )
        for number, (key, district, cell) in enumerate(
            zip(keys, city.districts, cells, strict=True), 1
        )
    }
    sides = [
        ShownSide(
            side.name,
            draft[SideName(index)],
            words.place_name(SIDES[index]),
            bands[index],
            [districts[key] for key in keys if key.side == index],
        )
        for index, side in enumerate(city.sides)
    ]
    return {
        "score": score,
        "sides": sides,
        "districts": list(districts.values()),
        "florins": {
            name: None if FlorinsQuestion(name).is_open(draft) else draft[Florins(name)] or 0
            for name in draft.players
        },
        "has_candles": has_luminara(draft),
        "district_labels": tuple((shown.key, shown.label) for shown in districts.values()),
        "candle_words": tuple(map(words.candles, range(6))),
        "buildings": tuple(BUILDINGS),
        "words": words,
        "draw_merchant": draw_merchant,
    }


def _in_brief(cell: Cell, key: DistrictKey, draft: Draft) -> Cell:
    """Drop a side's own name from a district's picture, where it would not fit."""
    name, *contents = cell.lines
    if draft[SideName(key.side)] and not draft[DistrictName(key)]:
        name = name._replace(text=str(key.number))
    return Cell((name, *contents), cell.tags)


def _located_problems(city: City) -> list[Problem]:
    """Return the city's problems, each with the number of its district in place of a line."""
    numbers = iter(range(1, len(city.districts) + 1))

    def located(district: District) -> District:
        here = InDraft(next(numbers))
        merchants = [merchant._replace(location=here) for merchant in district.merchants]
        locations = {"candles": here, "graveyards": here}
        return district._replace(location=here, merchants=merchants, locations=locations)

    sides = [side._replace(districts=list(map(located, side.districts))) for side in city.sides]
    problems = Problems()
    with suppress(TooManyErrors):
        check(city._replace(sides=sides), problems)
    return problems.all
