"""A sheet that is opened on the page, as the game files that `import` would write."""

from collections.abc import Iterable

from scorer.app.transfer import Incoming
from scorer.club.spreadsheet_games import SpreadsheetGames, new_names
from scorer.i18n import _, cut_short
from scorer.model.club import Club
from scorer.spreadsheets.options import Options
from scorer.spreadsheets.reading import Spreadsheet

_MOST_REMARKS = 20


def games_of_sheet(
    name: str, data: bytes, club: Club | None, taken: Iterable[str]
) -> tuple[list[Incoming], list[str]]:
    """Return the files, under names that are not `taken`, and what there is to say of the sheet."""
    reading = Spreadsheet(lambda: data).read(Options())
    errors = reading.errors(with_options=False)  # the page has none
    sheet = SpreadsheetGames([] if errors else reading.games, club)
    errors = errors or sheet.errors
    remarks = errors or reading.warnings
    lines = cut_short((f"{it.place(name)}: {it.message}" for it in remarks), _MOST_REMARKS)
    if errors:
        return [], [*lines, f"{name}: " + _("Nothing was written."), *reading.account]
    names = new_names(sheet.results, taken)
    files = [
        Incoming(file, game.data, row=game.row)
        for file, game in zip(names, sheet.results, strict=True)
    ]
    return files, lines + reading.account
