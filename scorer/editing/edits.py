"""The edits that every game takes."""

from dataclasses import dataclass

from scorer.core.i18n import _
from scorer.core.model.header import SHOWN
from scorer.core.model.result import winners
from scorer.core.parsing.players import check_players, split_players, typed_players
from scorer.core.parsing.prefixes import spellings_of
from scorer.core.problems import InvalidInput
from scorer.core.text import fold, quoted
from scorer.editing import parts
from scorer.editing.changes import describe_losses
from scorer.editing.draft import Draft, Part, PlayerPart, Players
from scorer.editing.edit import Edit


def unknown_name(name: str) -> InvalidInput:
    """Return the error for a target that is no player, place or rule."""
    return InvalidInput(_("nothing in this game is called {name}", name=quoted(name)))


class SharedEdit(Edit):
    """An edit that the page may send for any game."""


@dataclass(frozen=True)
class SetPlayers(SharedEdit):
    """Sets who plays. Whoever leaves takes their answers along. See `Converter` for `ask_again`."""

    names: tuple[str, ...]
    ask_again: bool = False

    def apply(self, draft: Draft) -> Draft:
        names = tuple(check_players(self.names, draft.game.players))
        for name in names:  # `Eero` for `eero` is the same player
            draft = draft.renamed(spellings_of(draft.players).get(fold(name), name), name)
        leavers = set(draft.players) - set(names)
        values: dict[Part, object] = {
            part: None for part in draft.all(PlayerPart) if part.player in leavers
        }
        if expected := draft[parts.ExpectedWinners()]:
            values[parts.ExpectedWinners()] = tuple(name for name in expected if name in names)
        if draft[parts.TieWonBy()] in leavers:
            values[parts.TieWonBy()] = None
        after = draft.update(values).set(Players(), names)
        return draft.converter.fit_to_players(draft, after, self.ask_again)


@dataclass(frozen=True)
class Join(SharedEdit):
    """Adds one player or, with commas, several."""

    action = "join"
    text: str

    def apply(self, draft: Draft) -> Draft:
        return SetPlayers((*draft.players, *typed_players(self.text))).apply(draft)


@dataclass(frozen=True)
class Leave(SharedEdit):
    action = "leave"
    player: str

    def apply(self, draft: Draft) -> Draft:
        draft.require_player(self.player)
        return SetPlayers(tuple(name for name in draft.players if name != self.player)).apply(draft)

    def confirmation(self, draft: Draft) -> str | None:
        losses = describe_losses(draft, self.apply(draft))
        asked = _("Remove {name}? That would change this:", name=self.player)
        return "\n".join([asked, *losses]) if losses else None


@dataclass(frozen=True)
class MoveEarlier(SharedEdit):
    """Moves a player up by one place in the turn order."""

    action = "earlier"
    player: str

    def apply(self, draft: Draft) -> Draft:
        draft.require_player(self.player)
        names = [name for name in draft.players if name != self.player]
        names.insert(max(0, draft.players.index(self.player) - 1), self.player)
        return draft.set(Players(), tuple(names))


@dataclass(frozen=True)
class Rename(SharedEdit):
    """Renames a player. With `at_commas`, any names after the first join the game."""

    action = "rename"
    player: str
    text: str
    at_commas: bool = False

    @property
    def names(self) -> list[str]:
        """The player's new name, and then those who join."""
        return (split_players(self.text) or [""]) if self.at_commas else [self.text.strip()]

    def apply(self, draft: Draft) -> Draft:
        draft.require_player(self.player)
        name, *joining = self.names
        if not fold(name):
            raise InvalidInput(_("a name cannot be empty"))
        renamed = draft.renamed(self.player, name)
        check_players(renamed.players, draft.game.players)
        return SetPlayers((*renamed.players, *joining)).apply(renamed) if joining else renamed


@dataclass(frozen=True)
class SetField(SharedEdit):
    """Sets one of the fields that every game has, from what was typed."""

    action = "field"
    key: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        if self.key not in SHOWN:
            raise unknown_name(self.key)
        return draft.with_header({self.key: SHOWN[self.key].parse(self.text)})


@dataclass(frozen=True)
class SetTieWinner(SharedEdit):
    """Says who won a tie. With no player, the tie is shared again."""

    action = "tie"
    player: str

    def apply(self, draft: Draft) -> Draft:
        if not draft.game.takes_tie_winner:
            raise InvalidInput(_("{game} has a tie-break of its own", game=draft.game.title))
        if self.player:
            draft.require_player(self.player)
        return draft.set(parts.TieWonBy(), self.player or None)


@dataclass(frozen=True)
class SetHouseRule(SharedEdit):
    """Sets a house rule. With no text, the usual rule holds."""

    action = "rule"
    rule: str
    text: str

    def apply(self, draft: Draft) -> Draft:
        if not (rule := draft.game.house_rules.get(self.rule)):
            raise unknown_name(self.rule)
        value = rule.parse(self.text.strip()) if self.text.strip() else None
        after = draft.set(parts.HouseRuleValue(self.rule), value)
        return draft.converter.fit_to_rules(draft, after)


@dataclass(frozen=True)
class UpdateExpected(SharedEdit):
    """Brings whatever the game's `expect` gives up to date."""

    def apply(self, draft: Draft) -> Draft:
        scored, problems = draft.check_and_score()
        if not scored:
            raise InvalidInput(problems[0].message if problems else _("nothing is entered yet"))
        actual: dict[Part, object] = {parts.ExpectedWinners(): tuple(winners(scored.score.players))}
        actual |= {
            parts.ExpectedTotal(player.name): player.total for player in scored.score.players
        }
        actual |= {parts.ExpectedFact(key): name or "" for key, name in scored.facts.items()}
        return draft.update({part: value for part, value in actual.items() if part in draft.parts})
