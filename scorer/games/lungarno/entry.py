"""How a city is entered: its questions, and what is shown beside them."""

from collections.abc import Iterator

from scorer.games.lungarno import changes, rules, words
from scorer.games.lungarno import draft as plans
from scorer.games.lungarno.draft import CityDraft, Plan
from scorer.games.lungarno.file.write import write_city
from scorer.games.lungarno.seating import seat
from scorer.games.lungarno.sheet import draw_city
from scorer.games.lungarno.shorthand import spell_out
from scorer.i18n import _
from scorer.model.draft import Entry, Question, player_key
from scorer.parsing.prefixes import shortest_start
from scorer.parsing.quoting import as_yaml


def _questions(draft: CityDraft) -> list[Question]:
    plan, first = draft.table, draft.players[0]
    of_districts = _(
        "Now each district, along one side of the river and then the other. For example:\n"
        "    2c, 1g, {start} t 5\n"
        "is 2 candles, 1 Graveyard, and a merchant of {name} in a tower with a base revenue of 5. "
        "Buildings are t (tower), pl (plaza) and pa (palace), and the start of a name will do. "
        "An empty line is an empty district.\n\n"
        "Base revenue is all that a merchant earns, counting Shops and privileges, BEFORE "
        "Graveyards and darkness. A sum like 2*3+1 will do. Leave out Palace merchants that are "
        "paid already.\n\n"
        "To add what you forgot, at any time: `n1: +{start} pl 3`. Type ? for other changes.",
        start=shortest_start(first, draft.players),
        name=first,
    )
    of_florins = _("Now the florins in hand, before these merchants are paid (0 for revenue only).")
    return [
        *(
            Question(key, name, spell_out(plan.districts[key]), of_districts)
            for key, name in plans.labels(plan).items()
        ),
        *(
            Question(
                key := player_key(player),
                _("Florins of {name}", name=player),
                "" if key in draft.unanswered else str(plan.florins[player]),
                of_florins,
            )
            for player in draft.players
        ),
    ]


def _forms(draft: CityDraft) -> list[tuple[str, str]]:
    name = draft.players[0]
    start = shortest_start(name, draft.players)
    return [
        (f"n3: 2c, {start} t 5", _("answer district 3 of the north side afresh")),
        (f"n3: +{start} pl 3", _("add a merchant there; +1c a candle, +1g a Graveyard")),
        (f"n3: -{start} pl", _("remove one; -1c a candle, -1g a Graveyard")),
        (f"{name}: 25", _("set a player's florins")),
        (_("rename n3 to Borgo"), _("name a district, or a side")),
        (_("candle supply: 20"), _("a house rule; with no value, the usual one")),
        (_("districts per side: 5"), ""),
        (_("graveyards stack: no"), ""),
    ]


def _settings(draft: CityDraft) -> Iterator[str]:
    for rule, value in draft.table.house_rules.items():
        yield f"{rule}: {as_yaml(value)}"


def _status(draft: CityDraft, question: str | None) -> str:
    """Each district's candles along the river, so that a skipped one shows at once."""
    city, sides = plans.city_of(draft), []
    for number, side in enumerate(city.sides):
        marks = []
        for key, district in zip(plans.keys_of(draft.table, number), side.districts, strict=True):
            mark = "_" if key in draft.unanswered else str(district.candles or 0)
            marks.append(f"[{mark}]" if key == question else mark)
        sides.append(
            f"{words.place_name(side.name)} {' '.join(marks)} = {rules.light(side).candles}"
        )
    placed = sum(rules.light(side).candles for side in city.sides)
    supply = _("candles: {placed} of {supply}", placed=placed, supply=city.rules.candle_supply)
    return " | ".join([*sides, supply])


ENTRY: Entry[Plan] = Entry(
    blank=Plan(),
    from_records=plans.plan_of,
    from_score=lambda score: plans.plan_of(score.city._replace(turns=())),
    reopened=plans.reopened,
    records=plans.city_of,
    write=lambda draft, finished: write_city(
        plans.city_of(draft, finished), draft.table.house_rules
    ),
    seat=seat,
    rename=plans.renamed,
    players_advice=lambda: _("Type the players' names, with commas between them."),
    questions=_questions,
    answer=changes.answer,
    change=changes.change,
    name=changes.name,
    settings=_settings,
    forms=_forms,
    status=_status,
    picture=lambda draft: [draw_city(rules.score(plans.city_of(draft)))],
)
