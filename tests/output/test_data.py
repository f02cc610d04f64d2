import csv
import io
import json

import pytest

from helpers import EXAMPLES, named, run

BATCH = [EXAMPLES / "friday.yaml", "missing.yaml", EXAMPLES / "helsinki.yaml"]


def table(*paths, stdin=None):
    return list(csv.reader(io.StringIO(run("score", *paths, "-f", "csv", stdin=stdin).stdout)))


def test_json_has_an_element_for_each_file_and_jsonl_the_same():
    elements = json.loads(run("score", *BATCH, "-f", "json").stdout)
    assert elements == list(
        map(json.loads, run("score", *BATCH, "-f", "jsonl").stdout.splitlines())
    )
    friday, missing, helsinki = elements
    shared = {"file", "ok", "game", "title", "date", "players", "winners", "problems", "location"}
    assert (set(friday), set(helsinki)) == (shared | {"districts", "luminara"}, shared)
    assert (friday["game"], friday["date"], friday["winners"]) == (
        "lungarno",
        "2026-06-16",
        ["Anna"],
    )
    problem = {"level": "error", "line": None, "column": None, "message": "there is no such file"}
    assert missing == {"file": "missing.yaml", "ok": False, "problems": [problem]}


def test_csv_has_a_row_for_each_player():
    assert [",".join(row[1:]) for row in table(*BATCH)] == [
        "game,title,date,player,rank,total,winner,florins,revenue,darker_side,time,counts,location",
        "lungarno,Friday at the club,2026-06-16,Anna,1,29,true,21,8,south,,true,",
        "lungarno,Friday at the club,2026-06-16,Bruno,2,28,false,22,6,south,,true,",
        "lungarno,Friday at the club,2026-06-16,Chiara,2,28,false,18,10,south,,true,",
        "helsinki,Market day,2026-06-23,Aino,1,22,true,,,,,true,",
        "helsinki,Market day,2026-06-23,Eero,2,16,false,,,,,true,",
    ]


@pytest.mark.parametrize(
    "name", ["=1+1", "+a", "-a", "@a", "＝a", "＋a", "－a", "＠a", "\ta", "\na"]
)
def test_a_spreadsheet_runs_no_name(name):
    file, _, title, _, player, *_ = table("-", stdin=named(name))[1]
    assert (file, title, player) == ("<stdin>", f"'{name}", f"'{name}")


def test_text_cells_are_quoted():
    for command in "score", "standings":
        assert ',"a ""b"", c",1,' in run(command, "-", "-f", "csv", stdin=named('a "b", c')).stdout


@pytest.mark.parametrize("name", ["a;=1+1;b", "a\t@b", "  =1", "a; +b", 'a;"-b', "a\n=b", "\t=1"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_however_a_line_is_split(name, separator):
    text = run("score", "-", "-f", "csv", stdin=named(name)).stdout
    cells = [cell.lstrip(' "') for line in text.split("\n") for cell in line.split(separator)]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    assert table("-", stdin=named(name))[1][2].replace("'", "") == name
