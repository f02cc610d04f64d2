"""`scorer standings`."""

from enum import StrEnum, auto
from typing import Annotated

import typer

from scorer.cli.batch import Batch, Output, Paths, Strict
from scorer.cli.dates import date_option
from scorer.cli.terminal import bold, note, show_problems, use_utf8
from scorer.language import ngettext
from scorer.model.report import scored_games
from scorer.problems import Problem
from scorer.text import printable


class Format(StrEnum):
    table = auto()
    markdown = auto()
    csv = auto()
    json = auto()


def standings(
    paths: Paths,
    form: Annotated[
        Format, typer.Option("--format", "-f", case_sensitive=False, help="What to write.")
    ] = Format.table,
    output: Output = None,
    since: Annotated[
        str | None, typer.Option("--since", metavar="DATE", help="The season's first day.")
    ] = None,
    until: Annotated[
        str | None, typer.Option("--until", metavar="DATE", help="The season's last day.")
    ] = None,
    strict: Strict = False,
) -> None:
    """Rank the players of a season or a whole folder.

    \b
    Example:
      scorer standings games --since 2026-01-01 --until 2026-06-30
    """
    from scorer.club.standings import Row, Standings
    from scorer.output import data, markdown, text

    first, last = date_option(since, "--since"), date_option(until, "--until")
    if first and last and first > last:
        raise typer.BadParameter(f"{first} is after --until {last}", param_hint="--since")
    batch, table = Batch(paths, strict, output), Standings(first, last)
    for file, scored in scored_games(batch):
        table.add(file, scored)

    if form == Format.table:
        batch.write([text.page(table.sheet(), str if batch.output else bold)])
    else:
        use_utf8()
        if form == Format.markdown:
            batch.write([markdown.page(table.sheet())])
        elif form == Format.csv:
            batch.write([data.csv_text([Row._fields, *table.rows()])])
        else:
            batch.write(data.json_list(row._asdict() for row in table.rows()))

    if batch.failed:
        note(
            ngettext(
                "Left out: {count} file with errors.",
                "Left out: {count} files with errors.",
                batch.failed,
            )
        )
    if table.undated:
        note(
            ngettext(
                "Left out of the season: {count} undated game.",
                "Left out of the season: {count} undated games.",
                table.undated,
            )
        )
    for file, doubt in table.doubts():
        show_problems(
            file, [Problem("error" if strict else "warning", None, None, printable(doubt))]
        )
        batch.failed += strict
    batch.finish()
