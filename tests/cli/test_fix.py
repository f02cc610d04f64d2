import codecs
import os
from pathlib import Path

import pytest

from helpers import FRIDAY, city, run, swap

pytestmark = pytest.mark.usefixtures("folder")

GAME = Path("a.yaml")
RESULT = (
    "Friday at the club, 2026-06-16: Anna 29, Bruno 28, Chiara 28. "
    "Anna wins. The darker side is south."
)


def mistyped(text):
    for old, new in ("Bruno: 22", "Bruno 22"), ("plaza 4]}", "plaza 4}"), ("ra tower", "ra towre"):
        text = swap(text, old, new)
    return text


def test_three_typos_take_one_run():
    GAME.write_text(mistyped(FRIDAY))
    assert "scorer fix a.yaml" in run("score", GAME).stderr
    assert "scorer fix a.yaml" in run("check", GAME).stderr
    done = run("fix", GAME, "--yes")
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, RESULT)
    assert "-  Bruno 22\n+  Bruno: 22\n" in done.stdout
    assert (GAME.read_text(), Path("a.yaml.bak").read_text()) == (FRIDAY, mistyped(FRIDAY))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: codecs.BOM_UTF16_BE + text.replace("\n", "\r").encode("utf-16-be"),
        lambda text: text.replace("club", "café").rstrip().encode(),
        lambda text: text.replace("  #", "\t#").replace("the ", "the\xa0").encode(),
        lambda text: f"```yaml\n{text}```\n".replace("\n", "\r\n", 8).encode(),
    ],
)
def test_everything_else_stays_byte_for_byte(saved):
    GAME.write_bytes(saved(mistyped(FRIDAY)))
    assert (run("fix", GAME, "-y").exit_code, GAME.read_bytes()) == (0, saved(FRIDAY))
    assert Path("a.yaml.bak").read_bytes() == saved(mistyped(FRIDAY))


def test_a_new_line_ends_as_the_others_do():
    GAME.write_bytes(swap(FRIDAY, "21\n  Bruno", "21 Bruno").replace("\n", "\r\n").encode())
    run("fix", GAME, "-y")
    assert GAME.read_bytes() == FRIDAY.replace("\n", "\r\n").encode()


def test_an_earlier_backup_is_kept():
    GAME.write_text(mistyped(FRIDAY))
    Path("a.yaml.bak").write_text("earlier")
    run("fix", ".", "--yes")
    assert (Path("a.yaml.bak").read_text(), Path("a.yaml.2.bak").read_text()) == (
        "earlier",
        mistyped(FRIDAY),
    )


@pytest.mark.parametrize("options", [[], ["--diff"], ["--diff", "--yes"]])
def test_only_showing_changes_nothing(options):
    GAME.write_text(mistyped(FRIDAY))
    done = run("fix", GAME, *options, stdin="yes\n")
    assert (done.exit_code, "+  Bruno: 22" in done.stdout) == (1, True)
    assert (os.listdir(), GAME.read_text()) == (["a.yaml"], mistyped(FRIDAY))


@pytest.mark.parametrize(("text", "code"), [(FRIDAY, 0), (swap(FRIDAY, "21", "-21"), 1)])
def test_a_valid_file_and_one_that_stays_invalid_are_not_touched(text, code):
    GAME.write_text(text)
    done = run("fix", GAME, "--yes")
    assert (done.exit_code, os.listdir(), GAME.read_text()) == (code, ["a.yaml"], text)
    assert ('not "-21"' in done.stderr, "scorer fix" in run("check", GAME).stderr) == (code, False)


def test_the_sure_fixes_are_made_while_another_error_needs_a_person():
    GAME.write_text(mistyped(left := swap(FRIDAY, "21", "-21")))
    done = run("fix", GAME, "--yes")
    assert done.exit_code == 1
    assert GAME.read_text() == left
    assert Path("a.yaml.bak").read_text() == mistyped(left)
    assert 'not "-21"' in done.stderr
    assert "still needs a person" in done.stderr


@pytest.mark.parametrize(("player", "owner"), [("Nicolò", "Nicolo")])
def test_an_accent_is_restored(player, owner):
    def game(player, owner):
        return city([f"{owner} tower 4", f"{owner} plaza 2"], players=f"{{{player}: 1, Bea: 2}}")

    GAME.write_text(game(player, owner), encoding="utf-8")
    assert run("fix", GAME, "--yes").exit_code == 0
    assert GAME.read_text(encoding="utf-8") == game("Nicolò", "Nicolò")


@pytest.mark.parametrize(("answer", "after"), [("y", FRIDAY), ("", mistyped(FRIDAY))], ids="yn")
def test_it_asks_once_on_a_terminal(terminal, answer, after):
    GAME.write_text(mistyped(FRIDAY))
    child = terminal("fix", GAME)
    child.expect_exact("[y/N]")
    child.sendline(answer)
    assert ("[y/N]" in child.read(), GAME.read_text()) == (False, after)


def test_a_file_that_changes_while_it_asks_is_left_alone(terminal):
    GAME.write_text(mistyped(FRIDAY))
    child = terminal("fix", GAME)
    child.expect_exact("[y/N]")
    GAME.write_text("mine")
    child.sendline("y")
    assert ("changed meanwhile" in child.read(), GAME.read_text()) == (True, "mine")


def test_a_fix_may_take_away_the_only_sign_of_its_encoding():
    GAME.write_bytes(swap(FRIDAY, "- {", "– {").encode("cp1252"))
    assert (run("fix", GAME, "-y").exit_code, GAME.read_text()) == (0, FRIDAY)


@pytest.mark.parametrize(
    "line",
    [
        "Anna 5, 2 candles",
        "3, Anna tower 4",
        "3 Anna tower 4",
        "necropolis, 1 candle",
        "2 candles, Anna place 4",
        "Anna in the tower with 2 graveyards",
        "2 candles and a tower for 5",
        "Bruno tower 4f",
    ],
)
def test_no_fix_changes_what_a_district_in_words_means(line):
    Path("a.yaml").write_text(text := city(line, "0 candles"))
    assert (run("fix", "a.yaml", "--yes").exit_code, Path("a.yaml").read_text()) == (1, text)


@pytest.mark.parametrize("line", ["Anna towr 5, 2 candles", "Anna tower 5, 2 candels"])
def test_a_word_in_a_district_is_respelt(line):
    Path("a.yaml").write_text(city(line, "0 candles"))
    run("fix", "a.yaml", "--yes")
    assert Path("a.yaml").read_text() == city("Anna tower 5, 2 candles", "0 candles")


def test_a_name_is_never_turned_into_another():
    owners = ["Maria tower 4", "Maria plaza 2", "Mario tower 4"]
    GAME.write_text(text := city(owners, players="{Maria: 1, Bea: 2}"))
    assert (run("fix", GAME, "--yes").exit_code, GAME.read_text()) == (1, text)


@pytest.mark.parametrize("title", ["Helsinki", "Friday's game of Helsinki"])
def test_a_games_name_is_never_made_a_comment(title):
    GAME.write_text(text := f"{title}\ntotals: {{Aino: 20, Eero: 20}}\n")
    done = run("fix", GAME, "--yes")
    assert (done.exit_code, GAME.read_text()) == (1, text)
    assert "`game: helsinki`" in done.stderr
