"""`scorer fix`."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Annotated

import typer

from scorer.cli.options import Lang
from scorer.cli.terminal import confirm, print_err, print_error, print_out, show_problems, styled
from scorer.core.i18n import _
from scorer.core.model.report import Report
from scorer.core.parsing.lines import split_lines
from scorer.core.text import printable
from scorer.output.captions import summary
from scorer.pipeline import build_report
from scorer.storage.finding import GameFiles, is_address
from scorer.storage.saving import Target
from scorer.storage.store import CannotSave

_COLOURS = {"-": "red", "+": "green"}


def fix(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="A game file, or a folder of them.")
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Only show the changes.")] = False,
    lang: Lang = None,
) -> None:
    """Fix the typos in a file.

    Only punctuation, spacing and spelling are changed, never a figure, and only where the fix
    is beyond doubt. The original is kept as NAME.bak.

    \b
    Example:
      scorer fix friday.yaml
    """
    if "-" in paths:
        message = _("standard input cannot be fixed in place; save it as a file first")
        raise typer.BadParameter(message, param_hint="PATH")
    if any(map(is_address, paths)):
        raise typer.BadParameter(_("a link cannot be fixed; give a file"), param_hint="PATH")
    files, failed = GameFiles(paths), False
    for path in files.paths:
        load = cache(partial(files.load, path))
        report = _report(files.name(path), load)
        if report.fixed:
            report = _offer(path, report, load(), report.fixed, ask=not yes, only_show=diff)
        elif report.is_valid:
            print_out([printable(_("{file} needs no fixing.", file=report.file)), "\n"])
        else:
            show_problems(report.file, report.problems, report.source)
            print_err(_("{file} is left as it is: a person must fix this.", file=report.file))
        failed |= not report.is_valid
    raise typer.Exit(1 if failed else 0)


def _report(file: str, load: Callable[[], bytes]) -> Report:
    """Score a file, but count one that had to be mended as not valid."""
    report = build_report(file, load)
    return report._replace(scored=None, club=None) if report.fixed else report


def _offer(
    path: str, report: Report, old: bytes, fixed: bytes, ask: bool, only_show: bool
) -> Report:
    """Show the fixes and offer to save them. Return the report on the file as it is afterwards."""
    after = _report(report.file, lambda: fixed)
    print_out(_diff(report.file, report.source, after.source))
    if not after.is_valid:
        show_problems(after.file, after.problems, after.source)
        print_err(
            _("With these fixes, {file} still needs a person for the above.", file=after.file)
        )
    if only_show:
        return report
    if ask and not sys.stdin.isatty():
        print_err(_("Nothing was changed. To save these fixes, add --yes."))
        return report
    if ask and not confirm(_("Save these fixes?")):
        print_err(_("Nothing was changed."))
        return report
    try:
        backup = Target(path).update(old, fixed, backup=True)
    except CannotSave as error:
        print_error(str(error))
        return report
    params = {"file": report.file, "backup": backup}
    if not after.is_valid:
        print_err(_("Saved these fixes in {file}. The original is kept as {backup}.", **params))
        return after
    print_err(_("Fixed {file}. The original is kept as {backup}.", **params))
    if after.scored:
        print_out([printable(summary(after.file, after.scored)), "\n"])
    show_problems(after.file, after.problems, after.source)
    return after


def _diff(file: str, old: str, new: str) -> Iterator[str]:
    from difflib import unified_diff

    before, after = (split_lines(text) for text in (old, new))
    for line in unified_diff(before, after, file, file, n=1, lineterm=""):
        shown, colour = printable(line, keep="\t"), _COLOURS.get(line[0])
        yield f"{styled(shown, sys.stdout, colour) if colour else shown}\n"
