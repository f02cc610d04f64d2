"""Arguments and options that several commands share."""

import datetime
import os
import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, TypeVar

import typer

from scorer.cli.terminal import print_warning
from scorer.core.i18n import LANGUAGES, _, either, use_language
from scorer.core.i18n.choosing import users_language
from scorer.core.model.game import Game
from scorer.core.parsing.dates import When, parse_when
from scorer.core.text import printable, quoted
from scorer.games import GAMES
from scorer.storage.detect import has_game_name
from scorer.storage.saving import Target
from scorer.storage.store import CannotSave

Paths = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH", help="A game's file or link, a folder, or - for standard input."
    ),
]
Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file, whole or not at all."),
]
Strict = Annotated[bool, typer.Option("--strict", help="Make warnings errors.")]
FORMAT = typer.Option(
    "--format",
    "-f",
    case_sensitive=False,
    show_default=False,
    help="What to write; by default as -o's name says, or a table.",
)


def _use_language(context: typer.Context, code: str | None) -> str | None:
    if code is not None and code.lower() not in LANGUAGES:
        raise typer.BadParameter(f"{quoted(code)} is not {either(LANGUAGES)}")
    context.with_resource(use_language(code.lower() if code else users_language()))
    return code.lower() if code else None


Lang = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="|".join(LANGUAGES),
        callback=_use_language,
        is_eager=True,
        help="The language of results, prompts and problems.",
    ),
]

_OTHER_SUFFIXES = {"md": "markdown", "htm": "html"} | dict.fromkeys(
    ("", "txt", "log", "out"), "table"
)

F = TypeVar("F", bound=StrEnum)


class TableOrJson(StrEnum):
    table = "table"
    json = "json"


def date_option(text: str | None, option: str, is_end: bool = False) -> datetime.date | None:
    """Read a date option. A year or a month means its first day or, with `is_end`, its last."""
    if period := re.fullmatch(r"([12][0-9]{3})(?:-(0?[1-9]|1[0-2]))?", text or ""):
        from calendar import monthrange

        year, month = int(period[1]), int(period[2] or (12 if is_end else 1))
        return datetime.date(year, month, monthrange(year, month)[1] if is_end else 1)
    return None if text is None else when_option(text, option).date


def when_option(text: str, option: str) -> When:
    """Read one day, perhaps with its time."""
    try:
        return parse_when(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None


def output_option(output: str | None) -> Target | None:
    """Return the file to write to, or None for standard output."""
    if output is None or output == "-":
        return None
    try:
        (target := Target(output)).refuse_what_is_kept()
    except CannotSave as error:
        raise typer.BadParameter(printable(str(error)), param_hint="--output") from None
    return target


def format_option(given: F | None, forms: Iterable[F], output: str | None) -> F:
    """Return the chosen format, or the one that the output's name calls for."""
    known = {str(form): form for form in forms}
    suffix = os.path.splitext(output or "")[1][1:].lower()
    if not (form := given or known.get(_OTHER_SUFFIXES.get(suffix, suffix))):
        message = _(
            "{found} cannot be written; choose another name, or add --format with {choices}",
            found=quoted(f".{suffix}"),
            choices=either(known),
        )
        raise typer.BadParameter(message, param_hint="--output")
    if form == "xlsx" and output in (None, "-"):
        raise typer.BadParameter(
            _("a workbook needs a file; add `-o NAME.xlsx`"), param_hint="--format"
        )
    return form


def warn_of_name(target: Target) -> None:
    """Warn if a game is saved under a name that a folder's scan would pass over."""
    if not (target.is_stream or has_game_name(os.path.basename(os.path.normpath(target.name)))):
        message = _("a folder's scan will skip this file; give it a name that ends in .yaml")
        print_warning(target.name, message)


def game_option(name: str, option: str = "--game") -> Game:
    if name.lower() not in GAMES:
        message = _(
            "{found} is not known here; write {choices}", found=quoted(name), choices=either(GAMES)
        )
        raise typer.BadParameter(message, param_hint=option)
    return GAMES[name.lower()]
