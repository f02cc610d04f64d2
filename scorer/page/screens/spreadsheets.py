"""A spreadsheet that is opened on the page, as the game files that `import` would write."""

from collections.abc import Iterable

from scorer.club.spreadsheet_games import SpreadsheetGames, new_names
from scorer.core.i18n import _, cut_short
from scorer.core.model.club import Club
from scorer.page.screens.transfer import Incoming
from scorer.spreadsheets.options import Options
from scorer.spreadsheets.reading import Spreadsheet

_MOST_REMARKS = 20


def games_of_spreadsheet(
    name: str, data: bytes, club: Club | None, taken: Iterable[str]
) -> tuple[list[Incoming], list[str]]:
    """Return the files, under names that are not `taken`, and what there is to say of them."""
    reading = Spreadsheet(lambda: data).read(Options())
    errors = reading.errors(with_options=False)  # the page has none
    spreadsheet = SpreadsheetGames([] if errors else reading.games, club)
    errors = errors or spreadsheet.errors
    remarks = errors or reading.warnings
    lines = cut_short((f"{it.place(name)}: {it.message}" for it in remarks), _MOST_REMARKS)
    if errors:
        return [], [*lines, f"{name}: " + _("Nothing was written."), *reading.account]
    names = new_names(spreadsheet.results, taken)
    files = [
        Incoming(file, game.data, row=game.row)
        for file, game in zip(names, spreadsheet.results, strict=True)
    ]
    return files, lines + reading.account
