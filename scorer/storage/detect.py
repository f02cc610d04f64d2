"""Whether a file is someone's game, by the look of it: it may be half entered, or have errors."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from scorer.core.model.header import FIELDS
from scorer.core.parsing.decode import LARGEST_FILE, to_text
from scorer.core.parsing.lines import split_lines
from scorer.core.parsing.load import read_file
from scorer.core.parsing.outline import outlines
from scorer.core.parsing.words import Words
from scorer.core.problems import FatalProblem
from scorer.core.text import near_matches
from scorer.games import GAMES, headings_in
from scorer.pipeline import attempt

SUFFIXES = (".yaml", ".yml")

_SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_KEYS = Words(
    (
        "players",
        "totals",
        "unfinished",
        "members",
        *(key for game in GAMES.values() for key in game.telltale_keys),
    ),
    vocabulary={
        word: others for game in GAMES.values() for word, others in game.vocabulary.items()
    },
)
_KEY_OF_MANY = re.compile(r"""(?m)(?:^|[{,])[^\S\n]*["']?(\w+)["']? *[:：][^\S\n]*(?=$|[#{\[&|])""")
_KEY_WITHOUT_COLON = re.compile(r"(?m)^(\w+)[^\S\n]*(?=[{\[]|\n[^\S\n]+\S)")
_TOP_KEY = re.compile(r"(?m)^[^\s#][^:\n]*")
_VERY_LIKE = 0.8
_DECISIVE_KEYS = "|".join(Words(["club", "totals"]).spellings)
_GAME = "|".join(GAMES)
_NAMED = re.compile(
    rf"""(?mi)(?:^|\A\{{)["']?(?:(?:{_DECISIVE_KEYS})["']? *:|game: *(?:{_GAME})\b)"""
)
# How our JSON, CSV and HTML start; the rule of a table; a manual's sample of a game.
_NO_GAME = re.compile(
    r"""\A(?:\[\s*)?\{\s*"(?:file|real|\$schema)":|\A\[\n  \{\n    "game":|\A"(?:file|game)","""
    r"|\A<!doctype|^-+(?:  -+)+$|^\| :?--:? \||\S\n+```\w+$",
    re.MULTILINE,
)
# Its one tab's name, and the version that XlsxWriter states. Any spreadsheet saves its own.
_OUR_WORKBOOK = re.compile(rb'size="1" baseType="lpstr"><vt:lpstr>(scores|standings)<.*>12.0000<')
_SUMMARY = re.compile(r".* \d+\. [^.].*\.|")
_BACKUP = re.compile(r"(?i)(?:\.(?:bak\d*|backup|old|orig|save|sw.|tmp)|[~#])$")
_MOST_PLAIN_LINES = 200
_LONGEST_LINE = 1000  # that is searched for signs of our own output


def holds_game(path: str) -> bool:
    """Whether a file is there, and looks like a game."""
    try:
        return is_game(read_file(path))
    except FatalProblem:
        return False


def is_game(data: bytes) -> bool:
    """Whether these bytes look like a game or a club's file. scorer's own output never does."""
    text = "\n".join(split_lines(to_text(data[:LARGEST_FILE], errors="replace")))
    return _looks_like_game(text) or any(
        attempt(one, c_parser_only=True).scored for one in (text, *_as_outlines(text))
    )


def is_foreign(data: bytes) -> bool:
    """Whether a file may be another program's, so that the page must not give away its contents.

    An empty one is not, and nor is one whose keys are all a game's but for a slip, like `totls`.
    """
    text = to_text(data[:LARGEST_FILE], errors="replace")
    keys, known = _TOP_KEY.findall(text), (*_KEYS.words, *FIELDS, "game")
    is_nearly_a_game = keys and all(near_matches(key, known, _VERY_LIKE) for key in keys)
    return bool(text.strip()) and not (is_nearly_a_game or is_game(data))


def _as_outlines(text: str) -> Iterator[str]:
    """Yield a text of plain lines under headings, rewritten as YAML in each possible way."""
    lines = text.split("\n")
    if len(lines) <= _MOST_PLAIN_LINES:
        for new in outlines(lines, headings_in):
            yield "\n".join(new.get(number, line) for number, line in enumerate(lines))


def _looks_like_game(text: str) -> bool:
    keys = _KEY_OF_MANY.findall(text) + _KEY_WITHOUT_COLON.findall(text)
    if not (_NAMED.search(text) or any(map(_KEYS.meaning_of, keys))):
        return False
    lines = [line[:_LONGEST_LINE] for line in text.split("\n")]
    return not (all(map(_SUMMARY.fullmatch, lines)) or _NO_GAME.search("\n".join(lines)))


def has_game_name(name: str) -> bool:
    """Whether a folder's scan takes a file of this name."""
    return name.lower().endswith(SUFFIXES) and not name.startswith(".")


def has_spreadsheet_name(name: str) -> bool:
    """Whether this is the name of a spreadsheet."""
    return name.lower().endswith(_SPREADSHEET_SUFFIXES)


def is_spreadsheet(path: str) -> bool:
    """Whether a file is a spreadsheet. A game's file may have any name."""
    return has_spreadsheet_name(path) and not (os.path.isdir(path) or holds_game(path))


def is_someones_spreadsheet(path: str) -> bool:
    """Whether a file is a spreadsheet that is not empty, and not as scorer wrote it."""
    import zipfile

    with suppress(OSError), open(path, "rb") as file:
        start = file.read(_LONGEST_LINE)
        with suppress(KeyError, zipfile.BadZipFile), zipfile.ZipFile(file) as book:
            return not _OUR_WORKBOOK.search(book.read("docProps/app.xml"))
        is_ours = _NO_GAME.search(to_text(start, errors="replace"))
        return has_spreadsheet_name(path) and bool(start.strip()) and not is_ours
    return False


def is_backup(name: str) -> bool:
    """Whether this is the name of a backup, ours or an editor's."""
    return bool(_BACKUP.search(name))
