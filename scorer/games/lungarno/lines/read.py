"""Reads a line as counts and merchants, clause by clause."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from scorer.core.i18n import _
from scorer.core.parsing.prefixes import ANY_START, INITIALS, ambiguous
from scorer.core.text import fold, quoted
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.city import Merchant
from scorer.games.lungarno.lines import remarks
from scorer.games.lungarno.lines.grammar import (
    LITTLE_WORDS,
    Given,
    Phrase,
    Reading,
    count_in,
    is_understood,
    readings_of,
    says_none,
    words_of,
)
from scorer.games.lungarno.lines.remarks import Remark, remark
from scorer.games.lungarno.lines.tags import (
    BUILDING,
    COMMA,
    COUNT,
    MARK,
    NUMBER,
    PLAYER,
    Word,
    span_of,
    tagged,
    unknown_word_in,
)
from scorer.games.lungarno.words import graveyards, short_building

NOTHING_GIVEN: Given = MappingProxyType({})
LONGEST_LINE = 2000
_LONGEST_EXPLAINED = 500  # characters. A longer line is refused for its first unknown word
_MOST_CLAUSES = 3  # of one merchant, as in `Anna, tower, 4`
# A blank where a number is due, as in `graveyard: -` or `graveyard ( )`.
_NO_NUMBER = re.compile(r""" *(?:\.\.|(?:[-–—:=/\[(_]|""|'')[-–—:=/\[\]()_"'. ]*(?:[,;]|$))""")
_LITTLE = ("the", "a", "and")


@dataclass
class Line:
    """What a line holds. If it has `errors`, the rest is not to be used."""

    counts: dict[str, int] = field(default_factory=dict)  # of "candles" and "graveyards"
    merchants: list[Merchant] = field(default_factory=list)
    is_empty: bool = False  # it says so
    has_no_merchants: bool = False  # it says so
    errors: list[Remark] = field(default_factory=list)


def read_line(
    text: str, players: tuple[str, ...], longest_start: int, given: Given = NOTHING_GIVEN
) -> Line:
    """Read a line in words. `longest_start` is the most letters to which a name may be cut."""
    if len(text) > LONGEST_LINE:
        message = _("an answer is past the limit of {most:,} characters", most=LONGEST_LINE)
        return Line(errors=[Remark(0, 0, message)])
    if len(text) > _LONGEST_EXPLAINED and (word := unknown_word_in(text, players, longest_start)):
        return Line(errors=[Remark(*word.span(), remarks.not_understood(word[0]))])
    return _LineReader(text, players, longest_start, given).read()


class _LineReader:
    def __init__(self, text: str, players: tuple[str, ...], longest_start: int, given: Given):
        self._text, self._players, self._given = text, players, given
        self._words = tagged(text, players, longest_start)
        self._is_at_the_prompt = longest_start == ANY_START
        self._line = Line()
        self._last: Phrase = {}

    def read(self) -> Line:
        clauses, unread = list(self._clauses()), list[Word]()
        if not clauses and any(not word.has(COMMA) for word in self._words):
            self._error(self._words, remarks.not_understood(self._text))
        while clauses:
            words, readings = self._take_first(clauses)
            if unread and (readings or words[0].is_whole(PLAYER)):
                self._explain(unread, words)
                unread = []
            if len(readings) > 1:  # as in `tower 3 + 1 graveyard`, whose 1 may be in the sum
                self._two_readings(words, *map(remarks.spelt_out, readings[:2]))
            elif readings:
                for phrase in readings[0]:
                    self._read_phrase(phrase)
                    self._last = phrase
            else:
                unread += words
        if unread:
            self._explain(unread, [])
        return self._line

    def _clauses(self) -> Iterator[list[Word]]:
        """Split the words at each comma outside a name. A clause of only filler is dropped."""
        clause: list[Word] = []
        for word in [*self._words, None]:
            if word and (word.has(PLAYER) or word.is_inner or not word.has(COMMA, "and")):
                clause.append(word)
                continue
            if any(one.has(PLAYER) or not one.has(*_LITTLE, MARK) for one in clause):
                yield clause
            clause = []

    def _take_first(self, clauses: list[list[Word]]) -> tuple[list[Word], list[Reading]]:
        """Take off the first clause, or as many as make one merchant, with their readings."""
        words: list[Word] = []
        for count, clause in enumerate(clauses[:_MOST_CLAUSES], 1):
            words += clause
            if not all(map(is_understood, clause)):
                break
            readings = readings_of(words, self._given, whole_first=not self._is_at_the_prompt)
            if readings and _uses_its_words(readings[0], words, is_joined=count > 1):
                del clauses[:count]
                return words, readings
        return clauses.pop(0), []

    def _read_phrase(self, phrase: Phrase) -> None:
        line, words = self._line, words_of(phrase)
        if unsure := next((part for part in phrase.values() if len(part.tag.values) > 1), None):
            in_words = short_building if unsure.tag.kind == BUILDING else str
            choices = map(in_words, unsure.tag.values)
            self._error(unsure.words, str(ambiguous(span_of(self._text, unsure.words), choices)))
        elif "nor" in phrase and not says_none(self._last):
            self._error(words, remarks.not_understood(self._text))
        elif count := count_in(phrase):
            self._read_count(phrase, *count)
        elif phrase.keys() & {"empty", "none", "merchants"}:
            if line.merchants:  # it may be meant as the next district
                self._error(words, remarks.not_understood(self._text))
            line.has_no_merchants = True
            line.is_empty |= "merchants" not in phrase
        else:
            self._read_merchant(phrase)

    def _read_count(self, phrase: Phrase, counted: str, number: int) -> None:
        words = words_of(phrase)
        if BUILDING in self._given:  # its merchant would be lost
            self._error(words, remarks.not_understood(self._text))
        elif counted in self._line.counts:
            self._error(words, remarks.given_twice(counted))
        elif len(phrase) == 1 and _NO_NUMBER.match(self._text, words[-1].stop):
            self._error(words, remarks.no_number(span_of(self._text, words)))
        elif len(phrase) == 1 and self._last:
            self._check_bare_graveyard(words[0])
        self._line.counts[counted] = number

    def _check_bare_graveyard(self, word: Word) -> None:
        """Refuse `tower 4 f`, which may be florins, and `no candles and graveyard`."""
        before = words_of(self._last)
        if "," in self._text[before[-1].stop : word.start]:
            return
        start = span_of(self._text, before)
        if says_none(self._last):
            self._two_readings([*before, word], *(f"{start}, {graveyards(n)}" for n in (1, 0)))
        elif fold(word.text) == "f" and COUNT not in self._last:
            self._two_readings([*before, word], f"{start}, {graveyards(1)}", start)

    def _read_merchant(self, phrase: Phrase) -> None:
        words = words_of(phrase)
        values = {kind: part.tag.values[0] for kind, part in phrase.items()}
        if any(self._given.get(kind, value) not in (value, "") for kind, value in values.items()):
            self._error(words, remarks.contradicts_key(span_of(self._text, words)))
        elif BUILDING in phrase and lexicon.is_plural(span_of(self._text, phrase[BUILDING].words)):
            self._error(words, remarks.several_buildings(span_of(self._text, words)))
        elif (
            owner := self._named_owner(phrase) if PLAYER in phrase else self._implied_owner(phrase)
        ):
            parts = {**self._given, **values}
            self._line.merchants.append(Merchant(owner, parts[BUILDING], parts[NUMBER]))

    def _named_owner(self, phrase: Phrase) -> str:
        """Return the owner that a phrase names.

        In shorthand, `a` is Anna's initial. Among whole words, it may be an article instead.
        """
        tag, words = phrase[PLAYER]
        name, building = str(tag.values[0]), phrase.get(BUILDING)
        may_be_a_word = words[0].has(*_LITTLE) and building and not building.tag.is_short
        if may_be_a_word and name != self._last_owner and any(map(_is_prose, self._words)):
            message = _(
                "{found} may be {name}, or just a word; write the whole name of the owner",
                found=self._quoted(words),
                name=name,
            )
            self._error(words, message)
        return name

    def _implied_owner(self, phrase: Phrase) -> str | None:
        """Return the owner of the key above the line, or else of the merchant before."""
        words, is_short = words_of(phrase), next(iter(phrase.values())).tag.is_short
        owner, found = self._given.get(PLAYER) or self._last_owner, self._quoted(words)
        before = next((word for word in reversed(self._words) if word.stop <= words[0].start), None)
        is_initial = before and before.has(*_LITTLE) and len(before.text) <= INITIALS
        if before and is_initial and (is_short or (before.text.istitle() and not self._given)):
            # `al t 4` and `Al tower 4` are more likely of someone who is not among the players.
            message = remarks.unknown_word(before.text, PLAYER, self._players)
            self._line.errors.append(remark([before], message, PLAYER))
        elif PLAYER in self._given:
            return owner
        elif (not owner or words[0].has(PLAYER)) and not self._line.errors:
            # After an error, its player may be what could not be read.
            self._error(
                words, _("{found} has no player; write it like `Anna tower 5`", found=found)
            )
        return owner

    @property
    def _last_owner(self) -> str | None:
        return self._line.merchants[-1].player if self._line.merchants else None

    def _two_readings(self, words: Sequence[Word], one: str, other: str) -> None:
        self._error(words, remarks.two_readings(span_of(self._text, words), one, other))

    def _explain(self, words: Sequence[Word], after: Sequence[Word]) -> None:
        self._line.errors += remarks.explain(self._text, words, after, self._players, self._given)

    def _error(self, words: Sequence[Word], message: str) -> None:
        self._line.errors.append(remark(words, message))

    def _quoted(self, words: Sequence[Word]) -> str:
        return quoted(span_of(self._text, words))


def _is_prose(word: Word) -> bool:
    """Whether a word has no place in shorthand: a whole name, or a word like `in` or `worth`."""
    return word.is_whole(PLAYER) or (word.has(*LITTLE_WORDS, "and") and not word.has(PLAYER))


def _uses_its_words(reading: Reading, words: Sequence[Word], is_joined: bool) -> bool:
    """Whether a reading passes over no word that matters, such as `with a merchant`."""
    counts = [phrase for phrase in reading if COUNT in phrase]
    if is_joined:
        return len(reading) == 1 and not counts
    return len(counts) < len(reading) or not any(word.has("merchants") for word in words)
