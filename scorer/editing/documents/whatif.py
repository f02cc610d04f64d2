"""A scored game beside the same game with some changes. Nothing is saved."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorer.core.i18n import _, listed
from scorer.core.model.blocks import Block, Sentence, Table
from scorer.core.model.report import Report, ScoredGame
from scorer.core.model.result import in_rank_order, winners
from scorer.core.problems import InvalidInput, errors_in
from scorer.core.text import fold, quoted
from scorer.editing.changes import describe_losses
from scorer.editing.documents.changing import as_read_back
from scorer.editing.documents.commands import parse_command
from scorer.editing.documents.document import without_outdated_tie
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit, apply_edits
from scorer.editing.editors import EDITORS, draft_of, missing_answers
from scorer.editing.edits import Rename


class WhatIf(NamedTuple):
    """The outcome of some typed changes."""

    report: Report  # on the changed game
    real: Draft  # as `with_new_names` gives it
    losses: Sequence[str]  # what the changes took away, in words


def draft_behind(scored: ScoredGame) -> Draft:
    """Return the game to start from.

    It is made from the score, as not every file can be reopened.
    """
    game, header, score = scored
    editor = EDITORS[game]
    table = editor.table_from_score(score)
    draft = draft_of(game, table, (player.name for player in score.players))
    draft = draft.with_header(header.values)
    return editor.mark_answers(draft, unanswered=(), finished=False)


def with_new_names(real: Draft, edits: Iterable[Edit]) -> Draft:
    """Return the real game with only the renames among the edits, so that names can be compared."""
    for edit in edits:
        if isinstance(edit, Rename) and edit.names[0] not in real.players:
            real = real.renamed(edit.player, edit.names[0])
    return real


def try_changes(file: str, scored: ScoredGame, lines: Sequence[str]) -> WhatIf:
    """Apply typed changes. Only the game after the last must be possible. Raises InvalidInput."""
    draft = real = draft_behind(scored)
    for line in lines:
        try:
            if (edits := parse_command(draft, line.strip())) is None:
                raise InvalidInput(_("a change is written like `n1: -1c` or `Anna: 25`"))
            draft, real = as_read_back(apply_edits(draft, edits)), with_new_names(real, edits)
        except InvalidInput as error:
            raise InvalidInput(f"{quoted(line)}: {error}") from None
    after, problems = without_outdated_tie(real, draft).check_and_score()
    if errors := errors_in(problems):
        raise InvalidInput(errors[0].message)
    if missing_answers(draft):
        raise InvalidInput(_("these changes leave some answers missing"))
    return WhatIf(Report(file, problems, after), real, describe_losses(real, draft))


def comparison(real: Draft, after: ScoredGame) -> Iterator[Block]:
    """Yield the facts, the totals and the winners, side by side."""
    before, _problems = real.check_and_score()
    assert before
    rows = [
        [
            fact.label(),
            *(fact.in_words(game.facts[key] or _("neither")) for game in (before, after)),
        ]
        for key, fact in before.game.facts.items()
    ]
    totals_before = {fold(player.name): str(player.total) for player in before.score.players}
    for player in in_rank_order(after.score.players):
        rows.append([player.name, totals_before.get(fold(player.name), ""), str(player.total)])
    won, would_win = winners(before.score.players), winners(after.score.players)
    rows.append([_("Winner"), listed(won), listed(would_win)])
    yield Table(["", _("Before"), _("After")], rows, tags="ranking")
    yield Sentence(_("This is only a what-if. Nothing is saved."))
