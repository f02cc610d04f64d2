"""From a request of the page, which is anyone's JSON, to the value that it stands for."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import MISSING, fields
from typing import Any, ClassVar, Protocol, TypeVar, get_args

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput
from scorer.editing.draft import Draft
from scorer.editing.edit import Edit
from scorer.editing.edits import SharedEdit

Tap = Mapping[str, object]  # `do` names an action, and the other keys are its fields
SENT_AS = "sent as"  # in a field's metadata: its key in a tap, where that is not its name


class _Action(Protocol):
    action: ClassVar[str | None]
    __dataclass_fields__: ClassVar[dict[str, Any]]


A = TypeVar("A", bound=_Action)


def parse_edit(draft: Draft, tap: Tap, edit_class: type[Edit]) -> Edit:
    """Return the tap as a shared edit, or as one of `edit_class`. Raises InvalidInput."""
    edit: Edit | None = parse_action(SharedEdit, tap)
    if not edit and draft.players:
        edit = parse_action(edit_class, tap)
    if not edit:
        raise not_understood()
    return edit


def parse_action(family: type[A], tap: Tap) -> A | None:
    """Make the subclass of `family` that the tap names, if any.

    Raises InvalidInput for wrong fields.
    """
    for kind in _subclasses(family):
        if kind.action is not None and kind.action == tap.get("do"):
            by_key = {field.metadata.get(SENT_AS, field.name): field for field in fields(kind)}
            needed = {key for key, field in by_key.items() if field.default is MISSING}
            if not needed <= (given := tap.keys() - {"do"}) <= by_key.keys():
                raise not_understood()
            return kind(**{by_key[key].name: _value(by_key[key].type, tap[key]) for key in given})
    return None


def with_new_player_name(tap: Tap, renames: Iterable[tuple[str, str]]) -> Tap:
    """Put a player's new name into a tap that was made before these renames were shown."""
    for old, new in renames:
        if tap.get("player") == old:
            tap = {**tap, "player": new}
    return tap


def not_understood() -> InvalidInput:
    """Return the error for a request that no page of ours would send."""
    return InvalidInput(_("this request is not understood; reload the page"))


def _subclasses(family: type[A]) -> Iterator[type[A]]:
    for kind in family.__subclasses__():
        yield kind
        yield from _subclasses(kind)


def _value(annotation: Any, sent: object) -> object:
    """Check a field's value: a text, a number, a truth value, a tuple, or a type with `parse`."""
    if type(sent) is annotation:
        return sent
    if isinstance(sent, list) and (arguments := get_args(annotation)):
        return tuple(_value(arguments[0], item) for item in sent)
    if isinstance(sent, str) and hasattr(annotation, "parse"):
        return annotation.parse(sent)
    raise not_understood()
