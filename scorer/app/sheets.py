"""A sheet that is opened on the page, as the game files that `import` would write."""

from collections.abc import Iterable

from scorer.app.transfer import Incoming
from scorer.club.importing.files import SheetGames, new_names
from scorer.club.importing.options import Options
from scorer.club.importing.reading import Sheet
from scorer.i18n import _, cut_short
from scorer.model.club import Club

_MOST_REMARKS = 20


def games_of_sheet(
    name: str, data: bytes, club: Club | None, taken: Iterable[str]
) -> tuple[list[Incoming], list[str]]:
    """Return the files, under names that are not `taken`, and what there is to say of the sheet."""
    reading = Sheet(lambda: data).read(Options())
    # The page cannot ask, so any doubt stops it.
    errors = sorted(
        reading.remarks.errors + [doubt.with_advice() for doubt in reading.remarks.doubts]
    )
    sheet = SheetGames([] if errors else reading.games, club)
    errors = errors or sheet.errors
    remarks = errors or sorted([*reading.warnings, *sheet.tie_warnings.values()])
    lines = cut_short((f"{it.place(name)}: {it.message}" for it in remarks), _MOST_REMARKS)
    if reading.remarks.doubts:
        lines.append(
            _(
                "Such options are for the command “scorer import”. "
                "Here, make the sheet itself clear."
            )
        )
    if errors:
        return [], [*lines, f"{name}: " + _("Nothing was written."), *reading.account]
    names = new_names(sheet.results, taken)
    files = [
        Incoming(file, game.data, row=game.row)
        for file, game in zip(names, sheet.results, strict=True)
    ]
    return files, lines + reading.account
