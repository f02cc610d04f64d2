import re

import pytest
import wcwidth
from wcwidth import wcswidth

from helpers import EXAMPLES, FRIDAY, HELSINKI, city, named, process, run

ODD = ["a|b", "[red]x[/x]", "<b>x", "=1+1", "A & B", "李小龍", "🎲 Zoë", "1e5", "007"]


def sheet(text, *options):
    return run("score", "-", *options, stdin=text.encode()).stdout


def rows(text):
    return [" ".join(line.split()) for line in sheet(text).splitlines()]


def test_each_deduction_is_named_and_the_winner_comes_last():
    lines = rows(FRIDAY)
    assert "south: 7 candles, darker" in lines
    assert "Anna Building Base Graveyard Darkness Waived Revenue" in lines
    assert "south 2 Plaza 1 -1 -1 +1 0" in lines
    assert "Total 9 -1 -1 +1 8" in lines
    assert "(2 against 3)" in " ".join(lines)
    assert lines[-11:-6] == [
        *["1 Anna 21 9 -1 -1 +1 29", "2 Bruno 22 9 -1 -2 0 28", "2 Chiara 18 11 0 -1 0 28", ""],
        "Anna wins with 29 florins.",
    ]
    assert lines[-3] == "The candles decided it: with no darker side, Bruno would have won."


@pytest.mark.parametrize("language", ["en", "it", "de"])
@pytest.mark.parametrize("example", ["friday", "five-players", "shared-win", "candle-log"])
def test_the_last_20_lines_name_the_darker_side(example, language):
    ending = run("score", EXAMPLES / f"{example}.yaml", "--lang", language).stdout.splitlines()[
        -20:
    ]
    named = {
        "en": "The darker side is",
        "it": "La più buia è la sponda",
        "de": "Das dunklere Ufer ist",
    }
    assert named[language] in " ".join(ending)


def test_a_sheet_names_the_house_rules_that_differ_from_the_usual_ones():
    lines = rows(
        city(more="rules: {graveyards_stack: no, candle_supply: 12, districts_per_side: 3}")
    )
    start = lines.index("House rules This game Usually")
    assert lines[start + 2 : start + 5] == [
        "Each Graveyard in a district counts no yes",
        "Candles in the supply 12 10",
        "",
    ]
    assert "House rules" not in sheet(FRIDAY)


@pytest.mark.parametrize(
    ("bruno", "ending"),
    [
        (12, "Plazas earn 1 florin less."),
        (13, "The candles decided it: with no darker side, Anna would have won alone."),
        (14, "The candles decided it: with no darker side, Anna and Bruno would have shared the"),
    ],
)
def test_when_the_candles_decided_it(bruno, ending):
    players = f"{{Anna: 10, Bruno: {bruno}}}"
    lines = rows(city("{candles: 0, merchants: Anna tower 4}", "{candles: 1}", players))
    before_close_calls = re.split(" Count the candles| No single", " ".join(lines))[0]
    assert before_close_calls.removesuffix(" win.").endswith(ending)


def test_a_base_game_shows_no_candles_and_no_empty_columns():
    lines = rows(city("{merchants: Anna tower 4}"))
    assert "Anna Building Base Revenue" in lines
    assert [line for line in lines if "candle" in line or "dark" in line.lower()] == [
        "No candles are given, so the game was scored without La Luminara."
    ]


def test_the_candle_log_has_its_table():
    assert "Bruno 2 1 2 1" in rows((EXAMPLES / "candle-log.yaml").read_text())


def test_a_board_has_its_complete_lines_marked():
    lines = sheet(HELSINKI).splitlines()
    assert lines[5:7] == [
        "x x s x s x x <     . . x x . . .",
        "s x s o x x x <     x x x o x x s <",
    ]
    assert lines[10] == "    ^ ^ ^                 ^"


@pytest.mark.parametrize("name", ["Maria " * 13, "W" * 75, "龍" * 75, "🎲" * 75])
def test_long_names_fit_80_columns(name):
    text = (EXAMPLES / "five-players.yaml").read_text(encoding="utf-8")
    for number, old in enumerate(["Anna", "Elena", "Borgo Stretto", "Mezzogiorno", "La notte"]):
        text = text.replace(old, f"{name}{number}")
    for game in text, HELSINKI.replace("Aino", name):
        assert 60 < max(map(wcswidth, sheet(game).splitlines())) <= 80


@pytest.mark.parametrize("name", ODD)
def test_a_name_comes_out_as_typed_with_columns_aligned(name):
    lines = sheet(named(name)).splitlines()
    assert (lines[0], lines[-2]) == (name, f"{name} wins with 14 florins.")
    assert name in lines[-5]
    assert len({wcswidth(line) for line in lines[-7:-3]}) == 1
    assert len({wcswidth(line) for line in lines if line.startswith(("| ", "~"))}) == 1


@pytest.mark.parametrize("form", ["table", "markdown", "json", "jsonl", "csv", "html", "bgstats"])
def test_control_characters_never_reach_the_terminal(form):
    text = named("a\x1b[2J\x07\x9b\u202eb") + 'date: "\\e[2J"'
    done = run("score", "-", "-f", form, stdin=text)
    assert done.exit_code == 0
    assert not set(done.stdout + done.stderr) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_stream_that_cannot_encode_a_name(encoding):
    text = named("李 Zoë") + "date: 李"
    done = process("score", "-", input=text.encode(), env={"PYTHONIOENCODING": encoding})
    assert done.returncode == 0
    assert b"wins with 14 florins" in done.stdout


def test_a_summary_is_one_line():
    line = (
        "Friday at the club, 2026-06-16: Anna 29, Bruno 28, Chiara 28. "
        "Anna wins. The darker side is south.\n"
    )
    assert sheet(FRIDAY, "--summary") == line
    assert sheet(FRIDAY, "--summary", "-f", "markdown") == f"- {line}"


def test_a_huge_word_is_broken_piece_by_piece(monkeypatch):
    """The time to break a word grows with its square."""
    lengths, wrap = [], wcwidth.wrap
    monkeypatch.setattr(
        wcwidth, "wrap", lambda t, *a, **k: lengths.append(len(t)) or wrap(t, *a, **k)
    )
    assert sheet(city(more="title: " + "W" * 20_000)).count("W") == 20_000
    assert max(lengths) <= 2000


def test_a_tie_in_helsinki_names_the_order_that_decided_it():
    lines = rows((EXAMPLES / "helsinki-tie.yaml").read_text(encoding="utf-8"))
    assert lines[-1] == "The turn order was taken to be Eero, Aino, Väinö."
    assert "turn order" not in sheet(HELSINKI)


def test_an_untitled_summary_says_the_date_once(folder):
    for name in "2026-06-16.yaml", "a.yaml":
        (folder / name).write_text("date: 2026-06-16\ntotals: {Anna: 2, Bruno: 1}")
    lines = run("score", "2026-06-16.yaml", "a.yaml", "--summary").stdout.splitlines()
    assert [line.partition(": ")[0] for line in lines] == ["2026-06-16.yaml", "a.yaml, 2026-06-16"]
