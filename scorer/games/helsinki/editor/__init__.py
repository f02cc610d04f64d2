"""How a game of Helsinki is entered and corrected."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from scorer.editing.draft import AnyPart, Draft, PlayerPart
from scorer.editing.editor import Editor
from scorer.editing.questions import Question, saved_name
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import LINES, Board, Player
from scorer.games.helsinki.editor.draft import RowDue, has_board, parts_of, player_of
from scorer.games.helsinki.editor.edits import SquareEdit
from scorer.games.helsinki.editor.questions import RowQuestion, SquareQuestion, questions
from scorer.games.helsinki.editor.screen import screen
from scorer.games.helsinki.editor.shorthand import spell_out
from scorer.games.helsinki.file.write import write_players
from scorer.games.helsinki.sheet import draw_board
from scorer.i18n import _
from scorer.model.result import Score
from scorer.model.sheet import Block, Sentence
from scorer.text import isolated


class HelsinkiEditor(Editor[Sequence[Player]]):
    template = "helsinki/editor/screen.html"
    edit_class = SquareEdit

    def parts_of(self, table: Sequence[Player]) -> Iterator[tuple[AnyPart, object]]:
        return parts_of(table)

    def table_of(self, draft: Draft) -> Sequence[Player]:
        return [player_of(draft, name) for name in draft.players]

    def table_from_score(self, score: Score) -> Sequence[Player]:
        assert isinstance(score, rules.Score)
        return score.seated

    def write(self, draft: Draft, finished: bool) -> str:
        return write_players(self.table_of(draft))

    def mark_answers(self, draft: Draft, unanswered: Collection[str], finished: bool) -> Draft:
        for question in (RowQuestion(name, row) for name in draft.players for row in LINES):
            is_due = saved_name(question.aside) in unanswered and has_board(draft, question.player)
            if is_due and not question.has_content(draft):
                draft = draft.set(RowDue(question.player, question.row), True)
            else:
                draft = draft.set(question.aside, None)
        return super().mark_answers(draft, unanswered, finished)

    def questions(self, draft: Draft) -> Sequence[Question]:
        return list(questions(draft))

    def player_question(self, player: str) -> SquareQuestion:
        return SquareQuestion(player)

    def help_rows(self, draft: Draft) -> Sequence[tuple[str, str]]:
        name = draft.players[0]
        return [
            (f"{name}: 2r, 1c", _("answer for a player afresh")),
            (f"{name}: +a +d7", _("add the action, or a Dry Roads card, and keep the rest")),
            (f"{name}: -a -d", _("take them away")),
        ]

    def status(self, draft: Draft, question: Question | None) -> str:
        marks = []
        for player in self.table_of(draft):
            is_open = SquareQuestion(player.name).is_open(draft)
            mark = f"{isolated(player.name)} {'_' if is_open else rules.score_square(player).total}"
            is_asked = isinstance(question, PlayerPart) and question.player == player.name
            marks.append(f"[{mark}]" if is_asked else mark)
        return " | ".join(marks)

    def picture(self, draft: Draft) -> Iterator[Block]:
        players = self.table_of(draft)
        drawn = [player for player in players if isinstance(player.board, Board)]
        yield from (draw_board(player.name, rules.score_square(player)) for player in drawn)
        for player in players:
            if player not in drawn and not SquareQuestion(player.name).is_open(draft):
                yield Sentence(f"{player.name}: {spell_out(player) or _('empty')}")

    def screen(self, draft: Draft) -> Mapping[str, object]:
        return screen(draft)
