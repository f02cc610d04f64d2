"""Counts a sheet's games beside those of files and of other sheets, each game once."""

from collections.abc import Iterator, Sequence

from scorer.club.importing.files import SheetGames
from scorer.club.importing.options import Remark
from scorer.club.intake import sort_out
from scorer.club.versions import Version
from scorer.i18n import _


def counted_beside(
    sheet: SheetGames, others: Sequence[Version], warnings: list[Remark]
) -> Iterator[Version]:
    """Yield the sheet's games that count. Where a file is surely the same game, the file stands."""
    intake = sort_out(list(sheet.results), others)
    for outcome in (outcome for outcome in intake.outcomes if not outcome.same):
        game, rivals = outcome.game, [old for old in outcome.rivals if old.totals]
        is_left_out = bool(rivals) and outcome.is_one_to_one and not outcome.may_be_another_game
        for old in rivals[:1]:
            params = {"old": old.name, "differences": "; ".join(intake.differences(game, old))}
            if is_left_out:
                message = _(
                    "this looks like a changed {old} ({differences}); "
                    "that counts, and this row does not",
                    **params,
                )
            else:
                message = _("this may be a version of {old} ({differences}); both count", **params)
            warnings.append(sheet.results[game].remark(message))
        if not is_left_out:
            warnings += filter(None, [sheet.tie_warnings.get(game)])
            yield game
