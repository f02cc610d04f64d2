"""The keys at the top of any game's file, and those that say how the rest is to be read."""

import datetime
import re
from collections.abc import Callable, Mapping

from scorer.core.i18n import _
from scorer.core.model.header import FIELDS, OTHER_KEYS
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.parsing import messages
from scorer.core.parsing.nodes import Map, is_blank
from scorer.core.parsing.numbers import in_digits
from scorer.core.parsing.reader import Reader, shown, text_of
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import FatalProblem
from scorer.core.text import clipped

VERSION = 1
UNFINISHED = "unfinished"  # the key of a game that is being entered
CORRECTION = "correction"  # the key of a finished game's changes, until they are accepted

_SHARED = ("game", *FIELDS, "version", "expect", CORRECTION)
_EARLY = Words(("game", "version", UNFINISHED))


class HalfEntered(FatalProblem):
    """The file holds a game that is still being entered."""


def file_keys(
    needed: Mapping[str, Callable[[], str]], *optional: str, vocabulary: Mapping[str, str] = {}
) -> Keys:
    """Return the keys of a whole file: a game's own, then the shared ones."""
    return Keys(
        (*needed, *optional, *_SHARED),
        "title: Friday",
        messages.belongs_at_the_left_edge,
        vocabulary={**vocabulary, **OTHER_KEYS},
        needed=needed,
        names=[TIE_WON_BY],
    )


def name_of_game(reader: Reader, games: Words) -> str:
    """Return the name of a file's game. Raises FatalProblem if its other keys cannot be judged."""
    early = {_EARLY.meaning_of(key.text): (key, value) for key, value in reader.root.pairs()}
    if "version" in early and not is_blank(version := early["version"][1]):
        number, params = in_digits(text_of(version)), {"found": shown(version), "ours": VERSION}
        if number and number > VERSION:
            newer = _("this file has format version {found}, not {ours}; upgrade scorer", **params)
            raise FatalProblem(version, newer)
        if number != VERSION:
            reader.error(version, _("the version must be {ours}, not {found}", **params))
    if UNFINISHED in early:
        message = _("this game is only half entered; run `scorer enter` on the file to finish it")
        raise HalfEntered(early[UNFINISHED][0], message)
    if "game" not in early or is_blank(game := early["game"][1]) or isinstance(game, Map):
        return games.words[0]
    # The expansion may be named too.
    named = set(filter(None, map(games.meaning_of, re.findall(r"[^\W_]+", clipped(text_of(game))))))
    if len(named) == 1:
        return named.pop()
    raise FatalProblem(game, reader.unknown(game, games))


def template_top(title: str, game: str) -> str:
    """Return the first lines of a file to fill in."""
    note = f"# {title}. Fill this in, then score it with: scorer score FILE"
    return f"{note}\ngame: {game}\ntitle:\ndate: {datetime.date.today()}\n"
