"""A scored game beside the same game with some changes. Nothing is saved."""

from collections.abc import Iterator, Sequence
from typing import Any

from scorer.drafts import edited
from scorer.i18n import _, listed
from scorer.model import typed
from scorer.model.draft import Draft, entry_of, player_of
from scorer.model.report import Report, ScoredGame
from scorer.model.result import in_rank_order, winners
from scorer.model.sheet import Block, Sentence, Table
from scorer.model.tie import TIE_WON_BY
from scorer.problems import InvalidInput, errors_in
from scorer.text import quoted


def draft_of(scored: ScoredGame) -> Draft[Any]:
    game, header, score = scored
    players = tuple(player.name for player in score.players)
    first, second, *_others = in_rank_order(score.players)
    won_tie = first.total == second.total and first.rank < second.rank
    tie_winner = first.name if won_tie and game.keys[0].get(TIE_WON_BY) else None
    return Draft(game, header, entry_of(game).from_score(score), players, tie_winner=tie_winner)


def changed(real: Report, scored: ScoredGame, changes: Sequence[str]) -> Report:
    """Raises InvalidInput. Only the game after the last change must be possible."""
    draft = draft_of(scored)
    for line in changes:
        try:
            if (edits := typed.change(draft, line.strip())) is None:
                raise InvalidInput(_("a change is written like `n1: -1c` or `Anna: 25`"))
            draft = edited(draft, edits)
        except InvalidInput as error:
            raise InvalidInput(f"{quoted(line)}: {error}") from None
    after, problems = draft.check_and_score()
    if errors := errors_in(problems):
        raise InvalidInput(errors[0].message)
    if any(player_of(key) or key in draft.set_aside for key in draft.unanswered):
        raise InvalidInput(_("these changes leave some answers missing"))
    return Report(real.file, problems, after)


def comparison(before: ScoredGame, after: ScoredGame) -> Iterator[Block]:
    rows = [
        [
            fact.label(),
            *(fact.in_words(game.facts[key] or _("neither")) for game in (before, after)),
        ]
        for key, fact in before.game.facts.items()
    ]
    # By seat, since a change may rename a player.
    seats = dict(zip(after.score.players, before.score.players, strict=False))
    old = {player.name: player for player in before.score.players}
    for player in in_rank_order(after.score.players):
        was = old.get(player.name) or (seats[player] if len(old) == len(seats) else None)
        rows.append([player.name, str(was.total) if was else "", str(player.total)])
    won, would = winners(before.score.players), winners(after.score.players)
    yield Table(
        ["", _("Before"), _("After")],
        [*rows, [_("Winner"), listed(won), listed(would)]],
        tags="ranking",
    )
    yield Sentence(_("This is only a what-if. Nothing is saved."))
