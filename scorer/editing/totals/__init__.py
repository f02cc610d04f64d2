"""How a game that has only totals is entered and corrected."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.core.model.blocks import Block, Sentence
from scorer.core.model.tie import TieWinner
from scorer.core.parsing.numbers import parse_number
from scorer.core.parsing.quoting import as_yaml
from scorer.core.text import isolated
from scorer.editing.amounts import Amount, AmountQuestion, SetAmount
from scorer.editing.draft import Draft, Part
from scorer.editing.edit import Edit
from scorer.editing.editor import Editor
from scorer.editing.parts import TieWonBy
from scorer.editing.questions import Question
from scorer.games import totals
from scorer.games.totals import Totals


@dataclass(frozen=True)
class Total(Amount):
    def label(self, draft: Draft) -> str:
        return _("Total of {name}", name=self.player)


@dataclass(frozen=True)
class TotalQuestion(AmountQuestion):
    @property
    def part(self) -> Total:
        return Total(self.player)

    def advice(self, draft: Draft) -> str:
        return totals.only_totals_known()


class TotalsEdit(Edit):
    """An edit that the page may send for a game that has only totals."""


@dataclass(frozen=True)
class SetTotal(TotalsEdit):
    action = "total"
    player: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        return SetAmount(TotalQuestion(self.player), parse_number(self.text)).apply(draft)


class TotalsEditor(Editor):
    """The editor of any game of which only the totals are known."""

    edit_class, folder = TotalsEdit, "totals"

    def parts_of(self, table: Totals) -> Iterator[tuple[Part, object]]:
        yield TieWonBy(), table.tie_winner.name
        yield from ((Total(player), total or None) for player, total in table.by_player.items())

    def table_of(self, draft: Draft) -> Totals:
        by_player = {player: draft[Total(player)] or 0 for player in draft.players}
        return Totals(by_player, TieWinner(draft[TieWonBy()]))

    def table_from_score(self, score: totals.Score) -> Totals:
        return score.totals

    def write(self, draft: Draft, finished: bool) -> str:
        return f"totals: {as_yaml(self.table_of(draft).by_player)}\n"

    def questions(self, draft: Draft) -> Sequence[Question]:
        return list(map(TotalQuestion, draft.players))

    def player_question(self, player: str) -> TotalQuestion:
        return TotalQuestion(player)

    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        return [(f"{draft.players[0]}: 25", _("set a player's total; +2 and -1 change it"))]

    def status(self, draft: Draft, question: Question | None) -> str:
        answers = ((name, TotalQuestion(name).answer(draft)) for name in draft.players)
        return " | ".join(f"{isolated(name)} {answer or '_'}" for name, answer in answers)

    def picture(self, draft: Draft) -> Iterable[Block]:
        return [Sentence(self.status(draft, None))]

    def screen(self, draft: Draft) -> Mapping[str, object]:
        given = [name for name in draft.players if not TotalQuestion(name).is_open(draft)]
        return {"totals": dict.fromkeys(draft.players) | {p: draft[Total(p)] or 0 for p in given}}
