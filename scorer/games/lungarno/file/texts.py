"""Turns a file's texts into facts, in the light of their scope."""

import re
from collections.abc import Sequence
from functools import partial

from scorer.core.i18n import _
from scorer.core.parsing.nodes import Scalar
from scorer.core.parsing.prefixes import INITIALS
from scorer.core.text import LONGEST_NAME, quoted
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.file import names
from scorer.games.lungarno.file.facts import GivenNumber, Place
from scorer.games.lungarno.file.mentions import DATA, holds
from scorer.games.lungarno.file.problems import JOINT, report
from scorer.games.lungarno.file.scope import Findings, Scope
from scorer.games.lungarno.lines.read import Line, read_line
from scorer.games.lungarno.lines.tags import BUILDING, tagged

_HEADING = re.compile(rf".{{1,{LONGEST_NAME}}}?(?= *[,:(]| +[-–—] )")
_LONGEST_WITH_PLACE = 200  # characters of a line that is searched for a district
_LONGEST_PLACE = 5  # words


def line_in(found: Findings, text: str, scope: Scope) -> Line:
    return read_line(text, found.player_names, INITIALS, scope.parts)


def read_texts(found: Findings, texts: Sequence[Scalar], scope: Scope) -> None:
    """Read a text, or a list's items one by one.

    Loose parts, as in `[Anna, tower, 4]`, are one line.
    """
    lines = [([text], *_line_and_place(found, [text], scope)) for text in texts]
    if len(texts) > 1 and (errors := sum(len(line.errors) for _texts, line, _place in lines)):
        joined, place = _line_and_place(found, texts, scope)
        # An owner holds for the rest of a line, but not for the next item, which may have lost it.
        has_whole_item = any(line.merchants and not line.errors for _texts, line, _place in lines)
        if len(joined.errors) < errors and not has_whole_item:
            lines = [(list(texts), joined, place)]
    for own, line, place in lines:
        _add(
            found, line, own, found.enter(*found.place_in(scope, place), place) if place else scope
        )


def read_district(found: Findings, text: Scalar, scope: Scope) -> Scope:
    """Read an item of a side: a district in words, one with its name in front, or a bare name."""
    line = line_in(found, text.text, scope)
    place = Place()
    if line.errors and (heading := heading_of(found, text)):
        scope, place = found.place_in(scope, heading)
        line = line_in(found, text.text[len(heading.text) :].rjust(len(text.text)), scope)
    elif line.errors:
        is_known = found.city.is_district(text.text) or found.mention(text).is_place
        scope = found.enter(*found.place_in(scope, text), text)
        found.reader.seen.passed_over.append(text)
        if scope.district and (text.text.strip().isdecimal() or not is_known):
            scope.district.report_doubt = partial(_refuse_unless_a_name, found, text, line, scope)
        return scope
    scope = found.enter(scope, place, text)
    _add(found, line, [text], scope)
    return scope


def heading_of(found: Findings, text: Scalar) -> Scalar | None:
    """Return the start of `District 1 - 2 candles` or of `Borgo (graveyard)`."""
    if not (match := _HEADING.match(text.text)):
        return None
    heading = found.reader.piece(text, *match.span())
    mention, rest = found.mention(heading), text.text[match.end() :]
    if mention.topic == "districts" or (mention.is_place and not match[0].isdecimal()):
        return heading if holds(Scalar.like(rest, text), *DATA, "empty") else None
    line = read_line(rest, found.player_names, INITIALS)
    is_name = names.may_name_a_district(match[0], found.player_names)
    is_sure = is_name and names.is_written_as_a_name(match[0]) and not line.errors
    return heading if is_sure and (line.counts or line.merchants) else None


def _refuse_unless_a_name(found: Findings, text: Scalar, line: Line, scope: Scope) -> None:
    """Report a bare line, unless it looks like a name."""
    # One word may as well be `Ditto`, except among districts that have names too.
    is_one_word = text.text.isalpha() and text.text.istitle()
    if not names.may_name_a_district(text.text, found.player_names) and scope.district:
        scope.district.place = Place()
        report(line, [text], found.players)
    elif not names.is_written_as_a_name(text.text) or (is_one_word and not found.city.names[1:]):
        message = _(
            "{found} says nothing that can be scored; write what is in this district, "
            "or `empty`, or for a name `{name}: empty`",
            found=quoted(text.text),
            name=text.text,
        )
        found.reader.problems.doubt(text, message)


def _add(found: Findings, line: Line, texts: Sequence[Scalar], scope: Scope) -> None:
    text = texts[0]
    if not report(line, texts, found.players):
        return
    for merchant in line.merchants:
        found.add_merchant(scope, merchant, text)
    if line.counts and (district := found.district_of(scope, text)):
        if scope.is_in_merchant and lexicon.meaning_of(text.text) == "graveyards":
            district.graveyard_tiles.append(text)
            return
        for of, number in line.counts.items():
            found.city.set_count(district.counts, of, GivenNumber(number, text, scope.section))


def _line_and_place(
    found: Findings, texts: Sequence[Scalar], scope: Scope
) -> tuple[Line, Scalar | None]:
    """Read a line, and the district that it names, as in `Anna tower 4 in north 1`."""
    text = JOINT.join(part.text for part in texts)
    words = tagged(text) if not scope.district and len(text) <= _LONGEST_WITH_PLACE else []
    for index, first in enumerate(words):
        for last in reversed(words[index : index + _LONGEST_PLACE]):
            place = Scalar.like(text[first.start : last.stop], texts[0])
            if first.text.isalpha() and last.text.isalnum() and _is_district(found, place):
                rest = text[: first.start] + " " * len(place.text) + text[last.stop :]
                return line_in(found, rest, scope), place
    return line_in(found, text, scope), None


def _is_district(found: Findings, text: Scalar) -> bool:
    mention = found.mention(text)
    if found.city.is_district(text.text):
        return bool(mention.unknown) or not (mention.player or mention.building)
    is_known = not mention.side or mention.side in found.city.sides
    is_shorthand = any(
        word.has(BUILDING) and text.text[word.stop : word.stop + 1] == " "
        for word in tagged(text.text)
    )
    has_word = mention.side or mention.topic == "districts"
    return bool(
        mention.is_place and mention.position and has_word and is_known and not is_shorthand
    )
