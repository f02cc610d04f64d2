"""`scorer score` and `scorer check`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Annotated, NoReturn

import typer

from scorer.cli.batch import Batch
from scorer.cli.options import FORMAT, Lang, Output, Paths, Strict, format_option
from scorer.cli.terminal import bold, print_out, use_utf8
from scorer.games import GAMES
from scorer.i18n import ENGLISH, _, ngettext, use_language
from scorer.model.report import Report, scored_games
from scorer.output.captions import summary as one_line
from scorer.problems import errors_in
from scorer.storage.saving import Chunks
from scorer.text import printable


class Format(StrEnum):
    table = auto()
    markdown = auto()
    json = auto()
    jsonl = auto()
    csv = auto()
    html = auto()
    bgstats = auto()
    xlsx = auto()


def score(
    paths: Paths,
    form: Annotated[Format | None, FORMAT] = None,
    output: Output = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="One line per game, in table or markdown.")
    ] = False,
    strict: Strict = False,
    lang: Lang = None,
) -> None:
    """Score games, and explain each result.

    \b
    Examples:
      scorer score friday.yaml
      scorer score friday.yaml -f html -o friday.html
      scorer score games --summary
    """
    form = format_option(form, Format, output)
    if summary and form not in (Format.table, Format.markdown):
        raise typer.BadParameter(_("it goes with table and markdown only"), param_hint="--summary")
    batch = Batch(
        paths,
        strict,
        output,
        games_only=True,
        data_language=(lang or ENGLISH) if form in (Format.json, Format.jsonl) else None,
    )
    if form != Format.table:
        use_utf8()
    batch.write(_summaries(batch, form) if summary else _written(batch, form))
    batch.finish()


class CheckFormat(StrEnum):
    table = auto()
    json = auto()


def check(
    paths: Paths,
    form: Annotated[CheckFormat | None, FORMAT] = None,
    strict: Strict = False,
    lang: Lang = None,
) -> None:
    """Look for mistakes, and for results that differ from `expect`.

    \b
    Example:
      scorer check --strict games
    """
    from scorer.club.season import Season

    if form == CheckFormat.json:
        _check_as_json(paths, strict, lang or ENGLISH)
    batch = Batch(paths, strict, is_check=True)
    batch.add_errors(Season(batch).errors)
    checked = ngettext(
        "Checked {count} file: {failed} with errors, {warned} with warnings only.",
        "Checked {count} files: {failed} with errors, {warned} with warnings only.",
        len(batch.files.paths),
        failed=batch.failed,
        warned=batch.warned,
    )
    print_out([checked, "\n"])
    batch.finish()


def _check_as_json(paths: list[str], strict: bool, data_language: str) -> NoReturn:
    from scorer.club.season import Season
    from scorer.output.data import json_list

    batch = Batch(paths, strict, is_check=True, data_language=data_language)
    # Only what the season needs is kept, since it may add an error to any file.
    reports = [report._replace(source="", fixed=None) for report in batch]
    batch.add_errors(Season(reports).errors)
    problems = {report.file: list(report.problems) for report in reports}
    with use_language(data_language):
        for file, error in Season(reports).errors:
            problems[file].append(error)
    use_utf8()
    batch.write(
        json_list(
            {
                "file": file,
                "ok": not errors_in(its_problems),
                "problems": list(map(vars, its_problems)),
            }
            for file, its_problems in problems.items()
        )
    )
    batch.finish()


def _written(batch: Batch, form: Format) -> Chunks:
    # Each format is loaded only when asked for: tabulate alone takes longer than a hundred games.
    if form == Format.table:
        from scorer.output import text

        return text.sheets(batch, str if batch.output else bold)
    if form == Format.markdown:
        from scorer.output import markdown

        return markdown.sheets(batch)
    if form == Format.html:
        from scorer.output import html

        return html.page(batch, GAMES.values())
    if form == Format.bgstats:
        from scorer.output import bgstats

        return bgstats.links(batch)
    from scorer.output import data

    if form == Format.csv:
        return (data.csv_text([row]) for row in data.table_rows(batch, GAMES.values()))
    if form == Format.xlsx:
        from scorer.output.xlsx import workbook

        return workbook("scores", data.table_rows(batch, GAMES.values()))
    return (
        data.json_lines(batch)
        if form == Format.jsonl
        else data.json_list(map(Report.to_dict, batch))
    )


def _summaries(reports: Iterable[Report], form: Format) -> Iterator[str]:
    lines = (one_line(file, scored) for file, scored in scored_games(reports))
    if form == Format.table:
        return (f"{printable(line)}\n" for line in lines)
    from scorer.output.markdown import escape

    return (f"- {escape(line)}\n" for line in lines)
