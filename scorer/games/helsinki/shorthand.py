"""A player's square in one short line, such as `2r, 3c, 3x, 3l, action, dry 9`."""

import re

from scorer.games.helsinki.board import (
    EMPTY,
    LINES,
    ROOF,
    SIZE,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Counts,
)
from scorer.games.helsinki.draft import (
    AskRows,
    Seat,
    SeatsDraft,
    SetRow,
    SetSeat,
    cells_in,
    seat_of,
)
from scorer.games.helsinki.file.boards import cells_of
from scorer.games.helsinki.vocabulary import VOCABULARY
from scorer.i18n import _, ngettext
from scorer.model.draft import Edit
from scorer.parsing.prefixes import starting
from scorer.parsing.words import Words
from scorer.problems import InvalidInput
from scorer.text import fold, quoted

_ROW = f"[{EMPTY}{ROOF}{SUPERSTRUCTURE}{STATUE}]{{{SIZE}}}"
_ROWS = re.compile(rf"(?<![^ ,])(?:{_ROW}(?![^ ,]) ?){{{SIZE}}}")
_PART = re.compile(r"\d{1,4}|[^\W\d]+|[^\s,]")
_WORDS = Words(
    (*Counts._fields, "two_points", "dry_roads", "board", "empty"),
    {"at_crossings": ["x", "crossings"], "on_lines": ["lines"], "two_points": ["action"]},
    VOCABULARY,
)
_INITIALS = {"a": "two_points", "c": "columns", "s": "columns", "b": "board", "l": "on_lines"}
# A line holds single words: the little ones are dropped, and only the first of a card's two.
_SPELLINGS = {one: word for one, word in _WORDS.spellings.items() if " " not in one} | _INITIALS
_SPELLINGS |= dict.fromkeys(("strade", "trockene"), "dry_roads")
_FILLERS = re.compile(r"\b(?:at|on|agli|sulle|an|auf|roads|asciutte|strassen)\b")


def answer(draft: SeatsDraft, key: str, line: str) -> list[Edit]:
    kind, _colon, player = key.partition(":")
    if kind != "player":
        return [SetRow(player, int(kind[-1]), _row(line))]
    drawn = _ROWS.search(line := fold(line))
    given = _given(line.replace(drawn[0], "") if drawn else line)
    counts = {name: given[name] for name in Counts._fields if name in given}
    seat = Seat(Counts(**counts), "two_points" in given, given.get("dry_roads"))
    if not drawn and "board" not in given:
        return [SetSeat(player, seat)]
    if counts:
        raise InvalidInput(_("{name} has both a board and its counts; keep one", name=player))
    seated = SetSeat(player, seat._replace(square=cells_in(seat_of(draft, player))))
    rows = zip(LINES, drawn[0].split(), strict=True) if drawn else ()
    return [seated, AskRows(player), *(SetRow(player, number, row) for number, row in rows)]


def spell_out(seat: Seat) -> str:
    """In words that `answer` reads back."""
    if isinstance(counts := seat.square, str):
        items = [" ".join(Board(counts).rows)]
    else:
        spelt = (
            ngettext("{count} row", "{count} rows", counts.rows),
            ngettext("{count} column", "{count} columns", counts.columns),
            _("{count} at crossings", count=counts.at_crossings),
            _("{count} on lines", count=counts.on_lines),
        )
        items = [words for words, count in zip(spelt, counts, strict=True) if count]
    items += [_("action")] * seat.two_points
    return ", ".join(items + [_("dry {card}", card=seat.dry_roads)] * (seat.dry_roads is not None))


def _given(line: str) -> dict[str, int]:
    """A count has its number before it, and the card after it. So commas add nothing."""
    given: dict[str, int] = {}
    parts = _PART.findall(_FILLERS.sub("", line))
    while parts:
        number = int(parts.pop(0)) if parts[0].isdecimal() else None
        meant = starting(parts.pop(0), _SPELLINGS) if parts else []
        if meant == ["dry_roads"] and number is None and parts and parts[0].isdecimal():
            number = int(parts.pop(0))
        if len(meant) != 1 or (number is None) == (meant[0] in (*Counts._fields, "dry_roads")):
            message = _(
                "{found} is not understood; write it like `2r, 3c, 3x, 3l, action, dry 9`, "
                "or `board`",
                found=quoted(line),
            )
            raise InvalidInput(message)
        if meant[0] in given:
            raise InvalidInput(_("{found} gives one thing twice", found=quoted(line)))
        given[meant[0]] = number or 0
    return given


def _row(line: str) -> str:
    if not re.fullmatch(_ROW, cells := cells_of(line)):
        message = _(
            "a row is 7 cells: . for empty, x for a roof, s for a superstructure, "
            "and o for the statue"
        )
        raise InvalidInput(message)
    return cells
