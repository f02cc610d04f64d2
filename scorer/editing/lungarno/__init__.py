"""How a city is entered and corrected."""

from collections.abc import Collection, Iterable, Sequence

from scorer.core.i18n import _
from scorer.core.model.blocks import Block
from scorer.core.parsing.prefixes import shortest_start
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.editor import Editor
from scorer.editing.lungarno import commands, fitting
from scorer.editing.lungarno.draft import city_of, district_keys, has_luminara, parts_of
from scorer.editing.lungarno.edits import CityEdit, UseLuminara
from scorer.editing.lungarno.parts import Candles, DistrictKey, Tiles
from scorer.editing.lungarno.questions import DistrictQuestion, FlorinsQuestion
from scorer.editing.lungarno.screen import screen
from scorer.editing.parts import house_rules_of
from scorer.editing.questions import Question
from scorer.games.lungarno import rules, words
from scorer.games.lungarno.city import City
from scorer.games.lungarno.file.write import write_city
from scorer.games.lungarno.scoresheet import draw_city


class LungarnoEditor(Editor):
    edit_class, folder = CityEdit, "lungarno"
    first_view = {"district": str(DistrictKey(0, 1))}  # noqa: RUF012
    parts_of = staticmethod(parts_of)
    fit_to_players = staticmethod(fitting.fit_to_players)
    fit_to_rules = staticmethod(fitting.fit_to_rules)
    offer = staticmethod(fitting.offer)
    parse_change = staticmethod(commands.parse_change)
    parse_rename = staticmethod(commands.parse_rename)
    parse_command = staticmethod(commands.parse_swap)
    screen = staticmethod(screen)

    def table_of(self, draft: Draft) -> City:
        return city_of(draft)

    def table_from_score(self, score: rules.Score) -> City:
        return score.city._replace(turns=())  # the log has placed its candles

    def write(self, draft: Draft, finished: bool) -> str:
        return write_city(city_of(draft, fill=finished), house_rules_of(draft))

    def questions(self, draft: Draft) -> Sequence[Question]:
        return [*map(DistrictQuestion, district_keys(draft)), *map(FlorinsQuestion, draft.players)]

    def player_question(self, player: str) -> FlorinsQuestion:
        return FlorinsQuestion(player)

    def mark_answers(self, draft: Draft, unanswered: Collection[str], finished: bool) -> Draft:
        candles = list(draft.all(Candles))
        if finished and any(draft[part] for part in candles):  # its zeros were filled in
            unlit = (part for part in candles if not (draft[part] or draft[Tiles(part.key)]))
            draft = draft.without(unlit)
        return super().mark_answers(draft, unanswered, finished)

    def players_advice(self) -> str:
        return _("Type the players' names, with commas between them.")

    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        name, plaza = draft.players[0], words.short_building("plaza")[:2].lower()
        start = shortest_start(name, draft.players)
        return [
            (f"n3: 2c, {start} t 5", _("answer district 3 of the north side afresh")),
            (f"n3: +{start} {plaza} 3", _("add a merchant there; +1c a candle, +1g a Graveyard")),
            (f"n3: -{start} {plaza}", _("remove one; -1c a candle, -1g a Graveyard")),
            ("n3: 4c", _("set its candles, and keep the rest")),
            (_("swap n2 n3"), _("exchange all that is in two districts")),
            (f"{name}: 25", _("set a player's florins; +2 and -1 change them")),
            (_("rename n3 to Borgo"), _("name a district, or a side")),
        ]

    def status(self, draft: Draft, question: Question | None) -> str:
        """Return each district's candles along the river, so that a skipped one shows at once."""
        city, sides = city_of(draft), []
        for index, side in enumerate(city.sides):
            marks = []
            for asked in (DistrictQuestion(k) for k in district_keys(draft) if k.side == index):
                mark = "_" if asked.is_open(draft) else str(draft[Candles(asked.key)] or 0)
                marks.append(f"[{mark}]" if asked == question else mark)
            name, candles = words.place_name(side.name), rules.light(side).candles
            sides.append(f"{name} {' '.join(marks)} = {candles}")
        placed = sum(rules.light(side).candles for side in city.sides)
        supply = _("candles: {placed} of {supply}", placed=placed, supply=city.rules.candle_supply)
        return " | ".join([*sides, supply])

    def picture(self, draft: Draft) -> Iterable[Block]:
        return [draw_city(rules.score(city_of(draft)))]

    def first_edits(self, last: Draft | None) -> Sequence[Edit]:
        """A new game has La Luminara, unless the last one had not."""
        return [UseLuminara(not last or has_luminara(last))]
