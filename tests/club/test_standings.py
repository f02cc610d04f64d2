import json

import pytest

from helpers import HELSINKI, city, run


@pytest.fixture
def standings(folder):
    def standings(games, *options):
        for number, (date, players) in enumerate(games):
            text = city(players=f"{{{players}}}", more=f"date: {date}")
            (folder / f"{number}.yaml").write_text(text, encoding="utf-8")
        return run("standings", ".", *options)

    return standings


SEASON = [
    ("2026-01-01", "Anna: 10, Bruno: 10"),
    ("2026-02-01", "ANNA: 5, Dario: 30"),
    ("2026-03-01", "anna: 7, Chiara: 30"),
    ("", "Bruno: 12, Elena: 11"),
]


def test_rows_go_by_wins_then_mean_then_name(standings, folder):
    (folder / "market.yaml").write_text(HELSINKI)
    done = standings(SEASON, "-f", "json")
    rows = json.loads(done.stdout)
    assert (done.exit_code, done.stderr) == (0, "")
    assert list(rows[0]) == ["game", "player", "games", "wins", "mean", "best"]
    assert [tuple(row.values()) for row in rows] == [
        ("lungarno", "Bruno", 2, 2, 11, 12),
        ("lungarno", "Chiara", 1, 1, 30, 30),
        ("lungarno", "Dario", 1, 1, 30, 30),
        ("lungarno", "Anna", 3, 1, 7.33, 10),
        ("lungarno", "Elena", 1, 0, 11, 11),
        ("helsinki", "Aino", 1, 1, 22, 22),
        ("helsinki", "Eero", 1, 0, 16, 16),
    ]


@pytest.mark.parametrize(
    ("form", "row"),
    [
        ("table", "Anna        3     1   7.33    10"),
        ("markdown", "| Anna | 3 | 1 | 7.33 | 10 |"),
        ("csv", '"lungarno","Anna",3,1,7.33,10'),
    ],
)
def test_the_other_formats(standings, form, row):
    assert row in standings(SEASON, "-f", form).stdout.splitlines()


def test_a_season_includes_both_its_ends_and_counts_undated_games(standings):
    done = standings(SEASON, "--since", "2026-02-01", "--until", "1 March 2026", "-f", "json")
    games = {row["player"]: row["games"] for row in json.loads(done.stdout)}
    assert games == {"Chiara": 1, "Dario": 1, "ANNA": 2}
    assert (done.exit_code, done.stderr) == (0, "Left out of the season: 1 undated game.\n")


def test_a_file_with_an_error_is_left_out_and_counted(standings):
    done = standings([SEASON[0], ("", "Dario: x, Elena: 1")], "-f", "json")
    assert [row["player"] for row in json.loads(done.stdout)] == ["Anna", "Bruno"]
    assert (done.exit_code, done.stderr.splitlines()[-1]) == (1, "Left out: 1 file with errors.")


@pytest.mark.parametrize(
    ("games", "warning"),
    [
        (["Chiara: 1, B: 2", "Chaira: 1, B: 3"], "misspelt"),
        (["Anna: 1, B: 2", "Ana: 1, B: 3"], "misspelt"),
        (["Niccolò: 1, B: 2", "Niccolo: 1, B: 3"], "misspelt"),
        (["Anna: 1, B: 2", "B: 2, anna: 1"], "same date, players and totals"),
        (["Mario: 1, B: 2", "Maria: 1, B: 3", "Maria: 1, Mario: 2"], ""),
        (["Player 1: 1, Jo: 2", "Player 2: 1, Bo: 3"], ""),
    ],
)
def test_what_may_be_counted_twice(standings, games, warning):
    done = standings([("2026-01-01", players) for players in games])
    assert (done.exit_code, done.stderr.count("warning")) == (0, bool(warning))
    assert warning in done.stderr


@pytest.mark.parametrize(
    ("games", "rows"),
    [
        (["İpek: 2, Işık: 1", "ipek: 3, IŞIK: 1"], {"İpek": 2, "Işık": 2}),
        (["Sıla: 1, B: 2", "Sila: 1, B: 3", "Sıla: 1, Sila: 2"], {"Sıla": 2, "Sila": 2, "B": 2}),
    ],
)
def test_the_turkish_i_makes_one_name_unless_two_players_differ_by_it(standings, games, rows):
    done = standings([("2026-01-01", players) for players in games], "-f", "json")
    assert ({row["player"]: row["games"] for row in json.loads(done.stdout)}, done.stderr) == (
        rows,
        "",
    )
