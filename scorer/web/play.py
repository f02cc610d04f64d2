"""From a game, a view and a tap to the game and the view after it. Nothing here does any I/O."""

import datetime
import json
from collections.abc import Sequence
from typing import Any

from scorer.drafts import Saved, edited
from scorer.games import GAMES
from scorer.i18n import _, listed
from scorer.model.draft import Draft, SetPlayers, new_draft, player_key, player_of
from scorer.model.report import ScoredGame
from scorer.model.screen import Tap, View, screen_of
from scorer.model.undo import without_change
from scorer.parsing.players import check_players
from scorer.problems import InvalidInput
from scorer.text import fold
from scorer.web.taps import dispatch, edits_of, not_understood
from scorer.whatif import draft_of

Change = tuple[Draft[Any], Draft[Any]]  # before and after

_MOST_SEATS = max(game.players[-1] for game in GAMES.values())
_LONGEST_WHATIF = 12_000  # characters, which keeps its address within the limit of a request


def tapped(saved: Saved, tap: Tap, last: Change | None = None) -> Saved:
    """`last` is this phone's latest change. Raises InvalidInput."""
    if tap == {"do": "drop comments"}:
        return saved._replace(loses_comments=False)
    if saved.loses_comments:
        raise InvalidInput(_("this file has comments that a change would drop; reload the page"))
    if tap == {"do": "finish"}:
        if missing := waiting_for(saved.draft):
            raise InvalidInput(_("nothing is entered yet for {names}", names=listed(missing)))
        return saved.accept()
    if tap == {"do": "drop correction"}:
        return saved._replace(draft=saved.accepted or saved.draft)
    if tap != {"do": "undo"}:
        return saved._replace(draft=edited(saved.draft, edits_of(saved.draft, tap)))
    if not last:
        raise InvalidInput(_("there is no change to take back"))
    return saved._replace(draft=edited(without_change(*last, saved.draft), []))


def waiting_for(draft: Draft[Any]) -> list[str]:
    """What must be answered before the game is finished. The rest may be taken as empty."""
    due = draft.unanswered & {*map(player_key, draft.players), *draft.set_aside}
    questions = draft.entry.questions(draft) if draft.players else []
    return [player_of(one.key) or one.label for one in questions if one.key in due]


def whatif_draft(scored: ScoredGame, view: View) -> Draft[Any]:
    """A what-if is the real game and the taps in the address. No file ever sees it."""
    draft = draft_of(scored)
    for tap in _list_in(view, "whatif", dict):
        draft = draft.after(edits_of(draft, tap))
    return edited(draft, [])


def whatif_tapped(scored: ScoredGame, view: View, tap: Tap) -> View:
    taps = _list_in(view, "whatif", dict)
    if tap == {"do": "undo"} and not taps:
        raise InvalidInput(_("there is no change to take back"))
    after = _with_list(view, "whatif", taps[:-1] if tap == {"do": "undo"} else [*taps, tap])
    if len(after["whatif"]) > _LONGEST_WHATIF:
        raise InvalidInput(_("this what-if has too many changes; start another"))
    whatif_draft(scored, after)
    return after


def seated(view: View) -> list[str]:
    """The players who are picked for a new game."""
    return _list_in(view, "players", str)


def seating_tapped(view: View, tap: Tap) -> View:
    def toggle(names: list[str], player: str) -> list[str]:
        return [name for name in names if name != player] if player in names else [*names, player]

    def add(names: list[str], text: str) -> list[str]:
        return [*names, *filter(fold, text.split(","))]

    names = dispatch({"seat": toggle, "join": add}, seated(view), tap)
    return _with_list(view, "players", check_players(names, range(_MOST_SEATS + 1)))


def started(game: str, players: Sequence[str], today: datetime.date) -> Saved:
    if game not in GAMES:
        raise not_understood()
    edits = [SetPlayers(players), *screen_of(GAMES[game]).first_edits]
    return Saved(edited(new_draft(GAMES[game], today), edits))


def _list_in(view: View, name: str, kind: type) -> list[Any]:
    try:
        items = json.loads(view[name] or "[]")
    except (ValueError, RecursionError):
        raise not_understood() from None
    if not isinstance(items, list) or not all(isinstance(item, kind) for item in items):
        raise not_understood()
    return items


def _with_list(view: View, name: str, items: Sequence[object]) -> View:
    return View({**view, name: json.dumps(items, separators=(",", ":"))})
