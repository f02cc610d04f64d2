"""The one reader of names with numbers, such as `Anna 14, Marco 16`."""

import re
from collections.abc import Callable, Sequence

from scorer.core.i18n import _
from scorer.core.parsing.nodes import Node, Scalar
from scorer.core.parsing.numbers import in_digits
from scorer.core.parsing.reader import Reader
from scorer.core.parsing.words import AND, Words
from scorer.core.text import LONGEST_NAME, fold, quoted

Span = tuple[int, int]
IsFiller = Callable[[str], object]  # whether a word may stand round a number, as its unit does

POINTS = Words(["points"])
_LONGEST = 10 * LONGEST_NAME
_WORD = re.compile(r"[^\W\d]+")
# The number takes its sign and marks along, so that `-3` or `2.5` is refused as a whole.
_PAIR = re.compile(
    r"\s*+(?P<name>[^\s\d,;][^,;\n]*?)(?:[-–](?=\d)|(?:[\s:=(>,]|[-–—](?!\d))++)"
    r"(?P<number>[-−–]?\d++(?:(?:[-.x]| *[+*×] *)\d+)*+)[ ).]*+"
    r"(?:[,;/|\n]|[-–—&]\s"
    rf"|(?:{'|'.join(AND.spellings)})\s|(?<= )(?=[^\W\d])|$)"
)


def spans_in(text: str, is_filler: IsFiller = POINTS.meaning_of) -> list[tuple[Span, Span]]:
    """Return where each name and its number stand. Return none, unless all the text is used."""
    if len(text := text.rstrip()) > _LONGEST:
        return []
    plain = _WORD.sub(lambda word: _blank_if_filler(word, is_filler), text)
    found, end = [], 0
    while match := _PAIR.match(plain, end):
        found.append((match.span("name"), match.span("number")))
        end = match.end()
    names = [text[slice(*name)] for name, _number in found]
    # `Player 1 14` has a numbered name, but `Anna 14 3` has two numbers.
    stems = {fold(name).rstrip("0123456789") for name in names}
    has_two_numbers = len(stems) > 1 and any(stem.endswith(" ") for stem in stems)
    has_stray_word = any(  # as in `Anna 14 beat Marco 12`
        name[0].islower() and not name.islower() and names[0][0].isupper() for name in names
    )
    return [] if plain[end:].strip() or has_two_numbers or has_stray_word else found


def _blank_if_filler(word: re.Match[str], is_filler: IsFiller) -> str:
    """Blank a word that is no part of a name. Someone may be called Punti, or `al`."""
    before, after = word.string[: word.start()].rstrip(), word.string[word.end() :].lstrip(" :=")
    starts_a_name = not before or before[-1] in ",;"
    ends_a_name = after[:1].isdecimal() and (before[-1:].isdecimal() or not word[0].islower())
    is_blanked = is_filler(word[0]) and not (starts_a_name or ends_a_name)
    return " " * len(word[0]) if is_blanked else word[0]


def without_unit(text: str, is_filler: IsFiller) -> str:
    """Return `14` of `14 points`, and any text without such words as it is."""
    for word in reversed(list(_WORD.finditer(text[:LONGEST_NAME]))):
        if word.start() and word.end() == len(text) and is_filler(word[0]):
            text = text[: word.start()].rstrip()
    return text


def names_and_numbers(text: str) -> list[tuple[str, str]]:
    """Read a text by itself, such as a spreadsheet's cell."""
    return [(text[slice(*name)], text[slice(*number)]) for name, number in spans_in(text)]


def pairs_in(
    reader: Reader, items: Sequence[Node], is_filler: IsFiller
) -> list[tuple[Scalar, Scalar]]:
    """Read some texts of a file, row by row. Return none, unless all of them are used."""
    rows = [row for item in items if isinstance(item, Scalar) for row in reader.rows(item)]
    if not all(isinstance(item, Scalar) for item in items):
        return []
    if len(rows) == len(items) == 2 and rows[1].text[:1].isdecimal():  # `[Anna, 14]`
        return [(rows[0], rows[1])]
    pairs = []
    for row in rows:
        if not (spans := spans_in(row.text, is_filler)):
            return []
        # Quotes round a whole text vouch for none of its names.
        row = Scalar.at(row.text, row.line, row.column + len(row.style))
        pairs += [(reader.piece(row, *name), reader.piece(row, *number)) for name, number in spans]
    if len(pairs) > 1 and len({fold(name.text) for name, _number in pairs}) == 1:
        return []  # `Player 1, Player 2` are two names
    _refuse_a_sum(reader, pairs)
    return pairs


def names_in(reader: Reader, items: Sequence[Node]) -> list[Scalar]:
    """Read some texts like `Anna, Marco` as names alone."""
    names = []
    for item in items:
        if not isinstance(item, Scalar):
            names.append(Scalar.like("", item))
        elif item.style or len(item.text) > _LONGEST:
            names.append(item)
        else:
            names += [name for row in reader.rows(item) for name in reader.split(row)]
    return names


def _refuse_a_sum(reader: Reader, pairs: Sequence[tuple[Scalar, Scalar]]) -> None:
    """Refuse a last line that adds up the others, whatever it is called."""
    *others, last = [in_digits(number.text) or 0 for _name, number in pairs] or [0]
    if others[1:] and all(others) and sum(others) == last:
        name = pairs[-1][0]
        message = _(
            "{name} has the sum of the others, and may be no player; "
            "delete it, or write each player like `Anna: 21`",
            name=quoted(name.text),
        )
        reader.problems.doubt(name, message)
