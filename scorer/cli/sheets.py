"""The options for a sheet, and reading one with them, for `import` and `standings`."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.options import game_option
from scorer.cli.terminal import print_err, print_warning, print_wrapped, show_problems
from scorer.games import GAMES
from scorer.i18n import _, either
from scorer.model.report import Report
from scorer.parsing.load import read_file
from scorer.pipeline import build_report
from scorer.problems import Level
from scorer.text import quoted, typed

if TYPE_CHECKING:
    from scorer.club.importing.options import Doubt, Options, Remark
    from scorer.club.importing.reading import Reading

_MOST_REMARKS = 50

Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help=" or ".join(GAMES) + ", unless the sheet says."),
]
DayFirst = Annotated[bool, typer.Option("--day-first", help="06/03/2026 is in March.")]
MonthFirst = Annotated[bool, typer.Option("--month-first", help="06/03/2026 is in June.")]
Column = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="NAME=ROLE", help="What a column is, like Puan=total."),
]
Tab = Annotated[list[str] | None, typer.Option("--tab", metavar="NAME", help="A tab to read.")]


Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="A CSV's encoding, like cp1252, if not UTF-8."),
]


def sheet_options(
    game: str | None,
    day_first: bool,
    month_first: bool,
    columns: list[str] | None,
    tabs: list[str] | None,
    encoding: str | None,
) -> "Options":
    """Turn the command's options into those of the sheet reader. Raises BadParameter."""
    from scorer.club.importing.headers import ROLES
    from scorer.club.importing.options import Options

    if day_first and month_first:
        hint = "--day-first, --month-first"
        raise typer.BadParameter(_("give only one of the two"), param_hint=hint)
    roles = {}
    for text in map(typed, columns or ()):
        name, _sign, word = text.rpartition("=")
        if not (name.strip() and (role := ROLES.meaning_of(word.strip()))):
            message = _(
                "{found} is not a column's name, = and one of {choices}",
                found=quoted(text),
                choices=either(ROLES.words),
            )
            raise typer.BadParameter(message, param_hint="--column")
        roles[name.strip()] = role
    try:
        b"a".decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        message = _(
            "{found} is not known here; write {choices}",
            found=quoted(encoding or ""),
            choices="cp1252, mac_roman, ...",
        )
        raise typer.BadParameter(message, param_hint="--encoding") from None
    order = day_first if day_first or month_first else None
    return Options(
        game_option(game) if game else None, order, roles, [*map(typed, tabs or ())], encoding
    )


def is_at_terminal() -> bool:
    """Whether a question may be asked."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_sheet(path: str, options: "Options") -> "Reading":
    """Ask about each doubt if a person is there, and then say how it was read."""
    from scorer.club.importing.formats import load
    from scorer.club.importing.reading import Sheet

    sheet = Sheet(lambda: load(path), options.encoding)
    reading = sheet.read(options)
    while is_at_terminal() and (doubt := next(iter(reading.remarks.doubts), None)):
        if (answer := _ask(doubt, typed(path))) == options:  # so it has settled nothing
            break
        reading = sheet.read(options := answer)
    show = print_wrapped if sys.stderr.isatty() else print_err
    for line in reading.account:
        show(line)
    return reading


def club_beside(sheets: Sequence[str]) -> Report | None:
    """Read the first club.yaml that stands beside a spreadsheet, and say so."""
    paths = (os.path.join(os.path.dirname(sheet), "club.yaml") for sheet in sheets)
    if not (path := next(filter(os.path.isfile, paths), None)):
        return None
    report = build_report(typed(path), lambda: read_file(path))
    print_err(_("The members are taken from {file}.", file=report.file))
    show_problems(report.file, report.problems, report.source)
    return report


def show_remarks(sheet: str, remarks: Sequence["Remark"], level: Level) -> None:
    """Print each remark with its place in the sheet."""
    for remark in remarks[:_MOST_REMARKS]:
        print_warning(remark.place(sheet), remark.message, level)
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


def _ask(doubt: "Doubt", sheet: str) -> "Options":
    print_wrapped(f"{doubt.remark.place(sheet)}: {doubt.remark.message}")
    answers = {str(number): words for number, words in enumerate(doubt.answers, 1)}
    for number, words in answers.items():
        print_wrapped(f"  {number}. {words}")
    while True:
        print_wrapped(_("Type {choices}.", choices=either(answers)))
        if (answer := typed_answer()) is None:
            raise typer.Abort
        if answer.rstrip(".") in answers:
            return doubt.answers[answers[answer.rstrip(".")]]
