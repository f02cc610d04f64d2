"""What `screen.html` needs of a city."""

from collections.abc import Callable, Mapping

from scorer.editing.draft import Draft
from scorer.games.lungarno import rules, words
from scorer.games.lungarno.city import BUILDINGS
from scorer.games.lungarno.editor.draft import city_of, district_keys, districts_of
from scorer.games.lungarno.editor.parts import DistrictKey, DistrictName
from scorer.games.lungarno.editor.questions import DistrictQuestion, FlorinsQuestion
from scorer.games.lungarno.sheet import draw_city
from scorer.i18n import _
from scorer.model.sheet import Cell, Grid, Line


def screen(draft: Draft) -> Mapping[str, object]:
    score, keys = rules.score(city_of(draft)), district_keys(draft)
    return {
        "city": lambda link, current: _tappable(draw_city(score), draft, link, current),
        "score": score,
        "districts": {str(key): district for key, district in districts_of(draft).items()},
        "names": {str(key): key.label(draft) for key in keys},
        "own_names": {str(key): draft[DistrictName(key)] for key in keys},
        "untouched": [str(key) for key in keys if DistrictQuestion(key).is_open(draft)],
        "untouched_names": [
            key.label(draft) for key in keys if DistrictQuestion(key).is_open(draft)
        ],
        "unasked": [name for name in draft.players if FlorinsQuestion(name).is_open(draft)],
        "buildings": BUILDINGS,
        "words": words,
    }


def _tappable(city: Grid, draft: Draft, link: Callable[..., str], current: str) -> Grid:
    keys = iter(district_keys(draft))

    def linked(cell: Cell, key: DistrictKey) -> Cell:
        attributes = {"href": link(district=key), "id": str(key)}
        attributes |= {"aria-current": "true"} if str(key) == current else {}
        hint = [Line(_("tap to fill in"), "hint")] if DistrictQuestion(key).is_open(draft) else []
        return Cell([*cell.lines, *hint], cell.tags, "a", attributes)

    bands = [
        band._replace(cells=[linked(cell, next(keys)) for cell in band.cells])
        for band in city.bands
    ]
    return city._replace(bands=bands)
