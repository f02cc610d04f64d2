"""One phone takes back its change after another has made one."""

import pytest

from helpers import city
from scorer.drafts import reopen
from scorer.model import typed
from scorer.model.undo import without_change
from scorer.problems import InvalidInput

START = reopen(city("{candles: 1, merchants: [Anna tower 4]}", "{candles: 1}").encode()).draft


def after(draft, line):
    return draft.after(typed.change(draft, line))


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [("Anna: 1", "Bruno: 2"), ("n1: +1c", "n1: +b pl 3"), ("n1: +a pl 1", "n1: +b pl 3")],
)
def test_only_my_change_goes_back(mine, theirs):
    changed = after(START, mine)
    assert without_change(START, changed, after(changed, theirs)) == after(START, theirs)


def test_a_part_that_was_changed_again_stays():
    changed = after(START, "Anna: 1")
    with pytest.raises(InvalidInput):
        without_change(START, changed, after(changed, "Anna: 2"))
