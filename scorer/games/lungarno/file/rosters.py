"""The names of the sides and the districts, for `turns` and `expect` to refer to."""

from scorer.core.i18n import _, listed, ngettext
from scorer.core.parsing.roster import Roster
from scorer.core.text import quoted


class Sides(Roster):
    def repeated(self, name: str, count: int, lines: str) -> str:
        return ngettext(
            "the side {name} is here twice on line {lines}; each needs a name of its own",
            "the side {name} is here twice, on lines {lines}; each needs a name of its own",
            count,
            name=name,
            lines=lines,
        )

    def unknown(self, text: str, guess: str | None) -> str:
        return _(
            "no side is called {name}; the file has {all}",
            name=quoted(text),
            all=listed(self.listed_names),
        )


class Districts(Roster):
    def repeated(self, name: str, count: int, lines: str) -> str:
        return ngettext(
            "the district {name} is here twice on line {lines}; each needs a name of its own",
            "the district {name} is here twice, on lines {lines}; each needs a name of its own",
            count,
            name=name,
            lines=lines,
        )

    def unknown(self, text: str, guess: str | None) -> str:
        params = {
            "name": quoted(text),
            "guess": quoted(guess or ""),
            "all": listed(self.listed_names),
        }
        if guess:
            return _("no district is called {name}; did you mean {guess}?", **params)
        return _("no district is called {name}; the file has {all}", **params)
