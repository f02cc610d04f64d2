"""`scorer score` and `scorer check`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Annotated, NoReturn

import typer

from scorer.cli.batch import Batch
from scorer.cli.options import FORMAT, Lang, Output, Paths, Strict, TableOrJson, format_option
from scorer.cli.terminal import bold, print_out, use_utf8
from scorer.core.i18n import ENGLISH, _, ngettext, use_language
from scorer.core.model.report import Report, scored_games
from scorer.core.problems import errors_in
from scorer.core.text import printable
from scorer.games import GAMES
from scorer.output.captions import summary as one_line
from scorer.storage.saving import Chunks


class ScoreFormat(StrEnum):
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
    form: Annotated[ScoreFormat | None, FORMAT] = None,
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
    form = format_option(form, ScoreFormat, output)
    if summary and form not in (ScoreFormat.table, ScoreFormat.markdown):
        raise typer.BadParameter(_("it goes with table and markdown only"), param_hint="--summary")
    batch = Batch(
        paths,
        strict,
        output,
        games_only=True,
        data_language=(lang or ENGLISH) if form in (ScoreFormat.json, ScoreFormat.jsonl) else None,
    )
    if form != ScoreFormat.table:
        use_utf8()
    batch.write(_summaries(batch, form) if summary else _written(batch, form))
    batch.finish()


def check(
    paths: Paths,
    form: Annotated[TableOrJson | None, FORMAT] = None,
    strict: Strict = False,
    lang: Lang = None,
) -> None:
    """Look for mistakes, and for results that differ from `expect`.

    \b
    Example:
      scorer check --strict games
    """
    from scorer.club.season import Season

    if form == TableOrJson.json:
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


def _written(batch: Batch, form: ScoreFormat) -> Chunks:
    # Each format is loaded only when asked for: tabulate alone takes longer than a hundred games.
    if form == ScoreFormat.table:
        from scorer.output import text

        return text.scoresheets(batch, str if batch.output else bold)
    if form == ScoreFormat.markdown:
        from scorer.output import markdown

        return markdown.scoresheets(batch)
    if form == ScoreFormat.html:
        from scorer.output import html

        return html.page(batch, GAMES.values())
    if form == ScoreFormat.bgstats:
        from scorer.output import bgstats

        return bgstats.links(batch)
    from scorer.output import data

    if form == ScoreFormat.csv:
        return (data.csv_text([row]) for row in data.table_rows(batch, GAMES.values()))
    if form == ScoreFormat.xlsx:
        from scorer.output.xlsx import workbook

        return workbook("scores", data.table_rows(batch, GAMES.values()))
    return (
        data.json_lines(batch)
        if form == ScoreFormat.jsonl
        else data.json_list(map(Report.to_dict, batch))
    )


def _summaries(reports: Iterable[Report], form: ScoreFormat) -> Iterator[str]:
    lines = (one_line(file, scored) for file, scored in scored_games(reports))
    if form == ScoreFormat.table:
        return (f"{printable(line)}\n" for line in lines)
    from scorer.output.markdown import escape

    return (f"- {escape(line)}\n" for line in lines)
