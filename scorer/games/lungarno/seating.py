"""Fit a city that is being entered to its new players."""

from contextlib import suppress

from scorer.games.lungarno.city import District
from scorer.games.lungarno.draft import (
    EMPTY,
    CityDraft,
    SetFlorins,
    due_keys,
    resized,
    with_owners,
)
from scorer.games.lungarno.shorthand import parse_district, spell_out
from scorer.model.draft import player_key
from scorer.parsing.prefixes import by_whole_name, spellings_of
from scorer.parsing.reader import parse_amount
from scorer.problems import InvalidInput
from scorer.text import fold


def seat(draft: CityDraft, set_aside: bool) -> CityDraft:
    before = draft.table.florins
    for player in before.keys() - draft.players:
        if set_aside and player_key(player) not in draft.unanswered:
            draft = _aside(draft, player_key(player), str(before[player]))
        draft = draft._replace(unanswered=draft.unanswered - {player_key(player)})
    florins = {player: before.get(player, 0) for player in draft.players}
    joined = [player for player in draft.players if player not in before]
    draft = draft._replace(
        table=draft.table._replace(florins=florins),
        unanswered=draft.unanswered.union(map(player_key, joined)),
    )
    if not set_aside:
        owners = {player: player for player in draft.players}
        draft = draft._replace(table=with_owners(draft.table, owners))
        return resized(draft) if len(before) != len(florins) else draft
    for player in joined:
        with suppress(InvalidInput):
            answer = draft.set_aside.get(player_key(player), "")
            draft = SetFlorins(player, parse_amount(answer)).apply(draft)
    return _refitted(draft)


def _refitted(draft: CityDraft) -> CityDraft:
    """Each district in turn is put back if it fits, and is asked again if not."""
    old, due = draft.table.districts, due_keys(draft)
    answered = {key: one for key, one in old.items() if key not in draft.unanswered}
    for key in answered:
        draft = _aside(draft, key, spell_out(answered[key]))
    emptied = {key: EMPTY._replace(name=old.get(key, EMPTY).name) for key in due}
    draft = draft._replace(
        table=draft.table._replace(districts=emptied),
        unanswered=draft.unanswered.difference(old).union(due),
    )
    for key in due:
        with suppress(InvalidInput):
            if district := _fitting(draft, answered.get(key), draft.set_aside.get(key)):
                plan = draft.table._replace(
                    districts={
                        **draft.table.districts,
                        key: district._replace(name=emptied[key].name),
                    }
                )
                tried = draft._replace(table=plan).answered(key)
                draft = draft if tried.errors() else tried
    return draft


def _fitting(draft: CityDraft, district: District | None, answer: str | None) -> District | None:
    if not district:
        return None if answer is None else parse_district(answer, draft.players, by_whole_name)
    players = spellings_of(draft.players)
    if any(fold(merchant.player) not in players for merchant in district.merchants):
        return None
    merchants = tuple(one._replace(player=players[fold(one.player)]) for one in district.merchants)
    return district._replace(merchants=merchants)


def _aside(draft: CityDraft, key: str, answer: str) -> CityDraft:
    return draft._replace(set_aside={**draft.set_aside, key: answer})
