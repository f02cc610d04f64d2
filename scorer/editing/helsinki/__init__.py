"""How a game of Helsinki is entered and corrected."""

from collections.abc import Collection, Iterator, Sequence

from scorer.core.i18n import _
from scorer.core.model.blocks import Block, Sentence
from scorer.core.text import isolated
from scorer.editing.draft import Draft, Part, PlayerPart
from scorer.editing.editor import Editor
from scorer.editing.helsinki.draft import RowDue, has_board, parts_of, players_of
from scorer.editing.helsinki.edits import SquareEdit
from scorer.editing.helsinki.questions import RowQuestion, SquareQuestion, questions
from scorer.editing.helsinki.screen import screen
from scorer.editing.helsinki.shorthand import spell_out
from scorer.editing.questions import Question, saved_name
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import LINES, Board, Player
from scorer.games.helsinki.file.write import write_players
from scorer.games.helsinki.scoresheet import draw_board


class HelsinkiEditor(Editor):
    edit_class, folder = SquareEdit, "helsinki"
    screen = staticmethod(screen)

    def parts_of(self, table: Sequence[Player]) -> Iterator[tuple[Part, object]]:
        return parts_of(table)

    def table_of(self, draft: Draft) -> Sequence[Player]:
        return players_of(draft)

    def table_from_score(self, score: rules.Score) -> Sequence[Player]:
        return score.seated

    def write(self, draft: Draft, finished: bool) -> str:
        return write_players(players_of(draft))

    def questions(self, draft: Draft) -> Sequence[Question]:
        return list(questions(draft))

    def player_question(self, player: str) -> SquareQuestion:
        return SquareQuestion(player)

    def mark_answers(self, draft: Draft, unanswered: Collection[str], finished: bool) -> Draft:
        for question in (RowQuestion(name, row) for name in draft.players for row in LINES):
            is_due = saved_name(question.earlier_answer) in unanswered and has_board(
                draft, question.player
            )
            if is_due and not question.has_content(draft):
                draft = draft.set(RowDue(question.player, question.row), True)
            else:
                draft = draft.set(question.earlier_answer, None)
        return super().mark_answers(draft, unanswered, finished)

    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        name = draft.players[0]
        return [
            (f"{name}: 2r, 1c", _("answer for a player afresh")),
            (f"{name}: +a +d7", _("add the action, or a Dry Roads card, and keep the rest")),
            (f"{name}: -a -d", _("take them away")),
        ]

    def status(self, draft: Draft, question: Question | None) -> str:
        marks = []
        for player in players_of(draft):
            is_open = SquareQuestion(player.name).is_open(draft)
            mark = f"{isolated(player.name)} {'_' if is_open else rules.score_square(player).total}"
            is_asked = isinstance(question, PlayerPart) and question.player == player.name
            marks.append(f"[{mark}]" if is_asked else mark)
        return " | ".join(marks)

    def picture(self, draft: Draft) -> Iterator[Block]:
        players = players_of(draft)
        drawn = [player for player in players if isinstance(player.board, Board)]
        yield from (draw_board(player.name, rules.score_square(player)) for player in drawn)
        for player in players:
            if player not in drawn and not SquareQuestion(player.name).is_open(draft):
                yield Sentence(f"{player.name}: {spell_out(player) or _('empty')}")
