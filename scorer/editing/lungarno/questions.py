"""Each district in turn, then each player's florins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from scorer.core.i18n import _
from scorer.core.parsing.pairs import without_unit
from scorer.core.parsing.prefixes import shortest_start
from scorer.editing.amounts import AmountQuestion
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.lungarno.answers import parse_district, spell_out
from scorer.editing.lungarno.draft import district_at, is_filled, with_district
from scorer.editing.lungarno.parts import DistrictKey, Florins
from scorer.editing.questions import Question
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import District


@dataclass(frozen=True)
class DistrictQuestion(Question):
    key: DistrictKey
    is_optional = True

    @property
    def topic(self) -> str:
        return str(self.key)

    def label(self, draft: Draft) -> str:
        return self.key.label(draft)

    def advice(self, draft: Draft) -> str:
        return _(
            "Now each district, along one side of the river and then the other. For example:\n"
            "    2c, 1g, {start} t 5\n"
            "is 2 candles, 1 Graveyard, and a merchant of {name} in a tower with a base revenue of "
            "5. Buildings are t (tower), pl (plaza) and pa (palace), and the start of a name will "
            "do. An empty line is an empty district.\n\n"
            "Base revenue is all that a merchant earns, counting Shops and privileges, BEFORE "
            "Graveyards and darkness. A sum like 2*3+1 will do. Leave out Palace merchants that "
            "are paid already.\n\n"
            "To add what you forgot, at any time: `n1: +{start} pl 3`. Type ? for other changes.",
            start=shortest_start(draft.players[0], draft.players),
            name=draft.players[0],
        )

    def has_content(self, draft: Draft) -> bool:
        return is_filled(draft, self.key)

    def answer(self, draft: Draft) -> str:
        return "" if self.is_open(draft) else spell_out(district_at(draft, self.key))

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        return [SetDistrict(self.key, parse_district(line, draft.players))]


@dataclass(frozen=True)
class SetDistrict(Edit):
    """Replaces all that is in a district, which is then answered."""

    key: DistrictKey
    district: District

    def apply(self, draft: Draft) -> Draft:
        tiles = self.district.tiles or district_at(draft, self.key).tiles
        filled = with_district(draft, self.key, self.district._replace(tiles=tiles))
        return DistrictQuestion(self.key).mark_answered(filled)


@dataclass(frozen=True)
class FlorinsQuestion(AmountQuestion):
    @property
    def part(self) -> Florins:
        return Florins(self.player)

    def parse(self, draft: Draft, line: str) -> Sequence[Edit]:
        return super().parse(draft, without_unit(line, partial(lexicon.goes_with, "florins")))

    def advice(self, draft: Draft) -> str:
        return _("Now the florins in hand, before these merchants are paid (0 for revenue only).")
