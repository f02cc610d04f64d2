"""A scored game beside the same game with some changes. Nothing is saved."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.documents.changing import as_read_back
from scorer.editing.changes import describe_losses
from scorer.editing.commands import parse_command
from scorer.editing.draft import Draft
from scorer.editing.editor import apply_edits
from scorer.editing.parts import Date, Title
from scorer.editing.questions import missing_answers
from scorer.games.editors import EDITORS, draft_of
from scorer.i18n import _, listed
from scorer.model.report import Report, ScoredGame
from scorer.model.result import in_rank_order, winners
from scorer.model.sheet import Block, Sentence, Table
from scorer.problems import InvalidInput, errors_in
from scorer.text import quoted


class WhatIf(NamedTuple):
    report: Report  # on the changed game
    losses: Sequence[str]  # what the changes took away, in words


def draft_behind(scored: ScoredGame) -> Draft:
    """The game to start from. It is made from the score, as not every file can be reopened."""
    game, header, score = scored
    editor = EDITORS[game]
    draft = draft_of(
        game, editor.table_from_score(score), (player.name for player in score.players)
    )
    draft = draft.update({Title(): header.title, Date(): header.date})
    return editor.reopened(draft, unanswered=(), finished=False)


def try_changes(file: str, scored: ScoredGame, lines: Sequence[str]) -> WhatIf:
    """Raises InvalidInput. Only the game after the last change must be possible."""
    draft = real = draft_behind(scored)
    for line in lines:
        try:
            if (edits := parse_command(draft, line.strip())) is None:
                raise InvalidInput(_("a change is written like `n1: -1c` or `Anna: 25`"))
            draft = as_read_back(apply_edits(draft, edits))
        except InvalidInput as error:
            raise InvalidInput(f"{quoted(line)}: {error}") from None
    after, problems = draft.check_and_score()
    if errors := errors_in(problems):
        raise InvalidInput(errors[0].message)
    if missing_answers(draft):
        raise InvalidInput(_("these changes leave some answers missing"))
    return WhatIf(Report(file, problems, after), describe_losses(real, draft))


def comparison(before: ScoredGame, after: ScoredGame) -> Iterator[Block]:
    """The facts, the totals and the winners, side by side."""
    rows = [
        [
            fact.label(),
            *(fact.in_words(game.facts[key] or _("neither")) for game in (before, after)),
        ]
        for key, fact in before.game.facts.items()
    ]
    # By turn order too, since a change may rename a player.
    in_same_place = dict(zip(after.score.players, before.score.players, strict=False))
    by_name = {player.name: player for player in before.score.players}
    same_count = len(before.score.players) == len(after.score.players)
    for player in in_rank_order(after.score.players):
        was = by_name.get(player.name) or (in_same_place[player] if same_count else None)
        rows.append([player.name, str(was.total) if was else "", str(player.total)])
    won, would_win = winners(before.score.players), winners(after.score.players)
    rows.append([_("Winner"), listed(won), listed(would_win)])
    yield Table(["", _("Before"), _("After")], rows, tags="ranking")
    yield Sentence(_("This is only a what-if. Nothing is saved."))
