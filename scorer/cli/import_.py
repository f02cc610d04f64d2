"""`scorer import`."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli import spreadsheets
from scorer.cli.options import Lang
from scorer.cli.spreadsheets import club_beside, read_spreadsheet, show_remarks, spreadsheet_options
from scorer.cli.terminal import is_at_terminal, print_err, print_out
from scorer.core.i18n import _, ngettext, some_of
from scorer.core.text import alphabetical, printable, quoted, typed
from scorer.storage.store import DELETED

if TYPE_CHECKING:
    from scorer.cli.importing import Import
    from scorer.core.model.club import Club
    from scorer.spreadsheets.options import Remark

_MOST_NAMED = 40


def import_(
    spreadsheet: Annotated[
        str, typer.Argument(metavar="SPREADSHEET", help="A CSV, xlsx or ods file.")
    ],
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where the games are written.")],
    game: spreadsheets.Game = None,
    day_first: spreadsheets.DayFirst = False,
    month_first: spreadsheets.MonthFirst = False,
    year_first: spreadsheets.YearFirst = False,
    year: spreadsheets.Year = None,
    column: spreadsheets.Column = None,
    row: spreadsheets.RowAnswer = None,
    absent: spreadsheets.Absent = None,
    tab: spreadsheets.Tab = None,
    encoding: spreadsheets.Encoding = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the games.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace games that the spreadsheet has corrected.")
    ] = False,
    keep_both: Annotated[
        bool, typer.Option("--keep-both", help="Add those as games of their own.")
    ] = False,
    skip: Annotated[bool, typer.Option("--skip", help="Leave those out.")] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Write nothing if there is a warning.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Turn a spreadsheet of results into game files.

    Each row may be a player or a game, or each column a game. It says how it read the spreadsheet.

    \b
    Examples:
      scorer import results.xlsx games --dry-run
      scorer import results.csv games --day-first --column "Puan=total"
    """
    from scorer.cli.importing import Choice, Import

    options = spreadsheet_options(
        game, (day_first, month_first, year_first), year, column, row, absent, tab, encoding
    )
    name, chosen = typed(spreadsheet), list(compress(Choice, (replace, keep_both, skip)))
    if len(chosen) > 1:
        raise typer.BadParameter(
            _("give only one of these"), param_hint="--replace, --keep-both, --skip"
        )
    reading = read_spreadsheet(spreadsheet, options)
    _stop_at(name, reading.errors())
    plan = Import(reading.games, folder, lambda: _club_beside(spreadsheet))
    _stop_at(name, plan.spreadsheet.errors)
    may_ask = is_at_terminal() and not dry_run
    plan.decide(chosen[0] if chosen else None, may_ask)
    _stop_at(name, plan.unsettled)
    warnings = reading.warnings
    if strict:
        _stop_at(name, warnings)
    if dry_run:
        print_out(_preview(plan))
    else:
        plan.write()
    show_remarks(name, warnings, "warning")
    for line in plan.unmatched:
        print_err(line)
    print_out(f"{printable(line)}\n" for line in _summary(plan, typed(folder), dry_run))


def _club_beside(spreadsheet: str) -> "Club | None":
    report = club_beside([spreadsheet])
    if report and not report.club:
        raise typer.Exit(1)
    return report.club if report else None


def _stop_at(spreadsheet: str, errors: Sequence["Remark"]) -> None:
    if errors:
        show_remarks(spreadsheet, errors, "error")
        print_err(_("Nothing was written."))
        raise typer.Exit(1)


def _preview(plan: "Import") -> Iterator[str]:
    files = plan.new | {game: old.name for old, game in plan.replaced.items()}
    for game, name in files.items():
        result = plan.spreadsheet.results[game]
        title = result.header.title or result.game.title
        yield printable(f"{name}: {title}: {result.totals_line}") + "\n"


def _summary(plan: "Import", folder: str, dry_run: bool) -> Iterator[str]:
    games, people = [plan.spreadsheet.results[game] for game in plan.new], plan.intake.people
    if dry_run:
        yield ngettext(
            "{count} game would be written to {folder}.",
            "{count} games would be written to {folder}.",
            len(games),
            folder=folder,
        )
    else:
        yield ngettext(
            "{count} game was written to {folder}.",
            "{count} games were written to {folder}.",
            len(games),
            folder=folder,
        )
    if kinds := Counter(game.game.title for game in games):
        yield ", ".join(f"{title}: {count}" for title, count in kinds.items())
    if plan.replaced and dry_run:
        yield ngettext(
            "{count} game would be replaced.",
            "{count} games would be replaced.",
            len(plan.replaced),
        )
    elif plan.replaced:
        yield ngettext(
            "{count} game was replaced; the old one is kept in {folder}.",
            "{count} games were replaced; the old ones are kept in {folder}.",
            len(plan.replaced),
            folder=os.path.join(folder, DELETED),
        )
    for old, new in plan.replaced.items():
        yield f"  {old.name}"
        yield from (f"      {difference}" for difference in plan.intake.differences(new, old))
    if same := sum(bool(verdict.same) for verdict in plan.verdicts):
        yield ngettext("{count} game is there already.", "{count} games are there already.", same)
    if plan.skipped:
        yield ngettext("{count} game was skipped.", "{count} games were skipped.", plan.skipped)
    if players := sorted(
        {people.who(name) for game in games for name in game.totals}, key=alphabetical
    ):
        names = some_of(players, _MOST_NAMED)
        yield ngettext(
            "{count} player: {names}", "{count} players: {names}", len(players), names=names
        )
    for name, lookalike in people.possible_misspellings() if games else ():
        yield _(
            "{one} and {other} look alike; `scorer standings` shows how to make them one person.",
            one=quoted(name),
            other=quoted(lookalike),
        )
