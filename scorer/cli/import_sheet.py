"""`scorer import`."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.options import Lang, game_option
from scorer.cli.terminal import fail, print_err, print_out, print_warning
from scorer.games import GAMES
from scorer.i18n import _, listed, ngettext
from scorer.problems import FatalProblem, InvalidInput, Level
from scorer.storage.store import DELETED
from scorer.text import alphabetical, printable, quoted, typed

if TYPE_CHECKING:
    from scorer.cli.importing import Import
    from scorer.club.importing.result import Remark

_MOST_REMARKS = 50
_MOST_NAMED = 40


def import_sheet(
    sheet: Annotated[str, typer.Argument(metavar="SHEET", help="A CSV, xlsx or ods file.")],
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Where the games are written.")],
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help=" or ".join(GAMES) + ", unless the sheet says."
        ),
    ] = None,
    day_first: Annotated[bool, typer.Option("--day-first", help="06/03/2026 is in March.")] = False,
    month_first: Annotated[
        bool, typer.Option("--month-first", help="06/03/2026 is in June.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the games.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace games that the sheet has corrected.")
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

    It needs a Date column. Each row is a player, under Player and Total; or a game, with a column
    for each player, or with Player 1, Total 1, Player 2 and so on.

    \b
    Examples:
      scorer import results.xlsx games --dry-run
      scorer import results.csv games --day-first
    """
    from scorer.cli.importing import Choice, Import
    from scorer.club.importing.cells import read_tabs
    from scorer.club.importing.result import Remark
    from scorer.club.importing.rows import Results

    if day_first and month_first:
        raise typer.BadParameter(
            _("give only one of the two"), param_hint="--day-first, --month-first"
        )
    chosen = [
        choice
        for choice, is_given in zip(Choice, (replace, keep_both, skip), strict=True)
        if is_given
    ]
    if len(chosen) > 1:
        raise typer.BadParameter(
            _("give only one of these"), param_hint="--replace, --keep-both, --skip"
        )
    given, name = game_option(game) if game else None, typed(sheet)
    try:
        tabs = read_tabs(sheet)
    except FatalProblem as error:
        _stop_at(name, [Remark("", error.problem.line or 1, str(error))])
    except InvalidInput as error:
        fail(f"{name}: {error}")
    if not any(tab.header for tab in tabs):
        fail(_("{file} has no header row with a column called Date", file=name))
    results = Results(tabs, given, day_first if day_first or month_first else None)
    if passed_over := list(map(quoted, dict.fromkeys(results.passed_over))):
        print_err(_("Columns that are passed over: {names}.", names=listed(passed_over)))
    if others := [quoted(tab.name) for tab in tabs if not tab.header]:
        print_err(_("Sheets with no date column are passed over: {names}.", names=listed(others)))
    _stop_at(name, results.errors)
    plan = Import(results.games, folder)
    _stop_at(name, plan.sheet.errors)
    may_ask = sys.stdin.isatty() and sys.stdout.isatty() and not dry_run
    plan.decide(chosen[0] if chosen else None, may_ask, is_trial=dry_run or strict)
    warnings = sorted(results.warnings + plan.warnings)
    if strict:
        _stop_at(name, warnings)
    if dry_run:
        print_out(_preview(plan))
    else:
        plan.write()
    _show(name, warnings, "warning")
    if missing := plan.missing_from_sheet():
        message = ngettext(
            "{count} game in the folder is from the sheet's dates, but is not in it: {files}",
            "{count} games in the folder are from the sheet's dates, but are not in it: {files}",
            len(missing),
            files=_some_of(missing),
        )
        print_err(message)
    print_out(f"{printable(line)}\n" for line in _summary(plan, typed(folder), dry_run))


def _show(sheet: str, remarks: Sequence["Remark"], level: Level) -> None:
    for tab, row, message in remarks[:_MOST_REMARKS]:
        print_warning(
            ", ".join(filter(None, (sheet, tab, _("row {row}", row=row)))), message, level
        )
    if more := len(remarks[_MOST_REMARKS:]):
        print_err(_("And {count} more.", count=more))


def _stop_at(sheet: str, errors: Sequence["Remark"]) -> None:
    if errors:
        _show(sheet, errors, "error")
        print_err(_("Nothing was written."))
        raise typer.Exit(1)


def _some_of(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], "…"] if names[_MOST_NAMED:] else names)


def _preview(plan: "Import") -> Iterator[str]:
    files = plan.new | {game: old.name for old, game in plan.replaced.items()}
    for game, name in files.items():
        result = plan.sheet.results[game]
        totals = ", ".join(f"{player} {total}" for player, total in result.totals.items())
        yield printable(f"{name}: {result.header.title or result.game.title}: {totals}") + "\n"


def _summary(plan: "Import", folder: str, dry_run: bool) -> Iterator[str]:
    games, people = [plan.sheet.results[game] for game in plan.new], plan.intake.people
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
    if plan.replaced:
        yield _some_of([old.name for old in plan.replaced])
    if plan.same_count:
        yield ngettext(
            "{count} game is there already.", "{count} games are there already.", plan.same_count
        )
    if plan.skipped:
        yield ngettext("{count} game was skipped.", "{count} games were skipped.", plan.skipped)
    if players := sorted(
        {people.who(name) for game in games for name in game.totals}, key=alphabetical
    ):
        names = _some_of(players)
        yield ngettext(
            "{count} player: {names}", "{count} players: {names}", len(players), names=names
        )
    for name, lookalike in people.likely_twins() if games else ():
        yield _(
            "{one} and {other} look alike; `scorer standings` shows how to make them one person.",
            one=quoted(name),
            other=quoted(lookalike),
        )
