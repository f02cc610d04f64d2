"""How a game that has only totals is corrected."""

from collections.abc import Mapping
from typing import NamedTuple

from scorer.games import totals
from scorer.i18n import _
from scorer.model.draft import Draft, Edit, Entry, Question, player_key, player_of, rename_key
from scorer.model.sheet import Sentence
from scorer.model.tie import TieWinner
from scorer.parsing.quoting import as_yaml
from scorer.parsing.reader import parse_amount

Totals = Mapping[str, int]


class SetTotal(NamedTuple):
    player: str
    total: int

    def apply(self, draft: Draft[Totals]) -> Draft[Totals]:
        draft.need_player(self.player)
        return draft._replace(table={**draft.table, self.player: self.total}).answered(
            player_key(self.player)
        )


def total(draft: Draft[Totals], player: str, text: str) -> list[Edit]:
    return [SetTotal(player, parse_amount(text))]


def _in_order(draft: Draft[Totals]) -> Totals:
    return {player: draft.table.get(player, 0) for player in draft.players}


def _seat(draft: Draft[Totals], set_aside: bool) -> Draft[Totals]:
    unknown = (
        p for p in draft.players if p not in draft.table or player_key(p) in draft.unanswered
    )
    return draft._replace(table=_in_order(draft), unanswered=frozenset(map(player_key, unknown)))


def _questions(draft: Draft[Totals]) -> list[Question]:
    advice = _("Only the totals of this game are known.")
    return [
        Question(
            key := player_key(name), name, "" if key in draft.unanswered else str(total), advice
        )
        for name, total in _in_order(draft).items()
    ]


def _status(draft: Draft[Totals], question: str | None = None) -> str:
    return " | ".join(f"{one.label} {one.answer or '_'}" for one in _questions(draft))


ENTRY: Entry[Totals] = Entry(
    blank={},
    from_records=lambda given: dict(given.by_player),
    from_score=lambda score: {player.name: player.total for player in score.players},
    records=lambda draft: totals.Totals(_in_order(draft), TieWinner(draft.tie_winner)),
    write=lambda draft, finished: f"totals: {as_yaml(_in_order(draft))}\n",
    seat=_seat,
    rename=rename_key,
    players_advice=lambda: _("Type the players' names in turn order, with commas between them."),
    questions=_questions,
    answer=lambda draft, key, line: total(draft, player_of(key), line),
    forms=lambda draft: [(f"{draft.players[0]}: 25", _("answer for a player afresh"))],
    status=_status,
    picture=lambda draft: [Sentence(_status(draft))],
)
