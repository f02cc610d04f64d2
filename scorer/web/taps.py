"""From a tap, which is anyone's JSON, to edits."""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any, TypeVar

from scorer.i18n import _
from scorer.model.draft import Draft, Edit, Rename, SetDate, SetNotes, SetPlayers, SetTitle
from scorer.model.screen import Tap, screen_of
from scorer.problems import InvalidInput

T = TypeVar("T")


def edits_of(draft: Draft[Any], tap: Tap) -> Sequence[Edit]:
    own = screen_of(draft.game).taps if draft.players else {}
    return dispatch({**_SHARED, **own}, draft, tap)


def dispatch(handlers: Mapping[str, Callable[..., T]], subject: object, tap: Tap) -> T:
    """Call the tap's handler, if the tap has just the arguments and types that it asks for."""
    arguments = {name: value for name, value in tap.items() if name != "do"}
    if handler := handlers.get(str(tap.get("do"))):
        due = list(signature(handler).parameters.values())[1:]
        if {one.name: one.annotation for one in due} == {k: type(v) for k, v in arguments.items()}:
            return handler(subject, **arguments)
    raise not_understood()


def not_understood() -> InvalidInput:
    return InvalidInput(_("this request is not understood; reload the page"))


def _title(draft: Draft[Any], text: str) -> list[Edit]:
    return [SetTitle(text)]


def _date(draft: Draft[Any], text: str) -> list[Edit]:
    return [SetDate(text)]


def _notes(draft: Draft[Any], text: str) -> list[Edit]:
    return [SetNotes(text)]


def _rename(draft: Draft[Any], player: str, text: str) -> list[Edit]:
    return [Rename(player, text)]


def _join(draft: Draft[Any], text: str) -> list[Edit]:
    return [SetPlayers([*draft.players, text] if draft.players else text.split(","))]


def _leave(draft: Draft[Any], player: str) -> list[Edit]:
    draft.need_player(player)
    return [SetPlayers([other for other in draft.players if other != player])]


def _earlier(draft: Draft[Any], player: str) -> list[Edit]:
    draft.need_player(player)
    others = [other for other in draft.players if other != player]
    others.insert(max(0, draft.players.index(player) - 1), player)
    return [SetPlayers(others)]


_SHARED: Mapping[str, Callable[..., Sequence[Edit]]] = {
    "title": _title,
    "date": _date,
    "notes": _notes,
    "rename": _rename,
    "join": _join,
    "leave": _leave,
    "earlier": _earlier,
}
