"""A typed line means what it says."""

import pytest

from helpers import HELSINKI, city, run, swap
from scorer.core.i18n import use_language
from scorer.core.problems import InvalidInput
from scorer.editing.changes import describe, describe_losses
from scorer.editing.documents import changing
from scorer.editing.documents.commands import all_questions, parse_command
from scorer.editing.documents.reading import read_document
from scorer.editing.editors import editor_of

CITY = city("{candles: 1}", "{candles: 4, merchants: [Anna tower 5]}")


def drafts(text, line):
    document = read_document(text.encode())
    return document.draft, changing.edit(document, parse_command(document.draft, line)).draft


def answers(text, line):
    """Those that the line changes."""
    before, after = drafts(text, line)
    old = {one.label(before): one.answer(before) for one in all_questions(before)}
    new = {one.label(after): one.answer(after) for one in all_questions(after)}
    return {label: answer for label, answer in new.items() if old.get(label) != answer}


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ("n1: +a t 5 +2 Graveyards", {"north 1": "1 candle, 2 Graveyards, Anna tower 5"}),
        ("n1: +a t 5 + 2c", {"north 1": "3 candles, Anna tower 5"}),
        ("n1: a t 5 +2g", {"north 1": "2 Graveyards, Anna tower 5"}),
        ("n1: +a t 5 +2", {"north 1": "1 candle, Anna tower 7"}),
        ("n1: +a t 5 + 2, +b pl 1", {"north 1": "1 candle, Anna tower 7, Bruno plaza 1"}),
        ("Anna: +2", {"Florins of Anna": "12"}),
        ("Anna: -1", {"Florins of Anna": "9"}),
        ("s1: =6c", {"south 1": "6 candles, Anna tower 5"}),
        ("s1: =2g", {"south 1": "4 candles, 2 Graveyards, Anna tower 5"}),
        ("swap s1 north 1", {"north 1": "4 candles, Anna tower 5", "south 1": "1 candle"}),
    ],
)
def test_a_change_to_a_city(line, changed):
    assert answers(CITY, line) == changed


@pytest.mark.parametrize("target", ["nord 1", "n1", "north 1", "Norden 1"])
@pytest.mark.parametrize("south", ["south", "Süd", "sud"])
def test_north_is_north_whichever_side_is_listed_first(target, south):
    text = swap(swap(CITY, "south", "Borgo"), "north", south)
    assert answers(text, f"{target}: empty, 1c") == {"Borgo 1": "1 candle"}


def test_an_answer_says_what_went_and_so_does_a_whatif(folder):
    assert describe_losses(*drafts(CITY, "s1: empty, 6c")) == ["south 1 no longer has Anna tower 5"]
    (folder / "a.yaml").write_text(CITY)
    assert "south 1 no longer has Anna tower 5" in run("whatif", "a.yaml", "s1: empty").stdout
    assert (
        "south 1 no longer has Anna tower 5" in run("enter", "a.yaml", stdin="s1: empty\n").stderr
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Aino: +a", ["2-point action of Aino: yes (was no)"]),
        ("Aino: +d7", ["Dry Roads card of Aino: 7 (was none)"]),
        (
            "Eero: -a -d",
            ["2-point action of Eero: no (was yes)", "Dry Roads card of Eero: none (was 9)"],
        ),
    ],
)
def test_helsinki_takes_one_thing_more_or_less(line, said):
    assert describe(*drafts(HELSINKI, line)) == said


def test_helsinki_says_that_a_board_went():
    before, after = drafts(HELSINKI, "Aino: 1r a d7")
    assert describe_losses(before, after) == ["Aino no longer has the board that was entered"]
    assert "board a d7" in all_questions(before)[1].advice(before)


@pytest.mark.parametrize(
    ("players", "line", "renamed"),
    [
        ("{Anna: 1, Anna A: 2}", "rename Anna A to Bea", "Anna, Bea"),
        ("{Anna: 1, Anna A: 2}", "rinomina Anna A in Bea", "Anna, Bea"),
        ("{Anna: 1, Anna A: 2}", "rinomina Anna a Bea", "Bea, Anna A"),
        ("{Anna Abate: 1, Bruno: 2}", "rename Anna A to Bea", "Bea, Bruno"),
        ("{Anna: 1, Bruno: 2}", "rename Anna in Bea", "Bea, Bruno"),
        ("{Anna: 1, Bruno: 2}", "rename Anna to A Bea", "A Bea, Bruno"),
    ],
)
def test_what_could_be_a_name_stays_a_name(players, line, renamed):
    assert answers(city(players=players), line)["Players"] == renamed


FRANCO = "{Franco: 1, Giulia: 2, Gianni: 3}"


@pytest.mark.parametrize(
    ("north", "line", "cause"),
    [
        ("1g, Franco t 4", "n1: -f", "could be Franco tower 4 or 1 Graveyard"),
        ("{}", "n1: g t 6", "could be Giulia or Gianni"),
        ("{}", "n1: 2c g t 6", "could be Giulia or Gianni"),
        ("{}", "rename Franco A to Bea", 'called "Franco A"'),
        ("{}", "date: 2026-06-16 19:75", "not a time of day"),
        ("{}", "Franco: -2", "has only 1"),
    ],
)
def test_or_the_doubt_is_named(north, line, cause):
    with pytest.raises(InvalidInput, match=cause):
        drafts(city(north, players=FRANCO, districts=4), line)


@pytest.mark.parametrize(
    ("north", "left"), [("1c, Franco t 4", "1 candle"), ("1c, 1g", "1 candle")]
)
def test_a_letter_removes_the_one_thing_that_it_can_mean(north, left):
    assert answers(city(north, players=FRANCO, districts=4), "n1: -f") == {"north 1": left}


def test_italian_messages_and_help_use_the_words_that_the_questions_teach():
    with use_language("it"):
        with pytest.raises(InvalidInput, match="piazza o palazzo"):
            drafts(CITY, "n1: a p 3")
        draft = read_document(CITY.encode()).draft
        assert ("n3: +a pi 3" in dict(editor_of(draft).help_rows(draft))) is True


@pytest.mark.parametrize(
    ("second", "rows"),
    [
        ("players: Bruno, X", [["X", "14", "14"], ["Bruno", "10", "10"]]),
        ("rename Bruno to Anna", [["X", "14", "14"], ["Anna", "10", "10"]]),
    ],
)
def test_a_whatif_compares_each_player_with_themselves(second, rows):
    game = city("{merchants: [Anna tower 4]}")
    lines = run("whatif", "-", "rename Anna to X", second, stdin=game).stdout.splitlines()
    assert [line.split() for line in lines if line[-2:] in ("14", "10")] == rows


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("no graveyard", "2 candles, Anna tower 4"),
        ("1c", "1 candle, 1 Graveyard, Anna tower 4"),
        ("2g, 0c", "0 candles, 2 Graveyards, Anna tower 4"),
        ("–g", "2 candles, Anna tower 4"),
        ("no merchants", "2 candles, 1 Graveyard"),
        ("3c, b t 5", "3 candles, Bruno tower 5"),
        ("+b pl 3 + 2 +1c", "3 candles, 1 Graveyard, Anna tower 4, Bruno plaza 5"),
    ],
)
def test_a_correction_with_no_merchant_changes_only_what_it_names(change, after):
    assert answers(city("2c, 1g, Anna tower 4", "1c"), f"n1: {change}") == {"north 1": after}


def test_in_helsinki_the_action_leaves_the_board_alone():
    text = "game: helsinki\nplayers: {Aino: {rows: 2}, Eero: {rows: 1}}"
    assert answers(text, "Aino: action") == {"Aino": "2 rows, action"}


@pytest.mark.parametrize(
    "change",
    [
        "candles +1",
        "g-1",
        "-1c, a t 5",
        "+1c, 1g",
        "and b pl 3",
        "1g, +1c",
        "1c+",
        "plus 1c",
        "1c plus",
        "(+1c)",
        "+1c 1g",
        "1c –",
        "a t 4 -",
    ],
)
def test_each_change_needs_its_own_sign_in_front(change):
    with pytest.raises(InvalidInput, match="may add, remove or set"):
        answers(CITY, f"s1: {change}")
