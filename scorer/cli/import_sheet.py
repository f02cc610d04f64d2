"""`scorer import`."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.options import Lang, game_option
from scorer.cli.terminal import Progress, fail, print_err, print_out, print_warning
from scorer.games import GAMES
from scorer.i18n import _, listed, ngettext
from scorer.model.report import Report
from scorer.problems import FatalProblem, InvalidInput, Level
from scorer.storage.store import CannotWrite
from scorer.text import alphabetical, printable, quoted, typed

if TYPE_CHECKING:
    from scorer.club.importing.plan import Plan
    from scorer.club.importing.result import Remark

_MOST_REMARKS = 50
_MOST_NAMED = 40  # players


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
    from scorer.club.importing.cells import read_tabs
    from scorer.club.importing.plan import Plan
    from scorer.club.importing.result import Remark
    from scorer.club.importing.rows import Results

    if day_first and month_first:
        raise typer.BadParameter(
            _("give only one of the two"), param_hint="--day-first, --month-first"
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
    taken = _names_in(folder)
    plan = Plan(results.games, _reports(folder) if taken else (), taken)
    _stop_at(name, plan.errors)
    if dry_run:
        print_out(_preview(plan))
    else:
        _write(folder, plan)
    _show(name, sorted(results.warnings + plan.warnings), "warning")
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


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CannotWrite(typed(folder), error) from None


def _reports(folder: str) -> Iterator[Report]:
    from functools import partial

    from scorer.pipeline import build_report
    from scorer.storage.finding import GameFiles

    files = GameFiles([os.path.join(folder, "")])
    progress = Progress(len(files.paths))
    for done, path in enumerate(files.paths):
        progress.show(done)
        report = build_report(files.name(path), partial(files.load, path))
        if not (report.is_valid or os.path.isdir(path)):
            progress.hide()
            print_warning(
                report.file, _("this cannot be scored, so the sheet is not held against it")
            )
        yield report
    progress.hide()


def _write(folder: str, plan: "Plan") -> None:
    from scorer.storage.saving import create_all

    progress = Progress(len(plan.files))

    def files() -> Iterator[tuple[str, bytes]]:
        for done, (name, (_result, text)) in enumerate(plan.files.items()):
            progress.show(done)
            yield name, text.encode()

    try:
        create_all(folder, files())
    finally:
        progress.hide()


def _preview(plan: "Plan") -> Iterator[str]:
    for name, (result, _text) in plan.files.items():
        totals = ", ".join(f"{player} {total}" for player, total in result.totals.items())
        yield printable(f"{name}: {result.header.title or result.game.title}: {totals}") + "\n"


def _summary(plan: "Plan", folder: str, dry_run: bool) -> Iterator[str]:
    games = [result for result, _text in plan.files.values()]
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
    if plan.skipped:
        yield ngettext(
            "{count} game is there already.", "{count} games are there already.", plan.skipped
        )
    if players := sorted(
        {plan.people.who(name) for game in games for name in game.totals}, key=alphabetical
    ):
        names = ", ".join([*players[:_MOST_NAMED], "…"] if players[_MOST_NAMED:] else players)
        yield ngettext(
            "{count} player: {names}", "{count} players: {names}", len(players), names=names
        )
    for name, lookalike in plan.people.likely_twins() if games else ():
        yield _(
            "{one} and {other} look alike; `scorer standings` shows how to make them one person.",
            one=quoted(name),
            other=quoted(lookalike),
        )
