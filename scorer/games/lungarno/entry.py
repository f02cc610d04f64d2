"""A game that is entered answer by answer: its questions, and the file that keeps the answers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from scorer.games.lungarno.checks import check
from scorer.games.lungarno.city import PLAYERS, City, District, Side, usual_rules
from scorer.games.lungarno.file import keys
from scorer.games.lungarno.file.read import read_city
from scorer.games.lungarno.file.write import SIDES, write_city
from scorer.games.lungarno.shorthand import (
    NOWHERE,
    WrongAnswer,
    parse_district,
    parse_number,
    shortest_start,
    spell_out,
)
from scorer.model.header import UNFINISHED, Header, read_header, write_header
from scorer.problems import Problem, Problems, Refusal, TooManyErrors, arranged
from scorer.reading.fields import read_fields
from scorer.reading.nodes import Map, Scalar
from scorer.reading.parse import parse
from scorer.reading.players import split_players
from scorer.reading.quoting import as_scalar, in_quotes
from scorer.reading.reader import Reader, whole_number
from scorer.reading.words import Keys

WHO = "Players"
_FLORINS = "Florins of "
_DRAFT = Keys(("title", "date", UNFINISHED), "", str)
_DRAFT_NOTE = "# This game is half entered. To go on, run `scorer enter` on this file.\n"

_ADVICE = {
    "players": "Type the players' names, with commas between them. At any question, `back` "
    "returns to the last one. Every answer is saved at once.",
    "district": """\
Now each district, along the north side and then the south. For example:
    2c, 1g, {name} t 5
is 2 candles, 1 Graveyard, and a merchant of {player} in a tower with a base revenue of 5. \
Buildings are t (tower), pl (plaza) and pa (palace), and the start of a name will do. \
An empty line is an empty district.

Base revenue is all that a merchant earns, counting Shops and privileges, BEFORE Graveyards \
and darkness. Leave out Palace merchants that are paid already.""",
    "florins": "Now the florins in hand, before these merchants are paid (0 for revenue only).",
}


class Entry(NamedTuple):
    """Answers that no longer fit are kept until the end, in case the players change back."""

    header: Header
    answers: Mapping[str, str] = {}  # by question, in full words

    @property
    def players(self) -> list[str]:
        with suppress(ValueError):
            return split_players(self.answers.get(WHO, ""), PLAYERS)
        return []

    def questions(self) -> list[str]:
        districts = [name for side in SIDES for name in self._district_names(side)]
        return [WHO, *districts, *(_FLORINS + player for player in self.players)]

    def advice(self, question: str) -> str:
        """What to know before this question, and others of its kind."""
        if question == WHO:
            return _ADVICE["players"]
        if question.startswith(_FLORINS):
            return _ADVICE["florins"]
        player = self.players[0]
        return _ADVICE["district"].format(name=shortest_start(player, self.players), player=player)

    def open_questions(self) -> dict[str, str | None]:
        """Each question that needs an answer, with why its last one no longer fits."""
        return self._review()[1]

    def answer(self, question: str, line: str) -> tuple["Entry", list[Problem]]:
        """The entry with this answer, and the warnings that it adds. Raises WrongAnswer."""
        if question == WHO:
            try:
                return self._with(WHO, ", ".join(split_players(line, PLAYERS))), []
            except ValueError as error:
                raise WrongAnswer(error) from None
        if question.startswith(_FLORINS):
            return self._with(question, str(parse_number(line, "florins"))), []
        district = parse_district(question, line, self.players)
        others = {name: other for name, other in self._review()[0].items() if name != question}
        before, after = self._problems(others), self._problems({**others, question: district})
        return self._with(question, spell_out(district)), [p for p in after if p not in before]

    def draft(self) -> str:
        answers = (f"  {as_scalar(key)}: {in_quotes(text)}\n" for key, text in self.answers.items())
        return f"{_DRAFT_NOTE}{write_header(self.header)}{UNFINISHED}:\n{''.join(answers)}"

    def finished(self) -> str:
        return write_header(self.header) + write_city(self._city(self._review()[0]))

    def _with(self, question: str, answer: str) -> "Entry":
        return self._replace(answers={**self.answers, question: answer})

    def _district_names(self, side: str) -> list[str]:
        count = usual_rules(len(self.players)).districts_per_side if self.players else None
        return [f"{side} {position + 1}" for position in range(count or 0)]

    def _review(self) -> tuple[dict[str, District], dict[str, str | None]]:
        """The districts whose answers stand, and the open questions."""
        districts: dict[str, District] = {}
        unanswered: dict[str, str | None] = {} if self.players else {WHO: None}
        for question in self.questions()[1:]:
            try:
                if (answer := self.answers.get(question)) is None:
                    unanswered[question] = None
                elif question.startswith(_FLORINS):
                    parse_number(answer, "florins")
                else:
                    district = parse_district(question, answer, self.players, exact=True)
                    self._problems({**districts, question: district})
                    districts[question] = district
            except WrongAnswer as error:
                unanswered[question] = str(error)
        return districts, unanswered

    def _city(self, districts: Mapping[str, District]) -> City:
        # With La Luminara, a district that gave no candles has none.
        none = 0 if any(district.candles is not None for district in districts.values()) else None
        sides = []
        for side in SIDES:
            row = [
                districts.get(name, District(name, NOWHERE)) for name in self._district_names(side)
            ]
            sides.append(Side(side, [d._replace(candles=d.candles or none) for d in row], NOWHERE))
        florins = {p: whole_number(self.answers.get(_FLORINS + p, "")) or 0 for p in self.players}
        return City(florins, sides, usual_rules(len(florins)))

    def _problems(self, districts: Mapping[str, District]) -> tuple[Problem, ...]:
        """The warnings about a city of these districts. Raises WrongAnswer if it cannot be."""
        problems = Problems()
        check(self._city(districts), problems)
        for problem in arranged(problems.found):
            if problem.level == "error":
                raise WrongAnswer(problem.message)
        return arranged(problems.found)


def reopen(text: str) -> Entry | None:
    """The entry that `text` was written from. None if rewriting it would lose anything."""
    try:
        read = Reader(parse(text), text, Problems())
        if UNFINISHED in (key.text for key, _ in read.root.pairs()):
            entry = _from_draft(read)
            return entry if entry.draft() == text else None
        entry = _from_finished(read)
        return entry if not entry.open_questions() and entry.finished() == text else None
    except (Refusal, TooManyErrors):
        return None


def _from_draft(read: Reader) -> Entry:
    fields = read_fields(read, read.root, _DRAFT)
    node = fields.get(UNFINISHED)
    pairs = node.pairs() if isinstance(node, Map) else ()
    answers = {key.text: value.text for key, value in pairs if isinstance(value, Scalar)}
    return Entry(read_header(read, fields), answers)


def _from_finished(read: Reader) -> Entry:
    fields = read_fields(read, read.root, keys.FILE)
    city = read_city(read, fields)[0]
    dark = not any(district.candles for district in city.districts)
    answers = {WHO: ", ".join(city.florins)}
    for district in city.districts:
        answers[district.name] = spell_out(
            district if dark or district.candles else district._replace(candles=None)
        )
    answers |= {_FLORINS + player: str(florins) for player, florins in city.florins.items()}
    return Entry(read_header(read, fields), answers)
