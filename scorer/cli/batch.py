"""One run over many files: their reports, their problems, the output and the exit code."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NoReturn

import typer

from scorer.cli.options import output_option
from scorer.cli.terminal import (
    command_line,
    print_err,
    print_out,
    print_warning,
    show_example,
    show_problems,
)
from scorer.core.i18n import _, language, ngettext, use_language
from scorer.core.model.report import Report
from scorer.core.problems import Level, Problem, problem_at
from scorer.core.text import printable
from scorer.pipeline import build_report
from scorer.storage.detect import is_spreadsheet
from scorer.storage.finding import GameFiles, is_address
from scorer.storage.saving import Chunks, Target

_MOST_NAMED = 5  # files, in a suggested command


def note_correction(file: str, path: str) -> None:
    """Say that a correction waits. This is no warning, as the result stands even under --strict."""
    sys.stdout.flush()
    message = _(
        "{file}: a correction is waiting, and this is the result before it. To go on: {command}",
        file=file,
        command=command_line("enter", path),
    )
    print_err(message)


def _advice_for_spreadsheet(path: str) -> str:
    return _(
        "To rank the players of a spreadsheet, run: {rank}. To make game files of it: {take_in}",
        rank=command_line("standings", path),
        take_in=command_line("import", path, "games"),
    )


class Batch:
    def __init__(
        self,
        paths: list[str],
        strict: bool,
        output: str | None = None,
        is_check: bool = False,
        games_only: bool = False,
        data_language: str | None = None,
        for_standings: bool = False,
    ) -> None:
        self.files = GameFiles(paths)
        if (
            output
            and output != "-"
            and not (target := Target(output)).is_stream
            and target.path in self.files
        ):
            message = _("{file} is one of this run's game files; choose another name", file=output)
            raise typer.BadParameter(printable(message), param_hint="--output")
        self.output, self.strict = output_option(output), strict
        self.failed = self.warned = self._unfinished = 0
        self._games_only, self._data_language = games_only, data_language or language()
        self._paths, self._has_strict_warning = paths, False
        self._for_standings = for_standings
        self._fixable: list[str] = []
        self._example_shown = False
        self._build_report = partial(build_report, strict=strict, is_check=is_check)
        self.spreadsheets = list(filter(is_spreadsheet, self.files.paths)) if for_standings else []

    def __iter__(self) -> Iterator[Report]:
        files = self.files
        for path in files.paths:
            if path in self.spreadsheets:
                continue
            load: Callable[[], bytes] = partial(files.load, path)
            if self._data_language != language():
                load = cache(load)  # standard input can be read only once
            report = self._build_report(files.name(path), load)
            if report.is_club_file and self._games_only:
                continue
            if report.problems and self._data_language != language():
                # A program gets the messages in its own language, and a person below in theirs.
                with use_language(self._data_language):
                    for_data = self._build_report(report.file, load)
                yield for_data
            else:
                yield report
            # After the scoresheet, where a warning does not scroll out of sight.
            if report.problems:
                show_problems(report.file, report.problems, report.source)
                if report.is_valid:
                    self.warned += 1
                else:
                    self.failed += 1
                    self._unfinished += report.is_unfinished
                if report.fixed and not is_address(path):
                    self._fixable.append(path)
            if not report.is_valid and is_spreadsheet(path) and os.path.isfile(path):
                print_err(_advice_for_spreadsheet(path))
            if report.example and not self._example_shown:
                self._example_shown = True
                show_example(report.example)
            if report.correction_waits:
                note_correction(report.file, path)
        for path in files.skipped_games():
            message = _(
                "this looks like a game, but is skipped; to count it, "
                "give it a name that ends in .yaml"
            )
            if self._for_standings:  # whose table would be wrong without it
                self.add_errors([(files.name(path), problem_at("error", None, message))])
                yield Report(files.name(path), ())
            else:
                self.warn(files.name(path), message)

    @property
    def has_errors(self) -> bool:
        """Whether anything has gone wrong so far, other than a game that is not finished yet."""
        return self.failed > self._unfinished or self._has_strict_warning

    def add_errors(self, errors: Iterable[tuple[str, Problem]]) -> None:
        """Report errors that show only when files are compared with each other."""
        for file, error in errors:
            show_problems(file, [error])
            self.failed += 1

    def warn(self, file: str, message: str) -> None:
        """Warn of something that no one file's report holds."""
        print_warning(file, message, self.note_warnings())

    def note_warnings(self) -> Level:
        """Count warnings that are shown elsewhere, and return the level to show them at."""
        self._has_strict_warning |= self.strict
        return "error" if self.strict else "warning"

    def write(self, chunks: Chunks) -> None:
        chunks = iter(chunks)
        if self.output is None:
            print_out(map(str, chunks))  # bytes go only to a file
        elif first := next(chunks, None):
            self.output.overwrite(chain([first], chunks))
        else:
            print_err(_("No game was scored, so {file} was not written.", file=self.output.name))

    def finish(self) -> NoReturn:
        if "-" in self._fixable:
            self._fixable.remove("-")
            print_err(_("Saved as a file, this input could be fixed with `scorer fix`."))
        if count := len(self._fixable):
            paths = self._fixable if count <= _MOST_NAMED else [p for p in self._paths if p != "-"]
            hint = ngettext(
                "To fix the typos in {count} file, run: {command}",
                "To fix the typos in {count} files, run: {command}",
                count,
                command=command_line("fix", *paths),
            )
            print_err(hint)
        raise typer.Exit(1 if self.failed or self._has_strict_warning else 0)
