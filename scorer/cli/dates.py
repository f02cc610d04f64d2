"""Dates on the command line, in the spellings that a file may use."""

import datetime

import typer

from scorer.reading.dates import parse_date


def date_option(text: str | None, option: str) -> datetime.date | None:
    try:
        return None if text is None else parse_date(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None
