"""What a person has said of a spreadsheet, and what scorer has to say or ask of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.core.i18n import _, either, ngettext, some_of
from scorer.core.model.game import Game
from scorer.spreadsheets.cells import letter


class Options(NamedTuple):
    """The answers to a spreadsheet's questions."""

    game: Game | None = None
    date_order: str = ""  # what comes first: "day", "month" or "year"
    year: str = ""  # like 2026 or 2025/26, for dates that have none
    columns: Mapping[str, str] = {}  # a role for a header, or for a column's letter
    rows: Mapping[str, str] = {}  # "keep", "ignore", "end", or who won the row's tie
    absent: Sequence[str] = ()  # what else marks sitting out
    encoding: str | None = None  # of a CSV file that is not Unicode
    only_tabs: Sequence[str] = ()
    tab_answers: Mapping[str, bool] = {}  # whether to read each one that was asked about


Answers = Mapping[str, Options]  # each option as it is typed, with all the options after it


class Origin(NamedTuple):
    """The tab that something comes from. In a turned one, the reader's rows are its columns."""

    tab: str = ""
    is_turned: bool = False

    def name_of(self, row: int) -> str:
        return letter(row - 1) if self.is_turned else str(row)

    def key_of(self, row: int) -> str:
        """Return what `--row` calls a row, like `7` or `Spring!7`."""
        return f"{self.tab}!{self.name_of(row)}".removeprefix("!")

    def in_words(self, rows: Sequence[int]) -> str:
        names = some_of(map(self.name_of, rows))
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


class Question(NamedTuple):
    """Something that has two readings. It is settled by an option, or by a change to the cells."""

    remark: Remark
    change: str  # what to write in the spreadsheet, so that it is never asked again
    answers: Answers
    option: str = ""  # for a script, if the answers are not themselves options

    def as_error(self, with_options: bool) -> Remark:
        """Return it for where nobody can answer."""
        message = f"{self.remark.message}; {self.change}"
        if with_options:
            options = self.option or either(self.answers)
            message = _("{message}. Or add {options}", message=message, options=options)
        return self.remark._replace(message=message)


class Findings:
    """All that there is to say of a spreadsheet. With an error or a question, nothing is read."""

    def __init__(self) -> None:
        self.errors: list[Remark] = []
        self.warnings: list[Remark] = []
        self.questions: dict[tuple[str, ...], Question] = {}

    def ask(self, remark: Remark, change: str, answers: Answers, option: str = "") -> None:
        """Add a question, unless the ways out of an earlier one settle it too."""
        question = Question(remark, change, answers, option)
        self.questions.setdefault((remark.origin.tab, change, *answers), question)


def row_answers(options: Options, remark: Remark, *words: str) -> Answers:
    """Return an answer about the remark's row for each word, such as `keep`."""
    key = remark.origin.key_of(remark.row)
    return {f'--row "{key}={it}"': options._replace(rows={**options.rows, key: it}) for it in words}


def absent_answer(options: Options, text: str) -> Answers:
    """Return the answer that a text marks sitting out."""
    return {f'--absent "{text}"': options._replace(absent=[*options.absent, text])}


def game_answers(options: Options, games: Iterable[Game]) -> Answers:
    """Return an answer for each game that the results may be of."""
    return {f"--game {game.name}": options._replace(game=game) for game in games}
