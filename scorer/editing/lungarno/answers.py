"""A district as it is typed at the prompt, and as it is read back."""

from collections.abc import Sequence

from scorer.core.parsing.prefixes import ANY_START
from scorer.core.problems import InvalidInput
from scorer.games.lungarno import words
from scorer.games.lungarno.city import District
from scorer.games.lungarno.lines.grammar import Given
from scorer.games.lungarno.lines.read import NOTHING_GIVEN, Line, read_line


def parse_line(
    text: str, players: Sequence[str], longest_start: int = ANY_START, given: Given = NOTHING_GIVEN
) -> Line:
    """Read a typed line. Raises InvalidInput, with all of its errors."""
    line = read_line(text, tuple(players), longest_start, given)
    if line.errors:
        raise InvalidInput(". ".join(dict.fromkeys(error.message for error in line.errors)))
    return line


def parse_district(text: str, players: Sequence[str], longest_start: int = ANY_START) -> District:
    """Return an unnamed district with all that the line gives. Raises InvalidInput."""
    line = parse_line(text, players, longest_start)
    candles, graveyards = line.counts.get("candles"), line.counts.get("graveyards", 0)
    # A typed sum is saved as its value.
    merchants = tuple(merchant._replace(base=int(merchant.base)) for merchant in line.merchants)
    return District("", None, candles and int(candles), graveyards, merchants)


def spell_out(district: District) -> str:
    """Return the district in full words, which `parse_district` reads back."""
    items = [] if district.candles is None else [words.candles(district.candles)]
    items += [words.graveyards(district.graveyards)] if district.graveyards else []
    return ", ".join([*items, *map(words.merchant, district.merchants)])
