"""Reads a line as counts and merchants, clause by clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from types import MappingProxyType

from scorer.games.lungarno import lexicon
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.city import Merchant
from scorer.games.lungarno.lines import remarks
from scorer.games.lungarno.lines.grammar import (
    LITTLE_WORDS,
    Given,
    Phrase,
    Reading,
    is_understood,
    readings_of,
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
    tagged,
    text_of,
    unknown_word_in,
)
from scorer.games.lungarno.words import short_building
from scorer.i18n import _
from scorer.parsing.prefixes import ANY_START, INITIALS, ambiguous
from scorer.text import quoted

NOTHING_GIVEN: Given = MappingProxyType({})
LONGEST_LINE = 2000
_LONGEST_EXPLAINED = 500  # characters. A longer line is refused for its first unknown word
_MOST_CLAUSES = 3  # of one merchant, as in `Anna, tower, 4`
_LITTLE = ("the", "a", "and")


@dataclass
class Line:
    """What a line holds. If it has `errors`, the rest is not to be used."""

    counts: dict[str, int] = field(default_factory=dict)  # of "candles" and "graveyards"
    merchants: list[Merchant] = field(default_factory=list)
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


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
        self._is_read_back = longest_start == ANY_START
        self._initials: dict[int, str] = {}  # little words that may be a name, by where they start
        self._line = Line()
        self._last_stop = 0  # where the last merchant ends
        self._is_in_list = False  # the last owner has a colon or a bracket behind the name

    def read(self) -> Line:
        self._find_initials()
        clauses, unread = list(self._clauses()), list[Word]()
        if not clauses and any(not word.has(COMMA) for word in self._words):
            self._error(self._words, remarks.not_understood(self._text))
        while clauses:
            words, readings = self._take_first(clauses)
            if unread and (readings or words[0].is_whole(PLAYER)):
                self._explain(unread, words)
                unread = []
            if len(readings) > 1:
                found = self._quoted(words)
                self._error(
                    words, _("{found} can be read in two ways; put commas in it", found=found)
                )
            elif readings:
                for before, phrase in pairwise([{}, *readings[0]]):
                    self._read_phrase(phrase, before)
            else:
                unread += words
        if unread:
            self._explain(unread, [])
        return self._line

    def _find_initials(self) -> None:
        """Find the little words that are initials: before a building, `a` may be Anna."""
        is_prose = any(
            word.has(*LITTLE_WORDS, "and") and not word.has(PLAYER) for word in self._words
        )
        for index, (word, after) in enumerate(pairwise(self._words)):
            if word.has(*_LITTLE) and word.has(PLAYER) and after.is_whole(BUILDING):
                name, *others = sorted(word.tags, key=lambda tag: tag.kind != PLAYER)
                self._initials[word.start] = name.values[0]
                has_owner = any(one.is_whole(PLAYER) for one in self._words[:index])
                if is_prose and (has_owner or self._is_before_one_word_building(word)):
                    self._words[index] = word._replace(tags=(*others,), kinds=word.kinds - {PLAYER})

    def _is_before_one_word_building(self, word: Word) -> bool:
        """Whether a word stands before `house tower` or `tower4`, where release 1.2.0 read
        a name.
        """
        return lexicon.meaning_of(self._text[word.stop :].split()[0]) in BUILDINGS

    def _clauses(self) -> Iterator[list[Word]]:
        """Yield the words between commas, but for a comma in a name.

        Mere little words make none.
        """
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
            readings = readings_of(words, self._given, whole_first=not self._is_read_back)
            if readings and _uses_its_words(readings[0], words, is_joined=count > 1):
                del clauses[:count]
                return words, readings
        return clauses.pop(0), []

    def _read_phrase(self, phrase: Phrase, before: Phrase) -> None:
        line, words = self._line, words_of(phrase)
        values = {kind: part.tag.values[0] for kind, part in phrase.items() if part.tag.values}
        if unsure := next((part for part in phrase.values() if len(part.tag.values) > 1), None):
            in_words = short_building if unsure.tag.kind == BUILDING else str
            choices = map(in_words, unsure.tag.values)
            self._error(unsure.words, str(ambiguous(text_of(self._text, unsure.words), choices)))
        elif counted := values.get(COUNT):
            if BUILDING in self._given:  # its merchant would be lost
                self._error(words, remarks.not_understood(self._text))
            elif counted in line.counts:
                self._error(words, remarks.given_twice(counted))
            elif counted == "graveyards":
                follows_none = line.counts.get("candles") == 0
                line.warnings += remarks.doubt_graveyard(self._text, phrase, before, follows_none)
            line.counts[counted] = 0 if "none" in phrase else values.get(NUMBER, 1)
        elif phrase.keys() & {"empty", "none", "merchants"}:
            if line.merchants and "merchants" not in phrase:  # it may be meant as the next district
                self._error(words, remarks.not_understood(self._text))
            elif line.merchants:
                line.warnings.append(remark(words, remarks.not_understood(self._text)))
        elif any(self._given.get(kind, value) not in (value, "") for kind, value in values.items()):
            self._error(words, remarks.contradicts_key(text_of(self._text, words)))
        elif (
            owner := self._named_owner(phrase) if PLAYER in phrase else self._implied_owner(phrase)
        ):
            parts = {**self._given, **values}
            line.merchants.append(Merchant(owner, parts[BUILDING], parts[NUMBER]))
            self._last_stop = words[-1].stop
            if BUILDING in phrase and lexicon.is_plural(
                text_of(self._text, phrase[BUILDING].words)
            ):
                line.warnings.append(
                    remark(words, remarks.one_merchant(text_of(self._text, words)))
                )

    def _named_owner(self, phrase: Phrase) -> str:
        """Return the owner that a phrase names.

        Beside whole names, one cut to a little word is in doubt.
        """
        tag, words = phrase[PLAYER]
        name, params = str(tag.values[0]), {"found": self._quoted(words)}
        self._is_in_list = self._text[words[-1].stop :].lstrip().startswith((":", "(", "["))
        is_doubtful = words[0].start in self._initials and name != self._last_owner
        if is_doubtful and any(word.is_whole(PLAYER) for word in self._words):
            if self._is_read_back or not self._is_before_one_word_building(words[0]):
                message = _(
                    "{found} is taken as {name}; if that is wrong, write the whole name",
                    **params,
                    name=name,
                )
                self._line.warnings.append(remark(words, message))
            else:
                self._error(
                    words, _("{found} may be a player or a word; write the whole name", **params)
                )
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
        elif not owner or words[0].has(PLAYER):
            if not self._line.errors:  # or else its player is what could not be read
                self._error(
                    words, _("{found} has no player; write it like `Anna tower 5`", found=found)
                )
        elif before and (other := self._initials.get(before.start, owner)) != owner:
            message = _(
                "{found} was read as a merchant of {name}, not of {other}; "
                "write the name before it",
                found=found,
                name=owner,
                other=other,
            )
            self._line.warnings.append(remark(words, message))
        elif not (self._is_read_back or self._is_linked(words[0])):  # a name may be forgotten
            message = _(
                "{found} was read as a merchant of {name}; write a name or `and` before it",
                found=found,
                name=owner,
            )
            self._line.warnings.append(remark(words, message))
        return owner

    def _is_linked(self, first: Word) -> bool:
        """Whether a phrase continues the merchant before it, as in `Anna t 4 and p 3`."""
        between = (word for word in self._words if self._last_stop <= word.start < first.start)
        return self._is_in_list or any(word.has("and") or word.text in "&+" for word in between)

    @property
    def _last_owner(self) -> str | None:
        return self._line.merchants[-1].player if self._line.merchants else None

    def _explain(self, words: Sequence[Word], after: Sequence[Word]) -> None:
        self._line.errors += remarks.explain(self._text, words, after, self._players, self._given)

    def _error(self, words: Sequence[Word], message: str) -> None:
        self._line.errors.append(remark(words, message))

    def _quoted(self, words: Sequence[Word]) -> str:
        return quoted(text_of(self._text, words))


def _uses_its_words(reading: Reading, words: Sequence[Word], is_joined: bool) -> bool:
    """Whether a reading passes over no word that matters, such as `with a merchant`."""
    counts = [phrase for phrase in reading if COUNT in phrase]
    if is_joined:
        return len(reading) == 1 and not counts
    return len(counts) < len(reading) or not any(word.has("merchants") for word in words)
