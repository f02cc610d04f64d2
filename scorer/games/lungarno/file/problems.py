"""Reports a line's faults, and unknown keys, at their own place in the file."""

import re
from collections.abc import Sequence
from itertools import accumulate

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.nodes import Scalar
from scorer.core.parsing.reader import Reader, shown
from scorer.core.parsing.roster import Roster
from scorer.core.text import clipped, near_matches
from scorer.games.lungarno import lexicon
from scorer.games.lungarno.buildings import BUILDINGS
from scorer.games.lungarno.lines import remarks
from scorer.games.lungarno.lines.read import Line
from scorer.games.lungarno.lines.tags import BUILDING, PLAYER, Word

JOINT = ", "  # between the items of a list that is read as one line

_DASHED_ROW = re.compile(r"[-–•] ")
_IN_KEYS = (
    *("name", "players", "florins", "sides", "districts", "position", "merchants", "building"),
    *("revenue", "north", "south", *lexicon.COUNTS, *BUILDINGS),
)


def report(line: Line, texts: Sequence[Scalar], players: Roster) -> bool:
    """Report the errors of the line that `texts` make. True if it is sound."""
    reader = players.reader
    reader.seen.lines_in_words += texts
    if row := _swallowed_row(reader, texts[0]):
        reader.error(row, _("this line continues the one above it; check its indentation"))
        return False
    starts = [0, *accumulate(len(text.text) + len(JOINT) for text in texts[:-1])]
    for remark in line.errors:
        start, text = [at for at in zip(starts, texts, strict=True) if at[0] <= remark.start][-1]
        piece = reader.piece(text, remark.start - start, remark.stop - start)
        if remark.due == PLAYER:
            players.find(piece)
        else:
            if remark.due and len(remarks.buildings_near(piece.text)) < 2:  # `fix` must not choose
                reader.guess(piece, remarks.expected_spellings(remark.due))
            reader.error(piece, remark.message)
    return not line.errors


def near_keys(unknown: Sequence[Word], likeness: float) -> list[str]:
    """Return the known words that a key's one unknown word may be a slip for."""
    spellings = (*lexicon.spellings_of(*_IN_KEYS),)
    return near_matches(clipped(unknown[0].text), spellings, likeness) if len(unknown) == 1 else []


def report_typo(reader: Reader, key: Scalar, unknown: Sequence[Word], likeness: float) -> bool:
    """Whether the key is nearly a known one, which is then an error."""
    if not (near := near_keys(unknown, likeness)):
        return False
    spellings = lexicon.spellings_of(*_IN_KEYS)
    word = reader.piece(key, unknown[0].start, unknown[0].stop)
    if spellings[near[0]] in BUILDINGS and len(remarks.buildings_near(word.text)) > 1:
        reader.error(word, remarks.unknown_word(word.text, BUILDING))
    else:
        reader.guess(word, spellings)
        reader.error(word, messages.near_miss(shown(word), near[0]))
    return True


def _swallowed_row(reader: Reader, text: Scalar) -> Scalar | None:
    """Return an item that was indented too far, which YAML has joined to the text above it."""
    rows = reader.rows(text)[1:] if text.start.line < text.stop.line and not text.style else []
    return next((row for row in rows if _DASHED_ROW.match(row.text)), None)
