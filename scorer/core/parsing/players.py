"""The players' names, in a file or in a line with commas."""

import re
from collections.abc import Callable, Collection, Iterable

from scorer.core.i18n import _, listed
from scorer.core.parsing import messages
from scorer.core.parsing.nodes import Node, Scalar
from scorer.core.parsing.quoting import needs_quotes_as_a_player
from scorer.core.parsing.roster import Named, Roster
from scorer.core.parsing.words import AND, Keys
from scorer.core.problems import InvalidInput
from scorer.core.text import LONGEST_NAME, fold, quoted, without_direction_marks


class Players(Roster):
    """The roster of a game's players."""

    def unknown(self, text: str, guess: str | None) -> str:
        params = {
            "name": quoted(text),
            "guess": quoted(guess or ""),
            "all": listed(self.listed_names or [""]),
        }
        if not guess:
            return _("no player is called {name}; the file has {all}", **params)
        return _("no player is called {name}; is one missing, or did you mean {guess}?", **params)

    def declare(self, node: Scalar) -> str | None:
        name = super().declare(node)
        if name and needs_quotes_as_a_player(name) and not self.reader.is_quoted(node):
            message = _("{name} may be no player's name", name=quoted(name))
            self.reader.problems.doubt(node, f"{message}; {self.reader.advice_to_quote(node)}")
        return name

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


def typed_players(line: str, known: Collection[str] = ()) -> list[str]:
    """Split a line as `split_players` does. Quotes keep a team together. Raises InvalidInput."""
    names = []
    for name in split_players(line, known):
        if name not in known and name[0] == name[-1] == '"':
            name = name[1:-1]
        elif name not in known and any(map(AND.meaning_of, name.split()[1:-1])):
            message = _(
                "{name} may be one player or two; put a comma between two, or quotes round one",
                name=quoted(name),
            )
            raise InvalidInput(message)
        names.append(name)
    return names


def check_players(given: Iterable[str], allowed: range) -> list[str]:
    """Return the names, if they can sit at one table. Raises InvalidInput."""
    names = [without_direction_marks(name).strip() for name in given if fold(name)]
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
