"""A what-if is the real game and the taps in the address. No file ever sees it."""

from scorer.core.i18n import _
from scorer.core.model.report import ScoredGame
from scorer.core.problems import InvalidInput
from scorer.editing.documents.changing import as_read_back
from scorer.editing.documents.document import without_outdated_tie
from scorer.editing.documents.whatif import draft_behind, with_new_names
from scorer.editing.draft import Draft
from scorer.editing.editors import editor_of
from scorer.editing.edits import Rename
from scorer.editing.requests import Tap, parse_action, parse_edit, with_new_player_name
from scorer.page.screens.actions import Command, Undo
from scorer.page.screens.view import View

_LONGEST = 12_000  # characters, which keeps its address within the limit of a request


def real_and_changed(scored: ScoredGame, view: View) -> tuple[Draft, Draft]:
    """Return the two games to compare. Raises InvalidInput."""
    real = changed = draft_behind(scored)
    renames: list[tuple[str, str]] = []
    for sent in view.list_of("whatif", dict):
        is_current = sent.get("player") in changed.players
        tap = sent if is_current else with_new_player_name(sent, renames)
        edit = parse_edit(changed, tap, editor_of(changed).edit_class)
        if isinstance(edit, Rename):
            renames.append((edit.player, edit.names[0]))
        changed, real = edit.apply(changed), with_new_names(real, [edit])
    return real, without_outdated_tie(real, as_read_back(changed))


def after_tap(view: View, tap: Tap) -> View:
    """Return the address with one more change or, after an undo, one fewer."""
    taps = view.list_of("whatif", dict)
    if not isinstance(parse_action(Command, tap), Undo):
        after = view.with_list("whatif", [*taps, tap])
    elif taps:
        after = view.with_list("whatif", taps[:-1])
    else:
        raise InvalidInput(_("there is no change to take back"))
    if len(after["whatif"]) > _LONGEST:
        raise InvalidInput(_("this what-if has too many changes; start another"))
    return after
