import pyte

from helpers import FRIDAY, city, process, run, swap

WRONG = swap(FRIDAY, "Anna tower", "Anna towr")


def seen(output):
    """What stays on the screen."""
    screen = pyte.Screen(120, 200)
    pyte.Stream(screen).feed(output)
    return "\n".join(map(str.rstrip, screen.display)).rstrip().splitlines()


def test_a_problem_has_its_line_and_a_caret(terminal, folder):
    (folder / "a.yaml").write_text(WRONG)
    assert seen(terminal("score", "a.yaml").read()) == [
        'a.yaml:11:37: error: "towr" is not known here; did you mean "tower"?',
        "  |     - {candles: 3, merchants: [Anna towr 5]}",
        "  |                                     ^",
        "To fix the typos in 1 file, run: scorer fix a.yaml",
    ]


def test_colour_is_for_a_terminal_only(terminal, folder):
    (folder / "a.yaml").write_text(WRONG)
    (folder / "b.yaml").write_text(FRIDAY)
    assert "\x1b[31m" in terminal("score", ".").read()
    assert "\x1b" not in terminal("score", ".", NO_COLOR="1").read()
    done = process("score", ".")
    assert b"\x1b" not in done.stdout + done.stderr


def test_a_problem_in_a_batch_shows_at_its_place_among_the_results(terminal, folder):
    for number in range(20):
        (folder / f"{number:03}.yaml").write_text(WRONG if number == 9 else FRIDAY)
    output, piped = terminal("score", ".", "--summary").read(), run("score", ".", "--summary")
    results, problems = piped.stdout.splitlines(), piped.stderr.splitlines()
    lines = [line for line in seen(output) if not line.startswith("  |")]
    assert lines == results[:9] + problems[:1] + results[9:] + problems[1:]


def test_one_ctrl_d_ends_a_pasted_game(terminal):
    child = terminal("score", "-", "--summary")
    child.send(city() + "\x04")
    assert seen(child.read())[-1] == "<stdin>: Anna 10, Bruno 10. Anna and Bruno share the win."
