"""The options for a spreadsheet, and reading one with them, for `import` and `standings`."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.options import game_option
from scorer.cli.terminal import (
    is_at_terminal,
    print_err,
    print_warning,
    print_wrapped,
    show_problems,
)
from scorer.core.i18n import _, either
from scorer.core.model.report import Report
from scorer.core.parsing.load import read_file
from scorer.core.problems import Level
from scorer.core.text import quoted, typed
from scorer.games import GAMES
from scorer.pipeline import build_report

if TYPE_CHECKING:
    from scorer.spreadsheets.options import Options, Question, Remark
    from scorer.spreadsheets.reading import Contents

_MOST_REMARKS = 50


def _option(name: str, help: str, metavar: str | None = None) -> object:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="For spreadsheets")


Game = Annotated[str | None, _option("--game", " or ".join(GAMES) + ", unless it says.", "GAME")]
DayFirst = Annotated[bool, _option("--day-first", "06/03/2026 is in March.")]
MonthFirst = Annotated[bool, _option("--month-first", "06/03/2026 is in June.")]
YearFirst = Annotated[bool, _option("--year-first", "26-03-06 is in 2026.")]
Year = Annotated[str | None, _option("--year", "For dates with none: 2026 or 2025/26.", "YEAR")]
Column = Annotated[
    list[str] | None, _option("--column", "What a column is, like Puan=total.", "NAME=ROLE")
]
RowAnswer = Annotated[
    list[str] | None, _option("--row", "keep, ignore, end, or who won its tie.", "NUMBER=ANSWER")
]
Absent = Annotated[list[str] | None, _option("--absent", "What else marks sitting out.", "TEXT")]
Tab = Annotated[list[str] | None, _option("--tab", "A tab to read.", "NAME")]
Encoding = Annotated[str | None, _option("--encoding", "A CSV's encoding, like cp1252.", "NAME")]


def spreadsheet_options(
    game: str | None,
    first: tuple[bool, bool, bool],
    year: str | None,
    columns: list[str] | None,
    rows: list[str] | None,
    absent: list[str] | None,
    tabs: list[str] | None,
    encoding: str | None,
) -> "Options":
    """Turn the command's options into those for a spreadsheet. Raises BadParameter."""
    from scorer.spreadsheets.dates import names_a_year
    from scorer.spreadsheets.options import Options

    orders = list(compress(("day", "month", "year"), first))
    if orders[1:]:
        hint = ", ".join(f"--{order}-first" for order in orders)
        raise typer.BadParameter(_("give only one of these"), param_hint=hint)
    if year and not names_a_year(year):
        raise _unknown("--year", year, "2026, 2025/26, ...")
    try:
        b"a".decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        raise _unknown("--encoding", encoding or "", "cp1252, mac_roman, ...") from None
    return Options(
        game_option(game) if game else None,
        "".join(orders),
        year or "",
        dict(map(_column_option, columns or ())),
        dict(map(_row_option, rows or ())),
        [*map(typed, absent or ())],
        encoding,
        [*map(typed, tabs or ())],
    )


def _column_option(text: str) -> tuple[str, str]:
    from scorer.spreadsheets.headers import ROLES, given_in

    name, role = given_in(typed(text))
    if not (name and role):
        message = _(
            "{found} is not a column's name, = and one of {choices}",
            found=quoted(typed(text)),
            choices=either(ROLES.words),
        )
        raise typer.BadParameter(message, param_hint="--column")
    return name, role


def _row_option(text: str) -> tuple[str, str]:
    row, _sign, answer = map(str.strip, typed(text).partition("="))
    if not (row and answer):
        raise _unknown("--row", text, "7=keep, 7=ignore, 7=end, 7=Ada, ...")
    return row, answer


def _unknown(option: str, text: str, choices: str) -> typer.BadParameter:
    params = {"found": quoted(typed(text)), "choices": choices}
    message = _("{found} is not known here; write {choices}", **params)
    return typer.BadParameter(message, param_hint=option)


def read_spreadsheet(path: str, options: "Options") -> "Contents":
    """Ask each question if a person is there, and then say how the spreadsheet was read."""
    from scorer.spreadsheets.formats import load
    from scorer.spreadsheets.reading import Spreadsheet

    spreadsheet = Spreadsheet(lambda: load(path))
    contents = spreadsheet.read(options)
    while is_at_terminal() and contents.questions:
        if (answer := _ask(contents.questions[0], typed(path))) in (None, options):
            break
        contents = spreadsheet.read(options := answer or options)
    show = print_wrapped if sys.stderr.isatty() else print_err
    for line in contents.account:
        show(line)
    return contents


def club_beside(spreadsheets: Sequence[str]) -> Report | None:
    """Read the first club.yaml that stands beside a spreadsheet, and say so."""
    paths = (
        os.path.join(os.path.dirname(spreadsheet), "club.yaml") for spreadsheet in spreadsheets
    )
    if not (path := next(filter(os.path.isfile, paths), None)):
        return None
    report = build_report(typed(path), lambda: read_file(path))
    print_err(_("The members are taken from {file}.", file=report.file))
    show_problems(report.file, report.problems, report.source)
    return report


def show_remarks(spreadsheet: str, remarks: Sequence["Remark"], level: Level) -> None:
    """Print each remark with its place in the spreadsheet."""
    for remark in remarks[:_MOST_REMARKS]:
        print_warning(remark.place(spreadsheet), remark.message, level)
    if more := len(remarks[_MOST_REMARKS:]):
        print_err(_("And {count} more.", count=more))


def typed_answer() -> str | None:
    """Ask for a line. Return None at Ctrl-C or Ctrl-D."""
    print("> ", end="", file=sys.stderr, flush=True)
    with suppress(KeyboardInterrupt):
        if answer := sys.stdin.readline():
            return answer.strip()
    print(file=sys.stderr)
    return None


def _ask(question: "Question", file: str) -> "Options | None":
    """Return the options after the answer, or None if the spreadsheet is to be changed first."""
    print_wrapped(f"\n{question.remark.place(file)}: {question.remark.message}")
    stop = _("Stop. In the spreadsheet, {change}.", change=question.change)
    answers = {str(number): words for number, words in enumerate([*question.answers, stop], 1)}
    for number, words in answers.items():
        print_wrapped(f"  {number}. {words}")
    while True:
        print_wrapped(_("Type {choices}.", choices=either(answers)))
        if (answer := typed_answer()) is None:
            raise typer.Abort
        if answer.rstrip(".") in answers:
            return question.answers.get(answers[answer.rstrip(".")])
