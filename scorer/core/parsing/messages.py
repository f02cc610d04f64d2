"""What is said of a fault that can be found in more than one place."""

from scorer.core.i18n import _
from scorer.core.text import LONGEST_NAME, quoted


def tab_as_indentation() -> str:
    return _("this line is indented with a tab; use spaces instead")


def bracket_without_partner() -> str:
    return _("this bracket has no partner; one before it is missing or wrong")


def escape_is_no_character() -> str:
    return _("a \\u code in these quotes is no character; type the character")


def name_too_long() -> str:
    return _("this name is past the limit of {most} characters", most=LONGEST_NAME)


def not_yes_or_no(key: str, found: str) -> str:
    """Return the message for a value that is no yes or no. `found` is already quoted."""
    return _("{key} is yes or no, not {found}", key=quoted(key), found=found)


def near_miss(found: str, guess: str) -> str:
    """Return the message for a misspelt word. `found` is already quoted."""
    return _('{found} is not known here; did you mean "{guess}"?', found=found, guess=guess)


def belongs_at_the_left_edge(key: str) -> str:
    return _("{key} belongs at the left edge, so check its indentation", key=key)


def belongs_to_a_player(key: str) -> str:
    return _("{key} belongs to a player, so check its indentation", key=key)
