"""The changes between two drafts: in words, applied to a third, and backwards."""

import pytest

from helpers import city
from scorer.editing.changes import Conflict, describe, describe_losses
from scorer.editing.documents import changing
from scorer.editing.documents.commands import parse_command
from scorer.editing.documents.reading import read_document

START = read_document(city("{candles: 1, merchants: [Anna tower 4]}", "{candles: 1}").encode())


def after(document, *lines):
    for line in lines:
        document = changing.edit(document, parse_command(document.draft, line))
    return document


def undone(mine, theirs, start=START):
    changed = after(start, mine)
    return changing.apply_changes(after(changed, theirs), changed.draft, start.draft)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("Anna: 1", "Bruno: 2"),
        ("n1: +1c", "n1: +b pl 3"),
        ("n1: +a pl 1", "n1: +b pl 3"),
        ("n1: -a", "n1: +1g"),
        ("rename north to Borgo", "rename south to Kinzica"),
        ("rename south to Kinzica", "rename north to Borgo"),
        ("Bruno: 2", "rename Anna to Ada"),
    ],
)
def test_only_my_change_goes_back(mine, theirs):
    assert undone(mine, theirs).text == after(START, theirs).text


def test_a_rename_goes_back_with_what_was_added_under_the_new_name():
    assert undone("rename Anna to Ada", "n2: Ada pl 3").text == after(START, "n2: Anna pl 3").text


@pytest.mark.parametrize(
    ("start", "mine", "theirs", "part"),
    [
        ("title: Game 1", "title: Game 2", "title: Gara 2", "Title"),
        ("Anna: 10", "Anna: 1", "Anna: 2", "Florins of Anna"),
        ("Anna: 10", "Anna: 1", "players: Bruno, Ada, Bo", "Florins of Anna"),
        ("Anna: 10", "players: Anna, Bruno, Chiara", "n2: c t 1", "Chiara tower 1 in north 2"),
        ("Anna: 10", "rename north to Borgo", "rename south to north", "Side 1"),
        ("Anna: 10", "rename Anna to Ada", "rename Bruno to Anna", "Name of Ada"),
    ],
)
def test_a_part_that_was_changed_again_is_refused_by_name(start, mine, theirs, part):
    with pytest.raises(Conflict, match=part):
        undone(mine, theirs, after(START, start))


def test_changes_in_words():
    changed = after(START, "rename Anna to Ada", "n1: 2c, b pl 3", "Bruno: 12").draft
    losses = ["north 1 no longer has Ada tower 4"]
    assert sorted(describe(START.draft, changed)) == [
        "Anna is now called Ada",
        "Candles in north 1: 2 (was 1)",
        "Florins of Bruno: 12 (was 10)",
        *losses,
        "north 1 now has Bruno plaza 3",
    ]
    assert describe_losses(START.draft, changed) == losses
