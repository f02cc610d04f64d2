import json

import pytest

from helpers import HELSINKI, assert_problems, element, swap, totals

EMPTY = "....... ....... ....... ...o... ....... ....... ......."
ROW = "....... ....... ....... xxxoxxx ....... ....... ......."
FULL = "sssssss sssssss xxxxxxx xxxoxxx xxxxxxx xxxxxxx xxxxxxx"


def game(*boards, keys=("",) * 5):
    players = (
        f"  {name}:\n    {more}\n    board: |\n" + "".join(f"      {r}\n" for r in board.split())
        for name, board, more in zip("ABCDE", boards, keys, strict=False)
    )
    return "game: helsinki\nplayers:\n" + "".join(players)


def test_the_counts_of_the_rulebook_score_22():
    assert totals(HELSINKI) == {"Aino": 22, "Eero": 16}
    assert element(HELSINKI)["players"][0] == {
        **{"name": "Aino", "rank": 1, "total": 22},
        **{"complete_rows": [3, 4], "complete_columns": [3, 4, 5]},
        "points": {"rows": 4, "columns": 6, "superstructures": 12, "action": 0, "dry_roads": 0},
    }


@pytest.mark.parametrize(
    ("board", "keys", "total"),
    [
        (EMPTY, "", 0),
        (ROW, "", 2),
        (ROW.replace("o", "."), "", 2),
        (ROW.replace("o", "x"), "", 2),
        (ROW.replace("xo", "so"), "", 2 + 1),
        (EMPTY.replace(".o", "so"), "", 0),
        (FULL, "", 14 + 14 + 14 * 3),
        (EMPTY, "two_points: yes", 2),
        (EMPTY, "dry_roads: 7", 7),
    ],
)
def test_points(board, keys, total):
    assert totals(game(board, ROW, keys=[keys, ""]))["A"] == total


@pytest.mark.parametrize(
    ("boards", "ranks"),
    [
        ([ROW, ROW, ROW, EMPTY], [("C", 1), ("A", 2), ("B", 2), ("D", 4)]),
        ([FULL, ROW, ROW], [("A", 1), ("B", 2), ("C", 2)]),
    ],
)
def test_a_tie_for_most_goes_to_the_later_player(boards, ranks):
    scored = element(game(*boards))
    assert [(player["name"], player["rank"]) for player in scored["players"]] == ranks
    assert scored["winners"] == [ranks[0][0]]


@pytest.mark.usefixtures("both_parsers")
@pytest.mark.parametrize(
    "text",
    [
        HELSINKI.upper(),
        HELSINKI.replace("board: |", "board:"),
        HELSINKI.replace("board: |", "board: >"),
        HELSINKI.replace("xxsxsxx", "x x s x s x x"),
        HELSINKI.replace("...x...", "…x…"),
        HELSINKI.replace("board: |", "board:").replace("\n      ", "\n      - "),
    ],
)
def test_the_forms_of_a_board(text):
    assert list(totals(text).values()) == [22, 16]


def test_boards_may_come_as_json():
    players = {"A": {"board": ROW.split()}, "B": {"board": FULL.replace(" ", "\n")}}
    assert totals(json.dumps({"game": "helsinki", "players": players})) == {"A": 2, "B": 70}


@pytest.mark.usefixtures("both_parsers")
@pytest.mark.parametrize("bar", ["board: |", "board:"])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("‸xxxxxx", "6 cells, not 7"),
        ("‸xxxxxxxx", "8 cells, not 7"),
        ("xx‸qxxxx", '"q" is not a cell'),
        ("xx‸oxxxx", "statue stands on the centre"),
    ],
)
def test_a_wrong_row_is_an_error_at_its_own_line(bar, row, cause):
    assert_problems(swap(HELSINKI, "xxsxsxx", row).replace("board: |", bar), "error", cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (swap(swap(HELSINKI, "game: helsinki\n", ""), "board: |", "‸board: |"), "`game: helsinki`"),
        (swap(game(EMPTY, EMPTY), "|", "‸|"), "every board is empty"),
        (swap(game(ROW), "players", "‸players"), "2 to 4 players, not 1"),
        (swap(game(*[ROW] * 5), "E:", "‸E:"), "2 to 4 players, not 5"),
        (swap(game(ROW[8:], ROW), "|", "‸|"), "6 rows, not 7"),
        (game(f"{ROW} ‸.......", ROW), "8 rows, not 7"),
        (game(ROW.replace("o", "‸s"), ROW), "centre … no superstructure"),
        (game(ROW, ROW, keys=["dry_roads: ‸4", ""]), "3, 5, 7 or 9, not 4"),
        (game(ROW, ROW, keys=["dry_roads: 5", "dry_roads: ‸5"]), "A and B both hold"),
        (game(ROW, ROW, keys=["two_points: ‸2", ""]), "yes or no"),
        (game(ROW, ROW, keys=["‸dry_rods: 3", ""]), 'did you mean "dry_roads"?'),
        (game(ROW) + "  B: ‸12", "B needs a board"),
    ],
)
def test_errors(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            game(EMPTY.replace("....... ...o", "..‸x.... ...o"), ROW),
            "row 3, column 3 is not joined",
        ),
        (game(FULL, FULL, ROW.replace("xxxo", "ss‸so")), "31 superstructures … 30"),
    ],
)
def test_warnings(text, cause):
    assert_problems(text, "warning", cause)


def test_dry_roads_cards_are_taken_highest_first():
    def holding(*cards):
        return game(*[ROW] * len(cards), keys=[f"dry_roads: {card}" for card in cards])

    assert_problems(holding("9", "‸5", "", ""), "warning", "B holds … 5 … nobody holds the 7")
    assert list(totals(holding("7", "", "9", "")).values()) == [11, 9, 2, 2]
    assert list(totals(holding("5", "", "")).values()) == [7, 2, 2]  # their cards are not known


def test_the_list_form_keeps_the_turn_order_when_keys_are_sorted():
    players = [{"name": name, "board": ROW.split()} for name in ("Zoe", "Aino")]
    text = json.dumps({"game": "helsinki", "players": players}, sort_keys=True)
    assert element(text)["winners"] == ["Aino"]


def counts(keys):
    return f"game: helsinki\nplayers:\n  A: {{{keys}}}\n  B: {{rows: 0}}\n"


def test_counts_in_place_of_a_board():
    text = counts("rows: 2, columns: 3, at_crossings: 3, on_lines: 3, two_points: yes")
    assert totals(text) == {"A": 4 + 6 + 9 + 3 + 2, "B": 0}
    player = element(text)["players"][0]
    assert (player["complete_rows"], player["complete_columns"]) == (None, None)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("rows: ‸7, columns: 3", "all 7"),
        ("columns: ‸8", "7 columns"),
        ("rows: 2, columns: 3, at_crossings: ‸7", "room for 6"),
        ("rows: 1, on_lines: ‸8", "room for 7"),
        ("rows: 1, columns: 1, on_lines: ‸13", "room for 12"),
        (
            "rows: ‸1, board: [......., ......., ......., xxxoxxx, ......., ......., .......]",
            "both",
        ),
    ],
)
def test_counts_that_no_board_can_have(keys, cause):
    assert_problems(counts(keys), "error", cause)


@pytest.mark.parametrize(
    ("keys", "possible"),
    [
        ("rows: 7, columns: 7, at_crossings: 48", True),
        ("rows: 7, columns: 7, at_crossings: 49", False),  # one of them is the statue's
        ("rows: 6, on_lines: 41", True),
        ("rows: 6, on_lines: 42", False),  # with the middle row open, column 4 is complete
        ("rows: 5, on_lines: 35", True),
    ],
)
def test_the_statue_takes_a_space_from_the_counts(keys, possible):
    assert element(counts(keys))["ok"] == possible
