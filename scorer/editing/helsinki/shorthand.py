"""A player's square in one short line, such as `2r, 3c, 3x, 3l, action, dry 9`."""

import re

from scorer.core.i18n import _, ngettext
from scorer.core.parsing.prefixes import starting
from scorer.core.parsing.words import Words
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.games.helsinki.board import (
    EMPTY,
    ROOF,
    SIZE,
    STATUE,
    SUPERSTRUCTURE,
    Board,
    Counts,
    Player,
)
from scorer.games.helsinki.file.boards import cells_of
from scorer.games.helsinki.vocabulary import VOCABULARY

_ROW = f"[{EMPTY}{ROOF}{SUPERSTRUCTURE}{STATUE}]{{{SIZE}}}"
_ROWS = re.compile(rf"(?<![^ ,])(?:{_ROW}(?![^ ,]) ?){{{SIZE}}}")
_TOKEN = re.compile(r"\d{1,4}|[^\W\d]+|[^\s,]")
_WORDS = Words(
    (*Counts._fields, "two_points", "dry_roads", "board", "empty"),
    {"at_crossings": ["x", "crossings"], "on_lines": ["lines"], "two_points": ["action"]},
    VOCABULARY,
)
_INITIALS = {"a": "two_points", "c": "columns", "s": "columns", "b": "board", "l": "on_lines"}
# A line is read word by word, so "at crossings" and "dry roads" go by one of their words.
_SPELLINGS = {text: word for text, word in _WORDS.spellings.items() if " " not in text} | _INITIALS
_SPELLINGS |= dict.fromkeys(("strade", "trockene"), "dry_roads")
_FILLERS = re.compile(r"\b(?:at|on|agli|sulle|an|auf|roads|asciutte|strassen)\b")


def split_rows(line: str) -> tuple[list[str], str]:
    """Return the seven rows of a board, if the line has them, and the rest of it."""
    drawn = _ROWS.search(line := fold(line))
    return (drawn[0].split(), line.replace(drawn[0], "")) if drawn else ([], line)


def parse_items(line: str, card_needs_number: bool = True) -> dict[str, int]:
    """Read a player's line.

    A count's number stands before it and the card's after, so commas are moot.
    """
    items: dict[str, int] = {}
    tokens = _TOKEN.findall(_FILLERS.sub("", line))
    while tokens:
        number = int(tokens.pop(0)) if tokens[0].isdecimal() else None
        meant = starting(tokens.pop(0), _SPELLINGS) if tokens else []
        if meant == ["dry_roads"] and number is None:
            if tokens and tokens[0].isdecimal():
                number = int(tokens.pop(0))
            elif not card_needs_number:
                number = 0
        if len(meant) != 1:
            raise not_understood(line)
        has_number, needs_number = number is not None, meant[0] in (*Counts._fields, "dry_roads")
        if has_number != needs_number:
            raise not_understood(line)
        if meant[0] in items:
            raise InvalidInput(_("{found} gives one thing twice", found=quoted(line)))
        items[meant[0]] = number or 0
    return items


def not_understood(line: str) -> InvalidInput:
    message = _(
        "{found} is not understood; write it like `2r, 3c, 3x, 3l, action, dry 9`, or `board`",
        found=quoted(line),
    )
    return InvalidInput(message)


def parse_row(line: str) -> str:
    """Return a typed row's seven cells. Raises InvalidInput."""
    if not re.fullmatch(_ROW, cells := cells_of(line)):
        message = _(
            "a row is 7 cells: . for empty, x for a roof, s for a superstructure, "
            "and o for the statue"
        )
        raise InvalidInput(message)
    return cells


def spell_out(player: Player) -> str:
    """Write a player's answer in words that read back the same."""
    if isinstance(player.board, Board):
        items = [" ".join(player.board.rows)]
    else:
        counts = player.board or Counts()
        spelt = (
            ngettext("{count} row", "{count} rows", counts.rows),
            ngettext("{count} column", "{count} columns", counts.columns),
            _("{count} at crossings", count=counts.at_crossings),
            _("{count} on lines", count=counts.on_lines),
        )
        items = [words for words, count in zip(spelt, counts, strict=True) if count]
    if player.two_points:
        items.append(_("action"))
    if player.dry_roads is not None:
        items.append(_("dry {card}", card=player.dry_roads))
    return ", ".join(items)
