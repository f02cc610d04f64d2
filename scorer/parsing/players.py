"""The players' names, in a file or in a line with commas."""

import re
from collections.abc import Callable, Iterable

from scorer.i18n import _, listed, ngettext
from scorer.parsing import messages
from scorer.parsing.nodes import Node
from scorer.parsing.roster import Named, Roster
from scorer.parsing.words import Keys
from scorer.problems import InvalidInput
from scorer.text import LONGEST_NAME, fold, occurrences, quoted

_NAME_AND_TOTAL = re.compile(
    r"(?:and |e |und )?([^\W\d][^,;/|\n]{0,200}?)[ :=(–-]+(\d[\d+*]*)\)?"
    r"(?:\s*[,;/|\n–-]\s*|\s+|$)"
)


class Players(Roster):
    """The roster of a game's players."""

    def repeated(self, name: str, count: int, lines: str) -> str:
        return ngettext(
            "the player {name} is here twice on line {lines}; each needs a name of their own",
            "the player {name} is here twice, on lines {lines}; each needs a name of their own",
            count,
            name=name,
            lines=lines,
        )

    def unknown(self, text: str, guess: str | None) -> str:
        params = {
            "name": quoted(text),
            "guess": quoted(guess or ""),
            "all": listed(self.listed_names or [""]),
        }
        if not guess:
            return _("no player is called {name}; the file has {all}", **params)
        if len(occurrences(text, self.reader.content)) > 1:
            return _("no player is called {name}; is a player missing, or is it {guess}?", **params)
        return _("no player is called {name}; did you mean {guess}?", **params)

    def read_for_game(
        self, node: Node | None, allowed: range, shape: Callable[[], str], keys: Keys | None = None
    ) -> Named:
        """Read the players as `read` does, and check that the game takes so many."""
        named = self.read(node, shape, keys)
        if node:
            self.check_size(node, allowed)
        return named

    def check_size(self, node: Node, allowed: range) -> None:
        """Report too few or too many players, at the `node` that lists them."""
        if (size := self.size) is not None and size not in allowed:
            params = {"least": allowed[0], "most": allowed[-1], "size": size}
            message = _("the game is for {least} to {most} players, not {size}", **params)
            self.reader.error(self.locations[allowed[-1]] if size > allowed[-1] else node, message)
            self.complete = False


def split_players(line: str, known: Iterable[str] = ()) -> list[str]:
    """Return the names between the commas, without any blank one.

    A `known` name may hold commas.
    """
    whole = "".join(rf"\s*{re.escape(name)}\s*(?=,|$)|" for name in known if "," in name)
    return [name.strip() for name in re.findall(f"{whole}[^,]+", line) if fold(name)]


def check_players(given: Iterable[str], allowed: range) -> list[str]:
    """Return the names, if they can sit at one table. Raises InvalidInput."""
    names = [name.strip() for name in given if fold(name)]
    if len(names) not in allowed:
        params = {"least": allowed[0], "most": allowed[-1]}
        raise InvalidInput(_("give {least} to {most} names, with commas between them", **params))
    for position, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            raise InvalidInput(messages.name_too_long())
        if fold(name) in map(fold, names[:position]):
            raise InvalidInput(
                _("two players are called {name}; add an initial", name=quoted(name))
            )
    return names


def names_and_totals(cell: str) -> list[tuple[str, str]]:
    """Read a cell like `Giulia 30, Paolo 28`. Return none of it, unless all of it is used."""
    found, end = [], 0
    while match := _NAME_AND_TOTAL.match(cell, end):
        found.append((match[1], match[2]))
        end = match.end()
    return found if end == len(cell) else []
