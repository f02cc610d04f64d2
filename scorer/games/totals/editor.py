"""How a game that has only totals is entered and corrected."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from scorer.editing.amounts import Amount, AmountQuestion, SetAmount
from scorer.editing.draft import AnyPart, Draft
from scorer.editing.editor import Edit, Editor
from scorer.editing.parts import TieWonBy
from scorer.editing.questions import Question
from scorer.games import totals
from scorer.games.totals import Totals
from scorer.i18n import _
from scorer.model.result import Score
from scorer.model.sheet import Block, Sentence
from scorer.model.tie import TieWinner
from scorer.parsing.numbers import parse_number
from scorer.parsing.quoting import as_yaml
from scorer.text import isolated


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
    """The page may send these for a game that has only totals."""


@dataclass(frozen=True)
class SetTotal(TotalsEdit):
    action = "total"
    player: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        return SetAmount(TotalQuestion(self.player), parse_number(self.text)).apply(draft)


class TotalsEditor(Editor[Totals]):
    template = "totals/screen.html"
    edit_class = TotalsEdit

    def parts_of(self, table: Totals) -> Iterator[tuple[AnyPart, object]]:
        yield TieWonBy(), table.tie_winner.name
        yield from ((Total(player), total or None) for player, total in table.by_player.items())

    def table_of(self, draft: Draft) -> Totals:
        by_player = {player: draft[Total(player)] or 0 for player in draft.players}
        return Totals(by_player, TieWinner(draft[TieWonBy()]))

    def table_from_score(self, score: Score) -> Totals:
        assert isinstance(score, totals.Score)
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
        totals = self.table_of(draft).by_player
        return {
            "totals": {p: None if TotalQuestion(p).is_open(draft) else totals[p] for p in totals}
        }
