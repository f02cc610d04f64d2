"""`scorer standings`."""

import os
from enum import StrEnum, auto
from typing import Annotated

import typer

from scorer.cli.batch import Batch
from scorer.cli.options import FORMAT, Output, Paths, Strict, date_option, format_option
from scorer.cli.terminal import bold, note, use_utf8
from scorer.language import _, ngettext
from scorer.model.report import scored_games
from scorer.storage.recognising import is_conflict_copy


class Format(StrEnum):
    table = auto()
    markdown = auto()
    csv = auto()
    json = auto()


def standings(
    paths: Paths,
    form: Annotated[Format | None, FORMAT] = None,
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

    form = format_option(form, Format, output)
    first, last = date_option(since, "--since"), date_option(until, "--until")
    if first and last and first > last:
        raise typer.BadParameter(f"{first} is after --until {last}", param_hint="--since")
    batch, table = Batch(paths, strict, output), Standings(first, last)
    for file, scored in scored_games(batch):
        table.add(file, scored)
        if is_conflict_copy(os.path.basename(file)):
            batch.doubt(
                file, _("this looks like a sync tool's copy of another file; both are counted")
            )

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
        batch.doubt(file, doubt)
    batch.finish()
