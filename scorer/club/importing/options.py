"""How a sheet is to be read, and what there is to say of a place in it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.club.importing.cells import letter
from scorer.i18n import _, either, listed, ngettext
from scorer.model.game import Game

_MOST_NAMED = 20


class Options(NamedTuple):
    """What a person has said of a sheet."""

    game: Game | None = None
    day_first: bool | None = None
    columns: Mapping[str, str] = {}  # a role for a header, or for a column's letter
    only_tabs: Sequence[str] = ()
    encoding: str | None = None  # of a CSV file that is not Unicode
    tab_answers: Mapping[str, bool] = {}  # whether to read each one that was asked about


class Origin(NamedTuple):
    """The tab that something comes from. In a turned one, the reader's rows are its columns."""

    tab: str = ""
    is_turned: bool = False

    def in_words(self, rows: Sequence[int]) -> str:
        names = some_of([letter(row - 1) if self.is_turned else str(row) for row in rows])
        if self.is_turned:
            return ngettext("column {names}", "columns {names}", len(rows), names=names)
        return ngettext("row {names}", "rows {names}", len(rows), names=names)


class Remark(NamedTuple):
    """An error or a warning. With no row, it is about the whole tab or file."""

    origin: Origin
    row: int
    message: str

    def place(self, file: str) -> str:
        line = self.origin.in_words([self.row]) if self.row else ""
        return ", ".join(filter(None, (file, self.origin.tab, line)))


class Doubt(NamedTuple):
    """A reading that is unsure. Unless it `blocks`, it may well be right, and scripts keep it."""

    remark: Remark
    answers: Mapping[str, Options]  # each in words, with the options that it leads to
    blocks: bool
    advice: str = ""  # for a script, if the answers are not themselves options

    def with_advice(self) -> Remark:
        advice = self.advice or _("add {options}", options=either(self.answers))
        return self.remark._replace(message=f"{self.remark.message}; {advice}")


class Remarks:
    """All that there is to say of a sheet. With any errors, its games are not whole."""

    def __init__(self) -> None:
        self.errors: list[Remark] = []
        self.warnings: list[Remark] = []
        self.doubts: list[Doubt] = []


def some_of(names: Iterable[str]) -> str:
    """List some words, cut short if there are many."""
    names = list(names)
    return ", ".join([*names[:_MOST_NAMED], "…"]) if names[_MOST_NAMED:] else listed(names)
