"""`scorer standings`."""

import sys
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli import spreadsheets
from scorer.cli.batch import Batch
from scorer.cli.options import (
    FORMAT,
    Lang,
    Output,
    Paths,
    Strict,
    date_option,
    format_option,
    game_option,
)
from scorer.cli.spreadsheets import club_beside, read_spreadsheet, show_remarks, spreadsheet_options
from scorer.cli.terminal import bold, fail, print_err, use_utf8
from scorer.core.i18n import _
from scorer.core.model.report import Report
from scorer.core.text import quoted, typed
from scorer.games import GAMES
from scorer.storage.saving import Chunks

if TYPE_CHECKING:
    from scorer.club.identity import GameRecord
    from scorer.club.season import Season
    from scorer.club.standings import Standings
    from scorer.core.model.club import Club
    from scorer.spreadsheets.options import Options


class StandingsFormat(StrEnum):
    table = auto()
    markdown = auto()
    csv = auto()
    json = auto()
    html = auto()
    xlsx = auto()


class Order(StrEnum):
    wins = auto()
    mean = auto()
    rating = auto()


def standings(
    paths: Paths,
    form: Annotated[StandingsFormat | None, FORMAT] = None,
    output: Output = None,
    since: Annotated[
        str | None, typer.Option("--since", metavar="DATE", help="The season's first day.")
    ] = None,
    until: Annotated[
        str | None, typer.Option("--until", metavar="DATE", help="The season's last day.")
    ] = None,
    by: Annotated[
        Order, typer.Option("--by", case_sensitive=False, help="What decides the order.")
    ] = Order.wins,
    only: Annotated[
        str | None,
        typer.Option("--only", metavar="GAME", help="Show only " + " or only ".join(GAMES) + "."),
    ] = None,
    player_count: Annotated[
        int | None,
        typer.Option("--player-count", metavar="N", min=2, help="Count only games of this size."),
    ] = None,
    min_games: Annotated[
        int,
        typer.Option("--min-games", metavar="N", min=1, help="List only players with so many."),
    ] = 1,
    player: Annotated[
        str | None,
        typer.Option("--player", metavar="NAME", help="Show one person's games and opponents."),
    ] = None,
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
    strict: Strict = False,
    lang: Lang = None,
) -> None:
    """Rank the players of a season, from game files or spreadsheets.

    \b
    A file club.yaml among them names the members, with their nicknames:
      members: {Anna Rossi: [Anna, Annie], Bruno: [Bru]}
    \b
    Examples:
      scorer standings games --since 2026 --until 2026-06
      scorer standings results.xlsx
      scorer standings games --by rating -f html -o season.html
    """
    from scorer.club.season import Choice, Season
    from scorer.club.standings import standings

    form = format_option(form, StandingsFormat, output)
    first, last = date_option(since, "--since"), date_option(until, "--until", is_end=True)
    if first and last and first > last:
        message = _("{since} is after --until {until}", since=first, until=last)
        raise typer.BadParameter(message, param_hint="--since")
    options = spreadsheet_options(
        game, (day_first, month_first, year_first), year, column, row, absent, tab, encoding
    )
    batch = Batch(paths, strict, output, for_standings=True)
    if game and not batch.spreadsheets:
        message = _("it says what a spreadsheet's games are; to show one game, use --only")
        raise typer.BadParameter(message, param_hint="--game")
    choice = Choice(first, last, player_count, game_option(only, "--only").name if only else None)
    season = Season(_with_a_club(batch), choice, partial(_games_of_spreadsheets, batch, options))
    batch.add_errors(season.errors + season.doubts)
    tables = list(standings(season, by, 1 if player else min_games))
    if player is not None:
        player = season.people.who(typed(player))
        if not (tables := [table for table in tables if player in table.histories]):
            fail(_("{name} has no game among those that are counted", name=quoted(player)))
    if form != StandingsFormat.table:
        use_utf8()
    _finish(batch, season, _written(form, season, tables, player, plain=bool(batch.output)), form)


def _finish(batch: Batch, season: "Season", written: Chunks, form: StandingsFormat) -> None:
    """Write the standings, unless errors would spoil a file, and then the notes and warnings."""
    warnings = list(season.warnings())
    is_spoilt = batch.has_errors or (batch.strict and bool(warnings))
    if is_spoilt and batch.output and not batch.output.is_stream:
        print_err(_("Because of the errors, {file} was not written.", file=batch.output.name))
    else:
        batch.write(written)
    notes_are_in_sight = form == StandingsFormat.table and not batch.output and sys.stdout.isatty()
    for note in () if notes_are_in_sight else season.notes():
        print_err(note.sentence)
    for file, message in warnings:
        batch.warn(file, message)
    batch.finish()


def _with_a_club(batch: Batch) -> Iterator[Report]:
    """Yield the files' reports and, if none is a club's, that of the one beside a spreadsheet."""
    has_club = False
    for report in batch:
        has_club |= report.is_club_file
        yield report
    if not has_club and (beside := club_beside(batch.spreadsheets)):
        batch.failed += not beside.is_valid
        yield beside if beside.club else Report(beside.file, ())


def _games_of_spreadsheets(
    batch: Batch, options: "Options", club: "Club | None"
) -> Iterator[tuple[str, "list[GameRecord] | None"]]:
    """Yield each spreadsheet's name and its games, or None for one with errors."""
    from scorer.club.spreadsheet_games import SpreadsheetGames

    for path in batch.spreadsheets:
        name, reading = typed(path), read_spreadsheet(path, options)
        spreadsheet = SpreadsheetGames([] if reading.errors() else reading.games, club, name)
        if errors := reading.errors() or spreadsheet.errors:
            show_remarks(name, errors, "error")
            batch.failed += 1
        elif reading.warnings:
            show_remarks(name, reading.warnings, batch.note_warnings())
        yield name, None if errors else [game.record for game in spreadsheet.results if game.record]


def _written(
    form: StandingsFormat,
    season: "Season",
    tables: Sequence["Standings"],
    player: str | None,
    plain: bool,
) -> Chunks:
    from scorer.club import report
    from scorer.club.standings import Row
    from scorer.output import data, html, markdown, text

    rows = [
        Row._fields,
        *(row for table in tables for row in table.rows if player in (None, row.player)),
    ]
    match form:
        case StandingsFormat.table:
            return [text.page(report.brief(tables, player, season.notes()), str if plain else bold)]
        case StandingsFormat.markdown:
            return [markdown.page(report.brief(tables, player, season.notes()))]
        case StandingsFormat.csv:
            return [data.csv_text(rows)]
        case StandingsFormat.json:
            return data.json_list(row for table in tables for row in report.export(table, player))
        case StandingsFormat.html:
            return html.season(season.title, report.pages(tables, player, season.notes()))
    from scorer.output.xlsx import workbook

    return workbook("standings", rows)
