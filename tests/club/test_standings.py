import datetime
import json

import openpyxl
import pytest
from openskill.models import BradleyTerryFull

from helpers import FRIDAY, HELSINKI, ROOT, assert_problems, city, element, named, run, without_uid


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
    assert list(rows[0]) == [
        "game",
        "player",
        "games",
        "wins",
        "mean",
        "best",
        "rank",
        "par",
        "rating",
        "provisional",
        "win_share",
    ]
    assert [tuple(row.values())[:6] for row in rows] == [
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
    assert row in standings(SEASON, "-f", form).stdout


def test_a_season_includes_both_its_ends_and_counts_undated_games(standings):
    done = standings(SEASON, "--since", "2026-02-01", "--until", "1 March 2026", "-f", "json")
    games = {row["player"]: row["games"] for row in json.loads(done.stdout)}
    assert games == {"Chiara": 1, "Dario": 1, "Anna": 2}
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
        (["Niccolò: 1, B: 2", "Niccolo: 1, B: 3"], ""),
        (
            ["Anna: 1, B: 2", "Anna R.: 1, B: 3"],
            "club.yaml beside the games, whose one line is `members: {Anna R.: [Anna]}`",
        ),
        (["Anna Rossi: 1, B: 2", "Anna R.: 1, B: 3"], "misspelt"),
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


CLUB = "club: Circolo\nmembers:\n  Anna Rossi: [Anna, Anna R.]\n  Maria:\n  Mario:\n"


@pytest.fixture
def season(folder):
    def season(*games, options=(), club=CLUB):
        (folder / "z.yaml").write_text(club)
        for number, game in enumerate(games):
            (folder / f"{number}.yaml").write_text(game if "\n" in game else f"totals: {{{game}}}")
        return run("standings", ".", "-f", "json", *options)

    return season


def column(done, field):
    return {row["player"]: row[field] for row in json.loads(done.stdout)}


def test_every_spelling_counts_under_the_members_name_and_members_are_known_to_differ(season):
    done = season("anna: 3, Maria: 1", "Anna R.: 3, Mario: 1, Ugo: 2", options=["--strict"])
    assert column(done, "games") == {"Anna Rossi": 2, "Ugo": 1, "Maria": 1, "Mario": 1}
    assert (done.exit_code, done.stderr) == (0, "")
    assert column(done, "rank") == {"Anna Rossi": 1, "Ugo": 2, "Maria": 3, "Mario": 3}
    assert column(done, "par") == {"Anna Rossi": 0.83, "Ugo": 0.33, "Maria": 0.5, "Mario": 0.33}


def test_a_guest_may_be_a_member_misspelt(season):
    assert "`Mario: [Mairo]`" in season("Mairo: 1, Maria: 2").stderr


def test_score_passes_over_the_clubs_file_and_check_checks_it(season, folder):
    season("Anna: 1, Ugo: 2")
    assert len(json.loads(run("score", ".", "-f", "json").stdout)) == 1
    assert run("check", ".").stdout.startswith("Checked 2 files: 0 with errors")
    assert_problems(CLUB + "  Annalisa: [‸anna]", "error", "Anna Rossi on line 3")
    (folder / "z.yaml").write_text(CLUB.replace("Anna R.]", "Anna R."))
    assert (run("fix", "z.yaml", "-y").exit_code, (folder / "z.yaml").read_text()) == (0, CLUB)


@pytest.mark.parametrize(
    ("game", "error"),
    [
        (
            "totals:\n  Anna: 1\n  Anna R.: 2",
            '0.yaml:3:3: error: "Anna R." and "Anna" are both',
        ),
        (CLUB, "z.yaml:1:1: error: this is a second club file"),
    ],
)
def test_errors_that_show_only_across_files(season, game, error):
    for done in season(game), run("check", "."):
        assert (done.exit_code, error in done.stderr) == (1, True)


def test_a_game_that_does_not_count_is_scored_and_left_out(season):
    done = season("Anna: 1, Ugo: 2", FRIDAY + "counts: no\n")
    assert (list(column(done, "games")), "1 game that is marked as" in done.stderr) == (
        ["Ugo", "Anna Rossi"],
        True,
    )
    assert element(FRIDAY + "counts: no\n")["winners"] == ["Anna"]


@pytest.mark.parametrize(("text", "winners"), [(FRIDAY, ["A", "B"]), (HELSINKI, ["B"])], ids="LH")
def test_a_game_with_only_totals_follows_its_rules_and_has_null_fields(text, winners):
    full = element(text)
    game = element(f"game: {full['game']}\ntotals: {{A: 5, B: 5, C: 1}}")
    assert (game["winners"], list(game), list(game["players"][0])) == (
        winners,
        list(full),
        list(full["players"][0]),
    )
    assert set(list(game["players"][0].values())[3:]) | {
        game.get("luminara"),
        game.get("districts"),
    } == {None}


def test_a_game_with_only_totals_can_be_corrected(folder):
    (folder / "a.yaml").write_text("counts: no\ntotals: {A: 5, B: 4}\n")
    assert run("enter", "a.yaml", stdin="B: 6\n\n").exit_code == 0
    assert without_uid((folder / "a.yaml").read_text()) == "counts: no\ntotals: {A: 5, B: 6}\n"


def test_the_rating_goes_by_date_with_undated_games_first(season):
    model = BradleyTerryFull()
    [a], [b], [c] = model.rate([[model.rating()] for _ in "abc"], ranks=[1, 1, 3])
    [a], [c] = model.rate([[a], [c]], ranks=[2, 1])
    [a], [b] = model.rate([[a], [b]], ranks=[1, 2])
    expected = {
        name: round(1000 + 10 * r.ordinal()) for name, r in zip("ABC", (a, b, c), strict=True)
    }
    games = "date: 2026-02-01\ntotals: {A: 2, B: 1}", "date: 2026-01-01\ntotals: {A: 1, C: 2}"
    ratings = column(season(*games, "A: 2, B: 2, C: 1", options=["--by", "rating"]), "rating")
    assert list(ratings.items()) == sorted(expected.items(), key=lambda pair: -pair[1])


def test_one_size_of_game_and_one_player(season):
    games = "Anna: 2, Ugo: 1", "Anna R.: 1, Ugo: 1, Maria: 5"
    assert column(season(*games, options=["--player-count", 3]), "wins") == {
        "Maria": 1,
        "Anna Rossi": 0,
        "Ugo": 0,
    }
    [row] = json.loads(season(*games, options=["--player", "anna"]).stdout)
    assert [(game["rank"], game["total"]) for game in row["results"]] == [(1, 2), (2, 1)]
    assert [tuple(one.values()) for one in row["opponents"]] == [
        ("Maria", 0, 0, 1),
        ("Ugo", 1, 1, 0),
    ]
    assert run("standings", ".", "--player", "Zed").exit_code == 1


@pytest.mark.parametrize("name", ["=1+1", "Zoë", "<r>x</r>", "007", "https://example.org"])
def test_a_workbook_reads_back_with_its_types(folder, name):
    for command in "score", "standings":
        run(
            command,
            "-",
            "-f",
            "xlsx",
            "-o",
            f"{command}.xlsx",
            stdin=named(name) + "date: 2026-06-16",
        )
    scores, table = (openpyxl.load_workbook(f"{c}.xlsx").active for c in ("score", "standings"))
    assert [cell.value for cell in scores[2]][2:8] == [
        name,
        datetime.datetime(2026, 6, 16),
        name,
        1,
        14,
        True,
    ]
    assert [(cell.value, cell.data_type) for cell in table[2]][1:3] == [(name, "s"), (1, "n")]
    assert run("score", "-", "-f", "xlsx", stdin=FRIDAY).exit_code == 2


def test_the_page_fits_a_phone_and_its_table_and_chart_one_sheet(browser, folder):
    for number in range(30):
        totals = ", ".join(f"<b>Player {(number + step) % 30}: {step}" for step in (0, 1, 7))
        (folder / f"{number}.yaml").write_text(f"totals: {{{totals}}}")
    page = browser.new_page(viewport={"width": 360, "height": 740})
    for path in ROOT / "docs/season", ".":
        done = run("standings", path, "--strict", "-f", "html")
        page.set_content(done.stdout)
        assert (done.exit_code, page.evaluate("document.documentElement.scrollWidth")) == (0, 360)
    assert [
        page.locator(what).count() for what in (".standings tbody tr", "polyline", "b, script")
    ] == [30, 30, 0]
    page.set_viewport_size({"width": 718, "height": 1047})  # A4 within its margins
    page.emulate_media(media="print")
    assert page.locator(".chart").evaluate("chart => chart.getBoundingClientRect().bottom") < 1047
    page.close()
